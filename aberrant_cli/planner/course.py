"""Turns a route of purchases into the entries that the modules call for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from aberrant_cli.engine.history.maxes import max_for
from aberrant_cli.model.history import Event
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.planner.quote import quote
from aberrant_cli.planner.supports import Judge


def on_course(judge: Judge) -> Judge:
    """A judge that lets pass what `course` will put right."""
    return lambda offer: judge(
        offer._replace(findings=tuple(each for each in offer.findings if each.code != "maxes"))
    )


def _dots(sheet: Sheet, event: Event) -> Iterator[Event]:
    """One at a time, where maxes must come between them."""
    posting = quote(sheet, event).posting
    if not (posting.unmaxed and posting.unmaxed.needed):
        yield event
        return
    move = posting.moves[0]
    yield from (
        replace(event, trait=replace(event.trait, rating=to + 1)) for to in range(move.before, move.after)
    )


def course(sheet: Sheet, route: Sequence[Event]) -> list[Event]:
    events: list[Event] = []
    for purchase in route:
        for event in _dots(sheet, purchase):
            for each in filter(None, (max_for(quote(sheet, event).posting), event)):
                events.append(each)
                sheet = quote(sheet, each).after
    return events
