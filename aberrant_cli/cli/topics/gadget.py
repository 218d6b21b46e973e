"""aberrant play gadget"""

from typing import TYPE_CHECKING, Annotated

import typer

from aberrant_cli.cli.options import ActiveOption, FormatOption, ReportFormat, RulesOption
from aberrant_cli.cli.topics import own_dice, shared

if TYPE_CHECKING:
    from random import Random

    from aberrant_cli.model.answer import Answer
    from aberrant_cli.model.sheet import Sheet


def gadget(
    file: shared.SheetArgument,
    kind: Annotated[str, typer.Option(metavar="NAME", help="hardware, biological or software.")] = "hardware",
    points: Annotated[
        int | None,
        typer.Option(
            "--np", metavar="N", min=1, max=shared.MOST, help="Its nova points: the most, if unsaid."
        ),
    ] = None,
    powers: Annotated[
        int, typer.Option(metavar="N", min=0, max=20, help="Powers in it that the maker has, at that level.")
    ] = 0,
    studied: Annotated[
        int, typer.Option(metavar="N", min=0, max=20, help="Powers that they lack, but can study in a lab.")
    ] = 0,
    unstudied: Annotated[
        int, typer.Option(metavar="N", min=0, max=20, help="Powers that they lack, and cannot study.")
    ] = 0,
    months: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=shared.MOST, help="How long it must last.")
    ] = None,
    easy: Annotated[bool, typer.Option("--easy", help="Make it easy to maintain.")] = False,
    relevant: Annotated[
        str,
        typer.Option(
            metavar="POWER", help="A power that helps, in place of the usual one.", show_default=False
        ),
    ] = "",
    assistant: own_dice.AssistantOption = None,
    maintain: Annotated[
        bool, typer.Option("--maintain", help="Maintain it, in place of building it.")
    ] = False,
    have: own_dice.HaveOption = 0,
    specialty: shared.SpecialtyOption = False,
    quality: shared.QualityOption = False,
    roll: own_dice.RollOption = False,
    successes: own_dice.RolledOption = None,
    ones: own_dice.OnesOption = 0,
    seed: shared.SeedOption = None,
    active: ActiveOption = None,
    output_format: FormatOption = ReportFormat.text,
    rules: RulesOption = None,
) -> None:
    """Build or maintain a gadget: the pool, the difficulty, its limits, and how long it takes."""
    from aberrant_cli.play.gadget import Design, gadget_answer

    def ask(sheet: "Sheet", dice: "Random") -> "Answer":
        helpers = own_dice.sheets_or_words(assistant, rules, output_format)
        design = Design(
            kind, points, powers, studied, unstudied, months, easy, relevant, helpers, have, maintain
        )
        how = shared.circumstances(0, specialty, quality, False, 0, 1, None)
        source = own_dice.source_of(dice, not roll and successes is None, successes, ones)
        return gadget_answer(sheet, design, how, source)

    shared.tell_answer("gadget", file, ask, output_format, rules, active, seed)
