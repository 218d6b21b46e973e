"""Spends experience on a finished character. The planner prices each purchase and writes its entries."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from aberrant_cli.generator import finishing, fitness, proposals
from aberrant_cli.generator.builder import CharacterBuilder
from aberrant_cli.generator.clashes import count_clashes
from aberrant_cli.generator.preferences import Preferences, WeightedRow
from aberrant_cli.generator.proposals import Proposal, part_purchase
from aberrant_cli.generator.spending import apply_until_refused
from aberrant_cli.model.character import Character
from aberrant_cli.model.history import Event
from aberrant_cli.model.ledger import Posting
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.trait import count_copies
from aberrant_cli.planner.quote import Quoter, quote, shortest_event
from aberrant_cli.planner.schedule import schedule_for

_MODERATE = Event("train", moderate=True)  # intensive training would use up the character's Willpower
_NOVA_SHARE = 0.75  # of the XP
_ROUNDS = 3  # a purchase that was refused may be allowed after later ones


def _price(posting: Posting) -> int:
    """Returns the XP that the entry takes or, where a module has it trained, that it would take."""
    if posting.event.verb != "train":
        return posting.charged
    return sum(change.price.value for change in posting.trait_changes if change.price)


class _HistoryBuilder(CharacterBuilder):
    """A builder whose changes are entries at the end of the history."""

    def __init__(self, created: CharacterBuilder, xp: int) -> None:
        super().__init__(created.character, created.rules, never_with=created.never_with)
        self._sheet = quote(created.sheet, Event("award", amount=xp)).after
        self.xp_left = xp

    @property
    def sheet(self) -> Sheet:
        return self._sheet

    @property
    def character(self) -> Character:
        return self._sheet.character

    def try_purchase(self, purchase: Event) -> bool:
        """Makes the purchase if the XP covers it and it brings no finding, and returns whether it did."""
        quoter = Quoter(self.sheet)
        first = quoter.quote(purchase)
        if first.posting.problem or not first.posting.trait_changes or _price(first.posting) > self.xp_left:
            return False
        sheet, price = self.sheet, 0
        for event in schedule_for(sheet, [shortest_event(quoter, first)], _MODERATE):
            quoted = quote(sheet, event)
            if quoted.findings:
                return False
            sheet, price = quoted.after, price + _price(quoted.posting)
        clashes = count_clashes(sheet, self.never_with) > count_clashes(self.sheet, self.never_with)
        if price > self.xp_left or clashes or sheet.taint.aberration_points.left > 0:
            return False
        self._sheet = sheet
        self.xp_left -= price
        return True

    def try_proposal(self, proposal: Proposal) -> bool:
        return self.try_purchase(proposal.purchase())


def _training_for_attacks(builder: _HistoryBuilder, prefs: Preferences) -> Iterator[Proposal]:
    for attack in fitness.attacks_of(builder.sheet):
        abilities = fitness.rows_rolled(builder.sheet, attack.pool, "abilities")
        poor = (WeightedRow(row) for row in abilities if fitness.rating_of(builder.sheet, row) < 2)
        yield from proposals.next_dots(builder, prefs, poor)


def _add_free_picks(builder: _HistoryBuilder, prefs: Preferences) -> None:
    """Adds what the dots bought have earned: first Enhancements, techniques and Qualities."""
    for mega in builder.sheet.traits["mega_attributes"]:
        owed = builder.rules.creation.enhancements - count_copies(mega.enhancements)
        for name in proposals.enhancements_for(prefs, mega, prefs.whole_table("enhancements")):
            if owed > 0 and builder.try_purchase(part_purchase(mega, "enhancements", name)):
                owed -= 1
    for suite in builder.sheet.traits["powers"]:
        for name in finishing.techniques_to_learn(builder.sheet, prefs, suite):
            builder.try_purchase(part_purchase(suite, "techniques", name))
    for attribute in builder.sheet.traits["attributes"]:
        if quality := finishing.quality_for(builder.sheet, prefs, attribute):
            builder.try_purchase(part_purchase(attribute, "quality", quality))


def with_experience(created: CharacterBuilder, prefs: Preferences, xp: int) -> Character:
    """Returns the character with a history that awards `xp` and spends as much of it as can be spent.

    Where a module has traits trained, they count at their price in XP, and only the rest is awarded.
    """
    builder = _HistoryBuilder(created, xp)
    run = partial(apply_until_refused, builder.try_proposal, prefs)
    for_ordinary = xp * (1 - _NOVA_SHARE)
    for whole_catalogue in [False] * _ROUNDS + [True]:
        run(partial(proposals.nova, builder, prefs, whole_catalogue), lambda: builder.xp_left > for_ordinary)
        if builder.xp_left <= for_ordinary + 10:
            break
    run(partial(_training_for_attacks, builder, prefs))
    run(partial(proposals.ordinary, builder, prefs), lambda: builder.xp_left > 1)
    run(partial(proposals.specialties, builder, prefs, whole_catalogue=True), lambda: builder.xp_left)
    run(partial(proposals.ordinary, builder, prefs, whole_catalogue=True), lambda: builder.xp_left > 1)
    _add_free_picks(builder, prefs)
    assert builder.sheet.ledger
    award, *postings = builder.sheet.ledger.postings
    entries = [replace(each.event, paid=each.charged) if each.charged else each.event for each in postings]
    if awarded := builder.sheet.xp.spent.value + builder.xp_left:
        entries.insert(0, replace(award.event, amount=awarded, note="Experience before the story begins"))
    return replace(created.character, history=tuple(entries))
