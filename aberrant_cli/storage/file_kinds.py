"""Tells our other YAML files from sheets."""

import re
from pathlib import Path

from aberrant_cli.model.finding import CannotRun, Unreadable
from aberrant_cli.model.names import key
from aberrant_cli.storage.document import parse
from aberrant_cli.storage.files import read_text
from aberrant_cli.storage.rule_files import CAMPAIGN_FILE
from aberrant_cli.storage.sheet_reader import value_of

CAMPAIGN = "campaign file"
_BY_KIND = {"campaign": CAMPAIGN, "draft": "draft"}
# Spares nearly every sheet a second parse.
_MAY_BE_OTHER = re.compile(rf"kind\W+(?:{'|'.join(_BY_KIND)})|archetypes")


def other_kind(path: Path) -> str:
    """What a file is, if it says that it is no sheet. One that cannot be read may be a sheet."""
    if path.name == CAMPAIGN_FILE:
        return CAMPAIGN
    try:
        source = read_text(path)
        root = parse(source).root if _MAY_BE_OTHER.search(source.lower()) else None
    except (CannotRun, Unreadable):
        return ""
    if value_of(root, "archetypes") and not value_of(root, "name"):
        return "archetype file"
    kind = value_of(root, "kind")
    return _BY_KIND.get(key(kind), "") if isinstance(kind, str) else ""
