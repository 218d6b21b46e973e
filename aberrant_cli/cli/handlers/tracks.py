"""What `track` and `mark` share: they open sheets, print tracks, and offer to record permanent Taint."""

import os
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import typer

from aberrant_cli.cli.handlers.sheet_names import find_and_warn
from aberrant_cli.cli.options.common import ReportFormat
from aberrant_cli.cli.output import console, exit_unreadable, print_err, print_json, print_out
from aberrant_cli.cli.streams import is_terminal, mark_saved
from aberrant_cli.cli.wording import shown_command
from aberrant_cli.model.finding import CannotRun, Unreadable
from aberrant_cli.model.names import join_words
from aberrant_cli.model.results.play_result import PlayResult
from aberrant_cli.model.results.tracks_view import TracksView
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.tracks import split_key
from aberrant_cli.operations.load import SheetLoader
from aberrant_cli.operations.roster import leave_out_absent
from aberrant_cli.operations.tracking.start_stop import Standing
from aberrant_cli.render.json.tracks import characters_json, turn_json


def split_member(path: Path) -> tuple[Path, int]:
    """Splits `thugs.yaml#3` into the sheet and the member, unless a file has that very name."""
    sheet, member = split_key(str(path))
    return (Path(sheet), member) if member and not os.path.exists(path) else (path, 0)


def with_members(paths: Sequence[Path], members: Sequence[int]) -> tuple[list[Path], list[int]]:
    """Returns the paths without their members' numbers, and those numbers with the others given."""
    pairs = list(map(split_member, paths))
    sheets = list(dict.fromkeys(sheet for sheet, _ in pairs))
    numbers = [*members, *(member for _, member in pairs if member)]
    if numbers and (len(sheets) > 1 or os.path.isdir(sheets[0])):
        raise CannotRun("A member's number is for one squad. Name only its sheet.")
    return sheets, numbers


def sheet_opener(rules: str | None, output_format: ReportFormat) -> Callable[[Path], Sheet]:
    """Returns a function that opens a sheet, and exits if it is unreadable."""
    loader = SheetLoader(rules)

    def open_sheet(path: Path) -> Sheet:
        try:
            return loader.open(path)
        except Unreadable as error:
            exit_unreadable(path, error.findings, output_format is ReportFormat.json)

    return open_sheet


def open_sheets(paths: Sequence[Path], rules: str | None, output_format: ReportFormat) -> dict[Path, Sheet]:
    """Opens the sheets in these paths, without a folder's retired characters. Exits if one is unreadable."""
    found, open_sheet = leave_out_absent(find_and_warn(paths, rules)), sheet_opener(rules, output_format)
    for reason in found.left_out.values():
        print_err(reason)
    sheets = {path: open_sheet(path) for path in found.all_or_none()}
    if not sheets:
        raise CannotRun("Everybody there has retired. To include one of them, name their sheet.")
    return sheets


def offer_permanent_taint(path: Path, view: TracksView, rules: str | None = None, ask: bool = False) -> None:
    """Gives the command that records any permanent Taint owed. With `ask`, a terminal offers to run it."""
    if not view.taint_owed:
        return
    command = shown_command("record", path, "taint", view.taint_owed)
    print_out(f"{view.name} has {view.taint_owed} permanent Taint to add to the sheet's history:\n{command}")
    if ask and is_terminal(sys.stdin) and sys.stdout.isatty() and typer.confirm("Add it now?"):
        from aberrant_cli.cli.handlers.history import add_and_report
        from aberrant_cli.operations.history import event_from_fields

        add_and_report(
            path, event_from_fields({"taint": str(view.taint_owed)}), rules, ReportFormat.text, False
        )


def _standing_json(standing: Standing) -> dict[str, Any]:
    turn = turn_json(standing.turn, standing.names)
    return {"log": str(standing.log), "characters": characters_json(standing.views), "turn": turn}


def print_standing(standing: Standing, output_format: ReportFormat) -> None:
    mark_saved()
    for path in standing.missing:
        stop = shown_command("track", path, "--stop")
        hint = f"If it was renamed, track it under its new name. If not, run `{stop}`."
        print_err(f"warning: {path} is tracked, and its file is gone. {hint}")
    if output_format is ReportFormat.json:
        print_json({**_standing_json(standing), "last_event": standing.last_event})
        return
    from aberrant_cli.render.terminal.layout import draw
    from aberrant_cli.render.terminal.tables import table_blocks
    from aberrant_cli.render.text.tracks import order_notes, tracks_table

    views = [view for _, view in standing.views]
    screen, table = console(), tracks_table(views)
    order = order_notes(standing.turn, standing.names, views)
    table = table._replace(notes=(*table.notes, *order, f"Last in {standing.log}: {standing.last_event}"))
    draw(screen, table_blocks(table, screen.width))
    for path, view in standing.views:
        offer_permanent_taint(path, view)


def report_stopped(names: Sequence[str], output_format: ReportFormat) -> None:
    mark_saved()
    if output_format is ReportFormat.json:
        print_json({"stopped": list(names), "characters": []})
    else:
        print_out(f"Tracking stops for {join_words(names, 'and')}." if names else "Nobody there is tracked.")


def report_marks(
    result: PlayResult, standing: Standing, output_format: ReportFormat, rules: str | None, dry_run: bool
) -> None:
    if not dry_run:
        mark_saved()
    if output_format is ReportFormat.json:
        from aberrant_cli.render.json.play import working_json

        said = {
            "answer": result.headline,
            "working": working_json(result.working),
            "notes": list(result.notes),
        }
        print_json({**_standing_json(standing), **said, "dry_run": dry_run})
        return
    if result.working or result.notes or len(result.headline) > shutil.get_terminal_size().columns:
        from aberrant_cli.render.terminal.play_result import print_play_result

        print_play_result(console(), result, "")
    else:
        print_out(result.headline, bold=True)  # one line, which need not wait for rich to load
    if dry_run:
        print_err(f"Nothing was written to {standing.log}.")
        return
    for path, view in standing.views:
        offer_permanent_taint(path, view, rules, ask=view.key in result.values.get("tainted", ()))
