"""The `aberrant` command. Each command's module imports what is slow only when it runs."""

import sys
from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from aberrant_cli.cli import (
    award,
    buy,
    edit,
    explain,
    new,
    party,
    pre_commit,
    record,
    rules,
    schema,
    show,
    undo,
    validate,
)
from aberrant_cli.cli.output import tell
from aberrant_cli.cli.streams import guarded_streams
from aberrant_cli.model.finding import CannotRun

COMMANDS: tuple[Callable[..., None], ...] = (
    new.new,
    edit.edit,
    validate.validate,
    show.show,
    explain.explain,
    rules.rules,
    award.award,
    buy.buy,
    record.record,
    undo.undo,
    party.party,
    schema.schema,
)


class _Commands(TyperGroup):
    def main(self, *arguments: Any, **options: Any) -> Any:
        with guarded_streams():
            try:
                return super().main(*arguments, **options)
            except CannotRun as error:
                tell(f"aberrant: {error}")
                sys.exit(2)


app = typer.Typer(
    cls=_Commands,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


for each in COMMANDS:
    app.command()(each)
app.command(hidden=True)(pre_commit.pre_commit)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"aberrant {version('aberrant-cli')}")
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Build, check and print characters for Aberrant and Aberrant 2.0. Start with `aberrant new`."""


def main() -> None:
    app(prog_name="aberrant")
