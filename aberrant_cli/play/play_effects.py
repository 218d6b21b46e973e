"""Applies the character's effects on `play` to a topic's numbers, and words its offers and reminders."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from aberrant_cli.engine.effects import ActiveEffect, Effects, EffectSource, effect_sources
from aberrant_cli.engine.figures.trait_modifiers import modifier_of
from aberrant_cli.engine.gadgets.bearer import worn_sources
from aberrant_cli.engine.views.trait_view import trait_view_of
from aberrant_cli.model.derived import Derived, Term, total
from aberrant_cli.model.finding import CannotRun
from aberrant_cli.model.message import Message, Option
from aberrant_cli.model.names import normalize, pluralize
from aberrant_cli.model.rules.effects_on_play import NUMBERS, PLAY
from aberrant_cli.model.rules.modifier import Modifier
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.trait import Trait
from aberrant_cli.play.dice.modifiers import counted_modifiers
from aberrant_cli.play.dice.throw import roll_of, throw
from aberrant_cli.play.sheet_cache import cached_by_sheet


class PlayEffect(NamedTuple):
    """An effect on `play`, as it stands for one character."""

    modifier: Modifier
    trait: Trait
    label: str
    against: str  # the kind of attack that it needs, if it needs one

    def counts(self, sheet: Sheet, kinds: Sequence[str]) -> bool:
        """Tells whether it counts, against an attack of these kinds."""
        if self.against and not is_one_of(kinds, self.against, self.trait.title):
            return False
        return self.modifier.is_automatic or self.modifier.name in sheet.using


def is_one_of(kinds: Sequence[str], *names: str) -> bool:
    """Tells whether one of the kinds of attack has one of these names, ignoring case and a plural's s."""
    typed = {normalize(each).rstrip("s") for each in kinds}
    return any(normalize(name).rstrip("s") in typed for name in names if name)


def sources_of(sheet: Sheet) -> list[EffectSource]:
    """Returns the character's own traits, and those of the gadgets that they wear."""
    return [*effect_sources(sheet.traits), *worn_sources(sheet.gadgets)]


def _play_effect(sheet: Sheet, active: ActiveEffect) -> PlayEffect:
    effect, origin = active.effect, active.origin
    # What a form grants has the form's switch, and is gone while the form is off.
    if (effect.while_off or not effect.becomes) and origin.switch == origin.source:
        active = active._replace(on=True)
    against = ""
    if effect.against:
        has_no_label = "{label}" in effect.against.source and not origin.label
        against = origin.trait.title if has_no_label else active.against(sheet.scope)
    return PlayEffect(modifier_of(active, sheet.scope), origin.trait, origin.label, against)


@cached_by_sheet
def play_effects(sheet: Sheet, *subjects: str) -> list[PlayEffect]:
    """Returns the effects on these numbers or topics, in order. Copies of a trait count as one."""
    effects = Effects(sources_of(sheet), sheet.active)
    found: dict[object, PlayEffect] = {}
    for active in effects.on_target(PLAY, sheet.scope, off_too=True):
        each = _play_effect(sheet, active)
        modifier = each.modifier
        if not modifier.matches(set(subjects)):
            continue
        key = id(active.effect), modifier.situation, modifier.switch, each.against
        if first := found.get(key):
            rating = first.modifier.rating + modifier.rating
            each = first._replace(modifier=first.modifier._replace(rating=rating))
        found[key] = each
    return sorted(found.values(), key=lambda each: each.modifier.effect.order)


def with_asked(sheet: Sheet, what: str, subjects: Sequence[str], rolled: Sequence[Modifier] = ()) -> Sheet:
    """Returns the sheet with proper names in `using`. Raises `CannotRun` for one that does not apply.

    `rolled` are the modifiers of the topic's roll, if it has one. `what` is the topic, for messages.
    """
    if not sheet.using:
        return sheet
    changes = (each.modifier for each in play_effects(sheet, *subjects) if each.modifier.effect.becomes)
    counted = counted_modifiers((*changes, *rolled), sheet.using, what)
    return sheet._replace(using=tuple(each.name for each in counted if not each.is_automatic))


def asked_of(sheet: Sheet, modifiers: Sequence[Modifier]) -> tuple[str, ...]:
    """Returns those names in the sheet's `using` that belong to a roll with these modifiers."""
    return tuple(name for name in sheet.using if any(each.name == name for each in modifiers))


def _own_roll(sheet: Sheet, effect: PlayEffect, random: Random) -> int:
    pool = trait_view_of(sheet, effect.trait).use.pool
    if pool is None:
        raise CannotRun(f"{effect.trait.title} counts successes, but has no roll. Give its row a `pool:`.")
    return throw(roll_of(pool), sheet.rules, random).successes


def adjusted(
    sheet: Sheet, figure: Derived, number: str, kinds: Sequence[str] = (), random: Random | None = None
) -> Derived:
    """Returns the figure with a term for each effect that counts on this number, such as "fall_height"."""
    for each in play_effects(sheet, number):
        modifier, effect = each.modifier, each.modifier.effect
        if not (effect.becomes and each.counts(sheet, kinds)):
            continue
        successes, notes = 0, []
        if random and "successes" in effect.becomes.names:
            successes = _own_roll(sheet, each, random)
            notes.append(pluralize(successes, "success", "successes"))
        value = effect.becomes(sheet.scope, value=figure.value, rating=modifier.rating, successes=successes)
        change = max(0, value) - figure.value
        if effect.details:
            notes.append(effect.details(sheet.scope, each.label, rating=modifier.rating, change=abs(change)))
        figure = total((*figure.terms, Term(modifier.name, change, ", ".join(notes), effect.verified)))
    return figure


def _reminder(sheet: Sheet, each: PlayEffect) -> str:
    modifier, details = each.modifier, each.modifier.effect.details
    if details:
        text = details(sheet.scope, each.label, rating=modifier.rating)
    else:
        text = trait_view_of(sheet, each.trait).details or each.trait.row.summary
    doubt = "" if modifier.effect.verified else " (unverified)"
    return f"{modifier.name}: {text.rstrip('.') or 'it may bear on this'}{doubt}."


def _offer(sheet: Sheet, each: PlayEffect, subjects: Sequence[str], kinds: Sequence[str]) -> Message:
    modifier = each.modifier
    number = next(name for name in subjects if modifier.matches({name}))
    if each.against and not is_one_of(kinds, each.against, each.trait.title):
        when, option = "for one kind of attack", Option("against", each.against)
    elif modifier.situation:
        when, option = modifier.situation, Option("with", modifier.name)
    else:
        when, option = "while it is on", Option("active", modifier.switch)
    doubt = "" if modifier.effect.verified else " (unverified)"
    return Message(f"{modifier.name} changes {NUMBERS[number]}, {when}{doubt}. Add ", option, " to count it.")


def play_notes(sheet: Sheet, *subjects: str, kinds: Sequence[str] = ()) -> Iterator[str]:
    """Yields the reminders for these topics, and an offer for each effect on these numbers that is unused."""
    for each in play_effects(sheet, *subjects):
        if not each.modifier.effect.becomes:
            if not each.modifier.switch:
                yield _reminder(sheet, each)
        elif not each.counts(sheet, kinds):
            yield _offer(sheet, each, subjects, kinds)
