"""Parses a dice pool as a player says it: `Dex + Firearms`, `Quantum Bolt`, `Wits + Rapport - 1`."""

import re
from collections.abc import Iterator
from typing import NamedTuple, NoReturn

from aberrant_cli.engine.figures.dice_pools import pool_with
from aberrant_cli.engine.views.listed_traits import attack_views, trait_views
from aberrant_cli.engine.views.manoeuvres import manoeuvres_of
from aberrant_cli.engine.views.trait_view import trait_view_of, unlisted_trait
from aberrant_cli.model.derived import Term, total
from aberrant_cli.model.finding import CannotRun
from aberrant_cli.model.names import did_you_mean, join_words, normalize, with_brackets
from aberrant_cli.model.parsing.values import quote_value
from aberrant_cli.model.results.sheet_view import Pool, TraitView
from aberrant_cli.model.rules.play.kinds import PLAIN_POOL, POOL_BONUS, names_in_pool
from aberrant_cli.model.rules.row import Row
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.simple_npc import SimpleNpc
from aberrant_cli.play.dice.simple_npc import parse_npc_pool, skill_of
from aberrant_cli.play.dice.throw import MOST_DICE
from aberrant_cli.play.sheet_cache import cached_by_sheet

# A number of dice with more digits than a pool or a modifier is read with.
_TOO_MANY = re.compile(r"(?:^|[+-])\s*([1-9](?:\d{3,}|\d{0,2}(?:,\d{3})+)(?:d(?:10)?)?)\s*(?=[+-]|$)")
_ROLLED_ALONE = ("attributes", "abilities", "stats", "backgrounds", "merits")


class NamedTrait(NamedTuple):
    view: TraitView
    owner: TraitView | None = None
    mastered: bool = True

    @property
    def title(self) -> str:
        return f"{self.owner.title}/{self.view.title}" if self.owner else self.view.title

    @property
    def switch_name(self) -> str:
        """The name that it has while it is switched on."""
        return f"{self.owner.title}/{self.view.row.name}" if self.owner else self.view.title


class ParsedPool(NamedTuple):
    pool: Pool
    attributes: tuple[TraitView, ...]
    skill: TraitView | None  # the Ability or the power
    mastered: bool = True
    difficulty: tuple[Term, ...] = ()  # an attack's own
    named: tuple[NamedTrait, ...] = ()  # the traits that the player typed

    @property
    def ability(self) -> int | None:
        return self.skill.total.value if self.skill else None

    def with_dice(self, *dice: Term) -> "ParsedPool":
        added = (each for each in dice if each.value)
        return self._replace(pool=self.pool._replace(dice=total((*self.pool.dice.terms, *added))))


@cached_by_sheet
def rollable_traits(sheet: Sheet) -> tuple[NamedTrait, ...]:
    """Returns every trait on the sheet that a player can name in a roll."""
    return tuple(_rollable_traits(sheet))


def _rollable_traits(sheet: Sheet) -> Iterator[NamedTrait]:
    traits = trait_views(sheet)
    for section in (*_ROLLED_ALONE, "powers"):
        yield from map(NamedTrait, traits[section])
    for power in traits["powers"]:
        yield from (NamedTrait(each, power) for each in power.techniques)
        yield from (NamedTrait(each, power, mastered=False) for each in power.unmastered)
        yield from (NamedTrait(each) for each in power.grants)
    yield from (NamedTrait(each) for mega in traits["mega_attributes"] for each in mega.enhancements)
    yield from map(NamedTrait, attack_views(sheet, traits))  # for a gadget's, see `with_any_gadget`
    yield from map(NamedTrait, manoeuvres_of(sheet))


def refuse_manoeuvre(row: Row) -> NoReturn:
    """Raises `CannotRun` for a manoeuvre that the character lacks the traits for."""
    needed = join_words(row.powers) or join_words(row.requires, "and")
    raise CannotRun(f"{row.name} needs {needed}, which this character does not have.")


def _spellings(item: TraitView) -> set[str]:
    names = (item.row.name, *item.row.aliases)
    bracket = item.title.removeprefix(item.row.name)
    spellings = (*names, item.row.used_for, *(name + bracket for name in names))
    return set(map(normalize, spellings)) - {""}


def _is_called(each: NamedTrait, typed: str) -> bool:
    own = _spellings(each.view)
    return typed in own or bool(each.owner and typed in {a + b for a in _spellings(each.owner) for b in own})


def traits_called(traits: list[NamedTrait], name: str) -> list[NamedTrait]:
    """Returns the traits that go by this name. Raises `CannotRun` if they have different titles."""
    typed = normalize(name)
    found = [each for each in traits if normalize(each.title) == typed]
    found = found or [each for each in traits if _is_called(each, typed)]
    if len(titles := dict.fromkeys(each.title for each in found)) > 1:
        raise CannotRun(f"{quote_value(name)} can mean {join_words(titles)}. Write the whole name.")
    return found


def find_trait(sheet: Sheet, name: str, alone: bool = False) -> NamedTrait:
    """Finds a trait on the sheet that can be rolled, or else an Ability or a Background at no dots."""
    traits = list(rollable_traits(sheet))
    # Alone, "Dodge" is the manoeuvre. In "Wits + Dodge", it is the Ability that is used for dodging.
    parts = traits if alone else [each for each in traits if not each.view.row.manoeuvre]
    if found := traits_called(parts, name) or traits_called(traits, name):
        return found[0]
    for table in ("abilities", "backgrounds", "merits"):
        if (match := sheet.rules.tables[table].find(name)) and (table != "merits" or match.row.as_merit):
            title = with_brackets(match.row.name, match.bracket)
            return NamedTrait(trait_view_of(sheet, unlisted_trait(match.row)._replace(title=title)))
    if rows := sheet.rules.rows_named(name):
        if rows[0].manoeuvre and (rows[0].powers or rows[0].requires):
            refuse_manoeuvre(rows[0])
        mega = rows[0].table == "mega_attributes"
        why = f"Name {rows[0].attribute}, and it is counted." if mega else "It is not on this sheet."
        raise CannotRun(f"{rows[0].name} cannot be rolled. {why}")
    known = [*(each.view.title for each in traits), *sheet.rules.tables["abilities"]]
    hint = did_you_mean(name, known, 'Write a pool such as "Dex + Firearms", or the name of a power.')
    raise CannotRun(f"Nothing to roll is called {quote_value(name)}. {hint}")


