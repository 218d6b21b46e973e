"""Gathers the effects of a character's traits, and knows which of them are switched on."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from aberrant_cli.engine.grants import as_bonus
from aberrant_cli.engine.power_aspects import spare_copies
from aberrant_cli.engine.powers import duration_of, switch_name, techniques_of
from aberrant_cli.model.derived import Term
from aberrant_cli.model.names import with_brackets
from aberrant_cli.model.rules.formula import Formula, Scope
from aberrant_cli.model.rules.modifier import ROLL
from aberrant_cli.model.rules.row import PERMANENT, Effect
from aberrant_cli.model.trait import Trait, Traits


class EffectSource(NamedTuple):
    """A trait as a source of effects."""

    trait: Trait
    source: str  # its name in a figure's terms
    rating: int
    switch: str  # the name that switches it on; empty if it is always on
    label: str = ""
    extras: tuple[Trait, ...] = ()
    owner: str = ""  # the Ability of a mastery, or the power of an Extra
    gadget: str = ""  # the name of the gadget that has the trait
    variables: Scope | None = None  # that gadget's own, such as its Quantum

    def scope_within(self, scope: Scope) -> Scope:
        """Returns the variables that this source's formulas see, given those of the character."""
        return {**scope, **self.variables} if self.variables else scope


class ActiveEffect(NamedTuple):
    """An effect with the trait that it comes from, and whether that is switched on."""

    effect: Effect
    origin: EffectSource
    on: bool

    def value(self, formula: Formula | None, scope: Scope) -> int:
        if not formula:
            return 0
        origin = self.origin
        return formula(
            origin.scope_within(scope), rating=origin.rating, offensive=origin.trait.entry.offensive
        )

    @property
    def verified(self) -> bool:
        return self.effect.verified and self.origin.trait.row.verified

    def term(self, value: int, note: str = "") -> Term:
        return Term(self.origin.source, value, note, self.verified)

    def against(self, scope: Scope) -> str:
        template = self.effect.against
        return template(scope, self.origin.label, rating=self.origin.rating) if template else ""


def _switch(name: str, duration: str) -> str:
    return "" if duration in ("", PERMANENT) else name


def sources_of_power(power: Trait) -> Iterator[EffectSource]:
    title, rating, label, extras = power.title, power.rating, power.label, power.extras
    switch = _switch(title, duration_of(power.row, extras))
    yield EffectSource(power, title, rating, switch, label, extras)
    for extra in extras:
        own = _switch(switch_name(power, extra), extra.row.duration)
        yield EffectSource(extra, title, rating, own or switch, label, extras, power.row.name)
    for technique in techniques_of(power):
        name = switch_name(power, technique)
        yield EffectSource(
            technique, name, rating, _switch(name, duration_of(technique.row, extras)), label, extras
        )
    for grant in power.grants:
        if grant.rating and grant.row.table == "attributes":
            yield EffectSource(as_bonus(grant, power.row), title, grant.rating, switch)
        elif grant.rating:
            yield EffectSource(
                grant, f"{grant.title} from {title}", grant.rating, switch, grant.label, grant.extras
            )


def _source_of_mastery(mastery: Trait, ability: Trait) -> EffectSource:
    row, name = mastery.row, mastery.title
    if not row.ability and any(effect.applies_to for effect in row.effects):
        name = with_brackets(name, ability.title)  # two Abilities can bring it to the same roll
    if row.adds_dice:
        # `adds_dice` is short for an effect on the Ability's roll with its own Attribute.
        own_roll = frozenset(filter(None, (ability.row.attribute, ability.title)))
        effect = Effect(ROLL, applies_to=(own_roll,), dice=row.adds_dice)
        mastery = mastery._replace(row=row._replace(effects=(*row.effects, effect)))
    return EffectSource(mastery, name, ability.rating, "", mastery.label, owner=ability.title)


def effect_sources(traits: Traits) -> list[EffectSource]:
    sources: list[EffectSource] = []
    spare = {copy.title for copy, _ in spare_copies(traits.get("powers", ()))}
    for section, members in traits.items():
        for trait in members:
            if section == "powers" and trait.title in spare:
                idle = trait._replace(row=trait.row._replace(effects=()))
                sources.append(EffectSource(idle, trait.title, trait.rating, "", trait.label))
            elif section == "powers" and trait.rating:
                sources += sources_of_power(trait)
            elif trait.masteries:
                sources.append(EffectSource(trait, trait.title, trait.rating, "", trait.label))
                sources += [_source_of_mastery(each, trait) for each in trait.masteries]
            elif trait.rating and (trait.row.effects or trait.enhancements or trait.features):
                for each in (trait, *trait.enhancements, *trait.features):
                    switch = _switch(each.title, each.row.duration)
                    sources.append(EffectSource(each, each.title, each.rating, switch, each.label))
    return sources


class Effects:
    """A character's effects, looked up by what they change, such as "health" or "soak.natural"."""

    def __init__(self, sources: Iterable[EffectSource], active: tuple[str, ...]) -> None:
        self._by_target: dict[str, list[ActiveEffect]] = {}
        for origin in sources:
            on = not origin.switch or origin.switch in active
            for effect in origin.trait.row.effects:
                counted = ActiveEffect(effect, origin, on or effect.at_least is not None)
                self._by_target.setdefault(effect.target, []).append(counted)

    def on_target(self, target: str, scope: Scope, off_too: bool = False) -> list[ActiveEffect]:
        """Returns the effects on `target` whose condition holds: those that are on, or all if `off_too`."""
        if target not in self._by_target:
            return []
        return [
            active
            for active in self._by_target[target]
            if (active.on or off_too) and (not active.effect.when or active.value(active.effect.when, scope))
        ]

    def terms(self, target: str, scope: Scope) -> list[Term]:
        values = ((each, each.value(each.effect.value, scope)) for each in self.on_target(target, scope))
        return [each.term(value) for each, value in values if value]
