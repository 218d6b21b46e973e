"""Lists everything that a character might buy next, from the model's sections and the rules' tables."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from aberrant_cli.engine.history.targets import OWNER_SECTION_OF
from aberrant_cli.engine.history.training_times import time_rule
from aberrant_cli.engine.matching.choices import (
    ANY_FIELD,
    accepts_part,
    entry_variants,
    needs_bracket_choice,
    rows_offered,
    with_variant,
)
from aberrant_cli.engine.matching.traits import can_be_tainted
from aberrant_cli.model.character import ALL_SECTIONS, SECTIONS, Entry
from aberrant_cli.model.history import EVERY_DOT, KIND_OF, Event
from aberrant_cli.model.names import with_brackets
from aberrant_cli.model.progress import Progress, no_progress
from aberrant_cli.model.results.plan import PricedPurchase
from aberrant_cli.model.rules.row import Row
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.trait import Trait, name_of
from aberrant_cli.planner.quote import Quote, Quoter, blocking_findings, objections, with_safe_pace

_DRAWBACKS = ("weaknesses",)  # they have a price, of nothing, and are no purchase


@dataclass(frozen=True)
class PurchaseOption:
    """Something to buy: one more dot or copy of `held`, else the first of `row`, else free text."""

    sheet: Sheet
    section: str
    owner: Trait | None = None
    row: Row | None = None
    owned: Trait | None = None
    labelled: bool = False  # a second trait of the same row, told apart by a label
    quoter: Quoter | None = field(default=None, compare=False)  # of `sheet`, to share among many options

    def _quote(self, event: Event) -> Quote:
        return (self.quoter or Quoter(self.sheet)).quote(event)

    @property
    def title(self) -> str:
        if self.owned:
            return self.owned.title
        return self.row.name if self.row else ""

    @property
    def needs_bracket(self) -> bool:
        """Whether the player must first supply something for the name's bracket."""
        return bool(self.row and not self.owned and (self.labelled or needs_bracket_choice(self.row)))

    def event(self, entry: Entry, tainted: bool = False) -> Event:
        owner = name_of(self.owner) if self.owner else ""
        verb = "train" if self.row and time_rule(self.section, self.row.name, self.sheet.rules) else "buy"
        dots = EVERY_DOT if tainted else 0
        event = Event(verb, trait=entry, tainted=dots, owner=owner, kind=KIND_OF[self.section])
        if verb == "train" and self.sheet.character.erupted:
            bought = replace(event, verb="buy")
            if self._quote(bought).posting.nova:
                return bought
        return with_safe_pace(self.sheet, event)

    def entries(self) -> list[Entry]:
        if self.owned or not self.row:
            return [Entry(name_of(self.owned) if self.owned else ANY_FIELD)]
        if self.labelled:
            return [with_variant(Entry(self.row.name), self.row, ANY_FIELD)]
        return entry_variants(Entry(self.row.name), self.row, self.sheet.rules.tables["attributes"])

    @cached_property
    def plain(self) -> Quote:
        """The untainted quote of its best form: allowed if possible, and not free, which buys nothing."""
        quotes = [self._quote(self.event(entry)) for entry in self.entries()]

        def rank(quoted: Quote) -> tuple[bool, ...]:
            price = quoted.posting.trait_changes[0].price if quoted.posting.trait_changes else None
            return bool(objections(quoted)), not (price and price.value), not quoted.allowed

        return min(quotes, key=rank) if len(quotes) > 1 else quotes[0]  # ranking one would run its checks

    @property
    def breaks_no_rule(self) -> bool:
        """Whether it breaks no rule, not even an unverified one, and is not suspected of buying nothing."""
        suspect = any(each.code == "suspect" for each in self.plain.findings)
        return not (suspect or blocking_findings(self.plain))

    @property
    def can_be_tainted(self) -> bool:
        return bool(self.row and can_be_tainted(self.row) and self.sheet.rules.taint.purchases)

    @cached_property
    def tainted(self) -> Quote | None:
        if not self.can_be_tainted or objections(self.plain):
            return None
        quoted = self._quote(self.event(self.plain.posting.event.trait, tainted=True))
        return None if objections(quoted) else quoted

    @property
    def affordable(self) -> bool:
        return self.plain.allowed or bool(self.tainted and self.tainted.allowed)


