"""Makes and finishes characters. It proposes changes that suit an archetype, and the checks judge each."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from aberrant_cli.generator import combat, finishing, gear, proposals, spending
from aberrant_cli.generator.builder import CharacterBuilder, dots_left, points_left
from aberrant_cli.generator.preferences import Preferences, nearest_preferences
from aberrant_cli.model.character import Character
from aberrant_cli.model.rules.archetype import Archetype, Theme
from aberrant_cli.model.rules.ruleset import DEFAULT_RULES, Ruleset

__all__ = ["NoneFound", "finish", "random_character", "start_from"]

_TRIES = 12
MOST_NOVA_POINTS, MOST_BONUS_POINTS = 1000, 200  # the time to spend more grows faster than the points
_HOPELESS = 100  # points and dots left over, which no further try would find a use for
_POINTS_FOR_HIGH_QUANTUM = 70  # a dot of Quantum above 3 for each so many nova points
_STARTING_TAINT = (0, 0, 0, 1, 2, 2, 3, 3, 4)  # one is drawn at random


class NoneFound(Exception):
    """No legal character could be made. The message says what stood in the way."""


def _refuse_a_huge_budget(rules: Ruleset) -> None:
    for points, most, kind in (
        (rules.creation.nova_points, MOST_NOVA_POINTS, "nova"),
        (rules.creation.bonus_points, MOST_BONUS_POINTS, "bonus"),
    ):
        if points > most:
            raise NoneFound(
                f"{rules.name} gives {points:,} {kind} points, and at most {most:,} can be spent at random. "
                f"Lower `creation: {{{kind}_points: {points}}}`, or choose the traits yourself."
            )


def _is_hopeless(builder: CharacterBuilder) -> bool:
    return sum(points_left(builder.sheet)) + dots_left(builder.sheet) > _HOPELESS


def start_from(character: Character, rules: Ruleset, archetype: Archetype) -> Character:
    """Adds as much of the archetype's signature as the rules allow, and lowers nothing."""
    builder = CharacterBuilder(character, rules)
    prefs = nearest_preferences(builder.sheet, [archetype], Random(0))
    spending.buy_signature(builder, prefs)
    return builder.character


def _spend(builder: CharacterBuilder, prefs: Preferences) -> None:
    finishing.add_free_enhancements(builder, prefs)
    combat.add_attack(builder, prefs)
    combat.add_defense(builder, prefs)
    spending.spend_free_dots(builder, prefs)
    spending.spend_points(builder, prefs)
    finishing.use_taint_allowance(builder, prefs)
    finishing.add_techniques(builder, prefs)
    finishing.add_qualities(builder, prefs)
    gear.add_gear(builder, prefs)


def _dead_ends(attempts: list[CharacterBuilder]) -> set[str]:
    """Returns the traits that left something unspent, such as a Mega-Attribute with no Enhancement."""
    findings = (each for builder in attempts for each in builder.findings)
    return {each.trait for each in findings if each.code == "unspent" and each.trait}


