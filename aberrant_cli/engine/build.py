"""The one pipeline from a character to its sheet."""

from collections.abc import Iterable

from aberrant_cli.engine.armor import armor_of
from aberrant_cli.engine.defenses import defenses_of
from aberrant_cli.engine.effects import Effects, carriers_of
from aberrant_cli.engine.figures import figures_of
from aberrant_cli.engine.health import barriers_of, health_of
from aberrant_cli.engine.payment import pay
from aberrant_cli.engine.scope import bought_scope, ratings_of, with_bonuses
from aberrant_cli.engine.soak import soak_of
from aberrant_cli.engine.switches import switched_on, switches_of
from aberrant_cli.engine.taint import freed_by_taint, taint_of
from aberrant_cli.engine.traits import Matcher
from aberrant_cli.model.character import Character
from aberrant_cli.model.derived import Derived, Term, total
from aberrant_cli.model.finding import CannotRun
from aberrant_cli.model.ruleset import Ruleset
from aberrant_cli.model.sheet import Budget, Sheet


def _xp(character: Character) -> Budget:
    if character.imported is None:
        return Budget(Derived(), Derived())
    earned, unspent = character.imported
    return Budget(
        total([Term("Earned before joining", earned)]),
        total([Term("Spent before joining", earned - unspent)]),
    )


def _refuse_what_is_not_built(character: Character) -> None:
    for key, used in (
        ("history", character.history),
        ("modules", character.modules),
        ("kind", character.kind == "simple-npc"),
    ):
        if used:
            what = "`kind: simple-npc`" if key == "kind" else f"`{key}`"
            raise CannotRun(
                f"Line {character.place_of(key).line} uses {what}, which this version cannot check yet."
            )


def build(character: Character, rules: Ruleset, active: Iterable[str] = ()) -> Sheet:
    """Works out every figure, for an illegal or half-made character too. `check` judges the result.

    `active` names the powers that are switched on, as `POWER` or `POWER/TECHNIQUE`.
    """
    _refuse_what_is_not_built(character)
    traits, findings, gaps = Matcher(character, rules).run()
    carriers = carriers_of(traits)
    switches = switches_of(carriers)
    on = switched_on(active, carriers, switches, rules)
    effects = Effects(carriers, on)

    bought = bought_scope(traits, carriers, on, character.is_nova, rules)
    taint = taint_of(character, traits, effects, bought, rules)
    bought["taint"] = taint.permanent.value
    freed = freed_by_taint(traits, taint)
    lifted = {each.effect.name or each.carrier.label for each in effects.aimed_at("uncap", bought)}
    ratings = ratings_of(traits, effects, bought)
    scope = with_bonuses(bought, ratings)
    figures = figures_of(effects, scope, rules)
    return Sheet(
        character=character,
        rules=rules,
        traits=traits,
        active=on,
        switches=switches,
        ratings=ratings,
        uncapped=freed | lifted,
        scope=scope,
        payment=pay(traits, taint.permanent.value, freed, bought, rules),
        xp=_xp(character),
        taint=taint,
        soak=soak_of(traits, effects, scope, rules),
        armor=armor_of(traits, scope, rules),
        health=health_of(effects, scope, rules),
        barriers=barriers_of(effects, scope),
        defenses=defenses_of(effects, scope, rules),
        figures=figures,
        findings=findings,
        gaps=gaps,
    )
