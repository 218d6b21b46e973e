"""Adds an entry to the end of `history`, or takes the last one away, and keeps every other byte.

Taking an entry away gives back the very text that it was added to. So each way of having no list yet gets a
first entry that can be told from the others:

- With no `history` key, the entry is written one key a line.
- Under a `history:` with nothing after it, the entry is written on one line.
- What stood in place of the list, such as `[]` or an entry without a dash, is named in a comment.
"""

import re
from collections.abc import Mapping
from dataclasses import replace

from aberrant_cli.model.character import GADGET, Character
from aberrant_cli.model.finding import Problem, Unreadable
from aberrant_cli.model.history import Event, with_dates
from aberrant_cli.model.names import normalize
from aberrant_cli.storage.files import CannotWrite
from aberrant_cli.storage.sheets.edit_in_place import CannotEdit
from aberrant_cli.storage.sheets.file import SheetFile
from aberrant_cli.storage.sheets.gadget_reader import GadgetReader
from aberrant_cli.storage.sheets.keys import SHEET_SPELLINGS
from aberrant_cli.storage.sheets.limits import check_size, read_back, read_whole
from aberrant_cli.storage.sheets.read import parse_character
from aberrant_cli.storage.sheets.write import event_data, sheet_data, yaml_text
from aberrant_cli.storage.yaml.parse import parse
from aberrant_cli.storage.yaml.spans import Span, spans
from aberrant_cli.storage.yaml.splice import Splicer

_NO_DASH = "# was one entry, with no dash"
_WAS_ONE_ENTRY = re.compile(rf"{_NO_DASH}(?:\r\n|\r|\n) *\Z")
_WAS_A_PLACEHOLDER = re.compile(r"(?<![^\s:])# was `([^`\r\n]*)`")
_LINE_BREAK = re.compile(r"\r\n|\r|\n")


def _gadget_keys(typed: str) -> Mapping[str, object]:
    hint = "Write them as on a sheet, such as `use: weapon, quantum: 1, powers: {Claws: 2}`."
    on_one_line = not (typed.lstrip().startswith("{") or "\n" in typed.strip())
    try:
        document = parse(f"{{{typed}}}" if on_one_line else typed)
    except Unreadable as error:
        raise Problem("syntax", f"The gadget's keys cannot be read. {error}", hint) from None
    if document.findings or not isinstance(document.root, dict):
        raise Problem("bad-value", "The gadget's keys must each be written once, with a value.", hint)
    return document.root


def read_event(fields: Mapping[str, object], gadget: str = "") -> Event:
    """Reads a history entry from plain values, by the same rules as one on a sheet. Raises `Problem`.

    `gadget` has the keys of a gadget that the entry gains, as YAML.
    """
    given: dict[str, object] = {
        name: [each.strip() for each in value] if isinstance(value, list) else str(value).strip()
        for name, value in fields.items()
        if value is not None and value is not False
    }
    if gadget:
        given = {**_gadget_keys(gadget), "as": GADGET, **given}
    reader = GadgetReader(parse(""))
    event = reader.event(given)
    if reader.findings:
        finding = reader.findings[0]
        raise Problem(finding.code, finding.message, finding.hint)
    return event


def _history(root: Span) -> tuple[Span, Span] | None:
    """Finds the `history` key and its value. If it is written twice, the first that is not empty wins."""
    pairs = [pair for pair in root.pairs if SHEET_SPELLINGS.get(normalize(pair[0].value)) == "history"]
    return next((pair for pair in pairs if not pair[1].is_empty), pairs[0] if pairs else None)


def _as_a_list(splicer: Splicer, entry: Span) -> str:
    """Returns the text with the history as a list, where its one entry was written without a dash."""
    source = splicer.source
    written = source[entry.start : entry.end]
    listed = f"[{written}]" if entry.flow else "- " + re.sub(r"([\r\n])(?=[^\r\n])", r"\1  ", written)
    comment = _NO_DASH + splicer.newline + splicer.indent_of(entry.start)
    return source[: entry.start] + comment + listed + source[entry.end :]


def _without_its_dash(source: str) -> str:
    """Reverses `_as_a_list`, if the history is as that left it."""
    pair = _history(spans(source)) if _NO_DASH in source else None
    if pair is None or pair[1].kind != "list" or len(pair[1].children) != 1:
        return source
    key, value = pair
    entry = value.children[0]
    comment = _WAS_ONE_ENTRY.search(source, key.end, value.start)
    if not comment or source[value.start : entry.start] not in ("- ", "["):
        return source
    written = source[entry.start : value.end]
    unlisted = written[:-1] if value.flow else re.sub(r"([\r\n])  ", r"\1", written)
    return source[: comment.start()] + unlisted + source[value.end :]


def _without_its_placeholder(splicer: Splicer, key: Span, value: Span) -> str:
    """Returns the text with a value such as `~` turned into a comment, so that a list can take its place."""
    source = splicer.source
    comment = f"# was `{source[value.start : value.end]}`"
    if key.flow:
        comment += f"{splicer.newline}{splicer.indent_of(key.start)}[]"
    return source[: value.start] + comment + source[value.end :]


def _with_first_entry(splicer: Splicer, key: Span, value: Span, data: object) -> str:
    written = splicer.source[value.start : value.end]
    if not written and not key.flow:
        return splicer.start_list(key, value, data, inline=True)
    if _LINE_BREAK.search(written) or "`" in written:
        if value.kind == "list":
            return splicer.add_item(value, None, data)
        return splicer.set_value(key, value, [data])
    splicer = Splicer(_without_its_placeholder(splicer, key, value))
    pair = _history(splicer.root)
    assert pair
    return splicer.add_item(pair[1], None, data) if key.flow else splicer.start_list(*pair, data, False)


