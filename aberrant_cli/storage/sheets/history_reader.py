"""Reads the entries of `history`. The engine decides later which section a name belongs to."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from aberrant_cli.model.character import ALL_SECTIONS, FLAGS, PARTS, Entry
from aberrant_cli.model.finding import Place, Problem
from aberrant_cli.model.game_time import DATE, read_date, read_time
from aberrant_cli.model.history import (
    AMOUNT_VERBS,
    CURRENCIES,
    EVERY_DOT,
    KIND_OF,
    NOVA_POINTS,
    TRAINING_OPTIONS,
    TRAIT_KINDS,
    VERBS,
    XP,
    Event,
)
from aberrant_cli.model.message import Key, Message
from aberrant_cli.model.names import join_words, nearest, normalize, split_bracket, strip_curly_quotes
from aberrant_cli.model.parsing.brackets import bracket_items, is_a_figure, without_remarks
from aberrant_cli.model.parsing.values import (
    bad_value,
    flag,
    is_blank,
    items,
    known_keys,
    mapping,
    number,
    one_of,
    place_of,
    quote_value,
    spellings_of,
    text,
)
from aberrant_cli.storage.sheets.base_reader import DOTS, EVENTS
from aberrant_cli.storage.sheets.entry_reader import KEY_ALIASES, EntryReader, row_keys
from aberrant_cli.storage.sheets.shorthand import read_rating
from aberrant_cli.storage.yaml.parse import placed_at

COMMON_KEYS = ("date", "note")
TRAIT_FIELDS = ("label", "variant", "quality", "severity", *FLAGS, *PARTS)
KEYS_BY_VERB = {
    "award": (),
    "taint": (),
    "transhuman": (),
    "trouble": (),
    "max": ("as", "label", "variant", "custom"),
    "rest": (),
    "erupt": (),
    "train": ("for", "as", "to", "tainted", "mentor", *TRAINING_OPTIONS, "took", *TRAIT_FIELDS),
    "buy": ("for", "as", "to", "tainted", "mentor", "with", "paid", *TRAIT_FIELDS),
    "gain": ("for", "as", "to", "tainted", *TRAIT_FIELDS),
    "lose": ("for", "as", "to", "paid", "refund", "label", "variant"),
}
_COUNT = re.compile(r"[-+]?[\d.,]+")
_VERB_SUGGESTIONS = {
    "trained": "train",
    "rested": "rest",
    "erupted": "erupt",
    "eruption": "erupt",
    "maxed": "max",
    "maxes": "max",
    "xp": "award",
    "experience": "award",
    "bought": "buy",
    "lost": "lose",
    "spend": "buy",
}
_KIND_SPELLINGS = {normalize(section): kind for kind, section in TRAIT_KINDS.items()} | {
    "mod": "body_mod",
    "armour": "armor",
    "relationship": "background",
}
_CURRENCY_SPELLINGS = {"np": NOVA_POINTS, "experience": XP}


@cache
def _key(name: str) -> Message:
    """Names a key in a message, in a way that the command line can turn into a flag."""
    return Message(Key(name))


def read_kind(value: object) -> str:
    kind = _KIND_SPELLINGS.get(normalize(text(value, "as")))
    return kind or one_of(value, _key("as"), tuple(TRAIT_KINDS))


@cache
def _spellings(verb: str, custom: bool) -> dict[str, str]:
    """Returns the spellings of the keys of an entry with this verb, or of any entry if `verb` is empty."""
    own = [field for section in ALL_SECTIONS for field in row_keys(section)] if custom else []
    keys = (
        (verb, *KEYS_BY_VERB[verb], *COMMON_KEYS)
        if verb
        else (*VERBS, *KEYS_BY_VERB["buy"], *KEYS_BY_VERB["train"], *COMMON_KEYS)
    )
    spelled = KEY_ALIASES | {"rating": "to", "dots": "to"}
    aliases = {alias: proper for alias, proper in spelled.items() if proper in keys}
    return spellings_of(*keys, **aliases) | spellings_of(*(each for each in own if each not in keys))


def _verb(written: Mapping[str, Any], given: Mapping[str, Any]) -> str:
    """Returns the entry's one verb. Raises `Problem`, with the likeliest fix, if it has none or several."""
    verbs = [verb for verb in VERBS if verb in given]
    if len(verbs) == 1:
        return verbs[0]
    place = place_of(written)
    if verbs:
        message = f"An entry of `history` has one verb, and this has {join_words(verbs, 'and')}."
        raise Problem("bad-value", message, "Start each on a line of its own, with a dash.", place)
    hint = f"Add {join_words(VERBS)}. A date or a note goes on the entry that it is about."
    for typed in written:
        if normalize(typed) in VERBS:
            raise Problem(
                "bad-value", f"`{normalize(typed)}` has no value.", "Say what, after the colon.", place
            )
    for typed in written:
        if normalize(typed) not in _spellings("", False):
            similar = nearest(typed, _spellings("", False).values())
            if meant := _VERB_SUGGESTIONS.get(normalize(typed)) or join_words(similar):
                hint = f"Did you mean {meant}?"
            elif DATE.fullmatch(typed):
                hint = f"Start the entry with `- date: {typed}`."
            message = f"An entry of `history` has no key {quote_value(typed)}."
            raise Problem("unknown-key", message, hint, place_of(typed))
    raise Problem("bad-value", "This entry of `history` does nothing.", hint, place)


