"""Prints how fast the program is, against its targets. docs/development/performance.md gives the method.

Run `python -m tests.benchmarks.speed [GROUP...]` on Linux or macOS. To add rows, write a function that
yields them, and name it in `GROUPS`.
"""

import re
import shutil
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import mean, median_low

from aberrant_cli import build, check, load_rules, load_sheet
from aberrant_cli.model.damage import Damage
from aberrant_cli.operations.tracking.tracker import tracking
from aberrant_cli.play.combat.hit_inputs import DefenderState, Hit
from aberrant_cli.play.combat.hit_parts import hit_answer
from tests.benchmarks.bench import ABERRANT, EMPTY_COMMAND, SAMPLE, Bench, Row, peak_memory, ratio
from tests.benchmarks.commands import first_screen, many_sheets, plan, review, samples, short_sheets, start_up
from tests.benchmarks.keys import key_times
from tests.benchmarks.large_inputs import CAMPAIGN, DIMENSIONS, commands_on, plans_on, write_large
from tests.benchmarks.sheets import write_career, write_sheets
from tests.support.paths import ROOT


def rebuild(bench):
    rules = load_rules()
    costs = bench.race_here(10, lambda character: check(build(character, rules)), bench.characters, min)
    times = [cost.seconds * 1000 for cost in costs]
    yield Row("rebuild and recheck, slowest character", max(times), 2, " ms", f"mean {mean(times):.2f} ms")


def history(bench):
    paths = [write_career(bench.folder / f"career-{n}.yaml", SAMPLE, bench.count(n)) for n in (2000, 500)]
    (whole,) = bench.race(5, (*ABERRANT, "validate", paths[0]), pick=min)
    yield Row("validate a history of 2,000 entries", whole.seconds, 2, " s")

    def validate(sheets):
        for path in sheets:
            check(build(load_sheet(path), load_rules()))

    long, short = bench.race_here(9, validate, [paths[:1], paths[1:] * 4])
    yield ratio("2,000 entries / four histories of 500", long, short, 1.25)


def pdf(bench):
    empty, show = ("-c", EMPTY_COMMAND, SAMPLE), (*ABERRANT, "show", "-o", bench.folder / "sheets.pdf")
    nothing, one = bench.race(15, empty, (*show, SAMPLE))
    yield ratio("PDF of one sheet / empty typer command", one, nothing, 3)
    folder = write_sheets(bench.folder / "booklet", bench.characters, bench.count(100))
    nothing, hundred = bench.race(7, empty, (*show, folder))
    row = ratio("PDF of 100 sheets / empty typer command", hundred, nothing, 30)
    yield row._replace(working=f"{row.working}, {hundred.megabytes:.0f} MB")


def tracks(bench):
    """Each event has the working of a hit, as in a real fight."""
    sheet = build(load_sheet(SAMPLE), load_rules())
    hit = hit_answer(sheet, [Hit(Damage(6, 12, "lethal"))], DefenderState(), Random(1))
    commands = []
    for events in (1, bench.count(5000)):
        path = bench.folder / f"log-{len(commands)}" / SAMPLE.name
        path.parent.mkdir()
        shutil.copy(SAMPLE, path)
        with tracking({path: sheet}) as tracker:
            for _ in range(events):
                tracker.record(hit.headline, tracker.combatants(), hit.working)
        commands += [(*ABERRANT, "mark", path, "--on", "Shield", "--quantum", "+9", "--rest", "1m")]
    short, long = bench.race(15, *commands, pick=min)
    added, working = (long.seconds - short.seconds) * 1000, f"{long.seconds:.3f} s - {short.seconds:.3f} s"
    yield Row("added to mark by a log of 5,000 events", added, 50, " ms", working)


def matchup(bench):
    samples, squad = ROOT / "sample_characters", bench.folder / "six-thugs.yaml"
    squad.write_text(re.sub(r"count: \d+", "count: 6", (samples / "npcs/dock-thugs.yaml").read_text("utf-8")))
    sides = (samples / "lamplighters/pcs", "--vs", samples / "npcs/cinder.yaml", "--vs", squad)
    (cost,) = bench.race(
        3, (*ABERRANT, "matchup", *sides, "--fights", bench.count(2000), "--seed", 1), pick=min
    )
    yield Row("2,000 fights, four novas against seven", cost.seconds, 10, " s")
    yield peak_memory([cost])
    for name in ("brick", "blaster", "elementalist", "high-taint"):
        sides += ("--vs", samples / f"{name}.yaml")
    cost = bench.run((*ABERRANT, "matchup", *sides, "--fights", bench.count(2000), "--seed", 1))
    yield Row("against four more novas, peak memory", cost.megabytes, 100, " MB", f"{cost.seconds:.0f} s")


