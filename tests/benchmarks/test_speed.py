"""Keeps the benchmark working. It times nothing."""

import os

import pytest

from aberrant_cli import load_sheet
from tests.benchmarks.sheets import generated, write_sheets
from tests.benchmarks.speed import GROUPS, Bench


@pytest.mark.skipif(not hasattr(os, "wait4"), reason="the benchmark needs wait4")
@pytest.mark.parametrize("group", GROUPS)
def test_the_commands_of_each_group_succeed(group, tmp_path):
    bench = Bench(tmp_path, scale=0.002)
    bench.env = None  # compiling all the bytecode afresh is slow
    rows = list(GROUPS[group](bench))
    assert rows
    assert all(row.work in str(row) for row in rows)


def test_sheets_made_from_one_character_differ_in_their_ratings(tmp_path):
    folder = write_sheets(tmp_path / "sheets", generated(1), 20)
    assert len({load_sheet(path).abilities for path in folder.iterdir()}) == 20
