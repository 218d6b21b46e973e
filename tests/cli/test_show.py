import json
import os
import subprocess
import sys

import pytest

DENSE = "name: Lead\nquantum: 3\npowers: {Density Increase: 2, Quantum Bolt: 1}\n"


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_json_is_a_line_a_sheet_and_an_unreadable_one_keeps_its_line(aberrant, write):
    good, bad = write("good.yaml", DENSE), write("bad.yaml", "name: [")
    result = aberrant("show", str(bad), str(good), "--format", "json")
    broken, lead = lines(result)
    assert result.exit_code == 1
    assert (broken["path"], broken["legal"], broken["findings"][0]["code"]) == (str(bad), False, "syntax")
    assert (lead["format"], lead["name"], lead["legal"], lead["quantum_pool"]) == (1, "Lead", True, 26)
    assert lead["xp"] == {"total": 0, "spent": 0, "left": 0}
    bolt = lead["powers"][1]
    assert (bolt["pool"]["dice"], bolt["cost"], bolt["range"]) == (2, 2, "60 m")


def test_active_counts_a_power(aberrant, write):
    path = str(write("lead.yaml", DENSE))
    (off,) = lines(aberrant("show", path, "--format", "json"))
    (on,) = lines(aberrant("show", path, "--format", "json", "--active", "density control"))
    assert off["soak"] == {"bashing": 4, "lethal": 3, "aggravated": 1}
    assert on["soak"] == off["switches"][0]["soak"] == {"bashing": 8, "lethal": 7, "aggravated": 1}
    assert aberrant("show", path, "--active", "Flight").exit_code == 2


def test_an_illegal_sheet_is_printed_and_marked(aberrant, write):
    result = aberrant("show", str(write("a.yaml", "name: A\nattributes: {Wits: 6}")))
    assert result.exit_code == 0
    assert "NOT LEGAL" in result.stdout
    assert "Incapacitated" in result.stdout


def test_a_missing_path_prints_nothing(aberrant, write, tmp_path):
    result = aberrant("show", str(write("a.yaml", DENSE)), str(tmp_path / "none.yaml"))
    assert (result.exit_code, result.stdout) == (2, "")


@pytest.mark.parametrize(("format", "start"), [("text", "Lead"), ("json", '{"format": 1')])
def test_output_goes_to_the_file_alone(aberrant, write, format, start):
    target = write("out.txt", "old")
    result = aberrant("show", str(write("a.yaml", DENSE)), "-o", str(target), "--format", format)
    assert (result.exit_code, result.stdout) == (0, "")
    assert target.read_text("utf-8").startswith(start)


@pytest.mark.parametrize("name", ["sheet.txt", "other.YML", "link.txt"])
def test_output_never_replaces_a_sheet(aberrant, write, tmp_path, name):
    sheet, other = write("sheet.txt", DENSE), write("other.YML", DENSE)
    (tmp_path / "link.txt").symlink_to(other)
    assert aberrant("show", str(sheet), "-o", str(tmp_path / name)).exit_code == 2
    assert sheet.read_text() == other.read_text() == DENSE


def test_output_replaces_only_a_plain_file(aberrant, write, tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    assert aberrant("show", str(write("a.yaml", DENSE)), "-o", str(pipe)).exit_code == 2
    assert pipe.is_fifo()


def test_an_unreadable_sheet_leaves_the_old_printout(aberrant, write):
    target = write("out.txt", "old")
    assert aberrant("show", str(write("a.yaml", "name: [")), "-o", str(target)).exit_code == 1
    assert target.read_text() == "old"


def test_output_into_a_missing_folder_is_a_message(aberrant, write, tmp_path):
    result = aberrant("show", str(write("a.yaml", DENSE)), "-o", str(tmp_path / "no" / "out.txt"))
    assert result.exit_code == 2
    assert "Cannot write" in result.stderr


@pytest.mark.parametrize("command", [["show", "a.yaml"], ["explain", "a.yaml", "soak"], ["rules", "Flight"]])
def test_json_does_not_wait_for_the_terminal_library(write, command):
    folder = write("a.yaml", DENSE).parent
    program = "from aberrant_cli.cli.app import main; main()"
    arguments = [sys.executable, "-X", "importtime", "-c", program, *command, "--format", "json"]
    result = subprocess.run(arguments, cwd=folder, capture_output=True, text=True, check=True)
    assert json.loads(result.stdout)["format"] == 1
    assert " rich.console" not in result.stderr
