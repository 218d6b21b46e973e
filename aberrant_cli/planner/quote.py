"""Works out what one more history entry would cost, and whether it may be made."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial

from aberrant_cli.checks import check_latest, has_waiver_up_to, standing_findings
from aberrant_cli.engine.build import advance, finish_replay
from aberrant_cli.engine.history.replay import Replay
from aberrant_cli.engine.history.totals import postings_of
from aberrant_cli.engine.matching.brackets import with_names_as_read
from aberrant_cli.engine.matching.choices import is_rated, without_any_field
from aberrant_cli.engine.trait_state import TraitState
from aberrant_cli.model.character import Entry
from aberrant_cli.model.finding import Finding, is_legal
from aberrant_cli.model.game_time import FINEST
from aberrant_cli.model.history import KIND_OF, NOVA_POINTS, Event
from aberrant_cli.model.ledger import Posting
from aberrant_cli.model.message import UnwrittenWording
from aberrant_cli.model.rules.ruleset import Ruleset
from aberrant_cli.model.sheet import Sheet

# The messages of these findings speak of the choice as already made.
_CAPS = frozenset(
    {"rating-cap", "extras-cap", "strengths-cap", "enhancements-cap", "enhancement-stack"}
    | {"techniques-cap", "taint-cap", "flaw-points", "transhuman"}
)


class Quote:
    """What comes of one entry. Its findings and figures are worked out only if they are asked for."""

    def __init__(
        self,
        posting: Posting,
        rules: Ruleset,
        check: Callable[["Quote"], Iterable[Finding]],
        finish: Callable[[], Sheet],
    ) -> None:
        self.posting, self.rules = posting, rules  # the rules are those of the entry's day
        self._check, self._finish = check, finish

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        """The findings of this entry alone."""
        return tuple(self._check(self))

    @cached_property
    def after(self) -> Sheet:
        """The sheet with the entry."""
        return self._finish()

    def ignoring(self, *codes: str) -> "Quote":
        """Returns the same quote without the findings that have these codes."""
        kept = [each for each in self.findings if each.code not in codes]
        return Quote(self.posting, self.rules, lambda _: kept, lambda: self.after)

    @property
    def allowed(self) -> bool:
        return is_legal(self.findings)


Judge = Callable[[Quote], list[Finding]]  # picks the findings that stand in a purchase's way


class Quoter:
    """Tries entries at the end of one sheet's history. What all of them start from is worked out once."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._standing = cache(partial(standing_findings, sheet))

    @cached_property
    def _replay(self) -> Replay:
        return Replay(self.sheet)

    @property
    def trait_state(self) -> TraitState:
        """What the next entry is priced by."""
        return self._replay.state.trait_state

    def _replayed(self, events: tuple[Event, ...]) -> Sheet:
        return self._replay.after(with_names_as_read(events, self.sheet.character, self.sheet.rules))

    def advance(self, *events: Event) -> Sheet:
        """Returns the sheet with these entries, without checking them."""
        if self.sheet.rules.amendments:
            return advance(self.sheet, *events)
        return finish_replay(self.sheet, self._replayed(events), events)

    def quote(self, event: Event, first: Sequence[Event] = ()) -> Quote:
        """Returns what comes of `event`, once the entries `first` are made."""
        sheet, events = self.sheet, (*first, event)
        if sheet.rules.amendments:
            from aberrant_cli.engine.amendments import dated_entries

            events, same_rules = dated_entries(sheet, events)
            if not same_rules:
                rebuilt = advance(sheet, *events)
                posting = postings_of(rebuilt)[-1]
                return Quote(posting, rebuilt.rules, lambda _: check_latest(rebuilt), lambda: rebuilt)
        # A quote must not refer to its quoter, or those that are kept could be freed only by the collector.
        later, standing = self._replayed(events), self._standing

        def check(quoted: Quote) -> list[Finding]:
            # Only the checks of a gadget and of a waiver's `up_to` look past the ledger, at the figures.
            checked = quoted.after if quoted.posting.gadget or has_waiver_up_to(sheet) else later
            return check_latest(checked, standing=None if first else standing())

        return Quote(postings_of(later)[-1], sheet.rules, check, partial(finish_replay, sheet, later, events))


