"""Matches a character's entries to the rule tables. What cannot be matched becomes a finding."""

from typing import Any, NamedTuple

from aberrant_cli.engine.matching.brackets import spelled_out_section
from aberrant_cli.engine.matching.lookup import (
    RowMatch,
    custom_row,
    match_row,
    split_at_a_comma,
    unknown_name,
    unlisted_row,
)
from aberrant_cli.engine.matching.module_gates import require_section
from aberrant_cli.engine.matching.published_names import proper_spelling
from aberrant_cli.engine.powers import extras_for
from aberrant_cli.model.character import PARTS, QUANTUM, SECTIONS, WILLPOWER, Character, Entry
from aberrant_cli.model.finding import TOP, Finding, Problem
from aberrant_cli.model.message import Key, Message
from aberrant_cli.model.names import join_words, normalize, split_bracket, variable, with_brackets
from aberrant_cli.model.parsing.rows import missing_fields_problem
from aberrant_cli.model.parsing.values import merge_hint, quote_value, written_twice
from aberrant_cli.model.rules.catalogue import Catalogue, catalogue_of
from aberrant_cli.model.rules.row import TABLES, Row
from aberrant_cli.model.rules.ruleset import Ruleset
from aberrant_cli.model.trait import Trait, Traits

POINT_TABLES = ("merits", "flaws")
ALWAYS_PRESENT = ("attributes", "stats")
_MAY_HAVE_FREE_DOTS = ("backgrounds", "merits")  # only in a campaign
FREE_DOT_TABLES = ("attributes", "abilities", *_MAY_HAVE_FREE_DOTS, "stats")
_MOST_HINTS = 40  # looking for near names is slow, and nobody reads more


class MatchResult(NamedTuple):
    traits: Traits
    findings: tuple[Finding, ...]
    gaps: frozenset[str]  # the sections with an entry that could not be matched


def can_be_tainted(row: Row) -> bool:
    is_quantum = row.table == "stats" and row.name == QUANTUM
    return is_quantum or row.table in ("mega_attributes", "enhancements", "powers")


def identity(found: RowMatch) -> tuple[str, ...]:
    """Returns a key that is equal for two entries which mean the same trait."""
    row = found.row
    if row.bracket == "note" or row.table in (*ALWAYS_PRESENT, "mega_attributes"):
        return (normalize(row.name),)
    if row.table == "body_mods" and row.bracket in ("label", "choice"):
        return normalize(row.name), row.variant  # a second purchase may change the first, whatever its label
    return normalize(row.name), "" if row.table == "techniques" else row.variant, normalize(found.label)


def granted_table(power: Row, name: str, rules: Ruleset) -> str | None:
    """Returns the first of a power's tables that has this name, preferring one from which it is allowed."""
    found = {
        table: match.row for table in power.grants or ("powers",) if (match := rules.tables[table].find(name))
    }
    for table, row in found.items():
        allowed = power.grant_only.get(table)
        if allowed is None or any(split_bracket(each)[0] == split_bracket(row.name)[0] for each in allowed):
            return table
    return next(iter(found), None)


