"""A sheet's file as a `Character`."""

from itertools import islice
from pathlib import Path
from typing import Any

from aberrant_cli.model.character import FORMAT, KINDS, SECTIONS, STATS, Character, Imported, in_stat_order
from aberrant_cli.model.fields import read_fields
from aberrant_cli.model.finding import Finding, Place, Problem, Unreadable
from aberrant_cli.model.names import key, nearest, unquoted
from aberrant_cli.model.simple_npc import LADDERS, SIMPLE_NPC
from aberrant_cli.model.values import (
    MOST_FINDINGS,
    Text,
    bad_value,
    described,
    flag,
    is_blank,
    items,
    known_keys,
    mapping,
    number,
    one_of,
    place_of,
    spellings_of,
    text,
)
from aberrant_cli.storage import simple_npc
from aberrant_cli.storage.document import Document, parse
from aberrant_cli.storage.files import read_text
from aberrant_cli.storage.history_reader import HistoryReader
from aberrant_cli.storage.near_misses import Lines
from aberrant_cli.storage.reader import TEXTS, TRAITS
from aberrant_cli.storage.traps import suspect_cuts

# In the order that they are written.
SHEET_KEYS = (
    *("format", "name", "kind", "rules", "modules", "npc", "imported", "profile", "secrets"),
    *("attributes", "abilities", "profession", "backgrounds", "relationships"),
    *("willpower", "initiative_bonus", "merits", "flaws"),
    *("quantum", "quantum_pool_bonus", "mega_attributes", "powers", "body_mods", "aberrations"),
    *("other_taint", "transhuman", "armor", "weapons", "gear", "history"),
)
SHEET_SPELLINGS = spellings_of(
    *SHEET_KEYS,
    wp="willpower",
    armour="armor",
    megas="mega_attributes",
    quantum_powers="powers",
    body_modifications="body_mods",
    equipment="gear",
)
_WITH_KEYS = {"profile", "secrets", "imported", "quantum", "history"} | {
    name for name, section in SECTIONS.items() if section.rated
}
_WORKED_OUT = "The program works that out from the ratings, so leave it out."
_UNDER_PROFILE = "Free text goes under `profile:`, indented."
_FROM_TIERS = ("willpower", "wp", "initiative", "soak", "damage")
_KEY_HINTS = {
    "taint": "Taint is worked out from purchases. For Taint that none explains, write `other_taint:`.",
    "initiative": "Initiative is worked out. For points bought, write `initiative_bonus:`.",
    "quantumpool": "The Quantum Pool is worked out. For points bought, write `quantum_pool_bonus:`.",
    "enhancements": "They go under their Mega-Attribute: `Stamina: {rating: 1, enhancements: [...]}`.",
    "waivers": "Only the campaign file can waive a finding. Ask the Storyteller.",
    "health": f"{_WORKED_OUT} {simple_npc.BE_SIMPLE}",
    "count": f"A full sheet is one character. {simple_npc.BE_SIMPLE}",
    "specialties": f"They go with their Ability: `Brawl: 3 (Clinch)`. {simple_npc.BE_SIMPLE}",
    **dict.fromkeys(("soak", "novapoints", "bonuspoints", "movement"), _WORKED_OUT),
    **dict.fromkeys(
        ("player", "concept", "nature", "allegiance", "eruption", "note", "notes", "birthname", "series"),
        _UNDER_PROFILE,
    ),
}


def value_of(root: Any, wanted: str) -> Any:
    """A top-level value, under any spelling of its key."""
    pairs = root.items() if isinstance(root, dict) else ()
    return next((value for typed, value in pairs if key(typed) == key(wanted)), None)


def check_format(root: Any) -> None:
    """Before all else, since a newer file may mean other things by its keys."""
    written = value_of(root, "format")
    if not is_blank(written) and (version := unquoted(str(written)).lstrip("0")) != str(FORMAT):
        newer = version.isdecimal()
        hint = "Upgrade aberrant to open this file." if newer else f"Write `format: {FORMAT}`."
        message = f"This version of aberrant reads format {FORMAT}, and the file says {described(written)}."
        raise Unreadable(Finding("format-version", message, hint, place_of(written)))


