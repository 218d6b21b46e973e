"""Prints the results of the commands that change a history: buy, train, record and undo."""

from pathlib import Path

import typer

from aberrant_cli.cli.handlers.unreadable import exit_if_unreadable
from aberrant_cli.cli.options.common import ReportFormat
from aberrant_cli.cli.output import print_err, print_json, print_out
from aberrant_cli.cli.streams import mark_saved
from aberrant_cli.cli.wording import HISTORY_ENTRY, shown_command
from aberrant_cli.model.history import Event
from aberrant_cli.model.results.history_commands import UndoResult
from aberrant_cli.model.sheet import Taint
from aberrant_cli.operations.history import add_entry
from aberrant_cli.render.changes.figures import figure_change_text, figure_changes
from aberrant_cli.render.text.history import receipt_text


def add_and_report(
    path: Path, event: Event, rules: str | None, output_format: ReportFormat, dry_run: bool
) -> None:
    """Adds an entry to a history and prints what came of it. Exits with 1 if the entry is refused."""
    with exit_if_unreadable(path, output_format):
        result = add_entry(path, event, rules, dry_run)
    if result.written:
        mark_saved()
    result = result._replace(findings=list(map(HISTORY_ENTRY.finding, result.findings)))
    if output_format is ReportFormat.json:
        from aberrant_cli.render.json.history_commands import entry_result_json

        print_json(entry_result_json(result))
    else:
        if result.allowed:
            print_out(f"{result.before.name}: {receipt_text(result.posting)}")
            for change in figure_changes(result.before, result.after):
                print_out(f"  {figure_change_text(change)}")
        for finding in result.findings:
            print_err(f"{'refused' if finding.is_error else 'warning'} [{finding.code}] {finding.text}")
        if result.written:
            print_what_is_left(path, result.after.taint, result.after.legal)
        else:
            print_err(f"Nothing was written to {path}.")
    if not result.allowed:
        raise typer.Exit(1)


def print_what_is_left(path: Path, taint: Taint, legal: bool) -> None:
    """Says what still keeps a sheet from being legal after a purchase, if anything does."""
    owed = taint.aberration_points.left
    if owed > 0:
        command = shown_command("record", path, "gain", "NAME")
        print_err(f"Aberration points still owed: {owed}. Take one with `{command}`.")
    elif not legal:
        print_err(f"The sheet has errors from before this. `{shown_command('validate', path)}` lists them.")


def print_undo(result: UndoResult) -> None:
    verb = "took" if result.written else "would take"
    print_out(f"{result.name}: {verb} back this entry, which leaves {result.xp_left} XP.")
    # The entry is printed as it was written, so that it can be put back.
    print_out("\n".join(f"  {line.strip()}" for line in result.removed.splitlines()))
