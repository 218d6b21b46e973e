"""Runs commands in turn, and words their costs as rows of the benchmark."""

import os
import subprocess
import sys
import tempfile
import time
from functools import cached_property, partial
from statistics import median_low
from timeit import timeit
from typing import NamedTuple

from tests.benchmarks.sheets import generated
from tests.support.paths import ROOT

CPU = "BENCHMARK_CPU" in os.environ  # processor time in place of wall time, for a busy machine
CLOCK = time.process_time if CPU else time.perf_counter
SAMPLE = ROOT / "sample_characters" / "elementalist.yaml"
ABERRANT = ("-c", "from aberrant_cli.__main__ import main; main()")
EMPTY_COMMAND = """
import pathlib, typer
def nothing(file: pathlib.Path): pass
typer.run(nothing)
"""


class Row(NamedTuple):
    work: str
    figure: float
    most: float
    unit: str
    working: str = ""

    def __str__(self):
        verdict = "met" if self.figure <= self.most else "MISSED"
        figure, most = f"{self.figure:.2f}{self.unit}", f"{self.most:.3g}{self.unit}"
        return f"{self.work:<48}{figure:>9}  at most {most:<7} {verdict:<7}{self.working}"


class Cost(NamedTuple):
    seconds: float
    megabytes: float = 0


def cost_of(child, started):
    """Waits for a process to end, and returns what it has used since the `CLOCK` said `started`."""
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Cost(usage.ru_utime + usage.ru_stime if CPU else CLOCK() - started, kilobytes / 1024)


def ratio(work, cost, yardstick, most):
    working = f"{cost.seconds:.3f} s / {yardstick.seconds:.3f} s"
    return Row(work, cost.seconds / yardstick.seconds, most, "x", working)


def peak_memory(costs):
    return Row("the same, peak memory", max(cost.megabytes for cost in costs), 100, " MB")


class Bench:
    """`scale` shrinks every count, for the test that keeps this file working."""

    def __init__(self, folder, scale=1):
        self.folder, self.scale = folder, scale
        self.env = os.environ | {"PYTHONPYCACHEPREFIX": str(folder / "bytecode"), "COLUMNS": "100"}
        for name in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED"):
            self.env.pop(name, None)

    def count(self, full):
        return max(1, round(full * self.scale))

    @cached_property
    def characters(self):
        return generated(self.count(100))

    def run(self, arguments, statuses=(0,)):
        with tempfile.TemporaryFile("w+") as errors:
            command, started = [sys.executable, *map(str, arguments)], CLOCK()
            child = subprocess.Popen(command, env=self.env, stdout=subprocess.DEVNULL, stderr=errors)
            cost = cost_of(child, started)
            errors.seek(0)
            said = errors.read()
        if child.returncode not in statuses or "Traceback" in said:
            raise RuntimeError(f"{command} exited with {child.returncode}: {said}")
        return cost

    def race(self, rounds, *commands, statuses=(0,), pick=median_low):
        """The cost of each: the median for a ratio, `min` for a time. Taking turns shares out busy spells."""
        costs = [[self.run(each, statuses) for each in commands] for _ in range(self.count(rounds))]
        return [pick(each) for each in zip(*costs, strict=True)]

    def race_here(self, rounds, work, inputs, pick=median_low):
        """The same, for `work` on each input in this process."""
        seconds = [
            [timeit(partial(work, each), "gc.enable()", CLOCK, number=1) for each in inputs]
            for _ in range(self.count(rounds))
        ]
        return [Cost(pick(each)) for each in zip(*seconds, strict=True)]
