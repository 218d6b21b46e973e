"""The way from step to step."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from aberrant_cli.model.character import Character
from aberrant_cli.wizard.hub import hub
from aberrant_cli.wizard.prompter import Back, Line, Menu, Prompter
from aberrant_cli.wizard.review import Saved, review, save
from aberrant_cli.wizard.steps import STEPS, Step
from aberrant_cli.wizard.workbench import HUB, REVIEW, Host, Jump, Workbench


class Outcome(NamedTuple):
    character: Character
    step: str
    file: str  # where it was saved; empty if the player left without saving


def run_wizard(
    character: Character, prompter: Prompter, host: Host, start: str = "", only: Collection[str] | None = None
) -> Outcome:
    """`start` is a step's name, HUB or REVIEW; `only` names the steps to offer."""
    bench = Workbench(character, prompter, host)
    flow = _Flow(bench, [step for step in STEPS if only is None or step.name in only], start)
    try:
        flow.run()
    except Saved as saved:
        return Outcome(bench.character, bench.step, saved.file)
    return Outcome(bench.character, bench.step, "")


class _Flow:
    def __init__(self, bench: Workbench, steps: list[Step], start: str) -> None:
        self.bench, self.steps = bench, steps
        self.at = start or steps[0].name
        self.toured = start in (HUB, REVIEW)  # the first pass is over
        self.home = ""  # the hub or the review, if the step in view was opened from there
        self.last = ""  # the step most recently in view

    def run(self) -> None:
        while True:
            try:
                self._turn()
            except KeyboardInterrupt:
                if self._wants_out():
                    return

    def _turn(self) -> None:
        bench = self.bench
        if self.at not in (HUB, REVIEW, *(step.name for step in self.steps)):
            self.at = HUB
        bench.enter(self.at)
        try:
            self._show()
        except Back:
            self.at = self._before()
        except Jump as jump:
            if self.toured and self.at in (HUB, REVIEW):
                self.home = self.at
            self.at = jump.step
        else:
            onward = self._after()
            if onward == HUB and not self.toured:
                self.toured, self.last = True, ""
            self.at = onward

    def _show(self) -> None:
        bench = self.bench
        titles = {step.name: step.title for step in self.steps} | {HUB: "Sections", REVIEW: "Review and save"}
        route = self._route()
        bench.onward = titles[self._after()]
        bench.heading = f"Step {route.index(self.at) + 1} of {len(route)}" if self.at in route else ""
        if self.at == HUB:
            self.home = ""
            hub(bench, self.steps, self.last)
        elif self.at == REVIEW:
            self.home = ""
            review(bench, self.steps)
        else:
            self.last = self.at
            next(step for step in self.steps if step.name == self.at).run(bench)

    def _route(self) -> list[str]:
        return [
            step.name for step in self.steps if step.name == self.at or step.applies(self.bench.now.sheet)
        ]

    def _after(self) -> str:
        if self.at in (HUB, REVIEW):
            return REVIEW
        route = [*self._route(), HUB]
        return self.home or route[route.index(self.at) + 1]

    def _before(self) -> str:
        route = self._route()
        if self.at == REVIEW:
            return HUB
        if self.at == HUB:
            return self.last or (route[-1] if route else HUB)
        return self.home or route[max(0, route.index(self.at) - 1)]

    def _wants_out(self) -> bool:
        """One slip of the finger must not cost an evening's work; a second interrupt leaves."""
        if not self.bench.changes:
            return True
        stay, keep, drop = (
            Line("Keep going"),
            Line("Save it as it is, and leave"),
            Line("Leave without saving"),
        )
        try:
            with suppress(Back, Jump):
                picked = self.bench.pick(
                    Menu("Leave the wizard?", [stay, keep, drop], "Nothing is saved yet.")
                )
                if picked is keep:
                    save(self.bench)
                return picked is drop
        except KeyboardInterrupt:
            return True
        return False
