"""Stacks a shipped rule set, its modules and a campaign's files into one `Ruleset`."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import date
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from aberrant_cli.model.finding import CannotRun, Problem
from aberrant_cli.model.names import did_you_mean, normalize
from aberrant_cli.model.parsing.values import items, mapping, place_of, quote_value, text
from aberrant_cli.model.rules.module_settings import RELATIONSHIPS, SKILL_MASTERY
from aberrant_cli.model.rules.ruleset import DEFAULT_RULES, Ruleset
from aberrant_cli.storage.rules.files import (
    GROUP_KEYS,
    TABLE_KEYS,
    File,
    LayerReader,
    Source,
    campaign_chain,
    campaign_file,
    layer_with_places,
    module_name,
    modules_with,
    no_such_rules,
    rules_error,
    shipped_layer,
    shipped_rules_name,
)
from aberrant_cli.storage.rules.glossary import merged_glossary
from aberrant_cli.storage.rules.merge import base_rows, merge_table, merge_values
from aberrant_cli.storage.rules.play import LayeredPlay
from aberrant_cli.storage.rules.tags import load_tags
from aberrant_cli.storage.rules.validate import ruleset_from


def _shipped_layers(name: str) -> Iterator[str]:
    """Yields the name of each layer of a shipped rule set, starting with the base."""
    for file in shipped_layer(name):
        if "extends" in file:
            yield from _shipped_layers(str(file["extends"]))
    yield name


def _setting_name(typed: object, values: dict[str, Any]) -> str:
    name = text(typed, "A setting")
    group, _, setting = name.partition(".")
    if group not in GROUP_KEYS or setting not in values[group]:
        known = [f"{group}.{setting}" for group in GROUP_KEYS for setting in values[group]]
        hint = did_you_mean(name, known, "Write its group too: limits.extras.")
        raise Problem("unknown-name", f"No setting is called {quote_value(name)}.", hint, place_of(typed))
    return normalize(name)


def _merge_files(below: Mapping[str, Any], files: Iterable[File], is_base: bool = False) -> dict[str, Any]:
    """Returns the raw values of `below` with the files merged in. A later file overrides an earlier one."""
    values = dict(below)
    for file in files:
        source, unverified = text(file.get("source", ""), "source"), set(values["unverified"])
        for name, value in file.items():
            if name in TABLE_KEYS and is_base:
                values[name] = values[name] | base_rows(value, source)
            elif name in TABLE_KEYS:
                values[name] = merge_table(values[name], value, name, source, all_new=False)
            elif name in GROUP_KEYS:
                values[name] = merge_values(values[name], mapping(value, f"`{name}`"))
                unverified -= {normalize(f"{name}.{setting}") for setting in value}
            elif name == "health_track":
                values[name] = value
        values["unverified"] = unverified | {
            _setting_name(each, values) for each in items(file.get("unverified"))
        }
    return values


@lru_cache(maxsize=64)
def _shipped_values(folders: tuple[str, ...], read: LayerReader) -> Mapping[str, Any]:
    """Returns the merged values of these shipped layers, of which the first is the base."""
    below = folders[:-1]
    nothing: dict[str, Any] = {name: {} for name in (*GROUP_KEYS, *TABLE_KEYS, "unverified")}
    values = _shipped_values(below, read) if below else nothing
    return _merge_files(values, read(folders[-1]), is_base=not below)


def _backgrounds_to_relationships(values: dict[str, Any]) -> None:
    """Turns each Background into a Relationship or a Merit, even one that a module or a campaign added."""
    relationship_fields = {"bracket": "field", "examples": values["relationship_rules"].get("examples")}
    rows, values["backgrounds"] = values["backgrounds"], {}
    for name, row in rows.items():
        if most := row.get("as_merit"):
            values["merits"] = values["merits"] | {name: row | {"points": "1", "max_points": most}}
        else:
            values["backgrounds"][name] = row | relationship_fields


def _may_remove_rows(campaign: tuple[Source, ...]) -> bool:
    return any("removed" in source.text.casefold() for source in campaign)


def _changed_tables(values: Mapping[str, Any], shipped: Mapping[str, Any]) -> set[str]:
    """Returns the tables in which a campaign changes a shipped row, and does not just add its own."""
    return {
        table
        for table in TABLE_KEYS
        if any(values[table].get(name) is not row for name, row in shipped[table].items())
    }


def _rows_to_check(
    values: Mapping[str, Any], shipped: Mapping[str, Any], whole_tables: set[str]
) -> dict[str, list[str]]:
    """Returns the rows that a campaign may have broken. The shipped rows are checked by the tests."""
    return {
        table: [name for name in values[table] if table in whole_tables or name not in shipped[table]]
        for table in TABLE_KEYS
    }


def _has_effects(rows: Mapping[str, Any]) -> bool:
    return any("effects" in row or "extras" in row for row in rows.values())


def _with_effects_for_play(rules: Ruleset, play: LayeredPlay, tables: set[str]) -> Ruleset:
    """Returns the rules with the campaign's lists of traits under `play:` moved onto the traits' rows."""
    if not (tables or play.trait_lists):
        return rules
    from aberrant_cli.storage.rules.trait_lists import trait_list, with_shipped_play_effects, with_trait_list

    shipped = _load(rules.base, frozenset(rules.modules), ())
    rules = with_shipped_play_effects(rules, shipped, tables)
    for topic, key, written in play.trait_lists:
        if written is not None and (setting := trait_list(topic, key)):
            fullest = _load(DEFAULT_RULES, frozenset([SKILL_MASTERY]), ())
            rules = with_trait_list(rules, setting, key, written, (shipped, fullest))
    return rules


def _check_glossary(rules: Ruleset, campaign: list[File]) -> None:
    for file in campaign:
        if "glossary" in file:
            from aberrant_cli.model.glossary.terms import check_campaign_terms

            check_campaign_terms(rules, file["glossary"])


@lru_cache(maxsize=64)
def _load(
    base: str,
    modules: frozenset[str],
    campaign: tuple[Source, ...],
    real_path: str = "",
    with_places: bool = False,
) -> Ruleset:
    """Builds a rule set. `real_path` is only part of the cache key, so that a moved campaign is reread."""
    files = [(source.path, campaign_file(source)) for source in campaign]
    read = layer_with_places if with_places else shipped_layer
    try:
        asked = (module_name(each) for _, file in files for each in items(file.get("modules")))
        enabled = tuple(sorted({*modules, *asked}))
        shipped = tuple(_shipped_layers(base))
        folders = (*shipped, *(f"modules/{name}" for name in enabled))
        below = _shipped_values(folders, read)
        values = _merge_files(below, ({"source": "campaign"} | file for _, file in files))
        changed = _changed_tables(values, below)
        whole_tables = set(changed)
        if values["backgrounds"] is not below["backgrounds"]:
            whole_tables.add("merits")  # the relationships module turns some Backgrounds into Merits
        if _may_remove_rows(campaign):
            from aberrant_cli.storage.rules.removed_rolls import drop_removed_rolls

            drop_removed_rolls(values, below)
            whole_tables = set(TABLE_KEYS)  # a row of any table may refer to the removed row
        values["play"] = play = LayeredPlay(folders, [file for _, file in files], read)
        if RELATIONSHIPS in enabled:
            _backgrounds_to_relationships(values)
        rules = replace(
            ruleset_from(base, shipped, values, _rows_to_check(values, below, whole_tables) if files else {}),
            modules=enabled,
            modules_with=modules_with,
            glossary=partial(merged_glossary, folders, [file for _, file in files], read),
            tag_index=load_tags,
        )
        if not files:
            return rules
        from aberrant_cli.storage.rules.house_rules import house_rules
        from aberrant_cli.storage.rules.new_names import with_new_names
        from aberrant_cli.storage.rules.unused import refuse_unused

        play.check(rules)
        refuse_unused(campaign, values, rules)
        _check_glossary(rules, [file for _, file in files])
        rules = _with_effects_for_play(rules, play, {each for each in changed if _has_effects(below[each])})
        rules = with_new_names([file for _, file in files], rules)
        path, top = files[-1]
        name = text(top.get("name", ""), "The campaign's name").strip() or Path(path).name
        return replace(rules, name=name, house=house_rules(files, rules))
    except Problem as problem:
        if not with_places:  # the message may have to give a line of a shipped file
            return _load(base, modules, campaign, real_path, with_places=True)
        if not files:
            raise rules_error(problem.finding, base) from None
        from aberrant_cli.storage.rules.removed_rows import blame_removal

        finding = blame_removal(problem, [file for _, file in files], _load(base, frozenset(), ()))
        raise rules_error(finding, files[-1][0]) from None


@lru_cache(maxsize=64)
def _load_amended(
    base: str, modules: frozenset[str], campaign: tuple[Source, ...], real_path: str, today: str
) -> Ruleset:
    from aberrant_cli.storage.rules.amendments import with_amendments

    return with_amendments(campaign, lambda layers: _load(base, modules, layers, real_path)).as_of(today)


def load_rules(name: str | Path = DEFAULT_RULES, modules: Iterable[str] = ()) -> Ruleset:
    """Loads a shipped rule set or a campaign file, with these modules added. Raises `CannotRun`."""
    try:
        enabled = frozenset(map(module_name, modules))
    except Problem as problem:
        raise CannotRun(str(problem)) from None
    if isinstance(name, str) and (shipped := shipped_rules_name(name)):
        return _load(shipped, enabled, ())
    if not os.path.isfile(name):
        raise CannotRun(no_such_rules(str(name), Path(name)))
    base, files = campaign_chain(Path(name))
    real_path = os.path.realpath(name)
    if any(campaign_file(source).get("amendments") for source in files):
        return _load_amended(base, enabled, files, real_path, date.today().isoformat())
    return _load(base, enabled, files, real_path)
