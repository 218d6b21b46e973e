"""A simple NPC's sheet. Its power and equipment are matched like anybody's, and its tiers give the rest."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from aberrant_cli.engine.effects import Effects, EffectSource, effect_sources
from aberrant_cli.engine.figures.defenses import defenses_of
from aberrant_cli.engine.figures.dice_pools import with_modifiers
from aberrant_cli.engine.figures.health import barriers_of
from aberrant_cli.engine.figures.soak import soak_of
from aberrant_cli.engine.figures.trait_modifiers import modifiers_of
from aberrant_cli.engine.simple_npc.pools import grid_pool, simple_pool
from aberrant_cli.engine.simple_npc.spreads import SpreadMatcher
from aberrant_cli.model.character import INITIATIVE, QUANTUM, Character, Entry
from aberrant_cli.model.derived import Derived, Term, total
from aberrant_cli.model.names import normalize, variable
from aberrant_cli.model.results.sheet_view import DamageView, Pool, Use
from aberrant_cli.model.rules.formula import Scope
from aberrant_cli.model.rules.row import Row
from aberrant_cli.model.rules.ruleset import Ruleset
from aberrant_cli.model.sheet import DAMAGE_TYPES, Armor, Budget, HealthRow, Payment, Sheet, Soak, Taint
from aberrant_cli.model.simple_npc import MEGA, TIER_TABLES, SimpleNpc
from aberrant_cli.model.trait import Trait, Traits

_NO_BUDGET = Budget(Derived(), Derived())
_ASSUMED_ARMOR = "Assumed armor"


def with_power_defaults(character: Character, rules: Ruleset) -> Character:
    """Fills in what the sheet may leave out: a listed suite's techniques, and a custom power's level."""

    def whole(entry: Entry) -> Entry:
        found = rules.tables["powers"].find(entry.name)
        if found and not entry.techniques and "techniques" not in character.gaps:
            techniques = (Entry(name, place=entry.place) for name in found.row.techniques)
            return entry.with_entries("techniques", techniques)
        if entry.custom and not found and "level" not in map(normalize, entry.row_fields):
            return replace(
                entry, row_fields={**entry.row_fields, "level": str(rules.simple_npcs.power_level)}
            )
        return entry

    return character.with_entries("powers", map(whole, character.powers))


def as_simple_npc(sheet: Sheet) -> Sheet:
    """Turns the sheet that the full rules make of a simple NPC's entries into a simple NPC's sheet."""
    rules, tiers = sheet.rules, sheet.character.tiers
    matcher = SpreadMatcher(tiers, rules)
    for specialty in tiers.specialties:
        matcher.add(specialty, sheet.gaps)
    settings = rules.simple_npcs
    health = rules.tables[TIER_TABLES["health"].tiers][matcher.spreads["health"].tier]
    npc = SimpleNpc(
        tiers.count,
        matcher.spreads,
        settings.unrolled_divisor if health.unrolled else 0,
        settings.specialty_dice,
        settings.specialty_successes,
    )
    traits = dict.fromkeys(sheet.traits, ()) | {
        "stats": tuple(_quantum(sheet)),
        "armor": tuple(each._replace(row=each.row._replace(penalty=0)) for each in sheet.traits["armor"]),
        "powers": sheet.traits["powers"],
        "weapons": sheet.traits["weapons"],
    }
    payment = Payment(_NO_BUDGET, _NO_BUDGET, {}, _NO_BUDGET, _NO_BUDGET, _NO_BUDGET, 0, ())
    findings = (*sheet.findings, *matcher.findings)
    return with_figures(
        sheet._replace(simple=npc, traits=Traits(traits), payment=payment, findings=findings), npc
    )


def _quantum(sheet: Sheet) -> Iterator[Trait]:
    """Yields Quantum if the NPC is a nova. Unless it is written, it is what the NPC's power needs."""
    written, character = sheet.stat(QUANTUM), sheet.character
    if written.rating:
        yield written
    elif character.powers or "mega_attributes" in character.tiers.picks:
        needed = (power.row.quantum_minimum for power in sheet.traits["powers"])
        yield written._replace(rating=max([sheet.rules.simple_npcs.quantum, *needed]))


