"""Merges the terms of each layer's `glossary` folder with a campaign's own, when they are first needed."""

from collections.abc import Sequence
from typing import Any

from aberrant_cli.model.parsing.values import text
from aberrant_cli.storage.rules.files import File, LayerReader
from aberrant_cli.storage.rules.merge import merge_table


def merged_glossary(folders: Sequence[str], campaign: Sequence[File], read: LayerReader) -> dict[str, Any]:
    """Returns the terms as their files give them. `folders` are the shipped layers, the base first."""
    terms: dict[str, Any] = {}
    for folder in folders:
        for file in read(f"{folder}/glossary"):
            terms = merge_table(terms, file["glossary"], "glossary", file["source"], folder == folders[0])
    for file in campaign:
        if "glossary" in file:
            source = text(file.get("source", ""), "source") or "campaign"
            terms = merge_table(terms, file["glossary"], "glossary", source, all_new=False)
    return terms
