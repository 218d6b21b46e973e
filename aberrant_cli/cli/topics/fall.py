"""aberrant play fall"""

from typing import Annotated

import typer

from aberrant_cli.cli.options import ActiveOption, FormatOption, ReportFormat, RulesOption
from aberrant_cli.cli.topics import harm, shared


def fall(
    file: shared.SheetArgument,
    metres: Annotated[int, typer.Argument(metavar="METRES", parser=harm.metres, help="The height.")],
    against: harm.AgainstOption = None,
    active: ActiveOption = None,
    soak: harm.SoakOption = 0,
    quantum: harm.QuantumOption = 0,
    willpower: shared.WillpowerOption = False,
    wounds: shared.WoundsOption = 0,
    this_turn: harm.ThisTurnOption = 0,
    heroic_lost: harm.HeroicLostOption = 0,
    barrier_lost: harm.BarrierLostOption = None,
    successes: harm.DamageSuccessesOption = None,
    quantum_successes: harm.QuantumSuccessesOption = None,
    seed: shared.SeedOption = None,
    output_format: FormatOption = ReportFormat.text,
    rules: RulesOption = None,
) -> None:
    """The damage of a fall, soaked and rolled."""
    from aberrant_cli.play.fall import fall_answer
    from aberrant_cli.play.incoming import Guard

    lost, kinds = tuple(barrier_lost or ()), tuple(against or ())
    guard = Guard(wounds, this_turn, heroic_lost, lost, soak, quantum, quantum_successes, willpower)
    shared.tell_answer(
        "fall",
        file,
        lambda sheet, dice: fall_answer(sheet, metres, kinds, guard, successes, dice),
        output_format,
        rules,
        active,
        seed,
    )
