"""The terms behind one trait of a sheet: its rating, its use and how it was paid for."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from aberrant_cli.engine.simple_npc.explanation import rank_topics
from aberrant_cli.model.character import SECTIONS
from aberrant_cli.model.ledger import Posting
from aberrant_cli.model.names import join_words
from aberrant_cli.model.results.explanation import Breakdown, Explanation, pool_workings
from aberrant_cli.model.results.sheet_view import SheetView, TraitView, Use
from aberrant_cli.model.rules.modifier import Modifier
from aberrant_cli.model.rules.row import TABLES
from aberrant_cli.model.sheet import Purchase, Sheet

_RATED = {section.table for section in SECTIONS.values() if section.rated}
_SECTION_OF = {shape.table: name for name, shape in reversed(SECTIONS.items())}


def changes_trait(posting: Posting, section: str, title: str = "") -> bool:
    """Returns whether the posting changes the section or, given a title, that trait or one of its parts."""
    return any(
        (move.section == section and title in ("", move.title)) or (title and move.owner == title)
        for move in posting.changes
    )


def switch_remarks(view: SheetView, kind: str, name: str = "") -> tuple[str, ...]:
    """Returns a remark for each power that changes this figure when it is switched on."""
    remarks = []
    for switch in view.switched:
        changes = [each for each in switch.changes if each.kind == kind and name in ("", each.name)]
        if changes:
            values = ", ".join(f"{each.name} {each.after.value:,}" for each in changes)
            remarks.append(f"With {switch.name} on: {values}.")
    return tuple(remarks)


def _history_by_title(view: SheetView) -> Mapping[str, list[Posting]]:
    """Returns the postings that change a trait of each title, or one of its parts."""
    found = defaultdict(list)
    for posting in view.history:
        for title in {each for move in posting.changes for each in (move.title, move.owner)}:
            found[title].append(posting)
    return found


def trait_topics(sheet: Sheet, view: SheetView) -> Iterator[Explanation]:
    if sheet.simple:
        yield from rank_topics(sheet.simple)
    figures, history = {figure.row.name for figure in view.state.figures}, _history_by_title(view)
    for section, items in view.traits.items():
        for item in items:
            # Bought Initiative and Quantum Pool are terms of the figures with those names.
            if section != "stats" or item.row.name not in figures:
                yield trait_topic(sheet, view, item, history=history[item.title])
            for part in list(item.with_parts())[1:]:
                yield trait_topic(sheet, view, part, item, history[part.title])
    yield from (trait_topic(sheet, view, attack) for attack in view.attacks if attack.row.innate)
    yield from (trait_topic(sheet, view, manoeuvre) for manoeuvre in view.manoeuvres)


def trait_topic(
    sheet: Sheet,
    view: SheetView,
    item: TraitView,
    owner: TraitView | None = None,
    history: Sequence[Posting] | None = None,
) -> Explanation:
    """Explains one trait. If `history` is given, only those postings are searched for the trait."""
    row = item.row
    workings = [Breakdown("Rating", item.total)] if row.table in _RATED else []
    workings += _use(item.use)
    options = list(item.options)
    if item.all_extras and len(options) > 1:
        options.append(item.all_extras)
    if owner and row.table == "extras":
        options = [each for each in owner.options if each.extras == (item.title,)]
    seen = set(workings)
    for option in options:
        extras = f" with {join_words(option.extras, 'and')}"
        new = [each for each in _use(option.use) if each not in seen]
        workings += [each._replace(title=each.title + extras) for each in new]
        seen.update(new)
    workings += _barriers(view, item)

    table = sheet.rules.tables.get(row.table)
    names = (row.name, *row.aliases, *(table[row.name].aliases if table and row.name in table else ()))
    bracket = item.title.removeprefix(row.name)
    aliases = [item.title, *names, *(name + bracket for name in names)]
    if row.table == "professions":
        aliases.append("profession")
    if owner:
        aliases += [f"{each}/{name}" for each in (owner.row.name, *owner.row.aliases) for name in names]
    return Explanation(
        f"{owner.title}/{item.title}" if owner else item.title,
        tuple(workings),
        row.summary,
        tuple(aliases),
        row,
        _purchases(view, item, owner),
        tuple(filter(None, (item.details, *_benefits(item), *switch_remarks(view, "rating", item.title)))),
        tuple(
            each
            for each in (view.history if history is None else history)
            if changes_trait(each, _SECTION_OF.get(row.table, row.table), item.title)
        ),
        _modifiers(sheet, item),
    )


def _modifiers(sheet: Sheet, item: TraitView) -> tuple[Modifier, ...]:
    """Returns the modifiers that the trait gives, and those of its roll that its figures leave out."""
    given = [each for each in sheet.modifiers if any(each.effect is effect for effect in item.row.effects)]
    left_out = (each for each in item.use.all_modifiers if not each.is_on_sheet or each.amounts.difficulty)
    return (*given, *(each for each in left_out if each not in given))


def _benefits(item: TraitView) -> Iterator[str]:
    yield from (f"{name}: {text}." if name else f"{text[:1].upper()}{text[1:]}." for name, text in item.steps)
    if item.row.abilities:
        yield f"Professional Abilities: {join_words((*item.row.abilities, *item.studies), 'and')}."
    yield from (f"{each.title} {each.rating}: {text}." for each in item.features for _, text in each.steps)
    if item.professional:
        yield "It is a Professional Ability" + (", and rerolls 10s." if item.rerolls_tens else ".")


def _use(use: Use) -> Iterator[Breakdown]:
    if use.pool:
        yield from pool_workings(use.pool)
    if use.cost:
        yield Breakdown("Quantum cost", use.cost, "qp")
    for damage in (part for way in use.damage for part in (way, *way.apart)):
        name = f"{damage.type} damage".strip().capitalize()
        amounts = Breakdown(f"{name} levels", damage.levels), Breakdown(f"{name} dice", damage.dice)
        yield from (each for each in amounts if each.figure.terms)


def _barriers(view: SheetView, item: TraitView) -> Iterator[Breakdown]:
    """Returns the barriers that this power raises."""
    return (
        Breakdown("Barrier", barrier.levels, "levels")
        for barrier in view.state.barriers
        if barrier.source == item.title
    )


def _purchases(view: SheetView, item: TraitView, owner: TraitView | None) -> tuple[Purchase, ...]:
    """Returns the trait's own purchases at creation, and those that it shares with others of its kind."""
    holder = owner or item
    table, title = holder.row.table, holder.title
    lines = {
        (table, title),
        ("stats", f"Tainted {title}"),
        ("enhancements", f"{title} Enhancements"),
        ("extras", f"{title} Extras"),
    }
    if holder.rating:
        lines.add((table, TABLES[table].title))
    if item.masteries or item.row.table == "masteries":
        lines.add(("masteries", "Masteries"))
    if holder.rating and view.relationships:
        lines.add((table, "Relationships"))
    if item.specialties or item.row.abilities:
        lines.add(("specialties", "Specialties"))
    if item.strengths:
        lines.add(("strengths", "Strengths"))
    purchases = [line for line in view.payment.ledger if (line.section, line.what) in lines]
    return tuple([line for line in purchases if owner and line.section == item.row.table] or purchases)
