"""aberrant new"""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from aberrant_cli.cli.options import RulesOption

LEFT_UNSAVED = 130


def new(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Where to save. Left out, it is asked at the end.")
    ] = None,
    rules: RulesOption = None,
) -> None:
    """Build a character step by step, with every price and consequence in view."""
    import shlex

    from aberrant_cli.cli.opening import rules_in
    from aberrant_cli.cli.output import console, tell
    from aberrant_cli.model.character import Character
    from aberrant_cli.model.finding import CannotRun
    from aberrant_cli.model.ruleset import SHIPPED_RULES
    from aberrant_cli.render.plain import plain
    from aberrant_cli.storage.files import save
    from aberrant_cli.storage.rulesets import load_rules
    from aberrant_cli.storage.sheet_writer import sheet_text

    ruleset = rules_in(file.parent if file else Path(), rules)
    if file and (objection := _unwritable(file)):
        raise CannotRun(f"Cannot write {file}: {objection}")
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise CannotRun(
            "The wizard needs a terminal. Run it in one, with no pipe or redirection, "
            "or write the sheet in an editor and check it with `aberrant validate`."
        )

    from aberrant_cli.wizard.flow import run_wizard
    from aberrant_cli.wizard.terminal.prompter import terminal
    from aberrant_cli.wizard.workbench import Host

    host = Host(
        rules_for=lambda character: (
            ruleset if character.rules == ruleset.name else load_rules(character.rules)
        ),
        save=lambda character, name, overwrite: save(_path(name), sheet_text(character), overwrite),
        file=str(file or ""),
        rule_sets=() if rules else SHIPPED_RULES,
    )
    with terminal() as prompter:
        outcome = run_wizard(Character("", rules=ruleset.name), prompter, host)
    if not outcome.file:
        tell("Nothing was saved.")
        raise typer.Exit(LEFT_UNSAVED)
    saved = str(_path(outcome.file))
    console().print(plain(f"Saved {outcome.character.name} to {saved}."), soft_wrap=True)
    tell(f"See the sheet with: aberrant show {shlex.quote(saved)}")


def _path(name: str) -> Path:
    return Path(os.path.expanduser(name))


def _unwritable(file: Path) -> str:
    """Found out now, not after an hour's work."""
    if os.path.isdir(file):
        return "it is a folder. Name a file in it."
    if not os.path.isdir(file.parent):
        return f"there is no folder {file.parent}. Make it first."
    return "" if os.access(file.parent, os.W_OK) else "its folder is read-only. Choose another."
