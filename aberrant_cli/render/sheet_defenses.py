"""What keeps a character standing, on a terminal sheet: soak, health, and what powers add when on."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from aberrant_cli.model.names import counted, listed
from aberrant_cli.model.printout import Printout
from aberrant_cli.model.sheet import DAMAGE_TYPES, Amounts, SoakSource
from aberrant_cli.render.layout import Facts, Hanging, grid, heads, indented, joined, words
from aberrant_cli.render.wording import Marks, amounts_text, change_text, penalty_text


def _row(category: str, name: RenderableType, amounts: Amounts, style: str = "") -> list[RenderableType]:
    return [words(category, style or "dim"), name, *(Text(str(amount), style) for amount in amounts)]


def _lines(source: SoakSource) -> list[tuple[Text, Amounts]]:
    """A source that counts in full has a line for each of its parts."""
    if source.divisor == 1:
        return [(words(name), amounts) for name, amounts in source.parts]
    stacked = f"({amounts_text(source.listed)} at 1/{source.divisor:,})"
    return [(joined(words(source.name), words(stacked, "dim")), source.counted)]


def soak(printout: Printout) -> Iterator[RenderableType]:
    state = printout.state
    rows: list[list[RenderableType]] = [[*heads("", "Source", "Bash", "Leth", "Agg")]]
    category = ""
    for source in state.soak.sources:
        for name, amounts in _lines(source):
            rows.append(_row("" if source.category == category else source.category.title(), name, amounts))
            category = source.category
    doubted = listed([kind for kind in DAMAGE_TYPES if not getattr(state.soak, kind).verified], "and")
    rows.append(
        _row("Total", words(f"({doubted} unverified)" if doubted else "", "dim"), state.soak.amounts, "bold")
    )
    for each in printout.switched:
        if each.state.soak.amounts != state.soak.amounts:
            rows.append(_row("", words(f"with {each.name} on"), each.state.soak.amounts))
    special = [(one, one.source) for one in state.soak.special]
    for each in printout.switched:
        special += [
            (one, f"{each.name} on") for one in each.state.soak.special if one not in state.soak.special
        ]
    rows += [_row("Apart", words(f"against {one.against} ({by})"), one.amounts) for one, by in special]
    yield grid("llrrr", rows)

    if state.armor.layers or state.armor.penalty.value:
        layers = f" ({', '.join(state.armor.layers)})" if state.armor.layers else ""
        yield Facts({"Armor penalty": f"{state.armor.penalty.value}{layers}"})
    if lost := state.armor.dice_lost.value:
        yield Hanging(
            words(f"Too heavy: take {counted(lost, 'die', 'dice')} off every pool shown.", "yellow")
        )
    for against, bonus in state.defenses.items():
        yield Facts({"Defense": f"{bonus.value:+} against {against}"})


def health(printout: Printout, marks: Marks) -> Iterator[RenderableType]:
    state = printout.state
    rows: list[list[RenderableType]] = [
        [
            words(row.name),
            Text(penalty_text(row), "bold"),
            Text(str(levels), "dim"),
            Text(marks.boxes(levels)),
        ]
        for row in state.health
        if (levels := row.levels.value) > 0
    ]
    yield grid("lrrl", rows)
    for barrier in state.barriers:
        regained = f", regains {barrier.regenerates} a turn" if barrier.regenerates else ""
        yield Facts(
            {"Barrier": f"{barrier.source}: {counted(barrier.levels.value, 'level')} when on{regained}"}
        )
        yield indented(Text(marks.boxes(barrier.levels.value)))


def switched(printout: Printout) -> Iterator[RenderableType]:
    for each in printout.switched:
        changes = [change_text(change) for change in each.changes if change.kind != "soak"]
        # One that changes only soak has its line in the soak table.
        if changes and each.state.soak.amounts != printout.state.soak.amounts:
            changes.insert(0, f"soak {amounts_text(each.state.soak.amounts)}")
        if changes:
            yield Hanging(joined(words(each.name, "bold"), words(", ".join(changes)), gap="  "))
