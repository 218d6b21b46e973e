"""A sheet's file as a `Character`."""

from pathlib import Path
from typing import Any

from aberrant_cli.model.character import FORMAT, KINDS, SECTIONS, STATS, Character, Imported, in_stat_order
from aberrant_cli.model.fields import read_fields
from aberrant_cli.model.finding import Finding, Place, Problem, Unreadable
from aberrant_cli.model.names import key, nearest
from aberrant_cli.model.values import (
    Text,
    described,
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
from aberrant_cli.storage.document import Document, parse
from aberrant_cli.storage.files import read_text
from aberrant_cli.storage.history_reader import HistoryReader
from aberrant_cli.storage.syntax_hints import missing_colon

# In the order that they are written.
SHEET_KEYS = (
    *("format", "name", "kind", "rules", "modules", "npc", "imported", "profile", "secrets"),
    *("attributes", "abilities", "backgrounds", "willpower", "initiative_bonus", "merits", "flaws"),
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
_WORKED_OUT = "The program works that out from the ratings, so leave it out."
_KEY_HINTS = {
    "taint": "Taint is worked out from purchases. For Taint that none explains, write `other_taint:`.",
    "initiative": "Initiative is worked out. For points bought, write `initiative_bonus:`.",
    "quantumpool": "The Quantum Pool is worked out. For points bought, write `quantum_pool_bonus:`.",
    "enhancements": "They go under their Mega-Attribute: `Stamina: {rating: 1, enhancements: [...]}`.",
    "waivers": "Only the campaign file can waive a finding. Ask the Storyteller.",
    **dict.fromkeys(("soak", "health", "novapoints", "bonuspoints", "movement"), _WORKED_OUT),
    **dict.fromkeys(
        ("player", "concept", "nature", "allegiance", "eruption", "note", "notes", "birthname", "series"),
        "Free text goes under `profile:`, indented.",
    ),
}


def value_of(root: Any, wanted: str) -> Any:
    """A top-level value, under any spelling of its key."""
    pairs = root.items() if isinstance(root, dict) else ()
    return next((value for typed, value in pairs if key(typed) == key(wanted)), None)


def check_format(root: Any) -> None:
    """Before all else, since a newer file may mean other things by its keys."""
    written = value_of(root, "format")
    if written is not None and written != str(FORMAT):
        newer = isinstance(written, str) and written.isdecimal() and written.strip("0")
        hint = "Upgrade aberrant to open this file." if newer else f"Write `format: {FORMAT}`."
        message = f"This version of aberrant reads format {FORMAT}, and the file says {described(written)}."
        raise Unreadable(Finding("format-version", message, hint, place_of(written)))


def _flat(value: object) -> str:
    """Free text may have been typed as a list or with keys of its own."""
    if isinstance(value, dict):
        return "; ".join(f"{name}: {_flat(held)}".strip() for name, held in value.items())
    return ", ".join(map(_flat, items(value))) if isinstance(value, list) else str(value or "")


class _SheetReader(HistoryReader):
    def read(self, root: dict[str, Any]) -> Character:
        fields: dict[str, Any] = {}
        places: dict[str, Place] = {}
        stats = []
        for finding in self.findings:
            if finding.code == "duplicate":
                self.lose(SHEET_SPELLINGS.get(key(finding.trait), ""))
        for name, typed, value in known_keys(root, SHEET_SPELLINGS, "A sheet", lambda p: self.stray(root, p)):
            places[name] = place_of(typed)
            try:
                if name in STATS:
                    stats.append(self.entry("stats", _placed(STATS[name], typed), value))
                elif name != "format":
                    fields[name] = self.value(name, value)
            except Problem as problem:
                self.report(problem)
                self.lose(name)
        if not fields.get("name", "").strip() and "name" not in self.gaps:
            hint = "Add a line such as `name: Slag`; put a name that starts with `#` in quotes."
            self.report(Problem("bad-value", "The sheet has no name.", hint, place_of(root)))
        return Character(
            name=fields.pop("name", ""),
            stats=in_stat_order(entry for entry in stats if entry),
            findings=tuple(self.findings),
            gaps=frozenset(self.gaps),
            places=places,
            **fields,
        )

    def value(self, name: str, value: Any) -> object:
        if name in SECTIONS:
            return self.section(name, value)
        match name:
            case "name":
                return self.free_text(value, "The name")
            case "kind":
                return one_of(value, "kind", KINDS)
            case "rules":
                return text(value, name)
            case "modules":
                return tuple(text(module, "A module") for module in items(value))
            case "npc":
                return flag(value, name)
            case "imported":
                return Imported(**read_fields(Imported, value, "`imported`", (), {}))
            case "other_taint":
                return number(value, name)
            case "history":
                return self.history(value)
        about = mapping(value, f"`{name}`", "concept: Foundry worker")
        for typed in about:
            self.mind_the_cut(place_of(about[typed], place_of(typed)))
        return {str(typed): _flat(held) for typed, held in about.items() if held is not None}

    def lose(self, name: str) -> None:
        """Notes that what stood under this key is missing, so that checks do not report what follows."""
        self.gaps.add("stats" if name in STATS else name)
        if name in ("backgrounds", "quantum", "mega_attributes", "powers", "other_taint"):
            self.gaps.add("taint")

    def stray(self, root: dict[str, Any], problem: Problem) -> None:
        typed = next(each for each in root if place_of(each) == problem.finding.place)
        if problem.finding.code == "unknown-key":
            if key(typed) in _KEY_HINTS:
                problem.finding = problem.finding._replace(hint=_KEY_HINTS[key(typed)])
            elif not nearest(typed, SHEET_KEYS):
                hint = "If it is a trait, indent it under its section. Free text goes under `profile:`."
                problem.finding = problem.finding._replace(hint=hint)
        self.report(problem)
        for meant in nearest(typed, SHEET_KEYS)[:1]:
            self.lose(meant)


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
        near_miss = missing_colon(root, place_of(root)) if isinstance(root, str) else None
        raise Unreadable(
            near_miss or Finding("syntax" if root is None else "bad-value", message, hint, place_of(root))
        )
    check_format(root)
    return _SheetReader(document).read(root)


def read_sheet(source: str) -> Character:
    """Raises `Unreadable` if the text is no sheet. Lesser mistakes are in the character's `findings`."""
    return character_in(parse(source))


def load_sheet(path: Path | str) -> Character:
    """As `read_sheet`, and raises `CannotRun` if the file cannot be opened."""
    return read_sheet(read_text(Path(path)))
