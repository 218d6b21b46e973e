"""A combatant's attacks, and the one that they declare."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from aberrant_cli.engine.gadgets.bearer import in_use
from aberrant_cli.engine.views.sheet_view import borne_attacks, gadget_views
from aberrant_cli.model.finding import CannotRun
from aberrant_cli.model.rules.row import EMPTY_MAPPING, Resistance
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.tracks import DAZED, OK, Combatant, Tracks
from aberrant_cli.play.combat.called_shots import CalledLocations
from aberrant_cli.play.combat.prepared_attack import AttackInputs, PreparedAttack, prepare_attack
from aberrant_cli.play.combat.weapons import CLOSE_RANGES, Weapon, metres_in
from aberrant_cli.play.dice.gadget_use import find_gadget, is_autonomous
from aberrant_cli.play.dice.pool_parser import rollable_traits
from aberrant_cli.play.dice.roll import Circumstances
from aberrant_cli.play.fight.actions import NEXT_ACTION, after_action, as_it_stands
from aberrant_cli.play.fight.costs import pay
from aberrant_cli.play.fight.powers import Switch, switch_on, switches_of


class Attack(NamedTuple):
    """A declared attack. It holds while the attacker's sheet, wound penalty and actions stay the same."""

    name: str  # with the gadget's, if it is one's
    inputs: AttackInputs  # which declare it again
    prepared: PreparedAttack
    gadget: str  # whose Pool pays
    kinds: tuple[str, ...]  # what it is made of, for defenses against one kind of attack
    ranged: bool
    area: bool
    resistance: Resistance | None
    willpower: bool  # a point is spent on the roll
    switch: Switch | None  # a lasting power, such as Claws, which is paid for once and stays on

    def cost_for(self, attacker: Combatant) -> int:
        is_on = self.switch and self.switch.power.name in attacker.tracks.active_names
        return max(0, self.prepared.cost - (self.switch.cost if self.switch and is_on else 0))


def _is_ranged(weapon: Weapon) -> bool:
    if weapon.source_of("reach"):
        return False
    return bool(weapon.source_of("range") or weapon.use.range not in CLOSE_RANGES)


def _lasting(sheet: Sheet, name: str, weapon: Weapon) -> Switch | None:
    if not weapon.use.duration or _is_ranged(weapon) or weapon.named.view.row.resisted:
        return None
    return next((each for each in switches_of(sheet) if each.power.name == name), None)


def declare_attack(
    attacker: Combatant,
    inputs: AttackInputs,
    circumstances: Circumstances = NEXT_ACTION,
    called: CalledLocations = EMPTY_MAPPING,
    kinds: Sequence[str] = (),
) -> Attack:
    """Works out an attack for the attacker as they stand. Nothing is paid until it is rolled."""
    sheet, gadget, typed = inputs.gains.sheet if inputs.gains else attacker.sheet, "", inputs.name
    if sheet.gadgets and (found := find_gadget(sheet, typed)):
        sheet, gadget, typed = in_use(sheet, found[0]), found[0].name, found[1]
    fresh = attacker._replace(tracks=Tracks())
    circumstances = as_it_stands(fresh if is_autonomous(sheet) else attacker, circumstances)
    prepared = prepare_attack(sheet, inputs._replace(name=typed, has_target=True), circumstances, called)
    weapon = prepared.weapon
    name, resistance = (
        f"{gadget}/{prepared.title}" if gadget else prepared.title,
        weapon.named.view.row.resisted,
    )
    own_kinds = (weapon.label, resistance.kind if resistance else "", weapon.named.view.row.name)
    area = bool(metres_in(weapon.use.area) or weapon.source_of("area"))
    return Attack(
        name,
        inputs,
        prepared,
        gadget,
        kinds=tuple(filter(None, (*own_kinds, *kinds))),
        ranged=area or _is_ranged(weapon),
        area=area,
        resistance=resistance,
        willpower=circumstances.willpower,
        switch=_lasting(attacker.sheet, name, weapon),
    )


def pay_for_attack(attacker: Combatant, attack: Attack) -> Combatant:
    """Pays for the attack, and counts it as an action. Raises `CannotRun` if it cannot be made."""
    prepared, condition = attack.prepared, attacker.tracks.condition
    acts_alone = is_autonomous(prepared.sheet)
    if condition not in (OK, DAZED) and not acts_alone:
        raise CannotRun(f"{attacker.name} is {condition}, and cannot attack.")
    if prepared.roll and prepared.roll.prevented:
        raise CannotRun(f"{attacker.name} cannot roll {attack.name}: {prepared.roll.prevented}.")
    if prepared.distance and not prepared.distance.band:
        raise CannotRun(f"{attack.name} is out of range: {prepared.distance.text}.")
    attacker = pay(attacker, attack.name, attack.cost_for(attacker), attack.willpower, attack.gadget)
    if attack.switch and attack.switch.power.name not in attacker.tracks.active_names:
        attacker = switch_on(attacker, attack.switch, paid=True)
    return attacker if acts_alone else after_action(attacker, [each.name for each in prepared.counted])


def _ways_to_attack(sheet: Sheet) -> Iterator[AttackInputs]:
    for named in rollable_traits(sheet):
        view, row = named.view, named.view.row
        is_suite = view.techniques or view.unmastered
        if named.mastered and not is_suite and (view.use.damage or row.attack or row.resisted):
            yield AttackInputs(named.title)
            extras = (named.owner or view).extras
            yield from (AttackInputs(named.title, (each.row.name,)) for each in extras)
    yield from (AttackInputs(each.title) for each in borne_attacks(gadget_views(sheet)))


def attacks_of(attacker: Combatant, circumstances: Circumstances = NEXT_ACTION) -> list[Attack]:
    """Returns each attack, alone and with each Extra, once for each type of damage that it can deal.

    Those that the attacker cannot pay for now are among them.
    """
    attacks = []
    for inputs in dict.fromkeys(_ways_to_attack(attacker.sheet)):
        with suppress(CannotRun):  # such as a power that has neither damage nor a range
            first = declare_attack(attacker, inputs, circumstances)
            attacks.append(first)
            chosen = first.prepared.damage.type if first.prepared.damage else ""
            types = dict.fromkeys(each.type for each in first.prepared.weapon.use.damage)
            others = (inputs._replace(type=each) for each in types if each not in ("", chosen))
            attacks += [declare_attack(attacker, each, circumstances) for each in others]
    return attacks
