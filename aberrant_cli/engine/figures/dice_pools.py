"""Dice pools: an Attribute with an Ability or a power, and what its Mega dots add."""

from collections.abc import Sequence

from aberrant_cli.engine.figures.modifiers import modifiers_for, pool_with_modifiers
from aberrant_cli.engine.simple_npc.pools import pool_for, simple_pool
from aberrant_cli.model.derived import Term, total
from aberrant_cli.model.names import normalize, variable
from aberrant_cli.model.results.sheet_view import Pool
from aberrant_cli.model.rules.row import Row
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.trait import Trait

ALONE = "alone"
# What each gives on average, in tenths of a success. It is used only to compare two pools.
_DIE, _MEGA_DIE, _SUCCESS = 4, 9, 10


def ability_pool(sheet: Sheet, row: Row, title: str) -> Pool:
    if sheet.simple:
        return with_modifiers(sheet, pool_for(sheet.simple, sheet.rules, row), [row.attribute], [row.name])
    return pool_with(sheet, [row.attribute], (Term(title, _rating(sheet, title)),), row.name)


def power_pool(sheet: Sheet, attribute: str, power: str, rating: int) -> Pool:
    return pool_with(sheet, [] if normalize(attribute) == ALONE else [attribute], (Term(power, rating),))


def named_pool(sheet: Sheet, name: str) -> Pool:
    """Returns the pool of an Ability with its Attribute, or of any other trait by itself."""
    for trait in sheet.traits["abilities"]:
        if normalize(trait.title) == normalize(name):
            return ability_pool(sheet, trait.row, trait.title)
    found = sheet.rules.tables["abilities"].find(name)
    return ability_pool(sheet, found.row, found.row.name) if found else pool_with(sheet, [name], ())


def best_pool(sheet: Sheet, names: Sequence[str]) -> Pool:
    """Returns the best of the named pools. Any but the first needs a dot, and the first wins a tie."""
    first, *others = names
    if not others or sheet.simple:  # a simple NPC has one Ability for all its fighting
        return named_pool(sheet, first)
    trained = [name for name in others if _rating(sheet, name)]
    return max((named_pool(sheet, name)._replace(chosen=name) for name in (first, *trained)), key=pool_worth)


def pool_worth(pool: Pool) -> int:
    """Returns the successes that the pool gives on average, in tenths."""
    return _DIE * pool.dice.value + _MEGA_DIE * pool.mega_dice.value + _SUCCESS * pool.successes.value


def _rating(sheet: Sheet, name: str) -> int:
    known = sheet.ratings.get(name)
    return known.value if known else sheet.scope.get(variable(name), 0)


def _megas(sheet: Sheet, attributes: list[str]) -> list[Trait]:
    """Returns the Mega-Attributes of these Attributes, counting dots that come only from a power."""
    megas = {
        each.row.name: each for each in sheet.traits["mega_attributes"] if each.row.attribute in attributes
    }
    for row in sheet.rules.tables["mega_attributes"].values():
        if row.attribute in attributes and row.name in sheet.ratings:
            mega = megas.get(row.name) or Trait(row, row.name, "", 0, 0, 0, ())
            megas[row.name] = mega._replace(rating=sheet.ratings[row.name].value)
    return [each for each in megas.values() if each.rating]


def pool_with(sheet: Sheet, attributes: list[str], added: tuple[Term, ...], ability: str = "") -> Pool:
    """Returns the pool of some Attributes plus `added`, with what their Mega-Attributes give."""
    rolled = [ability, *(term.source for term in added)]
    for each in attributes:
        if sheet.simple and (each in sheet.simple.pools or each in sheet.rules.tables["attributes"]):
            pool = simple_pool(sheet.simple, sheet.rules, each, added, ability)
            return with_modifiers(sheet, pool, [each], rolled)
    terms = (*(Term(each, _rating(sheet, each)) for each in attributes if each), *added)
    successes: list[Term] = []
    mega_dice: list[Term] = []
    for mega in _megas(sheet, attributes):
        source = f"{mega.title} {mega.rating}"
        if not mega.row.instead:
            adds_to = successes if sheet.rules.dice.mega_successes else mega_dice
            adds_to.append(Term(source, mega.rating))
        elif ability in mega.row.instead:
            successes.append(Term(source, mega.row.instead[ability](sheet.scope, rating=mega.rating)))
    name = " + ".join(term.source for term in terms)
    pool = Pool(name, total(terms), total(successes), total(mega_dice))
    return with_modifiers(sheet, pool, attributes, rolled)


def with_modifiers(sheet: Sheet, pool: Pool, attributes: list[str], rolled: list[str]) -> Pool:
    """Gives the pool the modifiers for its Attributes, their groups and what else is `rolled`."""
    rows = sheet.rules.tables["attributes"]
    groups = [rows[each].group for each in attributes if each in rows]
    involves = (*attributes, *groups, *rolled)
    group_rows = [sheet.rules.tables["attribute_groups"][each] for each in dict.fromkeys(groups)]
    return pool_with_modifiers(pool._replace(involves=involves), modifiers_for(sheet, involves, group_rows))


def with_accuracy(pool: Pool, accuracy: int) -> Pool:
    dice = total((*pool.dice.terms, Term("Accuracy", accuracy)))
    return pool._replace(dice=dice) if accuracy else pool
