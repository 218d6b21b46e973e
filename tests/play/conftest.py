import json

import pytest


@pytest.fixture
def asked(aberrant, write):
    """The JSON answer of `aberrant COMMAND FILE ARGUMENTS`, for a sheet with this text."""

    def answer(command, text, *arguments):
        path = write("pc.yaml", f"name: Test\nnpc: true\n{text}\n")
        result = aberrant(*command.split(), path, *arguments, "--format", "json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return answer


@pytest.fixture
def refused(aberrant, write):
    """The message of the same, where it cannot run."""

    def message(command, text, *arguments):
        path = write("pc.yaml", f"name: Test\nnpc: true\n{text}\n")
        result = aberrant(*command.split(), path, *arguments)
        assert (result.exit_code, result.stdout) == (2, ""), result.output
        return " ".join(result.stderr.split())

    return message
