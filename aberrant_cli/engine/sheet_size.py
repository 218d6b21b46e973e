"""The sizes of a sheet past which `plan` and `matchup` would take minutes."""

from typing import NamedTuple

from aberrant_cli.model.sheet import Sheet

POWERS, EXTRAS, TRAITS = "powers", "Extras on one power", "traits"
SWITCHES = "powers and techniques to switch on"
_MOST = {POWERS: 75, EXTRAS: 30, TRAITS: 300, SWITCHES: 40}


class Excess(NamedTuple):
    number: int
    noun: str
    most: int


def first_excess(sheet: Sheet, *nouns: str) -> Excess | None:
    """Returns the first count that is over its limit. `nouns` names the counts, such as `POWERS`."""
    own = sheet.every_trait()
    of_gadgets = [trait for gadget in sheet.gadgets for trait in gadget.sheet.every_trait()]
    counts = {
        POWERS: sum(each.row.table == "powers" for each in own + of_gadgets),
        EXTRAS: max((len(each.extras) for each in own), default=0),
        TRAITS: len(own),
        SWITCHES: len(sheet.switches),
    }
    return next(
        (Excess(counts[each], each, _MOST[each]) for each in nouns if counts[each] > _MOST[each]), None
    )
