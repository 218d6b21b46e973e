"""Finds the row that an entry names, with its variant and its label."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from aberrant_cli.engine.matching.module_gates import module_hint
from aberrant_cli.engine.matching.published_names import proper_spelling, under_a_heading
from aberrant_cli.model.character import QUANTUM, SECTIONS, WILLPOWER, Entry
from aberrant_cli.model.finding import Finding, Problem
from aberrant_cli.model.message import Key, Message
from aberrant_cli.model.names import did_you_mean, join_words, normalize, split_bracket, with_brackets
from aberrant_cli.model.parsing.fixes import Fix, MoveToOwner, MoveToSection, Replace, with_fix
from aberrant_cli.model.parsing.rows import RowReader
from aberrant_cli.model.parsing.values import Text, quote_value
from aberrant_cli.model.parsing.vocabulary import Vocabulary
from aberrant_cli.model.rules.catalogue import Catalogue
from aberrant_cli.model.rules.row import TABLES, Row
from aberrant_cli.model.rules.ruleset import Ruleset

_WHERE_TO_WRITE = {
    "enhancements": "`enhancements:` of its Mega-Attribute",
    "extras": "`extras:` of a power",
    "masteries": "`masteries:` of an Ability",
    "features": "`features:` of a Background",
    "professions": "`profession:`",
    "attribute_groups": "`transhuman:`",
    "stats": "a key of its own at the top",
    "natures": "`profile:`",
    "allegiances": "`profile:`",
}


class RowMatch(NamedTuple):
    row: Row
    title: str
    label: str


def with_article(noun: str) -> str:
    return f"an {noun}" if noun[0].lower() in "aeiou" else f"a {noun}"


def _hint_for_joined_name(entry: Entry, table: str, catalogue: Catalogue) -> str:
    """Returns a hint for a known name with something joined to it, such as a count or another name."""
    name = entry.name
    several = [catalogue.find(each) for each in re.split(r"[,;]| and ", name)[:20]]
    if len(several) > 1 and all(several):
        names = ", ".join(each.row.name for each in several if each)
        return "Give each a line of its own." if entry.rating is not None else f"Write a list: `[{names}]`."
    count = re.fullmatch(r"(\d+) ?[x×]? (.+)|(.+) (\d+)[x×]?", name)
    if count and entry.rating is None and (found := catalogue.find(count[2] or count[3])):
        if table not in SECTIONS or not SECTIONS[table].rated:
            several_of = f"{count[2] or count[3]} x{count[1] or count[4]}"
            # Without an `x`, the number may be a rating or a part of the name.
            is_a_count = re.search(r"\d ?[x×]( |$)", name)
            hint = f"For several, write `{found.row.name} x{count[1] or count[4]}`."
            return with_fix(hint, Replace(name, several_of) if is_a_count else None)
        return ""
    joined = re.fullmatch(r"(.+?)\s*(?:[(\[:,/]|\s[-–—]\s|\s(?=w/|with\s))\s*([^()]{1,40})", name)
    if joined and (found := catalogue.find(joined[1])):
        return f"Did you mean `{with_brackets(found.row.name, joined[2])}`?"
    return ""


def _where_to_write(table: str, rules: Ruleset) -> str:
    return _WHERE_TO_WRITE.get(table, f"`{rules.key_of(table)}:`")


def _move_for(row: Row, entry: Entry, rules: Ruleset) -> Fix | None:
    """Returns the fix for an entry that names a row of another table, if that has one place on a sheet."""
    if row.table == "enhancements":
        megas = rules.tables["mega_attributes"]
        owners = [mega.name for mega in megas.values() if row.attribute and mega.attribute == row.attribute]
        names = (name for owner in owners for name in (owner, *dict(megas.aliases_of(owner))))
        return MoveToOwner(row.name, tuple(names)) if len(owners) == 1 else None
    if row.table == "stats":  # a stated Initiative or Quantum Pool is a total, and not the points bought
        return MoveToSection(row.name, row.name.lower()) if row.name in (WILLPOWER, QUANTUM) else None
    if row.table not in SECTIONS:
        return None
    fits = entry.rating is not None if SECTIONS[row.table].rated else entry.rating in (None, 1)
    return MoveToSection(row.name, rules.key_of(row.table)) if fits else None


def _hint_for_another_section(name: str, table: str, rules: Ruleset) -> str:
    """Returns a hint for a body mod, a Merit or a Flaw that is in the wrong section and in other words."""
    for other in ("body_mods", "merits", "flaws"):
        if other != table and (proper := proper_spelling(name, rules.tables[other], rules)):
            return f"Remove it here, and add `{proper}` to {_where_to_write(other, rules)}."
    return ""


def split_at_a_comma(
    entry: Entry, entries: tuple[Entry, ...], catalogue: Catalogue, rules: Ruleset
) -> tuple[Entry, Finding] | None:
    """Detects `[Pistol, Hvy.]`, which YAML reads as two items. Returns the second, and the one finding."""
    after = next((second for first, second in pairwise(entries) if first is entry), None)
    if after is None or after.place.line != entry.place.line:
        return None
    name = f"{entry.name}, {after.name}"
    if not (proper := proper_spelling(name, catalogue, rules)):
        return None
    message = f"Inside [ ] a comma ends an item, so {quote_value(name)} is read as two."
    return after, Finding("unknown-name", message, f"Did you mean `{proper}`?", entry.place)


def unknown_name(entry: Entry, table: str, catalogue: Catalogue, rules: Ruleset, hints: bool) -> Problem:
    """Returns the problem for a name that the table lacks. `hints` allows the slow search for a hint."""
    noun = TABLES[table].noun
    message = f"No {noun} is called {quote_value(entry.name)}."
    custom = (
        Key("custom", "true") if table == "powers" else "`custom: true`"
    )  # only a power has an option for it
    hint: str = Message("Check the spelling, or add ", custom, " if it is your own.")
    meant = catalogue.names_without_brackets.get(normalize(entry.name), [])
    if len(meant) > 1:
        message = f"{quote_value(entry.name)} can mean {join_words(meant)}."
        return Problem("ambiguous-name", message, "Write the whole name.", entry.place)
    if not hints:
        return Problem("unknown-name", message, hint, entry.place)
    elsewhere = [row for row in rules.rows_named(entry.name) if row.table not in (table, "figures")]
    if module := module_hint(split_bracket(entry.name)[0], rules):
        hint = module
    elif elsewhere:
        row = elsewhere[0]
        message = f"{row.name} is {with_article(TABLES[row.table].noun)}, not {with_article(noun)}."
        fix = _move_for(row, entry, rules) if len(elsewhere) == 1 and table in SECTIONS else None
        hint = with_fix(f"Move it to {_where_to_write(row.table, rules)}.", fix)
    elif headed := under_a_heading(entry.name, rules):
        own_table, names = headed
        hint = f"Write just `{', '.join(names)}`."
        if own_table != table:
            hint = f"Remove it here, and add `{', '.join(names)}` to {_where_to_write(own_table, rules)}."
        if len(names) == 1 and table in SECTIONS and own_table in SECTIONS:
            moved_as = MoveToSection(names[0], own_table, rename=True)
            hint = with_fix(hint, Replace(entry.name, names[0]) if own_table == table else moved_as)
    elif owners := rules.vocabulary.powers_by_part.get(normalize(entry.name)):
        message = (
            f"{quote_value(entry.name)} is in the wrong place: "
            f"it is not {with_article(noun)} that can be taken here."
        )
        hint = f"It is an Extra or a technique of {join_words(owners[:4])}; `aberrant rules` shows which."
    elif proper := proper_spelling(entry.name, catalogue, rules):
        hint = f"Did you mean `{proper}`?"
    elif joined := _hint_for_joined_name(entry, table, catalogue):
        hint = joined
    elif moved := _hint_for_another_section(entry.name, table, rules):
        hint = moved
    elif close := catalogue.nearest(entry.name):
        hint = f"Did you mean {join_words(close)}?"
    elif table == "techniques":
        hint = f"Its techniques are {join_words(catalogue, 'and')}."
    elif table == "aberrations":
        hint = "For one of your own, write `{name: ..., severity: minor}`, or moderate or severe."
    return Problem("unknown-name", message, hint, entry.place)


@lru_cache(maxsize=8)  # a reader holds every variable of the rules, which is far larger than a row
def _reader_for(vocabulary: Vocabulary) -> RowReader:
    return RowReader(vocabulary)


def custom_row(entry: Entry, table: str, name: str, rules: Ruleset, over: Row | None) -> Row:
    """Returns a custom entry's row: its own fields, laid over the row `over` if there is one."""
    placed = Text(name)
    placed.place = entry.place
    fields = dict(entry.row_fields, severity=entry.severity) if entry.severity else dict(entry.row_fields)
    return _reader_for(rules.vocabulary).row(table, placed, fields, over)._replace(custom=True)


