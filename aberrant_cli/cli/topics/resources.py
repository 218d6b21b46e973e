"""aberrant play resources"""

from typing import TYPE_CHECKING, Annotated

import typer

from aberrant_cli.cli.options import FormatOption, ReportFormat, RulesOption
from aberrant_cli.cli.topics import own_dice, shared

if TYPE_CHECKING:
    from random import Random

    from aberrant_cli.model.answer import Answer
    from aberrant_cli.model.sheet import Sheet


def resources(
    file: shared.SheetArgument,
    cost: Annotated[
        list[str], typer.Argument(metavar="COST", help="In dots, or the name of a weapon or armor.")
    ],
    giver: Annotated[
        str,
        typer.Option("--from", metavar="NAME", help="Whose money, if there are several.", show_default=False),
    ] = "",
    odds: shared.OddsOption = False,
    successes: own_dice.RolledOption = None,
    ones: own_dice.OnesOption = 0,
    seed: shared.SeedOption = None,
    output_format: FormatOption = ReportFormat.text,
    rules: RulesOption = None,
) -> None:
    """Buy something above one's Resources."""
    from aberrant_cli.play.resources import resources_answer

    def ask(sheet: "Sheet", dice: "Random") -> "Answer":
        return resources_answer(sheet, " ".join(cost), giver, own_dice.source_of(dice, odds, successes, ones))

    shared.tell_answer("resources", file, ask, output_format, rules, None, seed)
