"""The two ways to pay for a purchase and its prerequisites: XP in play, and points at creation."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple, Protocol

from aberrant_cli.advice.creation import in_long_form, price_between, with_move
from aberrant_cli.checks.candidate import FIXABLE_LATER, Candidate
from aberrant_cli.engine.build import build
from aberrant_cli.model.character import Entry
from aberrant_cli.model.finding import Finding
from aberrant_cli.model.history import Event
from aberrant_cli.model.ledger import Posting, TraitChange
from aberrant_cli.model.results.advice import Outlay
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.planner.quote import Quote, blocking_findings, objections, quote
from aberrant_cli.planner.schedule import ignoring_schedule, schedule_for


class Bought(NamedTuple):
    after: Sheet
    steps: tuple[Posting, ...]
    price: Outlay
    affordable: bool


class Buyer(Protocol):
    sheet: Sheet
    in_play: bool

    @property
    def left(self) -> int: ...

    def refusals(self, quoted: Quote) -> list[Finding]:
        """Returns the findings that stand in the way of one step of a route."""

    def buy(self, route: Sequence[Quote]) -> Bought | None:
        """Makes the purchases of a route, or returns None if the rules refuse them."""

    def price_of(self, move: TraitChange, event: Event, without: Sheet) -> Outlay:
        """Returns the price of something that the character has. `without` is the sheet that lacks it."""


class XpBuyer:
    in_play = True

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet

    @property
    def left(self) -> int:
        return self.sheet.xp.left

    def refusals(self, quoted: Quote) -> list[Finding]:
        return ignoring_schedule(blocking_findings)(quoted)

    def _scheduled(self, route: Sequence[Quote]) -> list[Quote]:
        """Returns the route with the maxes and the training that a module calls for."""
        quotes: list[Quote] = []
        for event in schedule_for(self.sheet, [each.posting.event for each in route]):
            quotes.append(quote(quotes[-1].after if quotes else self.sheet, event))
        return quotes

    def buy(self, route: Sequence[Quote]) -> Bought | None:
        if self.sheet.rules.modules and any(map(objections, route)):
            route = self._scheduled(route)
        if not route or any(map(objections, route)):
            return None
        steps = tuple(each.posting for each in route)
        price = Outlay(
            points=sum(each.cost for each in steps),
            nova_points=sum(each.nova_points for each in steps),
            allowance=sum(term.value for each in steps for term in each.allowance),
            weeks=sum((each.training.time for each in steps if each.training), Fraction(0)),
        )
        return Bought(route[-1].after, steps, price, all(each.allowed for each in route))

    def price_of(self, move: TraitChange, event: Event, without: Sheet) -> Outlay:
        changes = quote(without, event).posting.trait_changes
        return Outlay(changes[0].price.value if changes and changes[0].price else 0)


class CreationBuyer:
    in_play = False

    def __init__(self, sheet: Sheet) -> None:
        self._start = Candidate(in_long_form(sheet.character, sheet.rules), sheet.rules)
        self.sheet = self._start.sheet

    @property
    def left(self) -> int:
        return self.sheet.payment.nova_points.left

    def refusals(self, quoted: Quote) -> list[Finding]:
        """Leaves out what only play asks for. `buy` then applies the checks of creation."""
        return blocking_findings(quoted.ignoring("xp", "maxes"))

    def buy(self, route: Sequence[Quote]) -> Bought | None:
        now, steps = self._start, tuple(each.posting for each in route)
        for posting in steps:
            move = posting.trait_changes[0]
            form = posting.event.trait if posting.event.trait.variant else Entry(move.title)
            now = Candidate(with_move(now.sheet, move, form), self.sheet.rules)
        if any(each.is_error and each.code not in FIXABLE_LATER for each in now.new_since(self._start)):
            return None
        price, payment = price_between(self.sheet, now.sheet), now.sheet.payment
        paid = ((price.points, payment.nova_points), (price.bonus_points, payment.bonus_points))
        return Bought(now.sheet, steps, price, all(cost <= 0 or budget.left >= 0 for cost, budget in paid))

    def price_of(self, move: TraitChange, event: Event, without: Sheet) -> Outlay:
        lowered = with_move(self.sheet, move, replace(event.trait, rating=None))
        return price_between(build(lowered, self.sheet.rules), self.sheet)


def buyer_for(sheet: Sheet, in_play: bool | None = None) -> Buyer:
    """Returns the way to pay. Unless told, it is XP for a character with a history or no creation budget."""
    if in_play is None:
        in_play = bool(sheet.character.history) or not sheet.character.on_budget
    return XpBuyer(sheet) if in_play else CreationBuyer(sheet)
