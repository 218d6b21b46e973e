"""Proposes changes that are worth trying on a character. The checks say whether one is allowed."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from aberrant_cli.engine.limits import rating_cap
from aberrant_cli.engine.powers import extras_for
from aberrant_cli.generator.builder import CharacterBuilder, with_entry, with_fields, with_part
from aberrant_cli.generator.preferences import Preferences, WeightedRow
from aberrant_cli.model.character import INITIATIVE, QUANTUM, QUANTUM_POOL, STATS, WILLPOWER, Character, Entry
from aberrant_cli.model.history import KIND_OF, Event
from aberrant_cli.model.trait import Trait, count_copies, name_of

_LEAST_UNDER_A_MEGA = 3  # a Mega-Attribute on a poorer Attribute looks odd
_LEAST_TO_ATTACK_WITH = 2
_WEIGHT_BY_RATING = (1, 1.6, 1.2, 0.6, 0.2)  # few start with nothing but ones, and fewer with a row of fives


class Proposal(NamedTuple):
    name: tuple[object, ...]  # the same for the same change, so that a refusal is remembered
    weight: float
    apply: Callable[[], Character]  # makes the change at creation
    purchase: Callable[[], Event]  # the same change as an entry of the history


def _dot_purchase(builder: CharacterBuilder, prefs: Preferences, pick: WeightedRow, rating: int) -> Event:
    trait = builder.trait_for(pick.row)
    name = name_of(trait) if trait else prefs.title(pick)
    return Event("buy", trait=Entry(name, rating), kind=KIND_OF[pick.row.table])


def part_purchase(owner: Trait, part: str, name: str) -> Event:
    return Event("buy", trait=Entry(name), owner=name_of(owner), kind=KIND_OF[part])


def _rating_proposal(
    builder: CharacterBuilder, prefs: Preferences, pick: WeightedRow, rating: int, weight: float
) -> Proposal:
    change = (builder, prefs, pick, rating)
    name = (pick.row.table, pick.row.name, rating)
    return Proposal(name, weight, partial(with_rating, *change), partial(_dot_purchase, *change))


def with_rating(builder: CharacterBuilder, prefs: Preferences, pick: WeightedRow, rating: int) -> Character:
    """Returns the character with the trait at `rating`, and the Quantum, Attribute or Ability it needs."""
    row, character = pick.row, builder.character
    if trait := builder.trait_for(row):
        character = with_fields(character, trait, rating=rating)
    else:
        note = prefs.one_of(prefs.archetype.notes.get(row.name, ()))
        entry = Entry(prefs.title(pick), rating, note=note)
        character = with_entry(character, builder.rules.key_of(row.table), entry)
    if row.quantum_minimum > builder.sheet.quantum:
        character = with_fields(character, builder.sheet.stat(QUANTUM), rating=row.quantum_minimum)
    for base in builder.sheet.traits["attributes"] if row.table == "mega_attributes" else ():
        least = max(rating, _LEAST_UNDER_A_MEGA)
        if base.row.name == row.attribute and base.rating < least and not (trait and trait.row.variant):
            character = with_fields(character, base, rating=least)
    abilities = prefs.rows_named(row.attack.pool, ["abilities"]) if row.attack else []
    if abilities and not any(map(builder.trait_for, abilities)):
        character = with_entry(character, "abilities", Entry(abilities[0].name, _LEAST_TO_ATTACK_WITH))
    return character


def is_below_goal(prefs: Preferences, attribute: Trait) -> bool:
    """Says whether the Attribute is short of its goal or, if the archetype favors it, is still feeble."""
    return attribute.rating < prefs.attribute_goals.get(attribute.row.name, attribute.free + 1)


def picks(
    builder: CharacterBuilder, prefs: Preferences, section: str, whole_catalogue: bool = False
) -> list[WeightedRow]:
    """Returns the rows that the archetype likes or the sheet has dots in, or else the whole catalogue."""
    found = {pick.row.name: pick for pick in prefs.liked(section)}
    for trait in builder.sheet.traits[section]:
        if trait.rating > trait.free and section != "attributes":
            found.setdefault(trait.row.name, WeightedRow(trait.row, 0.6))
        elif section == "attributes" and is_below_goal(prefs, trait):
            found[trait.row.name] = WeightedRow(trait.row, 4)
    # A few powers at high ratings play better than dozens at 1.
    share = 0.05 if section == "powers" else 1
    for pick in prefs.others(section) if whole_catalogue else ():
        found.setdefault(pick.row.name, pick._replace(weight=pick.weight * share))
    return list(found.values())


def next_dots(
    builder: CharacterBuilder, prefs: Preferences, among: Iterable[WeightedRow], share: float = 1
) -> Iterator[Proposal]:
    """Proposes one more dot in each of the rows."""
    for pick in among:
        row, trait = pick.row, builder.trait_for(pick.row)
        rating = trait.rating if trait else 0
        if rating < rating_cap(builder.sheet, trait.row if trait else row):
            weight = share * pick.weight * _WEIGHT_BY_RATING[min(rating, 4)]
            yield _rating_proposal(builder, prefs, pick, rating + 1, weight)


def next_stat_dot(
    builder: CharacterBuilder, prefs: Preferences, name: str, weight: float
) -> Iterator[Proposal]:
    trait = builder.sheet.stat(name)
    if trait.rating < rating_cap(builder.sheet, trait.row):
        weight /= 1 + (trait.rating - trait.free) / 2
        yield _rating_proposal(builder, prefs, WeightedRow(trait.row), trait.rating + 1, weight)


def _parts(
    builder: CharacterBuilder, trait: Trait, part: str, names: Iterable[str], weight: float
) -> Iterator[Proposal]:
    for name in names:
        apply = partial(with_part, builder.character, trait, part, name)
        yield Proposal(
            (trait.title, trait.rating, name), weight, apply, partial(part_purchase, trait, part, name)
        )


def enhancements_for(prefs: Preferences, mega: Trait, among: Iterable[WeightedRow]) -> Iterator[str]:
    owned = {each.row.name for each in mega.enhancements}
    for pick in among:
        if pick.row.attribute in ("", mega.row.attribute) and pick.row.name not in owned:
            yield prefs.title(pick)


def specialties(
    builder: CharacterBuilder, prefs: Preferences, whole_catalogue: bool = False
) -> Iterator[Proposal]:
    for ability in builder.sheet.traits["abilities"]:
        owned = [each.name for each in ability.entry.specialties]
        names = [name for name in prefs.archetype.specialties.get(ability.row.name, ()) if name not in owned]
        if whole_catalogue or (ability.rating > 1 and not owned):
            yield from _parts(builder, ability, "specialties", names, ability.rating**2 / 30)


def nova(builder: CharacterBuilder, prefs: Preferences, whole_catalogue: bool = False) -> Iterator[Proposal]:
    """Proposes what only a nova can buy."""
    sheet = builder.sheet
    for section in ("mega_attributes", "powers"):
        among = picks(builder, prefs, section, whole_catalogue)
        in_reach = (each for each in among if each.row.quantum_minimum <= sheet.quantum + 1)
        yield from next_dots(builder, prefs, in_reach)
    if not builder.is_powerless:
        yield from next_stat_dot(builder, prefs, QUANTUM, 0.9)
    for mega in sheet.traits["mega_attributes"]:
        if builder.rules.creation.enhancements <= count_copies(mega.enhancements) < mega.rating:
            names = enhancements_for(prefs, mega, prefs.liked("enhancements"))
            yield from _parts(builder, mega, "enhancements", names, 0.25)
    for power in (each for each in sheet.traits["powers"] if each.rating > 1 and not each.extras):
        known = extras_for(power.row, builder.rules)
        suited = [name for name in prefs.archetype.extras.get(power.row.name, ()) if known.find(name)]
        yield from _parts(builder, power, "extras", suited, 0.6 / max(1, len(suited)))


def ordinary(
    builder: CharacterBuilder, prefs: Preferences, whole_catalogue: bool = False
) -> Iterator[Proposal]:
    """Proposes dots in Attributes, Abilities, Backgrounds and stats other than Quantum."""
    for section, share in (("attributes", 0.4), ("abilities", 0.5), ("backgrounds", 0.4)):
        yield from next_dots(builder, prefs, picks(builder, prefs, section, whole_catalogue), share)
    yield from next_stat_dot(builder, prefs, WILLPOWER, 2)
    yield from next_stat_dot(builder, prefs, INITIATIVE, 0.2)
    for stat in builder.sheet.traits["stats"]:
        if stat.title not in STATS.values():  # a campaign's own
            yield from next_stat_dot(builder, prefs, stat.title, 1)
    if builder.character.is_nova:
        yield from next_stat_dot(builder, prefs, QUANTUM_POOL, 0.5)


def merits_or_flaws(
    builder: CharacterBuilder, prefs: Preferences, among: Iterable[WeightedRow]
) -> Iterator[Proposal]:
    """Proposes each Merit or Flaw that the character lacks, at its lowest listed points."""
    for pick in among:
        if not builder.trait_for(pick.row):
            yield _rating_proposal(builder, prefs, pick, max(1, pick.row.points), pick.weight)
