"""Prints the steps to the goals of `aberrant plan`."""

from collections.abc import Sequence
from pathlib import Path

import typer

from aberrant_cli.cli.handlers.plan import open_subject, warn_if_illegal
from aberrant_cli.cli.options.common import ReportFormat
from aberrant_cli.cli.output import console, print_err, print_json
from aberrant_cli.cli.wording import COMMAND_LINE, HISTORY_ENTRY, HistoryEntryWording
from aberrant_cli.engine.matching.module_gates import enable_module_hint
from aberrant_cli.model.finding import CannotRun
from aberrant_cli.model.history import TRAINING_OPTIONS, Event
from aberrant_cli.model.message import Key
from aberrant_cli.model.results.plan import Obstacle
from aberrant_cli.model.rules.module_settings import NO_XP
from aberrant_cli.operations.history import event_from_fields
from aberrant_cli.planner.goals import OutOfReach, plan_for, with_owner_and_kind
from aberrant_cli.planner.quote import refusal_text
from aberrant_cli.planner.schedule import INTENSIVE
from aberrant_cli.planner.typed_names import NameSplitter
from aberrant_cli.render.json.plan import obstacle_json, plan_json
from aberrant_cli.render.text.plan import obstacle_text

# The hints of other findings say what a sheet should give up, which does not help to reach a goal.
_CODES_WITH_USEFUL_HINTS = ("unknown-name", "ambiguous-name", "bad-value", "xp")


class _GoalWording(HistoryEntryWording):
    """Words a finding about a goal. `plan` has few of an entry's flags, so it names the command that has."""

    def key(self, key: Key) -> str:
        if key.name == "to" and key.value is not None:
            return f"`={key.value}` after the name"
        flag = HISTORY_ENTRY.key(key)
        if key.name in ("for", "as", *TRAINING_OPTIONS):
            return flag
        return f"{flag} (with `aberrant {'train' if key.name == 'took' else 'buy'}`)"


_GOAL = _GoalWording({})


def _read_goal(typed: str) -> Event:
    """Reads `Flight` or `Flight=3`."""
    name, equals, rating = typed.rpartition("=")
    if not equals or ")" in rating:
        return event_from_fields({"buy": typed})
    if not (rating.strip().isdecimal() and rating.strip("0 ")):
        example = f"{name.strip() or 'Flight'}=3"
        raise CannotRun(f"The goal `{typed}` needs a rating of 1 or more, as in `{example}`.")
    return event_from_fields({"buy": name, "to": rating})


def _goal_names(
    splitter: NameSplitter, typed: Sequence[str], owner: str, has_kind: bool
) -> tuple[list[str], str]:
    """Returns the goals among the typed words, and the owner's name, whose last word may be among them."""
    names = splitter.split(typed)
    if (
        len(names) > 1
        and owner
        and not splitter.is_name(names[-1])
        and splitter.is_one_name([owner, names[-1]])
    ):
        owner = f"{owner} {names.pop()}"
    if not (owner or has_kind):  # with either, each unknown word can be a specialty or the like
        names = splitter.with_unknown_joined(names)
    for first, second in splitter.doubtful_pairs(names):
        print_err(
            f'{first} and {second} are taken as two goals. For one, write "{first} {second}" in quotes.'
        )
    return names, owner


def _print_obstacle(obstacle: Obstacle) -> None:
    print_err(obstacle_text(obstacle))
    for finding in map(_GOAL.finding, obstacle.findings):
        hint = finding.hint if finding.code in _CODES_WITH_USEFUL_HINTS else ""
        print_err(f"[{finding.code}] {refusal_text(finding)} {hint}".strip())


def plan_goals(
    path: Path,
    typed: Sequence[str],
    owner: str | None,
    kind: str | None,
    training: Event,
    rules: str | None,
    output_format: ReportFormat,
) -> None:
    """Prints the steps to the goals, or exits with 1. `training` says how to train, under no-xp."""
    options = event_from_fields({"buy": "a goal", "as": kind})
    subject = open_subject(path, rules, output_format)
    sheet = subject.sheet
    names, owner = _goal_names(NameSplitter(sheet), typed, (owner or "").strip(), bool(kind))
    goals = list(map(_read_goal, names))
    if training != INTENSIVE and NO_XP not in sheet.rules.modules:
        raise CannotRun(f"Training belongs to the module {NO_XP}, which is off. {enable_module_hint(NO_XP)}")
    as_json = output_format is ReportFormat.json
    try:
        plan = plan_for(sheet, with_owner_and_kind(sheet, goals, owner, options.kind), training)
    except OutOfReach as error:
        if as_json:
            print_json(obstacle_json(subject, error.obstacle, _GOAL))
        else:
            _print_obstacle(error.obstacle)
        raise typer.Exit(1) from None
    if as_json:
        print_json(plan_json(subject, plan, HISTORY_ENTRY))
        return
    from aberrant_cli.render.terminal.plan import print_plan

    print_plan(console(), subject, plan, COMMAND_LINE)
    warn_if_illegal(subject)
