"""aberrant record"""

from enum import StrEnum
from typing import Annotated

import typer

from aberrant_cli.cli.career_options import (
    AsOption,
    DateOption,
    DryRunOption,
    ForOption,
    NoteOption,
    SheetArgument,
    ToOption,
)
from aberrant_cli.cli.options import FormatOption, ReportFormat, RulesOption


class Verb(StrEnum):
    gain = "gain"
    lose = "lose"
    taint = "taint"
    transhuman = "transhuman"
    trouble = "trouble"


def record(
    file: SheetArgument,
    verb: Annotated[Verb, typer.Argument(help="What happened.")],
    what: Annotated[
        str, typer.Argument(metavar="WHAT", help="A trait, points of Taint or an Attribute group.")
    ],
    to: ToOption = None,
    owner: ForOption = None,
    kind: AsOption = None,
    note: NoteOption = None,
    date: DateOption = None,
    dry_run: DryRunOption = False,
    output_format: FormatOption = ReportFormat.text,
    rules: RulesOption = None,
) -> None:
    """Add to a sheet's history what costs no experience: a gift, an aberration, a loss, Taint."""
    from aberrant_cli.cli.recording import add_entry, typed_event

    event = typed_event({verb.value: what, "to": to, "for": owner, "as": kind, "note": note, "date": date})
    add_entry(file, event, rules, output_format, dry_run)
