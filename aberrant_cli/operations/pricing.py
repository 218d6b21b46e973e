"""Opens a sheet at the prices of a day, to buy something for it or to plan."""

from pathlib import Path

from aberrant_cli.checks import check
from aberrant_cli.engine.history.totals import postings_of
from aberrant_cli.model.finding import CannotRun, Unreadable
from aberrant_cli.model.message import Message, Option
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.operations.find_rules import rules_in
from aberrant_cli.operations.load import sheet_at
from aberrant_cli.planner.quote import cannot_be_priced
from aberrant_cli.storage.sheets.file import SheetFile


def _check_day(sheet: Sheet, day: str) -> None:
    """Raises `CannotRun` if the history has reached later rules, whose prices would be the ones shown."""
    postings, rules = postings_of(sheet), sheet.rules
    last = postings[-1].date if postings else ""
    if rules.on(max(day, sheet.character.created)).amended < rules.on(last).amended:
        why = f"The history has reached {last}, and the rules were amended between {day} and then. "
        hint = Message("Give a later ", Option("date"), ", or name the trait to buy it at the older price.")
        raise CannotRun(why, hint)


def open_for_pricing(
    path: Path, rules: str | None, day: str = "", data: bytes | None = None
) -> tuple[SheetFile, Sheet]:
    """Opens a sheet to buy something for it, at the prices of `day` or else of today.

    Raises `Unreadable` if a mistake leaves its XP in doubt. `data` is a file that is not on disk.
    """
    file = SheetFile(path, data)
    sheet = sheet_at(path, file.character, rules, find=lambda *where: rules_in(*where).as_of(day))
    if cannot_be_priced(sheet):
        raise Unreadable(*(finding for finding in check(sheet) if finding.is_error))
    if day:
        _check_day(sheet, day)
    return file, sheet