def _require_true(value: object) -> None:
    with suppress(Problem):
        if flag(value, "erupt"):
            return
    hint = "Write `erupt: true`, or remove this entry. A day goes under `date:`, and the story under `note:`."
    raise bad_value(value, "`erupt`", "true", hint)


class HistoryReader(EntryReader):
    def history(self, value: object) -> tuple[Event, ...]:
        events = []
        self.count(EVENTS, len(items(value)), value)
        for written in items(value):
            if is_blank(written) or (isinstance(written, dict) and all(map(is_blank, written.values()))):
                continue
            try:
                self.require_keys(written)
                events.append(self.event(mapping(written, "An entry of `history`", "award: 5")))
            except Problem as problem:
                self.report(problem, "history")
        return tuple(events)

    def event(self, written: Mapping[str, Any]) -> Event:
        given = {normalize(typed): content for typed, content in written.items() if not is_blank(content)}
        verb = _verb(written, given)
        custom = verb in ("buy", "gain", "train") and "custom" in given and flag(given["custom"], "custom")
        spellings = _spellings(verb, custom)
        # An empty key that belongs to another verb is ignored, so that one template suits every entry.
        filled = written
        if len(given) < len(written):
            filled = {
                typed: content
                for typed, content in written.items()
                if normalize(typed) in given or normalize(typed) not in _spellings("", False)
            }
        fields: dict[str, Any] = {}
        trait: dict[str, Any] = {"row_fields": {}}
        places: dict[str, Place] = {}
        for name, typed, content in known_keys(filled, spellings, f"An entry with `{verb}`"):
            places[name] = place_of(typed)
            if name in TRAIT_FIELDS:
                self._field(name, content, trait)
            elif name in COMMON_KEYS or name in KEYS_BY_VERB[verb]:
                fields |= self._detail(name, content)
            elif name != verb:
                trait["row_fields"][name] = self.custom_field(content)
        if verb in AMOUNT_VERBS:
            self._amount(verb, given[verb], fields)
        elif verb == "erupt":
            _require_true(given[verb])
        elif verb == "rest":
            fields["took"] = read_time(given[verb], "`rest`")
        elif verb == "train" and isinstance(given[verb], list) and given[verb]:
            first, *others = given[verb]
            fields["trait"] = self._trait(verb, first, fields, trait, place_of(written))
            fields["others"] = tuple(text(each, "`train`") for each in others)
            self.count(DOTS, len(others), given[verb])
        elif verb == "max" and _COUNT.fullmatch(strip_curly_quotes(str(given[verb]))):
            fields["amount"] = number(given[verb], "`max`", 1)
        else:
            fields["trait"] = self._trait(verb, given[verb], fields, trait, place_of(written))
        return Event(verb, place=place_of(written), places=places, **fields)

    def _amount(self, verb: str, value: object, fields: dict[str, Any]) -> None:
        """Reads `5`, or `5 (the dock fire)`, whose bracket is a note."""
        amount, remark = split_bracket(value) if isinstance(value, str) else ("", "")
        if remark and amount.isdecimal() and not is_a_figure(remark):
            value = placed_at(amount, value)
            fields["note"] = ", ".join(filter(None, (remark, fields.get("note"))))
        fields["amount"] = number(value, f"`{verb}`")

    def _trait(
        self, verb: str, name: object, fields: dict[str, Any], trait: dict[str, Any], at: Place
    ) -> Entry:
        if isinstance(name, list):
            raise bad_value(name, f"`{verb}`", "one name", "Give each trait an entry of its own.")
        text(name, f"`{verb}`")
        self._name("gear" if fields.get("kind") == "gear" else "powers", name, trait)
        if to := fields.pop("to", None):
            trait["rating"], bracket = read_rating(to, _key("to"))
            named, remarks = without_remarks(bracket_items(bracket))
            if named:
                kind = fields.get("kind") or self._kind_of(trait["name"])
                self._bracket(", ".join(named) if remarks else bracket, to, kind, trait)
            if notes := [*remarks, *filter(None, [trait.pop("note", "")])]:
                fields["note"] = ", ".join(filter(None, (*notes, fields.get("note"))))
        entry = Entry(place=at, **trait)
        parts = [each for part in PARTS if part in trait for each in trait[part]]
        self.count(DOTS, sum(each.rating or each.count for each in (entry, *parts)), name)
        return entry

    def _kind_of(self, name: str) -> str:
        """Returns `attribute` or `ability` if the sheet lists the name as one, and otherwise nothing."""
        root = self.document.root
        for typed, content in root.items() if isinstance(root, dict) else ():
            section = normalize(typed)
            names = content if section in ("attributes", "abilities") and isinstance(content, dict) else ()
            if any(normalize(name) in (normalize(each), normalize(split_bracket(each)[0])) for each in names):
                return KIND_OF[section]
        return ""

    def _bracket(self, bracket: str, to: object, kind: str, trait: dict[str, Any]) -> None:
        """Reads the bracket in `to: 4 (Brawny)` as a Quality or as specialties."""
        if kind in ("attribute", "ability"):
            self.bracket(TRAIT_KINDS[kind], bracket, to, trait)
            return
        hint = "Write what the bracket says beside it, under `quality:`, `specialties:`, `enhancements:`, "
        raise bad_value(to, _key("to"), "a number alone", f"{hint}`extras:`, `tainted:` or `note:`.")

    def _detail(self, name: str, content: object) -> dict[str, Any]:
        match name:
            case "to":
                return {name: content}
            case "tainted" if strip_curly_quotes(str(content)).isalpha():
                return {name: EVERY_DOT if flag(content, name) else 0}
            case "tainted" | "paid" | "refund":
                return {name: number(content, _key(name))}
            case "for":
                return {"owner": text(content, _key(name))}
            case "as":
                return {"kind": read_kind(content)}
            case "with":
                known = _CURRENCY_SPELLINGS.get(normalize(text(content, _key(name))))
                return {"currency": known or one_of(content, _key(name), CURRENCIES)}
            case "took":
                return {name: read_time(content, _key(name))}
            case "mentor" | "moderate" | "facilities" | "oversight":
                return {name: flag(content, name)}
        try:
            return {name: read_date(content) if name == "date" else text(content, name)}
        except Problem as problem:  # the entry still counts, without its date or its note
            self.report(problem)
            return {}
