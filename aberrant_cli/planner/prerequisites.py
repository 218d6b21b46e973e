"""Finds which other traits must be bought before a purchase that the checks refuse.

Every trait that the rules tie it to is raised high on a copy of the sheet. If the purchase is then allowed,
each in turn is lowered as far as keeps it allowed. What is still raised is needed.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from aberrant_cli.engine.limits import rating_cap
from aberrant_cli.model.character import QUANTUM, Entry
from aberrant_cli.model.finding import Finding
from aberrant_cli.model.history import KIND_OF, Event
from aberrant_cli.model.ledger import TraitChange
from aberrant_cli.model.names import variable, with_brackets
from aberrant_cli.model.rules.formula import Formula
from aberrant_cli.model.rules.row import Row
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.trait import Trait, name_of
from aberrant_cli.planner.quote import Judge, Quote, Quoter, objections, quote

_HIGH_RATING = 10
_NEAR = 3


class Prerequisite(NamedTuple):
    row: Row
    event: Event
    least: int  # the rating it has now
    most: int

    def at(self, rating: int) -> list[Event]:
        if rating <= self.least:
            return []
        if self.event.verb != "buy":
            return [self.event]
        return [replace(self.event, trait=replace(self.event.trait, rating=rating))]


def _to_raise(sheet: Sheet, row: Row, high: int, owned: Trait | None = None) -> Prerequisite:
    """Returns the raising of the row's trait. Of several with that name, it takes the highest."""
    same = (each for each in sheet.every_trait() if each.row[:2] == row[:2])
    owned = owned or max(same, key=lambda each: each.rating, default=None)
    event = Event("buy", trait=Entry(name_of(owned) if owned else row.name), kind=KIND_OF[row.table])
    return Prerequisite(row, event, owned.rating if owned else 0, high)


def _rows_in_formulas(sheet: Sheet, row: Row) -> Iterator[Row]:
    rules = sheet.rules
    formulas = [each for each in (*rules.limits, row.repeats) if isinstance(each, Formula)]
    for name in dict.fromkeys(name for each in formulas for name in each.names):
        table = rules.tables[rules.vocabulary.owners.get(name, "stats")]
        yield from (table[each] for each in table if variable(each) == name)


def _ways_to_lift_cap(sheet: Sheet, row: Row) -> Iterator[Prerequisite]:
    for mod in sheet.rules.tables["body_mods"].values():
        if any(each.target == "uncap" and each.name in ("", row.name) for each in mod.effects):
            name = with_brackets(mod.name, row.name if mod.bracket == "attribute" else "")
            yield Prerequisite(mod, Event("buy", trait=Entry(name), kind=KIND_OF[mod.table]), 0, 1)
    group = Event("transhuman", trait=Entry(row.group))
    if not objections(quote(sheet, group)):
        yield Prerequisite(sheet.rules.tables["attribute_groups"][row.group], group, 0, 1)


def possible_prerequisites(sheet: Sheet, bought: Trait, owner: Trait | None) -> list[Prerequisite]:
    """Returns what the purchase might need, dearest first, since the first are the first to be dropped."""
    rules, row = sheet.rules, bought.row
    high = max(_HIGH_RATING, bought.rating + 1, *row.requires.values())
    rows = [rules.tables["stats"][QUANTUM], *_rows_in_formulas(sheet, row)]
    rows += [each for name in row.requires for each in rules.rows_named(name)[:1]]
    if row.table == "mega_attributes" and row.attribute and row.attribute_at_most is None:
        rows.append(rules.tables["attributes"][row.attribute])
    others = {each[:2]: each for each in rows if each.table in KIND_OF and each[:2] != row[:2]}
    possible = [
        _to_raise(sheet, each, high) for each in others.values() if not owner or each[:2] != owner.row[:2]
    ]
    if owner:
        most = min(high, rating_cap(sheet, owner.row)) if owner.row.table == "powers" else high
        possible.append(_to_raise(sheet, owner.row, most, owner))
    return [*possible, *(_ways_to_lift_cap(sheet, row) if row.table == "attributes" else ())]


def _traits_of(sheet: Sheet, move: TraitChange) -> tuple[Trait, Trait | None]:
    """Returns the trait that was bought, and its owner. Free text is a trait with an empty row."""
    holders = (each for traits in sheet.traits.values() for each in traits)
    owner = next((each for each in holders if each.title == move.owner), None)
    siblings = getattr(owner, move.section, ()) if owner else sheet.traits.get(move.section, ())
    blank = Trait(Row(move.name, move.section), move.title, "", move.after, 0, 0, ())
    return next((each for each in siblings if each.title == move.title), blank), owner


def least_needed(
    possible: list[Prerequisite], findings_with: Callable[[list[Event]], list[Finding]]
) -> tuple[list[Event], list[Finding]]:
    """Returns the least raises that leave no finding, or else the findings that no raise can remove."""
    ratings = [each.most for each in possible]

    def events(levels: list[int]) -> list[Event]:
        return [event for each, level in zip(possible, levels, strict=True) for event in each.at(level)]

    if remaining := findings_with(events(ratings)):
        return [], remaining
    for at, each in enumerate(possible):

        def enough(level: int, at: int = at) -> bool:
            return not findings_with(events([*ratings[:at], level, *ratings[at + 1 :]]))

        # Most are not needed at all, and the rest by a dot or two, so those are tried before a search.
        levels = range(each.least, each.most)
        near = next(filter(enough, levels[:_NEAR]), None)
        if near is None:
            near = min(each.most, each.least + _NEAR + bisect_left(levels[_NEAR:], True, key=enough))
        ratings[at] = near
    return events(ratings), []


def prerequisites_of(sheet: Sheet, refused: Quote, judge: Judge) -> tuple[list[Event], list[Finding]]:
    """Returns the entries to make first, or else the findings that no purchase can remove."""
    event = refused.posting.event
    possible = possible_prerequisites(sheet, *_traits_of(refused.after, refused.posting.trait_changes[0]))
    quoter = Quoter(sheet)
    return least_needed(possible, lambda first: judge(quoter.quote(event, first)))
