"""Counts a nova's maxes, and notes the purchases that lack the maxes which the rules ask for."""

from dataclasses import replace

from aberrant_cli.engine.history.max_progress import COUNTING_TABLES
from aberrant_cli.engine.history.state import ReplayState
from aberrant_cli.engine.history.targets import (
    OWNER_SECTION_OF,
    REMOVE_ENTRY,
    Target,
    catalogue_for,
    traits_named,
)
from aberrant_cli.model.character import ALL_SECTIONS, Entry
from aberrant_cli.model.experience.maxes import MaxState, MissingMaxes, ProducedTrait
from aberrant_cli.model.finding import Problem
from aberrant_cli.model.history import KIND_OF, Event
from aberrant_cli.model.ledger import Posting, TraitChange
from aberrant_cli.model.names import normalize, pluralize
from aberrant_cli.model.rules.module_settings import TEAM_TOMORROW
from aberrant_cli.model.rules.row import Row
from aberrant_cli.model.rules.ruleset import Ruleset


def _produced_trait(state: ReplayState, event: Event) -> tuple[str, ProducedTrait | None]:
    """Returns the trait's proper name, and the trait if it is new and of a kind that a max must produce."""
    entry, rules = event.trait, state.rules
    if entry.custom and not event.kind:
        event = replace(event, kind="power")
    section = state.finder.section_of(event)
    if section in OWNER_SECTION_OF or section not in rules.max_rules.produce:
        return entry.name, None
    catalogue = catalogue_for(Target(section), rules)
    if owned := traits_named(state.index.sections[section], catalogue, entry):
        return owned[0].title if len(owned) == 1 else owned[0].row.name, None
    if entry.custom and not catalogue.find(entry.name):
        return entry.name, ProducedTrait(Row(entry.name, section, custom=True), entry.name, "")
    bare = Entry(entry.name, label=entry.label, variant=entry.variant)
    row, title, label = state.matcher.find(bare, ALL_SECTIONS[section].table, catalogue)
    return title, ProducedTrait(row, title, label)


def apply_max(state: ReplayState, posting: Posting) -> Posting:
    """Carries out a `max` entry."""
    event, was = posting.event, posting.max_state
    if not state.character.is_nova:
        message = f"Only a nova can max, and this character is a {state.character.kind}."
        raise Problem("prerequisite", message, REMOVE_ENTRY)
    made = event.trait.count if event.trait.name else event.amount
    title, new = _produced_trait(state, event) if event.trait.name else ("", None)
    known = any(each.title == title for each in was.produced)
    now = was._replace(
        made=was.made + made, produced=(*was.produced, new) if new and not known else was.produced
    )
    count = "Max" if made == 1 else pluralize(made, "max", "maxes")
    what = f"{count}: {title}" if title else count
    return posting._replace(what=what, max_state=now, maxes=made, produced=new)


def _max_that_produced(move: TraitChange, maxing: MaxState) -> ProducedTrait | None:
    """Finds the max that produced this very trait, or else one that produced its row with no label."""
    same = [each for each in maxing.produced if each.row.table == move.section]
    exact = (each for each in same if normalize(each.title) == normalize(move.title))
    unlabelled = (
        each
        for each in same
        if not each.label
        and (normalize(each.row.name), each.row.variant) == (normalize(move.name), move.variant)
    )
    return next(exact, None) or next(unlabelled, None)


def maxes_per_dot(move: TraitChange, rules: Ruleset) -> int:
    """Returns how many maxes each new dot of the trait needs."""
    row = rules.tables[move.section].get(move.name) if move.section in COUNTING_TABLES else None
    return row.maxes if row else 0


def with_maxes_used(posting: Posting, rules: Ruleset) -> Posting:
    """Uses up the maxes that the posting's raises need.

    A `gain` needs none, nor does what nova points buy, but both restart the count.
    """
    if TEAM_TOMORROW not in rules.modules:
        return posting
    maxing, lacks = posting.max_state, None
    for move in (each for each in posting.trait_changes if each.after > each.before):
        if needed := maxes_per_dot(move, rules):
            if maxing.since(move.name) < needed or move.after - move.before > 1:
                lacks = MissingMaxes(needed, maxing.since(move.name))
            maxing = maxing.raised(move.name)
        elif move.section in rules.max_rules.produce and not move.before:
            used = _max_that_produced(move, maxing)
            maxing = maxing._replace(produced=tuple(each for each in maxing.produced if each is not used))
            lacks = None if used else MissingMaxes()
    needs_none = posting.event.verb == "gain" or posting.nova
    return posting._replace(max_state=maxing, missing_maxes=None if needs_none else lacks)


def missing_max_event(posting: Posting) -> Event | None:
    """Returns the `max` entry that a purchase of one dot, or of a new trait, lacks."""
    if posting.missing_maxes is None:
        return None
    (needed, made), move = posting.missing_maxes, posting.trait_changes[0]
    if needed:
        return Event("max", needed - made)
    entry = posting.event.trait
    named = Entry(entry.name, label=entry.label, variant=entry.variant, custom=entry.custom)
    return Event("max", trait=named, kind=KIND_OF[move.section] if posting.event.kind else "")
