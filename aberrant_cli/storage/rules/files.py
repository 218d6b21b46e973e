"""Reads the files that a rule set is made of: the shipped ones, the modules and a campaign's own."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import rules_data
from aberrant_cli.model.finding import CannotRun, Finding, Problem, Unreadable
from aberrant_cli.model.message import Option
from aberrant_cli.model.names import did_you_mean, join_words, normalize
from aberrant_cli.model.parsing.values import known_keys, mapping, place_of, quote_value, spellings_of, text
from aberrant_cli.model.rules.row import TABLES
from aberrant_cli.model.rules.ruleset import DEFAULT_RULES, SETTINGS, SHIPPED_RULES
from aberrant_cli.storage.files import read_text
from aberrant_cli.storage.sheets.keys import check_format, value_of
from aberrant_cli.storage.working_folder import shown_path
from aberrant_cli.storage.yaml.parse import parse
from aberrant_cli.storage.yaml.trusted import read_trusted

SHIPPED = Path(rules_data.__file__).parent
CAMPAIGN_FILE = "aberrant.yaml"

_TOP_KEYS = (
    "format", "kind", "name", "summary", "extends", "modules", "ban", "caps", "waivers",
    "severity", "source",
    "unverified", "health_track", "play", "glossary", "caps_at_creation", "rename", "amendments", "unban",
)  # fmt: skip
TABLE_KEYS = tuple(table for table in TABLES if table != "techniques")
GROUP_KEYS = (*SETTINGS, "formulas")
CAMPAIGN_SPELLINGS = spellings_of(
    *_TOP_KEYS, *GROUP_KEYS, *TABLE_KEYS, armour="armor", bans="ban", banned="ban"
)

File = dict[str, Any]
Layer = list[File]  # the files of one folder
LayerReader = Callable[[str], Layer]


class Source(NamedTuple):
    """A campaign file, or one amendment in it."""

    path: str
    text: str
    amendment: int | None = None  # its index under `amendments`


def rules_error(finding: Finding, file: object = "") -> CannotRun:
    """Turns a finding in a rule file into an error that stops the command, and says where it is."""
    where = f"{finding.place.file or file}:{finding.place.line}:{finding.place.column}"
    return CannotRun(f"{where}: {finding.code}: {finding.message} {finding.hint}".strip())


@contextmanager
def rule_file_errors(file: object) -> Iterator[None]:
    """Turns any mistake that is found while reading `file` into a `CannotRun`."""
    try:
        yield
    except Unreadable as error:
        raise rules_error(error.findings[0], file) from None
    except Problem as problem:
        raise rules_error(problem.finding, file) from None


def shipped_rules_name(name: str) -> str | None:
    """Returns the proper spelling of a shipped rule set's name, or None if no set has that name."""
    return next((each for each in SHIPPED_RULES if normalize(each) == normalize(name)), None)


@cache
def shipped_modules() -> tuple[str, ...]:
    """Returns the names of the modules, in the order that they are applied."""
    return tuple(sorted(path.parent.name for path in SHIPPED.glob("modules/*/module.yaml")))


def module_name(typed: object) -> str:
    """Returns the proper spelling of a module's name. Raises `Problem` if there is no such module."""
    name, known = text(typed, "A module"), shipped_modules()
    if found := next((each for each in known if normalize(each) == normalize(name)), None):
        return found
    hint = did_you_mean(name, known, f"The modules are {join_words(known, 'and')}.")
    raise Problem("unknown-name", f"No module is called {quote_value(name)}.", hint, place_of(typed))


def module_summaries() -> dict[str, str]:
    files = ((name, file) for name in shipped_modules() for file in shipped_layer(f"modules/{name}"))
    return {name: str(file["summary"]) for name, file in files if "summary" in file}


@cache
def _names_added_by(module: str) -> set[str]:
    files = shipped_layer(f"modules/{module}")
    tables = [file[table] for file in files for table in TABLE_KEYS if table in file]
    return {normalize(name) for rows in tables for name, row in rows.items() if "new" in row}


