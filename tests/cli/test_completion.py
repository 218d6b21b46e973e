"""Shell completion, asked for as bash asks."""

import pytest
from typer.testing import CliRunner

from aberrant_cli.cli.app import app


def completions(typed):
    asked = {"_ABERRANT_COMPLETE": "complete_bash", "COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    return CliRunner().invoke(app, prog_name="aberrant", env=asked).stdout.split()


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("aberrant val", ["validate"]),
        ("aberrant ed", ["edit"]),
        ("aberrant new --rules ", ["aberrant-2.0", "aberrant-2.0-draft", "core"]),
        ("aberrant show --rules c", ["core"]),
        ("aberrant new --archetype bri", ["brick"]),
    ],
)
def test_completion(typed, offered):
    assert [each.lower() for each in completions(typed)] == offered
