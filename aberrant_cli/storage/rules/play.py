"""Loads the settings of `roll` and `play` from each layer's `play` folder, when they are first needed."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import Any

from aberrant_cli.model.finding import Problem
from aberrant_cli.model.names import join_words
from aberrant_cli.model.parsing.values import known_keys, mapping, place_of, spellings_of
from aberrant_cli.model.rules.ruleset import SHIPPED_RULES, Ruleset
from aberrant_cli.storage.rules.files import File, LayerReader, shipped_modules
from aberrant_cli.storage.rules.merge import merge_values


def _topics_in(folder: str, read: LayerReader) -> Iterator[Mapping[str, Any]]:
    return (file["play"] for file in read(f"{folder}/play"))


def _layer_titles() -> dict[str, str]:
    """Returns the folder of every rule set and module, with the words that name it in a message."""
    sets = {name: f"the {name} rules" for name in SHIPPED_RULES[::-1]}
    return sets | {f"modules/{name}": f"the module {name}" for name in shipped_modules()}


class LayeredPlay:
    """The `play:` settings of a rule set, by topic, with a campaign's changes merged in."""

    def __init__(self, folders: Sequence[str], campaign: Sequence[File], read: LayerReader) -> None:
        self._folders, self._read = folders, read
        self._campaign = [mapping(file["play"], "`play`") for file in campaign if "play" in file]

    @cached_property
    def shipped(self) -> Mapping[str, Any]:
        topics: dict[str, Any] = {}
        for each in (defined for folder in self._folders for defined in _topics_in(folder, self._read)):
            topics = merge_values(topics, each)
        return topics

    @cached_property
    def _merged(self) -> Mapping[str, Any]:
        topics = self.shipped
        for overrides in self._campaign:
            topics = merge_values(topics, overrides)
        return topics

    @cached_property
    def trait_lists(self) -> list[tuple[str, str, Any]]:
        """The topic, the key and the value of each list of traits that a campaign gives."""
        if not self._campaign:
            return []
        from aberrant_cli.storage.rules.trait_lists import trait_list

        given = ((topic, each) for topic, each in self._merged.items() if isinstance(each, dict))
        return [
            (topic, key, value)
            for topic, each in given
            for key, value in each.items()
            if trait_list(topic, key)
        ]

    @cached_property
    def topics(self) -> Mapping[str, Any]:
        """The merged settings, without the lists of traits, which become effects on the traits' rows."""
        topics = dict(self._merged)
        for topic, key, _ in self.trait_lists:
            topics[topic] = copy(topics[topic])
            del topics[topic][key]
        return topics

    def rules_with_topic(self, topic: str) -> list[str]:
        """Names the rule sets and modules that have this topic."""
        layers = _layer_titles().items()
        return [
            name
            for folder, name in layers
            if any(topic in defined for defined in _topics_in(folder, self._read))
        ]

    def check(self, rules: Ruleset) -> None:
        """Reads each topic that the campaign changes. Raises `Problem` for the first mistake."""
        for overrides in self._campaign:
            from aberrant_cli.model.rules.play.topics import TOPICS, read_topic

            for topic, typed, given in known_keys(overrides, spellings_of(*TOPICS), "`play`"):
                if topic not in self.shipped:
                    message = f"The rules in force have no topic `{topic}`."
                    hint = f"It needs {join_words(self.rules_with_topic(topic))}."
                    raise Problem("unknown-key", message, hint, place_of(typed))
                mapping(given, f"`{topic}`")
                read_topic(rules, topic)
