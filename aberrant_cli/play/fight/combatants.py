"""Joins a sheet with its tracks, and reads off what the character has left."""

from collections.abc import Mapping

from aberrant_cli.engine.build import with_active
from aberrant_cli.model.names import variable
from aberrant_cli.model.rules.row import EMPTY_MAPPING, Row
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.tracks import INCAPACITATED, STATUSES, Combatant, Tracks, member_key
from aberrant_cli.play.injury.wounds import is_incapacitated, wound_penalty
from aberrant_cli.play.sheet_cache import cached_by_sheet


def _without_armor(sheet: Sheet, destroyed: tuple[str, ...]) -> Sheet:
    pieces = sheet.traits["armor"]
    kept = tuple(each for each in pieces if each.title not in destroyed)
    if sheet.simple and not kept:  # with no armor at all, a simple NPC would be given the assumed armor
        kept = tuple(each._replace(row=Row(each.row.name, "armor")) for each in pieces)
    return sheet._replace(traits=sheet.traits.with_section("armor", kept))


def _counted(written: Sheet, tracks: Tracks) -> tuple[str, ...]:
    """Returns those of the active powers that can change a figure, and are still on the sheet."""
    forms = [each.title for each in written.traits["powers"] if each.grants]
    return tuple(name for name in tracks.active_names if name in written.switches or name in forms)


def _as_it_stands(written: Sheet, tracks: Tracks) -> Sheet:
    active = _counted(written, tracks)
    if not (active or tracks.armor_destroyed or written.active):
        return written
    return _rebuilt(written, active, tracks.armor_destroyed)


@cached_by_sheet
def _rebuilt(written: Sheet, active: tuple[str, ...], armor_destroyed: tuple[str, ...]) -> Sheet:
    return with_active(_without_armor(written, armor_destroyed), active)


def combatants_of(sheet: Sheet, key: str, tracks: Mapping[str, Tracks] = EMPTY_MAPPING) -> list[Combatant]:
    """Returns the character, or each member of the squad. Those with no entry in `tracks` are fresh."""
    count, name = sheet.simple.members if sheet.simple else 1, sheet.character.name
    combatants = []
    for member in range(1, count + 1) if count > 1 else (0,):
        own_key = member_key(key, member)
        # A squad may have grown from one, or shrunk to one, since it was last marked.
        first = tracks.get(member_key(key, 1 - member)) if member <= 1 else None
        own = tracks.get(own_key) or first or Tracks()
        if 0 < own.permanent_taint <= sheet.taint.permanent.value:  # the history has it now
            own = own._replace(permanent_taint=0)
        own_name = f"{name} {member}" if member else name
        combatants.append(Combatant(own_key, own_name, _as_it_stands(sheet, own), own, sheet, member))
    return combatants


def with_tracks(combatant: Combatant, tracks: Tracks) -> Combatant:
    """Returns the combatant with new tracks. The sheet is built again only if its figures can differ."""
    old, written = combatant.tracks, combatant.written
    same_powers = tracks.active == old.active or _counted(written, tracks) == _counted(written, old)
    if same_powers and tracks.armor_destroyed == old.armor_destroyed:
        return combatant._replace(tracks=tracks)
    return combatant._replace(tracks=tracks, sheet=_as_it_stands(written, tracks))


def quantum_pool(sheet: Sheet) -> int:
    """Returns the size of the Quantum Pool. A baseline and a simple NPC have none."""
    return sheet.scope.get("quantum_pool", 0)


def willpower_rating(sheet: Sheet) -> int:
    return sheet.simple.willpower.value if sheet.simple else sheet.willpower


def gadget_pools(sheet: Sheet) -> dict[str, int]:
    return {each.name: quantum_pool(each.sheet) for each in sheet.gadgets}


def heroic_levels(sheet: Sheet) -> int:
    rows = (row for row in sheet.rules.tables["figures"].values() if row.takes_damage)
    return sum(max(0, sheet.scope.get(variable(row.name), 0)) for row in rows)


def quantum_left(combatant: Combatant, gadget: str = "") -> int:
    """Returns the points in the character's own Pool, or in that of one of their gadgets."""
    if gadget:
        return max(0, gadget_pools(combatant.sheet)[gadget] - combatant.tracks.gadgets_spent.get(gadget, 0))
    return max(0, quantum_pool(combatant.sheet) - combatant.tracks.quantum_spent)


def willpower_left(combatant: Combatant) -> int:
    return max(0, willpower_rating(combatant.sheet) - combatant.tracks.willpower_spent)


def penalty_of(combatant: Combatant) -> int:
    """Returns the wound penalty in dice, which is 0 or less."""
    return wound_penalty(combatant.sheet, combatant.tracks.wounds).value


def worst_status(*statuses: str) -> str:
    return max(statuses, key=STATUSES.index)


def status_of(combatant: Combatant) -> str:
    """Returns the worst of `STATUSES` that applies."""
    if is_incapacitated(combatant.sheet, combatant.tracks.wounds):
        return worst_status(combatant.tracks.condition, INCAPACITATED)
    return combatant.tracks.condition
