"""The rows for commands on the samples, for the wizard's first screen, and for thousands of sheets."""

import os
import shutil
import subprocess
import sys

from tests.benchmarks.bench import ABERRANT, CLOCK, EMPTY_COMMAND, SAMPLE, Row, cost_of, peak_memory, ratio
from tests.benchmarks.sheets import write_sheets, write_short_sheets
from tests.support.repository import Repository

CAMPAIGN = SAMPLE.with_name("lamplighters")
EMPTY = ("-c", EMPTY_COMMAND, SAMPLE)
PAIRS = 31  # a machine's speed drifts within seconds, so each run is compared with the one just before it
FIRST_QUESTION = b"What is the character called?"
ROUND_TRIP = """
import pathlib, sys, ruamel.yaml
yaml = ruamel.yaml.YAML()
for path in pathlib.Path(sys.argv[1]).iterdir(): yaml.load(path.read_text("utf-8"))
"""


def _median_ratio(name, pairs, most):
    """The row for the pair with the median ratio. A pair is the empty command's cost and the other's."""
    pairs = sorted(pairs, key=lambda pair: pair[1].seconds / pair[0].seconds)
    empty, cost = pairs[len(pairs) // 2]
    return ratio(f"{name} / empty typer command", cost, empty, most)


def _against_empty(bench, commands, most):
    """Yields a row for each of `commands`, which are by name, and then one for their memory."""
    costs = []
    for name, arguments in commands.items():
        pairs = [(bench.run(EMPTY), bench.run((*ABERRANT, *arguments))) for _ in range(bench.count(PAIRS))]
        yield _median_ratio(name, pairs, most)
        costs += [cost for _, cost in pairs[1:] or pairs]  # the first run may compile bytecode
    yield peak_memory(costs)


def start_up(bench):
    commands = {
        "validate one sheet": ("validate", SAMPLE),
        "validate in a campaign": ("validate", CAMPAIGN / "pcs/wick.yaml"),
    }
    yield from _against_empty(bench, commands, 1.2)


def samples(bench):
    """`buy` and `mark` each have their own copy of the campaign, and add to it in every round."""
    buying, marking = (shutil.copytree(CAMPAIGN, bench.folder / name) / "pcs/wick.yaml" for name in "ab")
    bench.run((*ABERRANT, "award", 3 * PAIRS, buying))
    bench.run((*ABERRANT, "track", marking))
    post = bench.folder / "post.txt"
    bench.run((*ABERRANT, "show", SAMPLE, "--format", "bbcode", "-o", post))
    commands = {
        "show": ("show", SAMPLE),
        "party": ("party", CAMPAIGN),
        "buy": ("buy", buying, "Quantum Pool"),
        "new --random": ("new", bench.folder / "random.yaml", "--random", "--seed", 1, "--force"),
        "play hit": ("play", "hit", SAMPLE, "6 levels + 12d lethal", "--seed", 1),
        "play attack": ("play", "attack", SAMPLE.with_name("blaster.yaml"), "Quantum Bolt", "--seed", 1),
        "import": ("import", post, "-o", bench.folder / "imported.yaml", "--force"),
        "mark": ("mark", marking, "--quantum", "-1"),
    }
    yield from _against_empty(bench, commands, 1.5)


def review(bench):
    commands = {}
    for name in ("review, nothing changed", "review of one purchase"):
        repo = Repository(shutil.copytree(CAMPAIGN, bench.folder / name))
        repo.git("init")
        repo.commit()
        commands[name] = ("review", repo.top, "--base", "HEAD")
    repo.add_history("pcs/wick.yaml", "{buy: Brawl}")
    yield from _against_empty(bench, commands, 1.5)


def plan(bench):
    wick = ("plan", CAMPAIGN / "pcs/wick.yaml")
    yield from _against_empty(bench, {"plan": wick}, 2)
    advice = {
        "plan --improve, a figure": (*wick, "--improve", "lethal-soak"),
        "plan --improve, a pool": (*wick, "--improve", "Dex + Firearms"),
    }
    yield from _against_empty(bench, advice, 2.5)


def _first_screen(bench):
    """Runs the wizard in a pseudo-terminal until it asks its first question."""
    ours, its = os.openpty()
    env = (bench.env or os.environ) | {"TERM": "xterm"}
    command, screen, started = [sys.executable, *ABERRANT, "new"], b"", CLOCK()
    child = subprocess.Popen(command, cwd=bench.folder, env=env, stdin=its, stdout=its, stderr=its)
    os.close(its)
    with open(ours, "rb", buffering=0) as terminal:
        while FIRST_QUESTION not in screen:
            if not (more := terminal.read(4096)):
                raise RuntimeError(f"The wizard ended: {screen}")
            screen += more
        child.kill()
        return cost_of(child, started)


def first_screen(bench):
    pairs = [(bench.run(EMPTY), _first_screen(bench)) for _ in range(bench.count(PAIRS))]
    yield _median_ratio("the wizard's first screen", pairs, 2.5)
    yield peak_memory(pairs[-1])


def short_sheets(bench):
    folder = write_short_sheets(bench.folder / "short", bench.count(1000))
    reading, cost = bench.race(
        5, ("-c", ROUND_TRIP, folder), (*ABERRANT, "validate", folder), statuses=(0, 1)
    )
    yield ratio("validate 1,000 short sheets / round-trip loader", cost, reading, 0.25)
    yield peak_memory([cost])


def many_sheets(bench):
    few, many = (write_sheets(bench.folder / str(n), bench.characters, bench.count(n)) for n in (1000, 10000))
    commands = ("-c", ROUND_TRIP, few), (*ABERRANT, "validate", few), (*ABERRANT, "validate", many)
    reading, thousand, ten_thousand = bench.race(3, *commands, statuses=(0, 1))
    yield ratio("validate 1,000 long sheets / round-trip loader", thousand, reading, 1 / 3)
    yield ratio("validate 10,000 sheets / 1,000", ten_thousand, thousand, 11)
    yield Row("validate 10,000 sheets, peak memory", ten_thousand.megabytes, 100, " MB")
