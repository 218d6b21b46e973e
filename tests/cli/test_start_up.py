"""Keeps start-up short, by counting what a command imports and reads. The benchmark has the times."""

import shutil
import subprocess
import sys

import pytest

from aberrant_cli import load_rules
from aberrant_cli.model.parsing.rows import RowReader
from tests.support.paths import ROOT

LIST_MODULES = """
import atexit, sys
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
from aberrant_cli.__main__ import main
main()
"""
SLOW = {
    "bbcode",
    "rich",
    "ruamel",
    "prompt_toolkit",
    "questionary",
    "jinja2",
    "markdown_it",
    "typst",
}
WICK = "lamplighters/pcs/wick.yaml"


@pytest.fixture
def imported_by(tmp_path):
    samples = shutil.copytree(ROOT / "sample_characters", tmp_path / "samples")

    def run(arguments):
        command = [sys.executable, "-c", LIST_MODULES, *arguments.split()]
        ran = subprocess.run(command, cwd=samples, capture_output=True, encoding="utf-8", check=True)
        return ran.stderr.splitlines()[-1].split()

    return run


@pytest.mark.parametrize(
    ("arguments", "needed"),
    [
        (f"validate {WICK} --format github", set()),
        ("show brick.yaml", {"rich"}),
        (f"buy {WICK} Brawl --to 3", {"ruamel"}),
        ("new new.yaml --random --seed 1", {"ruamel"}),
        ("play hit brick.yaml 6 levels + 12d lethal --seed 1", {"rich"}),
    ],
)
def test_a_command_imports_only_the_slow_libraries_that_it_needs(imported_by, arguments, needed):
    assert {name.split(".")[0] for name in imported_by(arguments)} & SLOW <= needed


def test_validate_imports_nothing_that_only_other_commands_use(imported_by):
    modules = imported_by("validate brick.yaml")
    packages = {name.split(".")[1] for name in modules if name.startswith("aberrant_cli.")}
    assert packages == {"__main__", "cli", "operations", "storage", "checks", "render", "engine", "model"}


@pytest.mark.parametrize(
    ("arguments", "unused"),
    [
        (f"plan {WICK}", ("storage.sheets.edit_history", "planner.goals", "render.json.plan")),
        ("new new.yaml --random --seed 1", ("planner", "engine.history.replay")),
        ("show brick.yaml", ("engine.history.state",)),
        ("play hit brick.yaml 5L --seed 1", ("engine.views.sheet_view", "engine.history.state")),
    ],
)
def test_a_command_leaves_out_what_only_its_other_forms_use(imported_by, arguments, unused):
    assert not {f"aberrant_cli.{name}" for name in unused} & set(imported_by(arguments))


def test_a_mark_that_is_answered_in_one_line_does_not_import_rich(imported_by):
    imported_by(f"track {WICK}")
    assert "rich" not in imported_by(f"mark {WICK} --quantum -1")


def test_validate_in_a_campaign_imports_nothing_for_play_printouts_or_more_processes(imported_by):
    unused = {"aberrant_cli.model.rules.play", "aberrant_cli.model.results.sheet_view", "multiprocessing"}
    assert not unused & set(imported_by(f"validate {WICK}"))


def test_only_the_rows_that_have_a_field_are_read_to_list_them(tmp_path, monkeypatch):
    campaign, read, row = tmp_path / "table.yaml", [], RowReader.row
    campaign.write_text("name: Table\n")
    abilities = load_rules(campaign).tables["abilities"]
    monkeypatch.setattr(RowReader, "row", lambda *given: read.append(given[2]) or row(*given))
    assert [each.name for each in abilities.rows_with("party")] == ["Awareness"]
    assert set(read) <= {"Awareness"}


def test_a_campaign_can_set_or_clear_a_field_that_rows_are_listed_by(tmp_path):
    campaign = tmp_path / "table.yaml"
    campaign.write_text("abilities:\n  Awareness: {party: false}\n  stealth: {Party: yes}\n")
    listed = load_rules(campaign).tables["abilities"].rows_with("party")
    assert [each.name for each in listed] == ["Stealth"]


def test_a_campaign_that_only_adds_a_power_has_no_shipped_power_read(tmp_path, monkeypatch):
    campaign, read, row = tmp_path / "table.yaml", [], RowReader.row
    campaign.write_text("powers:\n  Iron Hide: {new: true, level: 2}\n")
    monkeypatch.setattr(RowReader, "row", lambda *given: read.append(given[1:3]) or row(*given))
    load_rules(campaign)
    assert [name for table, name in read if table == "powers"] == ["Iron Hide"]
