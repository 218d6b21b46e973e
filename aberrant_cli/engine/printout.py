"""From a sheet to everything that a printed one shows."""

from collections.abc import Iterable, Iterator

from aberrant_cli.engine.build import with_active
from aberrant_cli.engine.history.ledger import allowance_of
from aberrant_cli.engine.history.maxes import maxes_of
from aberrant_cli.engine.pools import ability_pool, named_pool
from aberrant_cli.engine.powers import techniques_of
from aberrant_cli.engine.professions import calling_of, rerolls_tens
from aberrant_cli.engine.relationships import relationships_of
from aberrant_cli.engine.training import progress_of
from aberrant_cli.engine.uses import plain_use, power_use, scope_of
from aberrant_cli.model.character import Entry
from aberrant_cli.model.derived import Derived, Term, total
from aberrant_cli.model.finding import Finding
from aberrant_cli.model.names import split_bracket, variable, with_brackets
from aberrant_cli.model.printout import Change, Figure, Item, Option, Printout, State, Switched, Use
from aberrant_cli.model.row import Row
from aberrant_cli.model.sheet import DAMAGE_TYPES, Sheet
from aberrant_cli.model.trait import Trait


def prepare(sheet: Sheet, findings: Iterable[Finding]) -> Printout:
    character = sheet.character
    traits = {
        section: tuple(item_of(sheet, trait) for trait in held) for section, held in sheet.traits.items()
    }
    if not sheet.simple:
        traits["abilities"] = _with_common_abilities(sheet, traits["abilities"])
    traits["backgrounds"] += tuple(_given_backgrounds(sheet))
    state = _state(sheet)
    return Printout(
        name=character.name,
        kind=character.kind,
        rules=sheet.rules.name,
        npc=character.is_npc,
        simple=sheet.simple,
        imported=character.imported,
        on_budget=character.on_budget,
        findings=tuple(findings),
        profile=character.profile,
        secrets=character.secrets,
        traits=traits,
        gear=_texts(sheet.gear),
        attacks=_attacks(sheet, traits["body_mods"], traits["weapons"]),
        quantum=sheet.quantum,
        willpower=sheet.willpower,
        specialty_dice=sheet.rules.dice.specialty,
        state=state,
        active=sheet.active,
        switched=tuple(_switched(sheet, state, name) for name in sheet.switches if name not in sheet.active),
        taint=sheet.taint,
        payment=sheet.payment,
        xp=sheet.xp,
        allowance=allowance_of(sheet),
        history=sheet.career.postings if sheet.career else (),
        modules=sheet.rules.modules,
        relationships=tuple(relationships_of(sheet.traits["backgrounds"], sheet.scope, sheet.rules)),
        maxes=maxes_of(sheet),
        training=progress_of(sheet),
    )


def unheld(row: Row, rating: int = 0) -> Trait:
    """A trait that the sheet does not list, and that the character can use all the same."""
    return Trait(row, row.name, "", rating, 0, 0, ())


def item_of(sheet: Sheet, trait: Trait) -> Item:
    item = _written(sheet, trait, trait)
    match trait.row.table:
        case "powers":
            return _power(sheet, trait, item)
        case "attributes":
            use = Use(named_pool(sheet, trait.title))
        case "abilities":
            use, item = Use(ability_pool(sheet, trait.row, trait.title)), _ability(sheet, trait, item)
        case _:
            enhancements = tuple(item_of(sheet, each) for each in trait.enhancements)
            return item._replace(
                use=plain_use(sheet, trait), enhancements=enhancements, features=_features(sheet, trait)
            )
    rated = sheet.ratings.get(trait.title, Derived())
    # An Ability that has only a bonus has no term for its dots.
    dots = () if trait in sheet.traits[trait.row.table] else item.total.terms
    return item._replace(use=use, total=total((*dots, *rated.terms)))


def _ability(sheet: Sheet, ability: Trait, item: Item) -> Item:
    calling = calling_of(sheet.traits, sheet.rules)
    return item._replace(
        masteries=tuple(_written(sheet, each, ability) for each in ability.masteries),
        professional=bool(calling and calling.covers(ability.title)),
        rerolls_tens=rerolls_tens(sheet.traits, ability.title, sheet.scope, sheet.rules),
    )


def _features(sheet: Sheet, trait: Trait) -> tuple[Item, ...]:
    if not trait.features:
        return ()
    at_zero = {name: unheld(row) for name, row in sheet.rules.tables["features"].items()}
    return tuple(
        _written(sheet, each, each)
        for each in (at_zero | {one.title: one for one in trait.features}).values()
    )


def _given_backgrounds(sheet: Sheet) -> Iterator[Item]:
    rated = {each.title for section in ("attributes", "abilities") for each in sheet.traits[section]}
    for title, rating in sheet.ratings.items():
        name, giver = split_bracket(title)
        if giver and title not in rated and (row := sheet.rules.tables["backgrounds"].get(name)):
            yield item_of(sheet, unheld(row, rating.value)._replace(title=title))._replace(total=rating)


