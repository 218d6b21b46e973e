"""A menu that the player has left must not stay in memory, or an evening's buying would fill it."""

import gc
import weakref

import pytest
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from aberrant_cli.wizard.ui.prompter import Back, Frame, Menu, MenuLine, StatusItem
from aberrant_cli.wizard.ui.terminal.prompter import TerminalPrompter

ESCAPE = "\x1b"


class Prices:
    """Stands for whatever a page holds while its menu is open."""


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


def test_going_back_frees_the_page_without_the_garbage_collector(no_collector):
    def show_page(prompter):
        prices = Prices()
        held = weakref.ref(prices)
        try:
            prompter.choose(Frame("Kiln", "", (), (), StatusItem("")), Menu("Powers", [MenuLine("Armor")]))
        except Back:
            return held

    with create_pipe_input() as keyboard:
        keyboard.send_text(ESCAPE)
        held = show_page(TerminalPrompter(keyboard, DummyOutput()))
    assert held() is None
