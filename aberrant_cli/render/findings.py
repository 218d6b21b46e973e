"""Findings as text and as JSON."""

from collections.abc import Sequence
from typing import Any

from aberrant_cli.model.finding import Finding
from aberrant_cli.model.names import counted
from aberrant_cli.render.plain import plain


def finding_json(finding: Finding) -> dict[str, Any]:
    return {
        "code": finding.code,
        "severity": finding.severity,
        "line": finding.place.line,
        "column": finding.place.column,
        "trait": finding.trait or None,
        "message": finding.message,
        "hint": finding.hint,
    }


def shown_path(path: object) -> str:
    """A line that starts with `::` is a command to some CI runners."""
    shown = plain(str(path))
    return f"./{shown}" if shown.lstrip().startswith(("::", "##[")) else shown


def finding_parts(path: object, finding: Finding) -> tuple[str, str, str]:
    """Where, how bad and what: one line, in the form that editors can jump from."""
    where = f"{shown_path(path)}:{finding.place.line}:{finding.place.column}:"
    return where, f"{finding.severity} [{finding.code}]", plain(f"{finding.message} {finding.hint}".strip())


def tally(findings: Sequence[Finding]) -> str:
    """`2 errors, 1 warning`."""
    errors = sum(finding.is_error for finding in findings)
    counts = ((errors, "error"), (len(findings) - errors, "warning"))
    return ", ".join(counted(count, noun) for count, noun in counts if count)
