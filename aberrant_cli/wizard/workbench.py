"""The wizard's whole state (a Character and the name of a step), and the one way to change it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from aberrant_cli.model.archetype import Archetype
from aberrant_cli.model.character import Character
from aberrant_cli.wizard import gauges
from aberrant_cli.wizard.host import Host, Progress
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

HUB, REVIEW = "hub", "review"
_NOT_OPEN = "Not open: "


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
    source: str = ""  # the original's, before it


class Workbench:
    def __init__(self, character: Character, prompter: Prompter, host: Host) -> None:
        self.prompter = prompter
        self.host = host
        self._archetype = host.archetype
        self.now = self._reread(character)
        self.step = ""
        self.toured = False  # the first pass is over
        self.undrafted = ""  # why the draft is behind, if it is
        self.amend: Callable[[Menu], Menu] = lambda menu: menu  # adds to the menu of the step in view
        self.heading = ""
        self.onward = ""
        self.changes: list[Change] = []
        self.notice = Gauge(host.greeting, alarm=bool(host.greeting))
        self.focus = ""  # an action sets it to say which line the cursor should follow

    @property
    def character(self) -> Character:
        return self.now.character

    @property
    def archetype(self) -> Archetype | None:
        return self._archetype

    @archetype.setter
    def archetype(self, archetype: Archetype | None) -> None:
        self._archetype = archetype
        self._report()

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
            self._remember(what)
            self._become(character)

    def strike(self, source: str, what: str) -> None:
        """Takes the original's text less a part that could not be read."""
        self._remember(what)
        self._become(self.character, source)

    def _remember(self, what: str) -> None:
        original = self.host.original
        self.changes.append(Change(self.character, self.step, what, original.source if original else ""))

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
        self._become(change.before, change.source)
        self.notice = Gauge(f"Undid: {change.what or 'the last change'}")
        if change.step != self.step and self.step not in (HUB, REVIEW):
            raise Jump(change.step)

    def enter(self, step: str) -> None:
        self.step = step
        self._report()

    def _become(self, character: Character, source: str = "") -> None:
        if source and self.host.original:
            self.host.original.source = source
        self.now = self._reread(character)
        self._report()

    def _reread(self, character: Character) -> Verdict:
        return self.judge(self.host.original.reread(character) if self.host.original else character)

    def _report(self) -> None:
        self.undrafted = ""
        try:
            if self.host.changed:
                self.host.changed(Progress(self.character, self.step, self.toured, self.archetype))
        except OSError as error:
            self.undrafted = f"The draft could not be written: {error.strerror or error}."

    def _frame(self) -> Frame:
        sheet, notice = self.now.sheet, self.notice
        self.notice = Gauge("")
        if self.undrafted:
            notice = Gauge(f"{notice.text} {self.undrafted}".strip(), alarm=True)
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
            menu = make() if nested else self.amend(make())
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
