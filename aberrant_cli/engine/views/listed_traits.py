"""The traits and the attacks that a printed sheet lists."""

from collections.abc import Iterator, Mapping

from aberrant_cli.engine.figures.modifiers import use_with_modifiers
from aberrant_cli.engine.views.trait_view import trait_view_of, unlisted_trait
from aberrant_cli.model.derived import Derived
from aberrant_cli.model.names import split_bracket
from aberrant_cli.model.results.sheet_view import TraitView
from aberrant_cli.model.rules.row import Row
from aberrant_cli.model.sheet import Sheet


def trait_views(sheet: Sheet) -> dict[str, tuple[TraitView, ...]]:
    """Returns the traits by section, with those that anybody can roll or that another trait gives."""
    traits = {
        section: tuple(trait_view_of(sheet, trait) for trait in members)
        for section, members in sheet.traits.items()
    }
    if not sheet.simple:
        traits["abilities"] = _with_common_abilities(sheet, traits["abilities"])
    traits["backgrounds"] += tuple(_given_backgrounds(sheet))
    return traits


def _given_backgrounds(sheet: Sheet) -> Iterator[TraitView]:
    """Yields the Backgrounds that another trait gives."""
    rated = {each.title for section in ("attributes", "abilities") for each in sheet.traits[section]}
    for title, rating in sheet.ratings.items():
        name, giver = split_bracket(title)
        if giver and title not in rated and (row := sheet.rules.tables["backgrounds"].get(name)):
            yield trait_view_of(sheet, unlisted_trait(row, rating.value)._replace(title=title))._replace(
                total=rating
            )


def _with_common_abilities(sheet: Sheet, owned: tuple[TraitView, ...]) -> tuple[TraitView, ...]:
    """Adds the Abilities that anybody can roll, and those that have only a bonus."""
    titles = {item.title for item in owned}
    table = sheet.rules.tables["abilities"]
    wanted = {row.name for row in table.rows_with("common")}
    wanted |= {name for name, rating in sheet.ratings.items() if rating.value}
    wanted -= titles
    others = [trait_view_of(sheet, unlisted_trait(table[name])) for name in table if name in wanted]
    return tuple(sorted([*owned, *others], key=lambda item: item.title.casefold()))


def attack_views(sheet: Sheet, traits: Mapping[str, tuple[TraitView, ...]]) -> tuple[TraitView, ...]:
    """Returns the attacks that are no power or gadget, given the sheet's `trait_views`."""
    mods, weapons = traits["body_mods"], traits["weapons"]
    if sheet.simple:
        plain = sheet.simple.attacks.items()
        bare = (
            TraitView(
                name, Row(name, "weapons", innate=True), 1, Derived(), use=use_with_modifiers(sheet, use)
            )
            for name, use in plain
        )
        return (*bare, *weapons)
    carried = {weapon.title for weapon in weapons}
    innate = [
        row
        for row in sheet.rules.tables["weapons"].rows_with("innate")
        if not row.manoeuvre and row.name not in carried
    ]
    return (
        *(trait_view_of(sheet, unlisted_trait(row, 1)) for row in innate),
        *(mod for mod in mods if mod.use.damage),
        *weapons,
    )
