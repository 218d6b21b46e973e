"""Soak in its three categories, each stacked apart."""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from aberrant_cli.engine.effects import ActiveEffect, Effects
from aberrant_cli.engine.figures.formulas import formula_terms
from aberrant_cli.model.derived import Term, total
from aberrant_cli.model.rules.formula import Scope
from aberrant_cli.model.rules.ruleset import Ruleset
from aberrant_cli.model.sheet import DAMAGE_TYPES, Amounts, Soak, SoakSource, SpecialSoak
from aberrant_cli.model.trait import Traits

CATEGORIES = ("natural", "power", "armored")
BODY = "Body"
_MOST_PIECES = 20  # of one kind of armor; the twentieth stacked source counts for nothing


class _Part(NamedTuple):
    name: str
    amounts: Amounts
    group: Hashable  # parts that share it are one source
    verified: bool = True


def _sum(parts: Sequence[_Part]) -> Amounts:
    if len(parts) == 1:
        return parts[0].amounts
    return Amounts(*map(sum, zip(*[part.amounts for part in parts], strict=True)))


def _amounts(active: ActiveEffect, scope: Scope) -> Amounts:
    effect = active.effect
    bashing, lethal = active.value(effect.bashing, scope), active.value(effect.lethal, scope)
    aggravated = active.value(effect.aggravated, scope)
    for extra in active.origin.extras:
        if extra.row.changes and extra.row.changes.aggravated_soak:
            aggravated = max(aggravated, extra.row.changes.aggravated_soak(scope, lethal=lethal))
    return Amounts(bashing, lethal, aggravated)


def _worn(traits: Traits) -> Iterator[_Part]:
    for piece in traits["armor"]:
        row = piece.row
        amounts = Amounts(row.bashing, row.lethal, row.aggravated)
        for copy in range(min(piece.rating, _MOST_PIECES)):
            yield _Part(piece.title, amounts, (piece.title, copy), row.verified)


def _name(parts: Sequence[_Part]) -> str:
    return parts[0].name if len(parts) == 1 else " + ".join(dict.fromkeys([part.name for part in parts]))


def _best_first(parts: Sequence[_Part]) -> tuple[int, int, str]:
    bashing, lethal, _ = _sum(parts)
    return -bashing - lethal, -lethal, _name(parts)


# Soak is worked out again for each switch and each trial purchase, and most sources keep their rank.
@lru_cache(maxsize=4096)
def _source_at(
    category: str, parts: tuple[_Part, ...], rank: int, divisor: int
) -> tuple[SoakSource, tuple[tuple[Term, ...], ...]]:
    """Returns one stacked source, and its terms for each type of damage."""
    name, listed = _name(parts), _sum(parts)
    counted = Amounts(*[amount // divisor for amount in listed])
    terms = []
    for column in range(len(DAMAGE_TYPES)):
        kept = [Term(p.name, p.amounts[column], category, p.verified) for p in parts if p.amounts[column]]
        if lost := counted[column] - listed[column]:
            kept.append(Term(f"Stacking: {name}", lost, f"{category} source {rank + 1} counts 1/{divisor}"))
        terms.append(tuple(kept))
    named = tuple([(part.name, part.amounts) for part in parts])
    return SoakSource(category, name, listed, counted, divisor, named), tuple(terms)


def _stacked(
    category: str, parts: list[_Part], rules: Ruleset, terms: list[list[Term]]
) -> Iterator[SoakSource]:
    """Yields the sources of one category, the best first, and adds their terms to `terms`."""
    groups: dict[Hashable, list[_Part]] = {}
    for part in parts:
        if any(part.amounts):
            groups.setdefault(part.group, []).append(part)
    for rank, members in enumerate(sorted(groups.values(), key=_best_first)):
        divisor = rules.stacking.soak_divisor ** min(rank, _MOST_PIECES)
        source, own = _source_at(category, tuple(members), rank, divisor)
        for column, kept in enumerate(terms):
            kept += own[column]
        yield source


def _natural(parts: list[_Part], scope: Scope, rules: Ruleset, terms: list[list[Term]]) -> SoakSource:
    """Returns natural soak as one source, since all of it is Stackable, and adds its terms to `terms`."""
    for column, kind in enumerate(DAMAGE_TYPES):
        terms[column] += [
            term._replace(note="natural") for term in formula_terms(f"natural_{kind}", scope, rules)
        ]
    body = _Part(BODY, Amounts(*[sum([term.value for term in kept]) for kept in terms]), BODY)
    parts = [part for part in parts if any(part.amounts)]
    if any(min(part.amounts) < 0 for part in parts):
        least = (rules.stacking.least_bashing, rules.stacking.least_lethal, 0)
        short = Amounts(
            *[max(0, floor - amount) for floor, amount in zip(least, _sum([body, *parts]), strict=True)]
        )
        if any(short):
            parts.append(_Part("Least natural soak", short, BODY))
    for column, kept in enumerate(terms):
        kept += [Term(p.name, p.amounts[column], "natural", p.verified) for p in parts if p.amounts[column]]
    parts.insert(0, body)
    name, amounts = " + ".join([part.name for part in parts]), _sum(parts)
    return SoakSource(
        "natural", name, amounts, amounts, 1, tuple([(part.name, part.amounts) for part in parts])
    )


def soak_of(traits: Traits, effects: Effects, scope: Scope, rules: Ruleset) -> Soak:
    parts: dict[str, list[_Part]] = {"natural": [], "power": [], "armored": list(_worn(traits))}
    special = []
    for category in CATEGORIES:
        for active in effects.on_target(f"soak.{category}", scope):
            source, amounts = active.origin.source, _amounts(active, scope)
            if active.effect.against:
                special.append(SpecialSoak(source, active.against(scope), amounts, category))
            else:
                parts[category].append(
                    _Part(source, amounts, active.effect.stackable or source, active.verified)
                )
    terms: list[list[Term]] = [[], [], []]
    sources = [_natural(parts["natural"], scope, rules, terms)]
    for category in CATEGORIES[1:]:
        sources += _stacked(category, parts[category], rules, terms)
    return Soak(total(terms[0]), total(terms[1]), total(terms[2]), tuple(sources), tuple(special))


def stack_with_special_soak(soak: Soak, special: list[SpecialSoak], rules: Ruleset) -> Iterator[SoakSource]:
    """Yields the usual sources, stacked with the `special` soak that counts against one attack."""
    for category in CATEGORIES:
        own = [source for source in soak.sources if source.category == category]
        parts = [
            _Part(name, amounts, rank) for rank, source in enumerate(own) for name, amounts in source.parts
        ]
        parts += [
            _Part(each.source, each.amounts, 0 if category == "natural" else each.source)
            for each in special
            if each.category == category
        ]
        yield from _stacked(category, parts, rules, [])
