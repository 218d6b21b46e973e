"""Damage on its way to the health track. Falls and hazards take the same way."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from aberrant_cli.model.answer import Answer
from aberrant_cli.model.derived import Derived, Term, total
from aberrant_cli.model.finding import CannotRun
from aberrant_cli.model.formula import Formula
from aberrant_cli.model.names import counted, listed
from aberrant_cli.model.sheet import DAMAGE_TYPES, Sheet
from aberrant_cli.play import called_shots, protection
from aberrant_cli.play.aftermath import daze, daze_rules, wound
from aberrant_cli.play.blow import STUN, Blow
from aberrant_cli.play.dice import Roll, throw
from aberrant_cli.play.held import not_counted
from aberrant_cli.play.incoming import Guard, Hit, HitRules, hit_rules
from aberrant_cli.play.last_ditch import given, last_ditch, last_ditch_rules
from aberrant_cli.play.settings import settings_of
from aberrant_cli.play.working import Working

AGGRAVATED = DAMAGE_TYPES[-1]


class HumanShieldRules(NamedTuple):
    cover: int
    stops: Formula


class VehicleRules(NamedTuple):
    takes_ping: Formula


def human_shield_rules(sheet: Sheet) -> HumanShieldRules:
    return settings_of(sheet.rules, "human_shields", HumanShieldRules, ("soak",))


def levels_text(levels: int, kind: str) -> str:
    return counted(levels, f"{kind} level") if levels else "no damage"


def _past_soak(blow: Blow, soak: Derived, settings: HitRules, working: Working, ping: bool = True) -> Blow:
    left = blow.less(soak.value, settings.levels_first)
    working.add("Soak", str(soak.value), soak.terms if len(soak.terms) > 1 else ())
    working.values |= {"soak": soak.value, "ping": bool(ping and settings.ping_dice and not left.size)}
    if left.size:
        matters = left != blow.less(soak.value, not settings.levels_first)
        first = "levels" if settings.levels_first else "dice"
        working.add("Past soak", left.amount + f" (soak takes {first} first; unverified)" * matters)
        return left
    left = left._replace(dice=settings.ping_dice * ping)
    working.add("Past soak", "nothing" + f", so {left.amount} of ping damage" * bool(left.dice))
    return left


def _rolled(sheet: Sheet, blow: Blow, successes: int | None, random: Random, working: Working) -> int:
    working.values["past_soak"] = blow._asdict()
    if successes is not None:
        rolled = given(successes, blow.dice, "--successes")
    else:
        outcome = throw(Roll(blow.dice), sheet.rules, random)
        rolled = Term("Dice", outcome.successes, " ".join(map(str, outcome.faces)))
        working.values["faces"] = list(outcome.faces)
    if blow.dice:
        working.add("Dice", f"{rolled.note}: {counted(rolled.value, 'level')}")
    return blow.levels + rolled.value


def taken(sheet: Sheet, blow: Blow, successes: int | None, random: Random, working: Working) -> int:
    """The levels that damage past soak comes to, for this character."""
    divisor = sheet.simple.unrolled_divisor if sheet.simple else 0
    if not divisor:
        return _rolled(sheet, blow, successes, random, working)
    if successes is not None:
        raise CannotRun("Damage to this NPC is not rolled. Leave out --successes.")
    working.values["past_soak"] = blow._asdict()
    if blow.dice:
        working.add("Unrolled", f"{blow.dice}d / {divisor}: {counted(blow.dice // divisor, 'level')}")
    return blow.levels + blow.dice // divisor


def _behind_shield(sheet: Sheet, hit: Hit, soak: int, random: Random, working: Working) -> Blow:
    settings, own = hit_rules(sheet.rules), Working()
    met = protection.weakened(sheet, total([Term("Soak", soak)]), hit._replace(called={}), settings)
    through = _past_soak(hit.blow, met, settings, own)
    levels = working.values["shield_levels"] = _rolled(sheet, through, None, random, own)
    stops = max(0, human_shield_rules(sheet).stops(sheet.scope, soak=met.value))
    left = hit.blow.less(stops, settings.levels_first)
    working.add(
        "Human shield", f"soaks {met.value}, and takes {levels_text(levels, left.type)} from {through.amount}"
    )
    working.add("Behind it", f"{stops} less, so {left.amount if left.size else 'nothing'}")
    return left


def _check_willpower(sheet: Sheet, hit: Hit, guard: Guard) -> None:
    helps_ditch = last_ditch_rules(sheet, guard).willpower
    uses = {"--quantum": guard.quantum} if helps_ditch else {}
    uses |= {"stun damage": hit.blow.type == STUN} if daze_rules(sheet) else {}
    if guard.willpower and not any(uses.values()):
        helps = f"helps only with {listed(uses)}" if uses else "does nothing against damage in these rules"
        raise CannotRun(f"Willpower {helps}. Leave out --willpower.")


def _into_the_body(sheet: Sheet, hit: Hit, guard: Guard, random: Random, working: Working) -> tuple[int, str]:
    """The levels taken, and their type."""
    settings, ditch = hit_rules(sheet.rules), last_ditch_rules(sheet, guard)
    blow, more = protection.with_weakness(sheet, hit, settings, working), [Term("Asked for", guard.soak)]
    if guard.quantum and ditch.adds_to_soak:
        more.append(Term("Last ditch", last_ditch(sheet, guard, ditch, random, working)))
    soak, impervious = protection.soak_against(sheet, hit, more, settings)
    blow = _past_soak(blow, soak, settings, working)
    if impervious and blow.type == AGGRAVATED != settings.aggravated_past_impervious:
        blow = blow._replace(type=settings.aggravated_past_impervious)
        working.add("Type", f"{blow.type}, past {listed(settings.impervious)}")
    if not working.values["ping"]:
        blow = called_shots.with_bonus(sheet, blow, hit.called, working)
    levels = called_shots.limited(taken(sheet, blow, hit.successes, random, working), hit.called, working)
    if guard.quantum and levels and not ditch.adds_to_soak:
        levels = max(0, levels - last_ditch(sheet, guard, ditch, random, working))
    protection.destroy_armor(sheet, hit, settings, working)
    return levels, blow.type


def _past_incapacitated(sheet: Sheet, hit: Hit, kind: str, working: Working) -> None:
    if kind not in hit_rules(sheet.rules).kills:
        working.notes.append(f"No source says whether {kind} damage kills. That is the Storyteller's call.")
        return
    working.values["dying"] = True


def _carried(sheet: Sheet, working: Working) -> Iterator[str]:
    """The options that take this state to the next hit."""
    values = working.values
    yield from (
        f"--{name.replace('_', '-')} {values[name]}" for name in ("wounds", "heroic_lost") if values[name]
    )
    standing = [each["levels"] - each["left"] for each in values["barriers"] if not each["broken"]]
    yield from (f"--barrier-lost {lost}" for lost in standing if any(standing))
    if values["this_turn"] and daze_rules(sheet) and not (values["incapacitated"] or values["unconscious"]):
        yield f"--this-turn {values['this_turn']} (in this turn only)"


def suffer(sheet: Sheet, hit: Hit, guard: Guard, random: Random, working: Working) -> str:
    """Adds each step to `working`, and gives the outcome in words."""
    settings, values = hit_rules(sheet.rules), working.values
    _check_willpower(sheet, hit, guard)
    values |= {
        "damage": hit.blow._asdict(),
        "soak": None,
        "past_soak": None,
        "faces": [],
        "armor_destroyed": [],
    }
    values |= {"shield_levels": None, "quantum_spent": 0, "last_ditch": 0}
    values |= dict.fromkeys(("ping", "willpower_spent", "dazed", "unconscious", "dying"), False)
    if hit.human_shield is not None:
        hit = hit._replace(blow=_behind_shield(sheet, hit, hit.human_shield, random, working))
    stopper = protection.stopping_barrier(sheet, hit, guard, settings, working)
    reaches = hit.blow.size and not stopper
    levels, kind = _into_the_body(sheet, hit, guard, random, working) if reaches else (0, hit.blow.type)
    state = wound(sheet, levels * (kind != STUN), guard, working)
    crippled = [name for name, place in hit.called.items() if place.cripples and levels and kind != STUN]
    values |= {"levels": levels, "type": kind, "crippled": crippled}
    events = [f"{stopper} holds"] * bool(stopper) + [state, daze(sheet, levels, kind, guard, working)]
    events += [f"{name} crippled" for name in crippled]
    events += [f"{each['source']} is down" for each in values["barriers"] if each["broken"]]
    events += [f"{name} destroyed" for name in values["armor_destroyed"]]
    if values["past_incapacitated"] and levels and kind != STUN:
        _past_incapacitated(sheet, hit, kind, working)
    if guard.quantum and not values["quantum_spent"]:
        working.notes.append("No quantum is spent, as there is nothing to stop.")
    if reaches:
        working.notes += [
            *protection.left_off(sheet, hit, settings),
            *not_counted(sheet, settings.not_counted * bool(levels)),
        ]
    if carried := " ".join(_carried(sheet, working)):
        working.notes.append(f"Next time: {carried}")
    return "; ".join(filter(None, (levels_text(levels, kind), *events)))


def hit_answer(sheet: Sheet, hit: Hit, guard: Guard, random: Random) -> Answer:
    working = Working()
    working.add("Damage", hit.blow.text)
    return working.answer(f"takes {suffer(sheet, hit, guard, random, working)}.")


def vehicle_answer(sheet: Sheet, hit: Hit, soak: int, random: Random) -> Answer:
    """The hit lands on a vehicle with this soak, and not on the character."""
    takes_ping = settings_of(sheet.rules, "vehicles", VehicleRules, ("levels", "dice")).takes_ping
    settings, blow, working = hit_rules(sheet.rules), hit.blow, Working({"damage": hit.blow._asdict()})
    if blow.type == STUN:
        raise CannotRun("A vehicle cannot be stunned. Give another type of damage, or leave out --vehicle.")
    working.add("Damage", blow.text)
    ping = bool(takes_ping(sheet.scope, levels=blow.levels, dice=blow.dice))
    met = protection.weakened(sheet, total([Term("Vehicle", soak)]), hit, settings)
    left = _past_soak(blow, met, settings, working, ping)
    levels = _rolled(sheet, left, hit.successes, random, working)
    working.values |= {"levels": levels, "type": blow.type}
    working.notes += ["A vehicle takes no ping damage from an attack with no automatic levels."] * (
        not left.size
    )
    return working.answer(f"the vehicle takes {levels_text(levels, blow.type)}.")
