"""aberrant roll"""

from typing import TYPE_CHECKING, Annotated

import typer

from aberrant_cli.cli.options import ActiveOption, FormatOption, ReportFormat, RulesOption
from aberrant_cli.cli.topics import shared

if TYPE_CHECKING:
    from random import Random

    from aberrant_cli.model.answer import Answer
    from aberrant_cli.model.sheet import Sheet

Command = shared.PoolCommand


def roll(
    file: shared.SheetArgument,
    pool: Annotated[
        list[str], typer.Argument(metavar="POOL", help='"Dex + Firearms", an Ability, a power or an attack.')
    ],
    difficulty: shared.DifficultyOption = 0,
    specialty: shared.SpecialtyOption = False,
    quality: shared.QualityOption = False,
    willpower: shared.WillpowerOption = False,
    wounds: shared.WoundsOption = 0,
    action: shared.ActionOption = 1,
    of: shared.OfOption = None,
    unpaid: shared.UnpaidOption = False,
    odds: shared.OddsOption = False,
    seed: shared.SeedOption = None,
    active: ActiveOption = None,
    output_format: FormatOption = ReportFormat.text,
    rules: RulesOption = None,
) -> None:
    """Roll a character's dice, or give the exact odds."""
    from aberrant_cli.play.initiative import initiative_answer, is_initiative
    from aberrant_cli.play.pools import pool_for
    from aberrant_cli.play.roll import attempt, roll_answer
    from aberrant_cli.play.strength import on_a_roll

    how = shared.circumstances(difficulty, specialty, quality, willpower, wounds, action, of)

    def ask(sheet: "Sheet", dice: "Random") -> "Answer":
        if is_initiative(sheet, " ".join(pool)):
            plain = how == shared.circumstances(0, False, False, False, 0, 1, None) and not (odds or unpaid)
            return initiative_answer(sheet, dice if plain else None)
        said, notes = on_a_roll(sheet, pool_for(sheet, " ".join(pool)), unpaid)
        ready = attempt(sheet, said, how)
        ready = ready._replace(notes=ready.notes + notes)
        return roll_answer(sheet, ready, None if odds else dice)

    shared.tell_answer("roll", file, ask, output_format, rules, active, seed)
