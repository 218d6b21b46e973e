"""From a command's name to its place in a group."""

from importlib import import_module

import typer


def register(group: typer.Typer, package: str, name: str, hidden: bool = False) -> None:
    """The package's module of that name holds a function of the same name, or a `typer.Typer` for a group.

    One that reads its words in a way of its own also holds a class `Command`.
    """
    identifier = name.replace("-", "_")
    module = import_module(f"{package}.{identifier}")
    command = getattr(module, identifier)
    if isinstance(command, typer.Typer):
        group.add_typer(command, name=name)
    else:
        group.command(name, cls=getattr(module, "Command", None), hidden=hidden)(command)