def _scope(sheet: Sheet, npc: SimpleNpc) -> dict[str, int]:
    """Returns the variables for formulas. Each of the nine Attributes has its group's rating."""
    tables = sheet.rules.tables
    ratings = {rank.name: rank.rating for rank in npc.ranks()}
    groups = {name: row.group for name, row in tables["attributes"].items()}
    megas = {name: MEGA + groups[row.attribute] for name, row in tables["mega_attributes"].items()}
    scope = {variable(power.row.name): power.rating for power in sheet.traits["powers"]}
    scope |= {variable(name): ratings.get(group, 0) for name, group in (groups | megas).items()}
    scope |= {variable(name): rating for name, rating in ratings.items()}
    stats = sheet.traits["stats"]
    return scope | {"quantum": sum(each.rating for each in stats), "nova": int(bool(stats))}


def _soak(sheet: Sheet, effects: Effects, scope: Scope) -> Soak:
    settings, traits = sheet.rules.simple_npcs, sheet.traits
    if not traits["armor"]:
        amount = max(0, settings.armor(scope))
        row = Row(_ASSUMED_ARMOR, "armor", bashing=amount, lethal=amount)
        traits = traits.with_section("armor", (Trait(row, row.name, "", 1, 0, 0, ()),))
    natural = {f"natural_{kind}": getattr(settings, kind) for kind in DAMAGE_TYPES}
    rules = replace(sheet.rules, formulas={**sheet.rules.formulas, **natural}, unverified=frozenset())
    return soak_of(traits, effects, scope, rules)


def _health(npc: SimpleNpc, rules: Ruleset, effects: Effects, scope: Scope) -> Derived:
    tier = rules.tables[TIER_TABLES["health"].tiers][npc.spreads["health"].tier]
    powers = (each.term(each.value(each.effect.levels, scope)) for each in effects.on_target("health", scope))
    levels = total((Term(tier.name, tier.levels), *rules.simple_npcs.health.terms(scope), *powers))
    return levels if levels.value > 0 else total((*levels.terms, Term("At least one", 1 - levels.value)))


def _pools(sheet: Sheet, npc: SimpleNpc) -> dict[str, dict[str, Pool]]:
    rules = sheet.rules
    abilities = [rank.name for rank in npc.spreads["abilities"].ranks]
    pools = {}
    for name in (rank.name for rank in npc.spreads["attributes"].ranks):
        row = {ability: grid_pool(npc, rules, name, ability) for ability in ("", *abilities)}
        for power in sheet.traits["powers"]:
            row[power.title] = simple_pool(npc, rules, name, (Term(power.title, power.rating),))
        pools[name] = {added: with_modifiers(sheet, pool, [name], [added]) for added, pool in row.items()}
    return pools


def _attacks(sheet: Sheet, npc: SimpleNpc) -> dict[str, Use]:
    settings, scope = sheet.rules.simple_npcs, sheet.scope
    damage = DamageView(
        "", total(settings.damage_levels.terms(scope)), total(settings.damage_dice.terms(scope))
    )
    attacks = {}
    for ability in settings.attack_abilities:
        pool = grid_pool(npc, sheet.rules, settings.attack_attribute, ability)
        pool = with_modifiers(sheet, pool, [settings.attack_attribute], [ability])
        attacks[f"{ability} attack"] = Use(pool, damage=(damage,))
    return attacks


def with_figures(sheet: Sheet, npc: SimpleNpc, worn: Iterable[EffectSource] = ()) -> Sheet:
    """Works out every figure, with the sheet's `active` powers on. `worn` comes from its gadgets."""
    rules, settings = sheet.rules, sheet.rules.simple_npcs
    effects = Effects([*effect_sources(Traits(powers=sheet.traits["powers"])), *worn], sheet.active)
    scope = _scope(sheet, npc)
    willpower = total(settings.willpower.terms(scope))
    scope["willpower"] = willpower.value
    health, init = _health(npc, rules, effects, scope), variable(INITIATIVE)
    initiative = total((*settings.initiative.terms(scope), *effects.terms(init, scope)))
    last = Term("The last level", 1)
    sheet = sheet._replace(
        ratings={},
        scope=scope | {init: initiative.value},
        taint=Taint(Derived(), _NO_BUDGET, 0, (), ""),
        figures={init: initiative},
        soak=_soak(sheet, effects, scope),
        armor=Armor((), Derived(), Derived()),
        health=(
            HealthRow("Health", 0, total((*health.terms, last._replace(value=-1)))),
            HealthRow("Incapacitated", None, total([last])),
        ),
        barriers=barriers_of(effects, scope),
        defenses=defenses_of(effects, scope, rules),
        modifiers=modifiers_of(effects, scope),
    )
    pools, attacks = _pools(sheet, npc), _attacks(sheet, npc)
    return sheet._replace(
        simple=npc._replace(willpower=willpower, health=health, pools=pools, attacks=attacks)
    )
