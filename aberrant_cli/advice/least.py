"""Finds the purchases, already made, that add least: each is taken away in turn to see what is lost."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property

from aberrant_cli.advice.buyers import Buyer
from aberrant_cli.advice.candidates import SECTIONS_TRIED
from aberrant_cli.advice.figure import ALWAYS, RaisableFigure, Switchable, gain_between
from aberrant_cli.advice.relevance import Relevance
from aberrant_cli.engine.build import with_active
from aberrant_cli.engine.matching.choices import is_rated
from aberrant_cli.model.character import Entry
from aberrant_cli.model.history import KIND_OF, Event
from aberrant_cli.model.ledger import TraitChange
from aberrant_cli.model.names import variable
from aberrant_cli.model.progress import Progress, no_progress
from aberrant_cli.model.results.advice import Gain, Outlay, WeakPurchase
from aberrant_cli.model.trait import Trait, name_of

_PARTS = ("enhancements", "extras", "techniques", "masteries")


def _swapped(traits: tuple[Trait, ...], old: Trait, new: Trait | None) -> tuple[Trait, ...]:
    swapped = (new if each is old else each for each in traits)
    return tuple(each for each in swapped if each)


class _Owned:
    """A trait that the character has, and the sheet without some of it."""

    def __init__(self, buyer: Buyer, section: str, trait: Trait, owner: Trait | None = None) -> None:
        self.buyer, self.section, self.trait, self.owner = buyer, section, trait, owner
        self.lower = trait.row.rating_below(trait.rating)

    def _at(self, rating: int) -> Switchable:
        sheet, trait = self.buyer.sheet, self.trait
        lowered: Trait | None = trait._replace(rating=rating, tainted=min(trait.tainted, rating))
        if not rating and self.section not in ("attributes", "stats"):
            lowered = None
        section = self.section
        if self.owner:
            parts = _swapped(getattr(self.owner, section), trait, lowered)
            trait, lowered = self.owner, self.owner._replace(**{section: parts})  # type: ignore[arg-type]
            section = self.owner.row.table
        traits = sheet.traits.with_section(section, _swapped(sheet.traits[section], trait, lowered))
        return Switchable(with_active(sheet._replace(traits=traits), ()))

    @cached_property
    def without_last(self) -> Switchable:
        return self._at(self.lower)

    @cached_property
    def without_any(self) -> Switchable:
        return self.without_last if self.lower == self.trait.free else self._at(self.trait.free)

    @cached_property
    def price(self) -> Outlay:
        trait, owner = self.trait, name_of(self.owner) if self.owner else ""
        move = TraitChange(self.section, trait.title, trait.rating, self.lower, owner=self.owner_title)
        entry = Entry(name_of(trait), trait.rating if is_rated(self.section) else None)
        event = Event("buy", trait=entry, owner=owner, kind=KIND_OF[self.section])
        return self.buyer.price_of(move, event, self.without_last.sheet)

    @property
    def owner_title(self) -> str:
        return self.owner.title if self.owner else ""

    @cached_property
    def _is_lesser_copy(self) -> bool:
        """Whether another trait of its name, such as Science, is as high, so only its own rolls use it."""
        trait, row = self.trait, self.trait.row
        if self.section not in ("powers", "abilities") or variable(row.name) not in self.buyer.sheet.scope:
            return False
        if row.effects or row.techniques or trait.parts or trait.entry.specialties:
            return False
        return self.without_any.sheet.scope == self.buyer.sheet.scope

    def can_count(self, relevance: Relevance) -> bool:
        if self._is_lesser_copy:
            return self.trait.title in relevance.inputs.titles
        return relevance.of_part(self.trait.row, self.owner) if self.owner else relevance.of_trait(self.trait)

    def weighed(self, figure: RaisableFigure, now: Switchable) -> WeakPurchase | None:
        """Returns what its last dot adds to the figure, or None if the trait has nothing to do with it."""
        gain = gain_between(figure, self.without_last, now)
        stacking = figure.stacked(now.with_on(gain.switches if gain else ())).get(self.trait.title, "")
        if not (gain or stacking or gain_between(figure, self.without_any, now)):
            return None
        gain = gain or Gain(self.without_last.read(figure)[ALWAYS], now.read(figure)[ALWAYS])
        trait = self.trait
        return WeakPurchase(
            self.section,
            trait.title,
            self.owner_title,
            trait.rating,
            figure.title,
            self.price,
            gain,
            stacking,
        )


def _purchases(buyer: Buyer) -> Iterator[_Owned]:
    # A weapon gives the whole of its own attack, and adds to nothing else.
    for section in (each for each in SECTIONS_TRIED if each != "weapons"):
        for trait in buyer.sheet.traits[section]:
            if trait.rating > trait.free:
                yield _Owned(buyer, section, trait)
            for part in _PARTS:
                yield from (_Owned(buyer, part, each, trait) for each in getattr(trait, part))


def _share(purchase: WeakPurchase) -> Fraction:
    """Returns the part of its figure that the purchase gives, by which different figures are compared."""
    return min(Fraction(1), purchase.gain.amount / max(Fraction(1), purchase.gain.after.value))


def _rank(purchase: WeakPurchase, worth: Fraction) -> tuple[bool, bool, bool, Fraction]:
    """Puts first what adds nothing, then what stacking has cut, then the least for each point."""
    cost = purchase.price.points or purchase.price.bonus_points
    return worth > 0, not purchase.stacking, cost <= 0, worth / max(1, cost)


def least_for(
    buyer: Buyer, figures: Sequence[RaisableFigure], progress: Progress = no_progress
) -> list[WeakPurchase]:
    """Returns the purchases behind the figures, weakest first. Each names the one that it does most for."""
    now, purchases = Switchable(buyer.sheet), list(_purchases(buyer))
    relevances = [Relevance(buyer.sheet, figure.inputs) for figure in figures]

    def weigh(owned: _Owned) -> list[tuple[int, WeakPurchase]]:
        counting = (at for at, relevance in enumerate(relevances) if owned.can_count(relevance))
        return [(at, found) for at in counting if (found := owned.weighed(figures[at], now))]

    count = len(purchases)
    weighed = progress((weigh(purchases.pop(0)) for _ in range(count)), count, "traits")  # pop frees each
    ranks = {}
    for numbered in sorted(filter(None, weighed), key=lambda each: each[0][0]):  # ties go by figure
        found_in = [found for _, found in numbered]
        worth = found_in[0].gain.amount if len(figures) == 1 else sum(map(_share, found_in), Fraction(0))
        best = max(found_in, key=_share)
        others = sum(each.gain.amount > 0 for each in found_in if each is not best)
        ranks[best._replace(other_figures=others)] = _rank(best, worth)
    return sorted(ranks, key=lambda each: ranks[each])
