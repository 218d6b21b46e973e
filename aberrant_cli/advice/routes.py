"""Finds what must be bought before a purchase. Many share their first steps, so each is worked out once."""

from collections.abc import Sequence
from dataclasses import replace

from aberrant_cli.engine.matching.traits import can_be_tainted
from aberrant_cli.model.history import EVERY_DOT, Event
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.planner.goals import purchase_of_owner
from aberrant_cli.planner.prerequisites import prerequisites_of
from aberrant_cli.planner.quote import CachingQuoter, Judge, Quote

Route = tuple[Quote, ...]


def _takes_taint(quoted: Quote, sheet: Sheet) -> bool:
    move = quoted.posting.trait_changes[0]
    table = sheet.rules.tables.get(move.section)
    is_paid = bool(move.price and move.price.value)
    return bool(is_paid and table and move.name in table and can_be_tainted(table[move.name]))


class Routes:
    """The routes from one sheet. `judge` picks the findings that stand in a step's way."""

    def __init__(self, sheet: Sheet, judge: Judge) -> None:
        self.sheet, self.judge = sheet, judge
        self._quoter = CachingQuoter(sheet)
        self._routes: dict[tuple[Event, ...], Route] = {}

    def _end_of(self, route: Sequence[Quote]) -> Sheet:
        return route[-1].after if route else self.sheet

    def quote(self, event: Event, after: Sequence[Quote] = ()) -> Quote:
        return self._quoter.quote(event, [each.posting.event for each in after])

    def route_to(self, event: Event, after: Route = ()) -> Route:
        """Returns `after`, the prerequisites and then the event, or nothing if it is out of reach."""
        key = (*(each.posting.event for each in after), event)
        if key not in self._routes:
            self._routes[key] = ()  # house rules can make two traits need each other
            self._routes[key] = self._find_route(event, after)
        return self._routes[key]

    def _find_route(self, event: Event, route: Route) -> Route:
        quoted = self.quote(event, route)
        if quoted.posting.problem and quoted.posting.problem.code == "prerequisite":
            owner = purchase_of_owner(self._end_of(route), event)
            if not (owner and (route := self.route_to(owner, route))):
                return ()
            quoted = self.quote(event, route)
        if quoted.posting.problem:
            return ()
        if self.judge(quoted) and quoted.posting.trait_changes:
            for needed in prerequisites_of(self._end_of(route), quoted, self.judge)[0]:
                if not (route := self.route_to(needed, route)):
                    return ()
            quoted = self.quote(event, route)
        return () if self.judge(quoted) else (*route, quoted)

    def tainted(self, route: Route) -> Route:
        """Returns the route with each step Tainted that can be, or nothing if none can."""
        if not any(_takes_taint(each, self.sheet) for each in route):
            return ()
        quotes: list[Quote] = []
        for each in route:
            event = each.posting.event
            quotes.append(
                self.quote(
                    replace(event, tainted=EVERY_DOT) if _takes_taint(each, self.sheet) else event, quotes
                )
            )
        return () if any(map(self.judge, quotes)) else tuple(quotes)
