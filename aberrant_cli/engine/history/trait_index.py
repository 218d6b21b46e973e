"""The traits of a character in play, changed one at a time."""

from copy import copy

from aberrant_cli.engine.history.replay_limit import size_of
from aberrant_cli.engine.matching.lookup import RowMatch
from aberrant_cli.engine.matching.traits import identity
from aberrant_cli.model.character import Entry
from aberrant_cli.model.names import normalize
from aberrant_cli.model.rules.module_settings import PROFESSIONS, RELATIONSHIPS
from aberrant_cli.model.trait import Trait, Traits

Identity = tuple[str, ...]
# In these sections a label makes a new trait, so a long history can add any number.
_OPEN_ENDED = ("abilities", "backgrounds", "merits", "flaws", "powers", "aberrations", "armor", "weapons")
_CHECKED_IN_FULL = {PROFESSIONS: "abilities", RELATIONSHIPS: "backgrounds"}  # by module


def identity_of(trait: Trait) -> Identity:
    return identity(RowMatch(trait.row, trait.title, trait.label))


def _names(trait: Trait) -> set[tuple[str, str]]:
    return {
        (normalize(trait.row.name), normalize(bracket)) for bracket in ("", trait.label, trait.row.variant)
    }


class SectionIndex:
    """The traits of one section, or the parts of one trait, by identity and by name.

    `relevant` has only those that can affect a check, so that a long history is no slower to check.
    """

    def __init__(self, traits: tuple[Trait, ...], open_ended: bool = False) -> None:
        self.open_ended = open_ended
        self.by_identity: dict[Identity, Trait] = {}
        self.by_name: dict[tuple[str, str], dict[Identity, Trait]] = {}
        self.relevant: dict[Identity, Trait] = {}
        self.size = 0  # of the relevant traits
        for trait in traits:
            self.put(trait)

    def copy(self) -> "SectionIndex":
        other = SectionIndex((), self.open_ended)
        other.by_identity, other.relevant, other.size = dict(self.by_identity), dict(self.relevant), self.size
        other.by_name = {name: dict(each) for name, each in self.by_name.items()}
        return other

    def _relevance_key(self, trait: Trait) -> Identity:
        """Returns a key for the trait. Of the traits that share one, only the highest can affect others."""
        row = trait.row
        if not self.open_ended or trait.tainted or trait.parts or (row.effects and row.table != "powers"):
            return identity_of(trait)
        return ("group", "" if row.custom and not row.effects else row.name)

    def _mark_if_relevant(self, trait: Trait) -> None:
        key = self._relevance_key(trait)
        highest = self.relevant.get(key)
        if not highest or trait.rating >= highest.rating:
            self.relevant[key] = trait
            self.size += size_of(trait) - (size_of(highest) if highest else 0)

    def put(self, trait: Trait) -> None:
        key = identity_of(trait)
        earlier = self.by_identity.get(key)
        self.by_identity[key] = trait
        for name in _names(trait):
            self.by_name.setdefault(name, {})[key] = trait
        if earlier:
            for name in _names(earlier) - _names(trait):
                del self.by_name[name][key]
            if earlier.rating > trait.rating or self._relevance_key(earlier) != self._relevance_key(trait):
                self._unmark(earlier)
        self._mark_if_relevant(trait)

    def drop(self, trait: Trait) -> None:
        key = identity_of(trait)
        removed = self.by_identity.pop(key)
        for name in _names(removed):
            del self.by_name[name][key]
        self._unmark(removed)

    def _unmark(self, trait: Trait) -> None:
        if self.relevant.get(self._relevance_key(trait)) is trait:
            del self.relevant[self._relevance_key(trait)]
            self.size -= size_of(trait)
            for other in self.called(trait.row.name):
                self._mark_if_relevant(other)

    def called(self, name: str, bracket: str = "") -> list[Trait]:
        return list(self.by_name.get((normalize(name), normalize(bracket)), {}).values())

    def all(self) -> tuple[Trait, ...]:
        return tuple(self.by_identity.values())


class TraitIndex:
    """Every section of a character. Change one only through `put` and `drop`, since copies share them."""

    def __init__(self, traits: Traits, gear: tuple[Entry, ...], modules: tuple[str, ...]) -> None:
        open_ended = set(_OPEN_ENDED) - {_CHECKED_IN_FULL.get(module) for module in modules}
        self.sections = {
            section: SectionIndex(members, section in open_ended) for section, members in traits.items()
        }
        self._shared: set[str] = set()  # the sections that another index has too
        self._relevant = Traits({name: tuple(each.relevant.values()) for name, each in self.sections.items()})
        self.gear: dict[str, tuple[Entry, ...]] = {}
        for entry in gear:
            self.gear[normalize(entry.name)] = (*self.gear.get(normalize(entry.name), ()), entry)

    def copy(self) -> "TraitIndex":
        other = copy(self)
        other.sections, other.gear = dict(self.sections), dict(self.gear)
        self._shared, other._shared = set(self.sections), set(self.sections)
        return other

    def _unshared(self, section: str) -> SectionIndex:
        if section in self._shared:
            self._shared.remove(section)
            self.sections[section] = self.sections[section].copy()
        return self.sections[section]

    def put(self, section: str, trait: Trait) -> None:
        self._unshared(section).put(trait)
        self._update_relevant(section)

    def drop(self, section: str, trait: Trait) -> None:
        self._unshared(section).drop(trait)
        self._update_relevant(section)

    def _update_relevant(self, section: str) -> None:
        self._relevant = self._relevant.with_section(section, tuple(self.sections[section].relevant.values()))

    @property
    def size(self) -> int:
        return sum([each.size for each in self.sections.values()])

    def traits(self) -> Traits:
        return Traits({section: section_index.all() for section, section_index in self.sections.items()})

    def relevant_traits(self, section: str, changed: Trait | None) -> Traits:
        """Returns just the traits that are needed to check a change to `changed`."""
        view = self._relevant
        if changed and not any(each is changed for each in view[section]):
            return view.with_section(section, (*view[section], changed))
        return view
