"""Opens the sheet of `aberrant plan`, and prints what can be bought now."""

from pathlib import Path

from aberrant_cli.checks import check
from aberrant_cli.cli.handlers.unreadable import exit_if_unreadable
from aberrant_cli.cli.options.common import ReportFormat
from aberrant_cli.cli.output import console, print_err, print_json
from aberrant_cli.cli.progress_bar import with_progress
from aberrant_cli.cli.wording import shown_command
from aberrant_cli.engine.history.max_progress import maxes_of
from aberrant_cli.model.finding import is_legal
from aberrant_cli.operations.pricing import open_for_pricing
from aberrant_cli.planner.limits import refuse_if_too_large
from aberrant_cli.planner.purchases import allowed_purchases
from aberrant_cli.render.text.plan import PlanSubject


def open_subject(path: Path, rules: str | None, output_format: ReportFormat) -> PlanSubject:
    with exit_if_unreadable(path, output_format):
        _, sheet = open_for_pricing(path, rules)
    return PlanSubject(str(path), rules, sheet, is_legal(check(sheet)))


def warn_if_illegal(subject: PlanSubject) -> None:
    if not subject.legal:
        command = shown_command("validate", subject.path)
        print_err(f"The sheet has errors, which this leaves as they are. `{command}` lists them.")


def list_purchases(path: Path, everything: bool, rules: str | None, output_format: ReportFormat) -> None:
    subject = open_subject(path, rules, output_format)
    refuse_if_too_large(subject.sheet)
    allowed = allowed_purchases(subject.sheet, with_progress)
    shown = [purchase for purchase in allowed if everything or purchase.affordable]
    if output_format is ReportFormat.json:
        from aberrant_cli.render.json.plan import purchases_json

        print_json(purchases_json(subject, shown))
        return
    from aberrant_cli.render.terminal.plan import print_purchases

    print_purchases(console(), subject, shown)
    notes = []
    if len(allowed) > len(shown):
        notes.append(f"--all adds the {len(allowed) - len(shown)} that cost more.")
    if maxes_of(subject.sheet):
        notes.append("What still needs a max is left out.")
    notes.append(f'`{shown_command("plan", path)} "NAME=3"` gives the steps to any trait.')
    print_err("\n" + " ".join(notes))
    warn_if_illegal(subject)
