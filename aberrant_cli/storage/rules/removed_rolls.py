"""Lets a campaign remove a trait that the shipped rows give modifiers to, by dropping those modifiers."""

from collections.abc import Iterator, Mapping, Set
from copy import copy
from typing import Any

from aberrant_cli.model.names import normalize
from aberrant_cli.model.parsing.values import items
from aberrant_cli.model.rules.modifier import ROLL
from aberrant_cli.model.simple_npc import NPC_TABLES
from aberrant_cli.storage.rules.files import TABLE_KEYS, is_shipped

_INNER_TABLES = ("extras", "techniques", "variants")


def _names(values: Mapping[str, Any]) -> set[str]:
    return {normalize(name) for table in TABLE_KEYS if table not in NPC_TABLES for name in values[table]}


def _effects(written: Any, removed: Set[str]) -> Iterator[Any]:
    for effect in written:
        if effect["target"] != ROLL or "applies_to" not in effect:
            yield effect
            continue
        rolls = items(effect["applies_to"])
        if left := [roll for roll in rolls if removed.isdisjoint(map(normalize, roll.split("+")))]:
            kept = copy(effect)  # the shipped files are shared between rule sets
            kept["applies_to"] = left
            yield kept


def _with_pools_left(written: Any, removed: Set[str]) -> Any:
    """Returns a row, or its `attack`, without the removed Abilities in a shipped list of pools."""
    pools = written.get("pool")
    if not (isinstance(pools, list) and is_shipped(pools)):
        return written
    kept = copy(written)
    kept["pool"] = [name for name in pools if normalize(name) not in removed] or pools
    return kept


def _rows(rows: Mapping[str, Any], removed: Set[str]) -> dict[str, Any]:
    result = {}
    for name, written in rows.items():
        row = result[name] = copy(_with_pools_left(written, removed))
        if isinstance(row.get("attack"), dict):
            row["attack"] = _with_pools_left(row["attack"], removed)
        if isinstance(row.get("effects"), list) and is_shipped(row["effects"]):
            row["effects"] = list(_effects(row["effects"], removed))
        for table in _INNER_TABLES:
            if row.get(table):
                row[table] = _rows(row[table], removed)
    return result


def _weapons_left(rows: Mapping[str, Any], removed: Set[str]) -> Iterator[tuple[str, Any]]:
    """Yields the rows of `weapons`, without the shipped manoeuvres that nobody could roll any more."""

    def left(names: object) -> list[Any]:
        return [name for name in items(names) if normalize(name) not in removed]

    for name, row in rows.items():
        if not is_shipped(row.get("manoeuvre")):
            yield name, row
        elif left(row.get("pool")) and removed.isdisjoint(map(normalize, row.get("requires") or ())):
            if not row.get("powers"):
                yield name, row
            elif powers := left(row["powers"]):
                kept = copy(row)
                kept["powers"] = powers
                yield name, kept


def drop_removed_rolls(values: dict[str, Any], shipped: Mapping[str, Any]) -> None:
    """Takes the rows that only `shipped` has out of each shipped `applies_to` and `pool` in `values`."""
    if removed := _names(shipped) - _names(values):
        values["weapons"] = dict(_weapons_left(values["weapons"], removed))
        removed = _names(shipped) - _names(values)
        for table in TABLE_KEYS:
            values[table] = _rows(values[table], removed)
