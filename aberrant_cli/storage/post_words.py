"""Reads the words of posted sheets, such as their headings and abbreviations."""

from collections.abc import Mapping, Sequence
from functools import cache

from aberrant_cli.storage.rules.files import SHIPPED
from aberrant_cli.storage.yaml.trusted import read_trusted


@cache
def load_post_words() -> Mapping[str, Mapping[str, Sequence[str]]]:
    words: dict[str, dict[str, list[str]]] = read_trusted(SHIPPED / "post_words.yaml")
    return words
