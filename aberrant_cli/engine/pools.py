"""Dice pools: an Attribute with an Ability or a power, and what its Mega dots add."""

from aberrant_cli.model.derived import Term, total
from aberrant_cli.model.names import key, variable
from aberrant_cli.model.printout import Pool
from aberrant_cli.model.row import Row
from aberrant_cli.model.sheet import Sheet

ALONE = "alone"


def ability_pool(sheet: Sheet, row: Row, title: str) -> Pool:
    rating = _rating(sheet, title)
    mastered = (
        Term(each.title, each.row.adds_dice(sheet.scope, rating=rating))
        for ability in sheet.traits["abilities"]
        for each in ability.masteries
        if ability.title == title and each.row.adds_dice
    )
    return _pool(sheet, row.attribute, (Term(title, rating), *mastered), row.name)


def power_pool(sheet: Sheet, attribute: str, power: str, rating: int) -> Pool:
    return _pool(sheet, "" if key(attribute) == ALONE else attribute, (Term(power, rating),))


def named_pool(sheet: Sheet, name: str) -> Pool:
    """An Ability with its Attribute, or anything else by itself."""
    for trait in sheet.traits["abilities"]:
        if key(trait.title) == key(name):
            return ability_pool(sheet, trait.row, trait.title)
    found = sheet.rules.tables["abilities"].find(name)
    return ability_pool(sheet, found.row, found.row.name) if found else _pool(sheet, name, ())


def _rating(sheet: Sheet, name: str) -> int:
    known = sheet.ratings.get(name)
    return known.value if known else sheet.scope.get(variable(name), 0)


def _pool(sheet: Sheet, attribute: str, added: tuple[Term, ...], ability: str = "") -> Pool:
    terms = (Term(attribute, _rating(sheet, attribute)), *added) if attribute else added
    successes: list[Term] = []
    mega_dice: list[Term] = []
    for mega in sheet.traits["mega_attributes"]:
        if not (attribute and mega.rating and mega.row.attribute == attribute):
            continue
        source = f"{mega.title} {mega.rating}"
        if not mega.row.instead:
            (successes if sheet.rules.dice.mega_successes else mega_dice).append(Term(source, mega.rating))
        elif ability in mega.row.instead:
            successes.append(Term(source, mega.row.instead[ability](sheet.scope, rating=mega.rating)))
    return Pool(" + ".join(term.source for term in terms), total(terms), total(successes), total(mega_dice))


def with_accuracy(pool: Pool, accuracy: int) -> Pool:
    dice = total((*pool.dice.terms, Term("Accuracy", accuracy)))
    return pool._replace(dice=dice) if accuracy else pool
