"""Carries out one `buy`, `gain`, `lose` or `transhuman` on a character's traits."""

from dataclasses import replace
from typing import Any

from aberrant_cli.engine.history.flaws import require_a_flaw
from aberrant_cli.engine.history.name_hints import nothing_to_lose, with_history_hint
from aberrant_cli.engine.history.targets import (
    BY_THEN,
    OWNER_SECTION_OF,
    REMOVE_ENTRY,
    Target,
    at_most_one,
    catalogue_for,
    traits_named,
)
from aberrant_cli.engine.history.trait_index import SectionIndex, TraitIndex, identity_of
from aberrant_cli.engine.history.xp_prices import xp_price
from aberrant_cli.engine.matching.lookup import RowMatch, with_article
from aberrant_cli.engine.matching.module_gates import require_section
from aberrant_cli.engine.matching.traits import (
    ALWAYS_PRESENT,
    Matcher,
    can_be_tainted,
    granted_table,
    identity,
)
from aberrant_cli.engine.power_aspects import may_be_repeated
from aberrant_cli.engine.trait_state import TraitState
from aberrant_cli.model.character import ALL_SECTIONS, PARTS, Entry
from aberrant_cli.model.finding import Problem
from aberrant_cli.model.history import EVERY_DOT, KIND_OF, Event
from aberrant_cli.model.ledger import TraitChange
from aberrant_cli.model.message import InFileOnly, Key, Message
from aberrant_cli.model.names import normalize, times
from aberrant_cli.model.parsing.values import quote_value
from aberrant_cli.model.rules.row import COMMON_FIELDS, TABLES
from aberrant_cli.model.trait import Trait, count_items


