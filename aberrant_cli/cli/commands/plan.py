"""aberrant plan"""

from enum import StrEnum
from typing import Annotated

import typer

from aberrant_cli.cli.options.common import FormatOption, ReportFormat, RulesOption
from aberrant_cli.cli.options.history import (
    AsOption,
    FacilitiesOption,
    ForOption,
    ModerateOption,
    OversightOption,
    SheetArgument,
)


class Prices(StrEnum):
    xp = "xp"
    nova_points = "nova-points"


ImproveOption = Annotated[
    str | None,
    typer.Option(
        "--improve",
        metavar="FIGURE",
        help='Rank what raises it: lethal-soak, health, "Dex + Firearms", "Quantum Bolt damage".',
    ),
]
LeastOption = Annotated[
    bool, typer.Option("--least", help="List the purchases that add least, to the sheet or to that FIGURE.")
]
PricesOption = Annotated[
    Prices | None,
    typer.Option("--prices", help="With --improve or --least. A sheet with a history is priced in XP."),
]
TaintedOption = Annotated[bool, typer.Option("--tainted", help="With --improve: rank by the Tainted prices.")]


def plan(
    file: SheetArgument,
    goals: Annotated[
        list[str] | None,
        typer.Argument(metavar="[GOAL]...", help='A trait, or a trait and its rating: "Disintegration=3".'),
    ] = None,
    improve: ImproveOption = None,
    least: LeastOption = False,
    prices: PricesOption = None,
    tainted: TaintedOption = False,
    owner: ForOption = None,
    kind: AsOption = None,
    moderate: ModerateOption = False,
    facilities: FacilitiesOption = False,
    oversight: OversightOption = False,
    everything: Annotated[
        bool, typer.Option("--all", help="With no GOAL: leave nothing out, even what costs too much.")
    ] = False,
    output_format: FormatOption = ReportFormat.text,
    rules: RulesOption = None,
) -> None:
    """List what experience can buy, the steps to a goal, or what raises a figure. It writes nothing."""
    from aberrant_cli.model.finding import CannotRun
    from aberrant_cli.model.history import Event

    advising = improve is not None or least
    if advising and goals:
        hint = 'A figure of several words needs quotes, as in --improve "Quantum Bolt damage".'
        raise CannotRun(f"--improve and --least cannot go with a goal. {hint}")
    if tainted and (improve is None or least):
        raise CannotRun("--tainted needs --improve, and cannot go with --least.")
    if prices and not advising:
        raise CannotRun("--prices needs --improve or --least.")
    if goals and everything:
        raise CannotRun("--all is for the list of what can be bought, so it cannot go with a goal.")
    if goals:
        from aberrant_cli.cli.handlers.goals import plan_goals

        training = Event("train", moderate=moderate, facilities=facilities, oversight=oversight)
        plan_goals(file, goals, owner, kind, training, rules, output_format)
    elif moderate or facilities or oversight:
        raise CannotRun("--moderate, --facilities and --oversight need a goal.")
    elif owner or kind:
        raise CannotRun('--for and --as need a goal, as in `aberrant plan FILE Area --for "Quantum Bolt"`.')
    elif advising:
        from aberrant_cli.cli.handlers.advice import print_advice_on

        in_play = prices is Prices.xp if prices else None
        print_advice_on(file, improve, least, in_play, tainted, everything, rules, output_format)
    else:
        from aberrant_cli.cli.handlers.plan import list_purchases

        list_purchases(file, everything, rules, output_format)
