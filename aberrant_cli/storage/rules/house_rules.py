"""Reads a campaign's bans, caps and waivers, once its tables are known."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from aberrant_cli.model.finding import Problem
from aberrant_cli.model.names import did_you_mean, normalize, split_bracket
from aberrant_cli.model.parsing.rows import missing_fields_problem
from aberrant_cli.model.parsing.values import (
    bad_value,
    items,
    known_keys,
    mapping,
    number,
    place_of,
    quote_value,
    spellings_of,
    text,
)
from aberrant_cli.model.rules.catalogue import catalogue_of
from aberrant_cli.model.rules.house_rules import HouseRules, RowName, Waiver
from aberrant_cli.model.rules.row import TABLES
from aberrant_cli.model.rules.ruleset import Ruleset
from aberrant_cli.model.simple_npc import NPC_TABLES
from aberrant_cli.storage.rules.files import File
from aberrant_cli.storage.rules.waivers import finding_code, read_pin, severities

_CAPPED_TABLES = ("attributes", "abilities", "backgrounds", "mega_attributes", "powers")
_WITH_FREE_DOTS = ("abilities", "backgrounds", "merits", "stats")
_NOT_TRAIT_TABLES = ("attribute_groups", "figures", "natures", "allegiances", *NPC_TABLES)
_WAIVER_KEYS = spellings_of("sheet", "code", "trait", "pin", "up_to", "reason")


def _rows_called(name: str, rules: Ruleset) -> list[tuple[RowName, str]]:
    """Returns every trait row that matches the name, each with the bracket or variant that the name adds."""
    catalogues = [table for each, table in rules.tables.items() if each not in _NOT_TRAIT_TABLES]
    spellings = {normalize(name), normalize(split_bracket(name)[0])}
    if rules.renamed or spellings & rules.vocabulary.part_spellings:  # reading every power is slow
        for power in rules.tables["powers"].values():
            catalogues += [catalogue_of(own) for own in (power.extras, power.techniques) if own]
    matches = [match for catalogue in catalogues if (match := catalogue.find(name))]
    if any(match.row.table == "attributes" for match in matches):
        matches = [match for match in matches if match.row.table != "mega_attributes"]
    return [((each.row.table, each.row.name), each.bracket or each.variant) for each in matches]


def _rows_in_group(name: str, rules: Ruleset) -> set[RowName]:
    """Returns the rows of a group: `Social` is three Attributes, and `Mega-Socials` their Mega-Attributes."""
    typed, tables = normalize(name).removesuffix("s"), rules.tables
    groups = {each: normalize(row.group).removesuffix("s") for each, row in tables["attributes"].items()}
    megas = tables["mega_attributes"].items()
    rows = {("attributes", each) for each, group in groups.items() if group == typed}
    rows |= {("mega_attributes", each) for each, row in megas if f"mega{groups.get(row.attribute)}" == typed}
    return rows


def _rows(typed: object, rules: Ruleset) -> set[RowName]:
    """Returns the rows that a ban or cap names. `Claws` is any trait so called; `powers/Claws` is one."""
    name = text(typed, "A trait's name")
    before, _, after = name.partition("/")
    table = next((each for each in TABLES if after and normalize(each) == normalize(before)), "")
    found = _rows_called(after if table else name, rules)
    if table:
        found = [(row, bracket) for row, bracket in found if row[0] == table]
    if not found and (members := _rows_in_group(name, rules)):
        return members
    if not found:
        known = [
            row for each, value in rules.tables.items() if each not in _NOT_TRAIT_TABLES for row in value
        ]
        hint = did_you_mean(name, known, "`aberrant rules` lists the names.")
        raise Problem("unknown-name", f"No trait is called {quote_value(name)}.", hint, place_of(typed))
    if whole := {row for row, bracket in found if not bracket}:
        return whole
    message = f"A ban or a cap is for the whole of {found[0][0][1]}, not for {quote_value(name)}."
    hint = "Leave out the bracket, or take a variant out of its table with `removed: true`."
    raise Problem("bad-value", message, hint, place_of(typed))


def _caps_at_creation(written: object, rules: Ruleset) -> dict[RowName, int]:
    """Reads caps on traits, groups or whole tables, such as `abilities`. The narrowest one wins."""
    tables = {normalize(table): table for table in _CAPPED_TABLES}
    caps = []
    for name, cap in mapping(written, "`caps_at_creation`", "Name: 3").items():
        if cap is not None:
            table = tables.get(normalize(name))
            rows = {(table, each) for each in rules.tables[table]} if table else _rows(name, rules)
            caps.append(dict.fromkeys(rows, number(cap, f"The cap on {name}")))
    return {row: cap for each in sorted(caps, key=len, reverse=True) for row, cap in each.items()}


def _following(rules: Ruleset) -> tuple[RowName, ...]:
    """Returns the traits whose free dots depend on another rating."""
    rows = (row for table in _WITH_FREE_DOTS for row in rules.tables[table].rows_with("free"))
    return tuple((row.table, row.name) for row in rows if row.free and set(row.free.names) - {"nova"})


def _waivers(path: str, written: object, rules: Ruleset) -> Iterator[Waiver]:
    for each in items(written):
        waiver = mapping(each, "A waiver", "code: custom")
        given = {name: value for name, _, value in known_keys(waiver, _WAIVER_KEYS, "A waiver")}
        for name in ("sheet", "code", "reason"):
            if not text(given.get(name, ""), name).strip():
                raise missing_fields_problem((name,), "A waiver", each)
        code = finding_code(given["code"])
        trait = text(given.get("trait", ""), "trait")
        names = [split_bracket(trait)[0], trait, *(row[1] for row, _ in _rows_called(trait, rules))]
        if "\0" in given["sheet"]:
            raise bad_value(given["sheet"], "sheet", "a path", "Write it with / and no backslash.")
        sheet = os.path.realpath(Path(path).parent / given["sheet"].replace("\\", "/"))
        yield Waiver(
            sheet,
            code,
            frozenset(map(normalize, names) if trait else ()),
            str(given["reason"]),
            *read_pin(given),
        )


def house_rules(files: Sequence[tuple[str, File]], rules: Ruleset) -> HouseRules:
    """Combines a chain of campaign files: bans add up, caps merge, and the last list of waivers wins."""
    banned: set[RowName] = set()
    caps: dict[RowName, int] = {}
    at_creation: dict[RowName, int] = {}
    waivers: tuple[Waiver, ...] = ()
    for path, file in files:
        banned.update(row for name in items(file.get("ban")) for row in _rows(name, rules))
        banned -= {row for name in items(file.get("unban")) for row in _rows(name, rules)}
        for name, cap in mapping(file.get("caps", {}), "`caps`", "Name: 1").items():
            if cap is not None:
                caps |= dict.fromkeys(_rows(name, rules), number(cap, f"The cap on {name}"))
        at_creation |= _caps_at_creation(file.get("caps_at_creation", {}), rules)
        if "waivers" in file:
            waivers = tuple(_waivers(path, file["waivers"], rules))
    return HouseRules(
        tuple(os.path.realpath(path) for path, _ in files),
        frozenset(banned),
        caps,
        waivers,
        caps_at_creation=at_creation,
        following=_following(rules),
        severity=severities(files),
    )
