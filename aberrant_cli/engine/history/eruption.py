"""The `erupt` entry: a baseline becomes a nova, with a nova's free dots and nova points."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from aberrant_cli.engine.history.state import ReplayState
from aberrant_cli.engine.history.targets import REMOVE_ENTRY
from aberrant_cli.engine.history.trait_index import identity_of
from aberrant_cli.engine.limits import rating_cap
from aberrant_cli.engine.matching.traits import FREE_DOT_TABLES, Matcher
from aberrant_cli.model.derived import Term, total
from aberrant_cli.model.experience.eruption import Eruption
from aberrant_cli.model.finding import Problem
from aberrant_cli.model.ledger import Posting, TraitChange
from aberrant_cli.model.message import InFileOnly, Message
from aberrant_cli.model.sheet import Budget, Payment, Purchase


def _refuse_a_nova(state: ReplayState, earlier: Sequence[Posting]) -> None:
    if first := next((each for each in earlier if each.eruption), None):
        when = f", on {first.date}" if first.date else ""
        message = f"The character has erupted already{when}, and nobody erupts twice."
        raise Problem("duplicate", message, REMOVE_ENTRY)
    if state.character.is_nova:
        hint = Message(InFileOnly("Remove this entry, or write `kind: baseline` if the sheet starts as one."))
        raise Problem("prerequisite", "Only a baseline can erupt, and this character is a nova.", hint)


def _add_free_dots(state: ReplayState, as_baseline: Matcher) -> Iterator[TraitChange]:
    """Adds the dots that a nova has free and a baseline lacks, as far as each trait's cap allows."""
    sheet = state.snapshot()
    for section in FREE_DOT_TABLES:
        for row in state.rules.tables[section].values():
            if (section, row.name) in state.rules.house.following:
                continue  # these follow the new Quantum, as after any entry
            fresh = state.matcher.unwritten(row)
            if (dots := fresh.free - as_baseline.free_rating(row)) > 0:
                owned = state.index.sections[section].by_identity
                was = owned.get(identity_of(fresh)) or fresh._replace(rating=0)
                rating = max(was.rating, fresh.free, min(was.rating + dots, rating_cap(sheet, row)))
                state.index.put(section, was._replace(rating=rating, free=fresh.free))
                if rating > was.rating:
                    yield TraitChange(section, was.title, was.rating, rating, row.name)


def apply_eruption(state: ReplayState, posting: Posting, earlier: Sequence[Posting]) -> Posting:
    """Carries out an `erupt` entry."""
    _refuse_a_nova(state, earlier)
    as_baseline = state.matcher
    state.character = replace(state.character, erupted=True)
    state.matcher, state.finder.is_nova = Matcher(state.character, state.rules), True
    free_dots = tuple(_add_free_dots(state, as_baseline))
    state.refresh()
    points = state.rules.creation.nova_points
    return posting._replace(what="Erupted", free_dots=free_dots, eruption=Eruption(points, points))


def after_award(eruption: Eruption | None) -> Eruption | None:
    """Ends the prices of creation if no nova point is left, or some Tainted dots would always be free."""
    return eruption._replace(over=True) if eruption and eruption.left <= 0 else eruption


def _purchase(posting: Posting) -> Purchase:
    first = posting.trait_changes[0]
    dots, points = first.after - first.before, posting.nova_points
    return Purchase(posting.what, "eruption", dots, nova_dots=dots, nova_points=points, note="after erupting")


def with_nova_points(payment: Payment, postings: Sequence[Posting]) -> Payment:
    """Returns a baseline's payment at creation, with the nova points of the eruption and what they bought."""
    erupted = next(each for each in postings if each.eruption)
    assert erupted.eruption
    paid = [each for each in postings if each.nova]
    given = total([Term("Eruption", erupted.eruption.given, erupted.date)])
    spent = total(Term(each.what, each.nova_points, each.date) for each in paid)
    return payment._replace(nova_points=Budget(given, spent), ledger=(*payment.ledger, *map(_purchase, paid)))
