"""Opens a sheet under the rules and the waivers that apply to it."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from aberrant_cli.engine.build import build
from aberrant_cli.model.character import Character
from aberrant_cli.model.finding import CannotRun, Unreadable
from aberrant_cli.model.history import as_of
from aberrant_cli.model.results.file_report import FileReport
from aberrant_cli.model.rules.in_force import with_creation_day
from aberrant_cli.model.rules.ruleset import Ruleset
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.operations.find_rules import RulesFinder, disagreements, rules_for, rules_in
from aberrant_cli.storage.sheets.read import load_character

if TYPE_CHECKING:
    from aberrant_cli.model.results.sheet_view import SheetView


class CannotBuild(CannotRun):
    """A sheet was read and cannot be built, for example because its campaign file is broken."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: ", cause)
        self.cause = cause


def sheet_at(
    path: Path,
    character: Character,
    rules: str | None,
    active: Iterable[str] = (),
    find: RulesFinder = rules_in,
    day: str = "",
) -> Sheet:
    """Builds `character` as if its file were at `path`. With a `day`, as it was on that day."""
    try:
        ruleset = rules_for(path, rules, character, find)
        if day:
            character, ruleset = as_of(with_creation_day(character, ruleset), day), ruleset.as_of(day)
        sheet = build(character, ruleset, active)
    except CannotRun as error:
        raise CannotBuild(path, error.message) from None
    return sheet._replace(findings=(*sheet.findings, *disagreements(path, character, ruleset)))


def failure_report(path: Path, error: Unreadable | CannotRun) -> FileReport:
    """Returns the report on a sheet that could not be opened."""
    if isinstance(error, Unreadable):
        return FileReport(str(path), error.findings)
    if isinstance(error, CannotBuild):
        return FileReport(str(path), not_checked=error.message, cause=error.cause)
    return FileReport(str(path), not_checked=error.message)


class SheetLoader:
    """Opens the sheets of one run. The rules of a folder are looked up once, even if they are broken."""

    def __init__(self, rules: str | None) -> None:
        self._rules = rules
        self._look_up = lru_cache(maxsize=64)(_rules_or_why_not)

    def open(self, path: Path, active: Iterable[str] = (), day: str = "") -> Sheet:
        """Reads and builds a sheet. With a `day`, the history after that day is left out."""
        return sheet_at(path, load_character(path), self._rules, active, self._find, day)

    def build(self, path: Path, character: Character) -> Sheet:
        """Builds a character as if its file were at `path`."""
        return sheet_at(path, character, self._rules, find=self._find)

    def open_or_report(self, path: Path, day: str = "") -> Sheet | FileReport:
        """Returns the sheet, or a report that says why it cannot be opened."""
        try:
            return self.open(path, day=day)
        except (Unreadable, CannotRun) as error:
            return failure_report(path, error)

    def _find(self, folder: Path, rules: str | None, own: str, modules: tuple[str, ...]) -> Ruleset:
        found = self._look_up(folder, rules, own, modules)
        if isinstance(found, str):
            raise CannotRun(found)
        return found


def _rules_or_why_not(folder: Path, rules: str | None, own: str, modules: tuple[str, ...]) -> Ruleset | str:
    try:
        return rules_in(folder, rules, own, modules)
    except CannotRun as error:
        return error.message


def load_and_build(path: Path, rules: str | None, active: Iterable[str] = (), day: str = "") -> Sheet:
    """Reads and builds one sheet. Raises `Unreadable` or `CannotRun`."""
    return SheetLoader(rules).open(path, active, day)


def checked_view(sheet: Sheet, day: str = "", with_traits: bool = True) -> "SheetView":
    """Checks a sheet, and returns all that a printout shows of it. Leaving out the traits saves time."""
    from aberrant_cli.checks import open_and_waived
    from aberrant_cli.engine.views.sheet_view import sheet_view, view_without_traits

    findings, waived = open_and_waived(sheet)
    view = sheet_view(sheet, findings) if with_traits else view_without_traits(sheet, findings)
    return view._replace(waived=tuple(waived), as_of=day)
