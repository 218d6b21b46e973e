"""The defenses and other manoeuvres that a character can roll, which no sheet lists."""

from collections.abc import Iterator

from aberrant_cli.engine.figures.dice_pools import power_pool
from aberrant_cli.engine.figures.modifiers import use_with_modifiers
from aberrant_cli.engine.views.trait_view import trait_view_of, unlisted_trait
from aberrant_cli.model.names import variable, with_brackets
from aberrant_cli.model.results.sheet_view import TraitView
from aberrant_cli.model.rules.row import Row
from aberrant_cli.model.rules.ruleset import Ruleset
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.trait import Trait


def _is_replaced(row: Row, rules: Ruleset) -> bool:
    """Tells whether a campaign has an Ability of its own for this, such as one called Dodge."""
    table = rules.tables["abilities"]
    names = [ability.name for ability in table.rows_with("used_for") if ability.used_for == row.name]
    names += [row.name] if row.name in table else []
    return any(name not in (row.pool, *row.other_pools) for name in names)


def _with_power(sheet: Sheet, item: TraitView, power: Trait) -> TraitView:
    """Returns the manoeuvre as it is rolled with this power."""
    pool = power_pool(sheet, item.row.pool, power.row.name, power.rating)
    use = item.use._replace(pool=pool, damage=item.use.unmodified_damage)
    title = with_brackets(item.title, power.title)
    return item._replace(title=title, use=use_with_modifiers(sheet, use, item.row))


def _with_own_name(item: TraitView) -> TraitView:
    """Adds the manoeuvre to what its pool involves, so that a setting can name it."""
    if item.use.pool is None:
        return item
    pool = item.use.pool._replace(involves=(*item.use.pool.involves, item.row.name))
    return item._replace(use=item.use._replace(pool=pool))


def _views_of(sheet: Sheet, row: Row) -> list[TraitView]:
    """Returns the manoeuvre once, or once for each of the character's powers that it can be rolled with."""
    owned = (each for power in sheet.traits["powers"] for each in (power, *power.grants))
    powers = {each.title: each for each in owned if each.row.name in row.powers and each.rating}
    if row.powers and not powers:
        return []
    item = trait_view_of(sheet, unlisted_trait(row, 1))
    return [_with_power(sheet, item, power) for power in powers.values()] or [item]


def manoeuvres_of(sheet: Sheet) -> Iterator[TraitView]:
    carried = {weapon.title for weapon in sheet.traits["weapons"]}
    for row in sheet.rules.tables["weapons"].rows_with("manoeuvre"):
        if row.name in carried or _is_replaced(row, sheet.rules):
            continue
        if all(sheet.scope.get(variable(needed), 0) >= dots for needed, dots in row.requires.items()):
            yield from map(_with_own_name, _views_of(sheet, row))
