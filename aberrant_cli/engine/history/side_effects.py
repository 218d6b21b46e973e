"""What a character loses or gains as a result of an entry, beyond what the entry says."""

from collections.abc import Iterator

from aberrant_cli.engine.history.trait_index import TraitIndex
from aberrant_cli.engine.relationships import relationships_of, taint_penalty
from aberrant_cli.engine.trait_state import TraitState
from aberrant_cli.model.ledger import TraitChange
from aberrant_cli.model.rules.ruleset import Ruleset
from aberrant_cli.model.trait import Trait


def _lower(index: TraitIndex, section: str, trait: Trait, rating: int) -> TraitChange:
    if rating:
        index.put(section, trait._replace(rating=rating))
    else:
        index.drop(section, trait)
    return TraitChange(section, trait.title, trait.rating, rating, trait.row.name)


def raise_free_dots(
    index: TraitIndex, before: TraitState, now: TraitState, rules: Ruleset
) -> Iterator[TraitChange]:
    """Raises each trait whose free dots follow a rating that has risen, such as Node with Quantum."""
    for section, name in rules.house.following:
        row = rules.tables[section][name]
        if not row.free or (free := row.free(now.bought)) <= max(0, row.free(before.bought)):
            continue
        for trait in index.sections[section].called(name) or [Trait(row, name, "", 0, 0, 0, ())]:
            index.put(section, trait._replace(rating=max(free, trait.rating), free=free))
            if free > trait.rating:
                yield TraitChange(section, trait.title, trait.rating, free, name)


def profession_losses(index: TraitIndex, before: TraitState) -> Iterator[TraitChange]:
    """Removes a Profession that was replaced, and the traits, such as Expertise, that went with it."""
    current = index.sections["profession"].all()
    for old in before.traits["profession"]:
        if [each.title for each in current] == [old.title]:
            return
        if current:
            yield _lower(index, "profession", old, 0)
        for section in ("backgrounds", "merits"):
            for trait in index.sections[section].all():
                if trait.row.professional and trait.rating:
                    yield _lower(index, section, trait, 0)


def relationship_losses(
    index: TraitIndex, before: TraitState, now: TraitState, rules: Ruleset
) -> Iterator[TraitChange]:
    """Takes a dot from each good Relationship's highest Background for each new point of social penalty."""
    points = taint_penalty(now.scope, rules) - taint_penalty(before.scope, rules)
    if points <= 0:
        return
    for each in relationships_of(index.sections["backgrounds"].all(), now.scope, rules):
        if each.negative or each.tolerant:
            continue
        left = [trait.rating for trait in each.backgrounds]
        for _ in range(min(points, sum(left))):
            left[left.index(max(left))] -= 1
        for trait, rating in zip(each.backgrounds, left, strict=True):
            if rating < trait.rating:
                yield _lower(index, "backgrounds", trait, rating)