class Matcher:
    def __init__(self, character: Character, rules: Ruleset) -> None:
        self.character = character
        self.rules = rules
        self.findings = list(character.findings)
        self.gaps = set(character.gaps)
        self._scope = {"nova": int(character.is_nova)}
        self._lowered: set[str] = set()  # Attributes that a Mega-Attribute allows below their free dot

    def run(self) -> MatchResult:
        megas = self.section("mega_attributes")
        self._lowered = {mega.row.attribute for mega in megas if mega.row.attribute_at_most is not None}
        if self.rules.house.following:  # a second matcher, so that these sections are reported only once
            first = Matcher(self.character, self.rules)
            first._lowered = self._lowered
            for trait in (*first.section("attributes"), *first.section("stats")):
                self._scope[variable(trait.row.name)] = trait.rating
        traits = {
            name: megas if name == "mega_attributes" else self.section(name)
            for name, section in SECTIONS.items()
            if section.table and name != "relationships"
        }
        for key in self.rules.stat_keys:
            self._report_unrated(key)
        return MatchResult(Traits(traits), tuple(self.findings), frozenset(self.gaps))

    def section(self, name: str) -> tuple[Trait, ...]:
        table = SECTIONS[name].table
        catalogue = self.rules.tables[table]
        traits = self.traits(self._entries_of(name), name, table, catalogue, SECTIONS[name].rated)
        if table in ALWAYS_PRESENT:
            written = {trait.row.name: trait for trait in traits}
            listed_first = [
                written.pop(row.name) if row.name in written else self.unwritten(row)
                for row in catalogue.values()
            ]
            return (*listed_first, *written.values())
        if table == "abilities" or (table in _MAY_HAVE_FREE_DOTS and self.rules.house.files):
            titles = {trait.title for trait in traits}
            free = (self.unwritten(row) for row in catalogue.rows_with("free") if row.name not in titles)
            return (*traits, *(trait for trait in free if trait.rating))
        return traits

    def _entries_of(self, section: str) -> tuple[Entry, ...]:
        character = self.character
        if section == "backgrounds" and (character.relationships or self.rules.key_of(section) != section):
            if "relationships" in self.gaps:
                self.gaps.add(section)
            entries = self._entries_if_allowed("relationships", character, section)
            if self.rules.key_of(section) != section:
                self._report_replaced_backgrounds()
                return entries
        if section == "stats" and character.unknown_keys:
            return self._stats_with_known_keys()
        if SECTIONS[section].module:
            return self._entries_if_allowed(section, character, section)
        return character.entries(section)

    def _report_unrated(self, key: str) -> None:
        """Rewords the finding for a campaign's stat whose value could not be read, as in `karma: lots`."""
        place = self.character.places.get(normalize(key))
        for at, finding in enumerate(self.findings if place and self._is_a_stat_key(key) else ()):
            if (finding.place, finding.code) == (place, "unknown-key"):
                hint = f"Write a whole number, as in `{key}: 2`, or remove the line."
                self.findings[at] = Finding("bad-value", f"`{key}` needs a rating.", hint, finding.place)
                self.gaps.add("stats")

    def _is_a_stat_key(self, typed: str) -> bool:
        if normalize(typed) not in map(normalize, self.rules.stat_keys):
            return False
        match = self.rules.tables["stats"].find(typed)
        return bool(match and (match.row.name == QUANTUM or not self.character.is_simple))

    def _stats_with_known_keys(self) -> tuple[Entry, ...]:
        """Returns the stats that the rules have a key for, and reports the other keys."""
        known, unindented = [], set()
        for entry in self.character.stats:
            key = self.character.unknown_keys.get(entry.name)
            if key is None or self._is_a_stat_key(entry.name):
                known.append(entry)
                continue
            self.gaps |= key.gaps
            if not (key.under and key.under in unindented):  # one finding covers a whole section
                self.findings += key.findings
            unindented.add(key.under)
        return tuple(known)

    def _entries_if_allowed(self, section: str, holder: Character | Entry, gap: str) -> tuple[Entry, ...]:
        """Returns the section's entries. If its module is off, reports that and returns none."""
        try:
            if entries := holder.entries(section):
                require_section(section, self.rules, holder.place_of(section))
            return entries
        except Problem as problem:
            self.findings.append(problem.finding)
            self.gaps.add(gap)
            return ()

    def _report_replaced_backgrounds(self) -> None:
        if self.character.backgrounds:
            message = "The module relationships is on, and takes the place of `backgrounds`."
            names = [row.name for row in self.rules.tables["merits"].rows_with("as_merit")]
            merits = join_words(names, "and")
            hint = f"Write `relationships:`, with whom each is in brackets. {merits} go under `merits:`."
            self.findings.append(
                Finding("unknown-key", message, hint, self.character.place_of("backgrounds"))
            )
            self.gaps.update(("backgrounds", "taint"))

    def free_rating(self, row: Row) -> int:
        if self.character.is_gadget:
            return 0
        if row.table == "stats" and not row.free:
            quantum = self.rules.creation.quantum if self.character.is_nova else 0
            return {WILLPOWER: self.rules.creation.willpower, QUANTUM: quantum}.get(row.name, 0)
        return max(0, row.free(self._scope)) if row.free else 0

    def unwritten(self, row: Row) -> Trait:
        """Returns the trait at its free rating, for a row that the sheet leaves out."""
        free = self.free_rating(row)
        return Trait(row, row.name, "", free, free, 0, ())

    def report(self, problem: Problem, entry: Entry, gap: str) -> None:
        finding = problem.finding
        place = entry.place if finding.place == TOP else finding.place
        self.findings.append(finding._replace(place=place, trait=split_bracket(entry.name)[0]))
        self.gaps.add(gap)

    def traits(
        self, entries: tuple[Entry, ...], section: str, table: str, catalogue: Catalogue, rated: bool
    ) -> tuple[Trait, ...]:
        traits: dict[tuple[str, ...], Trait] = {}
        second_half = None
        for entry in spelled_out_section(entries, section, catalogue, self.rules):
            if entry is second_half:
                continue
            try:
                found = self.find(entry, table, catalogue)
                key = identity(found)
                traits[key] = self.trait(entry, found, rated, traits.get(key), section == "grants")
            except Problem as problem:
                if not rated and problem.finding.code == "unknown-name" and len(self.findings) < _MOST_HINTS:
                    split = split_at_a_comma(entry, entries, catalogue, self.rules)
                    second_half, problem.finding = split or (None, problem.finding)
                self.report(problem, entry, section)
                tainted = entry.tainted or any(each.tainted for each in entry.enhancements)
                if tainted or table == "backgrounds":
                    self.gaps.add("taint")
        return tuple(traits.values())

    def find(self, entry: Entry, table: str, catalogue: Catalogue) -> RowMatch:
        match = catalogue.find(entry.name)
        row, bracket, variant = match or (None, "", "")
        if entry.custom:
            name, bracket = (row.name, bracket) if row else split_bracket(entry.name)
            if row and row.variants:
                found = match_row(entry, row, bracket, variant, self.rules)
                return found._replace(row=custom_row(entry, table, name, self.rules, found.row))
            row = custom_row(entry, table, name, self.rules, row)
        elif row is None:
            if not (table in POINT_TABLES or entry.severity or (table == "techniques" and not catalogue)):
                raise unknown_name(entry, table, catalogue, self.rules, len(self.findings) < _MOST_HINTS)
            row, bracket = unlisted_row(entry, table, custom=table in POINT_TABLES)
        return match_row(entry, row, bracket, variant, self.rules)

    def trait(
        self, entry: Entry, found: RowMatch, rated: bool, earlier: Trait | None, granted: bool = False
    ) -> Trait:
        """Returns the entry's trait, merged with `earlier` if the sheet has that trait already."""
        row = found.row
        if earlier and (rated or row.table in ("techniques", "attribute_groups")):
            first = earlier.entry
            message = written_twice(found.title, first.name, first.place)
            raise Problem("duplicate", message, merge_hint(first.place), entry.place)
        if entry.offensive and not row.offensive_option:
            hint = Message("Remove ", Key("offensive"), ".")
            raise Problem("bad-value", f"{row.name} has no offensive option.", hint, entry.place)
        free = 0 if granted else self.free_rating(row)
        rating = self.rating(entry, found, free) if rated else entry.count
        tainted = min(entry.tainted, max(0, rating - free)) if can_be_tainted(row) else 0
        if self.character.is_gadget:
            tainted = 0
        if earlier:
            entries = (*earlier.entries, entry)
            if normalize(found.label) not in normalize(earlier.label):
                label = f"{earlier.label}, {found.label}".removeprefix(", ")
                earlier = earlier._replace(title=with_brackets(earlier.title, found.label), label=label)
            return earlier._replace(
                rating=earlier.rating + rating, tainted=earlier.tainted + tainted, entries=entries
            )
        trait = Trait(row, found.title, found.label, rating, free, tainted, (entry,))
        if row.table in ("mega_attributes", "powers") or entry.masteries or entry.features:
            return self.with_parts(trait)
        return trait

    def rating(self, entry: Entry, found: RowMatch, free: int) -> int:
        row = found.row
        if entry.rating is None:
            if not (free or row.points or row.table == "stats"):
                raise self._no_rating(entry, found)
            return free or row.points
        least = free
        if row.table == "stats" and row.name == QUANTUM and self.rules.creation.quantum_refund:
            least = min(free, 1)  # a nova with no Quantum would be a baseline
        if entry.rating >= least or row.name in self._lowered:
            return entry.rating
        if least < free:
            message = (
                f"{found.title} is written as {entry.rating}, but it counts as {least}, the least for a nova."
            )
            self.findings.append(Finding("below-free", message, f"Write {least}.", entry.place, row.name))
            return least
        message = (
            f"{found.title} is written as {entry.rating}, but it counts as {free}, "
            f"because the character gets that much free."
        )
        self.findings.append(
            Finding("below-free", message, f"Write {free}, or leave it out.", entry.place, row.name)
        )
        return free

    def _no_rating(self, entry: Entry, found: RowMatch) -> Problem:
        """Returns the problem of a trait with no rating, which may be a listed one in other words."""
        table = found.row.table
        if found.row.custom and not entry.custom and len(self.findings) < _MOST_HINTS:
            catalogue = self.rules.tables[table]
            if proper_spelling(entry.name, catalogue, self.rules):
                return unknown_name(entry, table, catalogue, self.rules, True)
        return missing_fields_problem(("rating",), found.title, None)

    def with_parts(self, trait: Trait) -> Trait:
        entry, row = trait.entry, trait.row
        parts: dict[str, Any] = {}
        if entry.enhancements:
            catalogue = self.rules.tables["enhancements"]
            parts["enhancements"] = self.traits(
                entry.enhancements, "enhancements", "enhancements", catalogue, False
            )
        if entry.extras:
            catalogue = extras_for(row, self.rules)
            parts["extras"] = self.traits(entry.extras, "extras", "extras", catalogue, False)
        if entry.techniques:
            catalogue = catalogue_of(row.techniques)
            parts["techniques"] = self.traits(entry.techniques, "techniques", "techniques", catalogue, False)
        if entry.grants:
            parts["grants"] = self.grants(trait)
        for part in ("masteries", "features"):
            if entries := self._entries_if_allowed(part, entry, part):
                parts[part] = self.traits(entries, part, part, self.rules.tables[part], PARTS[part].rated)
        return trait._replace(**parts) if parts else trait

    def grants(self, power: Trait) -> tuple[Trait, ...]:
        """Matches what a power grants. Each name goes to the table that `granted_table` gives."""
        tables = power.row.grants or ("powers",)
        by_table: dict[str, list[Entry]] = {}
        for entry in power.entry.grants:
            source_table = granted_table(power.row, entry.name, self.rules)
            if source_table is None and not entry.custom and self.rules.rows_named(entry.name):
                titles = join_words((TABLES[table].title for table in tables), "and")
                message = f"{power.title} cannot grant {quote_value(entry.name)}."
                self.report(
                    Problem("prerequisite", message, f"It can grant only from {titles}."), entry, "grants"
                )
            else:
                by_table.setdefault(source_table or tables[0], []).append(entry)
        return tuple(
            trait
            for table, entries in by_table.items()
            for trait in self.traits(tuple(entries), "grants", table, self.rules.tables[table], True)
        )
