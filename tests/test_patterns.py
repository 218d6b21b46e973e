"""Regular expressions must match alike in every Python that the program supports."""

import re

from tests.support.paths import ROOT

# A group, or a pattern put into an f-string, followed by a possessive repeat such as `*+` or `{1,20}+`.
POSSESSIVE_GROUP = re.compile(r"(?:\)|\{_?[A-Z_]+\})(?:[*+?]|\{+[\d,]+\}+)\+")


def test_no_group_is_repeated_possessively():
    """Python 3.11.2, which Debian 12 has, matches `(?:ab)*+` wrongly. Write `(?>(?:ab)*)` instead."""
    found = [
        f"{path.relative_to(ROOT)}: {line.strip()}"
        for path in sorted((ROOT / "aberrant_cli").rglob("*.py"))
        for line in path.read_text("utf-8").splitlines()
        if POSSESSIVE_GROUP.search(line)
    ]
    assert found == []