def _variant_called(row: Row, name: str) -> Row | None:
    return next((form for each, form in row.variants.items() if normalize(each) == normalize(name)), None)


def _no_such_variant(entry: Entry, row: Row, name: str) -> Problem:
    place = entry.place_of("variant")
    if not row.variants:
        return Problem(
            "bad-value",
            f"{row.name} has no variants.",
            Message("Remove ", Key("variant"), ", or use ", Key("label"), "."),
            place,
        )
    choices = f"Choose {join_words(row.variants)}."
    if not name:
        return Problem("bad-value", f"{row.name} needs a choice in brackets.", choices, place)
    if row.offensive_option and normalize(name).startswith("offensive"):
        choices = f"{choices} Then add `offensive: true`."
    message = f"{row.name} has no variant {quote_value(name)}."
    return Problem("unknown-name", message, did_you_mean(name, row.variants, choices), place)


def _attribute_in_bracket(entry: Entry, row: Row, bracket: str, rules: Ruleset) -> str:
    attributes = rules.tables["attributes"]
    if not bracket:
        hint = f"Write it as `{row.name} ({next(iter(attributes))})`."
        raise Problem("bad-value", f"{row.name} needs an Attribute in brackets.", hint, entry.place)
    if found := attributes.find(bracket):
        return found.row.name
    hint = did_you_mean(bracket, attributes, f"Choose {join_words(attributes)}.")
    raise Problem("unknown-name", f"No Attribute is called {quote_value(bracket)}.", hint, entry.place)


