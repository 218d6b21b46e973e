"""Ratings with their bonuses, and the variables that formulas see."""

from functools import cache

from aberrant_cli.engine.effects import ActiveEffect, Effects, EffectSource
from aberrant_cli.model.character import QUANTUM, WILLPOWER
from aberrant_cli.model.derived import Derived, Term, total
from aberrant_cli.model.names import variable, with_brackets
from aberrant_cli.model.parsing.vocabulary import VARIABLE_TABLES
from aberrant_cli.model.rules.formula import Scope
from aberrant_cli.model.rules.ruleset import Ruleset
from aberrant_cli.model.trait import Traits

_RAISED = ("attribute", "mega_attribute", "ability")


def bought_scope(
    traits: Traits, sources: list[EffectSource], active: tuple[str, ...], nova: bool, rules: Ruleset
) -> dict[str, int]:
    """Returns the variables without bonuses. A trait taken under several labels has its highest rating."""
    scope = {
        variable(stat.title): stat.rating for stat in traits["stats"] if stat.title in (QUANTUM, WILLPOWER)
    }
    scope["nova"] = int(nova)
    owners = rules.vocabulary.owners
    owned = [trait for table in (*VARIABLE_TABLES, "stats") for trait in traits.get(table, ())]
    owned += [each.trait for each in sources if not each.switch or each.switch in active]
    owned += [
        enhancement for mega in traits["mega_attributes"] if mega.rating for enhancement in mega.enhancements
    ]
    for trait in owned:
        name = variable(trait.row.name)
        if owners.get(name) == trait.row.table and trait.rating >= scope.get(name, 0):
            scope[name] = trait.rating
    return scope


def _add_limited_bonus(
    active: ActiveEffect, terms: dict[str, list[Term]], scope: Scope, rules: Ruleset
) -> None:
    """Adds a bonus that stops at a rating. If it overflows, the rest goes to the Mega-Attribute."""
    effect = active.effect
    limit = effect.overflow_at or effect.up_to

    def add(parts: list[Term], dots: int, note: str) -> int:
        room = max(0, limit - sum(term.value for term in parts))
        if dots:
            parts.append(active.term(min(dots, room), note if dots > room else ""))
        return max(0, dots - room)

    dots = active.value(effect.value, scope)
    left = add(terms.setdefault(effect.name, []), dots, f"{dots:+}, up to {limit}")
    if not (left and effect.overflow_at):
        return
    for mega in rules.tables["mega_attributes"].values():
        if mega.attribute == effect.name:
            parts = terms.setdefault(mega.name, [Term("Dots", scope.get(variable(mega.name), 0))])
            add(parts, left, f"{left:+}, up to {limit}")


@cache
def _dots(rating: int) -> Derived:
    return total([Term("Dots", rating)])


def ratings_of(traits: Traits, effects: Effects, scope: Scope, rules: Ruleset) -> dict[str, Derived]:
    """Returns, by title, every Attribute and Ability, and any other trait that has or could have a bonus."""
    ratings = {
        trait.title: _dots(trait.rating)
        for section in ("attributes", "abilities")
        for trait in traits[section]
    }
    raising = [each for target in _RAISED for each in effects.on_target(target, scope)]
    terms = {name: list(ratings[name].terms) for each in raising if (name := each.effect.name) in ratings}
    for active in effects.on_target("mega_attribute", scope, off_too=True):
        terms[active.effect.name] = [Term("Dots", scope.get(variable(active.effect.name), 0))]
    limited = []  # these are counted last, since the other bonuses use up their room
    for active in raising:
        if active.effect.up_to or active.effect.overflow_at:
            limited.append(active)
        elif value := active.value(active.effect.value, scope):
            terms.setdefault(active.effect.name, []).append(active.term(value))
    for active in sorted(limited, key=lambda each: bool(each.effect.overflow_at)):
        _add_limited_bonus(active, terms, scope, rules)
    for active in effects.on_target("background", scope):
        title = with_brackets(active.effect.name, active.origin.source)
        parts = terms.setdefault(title, list(ratings[title].terms) if title in ratings else [])
        parts.append(active.term(active.value(active.effect.value, scope)))
    for parts in terms.values():
        if len(parts) > 1 and (rating := sum(term.value for term in parts)) < 0:
            parts.append(Term("No lower than 0", -rating))
    return ratings | {title: total(parts) for title, parts in terms.items()}


def with_bonuses(
    scope: Scope, ratings: dict[str, Derived], effects: Effects, rules: Ruleset
) -> dict[str, int]:
    """Returns the variables with their bonuses. The dots that a trait gives add to a Background's own."""
    changed = {
        variable(title): rating.value
        for title, rating in ratings.items()
        if rating.terms[-1].source != "Dots"
    }
    for active in effects.on_target("background", scope):
        name = variable(active.effect.name)
        if rules.vocabulary.owners.get(name) == "backgrounds":
            changed[name] = changed.get(name, scope.get(name, 0)) + active.value(active.effect.value, scope)
    return {**scope, **{name: max(0, rating) for name, rating in changed.items()}}
