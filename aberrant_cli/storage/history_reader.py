"""Reads the entries of `history`. Which section a name belongs to is for the rules to say, later."""

import re
from collections.abc import Mapping
from datetime import date
from functools import cache
from typing import Any

from aberrant_cli.model.character import ALL_SECTIONS, PARTS, Entry
from aberrant_cli.model.finding import Place, Problem
from aberrant_cli.model.history import AMOUNT_VERBS, EVERY_DOT, TRAIT_KINDS, VERBS, Event
from aberrant_cli.model.names import key, listed
from aberrant_cli.model.row_reader import read_severity
from aberrant_cli.model.values import (
    bad_value,
    flag,
    items,
    known_keys,
    mapping,
    number,
    one_of,
    place_of,
    spellings_of,
    text,
)
from aberrant_cli.storage.entry_reader import EntryReader, read_rating, row_keys

ALWAYS = ("date", "note")
TRAIT_FIELDS = ("label", "variant", "quality", "severity", "offensive", "custom", *PARTS)
KEYS_OF = {
    "award": (),
    "taint": (),
    "transhuman": (),
    "buy": ("for", "as", "to", "tainted", "mentor", "paid", *TRAIT_FIELDS),
    "gain": ("for", "as", "to", "tainted", *TRAIT_FIELDS),
    "lose": ("for", "as", "to", "label", "variant"),
}
_DATE = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
_PLURALS = {key(section): kind for kind, section in TRAIT_KINDS.items()} | {
    "mod": "body_mod",
    "armour": "armor",
}


def read_date(value: object, what: str = "The date") -> str:
    """The year comes first, since 03/04 is two different days."""
    try:
        found = _DATE.fullmatch(text(value, what).strip())
        return date(*map(int, found.groups() if found else (0, 0, 0))).isoformat()
    except ValueError:
        raise bad_value(value, what, "a day of the calendar", "Write it as 2026-01-31.") from None


def read_kind(value: object) -> str:
    return _PLURALS.get(key(text(value, "as"))) or one_of(value, "`as`", tuple(TRAIT_KINDS))


@cache
def _spellings(verb: str, custom: bool) -> dict[str, str]:
    own = [field for section in ALL_SECTIONS for field in row_keys(section)] if custom else []
    keys = (verb, *KEYS_OF[verb], *ALWAYS) if verb else (*VERBS, *KEYS_OF["buy"], *ALWAYS)
    return spellings_of(*keys, notes="note") | spellings_of(*(each for each in own if each not in keys))


class HistoryReader(EntryReader):
    def history(self, value: object) -> tuple[Event, ...]:
        events = []
        for written in items(value):
            try:
                events.append(self.event(mapping(written, "An entry of `history`", "award: 5")))
            except Problem as problem:
                self.report(problem, "history")
        return tuple(events)

    def event(self, written: Mapping[str, Any]) -> Event:
        given = {key(typed): held for typed, held in written.items()}
        verb = self._verb(written, given)
        custom = verb in ("buy", "gain") and flag(given.get("custom") or "false", "custom")
        fields: dict[str, Any] = {}
        trait: dict[str, Any] = {"row_fields": {}}
        places: dict[str, Place] = {}
        for name, typed, held in known_keys(written, _spellings(verb, custom), f"An entry with `{verb}`"):
            places[name] = place_of(typed)
            if name in TRAIT_FIELDS:
                trait[name] = self._trait_field(name, held)
            elif name in (*KEYS_OF[verb], *ALWAYS):
                fields |= self._field(name, held, trait)
            elif name != verb:
                trait["row_fields"][name] = held
        place = place_of(written)
        if verb in AMOUNT_VERBS:
            fields["amount"] = number(given[verb], f"`{verb}`")
        else:
            text(given[verb], f"`{verb}`")
            self._name("gear" if "kind" in fields else "powers", given[verb], trait)
            fields["trait"] = Entry(place=place, **trait)
        return Event(verb, place=place, places=places, **fields)

    def _verb(self, written: Mapping[str, Any], given: Mapping[str, Any]) -> str:
        verbs = [verb for verb in VERBS if verb in given]
        place = place_of(written)
        if len(verbs) > 1:
            message = f"An entry of `history` has one verb, and this has {listed(verbs, 'and')}."
            raise Problem("bad-value", message, "Start each on a line of its own, with a dash.", place)
        if not verbs:
            list(known_keys(written, _spellings("", True), "An entry of `history`"))
            hint = f"Add {listed(VERBS)}. A date or a note goes on the entry that it is about."
            raise Problem("bad-value", "This entry of `history` does nothing.", hint, place)
        if given[verbs[0]] is None:
            raise Problem("bad-value", f"`{verbs[0]}` has no value.", "Say what, after the colon.", place)
        return verbs[0]

    def _field(self, name: str, held: object, trait: dict[str, Any]) -> dict[str, Any]:
        match name:
            case "to":
                trait["rating"], bracket = read_rating(held, "`to`")
                if bracket:
                    raise bad_value(
                        held, "`to`", "a number alone", "Add `quality:` or `specialties:` beside it."
                    )
                return {}
            case "tainted" if str(held).isalpha():
                return {name: EVERY_DOT * flag(held, name)}
            case "tainted" | "paid":
                return {name: number(held, f"`{name}`")}
            case "for":
                return {"owner": text(held, "`for`")}
            case "as":
                return {"kind": read_kind(held)}
            case "mentor":
                return {name: flag(held, name)}
            case "date":
                return {name: read_date(held)}
        return {name: self.free_text(held, name)}

    def _trait_field(self, name: str, held: object) -> object:
        if name in PARTS:
            return self.section(name, held)
        if name in ("custom", "offensive"):
            return flag(held, name)
        return read_severity(held, name) if name == "severity" else self.free_text(held, name)
