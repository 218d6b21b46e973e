"""Buying off a Flaw, at a price that the Storyteller sets."""

from dataclasses import replace
from functools import partial

from aberrant_cli.model.character import Entry
from aberrant_cli.model.history import KIND_OF, Event
from aberrant_cli.model.names import pluralize
from aberrant_cli.model.parsing.values import number
from aberrant_cli.model.trait import Trait, name_of
from aberrant_cli.wizard.buy.session import BuySession
from aberrant_cli.wizard.ui.documents import entry_of
from aberrant_cli.wizard.ui.prompter import Menu, MenuLine, TextQuestion
from aberrant_cli.wizard.ui.questions import ask_in_order, require_number
from aberrant_cli.wizard.ui.session import DONE, leave, onward_line

TITLE, ALL_OF_IT = "Buy off a Flaw", "All of it"
_PRICE = "The rules give no price, so your Storyteller sets it."


def _ask_how_much(session: BuySession, flaw: Trait, event: Event) -> Event:
    """Asks how far the Flaw falls, where the rules allow it fewer points."""
    lower = (replace(event, trait=replace(event.trait, rating=to)) for to in range(1, min(flaw.rating, 10)))
    ways = {
        f"Down to {pluralize(each.trait.rating or 0, 'point')}": each
        for each in lower
        if not session.quote(each).findings
    }
    if not ways:
        return event
    lines = [MenuLine(label) for label in (ALL_OF_IT, *ways)]
    return ways.get(session.pick(Menu(f"{flaw.title} {flaw.rating}: how much of it?", lines)).label, event)


def _ask_price(session: BuySession, flaw: Trait, event: Event) -> Event:
    left = session.sheet.xp.left

    def check(answer: str) -> str:
        if mistake := require_number(answer):
            return mistake
        return f"Only {left} XP is left." if number(answer, "It") > max(0, left) else ""

    about = f"{_PRICE} Enter writes it to the sheet."
    question = TextQuestion(
        f"{flaw.title}: how much XP does it cost to buy off?", help=about, validator=check
    )
    return replace(event, paid=number(session.text(question), "It"))


def _buy_off(session: BuySession, flaw: Trait) -> None:
    event = Event("lose", trait=Entry(name_of(flaw)), kind=KIND_OF["flaws"])
    event = ask_in_order(event, partial(_ask_how_much, session, flaw), partial(_ask_price, session, flaw))
    if session.add(event) and not session.sheet.traits["flaws"]:
        leave()


def _show(session: BuySession) -> None:
    def menu() -> Menu:
        session.refresh()
        lines = [
            MenuLine(
                flaw.title,
                pluralize(flaw.rating, "point"),
                about=flaw.row.summary,
                active=True,
                entry=entry_of(session, flaw.row),
                choose=partial(_buy_off, session, flaw),
            )
            for flaw in session.sheet.traits["flaws"]
        ]
        return Menu(TITLE, [*lines, onward_line(DONE)], _PRICE, onward=DONE)

    session.submenu(menu)


def flaw_lines(session: BuySession) -> list[MenuLine]:
    """Returns the first page's line for buying off a Flaw, if the character has one."""
    titles = tuple(each.title for each in session.sheet.traits["flaws"])
    choose = partial(_show, session)
    line = MenuLine(TITLE, ", ".join(titles), about=_PRICE, topics=titles, active=True, choose=choose)
    return [line] if titles else []
