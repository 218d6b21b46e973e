"""Checks the stacked values of a rule set, and makes the `Ruleset`."""

from collections.abc import Mapping
from typing import Any

from aberrant_cli.model.character import STATS
from aberrant_cli.model.finding import Problem
from aberrant_cli.model.game_time import CALENDAR
from aberrant_cli.model.names import normalize, variable
from aberrant_cli.model.parsing.lazy_catalogue import LazyCatalogue
from aberrant_cli.model.parsing.records import nonempty_numbers, read_fields, read_formula
from aberrant_cli.model.parsing.rows import SEVERITIES, TARGETS, RowReader, missing_fields_problem
from aberrant_cli.model.parsing.values import (
    LARGEST,
    bad_value,
    items,
    known_keys,
    number,
    one_of,
    place_of,
    quote_value,
    spellings_of,
)
from aberrant_cli.model.parsing.vocabulary import OWN_VARIABLES, VARIABLE_TABLES, Vocabulary
from aberrant_cli.model.rules.formula import Formula
from aberrant_cli.model.rules.row import TABLES
from aberrant_cli.model.rules.ruleset import SETTINGS, HealthLevel, Ruleset
from aberrant_cli.model.simple_npc import TIER_TABLES
from aberrant_cli.storage.rules.files import is_shipped

# The formulas that are not figures, each with the extra variables that it may use.
_OTHER_FORMULAS = {
    "natural_bashing": (),
    "natural_lethal": (),
    "natural_aggravated": (),
    "armor_penalty": ("penalties", "layers", "penalized_layers"),
    "armor_dice_lost": ("penalty",),
    "extra_cost": (),
    "power_cost": ("level",),
    "unmastered_cost": ("cost",),
}
_SETTING_VARIABLES = {
    "nova_prices": ("dots", "price"),
    "xp_prices": ("level", "price"),
    "taint": ("dots", "price"),
    "limits": ("repeats",),
    "profession_rules": ("price",),
    "training_rules": ("level", *CALENDAR),
}
_PRODUCIBLE = ("mega_attributes", "powers")
_AT_LEAST_ONE = {
    "nova_bundles": ("attribute", "ability", "willpower", "initiative", "quantum_pool", "strength"),
    "stacking": ("soak_divisor",),
    "simple_npcs": ("unrolled_divisor", "quantum", "power_level"),
    "training_rules": ("moderate_times", "facilities_divisor", "oversight_divisor"),
}


def _at_least_one(value: object, what: str) -> int:
    return number(value, what, 1)


def _severities(value: Any, what: str) -> dict[str, int]:
    if not isinstance(value, dict):
        raise bad_value(
            value, what, "points for each severity", "Write `{minor: 1, moderate: 2, severe: 4}`."
        )
    return {
        name: number(given, name) for name, _, given in known_keys(value, spellings_of(*SEVERITIES), what)
    }


def _settings(group: str, value: Mapping[str, Any], vocabulary: Vocabulary) -> Any:
    record = SETTINGS[group]
    variables = vocabulary.variables | set(_SETTING_VARIABLES.get(group, ()))
    special: dict[str, Any] = dict.fromkeys(_AT_LEAST_ONE.get(group, ()), _at_least_one)
    if group == "nova_prices":
        special["power"] = nonempty_numbers
    if group == "max_rules":
        special["produce"] = lambda given, what: tuple(
            one_of(each, what, _PRODUCIBLE) for each in items(given)
        )
    if group == "simple_npcs":
        variables = frozenset(vocabulary.of_simple_npcs())
        special["attack_attribute"] = lambda name, _: vocabulary.proper_name(name, "attribute_groups")
        special["attack_abilities"] = lambda names, _: tuple(
            vocabulary.proper_name(name, "npc_abilities") for name in items(names)
        )
    return record(
        **read_fields(record, value, f"`{group}`", variables, special | {"severities": _severities})
    )