def finish(
    character: Character,
    rules: Ruleset,
    archetypes: Sequence[Archetype],
    seed: int = 0,
    archetype: Archetype | None = None,
) -> Character:
    """Spends what creation left, on an attack and a defense first, and adds gear.

    It only adds, and brings no Flaw and no Taint that the choices do not.
    Points that nothing legal can use stay unspent. Raises `NoneFound` if adding cannot make it legal.
    """
    _refuse_a_huge_budget(rules)
    attempts: list[CharacterBuilder] = []
    for attempt in range(_TRIES // 3):
        builder = CharacterBuilder(character, rules, _dead_ends(attempts))
        random = Random(f"{seed}/{attempt}")
        prefs = nearest_preferences(builder.sheet, [archetype] if archetype else archetypes, random)
        builder.never_with = prefs.archetype.never_with
        finishing.add_prerequisites(builder, prefs)
        if builder.errors:
            error = builder.errors[0]
            raise NoneFound(f"Spending more cannot make this legal. {error.message} {error.hint}".strip())
        builder.may_taint = False
        if builder.is_powerless:
            spending.buy_signature(builder, prefs)
        _spend(builder, prefs)
        attempts.append(builder)
        if _is_hopeless(builder) or not any(each.code == "unspent" for each in builder.findings):
            break
    best = min(attempts, key=lambda each: (points_left(each.sheet), dots_left(each.sheet))).character
    return replace(best, name=best.name or prefs.one_of(prefs.theme.names))


def _random_attempt(rules: Ruleset, prefs: Preferences, plain: bool, avoided: set[str]) -> CharacterBuilder:
    """Makes one try at a random character. A `plain` one has no Tainted dot and buys no body mod."""
    random = prefs.random
    name = prefs.one_of(prefs.theme.names) or "Nameless"
    named = not rules.house.files and rules.name != DEFAULT_RULES
    blank = Character(name, rules=rules.name if named else "", modules=rules.own_modules)
    builder = CharacterBuilder(blank, rules, avoided, prefs.archetype.never_with)
    finishing.add_profile(builder, prefs)
    for section in ("flaws", "merits"):
        propose = partial(proposals.merits_or_flaws, builder, prefs, prefs.liked(section))
        spending.apply_proposals(builder, prefs, propose, most=random.choice((0, 1, 1, 2)))
    spending.buy_signature(builder, prefs)
    if not plain and rules.creation.nova_points >= _POINTS_FOR_HIGH_QUANTUM:
        spending.raise_quantum(builder, prefs, 3 + rules.creation.nova_points // _POINTS_FOR_HIGH_QUANTUM)
    if not plain:
        finishing.taint_dots(builder, prefs, random.choice(_STARTING_TAINT))
    finishing.add_aberrations(builder, prefs)
    if not plain and random.random() < 0.25:
        finishing.buy_body_mod(builder, prefs)
    _spend(builder, prefs)
    return builder


def _in_table_order(character: Character, rules: Ruleset) -> Character:
    """Sorts the traits into the order of the rule tables, as a printed sheet has them."""
    for section in ("attributes", "abilities", "backgrounds", "mega_attributes"):
        table = rules.tables[section]
        order = {name: index for index, name in enumerate(table)}
        ranked = [
            (order[found.row.name], each)
            for each in character.entries(section)
            if (found := table.find(each.name))
        ]
        ranked.sort(key=lambda pair: pair[0])
        character = character.with_entries(section, (each for _, each in ranked))
    return character


def _with_budget(rules: Ruleset, nova_points: int) -> Ruleset:
    """Returns the rules with this budget, and with the limit on Quantum that an NPC has."""
    limits = rules.limits._replace(quantum_at_creation=rules.limits.quantum)
    return replace(rules, creation=rules.creation._replace(nova_points=nova_points), limits=limits)


def random_character(
    rules: Ruleset,
    archetypes: Sequence[Archetype],
    seed: int,
    archetype: Archetype | None = None,
    nova_points: int | None = None,
    xp: int = 0,
) -> Character:
    """Returns a nova with no finding at all, the same for the same arguments, or raises `NoneFound`.

    With other `nova_points` than the rules give, it is an NPC. `xp` is awarded and spent in its history.
    """
    npc = False
    if nova_points is not None and nova_points != rules.creation.nova_points:
        rules, npc = _with_budget(rules, nova_points), True
    _refuse_a_huge_budget(rules)
    random = Random(str(seed))  # as text, so that -1 and 1 differ
    attempts: list[CharacterBuilder] = []
    for attempt in range(_TRIES):
        chosen = archetype or random.choice(archetypes or [Archetype()])
        prefs = Preferences(chosen, random.choice(chosen.themes or [Theme()]), rules, random)
        builder = _random_attempt(rules, prefs, attempt >= _TRIES // 2, _dead_ends(attempts))
        if not builder.findings:
            character = builder.character
            if xp:
                from aberrant_cli.generator.experience import with_experience

                character = with_experience(builder, prefs, xp)
            return replace(_in_table_order(character, rules), npc=npc)
        attempts.append(builder)
        if len(attempts) > 1 and all(map(_is_hopeless, attempts)):
            break
    closest = min(attempts, key=lambda each: (len(each.errors), len(each.findings)))
    obstacles = " ".join(each.message for each in closest.findings[:3])
    raise NoneFound(
        f"Found no legal, fully spent {archetype.name if archetype else 'character'} under {rules.name} "
        f"in {len(attempts)} tries. In the closest: {obstacles}"
    )
