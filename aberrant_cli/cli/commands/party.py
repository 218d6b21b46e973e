"""aberrant party"""

import typer

from aberrant_cli.cli.options.common import (
    AsOfOption,
    PathsArgument,
    PostFormat,
    PostFormatOption,
    RulesOption,
    read_as_of,
)


def party(
    paths: PathsArgument,
    output_format: PostFormatOption = PostFormat.text,
    as_of: AsOfOption = None,
    rules: RulesOption = None,
) -> None:
    """Put a party in one table: legality, Initiative, soak, health, Willpower, Taint and XP."""
    from aberrant_cli.cli.handlers.party import bad_log_warner, exit_status, report_failures
    from aberrant_cli.cli.handlers.sheet_names import find_and_warn
    from aberrant_cli.cli.output import console, print_err, print_json, write
    from aberrant_cli.cli.progress_bar import with_progress
    from aberrant_cli.operations.party import open_party
    from aberrant_cli.operations.roster import leave_out_absent
    from aberrant_cli.render.party import party_table, with_xp_in_one_column
    from aberrant_cli.render.terminal.tables import fits_across, table_blocks

    day = read_as_of(as_of)
    found = leave_out_absent(find_and_warn(paths, rules), day)
    on_bad_log = bad_log_warner() if output_format in (PostFormat.text, PostFormat.json) else None
    members = report_failures(open_party(found, rules, day, on_bad_log, with_progress))
    for reason in found.left_out.values():
        print_err(reason)
    if output_format is PostFormat.json:
        from aberrant_cli.render.json.party import party_json

        print_json(party_json(members, day, found.left_out))
    elif output_format is PostFormat.markdown:
        from aberrant_cli.render.markup.markdown import table_markdown

        write(table_markdown(party_table(members)))
    elif output_format is PostFormat.bbcode:
        from aberrant_cli.render.markup.dialects import BBCode

        write(BBCode().table(party_table(members)) + "\n")
    else:
        from aberrant_cli.render.terminal.layout import draw, marks_for

        screen, table = console(), party_table(members)
        if not fits_across(table, screen.width):
            table = with_xp_in_one_column(table)
        draw(screen, table_blocks(table, screen.width))
        if tracks := [each for member in members if member.view for each in member.view.tracks]:
            from aberrant_cli.render.terminal.marks import party_marks

            draw(screen, party_marks(tracks, marks_for(screen)))
    raise typer.Exit(exit_status(members))