def _flat(value: object) -> str:
    """Free text may have been typed as a list or with keys of its own."""
    if isinstance(value, dict):
        return "; ".join(f"{name}: {_flat(held)}".strip() for name, held in value.items())
    return ", ".join(map(_flat, items(value))) if isinstance(value, list) else str(value or "")


class _SheetReader(HistoryReader):
    what, spellings = "A sheet", SHEET_SPELLINGS

    def read(self, root: dict[str, Any]) -> Character:
        fields: dict[str, Any] = {}
        places: dict[str, Place] = {}
        stats = []
        for typed in self.document.dropped_under:
            self.lose(self.spellings.get(key(typed), ""))
        strays: list[Problem] = []
        for name, typed, value in known_keys(root, self.spellings, self.what, strays.append):
            if is_blank(value) and (name, value) != ("imported", {}):
                continue
            places[name] = place_of(typed)
            try:
                if name in STATS:
                    stats.append(self.entry("stats", _placed(STATS[name], typed), value))
                elif name != "format":
                    fields[name] = self.value(name, value)
            except Problem as problem:
                self.report(problem)
                self.lose(name)
        if strays:
            self.strays(root, {problem.finding.place: problem for problem in strays})
        if "name" not in fields and "name" not in self.gaps:
            hint = "Add a line such as `name: Slag`; put a name that starts with `#` in quotes."
            self.report(Problem("bad-value", "The sheet has no name.", hint, place_of(root)))
        cuts = (cut for cut in self.document.cuts if cut.value or cut.holder is not root or "name" in fields)
        self.findings += islice(suspect_cuts(cuts), MOST_FINDINGS)
        return Character(
            name=fields.pop("name", ""),
            stats=in_stat_order(entry for entry in stats if entry),
            findings=tuple(self.findings),
            gaps=frozenset(self.gaps),
            places=places,
            **self.gathered(fields),
        )

    def gathered(self, fields: dict[str, Any]) -> dict[str, Any]:
        return fields

    def value(self, name: str, value: Any) -> object:
        if name in LADDERS and simple_npc.is_a_tier(value):
            hint = f"Write one `Name: 3` a line, indented. {simple_npc.BE_SIMPLE}"
            raise bad_value(value, f"`{name}`", "traits with their ratings", hint)
        if name in SECTIONS:
            return self.section(name, value)
        match name:
            case "name":
                return text(value, "The name")
            case "kind":
                return one_of(value, "kind", KINDS)
            case "rules":
                return unquoted(text(value, name))
            case "modules":
                return tuple(text(module, "A module") for module in items(value))
            case "npc":
                return flag(value, name)
            case "imported":
                self.need_keys(value)
                mapping(value, "`imported`", "xp_earned: 20")
                return Imported(**read_fields(Imported, value, "`imported`", (), {}))
            case "other_taint":
                return number(value, name)
            case "history":
                return self.history(value)
        self.need_keys(value)
        about = mapping(value, f"`{name}`", "concept: Foundry worker")
        self.count(TEXTS, len(about), about)
        return {str(typed): _flat(held) for typed, held in about.items() if held is not None}

    def lose(self, name: str) -> None:
        """Notes that what stood under this key is missing, so that checks do not report what follows."""
        self.gaps.add("stats" if name in STATS else name)
        if name in ("backgrounds", "quantum", "mega_attributes", "powers", "other_taint"):
            self.gaps.add("taint")

    def strays(self, root: dict[str, Any], problems: dict[Place, Problem]) -> None:
        """Keys that a sheet does not have, which are often those of the section above, at the margin."""
        above, is_empty, told = "", False, False
        for typed, held in root.items():
            problem = problems.get(place_of(typed))
            if problem is None or problem.finding.code == "duplicate":
                above, is_empty, told = self.spellings.get(key(typed), ""), held is None, False
                if problem:
                    self.report(problem)
                    self.lose(above)
            elif is_empty and _may_belong(typed, above):
                if not told:
                    message = f"{described(typed)} is not indented, so it is no part of `{above}`."
                    hint = "Put two spaces before each line of that section."
                    self.report(Problem("unknown-key", message, hint, place_of(typed)))
                    self.lose(above)
                told = True
            else:
                self.stray(typed, problem, above)

    def stray(self, typed: str, problem: Problem, above: str) -> None:
        meant = nearest(typed, SHEET_KEYS)[:1]
        hint = _KEY_HINTS.get(key(typed))
        if not (hint or meant):
            hint = "If it is a trait, indent it under its section. Free text goes under `profile:`."
            meant = [above] * (above in SECTIONS and typed[:1].isupper())
        if hint:
            problem.finding = problem.finding._replace(hint=hint)
        self.report(problem)
        for name in meant:
            self.lose(name)


