"""What a gadget takes from whoever bears it, and what it gives them."""

from collections.abc import Iterable, Iterator

from aberrant_cli.engine.build import with_active
from aberrant_cli.engine.effects import EffectSource, effect_sources
from aberrant_cli.model.character import QUANTUM
from aberrant_cli.model.names import normalize, variable
from aberrant_cli.model.rules.modifier import ROLL, Modifier
from aberrant_cli.model.rules.row import Effect
from aberrant_cli.model.sheet import BuiltGadget, Sheet
from aberrant_cli.model.trait import Trait, Traits

_PLATING = ("soak.power", "soak.armored", "barrier", "defense")


def gadget_named(sheet: Sheet, typed: str) -> BuiltGadget | None:
    return next((each for each in sheet.gadgets if normalize(each.name) == normalize(typed)), None)


def _own_variables(gadget: Sheet) -> dict[str, int]:
    """Returns the variables in which a weapon or an armor differs from its bearer."""
    own = {name: value for name, value in gadget.scope.items() if name in ("quantum", "nova")}
    for section in ("attributes", "abilities", "powers"):
        names = (variable(trait.row.name) for trait in gadget.traits[section] if trait.rating)
        own |= {name: gadget.scope[name] for name in names if name in gadget.scope}
    for mega in gadget.rules.tables["mega_attributes"].values():
        rating = gadget.scope.get(variable(mega.name), 0)
        if rating or variable(mega.attribute) in own:  # the bearer's Mega dots go with the bearer's Attribute
            own[variable(mega.name)] = rating
    return own


def _reaches_bearer(effect: Effect, source: Trait, gadget: Sheet) -> bool:
    """Whether an armor's effect counts for its bearer. Its size, ratings and health levels stay its own."""
    if source.row.table == "body_mods":
        return effect.target in _PLATING
    if effect.target == ROLL:
        return bool(effect.applies_to)  # any other changes only the roll of its own power
    return effect.target in (*_PLATING, "soak.natural", *gadget.rules.vocabulary.figures)


def worn_sources(gadgets: Iterable[BuiltGadget]) -> Iterator[EffectSource]:
    """Yields the effects that armor gadgets have on their bearer, named as in `Aegis/Force Field`."""
    for built in gadgets:
        if built.gadget.use != "armor":
            continue
        own = _own_variables(built.sheet)
        traits = {
            section: tuple(each._replace(title=f"{built.name}/{each.title}") for each in members)
            for section, members in built.sheet.traits.items()
            if section in ("powers", "body_mods")
        }
        for source in effect_sources(Traits(traits)):
            trait = source.trait
            effects = tuple(each for each in trait.row.effects if _reaches_bearer(each, trait, built.sheet))
            trait = trait._replace(row=trait.row._replace(effects=effects))
            yield source._replace(trait=trait, gadget=built.name, variables=own)


def _own_or_bearers(section: str, bearer: Sheet, gadget: Sheet, own: dict[str, int]) -> tuple[Trait, ...]:
    traits = {each.title: each for each in bearer.traits[section]}
    if section == "mega_attributes":
        traits = {title: each for title, each in traits.items() if variable(each.row.name) not in own}
    return tuple((traits | {each.title: each for each in gadget.traits[section] if each.rating}).values())


def _modifiers(bearer: Sheet, gadget: Sheet) -> tuple[Modifier, ...]:
    """Returns the gadget's modifiers, and the bearer's apart from those of their own powers."""
    powers = [(frozenset([power.row.name]),) for power in bearer.traits["powers"]]
    own = {id(modifier.effect) for modifier in gadget.modifiers}
    kept = (
        modifier
        for modifier in bearer.modifiers
        if (modifier.effect.applies_to or modifier.applies_to not in powers)
        and id(modifier.effect) not in own
    )
    return (*kept, *gadget.modifiers)


def in_use(bearer: Sheet, built: BuiltGadget) -> Sheet:
    """Returns the sheet on which a gadget's pools and damage are worked out.

    A weapon or an armor has its own Quantum and powers, and takes from the bearer the ratings that it lacks.
    """
    prefix = f"{built.name}/"
    on = [name.removeprefix(prefix) for name in bearer.active if name.startswith(prefix)]
    gadget = with_active(built.sheet, on) if on else built.sheet
    if built.gadget.is_autonomous:
        return gadget
    own = _own_variables(gadget)
    traits = {**bearer.traits, "powers": gadget.traits["powers"], "body_mods": gadget.traits["body_mods"]}
    for section in ("attributes", "abilities", "mega_attributes"):
        traits[section] = _own_or_bearers(section, bearer, gadget, own)
    traits["stats"] = (*(each for each in traits["stats"] if each.title != QUANTUM), gadget.stat(QUANTUM))
    bought = {each.title for section in ("attributes", "abilities") for each in traits[section]}
    ratings = {
        title: rating
        for title, rating in bearer.ratings.items()
        if title in bought or variable(title) not in own
    }
    for section in ("attributes", "abilities"):
        ratings |= {each.title: gadget.ratings[each.title] for each in gadget.traits[section] if each.rating}
    return bearer._replace(
        traits=Traits(traits),
        ratings=ratings,
        scope={**bearer.scope, **own},
        modifiers=_modifiers(bearer, gadget),
        active=gadget.active,
        switches=(),
        gadgets=(),
    )
