"""The forms that a catalogue row can take on a sheet: its variant, its field, its label."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from aberrant_cli.model.catalogue import Catalogue, catalogue_of
from aberrant_cli.model.character import Character, Entry
from aberrant_cli.model.finding import Problem
from aberrant_cli.model.names import key, with_brackets
from aberrant_cli.model.row import Row
from aberrant_cli.model.values import number
from aberrant_cli.wizard.prompter import Back, Line, Menu, Question
from aberrant_cli.wizard.workbench import Workbench

NONE = "(none)"
_WRITE = "Write your own…"


def shaped(entry: Entry, row: Row, label: str = "", variant: str = "") -> Entry:
    """Puts the label or the variant in the name's bracket, where that reads back the same."""
    if row.bracket == "choice" or (variant and not label and row.bracket == "label"):
        return replace(entry, name=with_brackets(row.name, variant), variant="", label=label)
    if (
        row.custom
        or any(mark in label for mark in "()[]")
        or (label and catalogue_of(row.variants).find(label))
    ):
        return replace(entry, name=row.name, variant=variant, label=label)
    return replace(entry, name=with_brackets(row.name, label), variant=variant, label="")


def asks_first(row: Row) -> bool:
    return row.bracket in ("field", "attribute", "choice")


def forms(entry: Entry, row: Row, attributes: Catalogue) -> list[Entry]:
    """Every form that could be open, the plainest first. Any field will do to find the price."""
    labels = {"attribute": list(attributes), "field": ["…"]}.get(row.bracket, [""])
    variants = list(row.variants)
    if row.bracket != "choice" or row.default_variant:
        variants.insert(0, "")
    return [shaped(entry, row, label, variant) for variant in variants for label in labels]


def ask_variant(bench: Workbench, row: Row, current: str, placing: Callable[[str], Character]) -> str:
    plain = [] if row.bracket == "choice" or row.default_variant else [(NONE, "", row)]
    choices = plain + [(name, name, variant) for name, variant in row.variants.items()]

    def line(label: str, name: str, variant: Row) -> Line:
        return Line(label, about=variant.summary, quote=bench.quoter(lambda: placing(name), label))

    lines = [line(*choice) for choice in choices]
    picked = bench.pick(Menu(f"{row.name}: which form?", lines, start=current or row.default_variant)).label
    return "" if picked == NONE else picked


def ask_label(bench: Workbench, row: Row, current: str, placing: Callable[[str], Character]) -> str:
    if row.bracket != "attribute":
        ask = f"{row.name}: which field?" if row.bracket == "field" else f"{row.name}: a label for it"
        examples = () if row.table == "attributes" else row.examples
        return ask_words(bench, ask, dict.fromkeys(examples, ""), current, optional=row.bracket != "field")

    def line(name: str) -> Line:
        return Line(name, quote=bench.quoter(lambda: placing(name), with_brackets(row.name, name)))

    lines = [line(name) for name in bench.now.sheet.rules.tables["attributes"]]
    return bench.pick(Menu(f"{row.name}: which Attribute?", lines, start=current)).label


def ask_words(
    bench: Workbench, ask: str, suggestions: dict[str, str], current: str = "", optional: bool = True
) -> str:
    """Free text, with suggestions (and a line about each) if there are any."""
    if not suggestions:
        return bench.text(Question(ask, current, objection=None if optional else required))
    if current and key(current) not in map(key, suggestions):
        suggestions = {current: ""} | suggestions
    lines = [Line(name, about=about) for name, about in suggestions.items()]
    extra = [Line(_WRITE), Line(NONE)] if optional else [Line(_WRITE)]
    intro = "Pick one, or type your own and press Enter."
    menu = Menu(ask, lines + extra, intro, own=Line, start=current)
    while (picked := bench.pick(menu).label) == _WRITE:
        with suppress(Back):
            return ask_words(bench, ask, {}, current, optional)
        menu = replace(menu, start=_WRITE)
    return "" if picked == NONE else picked.strip()


def ask_one(bench: Workbench, ask: str, names: Iterable[str], current: str = "") -> str:
    return bench.pick(Menu(ask, [Line(name) for name in names], start=current)).label


def required(answer: str) -> str:
    return "" if answer.strip() else "Type something, or press Esc to go back."


def not_a_number(answer: str) -> str:
    try:
        number(answer, "It")
    except Problem as problem:
        return problem.finding.message
    return ""
