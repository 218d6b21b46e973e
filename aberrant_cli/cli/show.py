"""aberrant show"""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from aberrant_cli.cli.options import ActiveOption, AsOfOption, RulesOption

if TYPE_CHECKING:
    from aberrant_cli.model.finding import Unreadable
    from aberrant_cli.model.printout import Printout


class SheetFormat(StrEnum):
    text = "text"
    json = "json"


def show(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="The sheets to print.")],
    format: Annotated[
        SheetFormat, typer.Option(help="Text to read, or one JSON object a line.")
    ] = SheetFormat.text,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to this file.")
    ] = None,
    active: ActiveOption = None,
    as_of: AsOfOption = None,
    rules: RulesOption = None,
) -> None:
    """Print a character sheet, with every pool and figure worked out."""
    from contextlib import redirect_stdout
    from io import StringIO

    from aberrant_cli.model.finding import Unreadable

    if output:
        _refuse_target(output, files)
    # All are opened first, so that a wrong path leaves no half of an answer.
    opened = [(path, _opened(path, rules, active or [], as_of)) for path in files]
    readable = [not isinstance(each, Unreadable) for _, each in opened]
    if output is None:
        _print(opened, format)
    else:
        with redirect_stdout(StringIO()) as printed:
            _print(opened, format)
        if printed.getvalue():
            _save(output, printed.getvalue())
    if not all(readable):
        raise typer.Exit(1)


def _opened(path: Path, rules: str | None, active: list[str], as_of: str | None) -> "Printout | Unreadable":
    from aberrant_cli.cli.opening import day_of, open_sheet, printout_of
    from aberrant_cli.model.finding import Unreadable

    day = day_of(as_of, "--as-of")
    try:
        sheet = open_sheet(path, rules, active, day)
    except Unreadable as unreadable:
        return unreadable
    return printout_of(sheet, day)


def _print(opened: "list[tuple[Path, Printout | Unreadable]]", format: SheetFormat) -> None:
    from aberrant_cli.cli.output import console, print_json, tell_findings
    from aberrant_cli.model.finding import Unreadable
    from aberrant_cli.render.sheet_json import sheet_json, unreadable_json

    first = True
    for path, each in opened:
        if isinstance(each, Unreadable):
            if format is SheetFormat.json:
                print_json(unreadable_json(str(path), each.findings))
            else:
                tell_findings(path, each.findings)
        elif format is SheetFormat.json:
            print_json(sheet_json(str(path), each))
        else:
            from aberrant_cli.render.sheet_text import print_sheet

            if not first:
                console().line(2)
            print_sheet(console(), each)
            first = False


def _refuse_target(output: Path, files: list[Path]) -> None:
    from aberrant_cli.model.finding import CannotRun

    target = output.resolve()
    if target.exists() and not target.is_file():
        raise CannotRun(f"{output} is not a plain file. Name one, or leave out -o to print the sheet.")
    is_input = any(target == path.resolve() for path in files)
    if is_input or {output.suffix.lower(), target.suffix.lower()} & {".yaml", ".yml"}:
        raise CannotRun(f"{output} is a name for a sheet, and a printout never replaces one. Try sheet.txt.")


def _save(output: Path, text: str) -> None:
    from aberrant_cli.model.finding import CannotRun
    from aberrant_cli.storage.files import save

    try:
        save(output, text, overwrite=True)
    except OSError as error:
        raise CannotRun(f"Cannot write {output}: {error.strerror}.") from error
