"""The character sheet for a terminal: what is rolled and marked off first, what is looked up after."""

from collections.abc import Iterator, Mapping, Sequence

from rich.console import Console, Group, RenderableType
from rich.text import Text

from aberrant_cli.model.character import INITIATIVE, QUANTUM, QUANTUM_POOL, WILLPOWER
from aberrant_cli.model.names import counted, listed
from aberrant_cli.model.printout import Printout
from aberrant_cli.render import sheet_defenses, sheet_traits
from aberrant_cli.render.layout import (
    Beside,
    Facts,
    Hanging,
    Spread,
    draw,
    grid,
    labelled,
    marks_for,
    section,
    words,
)
from aberrant_cli.render.wording import Marks, budget_text, label_of, quantity, remarks

_TRACK = 10
_HALF = 56  # a block narrower than this wraps too much to share a line


def print_sheet(console: Console, printout: Printout) -> None:
    marks, traits = marks_for(console), printout.traits
    megas = [Group(Text(), sheet_traits.mega(item, marks)) for item in traits["mega_attributes"]]
    powers = [Group(Text(), sheet_traits.power(item, marks)) for item in traits["powers"]]
    gear = [Hanging(words("; ".join(printout.gear)))] if printout.gear else []
    combat = [
        *section("Soak", *sheet_defenses.soak(printout)),
        *section("Health", *sheet_defenses.health(printout, marks)),
    ]
    lists = [
        *section("Body mods", *sheet_traits.listed_items(traits["body_mods"])),
        *section("Aberrations", *sheet_traits.listed_items(traits["aberrations"])),
        *section("Transhuman", *sheet_traits.listed_items(traits["transhuman"])),
        *section("Backgrounds", *sheet_traits.listed_items(traits["backgrounds"], marks)),
        *section("Merits", *sheet_traits.pointed(traits["merits"])),
        *section("Flaws", *sheet_traits.pointed(traits["flaws"])),
        *section("Armor", *sheet_traits.armor(traits["armor"])),
        *section("Gear", *gear),
        *section("Secrets", *([_free_text(printout.secrets)] if printout.secrets else [])),
        *section("Points", *_points(printout)),
        *section("Waived", *(Hanging(words(f"{each.message} {why}")) for each, why in printout.waived)),
    ]
    draw(
        console,
        [
            *header(printout),
            *([Text(), _free_text(printout.profile)] if printout.profile else []),
            *section("Attributes and Abilities", sheet_traits.attributes(printout, marks)),
            *section(
                "Willpower and Quantum" if printout.is_nova else "Willpower", *_reserves(printout, marks)
            ),
            *section("Figures", _figures(printout)),
            _halves(combat),
            *section("When switched on", *sheet_defenses.switched(printout)),
            *section("Attacks", sheet_traits.attacks(printout.attacks)),
            *section("Mega-Attributes", *([_halves(megas)] if megas else [])),
            *section("Powers", *([_halves(powers)] if powers else [])),
            _halves(lists),
            Text(),
            words(_key(printout), "dim"),
        ],
    )


def _halves(blocks: Sequence[RenderableType]) -> RenderableType:
    return Beside(blocks, _HALF, gap=4, most=min(2, len(blocks)))


def _free_text(texts: Mapping[str, str]) -> RenderableType:
    return labelled((label_of(key), text) for key, text in texts.items())


def header(printout: Printout, errors: bool = True) -> Iterator[RenderableType]:
    kind = [
        printout.kind,
        "NPC" * printout.npc,
        "imported" * bool(printout.imported),
        f"{printout.rules} rules",
        *printout.modules,
        f"as of {printout.as_of}" * bool(printout.as_of),
    ]
    yield Spread(words(printout.name, "bold"), words(", ".join(filter(None, kind)), "dim"))
    if printout.active:
        yield Facts({"Switched on": ", ".join(printout.active)})
    wrong = [finding for finding in printout.findings if finding.is_error]
    if wrong:
        yield words(
            f"NOT LEGAL: {counted(len(wrong), 'error')} (aberrant validate gives the fixes)", "bold red"
        )
    if wrong and errors:
        yield grid("rl", [(words(f"line {each.place.line}", "red"), words(each.message)) for each in wrong])


def _reserves(printout: Printout, marks: Marks) -> Iterator[RenderableType]:
    def row(name: str, rating: str, *asides: str) -> list[RenderableType]:
        return [words(name, "bold"), Text(rating), words("; ".join(filter(None, asides)), keep_lines=True)]

    def asides(name: str) -> list[str]:
        stats = [item for item in printout.traits["stats"] if item.row.name == name]
        return [text for item in stats for text in (*remarks(item, True), item.note)]

    def dots(rating: int) -> str:
        return marks.dots(rating, _TRACK)

    taint, pool = printout.taint, printout.state.figure("quantum_pool")
    rows = [row(WILLPOWER, dots(printout.willpower), marks.boxes(printout.willpower), *asides(WILLPOWER))]
    if printout.is_nova:
        rows.append(row(QUANTUM, dots(printout.quantum), *asides(QUANTUM)))
        rows.append(row(QUANTUM_POOL, str(pool), marks.boxes(pool), *asides(QUANTUM_POOL)))
    if printout.is_nova or taint.permanent.value:
        owed, taken = (figure.value for figure in taint.aberration_points)
        freed = f"Transhuman: {listed(taint.groups_freed, 'and')}" if taint.groups_freed else ""
        points = f"aberration points: {taken} taken, {owed} owed" if owed or taken else ""
        rows.append(row("Taint", dots(taint.permanent.value), points, freed, taint.immune))
        rows.append(row("  temporary", "", marks.boxes(_TRACK)))
    if any(asides(INITIATIVE)):
        rows.append(row(INITIATIVE, str(printout.state.figure("initiative")), *asides(INITIATIVE)))
    yield grid("lll", rows)


def _figures(printout: Printout) -> RenderableType:
    lines = [
        Spread(
            words(figure.row.name, "dim"),
            words(quantity(figure.value.value, figure.row.unit) + ("" if figure.value.verified else "?")),
        )
        for figure in printout.state.figures
        if figure.shown and figure.row.name != QUANTUM_POOL
    ]
    return Beside(lines, 34, gap=4)


def _points(printout: Printout) -> Iterator[RenderableType]:
    payment, pairs = printout.payment, []
    if printout.on_budget:
        pairs += [("Nova points", budget_text(payment.nova_points))] if printout.is_nova else []
        pairs.append(("Bonus points", budget_text(payment.bonus_points)))
    else:
        pairs.append(("Creation", "no budget applies"))
    allowance, mods = (figure.value for figure in payment.body_mod_xp)
    if allowance or mods:
        allows = f"; Taint allows {allowance}, {printout.allowance.left} of it left" if allowance else ""
        pairs.append(("Body mods", f"{mods} XP{allows}"))
    if printout.xp.total.value or printout.xp.spent.value:
        pairs.append(("Experience", budget_text(printout.xp)))
    yield labelled(pairs)


def _key(printout: Printout) -> str:
    pools = [item.use.pool for item in printout.every_item() if item.use.pool]
    meanings = {
        "d dice": True,
        "s automatic successes": any(pool.successes.value for pool in pools),
        "m mega dice": any(pool.mega_dice.value for pool in pools),
        "qp quantum points": printout.is_nova,
        "? unverified": any(each.shown and not each.value.verified for each in printout.state.figures),
    }
    return f"Key: {', '.join(meaning for meaning, used in meanings.items() if used)}."
