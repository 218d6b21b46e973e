"""A character under a rule set, with every figure worked out. It may be illegal: the checks judge it."""

from collections.abc import Mapping
from typing import NamedTuple

from aberrant_cli.model.character import Character, Entry, Gadget
from aberrant_cli.model.derived import Derived
from aberrant_cli.model.finding import Finding
from aberrant_cli.model.ledger import Posting
from aberrant_cli.model.rules.formula import Scope
from aberrant_cli.model.rules.modifier import Modifier
from aberrant_cli.model.rules.ruleset import Ruleset
from aberrant_cli.model.simple_npc import SimpleNpc
from aberrant_cli.model.trait import Trait, Traits

DAMAGE_TYPES = ("bashing", "lethal", "aggravated")


class Budget(NamedTuple):
    total: Derived
    spent: Derived

    @property
    def left(self) -> int:
        return self.total.value - self.spent.value


class Purchase(NamedTuple):
    """A line of the creation ledger: a pooled kind (`Abilities`) or one trait."""

    what: str
    section: str
    dots: int  # above the rating that everybody has; XP for body mods
    free: int = 0  # of these, covered by free dots or the Taint allowance
    bonus_dots: int = 0
    bonus_points: int = 0
    nova_dots: int = 0
    nova_points: int = 0
    spare: int = 0  # what the last nova point could still buy
    note: str = ""
    verified: bool = True


class Payment(NamedTuple):
    nova_points: Budget
    bonus_points: Budget
    attribute_dots: Mapping[str, Budget]  # the free dots by group, in the order of priority
    ability_dots: Budget
    background_dots: Budget
    body_mod_xp: Budget  # `total` is the Taint allowance
    flaw_points: int
    ledger: tuple[Purchase, ...]


class Taint(NamedTuple):
    permanent: Derived
    aberration_points: Budget  # `total` is owed, `spent` is taken
    groups_earned: int
    groups_freed: tuple[str, ...]
    immune: str  # the trait that keeps Taint away, if any


class Amounts(NamedTuple):
    bashing: int = 0
    lethal: int = 0
    aggravated: int = 0


class SoakSource(NamedTuple):
    """One source of soak. The stackable sources of a category count as one, and are listed in `parts`."""

    category: str  # natural, power or armored
    name: str
    listed: Amounts
    counted: Amounts
    divisor: int
    parts: tuple[tuple[str, Amounts], ...]


class SpecialSoak(NamedTuple):
    source: str
    against: str
    amounts: Amounts
    category: str


class Soak(NamedTuple):
    bashing: Derived
    lethal: Derived
    aggravated: Derived
    sources: tuple[SoakSource, ...]
    special: tuple[SpecialSoak, ...]

    @property
    def amounts(self) -> Amounts:
        return Amounts(self.bashing.value, self.lethal.value, self.aggravated.value)


class Armor(NamedTuple):
    layers: tuple[str, ...]
    penalty: Derived
    dice_lost: Derived  # for being too weak to wear it
    layer_count: int = 0


class HealthRow(NamedTuple):
    name: str
    penalty: int | None  # None is Incapacitated
    levels: Derived


class Barrier(NamedTuple):
    source: str
    levels: Derived
    regenerates: int


class Ledger(NamedTuple):
    creation: "Sheet"  # the character before its history
    postings: tuple[Posting, ...]
    # After each posting, or None where it changed no trait. These hold only what the checks look at.
    snapshots: tuple["Sheet | None", ...]
    replay_cost: int = 0  # so far, so that one more entry is held to the same limit as the whole history

    def snapshot_before(self, index: int) -> "Sheet":
        """Returns the character as it was just before the entry with this index."""
        return next(filter(None, reversed(self.snapshots[:index])), self.creation)


class BuiltGadget(NamedTuple):
    gadget: Gadget
    sheet: "Sheet"  # its own traits and figures, with no bearer
    limit: Derived | None  # the most that its maker could spend; None if that is not known

    @property
    def name(self) -> str:
        return self.gadget.name

    @property
    def price(self) -> Derived:
        return self.sheet.payment.nova_points.spent


class Sheet(NamedTuple):
    """The character after its whole history. Only `payment`, apart from `body_mod_xp`, is as at creation."""

    character: Character
    rules: Ruleset
    # By section. Attributes, stats and whatever has a free rating are always there.
    traits: Traits
    active: tuple[str, ...]  # switched on: `Force Field`, `Elemental Mastery (Fire)/Shield`
    switches: tuple[str, ...]  # every trait that would change a figure if it were on
    ratings: Mapping[str, Derived]  # Attributes and Abilities by title, bonuses included
    uncapped: frozenset[str]  # Attributes with no highest rating
    scope: Scope  # the value of every variable, for formulas
    payment: Payment
    xp: Budget
    taint: Taint
    soak: Soak
    armor: Armor
    health: tuple[HealthRow, ...]
    barriers: tuple[Barrier, ...]  # whether on or off
    defenses: Mapping[str, Derived]  # by what they defend against
    figures: Mapping[str, Derived]  # by variable: `initiative`, `quantum_pool`, `run`
    modifiers: tuple[Modifier, ...]  # of rolls and attacks, whether or not they count right now
    findings: tuple[Finding, ...]  # from reading and from matching names
    gaps: frozenset[str]  # sections that lost an entry on the way, and `taint` if that may be short
    gear: tuple[Entry, ...]
    ledger: Ledger | None = None
    in_play: bool = False  # past creation, and its limits
    simple: SimpleNpc | None = None  # a simple NPC's `traits` are only its Quantum, power and equipment
    using: tuple[str, ...] = ()  # in a topic of play, the traits whose situation the player says holds
    gadgets: tuple[BuiltGadget, ...] = ()

    @property
    def quantum(self) -> int:
        return self.scope["quantum"]

    @property
    def willpower(self) -> int:
        return self.scope["willpower"]

    @property
    def nova_points_in_play(self) -> int:
        """The nova points that are left from an eruption."""
        return max(0, self.payment.nova_points.left) if self.character.erupted else 0

    @property
    def health_levels(self) -> int:
        return sum(row.levels.value for row in self.health)

    def stat(self, name: str) -> Trait:
        return next(trait for trait in self.traits["stats"] if trait.row.name == name)

    def every_trait(self) -> list[Trait]:
        """Returns all traits, each followed by those inside it."""
        return list(self.traits.with_parts)
