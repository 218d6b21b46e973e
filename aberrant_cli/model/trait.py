"""An entry of a sheet, matched to its row."""

from functools import cached_property
from typing import NamedTuple

from aberrant_cli.model.character import Entry
from aberrant_cli.model.finding import Place
from aberrant_cli.model.names import with_brackets
from aberrant_cli.model.rules.row import Row


class Trait(NamedTuple):
    """A trait with its row. Repeats in a list are one trait, whose rating is their number."""

    row: Row  # the chosen variant's, where there is one
    title: str  # the proper name with its brackets: `Science (Physics)`
    label: str
    rating: int  # as bought; bonuses stand apart, in `Sheet.ratings`
    free: int  # the dots that everybody has
    tainted: int  # the dots that count as Tainted, which the entry may overstate
    entries: tuple[Entry, ...]  # none for a trait that the sheet leaves at its free rating
    enhancements: tuple["Trait", ...] = ()
    extras: tuple["Trait", ...] = ()
    techniques: tuple["Trait", ...] = ()
    grants: tuple["Trait", ...] = ()
    masteries: tuple["Trait", ...] = ()
    features: tuple["Trait", ...] = ()

    @property
    def entry(self) -> Entry:
        return self.entries[0] if self.entries else _UNWRITTEN

    @property
    def place(self) -> Place:
        return self.entry.place

    @property
    def parts(self) -> tuple["Trait", ...]:
        return (
            self.enhancements + self.extras + self.techniques + self.grants + self.masteries + self.features
        )


_UNWRITTEN = Entry("")


class Traits(dict[str, tuple[Trait, ...]]):
    """A character's traits, by section. Treat it as frozen."""

    @cached_property
    def with_parts(self) -> tuple[Trait, ...]:
        """All the traits, each followed by those inside it. Several checks of every snapshot ask for them."""
        found: list[Trait] = []
        for section in self.values():
            for trait in section:
                found.append(trait)
                found += trait.parts
        return tuple(found)

    def with_section(self, section: str, traits: tuple[Trait, ...]) -> "Traits":
        return Traits({**self, section: traits})


def count_copies(traits: tuple[Trait, ...]) -> int:
    return sum([trait.rating for trait in traits])


def count_items(entries: tuple[Entry, ...]) -> int:
    return sum([entry.count for entry in entries])


def name_of(trait: Trait) -> str:
    """Returns the name to write in a history entry. It has one bracket, so a label replaces a variant."""
    return with_brackets(trait.row.name, trait.label) if trait.label and trait.row.variant else trait.title
