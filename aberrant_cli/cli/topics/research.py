"""aberrant play research"""

from typing import TYPE_CHECKING, Annotated

import typer

from aberrant_cli.cli.options import ActiveOption, FormatOption, ReportFormat, RulesOption
from aberrant_cli.cli.topics import own_dice, shared

if TYPE_CHECKING:
    from random import Random

    from aberrant_cli.model.answer import Answer
    from aberrant_cli.model.sheet import Sheet


def research(
    file: shared.SheetArgument,
    ability: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ABILITY]", help='The primary one, as in "Science (Physics)".'),
    ] = None,
    kind: Annotated[str, typer.Option(metavar="NAME", help="minor, major, super or device.")] = "minor",
    related: Annotated[
        list[str] | None,
        typer.Option(metavar="ABILITY", help="A related Ability. May be given several times."),
    ] = None,
    assistant: own_dice.AssistantOption = None,
    staff: Annotated[
        int, typer.Option(metavar="N", min=0, max=shared.MOST, help="Further assistants, taken to qualify.")
    ] = 0,
    goal: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=shared.MOST, help="Successes that the work takes.")
    ] = None,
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
    """Advance science or super-science: who qualifies, with what help, and how long it takes."""
    from aberrant_cli.play.research import Project, research_answer

    def ask(sheet: "Sheet", dice: "Random") -> "Answer":
        helpers = own_dice.sheets_or_words(assistant, rules, output_format)
        project = Project(" ".join(ability or ()), kind, tuple(related or ()), helpers, staff, goal, have)
        how = shared.circumstances(0, specialty, quality, False, 0, 1, None)
        source = own_dice.source_of(dice, not roll and successes is None, successes, ones)
        return research_answer(sheet, project, how, source)

    shared.tell_answer("research", file, ask, output_format, rules, active, seed)