def _own_pool(sheet: Sheet, named: NamedTrait) -> ParsedPool:
    """Returns the pool that the sheet prints for one trait."""
    item = named.view
    if item.use.pool is None:
        if item.techniques or item.unmastered:
            example = f"{item.row.name}/{(item.techniques or item.unmastered)[0].row.name}"
            raise CannotRun(f'{item.title} is a suite. Name a technique, as in "{example}".')
        hint = f'To roll it, name an Attribute too: "Wits + {item.row.name}".'
        raise CannotRun(f"{named.title} has no roll of its own. {hint}")
    parts = [
        each.view for each in rollable_traits(sheet) if each.view.row.table in ("attributes", "abilities")
    ]
    rolled = {term.source for term in item.use.pool.dice.terms}
    attributes = tuple(each for each in parts if each.title in rolled and each.row.table == "attributes")
    skill = named.owner or (item if item.row.table in ("powers", "abilities") else None)
    if item.row.powers:  # a manoeuvre that is rolled with a power
        owned = (each.view for each in rollable_traits(sheet) if each.view.row.table == "powers")
        skill = next((each for each in owned if each.row.name in item.use.pool.involves), None)
    # An attack rolls an Ability, and so does a power whose own dots are no part of its pool.
    if skill is None or (skill.row.table == "powers" and skill.row.name not in item.use.pool.involves):
        abilities = (name for name in item.use.pool.involves if name in sheet.rules.tables["abilities"])
        if ability := next(abilities, None):
            skill = find_trait(sheet, ability).view
    difficulty = Term(item.title, item.row.difficulty)
    return ParsedPool(item.use.pool, attributes, skill, named.mastered, (difficulty,))


def pool_of(sheet: Sheet, named: NamedTrait) -> ParsedPool:
    """Returns the pool of one attack or power."""
    parsed = _own_pool(sheet, named)
    npc_skill = skill_of(sheet.simple, parsed.pool) if sheet.simple else None
    return parsed._replace(skill=npc_skill or parsed.skill)


def combined_pool(sheet: Sheet, parts: list[NamedTrait]) -> ParsedPool:
    items = [each.owner or each.view for each in parts]
    attributes = tuple(each for each in items if each.row.table == "attributes")
    skill = next((each for each in items if each.row.table in ("abilities", "powers")), None)
    terms: list[Term] = []
    for item in items:
        if item.row.table == "abilities":
            terms.append(Term(item.title, item.total.value))
        elif item.row.table == "stats" and item.title in sheet.rules.tables["figures"]:
            raise CannotRun(f"{item.title} is a figure, and no part of a pool.")
        elif item.row.table not in (*_ROLLED_ALONE, "powers"):
            raise CannotRun(f"{item.title} has a pool of its own. Name it alone.")
        elif item not in attributes:
            terms.append(Term(item.title, item.rating))
    titles = [each.title for each in attributes]
    pool = pool_with(sheet, titles, tuple(terms), skill.row.name if skill else "")
    return ParsedPool(pool, attributes, skill, all(each.mastered for each in parts))


def parse_pool(sheet: Sheet, text: str) -> ParsedPool:
    """Parses a pool. Raises `CannotRun` if the text is not one that this character can roll."""
    if found := _TOO_MANY.search(text):
        raise CannotRun(f"{quote_value(found[1])} is too many dice: the most is {MOST_DICE}.")
    bonuses = [Term("Modifier", int(sign + digits)) for sign, digits in POOL_BONUS.findall(text)]
    if plain := PLAIN_POOL.fullmatch(POOL_BONUS.sub("", text)):
        pool = Pool(f"{plain[1]}d", total([Term("Dice", int(plain[1]))]))
        return ParsedPool(pool, (), None).with_dice(*bonuses)
    names = names_in_pool(text)
    if not all(names):
        raise CannotRun('Write a pool such as "Dex + Firearms", or the name of a power.')
    if sheet.simple:
        return _parse_npc_names(sheet, sheet.simple, names, text).with_dice(*bonuses)
    return _parse_names(sheet, names, text).with_dice(*bonuses)


def _parse_npc_names(sheet: Sheet, npc: SimpleNpc, names: list[str], text: str) -> ParsedPool:
    pool = parse_npc_pool(sheet, npc, names)
    parsed = ParsedPool(pool, (), None) if pool else _parse_names(sheet, names, text)
    return parsed._replace(skill=skill_of(npc, parsed.pool) or parsed.skill)


def _parse_names(sheet: Sheet, names: list[str], text: str) -> ParsedPool:
    parts = [find_trait(sheet, name, alone=len(names) == 1) for name in names]
    if len({each.title for each in parts}) < len(parts):
        raise CannotRun(f"{quote_value(text)} names one trait twice. For more dice, add a number, as in + 2.")
    own_pool = len(parts) == 1 and parts[0].view.row.table not in ("stats", "backgrounds", "merits")
    parsed = _own_pool(sheet, parts[0]) if own_pool else combined_pool(sheet, parts)
    return parsed._replace(named=tuple(parts))
