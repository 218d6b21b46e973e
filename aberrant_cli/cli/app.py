"""The `aberrant` command. Each command's module imports what is slow only when it runs."""

import io
import sys
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from aberrant_cli.cli import edit, explain, new, rules, show, validate
from aberrant_cli.model.finding import CannotRun

COMMANDS: tuple[Callable[..., None], ...] = (
    new.new,
    edit.edit,
    validate.validate,
    show.show,
    explain.explain,
    rules.rules,
)

app = typer.Typer(
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _with_exit_status(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(**arguments: Any) -> None:
        try:
            command(**arguments)
        except CannotRun as error:
            from aberrant_cli.cli.output import tell

            tell(f"aberrant: {error}")
            raise typer.Exit(2) from None

    return run


for each in COMMANDS:
    app.command()(_with_exit_status(each))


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
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                errors="replace"
            )  # a name that the terminal cannot write must not stop the run
    app(prog_name="aberrant")
