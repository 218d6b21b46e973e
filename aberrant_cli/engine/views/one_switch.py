"""Switches on each power in turn, without working through all the others each time."""

from collections.abc import Iterator

from aberrant_cli.engine.build import with_active, worn_effects
from aberrant_cli.engine.effects import effect_sources, sources_of_power
from aberrant_cli.model.names import variable
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.trait import Trait


def _is_idle(power: Trait, active: tuple[str, ...]) -> bool:
    """Returns whether the power's effects leave the figures as they are, apart from its own barrier."""
    if power.tainted or power.title in active:
        return False
    if not (power.row.effects or power.parts or power.row.techniques):
        return True
    for source in sources_of_power(power):
        if not source.switch or source.switch in active:
            return False
        if any(each.at_least or each.target == "mega_attribute" for each in source.trait.row.effects):
            return False  # these show even while the power is off
    return True


def _needed_for_any_switch(sheet: Sheet) -> set[int]:
    """Returns the positions of the powers that are not idle, and of those that give a variable its value."""
    powers, best = sheet.traits["powers"], dict[tuple[str, str], int]()
    for at in sorted(range(len(powers)), key=lambda at: -powers[at].rating):
        if variable((row := powers[at].row).name) in sheet.rules.vocabulary.owners:
            best.setdefault((row.name, row.variant), at)
    return {*best.values(), *(at for at, each in enumerate(powers) if not _is_idle(each, sheet.active))}


def _variables_of_barriers(sheet: Sheet) -> set[str]:
    sources = (*effect_sources(sheet.traits), *worn_effects(sheet))
    barriers = (each for source in sources for each in source.trait.row.effects if each.target == "barrier")
    formulas = (formula for each in barriers for formula in (each.levels, each.regenerates, each.when))
    return {name for formula in formulas if formula for name in formula.names}


def with_each_switch(sheet: Sheet) -> Iterator[tuple[str, Sheet]]:
    """Yields each switch that is off, and a sheet with it on. That has every figure, but may lack powers."""
    powers, needed = sheet.traits["powers"], _needed_for_any_switch(sheet)
    holders: dict[str, set[int]] = {}
    for at, power in enumerate(powers):
        for source in sources_of_power(power):
            holders.setdefault(source.switch, set()).add(at)
    barrier_variables = _variables_of_barriers(sheet)
    for name in (each for each in sheet.switches if each not in sheet.active):
        active = (*sheet.active, name)
        few = tuple(powers[at] for at in sorted(needed.union(holders.get(name, ()))))
        on = with_active(sheet._replace(traits=sheet.traits.with_section("powers", few)), active)
        if all(on.scope.get(each) == sheet.scope.get(each) for each in barrier_variables):
            yield name, on._replace(barriers=sheet.barriers)
        else:
            yield name, with_active(sheet, active)