def options_in(
    sheet: Sheet, section: str, owner: Trait | None, quoter: Quoter | None = None
) -> Iterator[PurchaseOption]:
    option = partial(PurchaseOption, sheet, section, owner, quoter=quoter or Quoter(sheet))
    shape = ALL_SECTIONS.get(section)
    if shape and owner and not accepts_part(owner.row, section, sheet.rules):
        return
    rows = rows_offered(section, owner, sheet.rules) if shape else {}
    if not (rows or (shape and shape.table)):
        # A field that is no list holds one answer, and another would replace it.
        if owner and (shape or not getattr(owner.entry, section)):
            yield option()
        return
    owned: tuple[Trait, ...] = getattr(owner, section, ()) if owner else sheet.traits[section]
    yield from (option(each.row, each) for each in owned)
    names = {each.row.name for each in owned}
    for name, row in rows.items():
        if name not in names or needs_bracket_choice(row):
            yield option(row)
    if owner and section == "techniques" and owner.row.suite and not rows:
        yield option()


def parts_sold(section: str) -> list[str]:
    """Returns the kinds of part that can be bought for a trait of this section, such as `extras`."""
    return [part for part in SECTIONS[section].fields if part in KIND_OF and part not in _DRAWBACKS]


def options_of_section(quoter: Quoter, section: str) -> list[PurchaseOption]:
    """Returns the options of a section, or of a kind of part for all its owners. None is priced yet."""
    sheet = quoter.sheet
    if section not in OWNER_SECTION_OF:
        return list(options_in(sheet, section, None, quoter))
    owners = (each for each in sheet.traits[OWNER_SECTION_OF[section]] if each.rating)
    return [option for owner in owners for option in options_in(sheet, section, owner, quoter)]


def options_by_section(quoter: Quoter) -> dict[str, list[PurchaseOption]]:
    """Returns the options of each section that can be bought, followed by those of its parts."""
    tops = (each for each in SECTIONS if each in KIND_OF and each in quoter.sheet.traits)
    listed = {each: options_of_section(quoter, each) for top in tops for each in (top, *parts_sold(top))}
    return {section: options for section, options in listed.items() if _has_a_price(options)}


def _has_a_price(options: list[PurchaseOption]) -> bool:
    """Returns whether a section can be bought. Its first option tells, except that each stat has its own."""
    replayed = (each.plain.posting for each in options if not each.plain.posting.problem)
    priced = (each.price is not None or each.training is not None for each in replayed)
    return any(priced) if options and options[0].section == "stats" else next(priced, False)


def _each_choice(option: PurchaseOption) -> Iterator[PurchaseOption]:
    """Yields an option for each variant of a row that needs a choice, since their prices may differ."""
    if not (option.row and option.row.bracket == "choice" and not option.owned):
        yield option
        return
    for name, variant in option.row.variants.items():
        title = with_brackets(option.row.name, name)
        yield replace(option, owned=Trait(variant, title, "", 0, 0, 0, ()))


def _if_allowed(option: PurchaseOption) -> PricedPurchase | None:
    if not option.breaks_no_rule:
        return None
    owner, plain = option.owner.title if option.owner else "", option.plain.posting
    tainted = option.tainted.posting if option.tainted else None
    held = bool(option.row and plain.trait_changes[0].before) or option.section == "stats"
    return PricedPurchase(option.section, option.title, owner, held, option.needs_bracket, plain, tainted)


def allowed_purchases(sheet: Sheet, progress: Progress = no_progress) -> list[PricedPurchase]:
    """Returns every purchase that the rules allow the character now, with its price."""
    unpriced = (each for options in options_by_section(Quoter(sheet)).values() for each in options)
    waiting = deque(choice for each in unpriced for choice in _each_choice(each))
    count = len(waiting)
    priced = (_if_allowed(waiting.popleft()) for _ in range(count))  # which frees each one's quotes
    found: dict[tuple[str, str, str, bool], PricedPurchase] = {}
    for each in filter(None, progress(priced, count, "purchases")):
        found.setdefault((each.section, each.name, each.owner, each.needs_bracket), each)
    return list(found.values())