def keys(bench):
    for where, script, sizes in (
        ("the Powers list", "powers", ((80, 24), (140, 40))),
        ("buy, 200 entries", "buying", ((80, 24), (140, 40))),
        ("track", "fighting", ((80, 24),)),
    ):
        for columns, rows in sizes:
            times, cost = key_times(bench, script, columns, rows)
            medians = (
                f"{kind} {median_low(each.redrawn for each in times if each.kind == kind):.0f}"
                for kind in sorted({each.kind for each in times})
            )
            _, *stages = zip(*times, strict=True)
            redrawn, filled_in, idle = (sorted(stage)[len(times) * 99 // 100] for stage in stages)
            working = f"every price filled in: {filled_in:.0f} ms; idle: {idle:.0f} ms; "
            working += f"slowest redraw {max(stages[0]):.0f} ms; medians: {', '.join(medians)}"
            yield Row(f"99% of keys in {where}, {columns}x{rows}", redrawn, 30, " ms", working)
            yield peak_memory([cost])


def _tenfold(bench, dimension, count, commands_of):
    """Yields the costs of each command with a tenth of `count`, and with all of it."""
    sizes = bench.count(count // 10), bench.count(count)
    folders = (bench.folder / f"{dimension}-{commands_of.__name__}-{at}" for at in range(2))
    few, many = (
        commands_of(write_large(*each)) for each in zip(folders, [dimension] * 2, sizes, strict=True)
    )
    for name in list(few)[: bench.count(len(few))]:
        yield name, *bench.race(1, (*ABERRANT, *few[name]), (*ABERRANT, *many[name]), statuses=(0, 1))


def _growth_rows(what, costs):
    name, few, many = max(costs, key=lambda each: each[2].seconds / each[1].seconds)
    row = ratio(f"ten times the {what}, worst command", many, few, 12)
    yield row._replace(working=f"{row.working}, {name}")
    name, few, many = max(costs, key=lambda each: each[2].megabytes / each[1].megabytes)
    yield Row("the same, in memory", many.megabytes / few.megabytes, 12, "x", name)
    name, _, many = max(costs, key=lambda each: each[2].megabytes)
    yield Row("the same, peak memory", many.megabytes, 100, " MB", name)


def growth(bench):
    """Each size is near a limit, or else far past any real campaign's."""
    sizes = {
        "gadgets": 200,
        "barriers": 200,
        "amendments": 40,
        "squad members": 100,
        "history entries": 2000,
        "soak sources and switches": 490,
    }
    planned = {
        "powers": 70,
        "switchable powers": 40,
        "barriers": 40,
        "soak sources and switches": 30,
        "gadgets": 40,
        "Extras": 30,
        "history entries": 250,
    }
    for dimension in list(DIMENSIONS)[: bench.count(len(DIMENSIONS))]:
        costs = [
            *_tenfold(bench, dimension, sizes.get(dimension, 500), commands_on),
            *_tenfold(bench, dimension, (sizes | planned).get(dimension, 250), plans_on),
        ]
        yield from _growth_rows(dimension, costs)
    commands = []
    for points in (100, 1000):
        rules = bench.folder / f"budget-{points}.yaml"
        rules.write_text(f"{CAMPAIGN}creation: {{nova_points: {max(30, bench.count(points))}}}\n")
        new = ("new", bench.folder / "random.yaml", "--random", "--seed", 1, "--force", "--rules", rules)
        commands.append((*ABERRANT, *new))
    yield from _growth_rows("nova points", [("new --random", *bench.race(3, *commands))])


GROUPS = {
    each.__name__: each
    for each in (
        start_up,
        review,
        samples,
        first_screen,
        short_sheets,
        many_sheets,
        rebuild,
        history,
        tracks,
        keys,
        matchup,
        pdf,
        plan,
        growth,
    )
}


def main(names):
    if set(names) - set(GROUPS):
        sys.exit(f"The groups are: {' '.join(GROUPS)}")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        for name in names or GROUPS:
            for row in GROUPS[name](bench):
                print(row, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