def match_row(entry: Entry, row: Row, bracket: str, variant: str, rules: Ruleset) -> RowMatch:
    """Works out what the bracket, `variant:` and `label:` mean for this row."""
    if not (bracket or variant or entry.variant or entry.label or row.variants or row.bracket == "attribute"):
        return RowMatch(row, row.name, "")
    variant = entry.variant or variant
    if row.bracket == "attribute":
        attribute = _attribute_in_bracket(entry, row, bracket or variant or entry.label, rules)
        return RowMatch(row, with_brackets(row.name, attribute), attribute)
    if bracket and (row.bracket == "choice" or _variant_called(row, bracket)):
        if variant and normalize(variant) != normalize(bracket):
            message = f"{row.name} is given two variants, {quote_value(bracket)} and {quote_value(variant)}."
            raise Problem("bad-value", message, "Keep one.", entry.place)
        variant, bracket = bracket, ""
    if variant or row.default_variant or row.bracket == "choice":
        form = _variant_called(row, variant or row.default_variant)
        if form is None:
            raise _no_such_variant(entry, row, variant)
        row = form
    label = ", ".join(dict.fromkeys(each for each in (bracket, entry.label) if each))
    shows_variant = row.bracket == "choice" or row.variant != row.default_variant or row.offensive_option
    # An Attribute goes by its bare name, since every pool is looked up under it.
    shown_label = "" if row.table == "attributes" else label
    title = with_brackets(row.name, row.variant if shows_variant else "", shown_label)
    return RowMatch(row, title, label)


def unlisted_row(entry: Entry, table: str, custom: bool) -> tuple[Row, str]:
    """Returns a row for something that needs no table, and the text in its bracket."""
    name, bracket = split_bracket(entry.name)
    return Row(name, table, entry.place, custom=custom, severity=entry.severity), bracket
