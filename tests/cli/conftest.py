"""Runs a command that hosts the wizard, with a script in place of the terminal."""

from contextlib import nullcontext

import pytest

from tests.support.scripted_prompter import Script


class Meanwhile(Script):
    """A move may also be a function, which is called between two answers."""

    def _next(self, frame, prompt):
        while self.moves and callable(self.moves[0]) and not isinstance(self.moves[0], type):
            self.moves.pop(0)()
        return super()._next(frame, prompt)


@pytest.fixture
def sit(aberrant, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("aberrant_cli.cli.handlers.wizard.need_terminal", lambda otherwise: None)

    def run(command, *moves):
        script = Meanwhile(moves)
        monkeypatch.setattr(
            "aberrant_cli.wizard.ui.terminal.prompter.terminal", lambda _: nullcontext(script)
        )
        script.result = aberrant(*command.split())
        assert not script.moves, f"the wizard ended before {script.moves}: {script.result.output}"
        return script

    return run
