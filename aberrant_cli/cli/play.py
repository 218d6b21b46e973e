"""aberrant play"""

from importlib import import_module

import typer

TOPICS: tuple[str, ...] = ("hit",)

play = typer.Typer(no_args_is_help=True, help="Work out a rule for one character. No sheet is changed.")

for name in TOPICS:
    play.command(name)(getattr(import_module(f"aberrant_cli.cli.topics.{name}"), name))