class EventApplier:
    """Applies one entry of a history to the `TraitIndex`.

    After `apply`, `moves` lists what changed and `trait` is the top-level trait as it now is.
    `earlier` is the same trait as it was.
    """

    def __init__(self, event: Event, index: TraitIndex, matcher: Matcher, trait_state: TraitState) -> None:
        self.event, self.index, self.matcher, self.trait_state = event, index, matcher, trait_state
        self.rules = matcher.rules
        self.moves: list[TraitChange] = []
        self.section = ""
        self._takes_label = False  # whether a label would make the trait another one
        self.trait: Trait | None = None
        self.earlier: Trait | None = None

    def apply(self, target: Target) -> None:
        """Changes the target. Raises `Problem`, before it alters anything, if that cannot be done."""
        entry, tainted = self.event.trait, self.event.tainted
        require_a_flaw(self.event, target.section)
        _check_fields(self.rules.key_of(target.section), entry)
        if target.section == "gear":
            gear, name = self.index.gear, normalize(entry.name)
            gear[name] = self._changed_texts(target, gear.get(name, ()), entry, tainted)
            return
        self.section = OWNER_SECTION_OF.get(target.section, target.section)
        section_index = self.index.sections[self.section]
        if target.owner:
            trait = self._with_changed_part(target, entry, tainted)
        else:
            trait = self._changed_trait(target, section_index, entry, tainted)
        self.earlier = section_index.by_identity.get(identity_of(trait))
        if trait.rating or self.section in ALWAYS_PRESENT:
            self.index.put(self.section, trait)
            self.trait = trait
        else:
            self.index.drop(self.section, trait)

    def _new_rating(self, title: str, before: int, entry: Entry, rated: bool, down: int, up: int) -> int:
        """Returns the rating after the entry: its `to`, or else `down` for a loss and `up` for a gain."""
        losing = self.event.verb == "lose"
        default = down if losing else up
        after = default if entry.rating is None else entry.rating
        if losing and not before:
            raise Problem("prerequisite", f"The character has no {title} to lose.", REMOVE_ENTRY)
        wrong_way = after >= before if losing else after <= before
        if wrong_way:
            now = f"{title} is {before}" if rated else f"The character has {title} {times(before)}"
            direction, nearest = ("down", before - 1) if losing else ("up", before + 1)
            message = Message(now, BY_THEN, f", so it cannot go {direction} to {after}.")
            hint = Message("Write ", Key("to", nearest), InFileOnly(", or remove this entry"), ".")
            if rated and not losing and self._takes_label:
                hint = Message(hint, " For a second one, give it a label in brackets.")
            raise Problem("bad-value", message, hint)
        return max(0, after)

    def _record_move(
        self, target: Target, trait: Trait | None, title: str, before: int, after: int, tainted: int
    ) -> int:
        """Prices a change and adds it to `moves`. Returns how many of its dots are Tainted."""
        dots = range(before, after)
        tainted = len(dots) if tainted == EVERY_DOT else tainted
        if tainted and not (trait and can_be_tainted(trait.row) and target.section != "grants"):
            allowed = "Only Quantum, a Mega-Attribute, a paid Enhancement or a power can be."
            hint = Message("Leave out ", Key("tainted"), ". ", allowed)
            raise Problem("tainted-purchase", f"{title} cannot be bought Tainted.", hint)
        if tainted > len(dots):
            message = f"{title} goes from {before} to {after}, so {tainted} dots cannot be Tainted."
            raise Problem("tainted-purchase", message, "Count only the dots that this entry buys.")
        price = xp_price(target.section, trait, target.owner, dots, tainted, self.trait_state, self.rules)
        name, variant = (trait.row.name, trait.row.variant) if trait else (title, "")
        owner = target.owner.title if target.owner else ""
        self.moves.append(
            TraitChange(target.section, title, before, after, name, owner, tainted, price, variant)
        )
        return tainted

    def _changed_trait(
        self, target: Target, section_index: SectionIndex, entry: Entry, tainted: int
    ) -> Trait:
        """Returns the trait, with any parts that the entry names, as the entry leaves it."""
        shape, catalogue = ALL_SECTIONS[target.section], catalogue_for(target, self.rules)
        is_grant = target.section == "grants"
        if is_grant and target.owner and (table := granted_table(target.owner.row, entry.name, self.rules)):
            shape, catalogue = shape._replace(table=table), self.rules.tables[table]
        owned = None
        if shape.rated or self.event.verb == "lose":
            owned = at_most_one(traits_named(section_index, catalogue, entry), entry.name)
        bare = replace(entry, rating=0, tainted=0, **dict.fromkeys(PARTS, ()))  # type: ignore[arg-type]
        if owned is None:
            try:
                found = self.matcher.find(bare, shape.table, catalogue)
            except Problem as problem:
                if self.event.verb == "lose" and not catalogue.find(bare.name):
                    raise nothing_to_lose(problem, section_index.all()) from None
                raise with_history_hint(problem, bare, target.section, catalogue, self.rules) from None
            owned = section_index.by_identity.get(identity(found))
            if not shape.rated and self.event.verb != "lose":
                return self._with_more_copies(target, found, bare, entry, owned, tainted)
            free = 0 if is_grant else self.matcher.free_rating(found.row)
            owned = owned or Trait(found.row, found.title, found.label, free, free, 0, (bare,))
        before = owned.rating
        self._takes_label = owned.row.bracket in ("label", "field") and may_be_repeated(owned.row)
        down = before - entry.count if not shape.rated or target.section in ALWAYS_PRESENT else 0
        up = max(before + entry.count, owned.row.rating_above(before))
        after = self._new_rating(owned.title, before, entry, shape.rated, down, up)
        tainted = self._record_move(target, owned, owned.title, before, after, tainted)
        trait = (
            _with_rating(owned, after, tainted, entry) if shape.rated else _with_fewer_copies(owned, after)
        )
        for part in PARTS:
            for each in entry.entries(part):
                trait = self._with_changed_part(Target(part, trait), each, each.tainted)
        return trait

    def _with_more_copies(
        self, target: Target, found: RowMatch, bare: Entry, entry: Entry, owned: Trait | None, tainted: int
    ) -> Trait:
        before = owned.rating if owned else 0
        if owned and target.section in ("techniques", "transhuman", "profession"):
            raise Problem("duplicate", f"The character has {owned.title} already.", REMOVE_ENTRY)
        after = self._new_rating(found.title, before, entry, False, 0, before + entry.count)
        copy = replace(bare, rating=None, count=after - before)
        one = self.matcher.trait(copy, found, False, None)
        tainted = self._record_move(target, one, found.title, before, after, tainted)
        return self.matcher.trait(replace(copy, tainted=tainted, studies=entry.studies), found, False, owned)

    def _changed_texts(
        self, target: Target, entries: tuple[Entry, ...], entry: Entry, tainted: int
    ) -> tuple[Entry, ...]:
        """Returns free-text entries, such as gear or specialties, with `entry` added or removed."""
        wanted = normalize(entry.name), entry.label
        same = [each for each in entries if (normalize(each.name), each.label) == wanted]
        before = count_items(tuple(same))
        after = self._new_rating(
            quote_value(entry.name), before, entry, False, before - entry.count, before + entry.count
        )
        self._record_move(target, None, entry.name, before, after, tainted)
        kept = [replace(same[0] if same else entry, rating=None, count=after)] if after else []
        return (*(each for each in entries if not any(each is other for other in same)), *kept)

    def _with_changed_part(self, target: Target, entry: Entry, tainted: int) -> Trait:
        """Returns the target's owner with one part changed."""
        section, owner = target
        require_section(section, self.rules)
        assert owner
        written = owner.entry if owner.entries else Entry(owner.title, place=entry.place)
        if section == "quality":
            had = int(normalize(written.quality) == normalize(entry.name))
            if had and self.event.verb != "lose":
                message = f"{owner.title} has the Quality {quote_value(entry.name)} already."
                raise Problem("bad-value", message, REMOVE_ENTRY)
            after = self._new_rating(quote_value(entry.name), had, entry, False, 0, 1)
            self._record_move(target, None, entry.name, had, after, tainted)
            return owner._replace(entries=(replace(written, quality=entry.name if after else ""),))
        if not PARTS[section].table:
            texts = self._changed_texts(target, written.entries(section), entry, tainted)
            return owner._replace(entries=(written.with_entries(section, texts),))
        section_index = SectionIndex(getattr(owner, section))
        part = self._changed_trait(target, section_index, entry, tainted)
        parts = section_index.by_identity | {identity_of(part): part}
        change: dict[str, Any] = {section: tuple(each for each in parts.values() if each.rating)}
        return owner._replace(**change)


