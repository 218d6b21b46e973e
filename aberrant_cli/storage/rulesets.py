"""Finds the files of a rule set, and stacks them into one `Ruleset`."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import rules_data
from aberrant_cli.model.finding import CannotRun, Finding, Problem, Unreadable
from aberrant_cli.model.names import key, listed
from aberrant_cli.model.row import TABLES
from aberrant_cli.model.ruleset import DEFAULT_RULES, SETTINGS, SHIPPED_RULES, Ruleset
from aberrant_cli.model.values import described, items, known_keys, mapping, spellings_of, text
from aberrant_cli.storage.document import parse
from aberrant_cli.storage.files import read_text
from aberrant_cli.storage.layers import merged, merged_table
from aberrant_cli.storage.ruleset_reader import ruleset_from

SHIPPED = Path(rules_data.__file__).parent
CAMPAIGN_FILE = "aberrant.yaml"

_TABLES = tuple(table for table in TABLES if table != "techniques")
_GROUPS = (*SETTINGS, "formulas")
_SPELLINGS = spellings_of("name", "extends", "source", "unverified", "health_track", *_GROUPS, *_TABLES)

Layer = list[dict[str, Any]]  # the files of one folder


def broken(finding: Finding, file: object = "") -> CannotRun:
    line, column, named = finding.place
    return CannotRun(
        f"{named or file}:{line}:{column}: {finding.code}: {finding.message} {finding.hint}".strip()
    )


def shipped_name(name: str) -> str | None:
    return next((each for each in SHIPPED_RULES if key(each) == key(name)), None)


def _read(path: Path) -> dict[str, Any]:
    try:
        document = parse(read_text(path), str(path))
    except Unreadable as error:
        raise broken(error.findings[0], path) from None
    for finding in document.findings:
        if finding.is_error:
            raise broken(finding)
    top = mapping(document.root or {}, "A rule file")
    return {name: value for name, _, value in known_keys(top, _SPELLINGS, "A rule file")}


@cache
def _shipped_layer(name: str) -> Layer:
    return [_read(path) for path in sorted((SHIPPED / name).glob("*.yaml"))]


def _chain(name: str) -> Iterator[tuple[str, Layer]]:
    """The layers of a rule set, the lowest first."""
    layer = _shipped_layer(name)
    for file in layer:
        if "extends" in file:
            yield from _chain(file["extends"])
    yield name, layer


def _stacked(layers: list[Layer]) -> dict[str, Any]:
    values: dict[str, Any] = {name: {} for name in (*_GROUPS, *_TABLES)} | {"unverified": set()}
    for layer in layers:
        for file in layer:
            source = text(file.get("source", ""), "source")
            for name, value in file.items():
                if name in _TABLES:
                    values[name] = merged_table(values[name], value, name, source, layer is layers[0])
                elif name in _GROUPS:
                    values[name] = merged(values[name], mapping(value, f"`{name}`"))
                    values["unverified"] -= {key(f"{name}.{setting}") for setting in value}
                elif name == "health_track":
                    values[name] = value
            values["unverified"] |= {key(setting) for setting in items(file.get("unverified"))}
    return values


@cache
def _load(name: str) -> Ruleset:
    try:
        chain = dict(_chain(name))
        return ruleset_from(name, tuple(chain), _stacked(list(chain.values())))
    except Problem as problem:
        raise broken(problem.finding) from None


def load_rules(name: str = DEFAULT_RULES) -> Ruleset:
    """A shipped rule set, checked. Raises `CannotRun` for any other name."""
    if shipped := shipped_name(name):
        return _load(shipped)
    raise CannotRun(
        f"No rule set is called {described(name)}, and this version reads no campaign file. "
        f"Use {listed(SHIPPED_RULES)}."
    )