def _formulas(
    written: Mapping[str, Any], figures: Mapping[str, Any], names: Vocabulary
) -> dict[str, Formula]:
    formulas = {}
    for name, _, value in known_keys(written, spellings_of(*_OTHER_FORMULAS, *names.figures), "`formulas`"):
        own = _OTHER_FORMULAS[name] if name in _OTHER_FORMULAS else names.figures[: names.figures.index(name)]
        formulas[name] = read_formula(value, name, names.variables | set(own))
    for title, name in zip(figures, names.figures, strict=True):
        if name not in formulas:
            raise missing_fields_problem((f"formulas: {name}",), title, title)
    return formulas


def _health_track(written: object) -> tuple[HealthLevel, ...]:
    special = {"penalty": lambda value, what: -abs(number(value, what, -LARGEST))}
    track = tuple(
        HealthLevel(**read_fields(HealthLevel, row, "A health level", (), special)) for row in items(written)
    )
    penalties = [level.penalty for level in track]
    if None not in penalties or len(set(penalties)) < len(penalties):
        message = "The health track needs one row for each penalty, and one with none, for Incapacitated."
        raise Problem(
            "bad-value", message, "Use `levels:` for several levels at one penalty.", place_of(written)
        )
    return track


def _check_names(tables: Mapping[str, Mapping[str, Any]]) -> None:
    """Checks that no required row is missing, and that no two names would clash in a formula."""
    for name in STATS.values():
        if name not in tables["stats"]:
            raise Problem("unknown-name", f"`stats` has no row called {quote_value(name)}.", unknown=name)
    for ladder in TIER_TABLES.values():
        if not tables[ladder.tiers]:
            raise Problem("bad-value", f"`{ladder.tiers}` has no rows left.", "Keep one, or add your own.")
    taken = dict.fromkeys((*OWN_VARIABLES, *_OTHER_FORMULAS), "formulas")
    for table in ("attributes", "mega_attributes", "abilities", "figures"):
        if table == "figures":
            taken = {name: user for name, user in taken.items() if user != "`abilities`"}
            taken |= dict.fromkeys(TARGETS, "effects")
        for name in tables[table]:
            if user := taken.get(variable(name)):
                message = f"The name {quote_value(name)} already has a meaning in {user}."
                raise Problem("bad-value", message, "Call it something else.", place_of(name))
            taken[variable(name)] = f"`{table}`"
    taken |= {variable(name): f"`{table}`" for table in VARIABLE_TABLES for name in tables[table]}
    for name in (each for each in tables["stats"] if each not in STATS.values()):
        if user := taken.get(variable(name)):
            message = f"The name {quote_value(name)} already has a meaning in {user}."
            hint = "Call it something else, or take the other out with `removed: true`."
            raise Problem("bad-value", message, hint, place_of(name))


def ruleset_from(
    name: str, layers: tuple[str, ...], values: Mapping[str, Any], check_now: Mapping[str, list[str]]
) -> Ruleset:
    """Builds the `Ruleset`. The rows in `check_now` are read at once to find mistakes, and others lazily."""
    written = {table: values[table] for table in TABLES if table in values}
    if any(check_now.values()):
        _check_names(written)
    vocabulary = Vocabulary(written)
    rows = RowReader(vocabulary, is_shipped)
    formulas = _formulas(values["formulas"], written["figures"], vocabulary)
    settings = [f"{group}.{field}" for group in SETTINGS for field in SETTINGS[group].__annotations__]
    settings += [f"formulas.{each}" for each in formulas]
    return Ruleset(
        name=name,
        layers=layers,
        play=values["play"],
        health_track=_health_track(values["health_track"]),
        formulas=formulas,
        tables={
            table: LazyCatalogue(rows, table, given, check_now.get(table, ()))
            for table, given in written.items()
        },
        vocabulary=vocabulary,
        unverified=frozenset(setting for setting in settings if normalize(setting) in values["unverified"]),
        **{group: _settings(group, values[group], vocabulary) for group in SETTINGS},
    )
