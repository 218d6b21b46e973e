"""What a page is made of. Text is plain, and may hold line ends: each format escapes it."""

from collections.abc import Mapping
from typing import NamedTuple

from aberrant_cli.model.character import INITIATIVE, QUANTUM, WILLPOWER
from aberrant_cli.model.derived import Derived
from aberrant_cli.model.sheet import Amounts

# What lies behind a line: figures with their units, and sentences. Only HTML prints it.
Why = tuple[tuple[str, Derived] | str, ...]


class Fact(NamedTuple):
    label: str
    text: str
    why: Why = ()


class Block(NamedTuple):
    """One trait, or anything else with a name."""

    title: str
    dots: int | None = None
    tags: str = ""  # `level 3, 1 Tainted`
    about: str = ""
    facts: tuple[Fact, ...] = ()  # worked out
    notes: tuple[Fact, ...] = ()  # the player's own words
    parts: tuple["Block", ...] = ()
    facts_first: bool = False  # before `about`, for what is used in a fight
    heading: bool = False  # the title only heads `about`, and means nothing alone


class PageSection(NamedTuple):
    """A titled list of traits or facts. Every format prints every section, whatever its title."""

    title: str
    blocks: tuple[Block, ...] = ()
    facts: tuple[Fact, ...] = ()  # one with no label is a plain line


class Rated(NamedTuple):
    """An Attribute, or an Ability under it."""

    title: str
    is_attribute: bool
    dots: int
    trained: bool
    pool: Fact
    asides: str


class Column(NamedTuple):
    title: str
    rows: tuple[Rated, ...]


class Grid(NamedTuple):
    """Dice pools, each where its Attribute's row meets its Ability's head."""

    heads: tuple[str, ...]
    rows: Mapping[str, tuple[str, ...]]


class Track(NamedTuple):
    """A rating or a number, with boxes to tick as it is used."""

    title: str
    dots: int | None = None  # out of `TRACK`
    text: str = ""
    boxes: int = 0
    asides: str = ""
    why: Why = ()
    marked: str = ""  # a character for each of the first boxes, on a tracked character's page


class SoakLine(NamedTuple):
    category: str  # only on the first line of each
    title: str
    asides: str
    amounts: Amounts
    total: bool = False
    why: Why = ()


class AttackLine(NamedTuple):
    name: Block
    roll: Fact
    damage: Fact
    asides: str
    has_entry: bool = False  # it is a power or the like, whose figures are also under its own name


class Page(NamedTuple):
    name: str
    subtitle: str
    active: str
    verdict: str  # empty for a legal sheet
    errors: tuple[Fact, ...]
    profile: tuple[Fact, ...]
    columns: tuple[Column, ...]
    reserves: tuple[Track, ...]  # Willpower, Quantum, Quantum Pool and Taint, then those of gadgets
    figures: tuple[Fact, ...]
    pools: tuple[Fact, ...]  # those that everybody rolls
    soak: tuple[SoakLine, ...]
    protection: tuple[Fact, ...]  # armor penalty and other defenses
    health: tuple[Track, ...]  # `text` is the wound penalty
    barriers: tuple[Track, ...]
    switched: tuple[Fact, ...]
    attacks: tuple[AttackLine, ...]
    nova: tuple[PageSection, ...]  # Mega-Attributes, powers and gadgets
    sections: tuple[PageSection, ...]
    key: str  # the legend
    blank: bool = False  # to fill in by hand: an empty text is a line to write on
    grid: Grid | None = None  # a simple NPC's `columns` as a table; its `health` has a track for each member
    modifiers: tuple[Fact, ...] = ()  # those that bear on many pools, or on none that is printed
    defense_pools: tuple[Fact, ...] = ()  # those of `pools` that no Ability's line shows
    rules_summary: tuple[Fact, ...] = ()

    @property
    def fight(self) -> tuple[Fact, ...]:
        """The figures that a sheet starts with: Initiative and the pools of the defenses."""
        return (*(each for each in self.figures if each.label == INITIATIVE), *self.defense_pools)

    @property
    def other_figures(self) -> tuple[Fact, ...]:
        return tuple(each for each in self.figures if each.label != INITIATIVE)

    @property
    def other_pools(self) -> tuple[Fact, ...]:
        return tuple(each for each in self.pools if each not in self.defense_pools)

    @property
    def reserves_title(self) -> str:
        has_quantum = any(track.title == QUANTUM for track in self.reserves)
        return f"{WILLPOWER} and {QUANTUM}" if has_quantum else WILLPOWER


TRACK = 10  # dots in the track of Willpower, Quantum or Taint
TEMPORARY_TAINT = "Temporary Taint"


def why(*figures: tuple[str, Derived]) -> Why:
    """Returns the figures that have terms to show. Each comes with its unit, if any."""
    return tuple([(unit, figure) for unit, figure in figures if figure.terms])
