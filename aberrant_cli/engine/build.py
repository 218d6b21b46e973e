"""The one pipeline from a character to its sheet."""

from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any

from aberrant_cli.engine.active_powers import switched_on, switches_of
from aberrant_cli.engine.creation.payment import body_mod_xp, payment_for
from aberrant_cli.engine.effects import EffectSource, effect_sources
from aberrant_cli.engine.figures.armor import armor_of
from aberrant_cli.engine.figures.defenses import defenses_of
from aberrant_cli.engine.figures.formulas import figures_of
from aberrant_cli.engine.figures.health import barriers_of, health_of
from aberrant_cli.engine.figures.soak import soak_of
from aberrant_cli.engine.figures.trait_modifiers import modifiers_of
from aberrant_cli.engine.history.totals import at_creation, postings_of, taint_in_play, xp_of
from aberrant_cli.engine.matching.bracket_warnings import history_warnings, label_warnings
from aberrant_cli.engine.matching.brackets import with_names_as_read
from aberrant_cli.engine.matching.traits import Matcher, MatchResult
from aberrant_cli.engine.trait_state import TraitState, trait_state_of
from aberrant_cli.model.character import Character
from aberrant_cli.model.history import Event
from aberrant_cli.model.rules.ruleset import Ruleset
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.trait import Traits

_FIELDS = tuple(each.name for each in fields(Character))
# The long lists. How one of them is matched depends on no other section, and none depends on it.
_MATCHED_ALONE = frozenset({"powers", "body_mods", "aberrations", "armor", "weapons"})


def _derived_fields(trait_state: TraitState, rules: Ruleset, xp: int) -> dict[str, Any]:
    """Returns the fields of a sheet that follow from its traits."""
    traits, effects, scope = trait_state.traits, trait_state.effects, trait_state.scope
    scope["xp_earned"] = xp
    return {
        "traits": traits,
        "active": trait_state.active,
        "switches": trait_state.switches,
        "ratings": trait_state.ratings,
        "uncapped": trait_state.uncapped,
        "scope": scope,
        "taint": trait_state.taint,
        "figures": figures_of(effects, scope, rules),
        "soak": soak_of(traits, effects, scope, rules),
        "armor": armor_of(traits, scope, rules),
        "health": health_of(effects, scope, rules),
        "barriers": barriers_of(effects, scope),
        "defenses": defenses_of(effects, scope, rules),
        "modifiers": modifiers_of(effects, scope),
    }


def _build_at_creation(character: Character, rules: Ruleset) -> Sheet:
    return _from_traits(character, rules, Matcher(character, rules).run())


def _from_traits(character: Character, rules: Ruleset, matched: MatchResult) -> Sheet:
    traits, findings, gaps = matched
    trait_state = trait_state_of(character, traits, rules)
    xp = xp_of(character, ())
    return Sheet(
        character=character,
        rules=rules,
        payment=payment_for(
            traits, trait_state.taint.permanent.value, trait_state.freed, trait_state.bought, rules
        ),
        xp=xp,
        gear=character.gear,
        findings=(*findings, *label_warnings(traits, rules)),
        gaps=gaps,
        **_derived_fields(trait_state, rules, xp.total.value),
    )


def worn_effects(sheet: Sheet) -> list[EffectSource]:
    """Returns the effects that the character's gadgets have on them."""
    if not sheet.gadgets:
        return []
    from aberrant_cli.engine.gadgets.bearer import worn_sources

    return list(worn_sources(sheet.gadgets))


def _with_gadgets(sheet: Sheet) -> Sheet:
    if not sheet.character.gadgets:
        return sheet
    from aberrant_cli.engine.gadgets.build import with_gadgets

    return with_active(with_gadgets(sheet), ())


def _current_trait_state(sheet: Sheet, active: Iterable[str] = ()) -> TraitState:
    taint = taint_in_play(postings_of(sheet))
    return trait_state_of(sheet.character, sheet.traits, sheet.rules, active, taint, worn_effects(sheet))


