"""The buy wizard's state: the sheet as it is on disk, and the purchases made so far."""

from collections import Counter
from collections.abc import Callable, Sequence
from copy import copy
from functools import cache, cached_property
from typing import Protocol

from aberrant_cli.engine.history.totals import allowance_of
from aberrant_cli.engine.history.training_times import training_progress_of
from aberrant_cli.engine.matching.choices import without_any_field
from aberrant_cli.model.character import GADGET
from aberrant_cli.model.history import Event
from aberrant_cli.model.ledger import Posting
from aberrant_cli.model.names import join_words
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.trait_path import TraitPath
from aberrant_cli.planner.purchases import PurchaseOption, options_by_section, options_of_section
from aberrant_cli.planner.quote import (
    CachingQuoter,
    Quote,
    Quoter,
    objections,
    quote,
    refusal_text,
    shortest_event,
)
from aberrant_cli.render.text.history import receipt_text, spare_notes, time_taken
from aberrant_cli.wizard.ui import status_bar
from aberrant_cli.wizard.ui.preview import effects_of, taint_changes
from aberrant_cli.wizard.ui.prompter import FREE, Frame, MenuLine, Preview, Prompter, StatusItem
from aberrant_cli.wizard.ui.row_figures import figures_of_choice
from aberrant_cli.wizard.ui.session import WizardSession

LABEL, NOT_NOW = "Give it a label…", "Not now"
LABEL_LINE = MenuLine(LABEL, about="What it is for this character, in brackets.")


class WriteRefused(Exception):
    """The file was left unchanged. The message says why."""


class HistoryStore(Protocol):
    """The sheet's file, which others may write to at any time. Each method may raise `WriteRefused`."""

    def read(self) -> Sheet:
        """Returns the sheet: the same object for as long as the file is unchanged."""

    def add(self, *agreed: Posting, quoter: Quoter | None = None) -> Sheet:
        """Appends all the entries or none, if they are still allowed and their prices have not changed.

        `quoter` is reused if the file has not changed since it was made.
        """

    def take_back(self, history: tuple[Event, ...], count: int = 1) -> None:
        """Removes the last entries of `history`, if the file still has them and only awards follow."""


