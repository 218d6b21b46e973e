"""Parses YAML text into values that know their line and column.

The values are built from the parser's events, which are fast, carry positions, construct no object, and can
be stopped at a limit.
"""

import re
from collections.abc import Collection
from typing import Any, NamedTuple

from aberrant_cli.model.finding import Finding, Place, Problem, Unreadable
from aberrant_cli.model.parsing.fixes import Edit, with_fix
from aberrant_cli.model.parsing.values import (
    MOST_FINDINGS,
    Items,
    Map,
    Text,
    duplicate_key,
    items,
    place_of,
    quote_value,
)
from aberrant_cli.storage.yaml import syntax_hints, truncated_values
from aberrant_cli.storage.yaml.events import NotYaml, parser_events

DEEPEST = 32
MOST_VALUES = 100_000

EMPTY = ("", "~", "null")
# Other programs write these tags. They change nothing, since every scalar is read as text.
_PLAIN_TAGS = {"!"} | {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "timestamp", "map", "seq")
}
_NO_KEY = object()
new_place = tuple.__new__  # twice as fast as the named tuple's own constructor


class Document(NamedTuple):
    """A parsed YAML file. In `root`, every scalar is a `Text` or None."""

    root: Any
    findings: tuple[Finding, ...]
    cuts: Collection[truncated_values.Cut]
    source: str = ""
    dropped_under: Collection[str] = ()  # the top-level keys that lost a value, as it was written twice


def placed_at(text: str, other: object) -> Text:
    """Returns `text` with the position of another parsed value, for findings to point at."""
    placed = Text(text)
    placed.place = place_of(other)
    return placed


class _OpenCollection:
    """A list or a map that has not ended yet."""

    __slots__ = ("anchor", "depth", "flow", "is_map", "key", "keys", "merges", "node", "values_before")

    def __init__(
        self, node: Any, flow: bool = False, anchor: str | None = None, values_before: int = 0
    ) -> None:
        self.node = node
        self.is_map = type(node) is Map
        self.keys: dict[str, Text] = {}  # each key as first written; filled only once a key is repeated
        self.flow = flow
        self.anchor = anchor
        self.values_before = values_before
        self.key: Any = _NO_KEY
        self.depth = 1
        self.merges = False


