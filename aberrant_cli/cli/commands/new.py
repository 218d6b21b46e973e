"""aberrant new"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from aberrant_cli.cli.options.common import RulesOption, seed_or_random
from aberrant_cli.cli.output import print_err, print_out
from aberrant_cli.cli.streams import mark_saved
from aberrant_cli.cli.wording import shown_command
from aberrant_cli.model.finding import CannotRun

if TYPE_CHECKING:
    from aberrant_cli.model.rules.archetype import Archetype
    from aberrant_cli.model.rules.ruleset import Ruleset

# A random character with the most of both is still made in a few seconds.
_MOST_NOVA_POINTS, _MOST_XP = 300, 1000


def _archetypes(incomplete: str) -> list[str]:
    from aberrant_cli.storage.archetypes import load_archetypes

    names = (each.name.lower().replace(" ", "-") for each in load_archetypes())
    return [name for name in names if name.startswith(incomplete.lower())]


def _modules(incomplete: str) -> list[str]:
    from aberrant_cli.storage.rules.files import shipped_modules

    return [name for name in shipped_modules() if name.startswith(incomplete.lower())]


def new(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Where to save. Left out, it is asked at the end.")
    ] = None,
    rules: RulesOption = None,
    module: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="Switch on an optional module. May be given several times.",
            autocompletion=_modules,
        ),
    ] = None,
    archetype: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="Start from an archetype, such as brick.", autocompletion=_archetypes
        ),
    ] = None,
    random: Annotated[
        bool, typer.Option("--random", help="Write a legal, fully spent character, with no questions.")
    ] = False,
    seed: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="With --random: the same seed, the same character.")
    ] = None,
    nova_points: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=_MOST_NOVA_POINTS,
            help="With --random: spend this many nova points. Any budget but the rules' own makes an NPC.",
        ),
    ] = None,
    xp: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=0, max=_MOST_XP, help="With --random: award this much experience, and spend it."
        ),
    ] = None,
    template: Annotated[
        bool, typer.Option("--template", help="Write a blank sheet with comments, to fill in by hand.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Overwrite FILE if it exists.")] = False,
) -> None:
    """Build a character step by step, with every price and consequence in view."""
    from aberrant_cli.model.character import Character
    from aberrant_cli.operations.find_rules import rules_for, rules_in, with_modules
    from aberrant_cli.operations.new_sheet import check_sheet_path, find_archetype, refuse_to_overwrite
    from aberrant_cli.storage.files import check_writable

    if template and (random or archetype is not None):
        raise CannotRun("--template writes a blank sheet, so it cannot go with --random or --archetype.")
    for flag, number in (("--seed", seed), ("--nova-points", nova_points), ("--xp", xp)):
        if number is not None and not random:
            raise CannotRun(f"{flag} is for --random. Add --random, or leave {flag} out.")
    for flag, given in (("--random", random), ("--template", template), ("--force", force)):
        if given and file is None:
            raise CannotRun(f"{flag} needs a file to write, as in `aberrant new pc.yaml {flag}`.")
    ruleset = rules_for(file, rules, Character("")) if file else rules_in(Path(), rules)
    if module:
        ruleset = with_modules(ruleset, module)
        rules = None  # the sheet names its rule set beside its modules
    chosen = None if archetype is None else find_archetype(archetype)
    if file:
        check_sheet_path(file)
    else:
        check_writable(None)
    if file is None or not (random or template):
        _run_wizard(file, ruleset, rules, chosen, force)
        return
    refuse_to_overwrite(file, force)
    if random:
        _save_random(file, ruleset, seed, chosen, force, nova_points, xp or 0)
    else:
        from aberrant_cli.storage.sheets.template import template_text

        _save(file, template_text(ruleset, file.parent), force, "a blank sheet")
        print_err(f"Fill it in, and check it with: {shown_command('validate', file)}")


def _run_wizard(
    file: Path | None, ruleset: "Ruleset", rules: str | None, archetype: "Archetype | None", force: bool
) -> None:
    from aberrant_cli.cli.handlers.wizard import need_terminal, run_session
    from aberrant_cli.operations.new_sheet_session import NewSheetSession, first_draft

    need_terminal(
        "Without one, `aberrant new FILE --random` writes a finished character, "
        "and `aberrant new FILE --template` a blank sheet to fill in."
    )
    with _exit_if_none_found():
        start = first_draft(file.parent if file else Path(), ruleset, archetype)
    run_session(NewSheetSession(file, start, rules, force))


def _save_random(
    file: Path,
    ruleset: "Ruleset",
    seed: int | None,
    archetype: "Archetype | None",
    force: bool,
    nova_points: int | None,
    xp: int,
) -> None:
    from aberrant_cli.model.rules.module_settings import NO_XP
    from aberrant_cli.operations.new_sheet import random_sheet

    seed = seed_or_random(seed)
    with _exit_if_none_found():
        name, text = random_sheet(file.parent, ruleset, seed, archetype, nova_points, xp)
    _save(file, text, force, f"{name} (--seed {seed})")
    if nova_points not in (None, ruleset.creation.nova_points):
        usual = ruleset.creation.nova_points
        print_err(f"The sheet says `npc: true`, because a player's character has {usual} nova points.")
    if xp and NO_XP in ruleset.modules:
        print_err(
            f"Under the module {NO_XP}, trained traits count towards --xp, and only the rest is awarded."
        )
    print_err(f"See the sheet with: {shown_command('show', file)}")


@contextmanager
def _exit_if_none_found() -> Iterator[None]:
    from aberrant_cli.generator import NoneFound

    try:
        yield
    except NoneFound as error:
        print_err(f"aberrant: {error}")
        raise typer.Exit(1) from None


def _save(file: Path, text: str, force: bool, what: str) -> None:
    from aberrant_cli.cli.handlers.sheet_names import warn_if_passed_over
    from aberrant_cli.storage.files import save, write_errors

    with write_errors(file):
        save(file, text, force)
    mark_saved()
    print_out(f"Saved {what} to {file}.")
    warn_if_passed_over(file)
