"""aberrant rules"""

from pathlib import Path
from typing import Annotated

import typer

from aberrant_cli.cli.options import FormatOption, ReportFormat, RulesOption


def rules(
    name: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[NAME]", help="A trait, a table or a group of settings: Force Field, powers, limits."
        ),
    ] = None,
    format: FormatOption = ReportFormat.text,
    rules: RulesOption = None,
) -> None:
    """Look up a trait or a table, or with no NAME, list the tables."""
    from aberrant_cli.cli.opening import rules_in
    from aberrant_cli.cli.output import console, print_json
    from aberrant_cli.engine.rulebook import contents, look_up
    from aberrant_cli.render.rules_json import contents_json, index_json, listing_json

    ruleset = rules_in(Path.cwd(), rules)
    rows, tables = look_up(ruleset, " ".join(name)) if name else ([], contents(ruleset))
    if format is ReportFormat.json:
        if name:
            found = {"rows": list(map(listing_json, rows)), "tables": list(map(contents_json, tables))}
        else:
            found = {"index": list(map(index_json, tables))}
        print_json({"rules": ruleset.name, **found})
        return

    from aberrant_cli.render.rules_text import print_found, print_index

    if name:
        print_found(console(), ruleset.name, rows, tables)
    else:
        print_index(console(), ruleset.name, tables)
