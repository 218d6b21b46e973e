"""Warns of a bracket that was read as a label, and seems meant as something else."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from aberrant_cli.engine.matching.brackets import part_catalogues, parts_named, variant_named
from aberrant_cli.engine.matching.traits import can_be_tainted
from aberrant_cli.model.character import ALL_SECTIONS
from aberrant_cli.model.finding import Finding, Problem
from aberrant_cli.model.history import KIND_OF
from aberrant_cli.model.ledger import Posting
from aberrant_cli.model.names import nearest, normalize, split_bracket
from aberrant_cli.model.parsing.brackets import bracket_items, count_in, rating_in, says_tainted, tainted_dots
from aberrant_cli.model.parsing.fixes import BracketToKey, HintWithFix, with_fix
from aberrant_cli.model.parsing.rows import read_severity
from aberrant_cli.model.parsing.values import quote_value
from aberrant_cli.model.rules.row import Row
from aberrant_cli.model.rules.ruleset import Ruleset
from aberrant_cli.model.trait import Trait, Traits

_MOST_ITEMS = 10
_MOST_HINTS = 40  # looking for near names is slow
_WITH_DOTS = re.compile(r"(.+?):? ?(\d{1,2}|[●•]+)")
_FREE_TEXT_PART = re.compile(r"(strength|weakness|extra|technique)(?:e?s)? ?[:-] *(.+)", re.IGNORECASE)
_FOR_A_REMARK = "For a remark, use `note:`."


def _with_key(words: str, item: str, key: str, value: str | int | tuple[str, ...]) -> str:
    return with_fix(words, BracketToKey(item, key, value))


def _severity_in(item: str) -> str:
    try:
        return read_severity(item.casefold().removesuffix("level").rstrip(" -"), "")
    except Problem:
        return ""


def _number_meant(item: str, trait: Trait, in_history: bool) -> str:
    """Returns how to write the rating or the count that the item seems to give, if the trait lacks it."""
    row, rating, count = trait.row, rating_in(item), count_in(item)
    number = count if rating is None else rating
    if number is None or rating == trait.rating:
        return ""
    if row.table not in ALL_SECTIONS or not ALL_SECTIONS[row.table].rated:
        return "" if number == trait.rating else f"`{row.name} x{number}`"
    return f"`to: {number}`" if in_history else f"`{row.name}: {number}`"


def _rated_part_meant(item: str, trait: Trait, rules: Ruleset) -> str:
    """Returns how to write the feature or the granted trait that `Size 2` seems to name."""
    row, found = trait.row, _WITH_DOTS.fullmatch(item)
    tables = {"features": ("features",) if row.feature_points else (), "grants": row.grants}
    for part, names in tables.items():
        for table in names:
            match = rules.tables[table].find(found[1]) if found else None
            if found and match and all(each.row.name != match.row.name for each in trait.parts):
                return f"`{part}: {{{match.row.name}: {rating_in(found[2])}}}`"
    return ""


def _part_meant(item: str, trait: Trait, rules: Ruleset, look_for_typos: bool) -> str:
    """Returns how to write the part that the item names, if the trait lacks it."""
    row = trait.row
    for part, catalogue in part_catalogues(row, rules).items():
        if part == "techniques" and row.bracket == "field" and item == trait.label:
            continue  # a suite's field, such as Storm, may share its name with a technique
        if part == "extras" and item in map(str.strip, trait.label.split(",")) and catalogue.find(item):
            return ""  # the checks warn of an Extra that is named as it stands
        named = parts_named(item, catalogue)
        matches = (catalogue.find(each.name) for each in named)
        names = [match.row.name for match in matches if match]
        if not names and look_for_typos and part == "enhancements":
            names = nearest(item, catalogue, 0.8)[:1]
        if names:
            written = (catalogue.find(each.name) for each in trait.entry.entries(part))
            held = {each.row.name for each in written if each}
            words = "" if held.issuperset(names) else f"`{part}: [{', '.join(names)}]`"
            typed = tuple(each.name if each.count == 1 else f"{each.name} x{each.count}" for each in named)
            return _with_key(words, item, part, typed) if typed and held.isdisjoint(names) else words
    if row.table == "powers" and (found := _FREE_TEXT_PART.fullmatch(item)):
        part = next(section for section, kind in KIND_OF.items() if kind == found[1].casefold())
        words = "" if trait.entry.entries(part) else f"`{part}: [{found[2]}]`"
        return words and _with_key(words, item, part, (found[2],))
    return _rated_part_meant(item, trait, rules)


def _key_meant(item: str, trait: Trait, rules: Ruleset) -> str:
    """Returns how to write the key, such as `tainted`, that the item stands for, if the trait lacks it."""
    row, entry, word = trait.row, trait.entry, normalize(item)
    if says_tainted(item) and can_be_tainted(row) and not trait.tainted:
        dots = tainted_dots(item, trait.rating)
        return _with_key(f"`tainted: {dots}`", item, "tainted", dots) if dots else "`tainted: 1`"
    listed = rules.tables[row.table].get(row.name, row) if row.table in rules.tables else row
    if (variant := variant_named(item, listed)) and variant != row.variant:
        return _with_key(f"`variant: {variant}`", item, "variant", variant)
    if row.table == "aberrations" and _severity_in(item) not in ("", entry.severity or row.severity):
        return _with_key(f"`severity: {_severity_in(item)}`", item, "severity", _severity_in(item))
    if word == "offensive" and row.offensive_option and not entry.offensive:
        return _with_key("`offensive: true`", item, "offensive", True)
    if word == "tolerant" and row.table == "backgrounds" and not entry.tolerant:
        return _with_key("`tolerant: true`", item, "tolerant", True)
    return ""


def _label_warnings(
    trait: Trait, rules: Ruleset, in_history: bool, look_for_typos: bool
) -> Iterator[Finding]:
    row = trait.row
    if row.table == "attributes":
        least = rules.limits.quality_from
        message = (
            f"The bracket {quote_value(trait.label)} on {row.name} counts for nothing, and is not printed."
        )
        hint = f"An Attribute of {least} or more can have one Quality, as in `{row.name}: {least} (Keen)`."
        yield Finding("suspect", message, f"{hint} {_FOR_A_REMARK}", trait.place, row.name)
        return
    if row.table == "abilities" and row.bracket in ("label", "note") and not row.custom:
        return  # the checks warn of any bracket on an Ability that has no fields
    for item in bracket_items(trait.label)[:_MOST_ITEMS]:
        meant = (
            _number_meant(item, trait, in_history)
            or _key_meant(item, trait, rules)
            or _part_meant(item, trait, rules, look_for_typos)
        )
        if meant:
            message = f"In {trait.title}, {quote_value(item)} is only a label, and counts for nothing."
            hint = f"If it should count, take it out of the bracket and write {meant}. {_FOR_A_REMARK}"
            if isinstance(meant, HintWithFix) and not in_history:  # there it would change what was paid
                hint = with_fix(hint, meant.fix)
            yield Finding("suspect", message, hint, trait.place, row.name)


def _labelled(traits: Iterable[Trait]) -> Iterator[Trait]:
    for trait in traits:
        if trait.label:
            yield trait
        if parts := trait.parts:
            yield from _labelled(parts)


def label_warnings(traits: Traits, rules: Ruleset) -> Iterator[Finding]:
    """Warns of each label that reads as a rating, a count, Tainted dots, a variant or a part."""
    for number, trait in enumerate(_labelled(chain.from_iterable(traits.values()))):
        yield from _label_warnings(trait, rules, False, number < _MOST_HINTS)


def _history_hint(row: Row, bracket: str) -> str:
    if (rating := rating_in(bracket)) is not None:
        return f"For the new rating, write `to: {rating}`."
    if says_tainted(bracket) and can_be_tainted(row):
        return "For Tainted dots, write `tainted: true`."
    if row.table == "attributes":
        return f"For a Quality, write `quality: {bracket}`."
    if row.table == "mega_attributes":
        return f"For Enhancements, write `enhancements: [{bracket}]`."
    if row.table == "abilities":
        return f"For specialties, write `specialties: [{bracket}]`."
    return "Take the bracket off."


def history_warnings(postings: Iterable[Posting], rules: Ruleset) -> Iterator[Finding]:
    """Warns of a history entry's bracket that is ignored, or that gives a new trait a doubtful label."""
    for posting in postings:
        typed = posting.event.trait
        if not (posting.trait_changes and (typed.label or split_bracket(typed.name)[1])):
            continue
        change = posting.trait_changes[0]
        table = ALL_SECTIONS[change.section].table if change.section in ALL_SECTIONS else ""
        match = rules.tables[table].find(typed.name) if table in rules.tables else None
        if match is None or match.row.bracket == "attribute":
            continue
        row, bracket = match.row, match.bracket or typed.label
        if normalize(bracket) not in normalize(f"{change.title} {change.variant}"):
            message = f"The bracket {quote_value(bracket)} after {row.name} counts for nothing."
            hint = f"{_history_hint(row, bracket)} {_FOR_A_REMARK}"
            yield Finding("suspect", message, hint, posting.event.place, row.name)
        elif not change.before:
            row = row.variants.get(change.variant, row)
            trait = Trait(row, change.title, bracket, change.after, 0, change.tainted, (typed,))
            yield from _label_warnings(trait, rules, True, False)
