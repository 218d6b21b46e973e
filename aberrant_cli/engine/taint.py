"""Permanent Taint, and what follows from it."""

from collections.abc import Iterable, Iterator

from aberrant_cli.engine.creation.nova_prices import dot_price, enhancements_by_price
from aberrant_cli.engine.effects import Effects
from aberrant_cli.model.character import Character
from aberrant_cli.model.derived import Term, total
from aberrant_cli.model.names import pluralize
from aberrant_cli.model.rules.formula import Scope
from aberrant_cli.model.rules.ruleset import Ruleset, table_value
from aberrant_cli.model.sheet import Budget, Taint
from aberrant_cli.model.trait import Traits


def taint_from_purchases(traits: Traits, scope: Scope, rules: Ruleset) -> Iterator[Term]:
    """Yields the Taint that comes from each trait bought Tainted."""
    formula = rules.taint.from_purchase
    for section in ("stats", "mega_attributes", "powers"):
        for trait in traits[section]:
            if trait.tainted:
                taint = formula(scope, dots=trait.tainted, price=dot_price(trait, scope, rules))
                yield Term(trait.title, taint, f"{pluralize(trait.tainted, 'dot')} bought Tainted")
            has_tainted = trait.enhancements and any(each.tainted for each in trait.enhancements)
            for price, _, tainted, _ in enhancements_by_price(trait, rules) if has_tainted else ():
                if tainted:
                    taint = formula(scope, dots=tainted, price=price)
                    yield Term(trait.title, taint, f"{pluralize(tainted, 'Enhancement')} bought Tainted")


def _aberration_points(traits: Traits, rules: Ruleset) -> Iterator[Term]:
    for aberration in traits["aberrations"]:
        for entry in aberration.entries:
            severity = entry.severity or aberration.row.severity
            yield Term(aberration.title, rules.taint.severities[severity] * entry.count, severity)


def taint_of(
    character: Character,
    traits: Traits,
    effects: Effects,
    scope: Scope,
    rules: Ruleset,
    in_play: Iterable[Term],
) -> Taint:
    immune = next((active.origin.source for active in effects.on_target("no_taint", scope)), "")
    if character.is_gadget:
        immune = character.name
    terms = [] if immune else [*taint_from_purchases(traits, scope, rules), *effects.terms("taint", scope)]
    if character.other_taint:
        terms.append(Term("Other Taint", character.other_taint))
    permanent = total([*terms, *in_play])
    verified = "taint.aberration_points" not in rules.unverified
    owed = Term(
        f"Taint {permanent.value}", table_value(rules.taint.aberration_points, permanent.value), "", verified
    )
    earned = table_value(rules.taint.transhuman_groups, permanent.value)
    groups = rules.tables["attribute_groups"]
    return Taint(
        permanent,
        Budget(total([owed] if owed.value else []), total(_aberration_points(traits, rules))),
        earned,
        tuple(groups) if earned >= len(groups) else tuple(group.row.name for group in traits["transhuman"]),
        immune,
    )


def freed_by_taint(traits: Traits, taint: Taint) -> frozenset[str]:
    """Returns the Attributes that are in a Transhuman group."""
    return frozenset(each.row.name for each in traits["attributes"] if each.row.group in taint.groups_freed)
