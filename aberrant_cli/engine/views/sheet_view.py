"""From a sheet to everything that a printed one shows."""

from collections.abc import Iterable, Iterator

from aberrant_cli.engine.history.max_progress import maxes_of
from aberrant_cli.engine.history.totals import allowance_of, postings_of
from aberrant_cli.engine.history.training_times import training_progress_of
from aberrant_cli.engine.relationships import relationships_of
from aberrant_cli.engine.views.listed_traits import attack_views, trait_views
from aberrant_cli.engine.views.manoeuvres import manoeuvres_of
from aberrant_cli.engine.views.one_switch import with_each_switch
from aberrant_cli.engine.views.trait_view import texts_of
from aberrant_cli.model.derived import Derived
from aberrant_cli.model.finding import Finding
from aberrant_cli.model.names import variable
from aberrant_cli.model.results.sheet_view import (
    Figure,
    GadgetView,
    SheetFigures,
    SheetView,
    SwitchedEffect,
    SwitchedView,
    TraitView,
)
from aberrant_cli.model.sheet import DAMAGE_TYPES, Sheet


def sheet_view(sheet: Sheet, findings: Iterable[Finding]) -> SheetView:
    traits, gadgets = trait_views(sheet), gadget_views(sheet)
    return view_without_traits(sheet, findings)._replace(
        traits=traits,
        attacks=(*attack_views(sheet, traits), *borne_attacks(gadgets)),
        gadgets=gadgets,
        manoeuvres=tuple(manoeuvres_of(sheet)),
    )


def view_without_traits(sheet: Sheet, findings: Iterable[Finding]) -> SheetView:
    """Returns the view of the character as a whole. It lists no trait, attack, gadget or manoeuvre."""
    character, state = sheet.character, _state(sheet)
    return SheetView(
        name=character.name,
        kind="nova" if character.erupted else character.kind,
        erupted=character.erupted,
        rules=sheet.rules.name,
        npc=character.is_npc,
        simple=sheet.simple,
        imported=character.imported,
        retired=character.retired,
        on_budget=character.on_budget,
        findings=tuple(findings),
        profile=character.profile,
        secrets=character.secrets,
        traits={},
        gear=texts_of(sheet.gear),
        attacks=(),
        quantum=sheet.quantum,
        willpower=sheet.willpower,
        specialty_dice=sheet.rules.dice.specialty,
        state=state,
        active=sheet.active,
        switched=tuple(_switched(sheet, state)) if sheet.switches else (),
        taint=sheet.taint,
        payment=sheet.payment,
        xp=sheet.xp,
        allowance=allowance_of(sheet),
        history=postings_of(sheet),
        modules=sheet.rules.modules,
        relationships=tuple(relationships_of(sheet.traits["backgrounds"], sheet.scope, sheet.rules)),
        maxes=maxes_of(sheet),
        training=training_progress_of(sheet),
        modifiers=sheet.modifiers,
    )


def borne_attacks(gadgets: Iterable[GadgetView]) -> list[TraitView]:
    """Returns the attacks that the bearer of these gadgets makes with them."""
    return [attack for each in gadgets if each.use != "autonomous" for attack in each.attacks]


def gadget_views(sheet: Sheet) -> tuple[GadgetView, ...]:
    if not sheet.gadgets:
        return ()
    from aberrant_cli.engine.views.gadget_view import gadget_view

    return tuple(gadget_view(sheet, built, _state(built.sheet)) for built in sheet.gadgets)


def _state(sheet: Sheet) -> SheetFigures:
    figures = tuple(
        Figure(
            variable(name), row, sheet.figures[variable(name)], not row.shown or bool(row.shown(sheet.scope))
        )
        for name, row in sheet.rules.tables["figures"].items()
        if variable(name) in sheet.figures and (sheet.character.is_nova or not row.nova_only)
    )
    return SheetFigures(
        sheet.ratings, sheet.soak, sheet.armor, sheet.health, sheet.barriers, sheet.defenses, figures
    )


def _numbers(state: SheetFigures) -> Iterator[tuple[str, str, str, Derived]]:
    yield from (("rating", name, "", rating) for name, rating in state.ratings.items())
    yield from (("soak", kind, "", getattr(state.soak, kind)) for kind in DAMAGE_TYPES)
    yield "armor", "Armor penalty", "", state.armor.penalty
    yield "armor", "Dice lost", "", state.armor.dice_lost
    yield from (("health", row.name, "", row.levels) for row in state.health)
    yield from (("barrier", barrier.source, "", barrier.levels) for barrier in state.barriers)
    yield from (("defense", against, "", bonus) for against, bonus in state.defenses.items())
    yield from (("figure", each.row.name, each.row.unit, each.value) for each in state.figures if each.shown)


def _switched(sheet: Sheet, plain: SheetFigures) -> Iterator[SwitchedView]:
    before = {(kind, what): figure.value for kind, what, _, figure in _numbers(plain)}
    for name, on in with_each_switch(sheet):
        state = _state(on)
        compared = state._replace(barriers=()) if state.barriers is plain.barriers else state
        changes = tuple(
            SwitchedEffect(kind, what, was, figure, unit)
            for kind, what, unit, figure in _numbers(compared)
            if (was := before.get((kind, what), 0)) != figure.value
        )
        yield SwitchedView(name, state, changes)
