"""Reads the program's own YAML. It looks for no mistake and sets no limit, since the tests do that."""

import marshal
import sys
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any

from aberrant_cli.storage.yaml.events import parser_events
from aberrant_cli.storage.yaml.parse import EMPTY, apply_merges


def parse_trusted(source: str) -> Any:
    """Returns what `parse(source).root` does, as plain dicts, lists and strings that know no place."""
    values: list[Any] = []  # of the innermost open collection; in a map, keys and values take turns
    outer: list[tuple[list[Any], str]] = []  # for each open collection, the values around it and its anchor
    anchors: dict[str, Any] = {}
    for event in parser_events(source):
        kind = type(event).__name__
        if kind == "ScalarEvent":
            values.append(None if event.value in EMPTY and not event.style else sys.intern(event.value))
            anchors[event.anchor] = values[-1]
        elif kind in ("MappingStartEvent", "SequenceStartEvent"):
            outer.append((values, event.anchor))
            values = []
        elif kind in ("MappingEndEvent", "SequenceEndEvent"):
            node = _mapping(values) if kind == "MappingEndEvent" else values
            values, anchor = outer.pop()
            anchors[anchor] = node
            values.append(node)
        elif kind == "AliasEvent":
            values.append(anchors[event.anchor])
    return values[0] if values else None


def _mapping(keys_and_values: list[Any]) -> dict[str, Any]:
    node = dict(zip(keys_and_values[::2], keys_and_values[1::2], strict=True))
    if "<<" in node:
        apply_merges(node)
    return node


def read_trusted(path: Path) -> Any:
    """Returns the values in one of the program's files.

    Parsing the rules would take a tenth of a short command's time, so the result is kept where Python keeps
    bytecode. It is kept with the text that it came from, and is used only for that same text.
    """
    source, cached = path.read_text("utf-8"), Path(cache_from_source(path)).with_suffix(".marshal")
    with suppress(OSError, EOFError, TypeError, ValueError):  # there is none yet, or it is half written
        cached_source, values = marshal.loads(cached.read_bytes())
        if cached_source == source:
            return values
    values = parse_trusted(source)
    if not sys.dont_write_bytecode:
        with suppress(OSError):  # the program may be installed where this user cannot write
            cached.parent.mkdir(parents=True, exist_ok=True)
            cached.write_bytes(marshal.dumps((source, values)))
    return values