def _with_entry(source: str, event: Event) -> str:
    splicer, data = Splicer(source), event_data(event)
    pair = _history(splicer.root)
    if pair is None:
        return splicer.add_pair(splicer.root, None, "history", [data])
    value = pair[1]
    if not value.children:
        return _with_first_entry(splicer, *pair, data)
    if value.kind == "map":
        return _with_entry(_as_a_list(splicer, value), event)
    return splicer.add_item(value, value.children[-1], data, inline=value.children[-1].flow)


def _without_only_entry(splicer: Splicer, key: Span, value: Span) -> str:
    """Returns the text as it was before the history had a list."""
    if value.kind == "map":
        return splicer.remove(splicer.root, key, value)
    source, entry = splicer.source, value.children[0]
    shorter = splicer.remove(value, entry)
    if was := _WAS_A_PLACEHOLDER.search(source, key.end, value.start):
        if not value.flow:
            return shorter[: was.start()] + was[1] + shorter[was.end() :]
        if shorter.startswith("[]", value.start) and source[was.end() : value.start].isspace():
            return shorter[: was.start()] + was[1] + shorter[value.start + 2 :]
    key_was_there = _LINE_BREAK.search(source, value.start, value.end) if value.flow else entry.flow
    return shorter if key_was_there else splicer.remove(splicer.root, key, value)


def _trim_line_breaks(data: object) -> object:
    """Strips final line breaks, which a long note at the end of a file gains when anything follows it."""
    if isinstance(data, dict):
        return {name: _trim_line_breaks(value) for name, value in data.items()}
    if isinstance(data, list):
        return list(map(_trim_line_breaks, data))
    return data.rstrip("\n") if isinstance(data, str) else data


def _read_as(source: str, *expected: Character) -> Character | None:
    """Returns the text's character, if it is one of those expected. Raises `CannotWrite` past a limit."""
    read = read_back(source)
    if read is None or read in expected:
        return read
    actual = _trim_line_breaks(sheet_data(read))
    return read if any(actual == _trim_line_breaks(sheet_data(each)) for each in expected) else None


def _wrong_layout(file: SheetFile) -> CannotEdit:
    return CannotEdit(f"The layout of {file.path} cannot take this change safely. Make it in an editor.")


def append_events(file: SheetFile, *events: Event) -> SheetFile:
    """Returns the file, not yet saved, with the entries added, in the style of its last one.

    Raises `CannotWrite` if the sheet would pass a limit, and `CannotEdit` if its layout is in the way.
    """
    source = file.source
    expected = replace(file.character, history=file.character.history + events)
    try:
        for event in events:
            source = _with_entry(source, event)
        check_size(file.encoded(source))
        if character := _read_as(source, expected):
            return file.with_text(source, character)
        read_whole(yaml_text(sheet_data(expected)))  # says why, if no layout could hold the entries
    except CannotWrite as error:
        raise CannotWrite(f"{file.path}: {error}") from None
    raise _wrong_layout(file)


def remove_last_event(file: SheetFile, skip: int = 0) -> tuple[str, str] | None:
    """Returns the file's text without its last entry, and that entry's text. None means there is no entry.

    The entry need not be readable. With `skip`, that many readable entries at the end are passed over.
    """
    return _without_event(file, file.source, file.character, skip)


def remove_events(file: SheetFile, count: int, skip: int = 0) -> str | None:
    """Returns the file's text without its last `count` entries, or None if it has too few."""
    source = file.source
    for removed in range(count):
        character = parse_character(source) if removed else file.character
        if not (removal := _without_event(file, source, character, skip)):
            return None
        source = removal[0]
    return source


def remove_event(file: SheetFile, at: int) -> str:
    """Returns the file's text without the entry at this index. Every entry must be readable.

    If the next entry took its date from this one, it is given that date, so that it stays on its day.
    """
    source, character = file.source, file.character
    history = list(character.history)
    days = ["", *(day for day, _ in with_dates(character.history))]
    if days[at + 1] != days[at] and at + 1 < len(history) and not history[at + 1].date:
        history[at + 1] = replace(history[at + 1], date=days[at + 1])
        splicer = Splicer(source)
        pair = _history(splicer.root)
        assert pair
        entry = pair[1].children[at + 1]
        if entry.kind != "map":
            raise _wrong_layout(file)
        source = splicer.add_pair(entry, None, "date", event_data(history[at + 1])["date"])
        if not (dated := _read_as(source, replace(character, history=tuple(history)))):
            raise _wrong_layout(file)
        character = dated
    removal = _without_event(file, source, character, len(history) - 1 - at)
    assert removal
    return removal[0]


def _without_event(file: SheetFile, source: str, character: Character, skip: int) -> tuple[str, str] | None:
    splicer = Splicer(source)
    pair = _history(splicer.root)
    if pair is None or not pair[1].children:
        return None
    value = pair[1]
    last = value.children[-1 - skip] if value.kind == "list" else value
    if last is value or len(value.children) == 1:
        shorter = _without_only_entry(splicer, *pair)
    else:
        shorter = splicer.remove(value, last)
    # An alias is read with the place of its anchor.
    was_read = any(last.kind == "alias" or each.place.line >= last.line for each in character.history[-1:])
    at = len(character.history) - 1 - skip
    without_it = replace(character, history=character.history[:at] + character.history[at + 1 :])
    expected = [without_it, character] if was_read else [character]
    if not _read_as(shorter, *expected):
        raise _wrong_layout(file)
    undashed = _without_its_dash(shorter)
    if undashed != shorter and _read_as(undashed, *expected):
        shorter = undashed
    return shorter, source[last.start : last.end]
