"""The defenses on a page: soak, armor, health, and what powers add when they are on."""

from collections.abc import Iterator, Mapping

from aberrant_cli.model.names import join_words, pluralize
from aberrant_cli.model.results.sheet_view import SheetView
from aberrant_cli.model.sheet import DAMAGE_TYPES, Soak, SoakSource
from aberrant_cli.render.page.model import Fact, SoakLine, Track, Why, why
from aberrant_cli.render.text.figures import amounts_text, change_text, penalty_text


def _lines(source: SoakSource) -> list[SoakLine]:
    """Returns a line for the source, or one for each of its parts if it counts in full."""
    if source.divisor == 1:
        return [SoakLine("", name, "", amounts) for name, amounts in source.parts]
    return [
        SoakLine("", source.name, f"{amounts_text(source.listed)} at 1/{source.divisor:,}", source.counted)
    ]


def _terms(soak: Soak) -> Why:
    return why(*((kind, getattr(soak, kind)) for kind in DAMAGE_TYPES))


def soak(view: SheetView) -> Iterator[SoakLine]:
    base, category = view.state.soak, ""
    for source in base.sources:
        for line in _lines(source):
            yield line._replace(category="" if source.category == category else source.category.title())
            category = source.category
    unverified = join_words([kind for kind in DAMAGE_TYPES if not getattr(base, kind).verified], "and")
    aside = f"{unverified} unverified" if unverified else ""
    yield SoakLine("Total", "", aside, base.amounts, total=True, why=_terms(base))
    special = [(one, one.source) for one in base.special]
    for each in view.switched:
        on = each.state.soak
        if on.amounts != base.amounts:
            yield SoakLine("", f"with {each.name} on", "", on.amounts, why=_terms(on))
        special += [(one, f"{each.name} on") for one in on.special if one not in base.special]
    yield from (SoakLine("Apart", f"against {one.against}", by, one.amounts) for one, by in special)


def protection(view: SheetView) -> Iterator[Fact]:
    armor = view.state.armor
    if armor.layers or armor.penalty.value:
        layers = f" ({', '.join(armor.layers)})" if armor.layers else ""
        yield Fact("Armor penalty", f"{armor.penalty.value}{layers}", why(("", armor.penalty)))
    if lost := armor.dice_lost.value:
        words = f"take {pluralize(lost, 'die', 'dice')} off every pool shown."
        yield Fact("Too heavy", words, why(("", armor.dice_lost)))
    for against, bonus in view.state.defenses.items():
        yield Fact("Defense", f"{bonus.value:+} against {against}", why(("", bonus)))


def health(view: SheetView) -> Iterator[Track]:
    for each in view.state.figures:
        if each.row.takes_damage and each.value.value > 0:
            reasons = (each.row.summary, *why(("", each.value)))
            yield Track(each.row.name, text="-0", boxes=each.value.value, why=reasons)
    for row in view.state.health:
        if row.levels.value > 0:
            yield Track(row.name, text=penalty_text(row), boxes=row.levels.value, why=why(("", row.levels)))


def barriers(view: SheetView) -> Iterator[Track]:
    for each in view.state.barriers:
        regained = f", regains {each.regenerates} a turn" if each.regenerates else ""
        asides = f"{pluralize(each.levels.value, 'level')} when on{regained}"
        yield Track(each.source, boxes=each.levels.value, asides=asides, why=why(("", each.levels)))


def switched(view: SheetView, modifiers: Mapping[str, list[str]]) -> Iterator[Fact]:
    """Yields what each power changes when it is on. `modifiers` are those of each power, in words."""
    for each in view.switched:
        others = [change for change in each.changes if change.kind != "soak"]
        changes = [*map(change_text, others), *filter(None, modifiers.get(each.name, ()))]
        # One that changes only soak has its line in the soak table.
        if changes and each.state.soak.amounts != view.state.soak.amounts:
            changes.insert(0, f"soak {amounts_text(each.state.soak.amounts)}")
        if changes:
            yield Fact(each.name, ", ".join(changes), why(*((one.name, one.after) for one in others)))
