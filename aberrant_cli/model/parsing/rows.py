"""Reads and checks a catalogue row, whether a rule table or a sheet's custom entry gives it."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import Any

from aberrant_cli.model.finding import Problem
from aberrant_cli.model.names import join_words, normalize, split_bracket, with_brackets
from aberrant_cli.model.parsing.play_effects import PLAY_FIELDS, check_play_effect, play_readers
from aberrant_cli.model.parsing.records import (
    Reader,
    nonempty_numbers,
    read_fields,
    read_formula,
    read_template,
)
from aberrant_cli.model.parsing.values import (
    LARGEST,
    bad_value,
    items,
    mapping,
    number,
    one_of,
    place_of,
    text,
)
from aberrant_cli.model.parsing.vocabulary import Vocabulary
from aberrant_cli.model.rules.catalogue import Catalogue
from aberrant_cli.model.rules.effects_on_play import HAZARDS, IMPERVIOUS, PLAY
from aberrant_cli.model.rules.modifier import ANY_ATTACK, ANY_ROLL, ROLL, ROLL_VARIABLES, ModifierAmounts
from aberrant_cli.model.rules.row import (
    COMMON_FIELDS,
    KINDS,
    NO_SOAK,
    PERMANENT,
    POWER_ASPECTS,
    TABLES,
    AttackRule,
    AttributeGrants,
    DamageRule,
    DefenseRule,
    Effect,
    ExtraChanges,
    OwnPrice,
    RatingStep,
    Resistance,
    Row,
)

SEVERITIES = ("minor", "moderate", "severe")
DURATIONS = ("Instant", "Action", "Concentration", "Maintenance", "Scene", PERMANENT, "Special", "Variable")
BRACKETS = ("label", "field", "choice", "attribute", "note")
ALONE = "alone"

_OLD_SEVERITIES = {"low": "minor", "medium": "moderate", "disorder": "moderate", "high": "severe"}
_DAMAGE_TYPES = ("bashing", "lethal", "aggravated", "stun")
_SOAK = ("bashing", "lethal", "aggravated", "stackable", "against")
_ROLL_CHANGES = (*ModifierAmounts._fields, "damage_type")
_ROLLED = (
    "attributes",
    "attribute_groups",
    "abilities",
    "stats",
    "backgrounds",
    "weapons",
    "powers",
    "body_mods",
    "enhancements",
)
# For each target: the fields it may have, and those of which it needs one.
TARGETS = {
    **dict.fromkeys(("soak.natural", "soak.power", "soak.armored"), (_SOAK, _SOAK[:3])),
    "health": (("penalty", "levels"), ("levels",)),
    "barrier": (("levels", "regenerates"), ("levels",)),
    "defense": (("against", "value"), ("against",)),
    "attribute": (("name", "value", "up_to", "overflow_at"), ("name",)),
    "mega_attribute": (("name", "value"), ("name",)),
    "ability": (("name", "value"), ("name",)),
    "background": (("name", "value"), ("name",)),
    "taint": (("value",), ("value",)),
    "no_taint": ((), ()),
    IMPERVIOUS: ((), ()),
    PLAY: (PLAY_FIELDS, ()),
    "uncap": (("name",), ()),
    ROLL: (
        ("applies_to", "situation", "always_in", "name", "note", "soaked_apart", *_ROLL_CHANGES),
        _ROLL_CHANGES,
    ),
}
_NAMED_IN = {"ability": "abilities", "background": "backgrounds", "mega_attribute": "mega_attributes"}
_FIGURE = (("value", "times", "at_least"), ("value", "times", "at_least"))
_NEEDED = {
    "attributes": ("group",),
    "abilities": ("attribute",),
    "mega_attributes": ("attribute",),
    "powers": ("level",),
    "body_mods": ("xp",),
    "aberrations": ("severity",),
    **dict.fromkeys(("npc_attribute_tiers", "npc_ability_tiers", "npc_mega_tiers"), ("spread",)),
    "npc_health_tiers": ("levels",),
}


# The currencies of `price`, for the tables whose traits cannot be bought with all three.
_CURRENCIES = {
    **dict.fromkeys(("mega_attributes", "enhancements", "powers", "extras"), ("nova", "xp")),
    **dict.fromkeys(("merits", "masteries"), ("xp",)),
}


def read_severity(value: object, what: str) -> str:
    return _OLD_SEVERITIES.get(normalize(text(value, what))) or one_of(value, what, SEVERITIES)


def _size(value: object, what: str) -> int:
    """Reads a penalty, which the books write either as 2 or as -2."""
    return abs(number(value, what, -LARGEST))


def _spelled(typed: str, words: tuple[str, ...]) -> str:
    """Returns the one of `words` that is meant, or else the text as it was typed."""
    return next((word for word in words if normalize(word) == normalize(typed)), typed)


def _points(value: object, what: str) -> dict[str, Any]:
    """Reads a Merit's or a Flaw's points, or a list of those that it can have, as fields of its row."""
    if not isinstance(value, list):
        return {"points": number(value, what), "point_choices": ()}
    nonempty_numbers(value, what)
    choices = tuple(sorted({number(each, what, 1) for each in value}))
    return {"points": choices[0], "max_points": choices[-1], "point_choices": choices}


def _spread(value: object, what: str) -> tuple[str, ...]:
    steps = tuple(step.strip() for each in items(value) for step in re.split("[/,]", text(each, what)))
    if len(steps) < 3 or not all(re.fullmatch(r"[0-9]{1,2}\+?", step) for step in steps):
        raise bad_value(value, what, "three ratings", "Write them as 3+/3/2, with + for a specialty.")
    return steps


def missing_fields_problem(fields: tuple[str, ...], what: str, near: object) -> Problem:
    """Returns the problem of a row that has none of these fields."""
    keys = join_words(f"`{field}:`" for field in fields)
    return Problem("bad-value", f"{what} needs {keys}.", f"Add {keys} to it.", place_of(near))


class RowReader:
    def __init__(self, vocabulary: Vocabulary, is_shipped: Callable[[object], bool] | None = None) -> None:
        self._is_shipped = is_shipped
        self._names = names = vocabulary
        self._variables = names.variables | set(names.figures)
        self._roll_variables = self._variables | ROLL_VARIABLES
        self._targets = (*TARGETS, *names.figures)
        self._special_in: dict[str, dict[str, Reader]] = {}  # by table
        self._special: dict[str, Reader] = {
            "abilities": lambda value, _: tuple(map(self._wanted_ability, items(value))),
            "ability": lambda value, _: names.proper_name(value, "abilities"),
            "accuracy": lambda value, what: number(value, what, -LARGEST),
            "attack": self._attack,
            "attribute": lambda value, _: names.proper_name(value, "attributes"),
            "bracket": lambda value, what: one_of(value, what, BRACKETS),
            "changes": self._changes,
            "damage": lambda value, _: tuple(map(self._damage, items(value))),
            "defense": self._defense,
            "resisted": self._resisted,
            "duration": lambda value, what: one_of(value, what, DURATIONS),
            "effects": lambda value, _: tuple(map(self._effect, items(value))),
            "excludes": lambda value, _: tuple(map(names.proper_name, items(value))),
            "extras": lambda value, what: self.table("extras", mapping(value, what)),
            "grants": lambda value, what: tuple(one_of(each, what, tuple(TABLES)) for each in items(value)),
            "grant_attributes": lambda value, what: AttributeGrants(
                **read_fields(AttributeGrants, value, f"`{what}`", self._variables, {})
            ),
            "grant_limits": lambda value, what: {
                self._bracketed(name): text(limit, name) for name, limit in mapping(value, what).items()
            },
            "grant_first": lambda value, what: {
                self._bracketed(name): number(dots, name) for name, dots in mapping(value, what).items()
            },
            "grant_only": lambda value, what: {
                one_of(table, what, tuple(TABLES)): tuple(map(self._bracketed, items(child)))
                for table, child in mapping(value, what).items()
            },
            "has": lambda value, what: tuple(
                one_of(each, what, (*POWER_ASPECTS, KINDS)) for each in items(value)
            ),
            "instead": lambda value, what: {
                names.proper_name(name, "abilities"): read_formula(child, name, self._variables)
                for name, child in mapping(value, what).items()
                if child is not None
            },
            "level": lambda value, what: number(value, what, 1),
            "needs": lambda value, what: tuple(one_of(each, what, POWER_ASPECTS) for each in items(value)),
            "not_for": lambda value, _: tuple(
                names.proper_name(each, "attribute_groups") for each in items(value)
            ),
            "npc_ability": lambda value, _: names.proper_name(value, "npc_abilities"),
            "penalty": _size,
            "points": _points,
            "pool": self._pools,
            "powers": lambda value, _: tuple(names.proper_name(each, "powers") for each in items(value)),
            "requires": lambda value, what: {
                names.proper_name(name): number(rating, name) for name, rating in mapping(value, what).items()
            },
            "severity": read_severity,
            "spread": _spread,
            "steps": lambda value, _: tuple(map(self._step, items(value))),
            "techniques": lambda value, what: self.table("techniques", mapping(value, what)),
            "variants": mapping,
        }

    def table(self, table: str, rows: Mapping[str, Any]) -> Catalogue:
        return Catalogue({str(name): self.row(table, name, row or {}) for name, row in rows.items()})

    def row(self, table: str, name: str, value: object, over: Row | None = None) -> Row:
        """Reads the row that `value` describes, or changes those fields of `over`."""
        if table not in self._special_in:
            self._special_in[table] = self._special | {"price": partial(self._price, table)}
        allowed = COMMON_FIELDS + TABLES[table].fields
        fields = read_fields(Row, value, name, self._variables, self._special_in[table], allowed)
        if fields.get("points"):
            fields |= fields["points"]
        if table == "attributes" and "group" in fields:
            fields["group"] = self._names.proper_name(mapping(value, name).get("group"), "attribute_groups")
        if "pool" in fields:
            first, *others = fields["pool"] or ("",)
            fields |= {"pool": first, "other_pools": tuple(others)}
        variants = fields.pop("variants", {})
        if over is None:
            for field in _NEEDED.get(table, ()):
                is_free = field == "xp" and field in fields  # any other field is cleared by `""`
                if not (fields.get(field) or is_free):
                    raise missing_fields_problem((field,), name, mapping(value, name).get(field, name))
            row = Row(str(name), table, place_of(name), **fields)
        else:
            row = over._replace(**fields)
        if not variants:
            if "default_variant" in fields and row.default_variant and not row.variants:
                raise missing_fields_problem(("variants",), name, mapping(value, name).get("default_variant"))
            return row
        if row.default_variant:
            default = one_of(mapping(value, name).get("default_variant"), "default_variant", tuple(variants))
            row = row._replace(default_variant=str(default))
        forms = {
            str(form): self.row(table, form, changed or {}, row._replace(variant=str(form), aliases=()))
            for form, changed in variants.items()
        }
        return row._replace(variants=forms)

    def _price(self, table: str, value: object, what: str) -> OwnPrice:
        currencies = _CURRENCIES.get(table, OwnPrice._fields)
        mapping(value, f"`{what}`", f"{currencies[0]}: 2")
        special: dict[str, Reader] = dict.fromkeys(
            ("bonus", "nova"), lambda given, key: number(given, key, 1)
        )
        variables = self._names.variables | {"level"}
        return OwnPrice(**read_fields(OwnPrice, value, f"This `{what}`", variables, special, currencies))

    def _pools(self, value: object, what: str) -> tuple[str, ...]:
        """Reads one trait to roll, or a list of Abilities of which the best is rolled."""
        if isinstance(value, list):
            return self._abilities(value, what)
        if normalize(text(value, what)) == ALONE:
            return (ALONE,)
        return (self._names.proper_name(value, "attributes", "abilities", "stats"),)

    def _abilities(self, value: object, _: str) -> tuple[str, ...]:
        return tuple(self._names.proper_name(each, "abilities") for each in items(value))

    def _attack(self, value: object, what: str) -> AttackRule:
        of_sheet = self._names.of_sheet
        special: dict[str, Reader] = {
            "pool": self._abilities,
            "range": lambda formula, what: read_formula(formula, what, of_sheet | {"rating"}),
            "levels": lambda formula, what: read_formula(formula, what, of_sheet | {"extra"}),
        }
        return AttackRule(**read_fields(AttackRule, value, what, of_sheet, special))

    def _resisting_pool(self, value: object, what: str) -> str:
        if self._is_shipped and self._is_shipped(value):
            return text(value, what)  # a campaign may remove a trait that a shipped row names
        from aberrant_cli.model.parsing.annotations import Names
        from aberrant_cli.model.rules.play.kinds import read_pool

        return read_pool(value, what, Names(self._names, {}))

    def _resisted(self, value: object, what: str) -> Resistance:
        special: dict[str, Reader] = {
            "pool": self._resisting_pool,
            "damage": lambda kind, what: one_of(kind, what, _DAMAGE_TYPES),
            "soaked_as": lambda kind, what: one_of(kind, what, (NO_SOAK, *_DAMAGE_TYPES[:3])),
        }
        resistance = Resistance(**read_fields(Resistance, value, f"`{what}`", self._variables, special))
        if not resistance.pool:
            raise missing_fields_problem(("pool",), f"`{what}`", value)
        return resistance

    def _defense(self, value: object, what: str) -> DefenseRule:
        special: dict[str, Reader] = {
            "only": lambda kinds, what: {
                str(name): text(kind, name) for name, kind in mapping(kinds, what).items()
            }
        }
        return DefenseRule(**read_fields(DefenseRule, value, f"`{what}`", self._names.of_sheet, special))

    def _wanted_ability(self, value: object) -> str:
        """Checks a Profession's Ability, such as `Science (Biology) or Medicine`."""
        wording = text(value, "An Ability")
        try:
            for each in wording.split(" or "):
                self._names.proper_name(split_bracket(each)[0], "abilities")
        except Problem as problem:
            raise Problem(*problem.finding[:3], place_of(value)) from None
        return wording

    def _bracketed(self, value: object) -> str:
        """Reads a trait's name, with any variant or label in brackets."""
        try:
            return self._names.proper_name(value)
        except Problem as problem:
            name, bracket = split_bracket(text(value, "A trait's name"))
            try:
                return with_brackets(self._names.proper_name(name), bracket)
            except Problem:
                raise problem from None

    def _step(self, value: object) -> RatingStep:
        return RatingStep(**read_fields(RatingStep, value, "A step", self._variables, {}))

    def _effect(self, value: object) -> Effect:
        given = {
            normalize(name): child for name, child in mapping(value, "An effect", "target: health").items()
        }
        if given.get("target") is None:
            raise missing_fields_problem(("target",), "An effect", value)
        target = one_of(given["target"], "An effect's target", self._targets)
        allowed, needed = TARGETS.get(target, _FIGURE)
        special: dict[str, Reader] = {
            "target": lambda *_: target,
            "name": lambda name, _: self._names.proper_name(name, _NAMED_IN.get(target, "attributes")),
            "penalty": lambda penalty, what: -_size(penalty, what),
        }
        what = f"An effect on {target}"
        keys = ("target", *allowed, "when", "verified")
        variables = self._names.variables
        if target == ROLL:
            variables = self._roll_variables
            special |= {
                "name": text,
                "applies_to": lambda rolls, _: tuple(map(self._roll, items(rolls))),
                "damage_type": lambda kind, what: one_of(kind, what, _DAMAGE_TYPES),
                "always_in": lambda names, what: tuple(one_of(each, what, HAZARDS) for each in items(names)),
            }
        elif target == PLAY:
            variables = self._variables
            special |= play_readers(variables)
        fields = read_fields(Effect, value, what, variables, special, keys)
        if target == PLAY:
            check_play_effect(Effect(**fields), value)
        if needed and not any(field in fields for field in needed):
            raise missing_fields_problem(needed, what, value)
        if target == "health" and given.get("penalty", 0) is None:
            fields["penalty"] = None
        return Effect(**fields)

    @cached_property
    def _roll_words(self) -> dict[str, str]:
        return {ANY_ROLL: ANY_ROLL, ANY_ATTACK: ANY_ATTACK} | self._names.values_of("weapons", "group")

    def _roll(self, value: object) -> frozenset[str]:
        """Reads what a roll must involve, such as `Firearms`, `unarmed` or `Dexterity + Drive`."""
        words, names = self._roll_words, []
        for name in text(value, "`applies_to`").split("+"):
            if not (found := self._names.spelling_in(name, _ROLLED) or words.get(normalize(name))):
                found = self._names.row_name(name.strip(), (*_ROLLED, "techniques"), place_of(value))
            names.append(name.strip() if name.strip() in words.values() else found)
        return frozenset(names)

    def _damage(self, value: object) -> DamageRule:
        if isinstance(value, str):
            return DamageRule(note=read_template(value, "damage", self._variables))
        special: dict[str, Reader] = {"type": lambda kind, what: one_of(kind, what, _DAMAGE_TYPES)}
        return DamageRule(**read_fields(DamageRule, value, "Damage", self._variables, special))

    def _changes(self, value: object, what: str) -> ExtraChanges:
        variables = self._variables | {"cost", "range", "levels", "dice", "lethal"}
        special: dict[str, Reader] = {
            "damage_times": lambda times, what: read_formula(times, what, self._variables | {"copies"})
        }
        changes = ExtraChanges(**read_fields(ExtraChanges, value, what, variables, special))
        durations = {
            _spelled(old, DURATIONS): tuple(_spelled(each, DURATIONS) for each in new)
            for old, new in changes.durations.items()
        }
        return changes._replace(damage_type=_spelled(changes.damage_type, _DAMAGE_TYPES), durations=durations)
