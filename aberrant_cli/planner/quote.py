"""What one more entry of a history would cost, and whether it may be made."""

from dataclasses import replace
from typing import NamedTuple

from aberrant_cli.checks import check_latest
from aberrant_cli.engine.build import advance
from aberrant_cli.model.career import Posting
from aberrant_cli.model.character import ALL_SECTIONS, Entry
from aberrant_cli.model.finding import Finding, is_legal
from aberrant_cli.model.history import KIND_OF, Event
from aberrant_cli.model.sheet import Sheet


class Quote(NamedTuple):
    after: Sheet
    posting: Posting
    findings: tuple[Finding, ...]  # of this entry alone

    @property
    def allowed(self) -> bool:
        return is_legal(self.findings)


def quote(sheet: Sheet, event: Event) -> Quote:
    after = advance(sheet, event)
    assert after.career
    return Quote(after, after.career.postings[-1], tuple(check_latest(after)))


def settled(sheet: Sheet, event: Event) -> Quote:
    """As `quote`, with the entry as it should be written: proper names, `to` and `paid`."""
    typed = quote(sheet, event)
    posting = typed.posting
    if not (typed.allowed and posting.moves):
        return typed
    move, paid = posting.moves[0], posting.charged if event.verb == "buy" else None
    rating = move.after if event.verb in ("buy", "gain") else event.trait.rating
    as_typed = replace(event, trait=replace(event.trait, rating=rating), paid=paid)
    if event.trait == Entry(event.trait.name, event.trait.rating):
        proper = quote(sheet, replace(as_typed, trait=Entry(move.title, rating), owner=move.owner))
        if proper.allowed and proper.posting.moves == posting.moves:
            return proper
    return quote(sheet, as_typed)


def cannot_be_priced(sheet: Sheet) -> bool:
    """With an entry unread, neither the ratings nor the XP left can be trusted."""
    postings = sheet.career.postings if sheet.career else ()
    return bool(sheet.gaps) or any(posting.problem for posting in postings)


def objections(offer: Quote) -> list[Finding]:
    """Its errors, but for a want of XP, which a later award settles."""
    priced = offer.posting.price is not None
    return [each for each in offer.findings if each.is_error and not (priced and each.code == "xp")]


def tersely(sheet: Sheet, offer: Quote) -> Event:
    """The same entry as a player would type it: proper names, `to` for a rating, `as` only if needed."""
    event, move = offer.posting.event, offer.posting.moves[0]
    shape = ALL_SECTIONS.get(move.section)
    rating = move.after if (shape and shape.rated) or move.after - move.before > 1 else None
    if event.trait != Entry(event.trait.name, event.trait.rating):
        return event
    for kind in ("", KIND_OF.get(move.section, "")):
        short = replace(event, trait=Entry(move.title, rating), owner=move.owner, kind=kind)
        if quote(sheet, short).posting.moves == offer.posting.moves:
            return short
    return event
