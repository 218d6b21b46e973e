"""Ends a command that cannot price or change a broken sheet."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from aberrant_cli.cli.options.common import ReportFormat
from aberrant_cli.cli.output import print_err, print_findings, print_json
from aberrant_cli.model.finding import Unreadable


@contextmanager
def exit_if_unreadable(path: Path, output_format: ReportFormat) -> Iterator[None]:
    """Prints the findings and exits with 1 if the block finds the sheet too broken to change."""
    try:
        yield
    except Unreadable as error:
        if output_format is ReportFormat.json:
            from aberrant_cli.render.json.history_commands import refused_sheet_json

            print_json(refused_sheet_json(path, error.findings))
        else:
            print_findings(path, error.findings)
            print_err("Nothing was written. Fix the sheet first.")
        raise typer.Exit(1) from None
