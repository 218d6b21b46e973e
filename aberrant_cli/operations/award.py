"""Gives one award of experience to every sheet of a party, or to none."""

from collections.abc import Iterator

from aberrant_cli.checks import check
from aberrant_cli.model.character import Character
from aberrant_cli.model.finding import CannotRun, Finding, Unreadable
from aberrant_cli.model.history import Event, with_dates
from aberrant_cli.model.message import Message, Option
from aberrant_cli.model.progress import Progress, no_progress
from aberrant_cli.model.results.history_commands import AwardResult, AwardTarget
from aberrant_cli.operations.find_sheets import SheetPaths
from aberrant_cli.operations.history import changing_sheets
from aberrant_cli.operations.load import sheet_at
from aberrant_cli.planner.quote import cannot_be_priced
from aberrant_cli.storage.sheets.edit_history import append_events
from aberrant_cli.storage.sheets.file import IsSimpleNpc, SheetFile


def _earlier_payment(character: Character, award: Event) -> Finding | None:
    """Returns a warning if the history has an award of the same size with the same note or the same day.

    Two awards on one day count as different if each has a note and the notes differ.
    """
    for day, event in reversed(list(with_dates(character.history))):
        if event.verb != "award" or event.amount != award.amount:
            continue
        both_have_notes = event.note and award.note
        if event.note == award.note if both_have_notes else day == award.date:
            when = f" on {day}" if day else ""
            message = f"{character.name} already has an award of {award.amount} XP{when}."
            hint = "If it is the same one, `aberrant undo` takes this back."
            return Finding("suspect", message, hint, event.place)
    return None


def _warnings(character: Character, award: Event) -> Iterator[Finding]:
    """Yields a warning if the award may have been paid already, and one if its date is out of order."""
    if earlier := _earlier_payment(character, award):
        yield earlier
    history = list(with_dates(character.history))
    if history:
        last_day, last_event = history[-1]
        if last_day > award.date:
            message = f"The award is dated {award.date}, and the entry before it {last_day}."
            hint = Message("Use ", Option("date"), " for a later day.")
            yield Finding("suspect", message, hint, last_event.place)


def _target(file: SheetFile, award: Event, rules: str | None, force: bool) -> AwardTarget:
    sheet = sheet_at(file.path, file.character, rules)
    errors = [finding for finding in check(sheet) if finding.is_error]
    can_be_forced = not cannot_be_priced(sheet)
    if errors and not (force and can_be_forced):
        return AwardTarget(file.path, errors, payable_by_force=can_be_forced)
    findings = [*errors, *_warnings(file.character, award)]
    xp_left, is_repeat = sheet.xp.left + award.amount, bool(_earlier_payment(file.character, award))
    return AwardTarget(file.path, findings, file.character.name, xp_left, payable=True, is_repeat=is_repeat)


def open_earners(found: SheetPaths) -> tuple[list[SheetFile], list[AwardTarget], list[str]]:
    """Returns the sheets that earn experience, those that cannot be read, and why each other is left out.

    An NPC earns only if its own file is named.
    """
    files, unreadable, skipped = [], [], list(found.left_out.values())
    for path in found.sheets:
        try:
            file = SheetFile(path)
        except Unreadable as error:
            unreadable.append(AwardTarget(path, error.findings))
        except IsSimpleNpc:
            if found.is_named(path):
                raise
            skipped.append(f"{path} is a simple NPC, and earns no experience.")
        else:
            if file.character.npc and not found.is_named(path):
                skipped.append(f"{path} is an NPC, and is paid only when it is named.")
            else:
                files.append(file)
    return files, unreadable, skipped


def award_xp(
    award: Event,
    found: SheetPaths,
    rules: str | None,
    force: bool = False,
    once: bool = False,
    dry_run: bool = False,
    progress: Progress = no_progress,
) -> AwardResult:
    """Adds the award to each sheet that was found. If one sheet has errors, nobody is paid.

    With `force`, a sheet that only breaks a rule is paid too.
    With `once`, a sheet that has this award already is skipped.
    """
    to_pay, already_paid = [], []
    with changing_sheets(found.all_or_none(), dry_run) as new_texts:
        files, targets, skipped = open_earners(found)
        for file in files:
            if once and (earlier := _earlier_payment(file.character, award)):
                skipped.append(f"{earlier.message} {file.path} is not paid again.")
                already_paid.append(file.path)
            else:
                to_pay.append(file)
        targets += progress((_target(file, award, rules, force) for file in to_pay), len(to_pay), "checked")
        if not (targets or already_paid):
            raise CannotRun(" ".join(["There is nobody to pay.", *skipped]))
        if all(target.payable for target in targets):
            paid = ((file, append_events(file, award).source) for file in to_pay)
            new_texts.update(progress(paid, len(to_pay), "paid"))
    order = {path: at for at, path in enumerate(found.sheets)}
    targets.sort(key=lambda target: order[target.path])
    written = bool(new_texts) and not dry_run
    return AwardResult(award, targets, skipped, already_paid, written, list(found.left_out))
