"""`aberrant validate`"""

from pathlib import Path
from typing import Annotated

import typer

from aberrant_cli.cli.options import FormatOption, ReportFormat, RulesOption


def validate(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Sheets, or folders of them.")],
    output_format: FormatOption = ReportFormat.text,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    rules: RulesOption = None,
) -> None:
    """Check that sheets are legal, and say how to mend what is not."""
    from aberrant_cli.checks import check
    from aberrant_cli.cli.opening import open_sheet
    from aberrant_cli.cli.output import finding_line, print_json
    from aberrant_cli.model.finding import CannotRun, Unreadable, is_legal
    from aberrant_cli.render.findings import finding_json, shown_path, tally

    files = [file for path in paths for file in (sorted(path.rglob("*.yaml")) if path.is_dir() else [path])]
    if not files:
        raise CannotRun("No sheet was found there.")
    reports = []
    for file in files:
        try:
            reports.append((file, check(open_sheet(file, rules))))
        except Unreadable as error:
            reports.append((file, list(error.findings)))
    if output_format is ReportFormat.json:
        described = [
            {"path": str(file), "legal": is_legal(findings), "findings": list(map(finding_json, findings))}
            for file, findings in reports
        ]
        print_json({"files": described})
    else:
        for file, findings in reports:
            for finding in findings:
                typer.echo(finding_line(file, finding))
            verdict = "legal" if is_legal(findings) else "not legal"
            typer.echo(f"{shown_path(file)}: {verdict}{f' ({tally(findings)})' if findings else ''}")
    if any(findings if strict else not is_legal(findings) for _, findings in reports):
        raise typer.Exit(1)
