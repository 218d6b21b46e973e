"""aberrant play"""

from importlib import import_module

import typer

TOPICS: tuple[str, ...] = (
    "hit",
    "attack",
    "fall",
    "heal",
    "death",
    "max",
    "taint",
    "anticipate",
    "research",
    "gadget",
    "resources",
    "hazard",
)

play = typer.Typer(no_args_is_help=True, help="Work out a rule for one character. No sheet is changed.")

for name in TOPICS:
    topic = getattr(import_module(f"aberrant_cli.cli.topics.{name}"), name)
    if isinstance(topic, typer.Typer):
        play.add_typer(topic, name=name)
    else:
        play.command(name)(topic)
