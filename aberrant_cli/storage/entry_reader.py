"""Reads the entries of a sheet's sections, in every form that people type them."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any

from aberrant_cli.model.character import ALL_SECTIONS, ENTRY_FIELDS, PARTS, Entry
from aberrant_cli.model.finding import Finding, Place, Problem, Unreadable
from aberrant_cli.model.names import key
from aberrant_cli.model.row import COMMON_FIELDS, TABLES
from aberrant_cli.model.row_reader import read_severity
from aberrant_cli.model.values import (
    bad_value,
    described,
    flag,
    items,
    known_keys,
    mapping,
    number,
    place_of,
    spellings_of,
    text,
)
from aberrant_cli.storage.document import MOST_FINDINGS, Document
from aberrant_cli.storage.syntax_hints import missing_colon

_RATING = re.compile(r"(?P<dots>[●•⬤*]*)(?:[○◦◯o]*)")
_BRACKET = re.compile(r"([^(]+)\((.*)\)\s*", re.DOTALL)
_TIMES = re.compile(r"\s(?:[x×X] ?(\d{1,9})|\([x×X](\d{1,9})\))$")
_SPELLED = {
    "dots": "rating",
    "points": "rating",
    "notes": "note",
    "specialty": "specialties",
    "speciality": "specialties",
    "specialities": "specialties",
    "enhancement": "enhancements",
    "extra": "extras",
    "technique": "techniques",
    "weakness": "weaknesses",
}


@cache
def entry_keys(section: str) -> tuple[str, ...]:
    shape = ALL_SECTIONS[section]
    return ("rating" if shape.rated else "name", *shape.fields, *ENTRY_FIELDS)


@cache
def row_keys(section: str) -> tuple[str, ...]:
    """The catalogue fields that a custom entry of this section may have."""
    table = ALL_SECTIONS[section].table
    fields = COMMON_FIELDS + TABLES[table].fields if table else ()
    return tuple(field for field in fields if field not in entry_keys(section))


@cache
def entry_spellings(section: str, custom: bool = False) -> dict[str, str]:
    own = entry_keys(section)
    spelled = {alias: proper for alias, proper in _SPELLED.items() if proper in own}
    return spellings_of(*own, **spelled) | spellings_of(*(row_keys(section) if custom else ()))


def read_rating(value: object, what: str) -> tuple[int, str]:
    """`3`, `●●●○○` or `5 (Brawny)`, as the number and the bracket."""
    written, bracket = value, ""
    if isinstance(value, str) and not value.isdigit():
        if found := _BRACKET.fullmatch(value):
            written, bracket = found[1], found[2].strip()
        dots = _RATING.fullmatch(re.sub(r"[\s\ufe0e\ufe0f]", "", str(written)))
        if dots and dots[0].strip("o"):
            written = len(dots["dots"])
    try:
        return number(written, what), bracket
    except Problem as problem:
        hint = "Write a whole number from 0 up, such as 3 or ●●●."
        raise Problem("bad-value", problem.finding.message, hint, place_of(value)) from None


class EntryReader:
    """Collects findings as it goes, so that one run reports them all."""

    def __init__(self, document: Document) -> None:
        self.findings = list(document.findings)
        self.gaps: set[str] = set()
        self._cuts = dict(document.cuts)

    def report(self, problem: Problem, *gaps: str, trait: str = "") -> None:
        self.findings.append(problem.finding._replace(trait=trait))
        self.gaps.update(gaps)
        if len(self.findings) >= MOST_FINDINGS:
            message = f"Reading stopped after {MOST_FINDINGS} findings."
            stop = Finding("too-large", message, "Mend those above and run again.", problem.finding.place)
            raise Unreadable(*self.findings, stop)

    @contextmanager
    def reporting(self, *gaps: str) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self.report(problem, *gaps)

    def free_text(self, value: object, what: str) -> str:
        words = text(value, what)
        self.mind_the_cut(place_of(value))
        return words

    def mind_the_cut(self, place: Place) -> None:
        if comment := self._cuts.pop(place.line, None):
            message = f"A `#` starts a comment, so {described(comment)} is not part of the text."
            hint = "Put the whole text in quotes. If it is a comment, put two spaces before the `#`."
            self.report(Problem("suspect", message, hint, comment.place))

    def section(self, section: str, value: object) -> tuple[Entry, ...]:
        pairs: list[tuple[object, object]]
        if not ALL_SECTIONS[section].rated:
            pairs = [(None, item) for item in items(value)]
        elif isinstance(value, str) and (finding := missing_colon(value, place_of(value))):
            raise Unreadable(*self.findings, finding)
        elif section in ("merits", "flaws") and all(isinstance(item, str) for item in items(value)):
            pairs = [(name, {}) for name in items(value)]
        else:
            pairs = [
                pair for pair in mapping(value, f"`{section}`", "Name: 3").items() if pair[1] is not None
            ]
        entries = (self.entry(section, name, held) for name, held in pairs)
        return tuple(entry for entry in entries if entry)

    def entry(self, section: str, name: object, value: object) -> Entry | None:
        """`name` is the key in a rated section, and None in a list."""
        try:
            fields = self._long_form(section, name, value) if isinstance(value, dict) else {}
            if name is None:
                self._name(section, fields.pop("name", value), fields)
            else:
                fields["name"] = str(name)
                self._rating(
                    section, fields.pop("rating", None) if isinstance(value, dict) else value, fields
                )
            self._tainted(fields)
        except Problem as problem:
            self.report(problem, section, *taint_gap(section, value), trait=str(name or ""))
            return None
        return Entry(place=place_of(name or value), **fields)

    def _name(self, section: str, value: object, fields: dict[str, Any]) -> None:
        if not isinstance(value, str) or not value.strip():
            hint = "Write the name alone, or `{name: ..., note: ...}`. Put text that holds a colon in quotes."
            raise bad_value(value, f"An item of `{section}`", "a name", hint)
        name = self.free_text(value, section) if not ALL_SECTIONS[section].table else str(value)
        if times := _TIMES.search(name[-16:]):
            name = name[: -len(times[0])].rstrip()
            try:
                fields["count"] = number(times[1] or times[2], f"The count of {described(name)}", 1)
            except Problem as problem:
                raise Problem(*problem.finding[:3], place_of(value)) from None
        fields["name"] = name

    def _rating(self, section: str, value: object, fields: dict[str, Any]) -> None:
        if value is None:
            return
        fields["rating"], bracket = read_rating(value, f"The rating of {described(fields['name'])}")
        own = ALL_SECTIONS[section].fields
        if not bracket:
            return
        if "quality" in own and "quality" not in fields:
            fields["quality"] = bracket
        elif "specialties" in own:
            named = [
                Entry(each.strip(), place=place_of(value)) for each in bracket.split(",") if each.strip()
            ]
            fields["specialties"] = (*named, *fields.get("specialties", ()))
        else:
            hint = "A bracket after a rating is a Quality or a specialty. Put a label after the name instead."
            raise bad_value(value, f"The rating of {described(fields['name'])}", "a number alone", hint)

    def _tainted(self, fields: dict[str, Any]) -> None:
        """A list item is Tainted or not; a rating says how many of its dots are."""
        value = fields.get("tainted")
        if value is None:
            return
        if not str(value).isalpha():
            fields["tainted"] = number(value, "tainted")
        elif not flag(value, "tainted"):
            fields["tainted"] = 0
        elif fields.get("rating", 1) > 1:
            hint = f"Say how many of the {fields['rating']} dots were bought Tainted, such as `tainted: 1`."
            raise bad_value(value, "tainted", "a number of dots", hint)
        else:
            fields["tainted"] = fields.get("count", 1)

    def _long_form(self, section: str, name: object, value: Mapping[str, Any]) -> dict[str, Any]:
        given = {key(typed): held for typed, held in value.items()}
        if name is None and given.get("name") is None:
            return {}
        custom = flag(given.get("custom") or "false", "custom")
        what = described(name or given["name"])
        fields: dict[str, Any] = {"places": {}, "row_fields": {}}

        def unknown(problem: Problem) -> None:
            typed = next(each for each in value if place_of(each) == problem.finding.place)
            if key(typed) in spellings_of(*row_keys(section)) and not custom:
                hint = "That comes from the rule tables. Remove it, or add `custom: true` to set your own."
                problem.finding = problem.finding._replace(hint=hint)
            self.report(problem, section, *taint_gap(section, {"tainted": 1}), trait=str(name or ""))

        for field, typed, held in known_keys(value, entry_spellings(section, custom), what, unknown):
            fields["places"][field] = place_of(typed)
            if field in row_keys(section):
                fields["row_fields"][field] = held
            elif field in PARTS:
                with self.reporting(field):
                    fields[field] = self.section(field, held)
            elif field in ("custom", "offensive"):
                fields[field] = flag(held, field)
            elif field == "severity":
                fields[field] = read_severity(held, field)
            elif field in ("name", "rating", "tainted"):
                fields[field] = held
            else:
                fields[field] = self.free_text(held, field)
        for typed, held in value.items():
            if held is None:
                self.mind_the_cut(place_of(typed))
        return fields


def taint_gap(section: str, value: object) -> tuple[str, ...]:
    """`taint`, if losing this value may have lost Taint, and with it a discount."""
    may_be_tainted = section in ("stats", "mega_attributes", "enhancements", "powers") and isinstance(
        value, dict
    )
    return ("taint",) if may_be_tainted or section in ("stats", "backgrounds") else ()
