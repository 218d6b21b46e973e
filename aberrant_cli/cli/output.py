"""Results go to stdout, and all else to stderr."""

import json
import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import typer

from aberrant_cli.model.finding import Finding
from aberrant_cli.render.findings import finding_parts
from aberrant_cli.render.plain import plain

if TYPE_CHECKING:
    from rich.console import Console

JSON_FORMAT = 1


def console() -> "Console":
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False)


def print_json(document: Mapping[str, Any]) -> None:
    typer.echo(json.dumps({"format": JSON_FORMAT, **document}))


def tell(message: str) -> None:
    typer.echo(plain(message, keep_lines=True), err=True)


def styled(text: str, colour: str) -> str:
    """`typer.echo` drops the colour when its stream is no terminal."""
    return text if os.environ.get("NO_COLOR") else typer.style(text, fg=colour, bold=True)


def finding_line(path: object, finding: Finding) -> str:
    where, how_bad, what = finding_parts(path, finding)
    return f"{where} {styled(how_bad, 'red' if finding.is_error else 'yellow')} {what}"


def tell_findings(path: object, findings: Iterable[Finding]) -> None:
    for finding in findings:
        typer.echo(finding_line(path, finding), err=True)