def _texts(entries: Iterable[Entry]) -> tuple[str, ...]:
    return tuple(
        with_brackets(entry.name, entry.label)
        + (f" x{entry.count}" if entry.count != 1 else "")
        + (f" ({entry.note})" if entry.note else "")
        for entry in entries
    )


def _written(sheet: Sheet, trait: Trait, owner: Trait) -> Item:
    """What the player wrote. `owner` gives the rating: an Extra or a technique goes by its power's."""
    row, entry = trait.row, trait.entry
    scope = scope_of(sheet, owner.rating, entry.offensive)
    return Item(
        title=trait.title,
        row=row,
        rating=trait.rating,
        total=total([Term("Dots", trait.rating)]),
        tainted=trait.tainted,
        details=row.details(scope, trait.label or owner.label) if row.details else "",
        note="\n".join(dict.fromkeys(each.note for each in trait.entries if each.note)),
        quality=entry.quality,
        severity=entry.severity or row.severity,
        offensive=entry.offensive,
        specialties=_texts(entry.specialties),
        strengths=_texts(entry.strengths),
        weaknesses=_texts(entry.weaknesses),
        studies=_texts(entry.studies),
        steps=tuple(
            (each.name, each.text(scope, trait.label))
            for each in row.steps
            if each.text and (not each.when or each.when(scope))
        ),
    )


def _power(sheet: Sheet, power: Trait, item: Item) -> Item:
    def used(item: Item, technique: Trait | None = None, mastered: bool = True) -> Item:
        def option(*extras: Trait) -> Option:
            names = tuple(extra.title for extra in extras)
            return Option(names, power_use(sheet, power, technique, extras, mastered))

        return item._replace(
            use=option().use,
            options=tuple(option(extra) for extra in power.extras),
            all_extras=option(*power.extras) if power.extras else None,
        )

    held = {each.row.name for each in power.techniques}
    others = [unheld(row, 1) for name, row in power.row.techniques.items() if name not in held]
    return used(item)._replace(
        extras=tuple(_written(sheet, extra, power) for extra in power.extras),
        techniques=tuple(used(_written(sheet, each, power), each) for each in techniques_of(power)),
        unmastered=tuple(
            used(_written(sheet, each, power), each, mastered=False)
            for each in others
            if each.row.takes_slot and not sheet.simple
        ),
        grants=tuple(item_of(sheet, each) for each in power.grants),
    )


def _with_common_abilities(sheet: Sheet, held: tuple[Item, ...]) -> tuple[Item, ...]:
    """Adds those that anybody rolls, and those that have only a bonus."""
    titles = {item.title for item in held}
    others = [
        item_of(sheet, unheld(row))
        for name, row in sheet.rules.tables["abilities"].items()
        if name not in titles and (row.common or sheet.ratings.get(name, Derived()).value)
    ]
    return tuple(sorted([*held, *others], key=lambda item: item.title.casefold()))


def _attacks(sheet: Sheet, mods: tuple[Item, ...], weapons: tuple[Item, ...]) -> tuple[Item, ...]:
    if sheet.simple:
        plain = sheet.simple.attacks.items()
        bare = (Item(name, Row(name, "weapons", innate=True), 1, Derived(), use=use) for name, use in plain)
        return (*bare, *weapons)
    held = {weapon.title for weapon in weapons}
    innate = [row for name, row in sheet.rules.tables["weapons"].items() if row.innate and name not in held]
    return (
        *(item_of(sheet, unheld(row, 1)) for row in innate),
        *(mod for mod in mods if mod.use.damage),
        *weapons,
    )


def _state(sheet: Sheet) -> State:
    figures = tuple(
        Figure(
            variable(name), row, sheet.figures[variable(name)], not row.shown or bool(row.shown(sheet.scope))
        )
        for name, row in sheet.rules.tables["figures"].items()
        if variable(name) in sheet.figures and (sheet.character.is_nova or not row.nova_only)
    )
    return State(
        sheet.ratings, sheet.soak, sheet.armor, sheet.health, sheet.barriers, sheet.defenses, figures
    )


def _numbers(state: State) -> Iterator[tuple[str, str, str, Derived]]:
    yield from (("rating", name, "", rating) for name, rating in state.ratings.items())
    yield from (("soak", kind, "", getattr(state.soak, kind)) for kind in DAMAGE_TYPES)
    yield "armor", "Armor penalty", "", state.armor.penalty
    yield "armor", "Dice lost", "", state.armor.dice_lost
    yield from (("health", row.name, "", row.levels) for row in state.health)
    yield from (("barrier", barrier.source, "", barrier.levels) for barrier in state.barriers)
    yield from (("defense", against, "", bonus) for against, bonus in state.defenses.items())
    yield from (("figure", each.row.name, each.row.unit, each.value) for each in state.figures if each.shown)


def _switched(sheet: Sheet, plain: State, name: str) -> Switched:
    state = _state(with_active(sheet, (*sheet.active, name)))
    before = {(kind, what): figure.value for kind, what, _, figure in _numbers(plain)}
    changes = tuple(
        Change(kind, what, was, figure, unit)
        for kind, what, unit, figure in _numbers(state)
        if (was := before.get((kind, what), 0)) != figure.value
    )
    return Switched(name, state, changes)
