"""aberrant campaign init, impact and waive"""

from pathlib import Path
from typing import Annotated

import typer

from aberrant_cli.cli.options.common import (
    AsOfOption,
    FormatOption,
    PathsArgument,
    ReportFormat,
    RulesOption,
    read_as_of,
)
from aberrant_cli.cli.paths import expand_path
from aberrant_cli.cli.streams import mark_saved

campaign = typer.Typer(
    no_args_is_help=True, help="Start a campaign file, try a house rule, or allow an exception."
)


@campaign.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="[FOLDER]", help="The top of the campaign.")] = Path(),
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="Without one, the folder's name.")] = None,
    extends: Annotated[
        str | None,
        typer.Option(
            "--extends", "--rules", metavar="NAME", help="The rule set to build on.", callback=expand_path
        ),
    ] = None,
    pages: Annotated[
        bool, typer.Option("--pages", help="Also write a workflow that publishes the site to GitHub Pages.")
    ] = False,
) -> None:
    """Write a commented aberrant.yaml, and a workflow that checks every sheet. Nothing is overwritten."""
    from aberrant_cli.cli.output import print_err, print_out
    from aberrant_cli.model.rules.ruleset import DEFAULT_RULES
    from aberrant_cli.operations.campaign.init import init_campaign

    new = init_campaign(folder, name, extends or DEFAULT_RULES, pages)
    if new.written:
        mark_saved()
    for path in filter(None, (new.campaign_file, new.workflow, new.site_workflow)):
        print_out(f"Wrote {path}" if path in new.written else f"Kept {path}, which exists already")
    for other in new.other_campaign_files:
        print_err(
            f"warning: {other} is a campaign file too. A sheet that lies under both needs --rules, "
            "so keep one, or move one out of the other's folder."
        )
    if (top := new.repository_above) and {new.workflow, new.site_workflow} & set(new.written):
        print_err(f"warning: GitHub reads workflows only in {top}. Move this one, and adjust its paths.")
    if new.workflow in new.written:
        print_err(
            "To check sheets on GitHub, set ABERRANT_SOURCE at the top of the workflow. If not, delete it."
        )
    if new.site_workflow in new.written:
        print_err(
            "To publish the site, set ABERRANT_SOURCE at the top of site.yml, "
            'and on GitHub choose "GitHub Actions" under Settings > Pages.'
        )


@campaign.command()
def impact(
    new: Annotated[
        str,
        typer.Argument(metavar="NEW.yaml", help="The campaign file as it would be.", callback=expand_path),
    ],
    paths: PathsArgument,
    output_format: FormatOption = ReportFormat.text,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with 1 if anybody becomes illegal.")] = False,
    start: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="DATE", help="Try the change as an amendment, in force from this day."
        ),
    ] = None,
    as_of: AsOfOption = None,
    rules: Annotated[
        str | None,
        typer.Option(
            metavar="NAME_OR_FILE",
            help="The rules to compare with, if not those that apply now.",
            callback=expand_path,
        ),
    ] = None,
) -> None:
    """Show whose figures a change of rules would move, and who would become illegal. Nothing is written."""
    from aberrant_cli.cli.handlers.party import exit_status, report_failures
    from aberrant_cli.cli.handlers.sheet_names import find_and_warn
    from aberrant_cli.cli.output import console, print_err, print_findings, print_json
    from aberrant_cli.cli.progress_bar import with_progress
    from aberrant_cli.operations.campaign.try_rules import try_rules
    from aberrant_cli.render.changes.impact import impact_lists, impact_summary
    from aberrant_cli.render.json.impact import impact_json
    from aberrant_cli.render.terminal.tables import list_blocks

    first_day, day = read_as_of(start, "--from"), read_as_of(as_of)
    found = find_and_warn(paths, rules)
    impacts, already_in_force = try_rules(found, rules, new, first_day, day, with_progress)
    before = report_failures([each.before for each in impacts])
    impacts = [each._replace(before=member) for each, member in zip(impacts, before, strict=True)]
    if already_in_force:
        print_err(f"warning: {new} is in force already. Change a copy, or name the old file with --rules.")
    if output_format is ReportFormat.json:
        print_json(impact_json(new, impacts, first_day, day))
    else:
        from aberrant_cli.render.terminal.layout import draw, safe_text

        for report, view, _ in before:
            if view is None:
                print_findings(report.path, report.findings)
        summary = impact_summary(new, impacts, first_day, day)
        draw(console(), [safe_text(summary, "bold"), *list_blocks(impact_lists(impacts))])
    failed = strict and any(each.becomes_illegal for each in impacts)
    raise typer.Exit(max(exit_status([*before, *(each.after for each in impacts)]), int(failed)))


@campaign.command()
def waive(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The sheet.")],
    code: Annotated[
        str, typer.Argument(metavar="CODE", help="The code that validate prints, such as custom.")
    ],
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why you allow it.")],
    trait: Annotated[
        str, typer.Argument(metavar="[TRAIT]", help="The trait, if several have that code.")
    ] = "",
    line: Annotated[int | None, typer.Option(metavar="N", help="Choose the finding on this line.")] = None,
    every: Annotated[bool, typer.Option("--all", help="Waive every finding that matches.")] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would be waived, and write nothing.")
    ] = False,
    output_format: FormatOption = ReportFormat.text,
    rules: RulesOption = None,
) -> None:
    """Allow one entry of a sheet just as it stands, by adding a waiver to the campaign file."""
    from aberrant_cli.cli.output import finding_line, print_err, print_findings, print_json, print_out, write
    from aberrant_cli.model.finding import Unreadable
    from aberrant_cli.model.names import pluralize
    from aberrant_cli.operations.campaign.waive import Choice, add_waivers
    from aberrant_cli.render.json.waive import waive_json

    try:
        waived = add_waivers(file, Choice(code, trait, line, every), reason, rules, dry_run)
    except Unreadable as error:
        print_findings(file, error.findings)
        raise typer.Exit(1) from None
    if not dry_run:
        mark_saved()
    if output_format is ReportFormat.json:
        print_json(waive_json(waived.campaign_file, waived.waivers, not dry_run))
    else:
        write("".join(f"{finding_line(str(file), each, reason)}\n" for each in waived.findings))
        added = f"{'Would add' if dry_run else 'Added'} {pluralize(len(waived.waivers), 'waiver')}"
        print_out(f"{added} to {waived.campaign_file}. A waiver ends when its entry is changed.")
    if waived.has_wider_waiver:
        print_err("warning: An older waiver with no `pin` covers this too. Remove it, or it will cover more.")