class _Builder:
    def __init__(self, source: str, file: str) -> None:
        self.source = source
        self.file = file
        self.findings: list[Finding] = []
        self.cuts: list[truncated_values.Cut] = []
        self.may_cut = truncated_values.MAY_CUT.search(source) is not None
        self.dropped_under: set[str] = set()
        self.documents: list[Any] = []
        self.stack = [_OpenCollection(self.documents)]
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, its size and its depth
        self.unused_anchors: dict[str, Place] = {}
        self.values = 0

    def run(self) -> Document:
        for event in parser_events(self.source):
            kind = type(event).__name__
            if kind == "ScalarEvent":
                self.scalar(event)
            elif kind == "MappingStartEvent":
                self.start(Map(), event)
            elif kind == "SequenceStartEvent":
                self.start(Items(), event)
            elif kind in ("MappingEndEvent", "SequenceEndEvent"):
                self.end()
            elif kind == "AliasEvent":
                self.alias(event)
        first, *others = [document for document in self.documents if document is not None] or [None]
        if others:
            message = "A second document starts here, after a line of `---`."
            raise Problem(
                "syntax", message, "Remove that line, or keep one character a file.", others[0].place
            )
        for anchor, place in self.unused_anchors.items():
            message = f"YAML takes {quote_value('&' + anchor)} as an anchor, and drops it from the text."
            hint = with_fix("Put the whole value in quotes.", Edit.QUOTE)
            self.report(Finding("suspect", message, hint, place))
        return Document(first, tuple(self.findings), self.cuts, self.source, self.dropped_under)

    def report(self, finding: Finding) -> None:
        if len(self.findings) < MOST_FINDINGS:
            self.findings.append(finding)

    def begin(self, event: Any, values: int = 1) -> Place:
        """Counts a value against the limit, and returns where it starts."""
        mark = event.start_mark
        place = new_place(Place, (mark.line + 1, mark.column + 1, self.file))
        self.values += values
        if self.values > MOST_VALUES:
            message = f"The file holds more than {MOST_VALUES:,} values, counting those that aliases repeat."
            raise Problem("too-large", message, "Check that it is a sheet, and use fewer aliases.", place)
        return place

    def refuse_tag(self, tag: str, place: Place) -> None:
        if tag not in _PLAIN_TAGS:
            message = f"YAML takes what starts with `!` as a tag ({quote_value(tag)}), and no tag is allowed."
            raise Problem("syntax", message, syntax_hints.TAG_HINT, place)

    def check_depth(self, depth: int, place: Place) -> None:
        if len(self.stack) - 1 + depth > DEEPEST:
            raise _too_deep(place)

    def scalar(self, event: Any) -> None:
        value = Text(event.value)
        value.place = self.begin(event)
        top = self.stack[-1]
        is_key = top.is_map and top.key is _NO_KEY
        node: Text | None = value
        if top.flow:
            self.check_commas(event, value, is_key)
        if not event.style:
            if is_key:
                if value == "<<":
                    top.merges = True
                elif value[:1] == "\xa0" and not top.flow:
                    raise syntax_hints.non_breaking_space(value.place)
            else:
                if value in EMPTY:
                    node = None
                if self.may_cut and (found := truncated_values.CUT.match(self.source, event.end_mark.index)):
                    self.note_cut(found, event.end_mark, value)
        if event.tag:
            self.refuse_tag(event.tag, value.place)
            if event.tag.endswith(":null") and value in EMPTY and not is_key:
                node = None
        if event.anchor:
            self.anchors[event.anchor] = node, 1 + len(value) // 64, 0
            self.unused_anchors[event.anchor] = value.place
        if len(value) > 63 and any(each.anchor for each in self.stack):
            self.values += len(value) // 64  # long text counts for more where an alias can repeat it
        if is_key:
            top.key = value
        else:
            self.add(node)

    def keys(self) -> tuple[str, ...]:
        return tuple(each.key for each in self.stack if each.key is not _NO_KEY)

    def note_cut(self, found: re.Match[str], end: Any, value: Text) -> None:
        group = found.lastindex or 0
        comment = Text(found[group].rstrip())
        comment.place = Place(end.line + 1, end.column + 1 + found.start(group) - end.index, self.file)
        cut = truncated_values.Cut(comment, value, self.keys(), self.stack[-1].node)
        if truncated_values.is_left_open(value) and (")" in comment or "”" in comment):
            raise Unreadable(*self.findings, truncated_values.cut_finding(cut, "syntax"))
        self.cuts.append(cut)

    def check_commas(self, event: Any, value: Text, is_key: bool) -> None:
        end = event.end_mark.index
        if is_key:
            if self.source.startswith(":", end):
                return
            found = truncated_values.split_key(self.source, value, end)
        elif not event.style and ("(" in value or "“" in value or value[-1:].isdigit()):
            found = truncated_values.split_value(self.source, value, end)
        else:
            return
        if not found:
            return
        # Report one split a line, since what follows it is most likely the rest of the same text.
        last = self.findings[-1] if self.findings else None
        if not (last and last.code == "syntax" and last.place.line == found.place.line):
            self.report(found)

    def start(self, node: Map | Items, event: Any) -> None:
        node.place = self.begin(event)
        if event.tag:
            self.refuse_tag(event.tag, node.place)
        self.check_depth(1, node.place)
        self.stack.append(_OpenCollection(node, bool(event.flow_style), event.anchor, self.values - 1))

    def end(self) -> None:
        ended = self.stack.pop()
        if ended.merges:
            apply_merges(ended.node)
        if ended.anchor:
            self.anchors[ended.anchor] = ended.node, self.values - ended.values_before, ended.depth
        self.add(ended.node, ended.depth)

    def alias(self, event: Any) -> None:
        if event.anchor not in self.anchors:
            alias = quote_value("*" + event.anchor)
            message = f"YAML takes {alias} as an alias, and no anchor above has that name."
            hint = with_fix("If it is text, put it in quotes.", Edit.QUOTE)
            raise Problem("syntax", message, hint, self.begin(event))
        node, values, depth = self.anchors[event.anchor]
        self.unused_anchors.pop(event.anchor, None)
        self.check_depth(depth, self.begin(event, values))
        self.add(node, depth)

    def add(self, value: Any, depth: int = 0) -> None:
        top = self.stack[-1]
        if depth >= top.depth:
            top.depth = depth + 1
        if not top.is_map:
            top.node.append(value)
        elif top.key is _NO_KEY:
            if type(value) is not Text:
                message = "A list or a group of keys stands where a key should."
                raise Problem("syntax", message, "If it is text, put it in quotes.", top.node.place)
            top.key = value
        else:
            if top.key not in top.node:
                top.node[top.key] = value
            elif len(self.findings) < MOST_FINDINGS:
                self.report_duplicate(top)
            top.key = _NO_KEY

    def report_duplicate(self, top: _OpenCollection) -> None:
        if top.key not in top.keys:
            top.keys = {each: each for each in top.node}
        self.report(duplicate_key(top.key, top.keys[top.key]).finding._replace(trait=str(top.key)))
        self.dropped_under.update(self.keys()[:1])


def _too_deep(place: Place) -> Problem:
    message = f"The file is nested more than {DEEPEST} deep."
    return Problem("too-large", message, "Look for brackets that are opened and never closed.", place)


def _diagnose(error: Any, source: str, file: str) -> Finding:
    # libyaml reads ahead of its events, and so can reach its own limit on nesting before we reach ours.
    if getattr(error, "problem", None) == "exceeded maximum nesting depth":
        mark = error.problem_mark
        return _too_deep(Place(mark.line + 1, mark.column + 1, file)).finding
    return syntax_hints.diagnose(error, source, file)


def apply_merges(node: dict[str, Any]) -> None:
    for other in items(node.pop("<<")):
        if not isinstance(other, dict):
            raise Problem(
                "syntax", "`<<` must be followed by an alias of keys.", "Put it in quotes.", place_of(node)
            )
        for name, value in other.items():
            node.setdefault(name, value)


def parse(source: str, file: str = "") -> Document:
    """Parses YAML text. Raises `Unreadable` unless it is one whole document within the size limits."""
    try:
        document = _Builder(source, file).run()
    except NotYaml as error:
        raise Unreadable(_diagnose(error.__cause__, source, file)) from None
    except Problem as problem:
        raise Unreadable(problem.finding) from None
    if any(finding.code == "syntax" for finding in document.findings):
        raise Unreadable(*document.findings)
    return document