class CachingQuoter(Quoter):
    """Keeps every quote, for a caller that comes back to the same entries."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        self._quotes: dict[tuple[Event, ...], Quote] = {}

    def quote(self, event: Event, first: Sequence[Event] = ()) -> Quote:
        events = (*first, event)
        if (quoted := self._quotes.get(events)) is None:
            quoted = self._quotes[events] = super().quote(event, first)
        return quoted


def quote(sheet: Sheet, event: Event) -> Quote:
    """Tries `event` at the end of the sheet's history, and returns what comes of it."""
    return Quoter(sheet).quote(event)


def canonical_quote(quoter: Quoter, event: Event) -> Quote:
    """Quotes the entry as it should be written: with proper names, `to`, and `paid` or `took`."""
    typed = quoter.quote(event)
    posting = typed.posting
    if not (typed.allowed and posting.trait_changes):
        return typed
    move = posting.trait_changes[0]
    paid = posting.charged if event.verb == "buy" else event.paid
    if posting.nova:
        paid = posting.nova.paid if posting.nova.paid >= 0 else None  # `paid` is never negative
    event = replace(event, currency=NOVA_POINTS if posting.nova else "")
    if posting.training and (posting.training.time * 7).denominator <= FINEST:
        event = replace(event, took=posting.training.time)
    if (
        event.verb == "train"
        and len(together := [each for each in posting.trait_changes if not each.owner]) > 1
    ):
        first, *others = (each.title for each in together)
        if len(others) > 1:  # a whole Attribute group goes by its own name
            first, others = quoter.sheet.rules.tables["attributes"][first].group, []
        return quoter.quote(replace(event, trait=Entry(first), others=tuple(others)))
    rating = move.after if event.verb in ("buy", "gain", "train") else event.trait.rating
    as_typed = replace(event, trait=replace(event.trait, rating=rating), paid=paid)
    if event.trait == Entry(event.trait.name, event.trait.rating):
        proper = quoter.quote(replace(as_typed, trait=Entry(move.title, rating), owner=move.owner))
        if proper.allowed and proper.posting.trait_changes == posting.trait_changes:
            return proper
    return quoter.quote(as_typed)


def cannot_be_priced(sheet: Sheet) -> bool:
    """Returns whether an entry could not be read, so that the ratings and the XP left may be wrong."""
    postings = sheet.ledger.postings if sheet.ledger else ()
    return bool(sheet.gaps) or any(posting.problem for posting in postings)


def objections(quoted: Quote) -> list[Finding]:
    """Returns the quote's errors, except a lack of XP, which a later award puts right."""
    priced = quoted.posting.price is not None
    return [each for each in quoted.findings if each.is_error and not (priced and each.code == "xp")]


def blocking_findings(quoted: Quote) -> list[Finding]:
    """Returns the quote's objections or, if it has none, the unverified rules that it breaks."""
    return objections(quoted) or [each for each in quoted.findings if each.code == "unverified"]


def shortest_event(quoter: Quoter, quoted: Quote) -> Event:
    """Returns the entry as a player would type it: proper names, `to` for a rating, `as` only if needed."""
    event, move = quoted.posting.event, quoted.posting.trait_changes[0]
    rating = move.after if is_rated(move.section) or move.after - move.before > 1 else None
    if event.verb == "lose" and not move.after:
        rating = None
    if event.trait != Entry(event.trait.name, event.trait.rating):
        return event
    for kind in ("", KIND_OF.get(move.section, "")):
        short = replace(event, trait=Entry(move.title, rating), owner=move.owner, kind=kind)
        if quoter.quote(short).posting.trait_changes == quoted.posting.trait_changes:
            return short
    return event


def refusal_text(finding: Finding) -> str:
    """Returns why a choice that is only proposed is refused, without the words that suit only a file."""
    if finding.code == "duplicate":
        return f"{finding.trait} is already on the sheet."
    message = UnwrittenWording().text(finding.message)
    return without_any_field(finding.limit or (f"With that, {message}" if finding.code in _CAPS else message))


def with_safe_pace(sheet: Sheet, event: Event) -> Event:
    """Returns the event, changed to moderate training if Willpower would not last through it."""
    training = quote(sheet, event).posting.training if event.verb == "train" else None
    return replace(event, moderate=True) if training and training.short else event
