"""The terms behind a simple NPC's own figures."""

from collections.abc import Iterator

from aberrant_cli.engine.simple_npc.pools import pool_for
from aberrant_cli.model.character import INITIATIVE, WILLPOWER
from aberrant_cli.model.derived import Term, total
from aberrant_cli.model.names import variable
from aberrant_cli.model.results.explanation import Breakdown, Explanation, pool_workings
from aberrant_cli.model.results.sheet_view import Pool
from aberrant_cli.model.rules.row import Row
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.simple_npc import SimpleNpc, Spread

_PRIORITIES = ("primary", "secondary", "tertiary")


def _ratings(spread: Spread) -> Iterator[Breakdown]:
    for at, name in enumerate(spread.order):
        rank = next(each for each in spread.ranks if each.name == name)
        note = _PRIORITIES[min(at, 2)]
        if rank.plus:
            note += f"; specialty: {rank.specialty or 'not named'}"
        yield Breakdown(name, total([Term(spread.tier, rank.rating, note)]))


def _pool_breakdowns(pool: Pool) -> Iterator[Breakdown]:
    dice, *others = pool_workings(pool)
    return iter((dice._replace(title=pool.name, unit="dice"), *others))


def npc_figure_topics(sheet: Sheet, npc: SimpleNpc) -> Iterator[Explanation]:
    ratings = {name: tuple(_ratings(spread)) for name, spread in npc.spreads.items() if spread.ranks}
    yield Explanation("tiers", tuple(each for breakdowns in ratings.values() for each in breakdowns))
    yield from (Explanation(name.replace("_", "-"), breakdowns) for name, breakdowns in ratings.items())
    pools = [pool for row in npc.pools.values() for added, pool in row.items() if added]
    yield Explanation(
        "pools", tuple(each for pool in pools for each in _pool_breakdowns(pool)), aliases=("dice",)
    )
    stats = sheet.rules.tables["stats"]
    for name, figure in ((WILLPOWER, npc.willpower), (INITIATIVE, sheet.figures[variable(INITIATIVE)])):
        yield Explanation(variable(name), (Breakdown(name, figure),), aliases=stats[name].aliases)
    remarks: tuple[str, ...] = ("There are no wound penalties.",)
    if npc.unrolled_divisor:
        remarks += (f"Damage is unrolled: after soak, its dice / {npc.unrolled_divisor} are levels.",)
    health = Breakdown("Health", npc.health, "levels")
    yield Explanation("health", (health,), aliases=("health-levels", "health-track", "hl"), remarks=remarks)


def rank_topics(npc: SimpleNpc) -> Iterator[Explanation]:
    """Yields an explanation of each trait and of each pool, which can be named in either order."""
    for spread in npc.spreads.values():
        yield from (Explanation(each.title, (each,)) for each in _ratings(spread))
    for attribute, row in npc.pools.items():
        for added, pool in row.items():
            if added:
                aliases = (f"{added} + {attribute}", f"{attribute} {added}", f"{added} {attribute}")
                yield Explanation(pool.name, tuple(_pool_breakdowns(pool)), aliases=aliases)


def stand_in_topic(sheet: Sheet, npc: SimpleNpc, ability: Row) -> Explanation:
    """Explains the pool that a simple NPC rolls in place of an Ability of the full rules."""
    pool = pool_for(npc, sheet.rules, ability)
    return Explanation(ability.name, tuple(_pool_breakdowns(pool)), f"A simple NPC rolls {pool.name} for it.")