class _Prices:
    """What can be bought for one sheet. All its prices share one replay of the history."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.quoter = sheet, CachingQuoter(sheet)

    @cached_property
    def options(self) -> dict[str, list[PurchaseOption]]:
        return options_by_section(self.quoter)


def price_text(postings: Sequence[Posting]) -> str:
    """Words what some entries cost in experience, in the body-mod allowance and in training time."""
    charged = sum(posting.charged for posting in postings)
    prices = [f"{charged} XP"] if charged else []
    if any(posting.nova for posting in postings):
        points = sum(posting.nova_points for posting in postings)
        prices.insert(0, f"{points} NP" if points >= 0 else f"{-points} NP back")
    for posting in postings:
        prices += [
            f"{each.value} XP of the free body-mod allowance" for each in posting.allowance if each.value > 0
        ]
        if time := time_taken(posting):
            prices.append(f"{time}, moderate" if posting.event.moderate else time)
    return " + ".join(prices) or FREE


class BuySession(WizardSession):
    def __init__(self, store: HistoryStore, prompter: Prompter, mentor: bool = False) -> None:
        super().__init__(prompter)
        self.store, self.mentor = store, mentor
        self.purchases: list[tuple[Posting, tuple[Event, ...]]] = []  # each with the history that it ended
        self._prices = self._earlier_prices = _Prices(store.read())

    @property
    def sheet(self) -> Sheet:
        return self._prices.sheet

    @property
    def undo_depth(self) -> int:
        return len(self.purchases)

    @property
    def options(self) -> dict[str, list[PurchaseOption]]:
        return self._prices.options

    def options_in(self, section: str) -> list[PurchaseOption]:
        """Returns one section's options, without the quotes that `options` needs for the others."""
        return options_of_section(self.quoter, section)

    @property
    def quoter(self) -> Quoter:
        return self._prices.quoter

    def quote(self, event: Event) -> Quote:
        """Tries the entry at the end of the history."""
        return self.quoter.quote(event)

    def quote_each(self, events: Sequence[Event]) -> list[Quote]:
        """Quotes each entry on the sheet that the one before it leaves."""
        quotes: list[Quote] = []
        for event in events:
            quotes.append(quote(quotes[-1].after, event) if quotes else self.quote(event))
        return quotes

    def refresh(self) -> None:
        try:
            sheet = self.store.read()
        except WriteRefused as error:
            self.notice = StatusItem(str(error), alarm=True)
            return
        if sheet is not self.sheet:
            earlier, self._earlier_prices = self._earlier_prices, self._prices
            self._prices = earlier if earlier.sheet is sheet else _Prices(sheet)  # the first, after an undo

    def frame(self, notice: StatusItem) -> Frame:
        sheet, allowance = self.sheet, allowance_of(self.sheet).left
        xp = StatusItem(f"{sheet.xp.left} XP left", alarm=sheet.xp.left < 0)
        nova = [StatusItem(f"{points} NP left")] if (points := sheet.nova_points_in_play) else []
        totals = (*nova, xp, *status_bar.taint_soak_health(sheet))
        budgets = [StatusItem(f"Body-mod allowance: {allowance} XP")] if allowance > 0 else []
        if progress := training_progress_of(sheet):
            owed = f", {progress.training_state.lost} owed back" if progress.training_state.lost else ""
            budgets.append(StatusItem(f"Willpower {progress.willpower}{owed}"))
        who = f"{sheet.character.name} · {sheet.rules.name}"
        return Frame(who, "Experience", totals, tuple(budgets), notice, can_save=False)

    def supposing(self, sheet: Sheet) -> "BuySession":
        """Returns a session that asks its questions as if the sheet were this one."""
        supposed = copy(self)
        supposed._prices = _Prices(sheet)
        return supposed

    def preview(self, *quotes: Quote, about: TraitPath | None = None) -> Preview:
        """Previews one entry, or several in a row. `about` is the trait whose figures to show."""
        postings, after = [quoted.posting for quoted in quotes], quotes[-1].after
        errors = [error for quoted in quotes for error in objections(quoted)]
        refusal = refusal_text(errors[0]) if errors else ""
        if not (refusal or all(quoted.allowed for quoted in quotes)):
            cost, lacking = sum(each.cost for each in postings), -min(each.left for each in postings)
            refusal = f"it costs {cost} XP, which is {lacking} more than is left."
            refusal = f"{refusal} {postings[-1].nova_refusal}".strip()
        effects = [f"{each.source} {each.value} XP" for posting in postings for each in posting.refunds]
        for posting in postings:
            effects += [f"{each.title} {each.before} → {each.after}" for each in posting.training_changes]
        effects += spare_notes(postings[-1])
        effects += effects_of(self.sheet, after)
        warnings = (each.message for quoted in quotes for each in quoted.findings if not each.is_error)
        is_purchase = bool(postings[-1].trait_changes or postings[-1].event.kind == GADGET)
        return Preview(
            without_any_field(postings[-1].what),
            price_text(postings),
            tuple(effects),
            refusal,
            without_any_field(next(warnings, "")),
            taint_changes(self.sheet, after),
            figures_of_choice(self.sheet, after, bool(errors), bool(effects), about, self.viewer)
            if is_purchase
            else (),
        )

    def finding_codes(self, event: Event) -> Counter[str]:
        return Counter(each.code for each in self.quote(event).findings)

    def preview_event(self, event: Event) -> Preview:
        return self.preview(self.quote(event))

    def lazy_preview(self, event: Event) -> Callable[[], Preview]:
        return cache(lambda: self.preview_event(event))

    def add(self, *events: Event) -> Posting | None:
        """Writes the entries together and returns the last. If that is refused, sets the notice instead."""
        quotes = self.quote_each(events)
        if refusal := self.preview(*quotes).refusal:
            self.refuse(refusal)
            return None
        quoters = [self.quoter, *(Quoter(each.after) for each in quotes[:-1])]
        agreed = [
            quoter.quote(shortest_event(quoter, quoted)).posting
            if quoted.posting.trait_changes
            else quoted.posting
            for quoter, quoted in zip(quoters, quotes, strict=True)
        ]
        try:
            after = self.store.add(*agreed, quoter=self.quoter)
        except WriteRefused as error:
            self.notice = StatusItem(str(error), alarm=True)
            self.refresh()
            return None
        assert after.ledger
        postings = after.ledger.postings[-len(events) :]
        self.purchases += [(posting, after.character.history) for posting in postings]
        receipts, them = " ".join(map(receipt_text, postings)), "it" if len(events) == 1 else "them"
        self.notice = StatusItem(f"Saved: {receipts} ^Z takes {them} back.")
        self.refresh()
        return postings[-1]

    def undo(self) -> None:
        if not self.purchases:
            self.notice = StatusItem("Nothing to take back here. `aberrant undo` takes back earlier entries.")
            return
        history = self.purchases[-1][1]
        together = [posting.what for posting, ended in self.purchases if ended is history]
        what = join_words(together, "and")
        try:
            self.store.take_back(history, len(together))
            del self.purchases[-len(together) :]
            self.notice = StatusItem(f"Took back: {what}.")
        except WriteRefused as error:
            self.notice = StatusItem(
                f"{what} {'stays' if len(together) == 1 else 'stay'}. {error}", alarm=True
            )
        self.refresh()
