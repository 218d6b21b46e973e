"""Lists the purchases to try for a figure, as entries of a history."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from aberrant_cli.advice.relevance import Relevance
from aberrant_cli.engine.matching.choices import ANY_FIELD, entry_variants, rows_for
from aberrant_cli.engine.views.trait_view import unlisted_trait
from aberrant_cli.model.character import Entry
from aberrant_cli.model.history import KIND_OF, Event
from aberrant_cli.model.names import split_bracket, with_brackets
from aberrant_cli.model.rules.row import Row
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.trait import Trait, name_of
from aberrant_cli.planner.purchases import PurchaseOption, options_in, parts_sold

EQUIPMENT = ("armor", "weapons")
# Flaws and aberrations are left out, since nobody buys them.
SECTIONS_TRIED = (
    *("attributes", "abilities", "backgrounds", "stats", "merits"),
    *("mega_attributes", "powers", "body_mods", *EQUIPMENT),
)


class Goal(NamedTuple):
    event: Event
    row: Row | None


def _entries(sheet: Sheet, row: Row, relevance: Relevance) -> list[Entry]:
    """Returns each form of a new trait. Its field is that of the pool being raised, or else left open."""
    rolled = (split_bracket(title) for title in relevance.inputs.titles)
    field = next((bracket for name, bracket in rolled if name == row.name and bracket), ANY_FIELD)
    unnamed, named = with_brackets(row.name, ANY_FIELD), with_brackets(row.name, field)
    forms = entry_variants(Entry(row.name), row, sheet.rules.tables["attributes"])
    return [replace(each, name=named) if each.name == unnamed else each for each in forms]


def _goals(option: PurchaseOption, relevance: Relevance) -> Iterator[Goal]:
    if option.owned:
        entries = [Entry(name_of(option.owned))]
    else:
        entries = _entries(option.sheet, option.row, relevance) if option.row else [Entry(ANY_FIELD)]
    verb = "gain" if option.section in EQUIPMENT else "buy"
    owner = name_of(option.owner) if option.owner else ""
    for entry in entries:
        yield Goal(Event(verb, trait=entry, owner=owner, kind=KIND_OF[option.section]), option.row)


def _parts_of_new_trait(sheet: Sheet, row: Row, relevance: Relevance) -> Iterator[PurchaseOption]:
    """Yields the parts that only this trait can have, for which it would have to be bought first."""
    parts = {"extras": row.extras, "techniques": row.techniques}
    if row.table == "mega_attributes":
        parts["enhancements"] = rows_for("enhancements", row, sheet.rules)
    if row.grants and not row.grant_dots:  # it does nothing until it is told what it raises
        parts["grants"] = rows_for("grants", row, sheet.rules)
    if any(parts.values()):
        owner = unlisted_trait(row, 1)._replace(title=_entries(sheet, row, relevance)[0].name)
        for section, rows in parts.items():
            yield from (PurchaseOption(sheet, section, owner, each) for each in rows.values())


def _parts_of(sheet: Sheet, section: str, trait: Trait) -> Iterator[PurchaseOption]:
    for part in parts_sold(section):
        yield from options_in(sheet, part, trait)


def _can_count(option: PurchaseOption, relevance: Relevance) -> bool:
    if option.owner:
        return relevance.of_part(option.row, option.owner)
    if option.owned:
        return relevance.of_trait(option.owned)
    return bool(option.row and relevance.of_row(option.row))


def _form_can_count(goal: Goal, option: PurchaseOption, relevance: Relevance) -> bool:
    """Returns whether the goal's own variant can count, where another variant of its row can."""
    entry = goal.event.trait
    variant = goal.row.variants.get(entry.variant or split_bracket(entry.name)[1]) if goal.row else None
    if variant is None or option.owned:
        return True
    return _can_count(replace(option, row=variant._replace(variants={})), relevance)


def goals_for(sheet: Sheet, relevance: Relevance, every_row: bool = False) -> Iterator[Goal]:
    """Yields the next dot or copy of each trait that can change the figure, or with `every_row` of all."""
    for section in SECTIONS_TRIED:
        for option in options_in(sheet, section, None):
            options = [option]
            if option.owned and option.owned.rating:
                options += _parts_of(sheet, section, option.owned)
            elif option.row:
                options += _parts_of_new_trait(sheet, option.row, relevance)
            for each in (one for one in options if every_row or _can_count(one, relevance)):
                goals = _goals(each, relevance)
                yield from (goal for goal in goals if every_row or _form_can_count(goal, each, relevance))
