"""Users' text stays text, and output survives whatever it is written to."""

import json
import os
import re
import subprocess
import sys

import pytest

from aberrant_cli.cli.output import console, print_out
from aberrant_cli.cli.streams import guarded_streams
from tests.support.paths import ROOT

BRICK = ROOT / "sample_characters/brick.yaml"
NAMES = [
    "[/] [bold]x[red] :fire:",
    "::error::x",
    "a\n  ::warning::x",
    "a ##[error]x ##vso[task]",
    "\x1b[2Jx\x9b1m\x07",
]
COMMANDS = [
    "validate .",
    "validate . --format github",
    "validate . --format json",
    "show a.yaml",
    "show a.yaml --format json",
    "explain a.yaml",
    "explain a.yaml nova-points",
    "explain a.yaml NAME",
    "explain a.yaml --format json",
    "rules",
    "rules powers",
    "rules NAME",
    "rules powers --format json",
    "schema",
    "show NAME",
]
posix = pytest.mark.skipif(os.name == "nt", reason="needs a pty or a closed pipe")


def process(*arguments, flags=(), env=(), **streams):
    command = [sys.executable, *flags, "-m", "aberrant_cli", *map(str, arguments)]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run(command, env=os.environ | dict(env), cwd=ROOT, timeout=60, **streams)


@pytest.mark.parametrize("name", NAMES)
def test_no_name_is_obeyed_by_a_terminal_or_a_runner(aberrant, write, monkeypatch, name):
    quoted = json.dumps(name)
    campaign = f"""
        name: {quoted}
        powers: {{{quoted}: {{new: true, level: 1, summary: {quoted}}}}}
        waivers: [{{sheet: a.yaml, code: custom, reason: {quoted}}}]
    """
    sheet = f"""
        name: {quoted}
        profile: {{{quoted}: {quoted}}}
        abilities: {{{quoted}: 1}}
        powers: {{{quoted}: {{rating: 1, note: {quoted}}}}}
        merits: {{{quoted}: 1}}
        gear: [{quoted}]
    """
    write("aberrant.yaml", campaign)
    monkeypatch.chdir(write("a.yaml", sheet).parent)
    for command in COMMANDS:
        result = aberrant(*(name if word == "NAME" else word for word in command.split()))
        assert (result.exit_code == 2) == (command == "show NAME"), result.output
        ours = ("::error file=", "::warning file=", "::notice file=") if "github" in command else ()
        lines = [line.lstrip() for line in result.output.splitlines() if not line.startswith(ours)]
        assert not [line for line in lines if line.startswith("::")], command
        assert not re.search(r"##(vso)?\[|[\x1b\x9b\x07]", result.output), command
    assert json.loads(aberrant("show", "a.yaml", "--format", "json").stdout)["name"] == name


@pytest.mark.parametrize("command", ["validate", "show", "explain"])
def test_markup_is_printed_as_it_was_typed(aberrant, write, command):
    path = write("a.yaml", 'name: "[/] [bold]x :fire:"\npowers: {"[/] [bold]x :fire:": 1}')
    assert "[/] [bold]x :fire:" in aberrant(command, path).stdout


def test_a_new_command_is_guarded_without_asking(capsys):
    with guarded_streams():
        console().print("\x1b[31m[red]a\x07\n  ::b")
        print_out("::c ##[d]")
        print("e", "::f", sep="")
        print(" ", "::g", sep="")
    assert capsys.readouterr().out == "[red]a\n \\::b\n\\::c ##\\[d]\ne::f\n \\::g\n"


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_narrow_encoding(write, encoding):
    sheet = write("火.yaml", "name: Zoë 火\nhistory: [{award: 1}, {buy: Flight}]")
    for arguments, status, seen in [
        (["validate", sheet], 1, r"\u706b.yaml: not legal"),
        (["show", sheet], 0, "Zoë ?" if encoding == "cp1252" else "Zo? ?"),
        (["explain", sheet, "xp"], 0, "Flight"),
        (["rules", "xp"], 0, "finding code"),
        (["--help"], 0, "validate"),
    ]:
        result = process(*arguments, env={"PYTHONIOENCODING": encoding})
        assert (result.returncode, result.stderr) == (status, b"")
        assert seen in result.stdout.decode(encoding)


@posix
@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["validate", BRICK], 0),
        (["validate", BRICK, ROOT / "tests/cases/sheets/one-over.yaml"], 1),
        (["show", BRICK], 0),
        (["explain", BRICK], 0),
        (["rules", "powers"], 0),
        (["--help"], 0),
    ],
)
def test_a_closed_pipe_changes_no_exit_status(arguments, status):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        result = process(*arguments, stdout=pipe)
    assert (result.returncode, result.stderr) == (status, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a full disk")
def test_a_full_disk_is_no_success():
    with open("/dev/full", "wb") as full:
        result = process("validate", BRICK, stdout=full)
    assert result.returncode == 2
    assert result.stderr.startswith(b"aberrant: Cannot write the output")


def test_validate_does_without_rich():
    assert not re.search(rb"\| +rich\b", process("validate", BRICK, flags=["-X", "importtime"]).stderr)


@posix
@pytest.mark.parametrize(("patience", "bar"), [(0, True), (600, False)])
def test_a_bar_shows_on_a_long_run_and_leaves_no_trace(patience, bar):
    import pexpect
    import pyte

    code = f"from aberrant_cli.cli import app, progress_bar; progress_bar._PATIENCE = {patience}; app.main()"
    arguments = ["-c", code, "validate", "sample_characters"]
    child = pexpect.spawn(sys.executable, arguments, cwd=ROOT, env=os.environ | {"TERM": "xterm"})
    written, screen = child.read(), pyte.Screen(300, 100)
    child.close()
    pyte.ByteStream(screen).feed(written)
    assert bool(re.search(rb"\[#+-+\] \d+/\d+ sheets", written)) == bar
    shown = [line.rstrip() for line in screen.display if line.strip()]
    assert shown == process("validate", "sample_characters").stdout.decode().splitlines()


@posix
def test_the_short_answer_of_mark_is_bold_on_a_terminal_and_plain_in_a_pipe(write):
    import pexpect

    path = write("a.yaml", "name: Kiln\n")
    process("track", path)
    arguments = ["-m", "aberrant_cli", "mark", str(path), "--quantum", "-1"]
    child = pexpect.spawn(sys.executable, arguments, cwd=ROOT, env=os.environ | {"TERM": "xterm"})
    assert child.read().startswith(b"\x1b[1mKiln")
    child.close()
    assert process("mark", path, "--quantum", "-1").stdout.startswith(b"Kiln")