def _with_rating(trait: Trait, rating: int, tainted: int, entry: Entry) -> Trait:
    was = trait.entry if trait.entries else Entry(trait.title, place=entry.place)
    if tainted:  # a free dot that was given up at creation is bought like any other
        trait = trait._replace(free=min(trait.free, trait.rating))
    tainted = min(trait.tainted + tainted, max(0, rating - trait.free))
    now = replace(
        was,
        rating=rating,
        tainted=tainted,
        quality=entry.quality or was.quality,
        tolerant=entry.tolerant or was.tolerant,
    )
    return trait._replace(rating=rating, tainted=tainted, entries=(now,))


def _with_fewer_copies(trait: Trait, copies: int) -> Trait:
    """Returns the trait cut down to `copies`. The latest copies go first."""
    entries, room = [], copies
    for entry in trait.entries:
        if count := min(entry.count, room):
            entries.append(replace(entry, count=count, tainted=min(entry.tainted, count)))
        room -= count
    tainted = min(trait.tainted, sum(entry.tainted for entry in entries))
    return trait._replace(rating=copies, tainted=tainted, entries=tuple(entries))


def _check_fields(section: str, entry: Entry) -> None:
    """Refuses a field of another section. The reader let all through, as it did not know the section."""
    shape = ALL_SECTIONS.get(section)
    own = (
        (*shape.fields, *COMMON_FIELDS, *(TABLES[shape.table].fields if shape.table else ())) if shape else ()
    )
    given = [
        name for name in ("quality", "severity", "offensive", "tolerant", *PARTS) if getattr(entry, name)
    ]
    for name in (*given, *entry.row_fields):
        if name not in own:
            kind = KIND_OF.get(section) or TABLES[ALL_SECTIONS[section].table].noun
            message = Message(f"{with_article(kind.replace('_', ' ')).capitalize()} has no ", Key(name), ".")
            hint = Message("Remove it, or say what the trait is with ", Key("as"), ".")
            raise Problem("unknown-key", message, hint)
