"""Reads the archetypes. docs/reference/archetypes.md gives the format."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from aberrant_cli.model.character import FORMAT, SECTIONS
from aberrant_cli.model.finding import Problem, Unreadable
from aberrant_cli.model.parsing.records import Reader, each_value, read_fields
from aberrant_cli.model.parsing.values import (
    items,
    known_keys,
    mapping,
    number,
    one_of,
    place_of,
    spellings_of,
    text,
)
from aberrant_cli.model.rules.archetype import Archetype, Theme
from aberrant_cli.model.rules.row import TABLES
from aberrant_cli.storage.files import read_text
from aberrant_cli.storage.rules.files import SHIPPED, rule_file_errors
from aberrant_cli.storage.yaml.events import NotYaml
from aberrant_cli.storage.yaml.parse import parse
from aberrant_cli.storage.yaml.trusted import read_trusted

_SHARED_MAPS = ("common", "qualities", "specialties", "extras", "notes", "never_with")
_SHARED_LISTS = ("attacks", "defenses")
_SHARED_FIELDS = (*_SHARED_MAPS, *_SHARED_LISTS, "wealth")
_RATED_SECTIONS = [name for name, section in SECTIONS.items() if section.rated]


def _map_reader(keys: Sequence[str], read: Reader) -> Reader:
    """Returns a reader for a map that may have only these keys."""
    return lambda value, what: {
        name: read(item, name)
        for name, _, item in known_keys(mapping(value, what), spellings_of(*keys), f"`{what}`")
    }


_FAVORS = _map_reader(tuple(TABLES), lambda value, what: tuple(text(each, what) for each in items(value)))
_FIELD_READERS: dict[str, Reader] = {
    "signature": _map_reader(_RATED_SECTIONS, each_value(number)),
    "favors": _FAVORS,
    "common": _FAVORS,
    "themes": lambda value, _: tuple(
        Theme(**read_fields(Theme, each, "A theme", (), {"favors": _FAVORS})) for each in items(value)
    ),
}


def _archetype(name: str, value: object, shared: dict[str, Any]) -> Archetype:
    own = read_fields(Archetype, value, name, (), _FIELD_READERS, Archetype._fields[1:])
    maps = {field: shared.get(field, {}) | own.get(field, {}) for field in _SHARED_MAPS}
    lists = {field: (*own.get(field, ()), *shared.get(field, ())) for field in _SHARED_LISTS}
    fields: dict[str, Any] = shared | own | maps | lists
    archetype = Archetype(str(name), **fields)
    if not (archetype.summary and archetype.themes and all(theme.names for theme in archetype.themes)):
        message = f"{name} needs a summary and a theme, and each theme needs names."
        raise Problem("bad-value", message, "Add what is missing.", place_of(name))
    return archetype


def _archetypes_in(root: object) -> Sequence[Archetype]:
    keys = spellings_of("format", "everyone", "archetypes")
    top = {name: item for name, _, item in known_keys(mapping(root or {}, "The file"), keys, "The file")}
    one_of(top.get("format", ""), "format", (str(FORMAT),))
    shared = read_fields(Archetype, top.get("everyone", {}), "`everyone`", (), _FIELD_READERS, _SHARED_FIELDS)
    listed = mapping(top.get("archetypes", ""), "`archetypes`")
    return tuple(_archetype(name, value, shared) for name, value in listed.items())


def read_archetypes(path: Path) -> Sequence[Archetype]:
    """Reads a file of archetypes. Raises `CannotRun`, with the line, if the file breaks the format."""
    with rule_file_errors(path):
        document = parse(read_text(path), str(path))
        for finding in document.findings:
            if finding.is_error:
                raise Unreadable(finding)
        return _archetypes_in(document.root)


@cache
def load_archetypes() -> Sequence[Archetype]:
    path = SHIPPED / "archetypes.yaml"
    try:
        return _archetypes_in(read_trusted(path))
    except (NotYaml, Problem):
        return read_archetypes(path)  # which says where the mistake is