class _SimpleNpcReader(_SheetReader):
    what, spellings = "A simple NPC", simple_npc.NPC_SPELLINGS

    def read(self, root: dict[str, Any]) -> Character:
        if is_blank(value_of(root, "kind")):
            message = "The sheet has the tiers of a simple NPC, and does not say that it is one."
            self.report(Problem("bad-value", message, f"Add `kind: {SIMPLE_NPC}`.", place_of(root)))
        return super().read(root)

    def value(self, name: str, value: Any) -> object:
        if name in LADDERS:
            return simple_npc.read_pick(name, value)
        if name == "specialties":
            specialties = tuple(simple_npc.read_specialties(value))
            self.count(TRAITS, len(specialties), value)
            return specialties
        return simple_npc.read_count(value) if name == "count" else super().value(name, value)

    def gathered(self, fields: dict[str, Any]) -> dict[str, Any]:
        tiers = simple_npc.tiers_from(fields)
        return fields | {"kind": SIMPLE_NPC, "tiers": tiers}

    def stray(self, typed: str, problem: Problem, above: str) -> None:
        full, hint = SHEET_SPELLINGS.get(key(typed)), _KEY_HINTS.get(key(typed))
        if key(typed) in _FROM_TIERS:
            hint = "The program works that out from the tiers, so leave it out."
        elif key(typed) == "techniques":
            hint = "They go under their power: `Gravity Control: {rating: 2, techniques: [...]}`."
        elif hint != _UNDER_PROFILE:
            hint = f"Only a full sheet has that. {simple_npc.BE_FULL}" if full or hint else ""
        problem.finding = problem.finding._replace(hint=hint or problem.finding.hint)
        self.report(problem, *nearest(typed, simple_npc.NPC_KEYS)[:1])


def _is_simple(root: dict[str, Any]) -> bool:
    """Tiers tell too, so that a `kind` that is forgotten or misspelt is the only finding."""
    kind = key(str(value_of(root, "kind") or ""))
    if kind in map(key, KINDS):
        return kind == key(SIMPLE_NPC)
    tiers = [held for name in ("attributes", "abilities") if not is_blank(held := value_of(root, name))]
    fits = not any(key(each) in SHEET_SPELLINGS.keys() - simple_npc.NPC_SPELLINGS.keys() for each in root)
    return bool(tiers) and all(map(simple_npc.is_a_tier, tiers)) and fits


def _may_belong(typed: str, section: str) -> bool:
    if section not in _WITH_KEYS or (section in SECTIONS and key(typed) in _KEY_HINTS):
        return False
    return not nearest(typed, SHEET_KEYS, 0.8)


def _placed(name: str, at: object) -> str:
    placed = Text(name)
    placed.place = place_of(at)
    return placed


def character_in(document: Document) -> Character:
    root = document.root
    if not isinstance(root, dict):
        message = (
            "The file is empty." if root is None else f"A sheet is keys with values, not {described(root)}."
        )
        hint = "Start it with a line such as `name: Slag`, or run `aberrant new`."
        near_miss = Lines(document.source).no_keys(root)
        raise Unreadable(
            near_miss or Finding("syntax" if root is None else "bad-value", message, hint, place_of(root))
        )
    check_format(root)
    return (_SimpleNpcReader if _is_simple(root) else _SheetReader)(document).read(root)


def read_sheet(source: str) -> Character:
    """Raises `Unreadable` if the text is no sheet. Lesser mistakes are in the character's `findings`."""
    return character_in(parse(source))


def load_sheet(path: Path | str) -> Character:
    """As `read_sheet`, and raises `CannotRun` if the file cannot be opened."""
    return read_sheet(read_text(Path(path)))
