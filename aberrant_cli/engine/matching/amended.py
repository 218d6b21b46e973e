"""Matches a character's traits again, to the rows of another day's rules."""

from collections import defaultdict
from contextlib import suppress
from typing import Any

from aberrant_cli.engine.matching.lookup import RowMatch
from aberrant_cli.engine.matching.traits import ALWAYS_PRESENT, FREE_DOT_TABLES, Matcher, identity
from aberrant_cli.engine.powers import extras_for
from aberrant_cli.model.character import PARTS, Entry
from aberrant_cli.model.finding import Problem
from aberrant_cli.model.rules.catalogue import Catalogue, catalogue_of
from aberrant_cli.model.rules.row import Row
from aberrant_cli.model.rules.ruleset import Ruleset
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.trait import Trait, Traits

_MATCHED_PARTS = tuple(name for name, part in PARTS.items() if part.table)


def catalogue_with(row: Row, owner: Row | None, rules: Ruleset) -> Catalogue:
    """Returns the catalogue that would list a row. `owner` is the row of the trait that holds it."""
    if owner and row.table == "extras":
        return extras_for(owner, rules)
    if owner and row.table == "techniques":
        return catalogue_of(owner.techniques)
    return rules.tables[row.table]


def _matched_again(trait: Trait, owner: Row | None, matcher: Matcher) -> Trait:
    """Returns the trait with its new row. If the rules have no such row any more, it keeps the old one."""
    old = trait.row
    with suppress(Problem):
        entry = trait.entry if trait.entries else Entry(trait.title)
        found = matcher.find(entry, old.table, catalogue_with(old, owner, matcher.rules))
        is_same = identity(found) == identity(RowMatch(old, trait.title, trait.label))
        if is_same and found.row.custom == old.custom:
            title = found.title if found.label == trait.label else trait.title
            trait = trait._replace(row=found.row, title=title)
    parts: dict[str, Any] = {
        name: tuple(_matched_again(each, trait.row, matcher) for each in getattr(trait, name))
        for name in _MATCHED_PARTS
    }
    return trait._replace(**parts)


def _with_new_free_dots(
    held: tuple[Trait, ...], table: str, sheet: Sheet, rules: Ruleset
) -> tuple[Trait, ...]:
    """Adds what the new rules give everybody and the old ones did not: free dots, or a whole new stat."""
    for name, row in rules.tables[table].items():
        old = sheet.rules.tables[table].get(name)
        is_new_stat = old is None and table in ALWAYS_PRESENT
        free = _free_dots(row, sheet)
        if is_new_stat or free > _free_dots(old, sheet):
            if all(each.row.name != name for each in held):
                held += (Trait(row, name, "", 0, 0, 0, ()),)
            held = tuple(
                each._replace(rating=max(each.rating, free), free=free) if each.row.name == name else each
                for each in held
            )
    return held


def _free_dots(row: Row | None, sheet: Sheet) -> int:
    if not (row and row.free) or sheet.character.is_gadget:
        return 0
    return max(0, row.free(defaultdict(int, sheet.scope)))


def traits_under(sheet: Sheet, rules: Ruleset) -> Traits:
    """Returns the sheet's traits with the rows that they have in `rules`. No rating falls."""
    matcher = Matcher(sheet.character, rules)
    traits = {
        section: tuple(
            _matched_again(trait, None, matcher)
            for trait in held
            if trait.entries or trait.row.name in rules.tables[trait.row.table]
        )
        for section, held in sheet.traits.items()
    }
    for table in FREE_DOT_TABLES:
        traits[table] = _with_new_free_dots(traits[table], table, sheet, rules)
    return Traits(traits)
