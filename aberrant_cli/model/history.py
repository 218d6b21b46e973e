"""One entry of a sheet's `history`, as the sheet says it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from aberrant_cli.model.character import GADGET, Character, Entry, Gadget
from aberrant_cli.model.finding import TOP, Place
from aberrant_cli.model.rules.module_settings import NO_XP, RELATIONSHIPS, TEAM_TOMORROW

AMOUNT_VERBS = ("award", "taint")
TRAIT_VERBS = ("buy", "gain", "lose", "transhuman", "trouble", "max", "train")
VERBS = (*AMOUNT_VERBS, *TRAIT_VERBS, "rest", "erupt")
MODULE_OF_VERB = {"trouble": RELATIONSHIPS, "max": TEAM_TOMORROW, "train": NO_XP, "rest": NO_XP}
XP, NOVA_POINTS = CURRENCIES = ("xp", "nova-points")  # what `with:` may say
TRAINING_OPTIONS = ("moderate", "facilities", "oversight")  # the options of `train`

# What `as:` may say, and the section that it means.
TRAIT_KINDS = {
    "attribute": "attributes",
    "quality": "quality",
    "ability": "abilities",
    "specialty": "specialties",
    "mastery": "masteries",
    "profession": "profession",
    "study": "studies",
    "background": "backgrounds",
    "feature": "features",
    "stat": "stats",
    "merit": "merits",
    "flaw": "flaws",
    "mega_attribute": "mega_attributes",
    "enhancement": "enhancements",
    "power": "powers",
    "extra": "extras",
    "strength": "strengths",
    "weakness": "weaknesses",
    "technique": "techniques",
    "grant": "grants",
    "body_mod": "body_mods",
    "aberration": "aberrations",
    "armor": "armor",
    "weapon": "weapons",
    "gear": "gear",
    GADGET: "gadgets",
}
KIND_OF = {section: kind for kind, section in TRAIT_KINDS.items()}
EVERY_DOT = -1  # `tainted: true`, where it is not yet known how many dots are bought


# Treat an Event as frozen. Declaring it so would make a long history slower to read.
@dataclass(unsafe_hash=True, slots=True)
class Event:
    """One entry of a history."""

    verb: str
    amount: int = 0  # of XP, of Taint, or of maxes that name no trait
    trait: Entry = field(default=Entry(""))  # its `rating` is `to:`
    tainted: int = 0  # how many of the new dots, or EVERY_DOT
    paid: int | None = None
    currency: str = ""  # `with:`, which `paid` is counted in
    refund: int = 0  # the XP that the Storyteller gives back for a loss
    owner: str = ""  # `for:`
    kind: str = ""  # `as:`
    mentor: bool = False
    others: tuple[str, ...] = ()  # Attributes that are trained with `trait`
    moderate: bool = False
    facilities: bool = False
    oversight: bool = False
    took: Fraction | None = None  # weeks of training or of rest
    gadget: Gadget | None = None  # the one gained, if the entry describes it
    date: str = ""  # YYYY-MM-DD, if this entry gives one
    note: str = ""
    place: Place = field(default=TOP, compare=False, repr=False)
    places: Mapping[str, Place] = field(default_factory=dict, compare=False, repr=False)

    @property
    def subject(self) -> str:
        """The name to use in a message about an entry that cannot be replayed."""
        return self.trait.name or self.verb.capitalize()

    def place_of(self, key: str) -> Place:
        return self.places.get(key, self.place)


def with_dates(history: tuple[Event, ...]) -> Iterator[tuple[str, Event]]:
    """Yields each entry with its date. An entry without a date takes that of the one before it."""
    date = ""
    for event in history:
        date = event.date or date
        yield date, event


def as_of(character: Character, date: str) -> Character:
    """Returns the character at the end of that day.

    The history is cut off at its first later entry, since what follows may build on that one. An award
    builds on nothing, so one that was entered late still counts from its own day.
    """
    dated = list(with_dates(character.history))
    cut = next((at for at, (day, _) in enumerate(dated) if day > date), len(dated))
    backdated = (replace(each, date=day) for day, each in dated[cut:] if each.verb == "award" and day <= date)
    retired = character.retired if character.retired <= date else ""
    return replace(character, history=(*character.history[:cut], *backdated), retired=retired)
