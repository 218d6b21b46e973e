"""Opens a party under the rules that apply now, and again under other rules."""

import os
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from aberrant_cli.model.finding import CannotRun
from aberrant_cli.model.message import Option
from aberrant_cli.model.progress import Progress, no_progress
from aberrant_cli.model.results.file_report import FileReport
from aberrant_cli.model.results.party import Member
from aberrant_cli.model.rules.module_settings import RELATIONSHIPS
from aberrant_cli.model.rules.ruleset import Amendment, Ruleset
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.operations.find_sheets import SheetPaths
from aberrant_cli.operations.load import sheet_at
from aberrant_cli.operations.party import member_of, open_all
from aberrant_cli.render.changes.impact import Impact, impact_on
from aberrant_cli.storage.rules.load import load_rules


class RulesTrial(NamedTuple):
    """What other rules would do to each member of a party."""

    impacts: list[Impact]
    already_in_force: bool


def _changed_from(start: str, old: Ruleset, new: Ruleset) -> Ruleset:
    """Returns rules that are the `old` ones until the day `start`, and the `new` ones from then on."""
    if (RELATIONSHIPS in old.modules) != (RELATIONSHIPS in new.modules):
        why = (
            f"The module {RELATIONSHIPS} changes how a sheet is written, so it cannot start or end on a day."
        )
        raise CannotRun(why, " Leave out ", Option("from"), ".")
    earlier = [each for each in old.amendments if each.day < start]
    change = Amendment(start, earlier[-1].after if earlier else old.on(""), new.on(start))
    amendments = (*earlier, change, *(each for each in new.amendments if each.day > start))
    first = old.on("")
    return replace(first, amendments=amendments, house=first.house._replace(waivers=new.house.waivers))


def _before_and_after(path: Path, sheet: Sheet, new: Ruleset, start: str, day: str) -> tuple[Sheet, Sheet]:
    if start:
        new = _changed_from(start, sheet.rules, new)
    # A change that is still to come shows only on its own day.
    day = day or max([date.today().isoformat(), *(each.day for each in new.amendments)])
    before = sheet
    if sheet.rules.amendments:
        before = sheet_at(path, sheet.character, None, find=lambda *_: sheet.rules.as_of(day))
    return before, sheet_at(path, sheet.character, None, find=lambda *_: new.as_of(day))


def try_rules(
    found: SheetPaths,
    rules: str | None,
    new_rules: str,
    start: str = "",
    day: str = "",
    progress: Progress = no_progress,
) -> RulesTrial:
    """Tries `new_rules`, for all time or from the day `start`. With a `day`, it compares on that day."""
    new = load_rules(new_rules)
    found.sheets = [path for path in found.sheets if os.path.realpath(path) not in new.house.files]
    impacts = []
    in_force = False
    for path, opened in progress(
        open_all(found, rules, day), len(found.sheets) + len(found.unreadable), "sheets"
    ):
        if isinstance(opened, FileReport):
            impacts.append(impact_on(Member(opened), Member(opened)))
            continue
        was, would_be = _before_and_after(path, opened, new, start, day)
        impacts.append(impact_on(member_of(path, was, day), member_of(path, would_be, day)))
        if new.house.files and opened.rules.house.files == new.house.files:
            in_force = True
    return RulesTrial(impacts, in_force)
