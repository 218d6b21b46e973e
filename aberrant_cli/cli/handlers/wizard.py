"""Runs the wizards of `new`, `edit` and `buy` in a terminal, and says how each ended."""

import sys
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from aberrant_cli.cli.handlers.sheet_names import warn_if_passed_over
from aberrant_cli.cli.options.common import ReportFormat
from aberrant_cli.cli.output import console, print_err, print_out
from aberrant_cli.cli.streams import allow_spinner, is_terminal, mark_saved
from aberrant_cli.cli.wording import shown_command
from aberrant_cli.model.finding import CannotRun
from aberrant_cli.model.history import Event
from aberrant_cli.render.sanitize import sanitize

if TYPE_CHECKING:
    from aberrant_cli.operations.new_sheet_session import NewSheetSession
    from aberrant_cli.wizard.ui.terminal.prompter import TerminalPrompter

EXIT_UNSAVED = 130


def need_terminal(otherwise: str) -> None:
    """Raises `CannotRun` if input or output is redirected. `otherwise` says what to do instead."""
    if not (is_terminal(sys.stdin) and sys.stdout.isatty()):
        raise CannotRun(f"The wizard needs a terminal, with no pipe or redirection. {otherwise}")


def full_screen() -> AbstractContextManager["TerminalPrompter"]:
    """Hands the terminal over to a wizard or to the live screen."""
    from aberrant_cli.wizard.ui.terminal.prompter import terminal

    return terminal(allow_spinner)


def run_session(session: "NewSheetSession") -> None:
    """Runs the wizard of `new` or `edit`. Exits with 130 if the player leaves without saving."""
    from aberrant_cli.operations.new_sheet_session import path_of

    session.check(session.start)
    drafts, warnings = session.find_drafts()
    for warning in warnings:
        print_err(warning)  # it stays in view once the wizard has given the screen back
    try:
        with full_screen() as prompter:
            result = session.run(prompter, drafts, " ".join(warnings))
    except KeyboardInterrupt:
        result = None
    finally:
        session.drafts.release()
    if not (result and result.file):
        has_draft = session.drafts.path.exists()
        print_err("A draft is kept. Run the same command to resume." if has_draft else "Nothing was saved.")
        raise typer.Exit(EXIT_UNSAVED)
    if not session.unchanged:
        mark_saved()
    path = path_of(result.file)
    ending = (
        f"Nothing changed in {path}." if session.unchanged else f"Saved {result.character.name} to {path}."
    )
    console().print(sanitize(ending), soft_wrap=True)
    warn_if_passed_over(path)
    print_err(f"See the sheet with: {shown_command('show', path)}")


def buy_with_wizard(path: Path, rules: str | None, defaults: Event) -> None:
    """Runs the wizard of `buy`. `defaults` has the date, the note and the Mentor flag for every entry."""
    from aberrant_cli.checks import check
    from aberrant_cli.cli.handlers.history import print_what_is_left
    from aberrant_cli.cli.handlers.unreadable import exit_if_unreadable
    from aberrant_cli.model.finding import is_legal
    from aberrant_cli.operations.history_store import FileHistoryStore
    from aberrant_cli.render.text.history import receipt_text
    from aberrant_cli.storage.files import check_writable
    from aberrant_cli.wizard.buy.pages import run_buy_wizard
    from aberrant_cli.wizard.buy.session import BuySession

    with exit_if_unreadable(path, ReportFormat.text):
        store = FileHistoryStore(path, rules, defaults)
    plan, buy = shown_command("plan", path), shown_command("buy", path, "TRAIT")
    need_terminal(f"Without one, `{plan}` lists what `{buy}` can buy.")
    check_writable(path)
    with full_screen() as prompter:
        session = BuySession(store, prompter, defaults.mentor)
        run_buy_wizard(session)
    if session.purchases:
        mark_saved()
    for posting, _ in session.purchases:
        print_out(f"{session.sheet.character.name}: {receipt_text(posting)}")
    if session.purchases:
        print_what_is_left(path, session.sheet.taint, is_legal(check(session.sheet)))
    else:
        print_err("Nothing was bought.")
