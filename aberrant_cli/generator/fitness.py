"""Judges whether a character can fight, by the figures that the engine works out for it."""

from collections.abc import Iterator
from typing import NamedTuple

from aberrant_cli.engine.build import with_active
from aberrant_cli.engine.figures.dice_pools import pool_worth
from aberrant_cli.engine.figures.power_use import plain_use, power_use
from aberrant_cli.engine.powers import techniques_of
from aberrant_cli.engine.views.trait_view import unlisted_trait
from aberrant_cli.model.damage import BASHING, STUN
from aberrant_cli.model.results.sheet_view import DamageView, Pool, Use
from aberrant_cli.model.rules.row import Row
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.trait import Trait


class Standard(NamedTuple):
    """What the generator asks of a character. These are its own taste, and no rules of the game."""

    attack_pool: int  # as `pool_worth` gives it: 24 is six dice
    damage: int  # as `damage_worth` gives it
    protection: int  # as `protection` gives it
    dodge_pool: int


_ONE_DIE = 4
USUAL = Standard(attack_pool=24, damage=8, protection=7, dodge_pool=40)
# Each with the nova points from which it is asked, the highest first.
_STANDARDS = ((120, Standard(40, 24, 15, 64)), (70, Standard(32, 15, 11, 52)), (0, USUAL))


def standards_for(sheet: Sheet) -> list[Standard]:
    """Returns the standard that suits the character's nova points, and then the lower ones."""
    return [standard for least, standard in _STANDARDS if sheet.payment.nova_points.total.value >= least]


def damage_worth(damage: DamageView) -> int:
    """Returns the damage as so many bashing dice. A level counts as two, and lethal as half more."""
    dice = 2 * damage.levels.value + damage.dice.value
    return dice if damage.type == BASHING else (3 * dice + 1) // 2


def best_damage(use: Use) -> int:
    return max(map(damage_worth, use.damage), default=0)


class RolledAttack(NamedTuple):
    row: Row  # the weapon, the body mod or the power; for a technique, its suite
    pool: Pool
    use: Use

    @property
    def goes_by_successes(self) -> bool:
        """Whether its damage depends on the roll so much that only the pool can be judged."""
        return any(each.is_only_described or each.type == STUN for each in self.use.damage)

    def hits(self, standard: Standard) -> bool:
        more = _ONE_DIE if self.goes_by_successes else 0
        return pool_worth(self.pool) >= standard.attack_pool + more

    def hurts(self, standard: Standard) -> bool:
        return self.goes_by_successes or best_damage(self.use) >= standard.damage


def attacks_of(sheet: Sheet) -> Iterator[RolledAttack]:
    """Yields what the character has bought or carries that is rolled to deal damage."""
    uses = [
        (power.row, power_use(sheet, power, technique))
        for power in sheet.traits["powers"]
        for technique in (None, *techniques_of(power))
        if (technique or power).row.damage
    ]
    others = (*sheet.traits["body_mods"], *sheet.traits["weapons"])
    uses += [(each.row, plain_use(sheet, each)) for each in others if each.row.damage]
    yield from (RolledAttack(row, use.pool, use) for row, use in uses if use.pool and use.damage)


def unlisted_use(sheet: Sheet, row: Row) -> Use:
    """Works out the use of a weapon or a manoeuvre that need not be on the sheet."""
    return plain_use(sheet, unlisted_trait(row, 1))


def bare_hands(sheet: Sheet) -> list[RolledAttack]:
    """Returns the weakest unarmed blow, if there is any. The stronger ones each have a drawback."""
    rows = (row for row in sheet.rules.tables["weapons"].rows_with("innate") if not row.manoeuvre)
    uses = ((row, unlisted_use(sheet, row)) for row in rows)
    blows = [RolledAttack(row, use.pool, use) for row, use in uses if use.pool and best_damage(use)]
    return sorted(blows, key=lambda blow: best_damage(blow.use))[:1]


def rows_rolled(sheet: Sheet, pool: Pool, table: str) -> list[Row]:
    """Returns the rows of one table that the pool is made of."""
    rows = sheet.rules.tables[table]
    return [rows[name] for name in dict.fromkeys(pool.involves) if name in rows]


def rating_of(sheet: Sheet, row: Row) -> int:
    return max((each.rating for each in sheet.traits[row.table] if each.row.name == row.name), default=0)


def untrained(sheet: Sheet, pool: Pool) -> list[Row]:
    """Returns the Abilities that the pool rolls and that the character has no dot in."""
    return [row for row in rows_rolled(sheet, pool, "abilities") if not rating_of(sheet, row)]


def works(sheet: Sheet, attack: RolledAttack, standard: Standard) -> bool:
    return attack.hits(standard) and attack.hurts(standard) and not untrained(sheet, attack.pool)


def has_attack(sheet: Sheet, standard: Standard) -> bool:
    return any(works(sheet, each, standard) for each in (*attacks_of(sheet), *bare_hands(sheet)))


def protection(sheet: Sheet) -> float:
    """Returns the mean of bashing and lethal soak with every power on, plus half of the barriers' levels."""
    ready = with_active(sheet, sheet.switches) if sheet.switches else sheet
    barriers = sum(each.levels.value for each in ready.barriers)
    return (ready.soak.bashing.value + ready.soak.lethal.value + barriers) / 2


def technique_damage(sheet: Sheet, suite: Trait, technique: Row) -> int:
    """Returns the technique's damage, which is at least 1 if it deals any."""
    if not technique.damage:
        return 0
    use = power_use(sheet, suite, unlisted_trait(technique, 1))
    return max(1, best_damage(use)) if use.damage else 0
