"""aberrant undo"""

from pathlib import Path
from typing import Annotated

import typer

from aberrant_cli.cli.options.common import FormatOption, ReportFormat, RulesOption
from aberrant_cli.cli.options.history import DryRunOption, ExceptOption
from aberrant_cli.cli.streams import mark_saved
from aberrant_cli.model.finding import CannotRun


def undo(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", help="The sheet. With --award, sheets or folders.", readable=False),
    ],
    award: Annotated[
        bool, typer.Option("--award", help="Take back the party's last award, from all or none.")
    ] = False,
    absent: ExceptOption = None,
    dry_run: DryRunOption = False,
    output_format: FormatOption = ReportFormat.text,
    rules: RulesOption = None,
) -> None:
    """Take back the last entry of a sheet's history, or a party's last award."""
    if award:
        from aberrant_cli.cli.handlers.award import take_back_award

        take_back_award(paths, absent or [], rules, output_format, dry_run)
        return
    if absent or len(paths) > 1 or paths[0].is_dir():
        raise CannotRun("Name one sheet, or add --award to take back a party's last award.")

    from aberrant_cli.cli.handlers.history import print_undo
    from aberrant_cli.cli.handlers.unreadable import exit_if_unreadable
    from aberrant_cli.cli.output import print_err, print_json
    from aberrant_cli.operations.history import undo_last_entry
    from aberrant_cli.render.json.history_commands import undo_json

    (file,) = paths
    with exit_if_unreadable(file, output_format):
        result = undo_last_entry(file, rules, dry_run)
    if result.written:
        mark_saved()
    if output_format is ReportFormat.json:
        print_json(undo_json(result))
    elif result.removed:
        print_undo(result)
    if not result.removed:
        print_err(
            f"{file} has no history to take back. `aberrant edit` changes the character as it was made."
        )
        raise typer.Exit(1)
