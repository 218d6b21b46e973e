"""The traits of a terminal sheet: dots and pools, powers, attacks and plain lists."""

from collections.abc import Iterable, Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from aberrant_cli.model.names import listed
from aberrant_cli.model.printout import Item, Printout
from aberrant_cli.model.sheet import Amounts
from aberrant_cli.render.layout import Beside, Facts, Hanging, Spread, grid, heads, indented, joined, words
from aberrant_cli.render.wording import (
    Marks,
    amounts_text,
    changed_facts,
    cost_text,
    damage_text,
    pool_text,
    remarks,
    title_of,
    use_facts,
)


def attributes(printout: Printout, marks: Marks) -> RenderableType:
    """A column for each group, with the Abilities under their Attributes."""
    under: dict[str, list[Item]] = {item.row.name: [] for item in printout.traits["attributes"]}
    loose: list[Item] = []
    for ability in printout.traits["abilities"]:
        under.get(ability.row.attribute, loose).append(ability)
    groups: dict[str, list[Item]] = {}
    for attribute in printout.traits["attributes"]:
        groups.setdefault(attribute.row.group, []).extend([attribute, *under.pop(attribute.row.name, [])])
    if loose:
        groups.setdefault("", []).extend(loose)
    columns = [
        Group(
            words(
                (name or "Other") + (" (Transhuman)" if name in printout.taint.groups_freed else ""), "dim"
            ),
            *_column(items, marks, printout.specialty_dice),
        )
        for name, items in groups.items()
    ]
    return Beside(columns, 25, most=3)


def _column(items: list[Item], marks: Marks, specialty_dice: int) -> Iterator[RenderableType]:
    pools = [pool_text(item.use.pool) if item.use.pool else "" for item in items]
    widest = max(map(len, pools))
    for index, (item, pool) in enumerate(zip(items, pools, strict=True)):
        is_attribute = item.row.table == "attributes"
        style = "bold" if is_attribute else "" if item.total.value else "dim"
        line = Spread(words(item.title, style), Text(f"{marks.dots(item.rating)} {pool:<{widest}}", style))
        specialties = [f"+{specialty_dice}d {each}" for each in item.specialties]
        asides = [*_bonuses(item), item.quality, *specialties, *remarks(item, True), item.note]
        if is_attribute and index:
            yield Text()
        yield line if is_attribute else indented(line, by=1)
        if any(asides):
            yield indented(words("; ".join(filter(None, asides)), "italic"))


def _bonuses(item: Item) -> list[str]:
    # The first term is the dots themselves.
    return [f"{term.value:+} {term.source}" for term in item.total.terms[1:]]


def _name(item: Item, marks: Marks | None = None, *more: str) -> Text:
    """With dots where `marks` is given, else with the number of copies."""
    amount = marks.dots(item.rating) if marks else f"x{item.rating}" if item.rating != 1 else ""
    asides = ", ".join(filter(None, [*more, *remarks(item, marks is not None)]))
    return joined(words(title_of(item), "bold"), Text(amount), words(f"({asides})" if asides else "", "dim"))


def _sentences(*texts: str) -> str:
    kept = [text.strip() for text in texts if text.strip()]
    return " ".join(text[0].upper() + text[1:] + ("" if text[-1] in ".!?" else ".") for text in kept)


def _own_words(item: Item) -> Iterator[RenderableType]:
    texts = {
        "Strengths": "; ".join(item.strengths),
        "Weaknesses": "; ".join(item.weaknesses),
        "Note": item.note,
    }
    return (Facts({label: text.strip()}) for label, text in texts.items() if text)


def entry(item: Item, name: Text, *below: RenderableType, facts: bool = True) -> RenderableType:
    """The name and what the trait is, with its figures underneath."""
    about = words(_sentences(item.row.summary, item.details))
    used = Facts(use_facts(item.use) if facts else {})
    return Group(Hanging(joined(name, about, gap="  ")), indented(used, *_own_words(item), *below))


def _block(item: Item, name: Text, *below: RenderableType, facts: bool = True) -> RenderableType:
    """For what is used in a hurry: the name alone, then the figures, then the prose."""
    about = _sentences(item.row.summary, item.details)
    used = Facts(use_facts(item.use) if facts else {})
    return Group(
        name, indented(used, *([words(about, "italic")] if about else []), *_own_words(item), *below)
    )


def listed_items(items: Iterable[Item], marks: Marks | None = None) -> list[RenderableType]:
    # A body mod's attack stands with the other attacks.
    return [entry(item, _name(item, marks), facts=not item.use.damage) for item in items]


def pointed(items: Iterable[Item]) -> list[RenderableType]:
    return [entry(item, _name(item._replace(rating=1), None, f"{item.rating} pt")) for item in items]


def armor(items: Iterable[Item]) -> Iterator[RenderableType]:
    for item in items:
        row = item.row
        facts = {
            "Soak": amounts_text(Amounts(row.bashing, row.lethal, row.aggravated)),
            "Penalty": str(row.penalty),
            "Covers": row.covers,
            "Destruction": str(row.destruction or ""),
            "Conceal": row.conceal,
        }
        name = _name(item, None, "lightweight" if row.lightweight else "")
        yield entry(item, name, Facts({label: text for label, text in facts.items() if text}))


def mega(item: Item, marks: Marks) -> RenderableType:
    return _block(item, _name(item, marks), *(entry(each, _name(each)) for each in item.enhancements))


def power(item: Item, marks: Marks) -> RenderableType:
    if item.row.table != "powers":
        return entry(item, _name(item))
    below: list[RenderableType] = [_technique(each) for each in item.techniques]
    if item.unmastered:
        by_cost: dict[int, list[str]] = {}
        for each in item.unmastered:
            by_cost.setdefault(each.use.cost.value if each.use.cost else 0, []).append(each.title)
        lists = [f"{', '.join(names)} ({cost_text(cost)})" for cost, names in by_cost.items()]
        below.append(Facts({"Not mastered": "; ".join(lists)}))
    for extra, option in zip(item.extras, item.options, strict=True):
        name = joined(Text("+"), _name(extra))
        below.append(entry(extra, name, Facts(changed_facts(item.use, option.use))))
    if item.all_extras and len(item.extras) > 1:
        below += [
            words("+ All Extras", "bold"),
            indented(Facts(changed_facts(item.use, item.all_extras.use))),
        ]
    if item.grants:
        below += [words("While on, it grants:", "dim"), *(power(each, marks) for each in item.grants)]
    # A suite's own range and duration say only that its techniques differ.
    return _block(item, _name(item, marks, f"level {item.row.level}"), *below, facts=not item.techniques)


def _technique(item: Item) -> RenderableType:
    below: list[RenderableType] = []
    # Where only the cost changes, the suite's Extras say it once for all.
    if item.all_extras and len(changed := changed_facts(item.use, item.all_extras.use)) > 1:
        below = [words(f"+ {listed(item.all_extras.extras, 'and')}"), indented(Facts(changed))]
    return _block(item, _name(item), *below)


def attacks(items: Iterable[Item]) -> RenderableType:
    rows: list[list[Text]] = [heads("Attack", "Roll", "Damage", "")]
    for item in items:
        use = item.use
        others = [
            f"{label} {text}" for label, text in use_facts(use).items() if label not in ("Roll", "Damage")
        ]
        if item.row.table == "weapons":
            others += [item.details, item.row.summary if item.row.custom else "", item.note]
        roll = words(pool_text(use.pool) if use.pool else "")
        asides = words("; ".join(text.rstrip(".") for text in others if text))
        rows.append([_name(item), roll, words(damage_text(use.damage)), asides])
    return grid("llll", rows)
