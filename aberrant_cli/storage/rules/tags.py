"""Reads the tags of the shipped rows, when a search first needs them."""

from functools import cache

from aberrant_cli.model.rules.tags import TagIndex
from aberrant_cli.storage.rules.files import SHIPPED
from aberrant_cli.storage.yaml.trusted import read_trusted


@cache
def load_tags() -> TagIndex:
    tags, synonyms = (
        read_trusted(SHIPPED / "search" / f"{name}.yaml")[name] for name in ("tags", "synonyms")
    )
    return TagIndex(tags, synonyms)