def modules_with(name: str) -> Iterator[str]:
    """Yields the modules that add a row with this name."""
    return (module for module in shipped_modules() if normalize(name) in _names_added_by(module))


def _top_keys(top: Any) -> File:
    return {name: value for name, _, value in known_keys(top, CAMPAIGN_SPELLINGS, "A rule file")}


def _parse_campaign_file(path: str, source: str) -> File:
    with rule_file_errors(path):
        document = parse(source, path)
        check_format(document.root)
        for finding in document.findings:
            if finding.is_error:
                raise Unreadable(finding)
        top = mapping(document.root or {}, "A rule file")
        _check_kind(top)
        return _top_keys(top)


def _check_kind(top: Any) -> None:
    kind = value_of(top, "kind")
    if kind is not None and normalize(str(kind)) != "campaign":
        message = f"This is used as a campaign file, and its kind is {quote_value(kind)}."
        raise Problem("bad-value", message, "If it is one, write `kind: campaign`.", place_of(kind))


def _paths_in(folder: str) -> list[Path]:
    return sorted((SHIPPED / folder).glob("*.yaml"))


@cache
def shipped_layer(folder: str) -> Layer:
    """Returns the files of a shipped folder. Their values know no place, so that they load quickly."""
    return [_top_keys(read_trusted(path) or {}) for path in _paths_in(folder)]


@cache
def layer_with_places(folder: str) -> Layer:
    """Returns the same files as `shipped_layer`, for a message that gives a line of one."""
    return [_top_keys(parse(read_text(path), str(path)).root or {}) for path in _paths_in(folder)]


def is_shipped(value: object) -> bool:
    """Returns whether a value of a rule set comes from a shipped file, and not from a campaign's."""
    file = place_of(value).file
    return value is not None and (not file or file.startswith(str(SHIPPED)))


@lru_cache(maxsize=64)
def campaign_file(source: Source) -> File:
    if source.amendment is None:
        return _parse_campaign_file(source.path, source.text)
    from aberrant_cli.storage.rules.amendments import amendment_layer

    with rule_file_errors(source.path):
        return amendment_layer(source)


def is_a_path(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml")) or len(Path(name).parts) > 1


def no_such_rules(name: str, path: Path) -> str:
    """Returns the message for a name that is neither a rule set nor a campaign file."""
    if is_a_path(name):
        return f"There is no campaign file {path}. Check the path."
    hint = did_you_mean(name, SHIPPED_RULES, f"Use {join_words(SHIPPED_RULES)}, or a campaign file's path.")
    return f"No rule set is called {quote_value(name)}. {hint}"


def campaign_chain(path: Path) -> tuple[str, tuple[Source, ...]]:
    """Follows a campaign's `extends`. Returns the shipped set that it ends at, and the files, base first."""
    chain: dict[str, Source] = {}
    while True:
        with rule_file_errors(path):
            source = Source(str(path), read_text(path))
            chain[os.path.realpath(path)] = source
            extends = campaign_file(source).get("extends", DEFAULT_RULES)
            name = text(extends, "`extends`")
            if base := shipped_rules_name(name):
                return base, tuple(reversed(chain.values()))
            below = path.parent / name
            if not os.path.isfile(below):
                raise Problem("unknown-name", no_such_rules(name, below), "", place_of(extends))
            if os.path.realpath(below) in chain:
                circle = " extends ".join([*(each.path for each in chain.values()), str(below)])
                hint = f"End the chain at {join_words(SHIPPED_RULES)}."
                raise Problem("bad-value", f"`extends` goes in a circle: {circle}.", hint, place_of(extends))
        path = below


def find_campaign_file(folder: Path) -> Path | None:
    """Finds the campaign file in or above a folder. Two are an error, or a player could add their own."""
    start = Path(os.path.abspath(folder))
    candidates = (each / CAMPAIGN_FILE for each in (start, *start.parents))
    found = [path for path in candidates if os.path.isfile(path)]
    if len(found) > 1:
        problem = f"Two campaign files apply: {found[0]} and {found[1]}."
        raise CannotRun(problem, " Remove one, or choose with ", Option("rules"), ".")
    if not found:
        return None
    return shown_path(found[0])
