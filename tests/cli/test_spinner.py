"""A command that works in silence shows a spinner, which never disturbs what else is on the screen."""

import os
import sys

import pyte
import pytest

from aberrant_cli.cli.spinner import Spinner
from tests.support.paths import ROOT

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
AT_ONCE = """
from aberrant_cli.cli import app, spinner
spinner._TICK, spinner._TICKS_TO_WAIT, spinner._LEAST_WORK = 0.002, 1, 0
app.main()
"""


def lines_of(written):
    screen = pyte.Screen(100, 300)
    pyte.ByteStream(screen).feed(written)
    return [line.rstrip() for line in screen.display if line.strip()]


@pytest.fixture
def terminal(tmp_path):
    with (tmp_path / "terminal").open("wb", buffering=0) as file:
        yield file


@pytest.fixture
def spinner(terminal):
    return Spinner(terminal.fileno())


@pytest.fixture
def shown(tmp_path):
    return lambda: lines_of((tmp_path / "terminal").read_bytes())


def work(spinner, tenths):
    for _ in range(tenths):
        spinner.tick(is_working=True)


def test_it_appears_after_a_second_and_is_erased_at_the_end(spinner, shown):
    work(spinner, 9)
    assert shown() == []
    work(spinner, 1)
    assert [line[:-2] for line in shown()] == ["Working"]
    spinner.stop()
    work(spinner, 20)
    assert shown() == []


def test_output_takes_its_place_and_starts_the_second_again(spinner, terminal, shown):
    work(spinner, 10)
    spinner.before_output("ok\n")
    terminal.write(b"ok\r\n")
    work(spinner, 9)
    assert shown() == ["ok"]
    work(spinner, 1)
    assert len(shown()) == 2


def test_it_is_not_drawn_over_a_question_or_a_bar(spinner, terminal, shown):
    spinner.before_output("Overwrite it? ")
    terminal.write(b"Overwrite it? ")
    work(spinner, 30)
    assert shown() == ["Overwrite it?"]


def test_it_goes_away_while_the_command_waits(spinner, shown):
    work(spinner, 10)
    spinner.tick(is_working=False)
    work(spinner, 9)
    assert shown() == []


def spawn(code, *arguments, term="xterm"):
    import pexpect

    env = os.environ | {"TERM": term, "PROMPT_TOOLKIT_NO_CPR": "1"}
    return pexpect.spawn(sys.executable, ["-c", code, *map(str, arguments)], cwd=ROOT, env=env, timeout=120)


@posix
@pytest.mark.parametrize("command", ["show", "validate"])
def test_a_command_leaves_the_same_screen_with_it_as_without(command):
    arguments = command, "sample_characters/brick.yaml"
    with_it = spawn(AT_ONCE, *arguments).read()
    without = spawn(AT_ONCE.replace(", 1, 0", ", 10**9, 0"), *arguments).read()
    assert b"Working" in with_it and b"Working" not in without
    assert lines_of(with_it) == lines_of(without)


@posix
def test_a_dumb_terminal_gets_none():
    assert b"Working" not in spawn(AT_ONCE, "validate", "sample_characters/brick.yaml", term="dumb").read()


@posix
def test_in_a_wizard_it_keeps_to_the_last_row_and_is_erased_for_a_question(tmp_path):
    wizard = spawn(AT_ONCE, "new", tmp_path / "new.yaml")
    wizard.expect_exact("\x1b[?1049h")  # the alternate screen
    screen = pyte.Screen(80, 24)
    stream = pyte.ByteStream(screen)

    wizard.expect_exact("Working")
    stream.feed(wizard.before + wizard.after)
    assert [line.strip() for line in screen.display] == [""] * 23 + ["Working"]

    wizard.expect_exact("What is the character called?")
    stream.feed(wizard.before + wizard.after)
    wizard.send("Kiln")
    wizard.expect_exact("Kiln")
    assert b"Working" not in wizard.before and "Working" not in "".join(screen.display)
    wizard.close(force=True)
