"""aberrant train"""

from typing import Annotated, Any

import typer

from aberrant_cli.cli.help import PlainCommand
from aberrant_cli.cli.options import history
from aberrant_cli.cli.options.common import FormatOption, ReportFormat, RulesOption
from aberrant_cli.cli.options.history import (
    AsOption,
    DateOption,
    DryRunOption,
    FacilitiesOption,
    ForOption,
    MentorOption,
    ModerateOption,
    NoteOption,
    OversightOption,
    SheetArgument,
    ToOption,
)


class TrainCommand(PlainCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # Without these, a word after an option's value can be a second Attribute.
        if any(word.partition("=")[0] in ("--for", "--custom", "--label", "--variant") for word in args):
            args = history.with_whole_values(self, args, needed=2)
        return super().parse_args(ctx, args)


Command = TrainCommand


def train(
    file: SheetArgument,
    traits: Annotated[
        list[str],
        typer.Argument(metavar="TRAIT...", help="One trait, two Attributes, or an Attribute group."),
    ],
    to: ToOption = None,
    moderate: ModerateOption = False,
    facilities: FacilitiesOption = False,
    oversight: OversightOption = False,
    tainted: Annotated[
        bool, typer.Option("--tainted", help="About half the time, for a point of Taint a dot.")
    ] = False,
    mentor: MentorOption = False,
    took: Annotated[
        str | None, typer.Option(metavar="TIME", help='A time that the Storyteller has set: "3 weeks".')
    ] = None,
    owner: ForOption = None,
    kind: AsOption = None,
    note: NoteOption = None,
    date: DateOption = None,
    dry_run: DryRunOption = False,
    variant: history.VariantOption = None,
    label: history.LabelOption = None,
    offensive: history.OffensiveOption = False,
    tolerant: history.TolerantOption = False,
    severity: history.SeverityOption = None,
    custom: history.CustomOption = False,
    level: history.LevelOption = None,
    attribute: history.AttributeOption = None,
    xp: history.XpOption = None,
    output_format: FormatOption = ReportFormat.text,
    rules: RulesOption = None,
) -> None:
    """Raise a trait by training, under the module no-xp, and add it to the sheet's history."""
    from aberrant_cli.cli.handlers.history import add_and_report
    from aberrant_cli.cli.handlers.unreadable import exit_if_unreadable
    from aberrant_cli.operations.history import event_from_fields
    from aberrant_cli.operations.pricing import open_for_pricing
    from aberrant_cli.planner.typed_names import NameSplitter

    about = history.TraitOptions(variant, label, offensive, tolerant, severity, custom, level, attribute, xp)
    if owner or custom:
        traits = [" ".join(traits)]
    elif len(traits) > 1:
        with exit_if_unreadable(file, output_format):
            _, sheet = open_for_pricing(file, rules)
        traits = NameSplitter(sheet).for_training(traits)
    fields = {"train": traits, "to": to, "tainted": tainted, "mentor": mentor, "for": owner, "as": kind}
    manner = {"moderate": moderate, "facilities": facilities, "oversight": oversight, "took": took}
    event = event_from_fields(fields | manner | about.fields() | {"note": note, "date": date})
    add_and_report(file, event, rules, output_format, dry_run)