def with_active(sheet: Sheet, active: Iterable[str]) -> Sheet:
    """Returns the sheet with these powers switched on, and no others."""
    if sheet.simple:
        from aberrant_cli.engine.simple_npc.build import with_figures

        worn = worn_effects(sheet)
        sources = effect_sources(sheet.traits) + worn
        switches = tuple(dict.fromkeys((*sheet.switches, *switches_of(worn))))
        on = switched_on(active, sources, switches, sheet.rules)
        return with_figures(sheet._replace(active=on, switches=switches), sheet.simple, worn)
    return sheet._replace(
        **_derived_fields(_current_trait_state(sheet, active), sheet.rules, sheet.xp.total.value)
    )


def advance(sheet: Sheet, *events: Event) -> Sheet:
    """Returns the sheet with more entries at the end of its history. Earlier ones are not replayed."""
    if not sheet.rules.amendments:
        return with_entries(sheet, events)
    from aberrant_cli.engine.amendments import advance_amended

    return advance_amended(sheet, events)


def with_entries(sheet: Sheet, events: tuple[Event, ...]) -> Sheet:
    """Carries out more entries under the sheet's own rules, whatever their dates."""
    from aberrant_cli.engine.history.replay import Replay

    later = Replay(sheet).after(with_names_as_read(events, sheet.character, sheet.rules))
    return finish_replay(sheet, later, events)


def finish_replay(sheet: Sheet, later: Sheet, events: tuple[Event, ...]) -> Sheet:
    """Works out the figures of `later`, which is what a `Replay` of `sheet` has made of `events`."""
    from aberrant_cli.engine.history.eruption import with_nova_points

    xp = xp_of(sheet.character, postings_of(later))
    trait_state, rules = _current_trait_state(later), sheet.rules
    mods = body_mod_xp(trait_state.traits, trait_state.taint.permanent.value, trait_state.freed, rules)
    new_postings = postings_of(later)[len(postings_of(sheet)) :]
    payment = sheet.payment
    if later.character.erupted:
        payment = with_nova_points(at_creation(later).payment, postings_of(later))
    return later._replace(
        findings=(*sheet.findings, *history_warnings(new_postings, rules)),
        character=replace(later.character, history=sheet.character.history + events),
        payment=payment._replace(body_mod_xp=mods),
        xp=xp,
        **_derived_fields(trait_state, rules, xp.total.value),
    )


def build_creation(character: Character, rules: Ruleset) -> Sheet:
    """Builds a full sheet as it was before its history, under exactly these rules."""
    before = replace(character, history=()) if character.history else character
    return _with_gadgets(_build_at_creation(before, rules))


def rebuild(earlier: Sheet, character: Character, rules: Ruleset) -> Sheet:
    """Returns what `build` does. If the change from `earlier` is to one list, only that is matched again."""
    changed = {name for name in _FIELDS if getattr(character, name) is not getattr(earlier.character, name)}
    is_usual = not (character.history or character.is_simple or character.is_gadget or rules.amendments)
    is_clean = not (earlier.findings or earlier.gaps)
    if not (is_usual and is_clean and rules is earlier.rules and changed <= _MATCHED_ALONE):
        return build(character, rules)
    matcher = Matcher(character, rules)
    traits = {name: matcher.section(name) if name in changed else old for name, old in earlier.traits.items()}
    matched = MatchResult(Traits(traits), tuple(matcher.findings), frozenset(matcher.gaps))
    return _with_gadgets(_from_traits(character, rules, matched))


def build(character: Character, rules: Ruleset, active: Iterable[str] = ()) -> Sheet:
    """Works out every figure, for an illegal or half-made character too. `check` judges the result.

    `active` names the powers that are switched on, as `POWER` or `POWER/TECHNIQUE`.
    """
    if character.erupted:  # it comes from a sheet, and its history is to be replayed afresh
        character = replace(character, erupted=False)
    if character.is_gadget:
        from aberrant_cli.engine.gadgets.build import rules_for_a_gadget

        sheet = _build_at_creation(character, rules_for_a_gadget(rules))
    elif character.is_simple:
        from aberrant_cli.engine.simple_npc.build import as_simple_npc, with_power_defaults

        sheet = as_simple_npc(_build_at_creation(with_power_defaults(character, rules), rules))
        sheet = _with_gadgets(sheet._replace(character=character))
    elif rules.amendments:
        from aberrant_cli.engine.amendments import build_amended

        sheet = build_amended(character, rules)
    elif character.history:
        sheet = with_entries(build_creation(character, rules), character.history)
    else:
        sheet = build_creation(character, rules)
    switched = tuple(active)
    return with_active(sheet, switched) if switched else sheet
