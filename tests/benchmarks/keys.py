"""Times a key to its redrawn screen, in the wizards and on the live screen."""

import json
import shutil
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from typing import NamedTuple

from aberrant_cli.operations.load import SheetLoader
from aberrant_cli.operations.tracking.turns import TurnRequest, run_turn
from tests.benchmarks.sheets import write_career
from tests.support.paths import ROOT

PRESSER = ("-m", "tests.benchmarks.key_presser")
SAMPLES = ROOT / "sample_characters"
SAMPLE = SAMPLES / "elementalist.yaml"


class KeyTime(NamedTuple):
    """The milliseconds from a key to each stage of its answer."""

    kind: str
    redrawn: float
    filled_in: float
    idle: float


def _fight(folder):
    """Starts a fight of five novas and a dozen mooks, and returns their files."""
    shutil.copytree(SAMPLES / "lamplighters", folder)
    shutil.copytree(SAMPLES / "npcs", folder / "npcs")
    squad = folder / "npcs" / "dock-thugs.yaml"
    squad.write_text(squad.read_text("utf-8").replace("count: 5", "count: 12"), "utf-8")
    loader, random = SheetLoader(None), Random(1)
    sheets = {path: loader.open(path) for path in sorted(folder.glob("*/*.yaml"))}
    for _ in range(2):
        run_turn(sheets, loader.open, TurnRequest(next=True), random)
    return list(sheets)


def _command(script, folder):
    if script == "fighting":
        return "track", *_fight(folder), "--seed", 1
    folder.mkdir()
    if script == "buying":
        return "buy", write_career(folder / SAMPLE.name, SAMPLE, 200)
    return "edit", shutil.copy(SAMPLE, folder)


def key_times(bench, script, columns, rows):
    """The `KeyTime` of each key of a script in `key_presser.py`, and the `Cost` of them all."""
    warm_up = [120] if bench.env else []  # to compile the bytecode
    for count in (*warm_up, bench.count(1000)):
        folder = Path(mkdtemp(dir=bench.folder)) / "files"
        command, report = _command(script, folder), folder / "keys.json"
        cost = bench.run((*PRESSER, report, script, columns, rows, count, *command))
    pressed = json.loads(report.read_text())
    return [KeyTime(kind, *(each * 1000 for each in times)) for kind, *times in pressed], cost
