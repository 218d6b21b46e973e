"""The last look: every finding, the whole character, and the save."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from aberrant_cli.model.character import SECTIONS
from aberrant_cli.model.finding import is_legal
from aberrant_cli.model.names import counted
from aberrant_cli.wizard.forms import required
from aberrant_cli.wizard.holdings import Holding
from aberrant_cli.wizard.hub import jump
from aberrant_cli.wizard.prompter import Gauge, Line, Menu, Question
from aberrant_cli.wizard.slots import Shelf
from aberrant_cli.wizard.steps import Step, step_of
from aberrant_cli.wizard.verdict import worded
from aberrant_cli.wizard.workbench import HUB, Workbench


class Saved(Exception):
    def __init__(self, file: str) -> None:
        self.file = file


def review(bench: Workbench, steps: Sequence[Step]) -> None:
    def menu() -> Menu:
        found = bench.now.placed
        errors = sum(each.is_error for each in found)
        intro = f"Not legal yet: {counted(errors, 'problem')}." if errors else "This character is legal."
        if found:
            intro += " Enter on a finding goes to its section."
        return Menu("Review", list(_lines(bench, steps)), intro)

    bench.browse(menu)


def _lines(bench: Workbench, steps: Sequence[Step]) -> Iterator[Line]:
    yield Line("Save", bench.host.file, choose=partial(save, bench))
    yield Line("Change something", choose=partial(jump, HUB))
    for finding in sorted(bench.now.placed, key=lambda each: not each.is_error):
        yield Line(
            finding.message,
            problem=worded(finding) if finding.is_error else "",
            advice="" if finding.is_error else finding.message,
            choose=partial(jump, step_of(finding) or HUB),
        )
    for step in steps:
        if step.name not in SECTIONS:
            continue
        for index in range(len(bench.character.entries(step.name))):
            line = Holding(bench, Shelf(step.name).slot(bench.character, index)).line()
            yield Line(
                line.label,
                line.value or Shelf(step.name).noun,
                about=line.about,
                held=True,
                rating=line.rating,
                dots=line.dots,
                tainted=line.tainted,
                choose=partial(jump, step.name),
            )


def save(bench: Workbench) -> None:
    """Raises Saved, unless the player thinks better of it."""
    character = bench.character
    if not character.name:
        bench.refuse("a sheet needs a name.")
        jump("concept")
    if not is_legal(bench.now.findings) and not bench.confirm("It is not legal yet. Save it as it is?"):
        return
    file = bench.host.file
    default = file or (re.sub(r"\W+", "-", character.name.lower()).strip("-")[:60] or "character") + ".yaml"
    while True:
        file = file or bench.text(Question("Save as", default, objection=required))
        try:
            if _write(bench, file):
                raise Saved(file)
        except OSError as error:
            bench.notice = Gauge(f"Could not write {file}: {error.strerror or error}.", alarm=True)
        default, file = file, ""


def _write(bench: Workbench, file: str) -> bool:
    try:
        bench.host.save(bench.character, file, False)
    except FileExistsError:
        if not bench.confirm(f"{file} already exists. Overwrite it?"):
            return False
        bench.host.save(bench.character, file, True)
    return True
