"""A page to fill in with a pencil."""

from aberrant_cli.model.character import QUANTUM, QUANTUM_POOL, WILLPOWER
from aberrant_cli.model.derived import Derived
from aberrant_cli.model.ruleset import Ruleset
from aberrant_cli.model.sheet import Amounts, HealthRow
from aberrant_cli.render.page.parts import (
    TRACK,
    Attack,
    Block,
    Column,
    Fact,
    Page,
    Rated,
    Section,
    SoakLine,
    Track,
)
from aberrant_cli.render.wording import penalty_text

_NOTHING = Fact("", "")
_POOL_BOXES = 40


def _labels(*labels: str) -> tuple[Fact, ...]:
    return tuple(Fact(label, "") for label in labels)


def _lines(title: str, count: int, dots: int | None = None) -> Section:
    return Section(title, (Block("", dots),) * count)


def _column(rules: Ruleset, group: str) -> Column:
    rows = []
    for name, attribute in rules.tables["attributes"].items():
        if attribute.group == group:
            under = sorted(each.name for each in rules.tables["abilities"].values() if each.attribute == name)
            rows += [Rated(title, title == name, 0, True, _NOTHING, "") for title in (name, *under)]
    return Column(group, tuple(rows))


def _health(rules: Ruleset) -> tuple[Track, ...]:
    """With spare boxes, for the levels that traits add."""
    return tuple(
        Track(
            f"{each.name} ({each.levels})",
            text=penalty_text(HealthRow(each.name, each.penalty, Derived())),
            boxes=each.levels if each.penalty is None else max(each.levels, TRACK),
        )
        for each in rules.health_track
    )


def blank_page(rules: Ruleset) -> Page:
    groups = dict.fromkeys(each.group for each in rules.tables["attributes"].values())
    figures = [
        name for name, row in rules.tables["figures"].items() if not row.shown and name != QUANTUM_POOL
    ]
    pools = [row.used_for or name for name, row in rules.tables["abilities"].items() if row.common]
    return Page(
        name="",
        subtitle=", ".join((f"{rules.name} rules", *rules.modules)),
        active="",
        verdict="",
        errors=(),
        profile=_labels("Player", "Concept", "Nature", "Birth name", "Eruption", "Allegiance"),
        columns=tuple(_column(rules, group) for group in groups),
        reserves=(
            Track(WILLPOWER, 0, boxes=TRACK),
            Track(QUANTUM, 0),
            Track(QUANTUM_POOL, boxes=_POOL_BOXES),
            Track("Taint", 0),
            Track("Temporary Taint", boxes=TRACK),
        ),
        figures=_labels(*figures),
        pools=_labels(*sorted(pools)),
        soak=(
            *[SoakLine("", "", "", Amounts())] * 4,
            SoakLine("Total", "", "", Amounts(), total=True),
            SoakLine("", "with powers on", "", Amounts()),
        ),
        protection=(),
        health=_health(rules),
        barriers=(),
        switched=(),
        attacks=(Attack(Block(""), _NOTHING, _NOTHING, ""),) * 4,
        nova=(_lines("Mega-Attributes", 4, dots=0), _lines("Powers", 8, dots=0)),
        sections=(
            _lines("Body mods and aberrations", 4),
            _lines("Backgrounds", 5, dots=0),
            _lines("Merits and Flaws", 2),
            _lines("Armor and gear", 2),
            Section("Points", facts=_labels("Nova points", "Bonus points", "Experience")),
        ),
        key="Beside each health level is the number of boxes that it has before any trait adds to it.",
        blank=True,
    )
