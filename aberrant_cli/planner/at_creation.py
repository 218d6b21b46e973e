"""Finds which traits must be raised at creation before a choice that the checks refuse."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from aberrant_cli.checks.candidate import Candidate
from aberrant_cli.engine.limits import rating_cap
from aberrant_cli.model.character import SECTIONS, Character, Entry
from aberrant_cli.model.finding import Finding
from aberrant_cli.model.history import TRAIT_KINDS, Event
from aberrant_cli.model.new_findings import by_trait
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.trait import Trait, name_of
from aberrant_cli.model.trait_path import TraitPath, changed_trait, traits_by_path
from aberrant_cli.planner.prerequisites import Prerequisite, least_needed, possible_prerequisites

Objections = Callable[[Character], list[Finding]]  # the findings that bar a changed character
_MOST_ROUNDS = 4  # a prerequisite may have its own, and house rules can make two traits need each other


class Raise(NamedTuple):
    """A trait to buy first. `rating` is None for one that has no dots."""

    section: str
    name: str
    rating: int | None

    def trait_on(self, sheet: Sheet) -> Trait | None:
        return next((each for each in sheet.traits.get(self.section, ()) if name_of(each) == self.name), None)


def _raise_of(event: Event) -> Raise:
    section = TRAIT_KINDS[event.kind] if event.verb == "buy" else event.verb
    is_rated = section in SECTIONS and SECTIONS[section].rated
    return Raise(section, event.trait.name, event.trait.rating if is_rated else None)


def with_raises(start: Candidate, raises: Sequence[Raise]) -> Character:
    """Returns the character with these traits raised or added. Of two raises of a trait, the last counts."""
    character = start.character
    for each in {one[:2]: one for one in raises if one.section in SECTIONS}.values():
        key, held = start.sheet.rules.key_of(each.section), each.trait_on(start.sheet)
        entries = list(character.entries(key))
        if held and each.rating and held.entry in entries:
            entries[entries.index(held.entry)] = replace(held.entry, rating=each.rating)
        else:
            entries.append(Entry(each.name, each.rating))
        character = character.with_entries(key, entries)
    return character


def _possible(sheet: Sheet, bought: Trait, owner: Trait | None) -> list[Prerequisite]:
    """Returns what the trait might need. None passes its cap, which would bring a finding of its own."""
    return [
        each._replace(most=min(each.most, rating_cap(sheet, each.row)))
        if each.row.table in ("stats", "abilities", "attributes", "backgrounds")
        else each
        for each in possible_prerequisites(sheet, bought, owner)
    ]


def _bought_and_owner(before: Sheet, after: Sheet, path: TraitPath) -> tuple[Trait, Trait | None]:
    """Returns the chosen trait and its owner. A choice in words, such as a Quality, is owned by its trait."""
    traits, held = traits_by_path(after), traits_by_path(before).get(path)
    if path.owner:
        return traits[path], traits[TraitPath(path.section, path.titles[:1])]
    return traits[path], traits[path] if held and held.rating == traits[path].rating else None


def _findings_with(
    refused: Candidate, raises: list[Raise], objections: Objections, keys: set[Hashable], events: list[Event]
) -> list[Finding]:
    """Returns those of the findings `keys` that remain once the events are raised too."""
    character = with_raises(refused, [*raises, *map(_raise_of, events)])
    return [each for each in objections(character) if by_trait(each) in keys]


def raises_before(current: Candidate, refused: Candidate, objections: Objections) -> list[Raise]:
    """Returns what to raise so that the choice is allowed, or nothing if no purchase would do it."""
    path = changed_trait(current.sheet, refused.sheet)
    if path is None:
        return []
    bought, owner = _bought_and_owner(current.sheet, refused.sheet, path)
    raises: list[Raise] = []
    trial, found = refused, objections(refused.character)
    for _ in range(_MOST_ROUNDS):
        names = {bought.row.name, bought.title, *((owner.row.name, owner.title) if owner else ())}
        about_it = {by_trait(each) for each in found if each.trait in names}

        still_found = partial(_findings_with, refused, raises, objections, about_it)
        events, _ = least_needed(_possible(trial.sheet, bought, owner), still_found)
        if not events:
            return []
        raises += map(_raise_of, events)
        trial = Candidate(with_raises(refused, raises), refused.sheet.rules)
        if not (found := objections(trial.character)):
            return list({each[:2]: each for each in raises}.values())
        raised = filter(None, (each.trait_on(trial.sheet) for each in raises))
        blocked = [each for each in raised if found[0].trait in (each.title, each.row.name)]
        if not blocked:
            return []
        bought, owner = blocked[0], None
    return []
