"""How a command prints. Results go to stdout, and all else to stderr.

Whatever goes through here stays text: no markup, escape code or CI command in it is obeyed. `streams` handles
closed pipes and narrow encodings.
"""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NoReturn, TextIO

import typer

from aberrant_cli.cli.streams import WorkflowCommand
from aberrant_cli.cli.wording import COMMAND_LINE
from aberrant_cli.model.finding import Finding
from aberrant_cli.model.results.file_report import FileReport
from aberrant_cli.render.findings import finding_parts
from aberrant_cli.render.json.document import json_text, with_format
from aberrant_cli.render.sanitize import sanitize

if TYPE_CHECKING:
    from rich.console import Console


def console(file: TextIO | None = None) -> "Console":
    from aberrant_cli.cli.console import plain_console

    return plain_console(file)


def write(text: str, stream: TextIO | None = None) -> None:
    """Writes text that is already safe. What the stream cannot encode is escaped, so paths stay distinct."""
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    typer.echo(text.encode(encoding, "backslashreplace").decode(encoding), stream, nl=False)


def print_out(message: str, bold: bool = False) -> None:
    """Prints a line of a result, without wrapping it."""
    text = sanitize(COMMAND_LINE.text(message), keep_lines=True)
    write((typer.style(text, bold=True) if bold else text) + "\n")


def print_err(message: str) -> None:
    write(sanitize(COMMAND_LINE.text(message), keep_lines=True) + "\n", sys.stderr)


def annotate(annotation: str) -> None:
    sys.stdout.write(WorkflowCommand(annotation + "\n"))
    sys.stdout.flush()


def print_json(fields: Mapping[str, Any]) -> None:
    write(json_text(with_format(fields)) + "\n")


def styled(text: str, colour: str) -> str:
    """Colours some text. `write` drops the colour again if its stream is not a terminal."""
    return text if os.environ.get("NO_COLOR") else typer.style(text, fg=colour, bold=True)


def finding_line(path: object, finding: Finding, reason: str = "") -> str:
    """Returns a finding as one line. With a `reason`, it is one that the Storyteller has waived."""
    where, severity, text = finding_parts(path, COMMAND_LINE.finding(finding), reason)
    colour = "cyan" if reason else "red" if finding.is_error else "yellow"
    return f"{where} {styled(severity, colour)} {text}"


def print_findings(path: object, findings: Iterable[Finding]) -> None:
    for finding in findings:
        write(finding_line(path, finding) + "\n", sys.stderr)


def exit_unreadable(path: object, findings: Iterable[Finding], as_json: bool) -> NoReturn:
    """Prints why a sheet cannot be read, and exits with 1."""
    from aberrant_cli.render.json.sheet import unreadable_json

    if as_json:
        print_json(unreadable_json(str(path), findings))
    else:
        print_findings(path, findings)
    raise typer.Exit(1)


def reporting_failures(
    reports: Iterable[FileReport], also: Callable[[str], None] | None = None
) -> Iterator[FileReport]:
    """Yields the reports, and says on stderr why any file could not be checked, as well as to `also`.

    One broken campaign file stops every sheet under it, so each cause is given only once.
    """
    causes = set()
    for report in reports:
        if report.not_checked:
            report = report._replace(not_checked=COMMAND_LINE.text(report.not_checked))
            cause = report.cause or report.not_checked
            if cause not in causes:
                causes.add(cause)
                print_err(f"aberrant: {report.not_checked}")
                if also:
                    also(report.not_checked)
        yield report
