"""The wizard's whole state (a Character and the name of a step), and the one way to change it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from aberrant_cli.model.character import Character
from aberrant_cli.model.ruleset import Ruleset
from aberrant_cli.wizard import gauges
from aberrant_cli.wizard.prompter import (
    Answer,
    Back,
    Frame,
    Gauge,
    Line,
    Menu,
    Prompter,
    Question,
    Quote,
    Verb,
)
from aberrant_cli.wizard.quotes import compare
from aberrant_cli.wizard.verdict import Verdict

if TYPE_CHECKING:
    from aberrant_cli.model.archetype import Archetype

HUB, REVIEW = "hub", "review"
_NOT_OPEN = "Not open: "


class Host(NamedTuple):
    """What the command lends the wizard, which touches no file itself."""

    rules_for: Callable[[Character], Ruleset]
    # Character, file name, whether to overwrite. Raises FileExistsError or OSError.
    save: Callable[[Character, str, bool], None]
    file: str = ""  # empty to ask at the end
    rule_sets: Sequence[str] = ()  # those on offer; none if the command has settled it
    changed: Callable[[Character, str], None] | None = None  # told of each new character or step
    archetypes: Sequence["Archetype"] = ()  # those on offer
    archetype: "Archetype | None" = None  # the one that the character started from


class Jump(Exception):
    def __init__(self, step: str) -> None:
        self.step = step


class Leave(Exception):
    """Closes the menu in view, as NEXT does."""


def leave() -> None:
    raise Leave


class Change(NamedTuple):
    before: Character
    step: str
    what: str


class Workbench:
    def __init__(self, character: Character, prompter: Prompter, host: Host) -> None:
        self.prompter = prompter
        self.host = host
        self.archetype = host.archetype
        self.now = self.judge(character)
        self.step = ""
        self.heading = ""
        self.onward = ""
        self.changes: list[Change] = []
        self.notice = Gauge("")
        self.focus = ""  # an action sets it to say which line the cursor should follow

    @property
    def character(self) -> Character:
        return self.now.character

    def judge(self, character: Character) -> Verdict:
        return Verdict(character, self.host.rules_for(character))

    def quote(self, candidate: Character, what: str = "", forced: bool = False) -> Quote:
        return compare(self.now, self.judge(candidate), what, forced)

    def quoter(
        self, make: Callable[[], Character], what: str = "", forced: bool = False
    ) -> Callable[[], Quote]:
        return cache(lambda: self.quote(make(), what, forced))

    def commit(self, character: Character, what: str = "") -> None:
        if character != self.character:
            self.changes.append(Change(self.character, self.step, what))
            self._become(character)

    def offer(self, candidate: Character, what: str, forced: bool = False, priced: bool = True) -> bool:
        """Commits the candidate if it is open, and tells the player what came of it."""
        if candidate == self.character:
            return True
        quote = self.quote(candidate, what, forced)
        if quote.closed:
            self.refuse(quote.closed)
            return False
        self.commit(candidate, what)
        told = quote.warning or ", ".join(quote.effects)
        price = f": {quote.price}" if priced else ""
        self.notice = Gauge(f"{what}{price}. {told}".strip(), alarm=bool(quote.warning))
        return True

    def refuse(self, reason: str) -> None:
        self.notice = Gauge(_NOT_OPEN + reason, alarm=True)

    def undo(self) -> None:
        if not self.changes:
            self.notice = Gauge("Nothing to undo.")
            return
        change = self.changes.pop()
        self._become(change.before)
        self.notice = Gauge(f"Undid: {change.what or 'the last change'}")
        if change.step != self.step and self.step not in (HUB, REVIEW):
            raise Jump(change.step)

    def enter(self, step: str) -> None:
        self.step = step
        self._report()

    def _become(self, character: Character) -> None:
        self.now = self.judge(character)
        self._report()

    def _report(self) -> None:
        if self.host.changed:
            self.host.changed(self.character, self.step)

    def _frame(self) -> Frame:
        sheet, notice = self.now.sheet, self.notice
        self.notice = Gauge("")
        who = f"{self.character.name or 'New character'} · {self.character.kind} · {sheet.rules.name}"
        return Frame(
            who, self.heading, (*gauges.totals(sheet),), (*gauges.budgets(sheet, self.step),), notice
        )

    def text(self, question: Question) -> str:
        return self.prompter.text(self._frame(), question).strip()

    def confirm(self, ask: str) -> bool:
        return self.prompter.confirm(self._frame(), ask)

    def pick(self, menu: Menu) -> Line:
        """One line of the menu, whose actions are not run."""
        while True:
            answer = self.prompter.choose(self._frame(), menu)
            if answer.verb is Verb.CHOOSE and answer.line:
                closed = answer.line.quote().closed if answer.line.quote else ""
                if not closed:
                    return answer.line
                self.refuse(closed)
                menu = replace(menu, start=answer.line.label)
            elif answer.verb in (Verb.HUB, Verb.REVIEW):
                raise Jump(answer.verb.value)

    def browse(self, make: Callable[[], Menu], nested: bool = False) -> None:
        """Shows a menu, made afresh after each answer, until the player moves on or goes back.

        A nested menu closes once Undo reaches a change older than itself: its subject may be gone.
        """
        floor = len(self.changes) if nested else 0
        focus, advance = "", False
        while len(self.changes) >= floor:
            menu = make()
            labels = [line.label for line in menu.lines]
            if focus in labels:
                menu = replace(menu, start=labels[min(labels.index(focus) + advance, len(labels) - 1)])
            answer = self.prompter.choose(self._frame(), menu)
            if answer.verb is Verb.NEXT:
                return
            self.focus = ""
            try:
                with suppress(Back):
                    self._act(answer)
            except Leave:
                return
            focus = self.focus or (answer.line.label if answer.line else focus)
            self.focus = ""
            advance = answer.advance and not self.notice.text.startswith(_NOT_OPEN)

    def _act(self, answer: Answer) -> None:
        if answer.verb in (Verb.HUB, Verb.REVIEW):
            raise Jump(answer.verb.value)
        if answer.verb is Verb.UNDO:
            self.undo()
        elif action := getattr(answer.line, answer.verb, None):
            action(*([answer.number] if answer.verb is Verb.RATE else []))


def onward_line(where: str) -> Line:
    return Line(f"→ {where}", choose=leave)
