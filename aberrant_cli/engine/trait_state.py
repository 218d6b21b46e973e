"""A character's traits and Taint, without the payment or the derived figures."""

from collections.abc import Iterable
from typing import NamedTuple

from aberrant_cli.engine.active_powers import switched_on, switches_of
from aberrant_cli.engine.effects import Effects, EffectSource, effect_sources
from aberrant_cli.engine.scope import bought_scope, ratings_of, with_bonuses
from aberrant_cli.engine.taint import freed_by_taint, taint_of
from aberrant_cli.model.character import Character
from aberrant_cli.model.derived import Derived, Term
from aberrant_cli.model.rules.ruleset import Ruleset
from aberrant_cli.model.sheet import Taint
from aberrant_cli.model.trait import Trait, Traits


class TraitState(NamedTuple):
    traits: Traits
    switches: tuple[str, ...]  # what can be switched on
    active: tuple[str, ...]
    effects: Effects
    bought: dict[str, int]  # the scope without bonuses, which is what prices go by
    taint: Taint
    freed: frozenset[str]  # the Attributes in a Transhuman group
    uncapped: frozenset[str]  # those, and the Attributes whose cap an effect lifts
    ratings: dict[str, Derived]
    scope: dict[str, int]


def _with_raised_megas(
    sources: list[EffectSource], ratings: dict[str, Derived], rules: Ruleset
) -> list[EffectSource]:
    """Returns the sources with each Mega-Attribute that has a bonus at its whole rating."""
    table = rules.tables["mega_attributes"]
    for name in filter(ratings.__contains__, table):
        own = [
            each
            for each in sources
            if each.trait.row.table == "mega_attributes" and each.trait.row.name == name
        ]
        trait = own[0].trait if own else Trait(table[name], name, "", 0, 0, 0, ())
        if trait.row.effects and ratings[name].value:
            others = [each for each in sources if each not in own]
            sources = [*others, EffectSource(trait, trait.title, ratings[name].value, "", trait.label)]
    return sources


def trait_state_of(
    character: Character,
    traits: Traits,
    rules: Ruleset,
    active: Iterable[str] = (),
    taint_in_play: Iterable[Term] = (),
    worn: Iterable[EffectSource] = (),
) -> TraitState:
    """Works out the state of these traits. `worn` has the effects of gadgets, which are none of them."""
    own = effect_sources(traits)
    sources = [*own, *worn]
    switches = switches_of(sources)
    on = switched_on(active, sources, switches, rules)
    effects = Effects(sources, on)
    bought = bought_scope(traits, own, on, character.is_nova, rules)
    taint = taint_of(character, traits, effects, bought, rules, taint_in_play)
    bought["taint"] = taint.permanent.value
    freed = freed_by_taint(traits, taint)
    lifted = {each.effect.name or each.origin.label for each in effects.on_target("uncap", bought)}
    ratings = ratings_of(traits, effects, bought, rules)
    if (raised := _with_raised_megas(sources, ratings, rules)) is not sources:
        effects = Effects(raised, on)
    scope = with_bonuses(bought, ratings, effects, rules)
    return TraitState(traits, switches, on, effects, bought, taint, freed, freed | lifted, ratings, scope)
