"""YAML text as positioned values.

It is built on the parser's events, which are fast, carry positions, construct no object, and can be
stopped at a limit.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ruamel.yaml import events
from ruamel.yaml.cyaml import CParser  # type: ignore[attr-defined]
from ruamel.yaml.error import YAMLError

from aberrant_cli.model.finding import Finding, Place, Problem, Unreadable
from aberrant_cli.model.values import Items, Map, Text, described, items, twice
from aberrant_cli.storage import syntax_hints

DEEPEST = 32
MOST_VALUES = 100_000
MOST_FINDINGS = 200

_EMPTY = ("", "~", "null")
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "null", "map", "seq")}
_NO_KEY = object()
# One space, then `#3` or `#tag`: more likely text than a comment.
_CUT = re.compile(r" (#[^\s#].*|# ?\d+\s*$)", re.MULTILINE)
_THOUSANDS = re.compile(r"\d,\d{3}(?!\d)")
_COMMA = re.compile(r"\s*,")
_COLON = re.compile(r"\s*:")


class Document(NamedTuple):
    root: Any
    findings: tuple[Finding, ...]
    cuts: dict[int, Text]  # by line: a comment that may have been meant as part of the value


def parser_events(source: str) -> Iterator[Any]:
    return iter(CParser(source).get_event, None)


class _Open:
    """A list or a map that has not ended yet."""

    __slots__ = ("anchor", "depth", "flow", "held", "key", "merges", "values_before")

    def __init__(
        self, held: Any, flow: bool = False, anchor: str | None = None, values_before: int = 0
    ) -> None:
        self.held = held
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
        self.cuts: dict[int, Text] = {}
        self.documents: list[Any] = []
        self.stack = [_Open(self.documents)]
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, its size and its depth
        self.unused_anchors: dict[str, Place] = {}
        self.values = 0

    def run(self) -> Document:
        for event in parser_events(self.source):
            kind = type(event)
            if kind is events.ScalarEvent:
                self.scalar(event)
            elif kind is events.MappingStartEvent:
                self.start(Map(), event)
            elif kind is events.SequenceStartEvent:
                self.start(Items(), event)
            elif kind is events.MappingEndEvent or kind is events.SequenceEndEvent:
                self.end()
            elif kind is events.AliasEvent:
                self.alias(event)
        first, *others = [document for document in self.documents if document is not None] or [None]
        if others:
            message = "A second document starts here, after a line of `---`."
            raise Problem(
                "syntax", message, "Remove that line, or keep one character a file.", others[0].place
            )
        for anchor, place in self.unused_anchors.items():
            message = f"YAML takes {described('&' + anchor)} as an anchor, and drops it from the text."
            self.report(Finding("suspect", message, "Put the whole value in quotes.", place))
        return Document(first, tuple(self.findings), self.cuts)

    def report(self, finding: Finding) -> None:
        if len(self.findings) < MOST_FINDINGS:
            self.findings.append(finding)

    def begin(self, event: Any, values: int = 1) -> Place:
        mark = event.start_mark
        place = Place(mark.line + 1, mark.column + 1, self.file)
        self.values += values
        if self.values > MOST_VALUES:
            message = f"The file holds more than {MOST_VALUES:,} values, counting those that aliases repeat."
            raise Problem("too-large", message, "Check that it is a sheet, and use fewer aliases.", place)
        return place

    def refuse_tag(self, tag: str, place: Place) -> None:
        if tag not in _PLAIN_TAGS:
            message = f"YAML takes what starts with `!` as a tag ({described(tag)}), and no tag is allowed."
            raise Problem("syntax", message, "Remove it, or put the whole value in quotes.", place)

    def check_depth(self, depth: int, place: Place) -> None:
        if len(self.stack) - 1 + depth > DEEPEST:
            message = f"The file is nested more than {DEEPEST} deep."
            raise Problem("too-large", message, "Look for brackets that are opened and never closed.", place)

    def scalar(self, event: Any) -> None:
        value = Text(event.value)
        value.place = place = self.begin(event)
        if event.tag:
            self.refuse_tag(event.tag, place)
        top = self.stack[-1]
        is_key = top.key is _NO_KEY and type(top.held) is Map
        plain = not event.style
        if plain:
            end = event.end_mark.index
            if is_key and value == "<<":
                top.merges = True
            if top.flow:
                self.check_commas(value, end, is_key)
            elif is_key:
                if value[:1] == "\xa0":
                    raise syntax_hints.hard_spaces(place)
            elif self.source.startswith(" #", end) and (cut := _CUT.match(self.source, end)):
                comment = self.cuts[place.line] = Text(cut[1].strip())
                comment.place = Place(event.end_mark.line + 1, event.end_mark.column + 2, self.file)
        held = None if plain and not is_key and value in _EMPTY else value
        if event.anchor:
            self.anchors[event.anchor] = held, 1 + len(value) // 64, 0
            self.unused_anchors[event.anchor] = place
        self.values += len(value) // 64 if len(value) > 63 and self.anchored() else 0
        self.add(held)

    def anchored(self) -> bool:
        """Long text counts for more where an alias can repeat it."""
        return any(each.anchor for each in self.stack)

    def check_commas(self, value: Text, end: int, is_key: bool) -> None:
        source = self.source
        if (
            self.findings
            and self.findings[-1].code == "syntax"
            and self.findings[-1].place[0] == value.place[0]
        ):
            return
        if is_key and not _COLON.match(source, end):
            self.report(syntax_hints.key_without_value(value))
        elif _COMMA.match(source, end) and (
            value.count("(") > value.count(")") or _THOUSANDS.match(source, end - 1)
        ):
            self.report(syntax_hints.comma_after(value))

    def start(self, held: Map | Items, event: Any) -> None:
        held.place = self.begin(event)
        if event.tag:
            self.refuse_tag(event.tag, held.place)
        self.check_depth(1, held.place)
        self.stack.append(_Open(held, bool(event.flow_style), event.anchor, self.values - 1))

    def end(self) -> None:
        ended = self.stack.pop()
        if ended.merges:
            _merge(ended.held)
        if ended.anchor:
            self.anchors[ended.anchor] = ended.held, self.values - ended.values_before, ended.depth
        self.add(ended.held, ended.depth)

    def alias(self, event: Any) -> None:
        if event.anchor not in self.anchors:
            message = (
                f"YAML takes {described('*' + event.anchor)} as an alias, and no anchor above has that name."
            )
            raise Problem("syntax", message, "If it is text, put it in quotes.", self.begin(event))
        held, values, depth = self.anchors[event.anchor]
        self.unused_anchors.pop(event.anchor, None)
        self.check_depth(depth, self.begin(event, values))
        self.add(held, depth)

    def add(self, value: Any, depth: int = 0) -> None:
        top = self.stack[-1]
        if depth >= top.depth:
            top.depth = depth + 1
        if type(top.held) is not Map:
            top.held.append(value)
        elif top.key is _NO_KEY:
            if type(value) is not Text:
                message = "A list or a group of keys stands where a key should."
                raise Problem("syntax", message, "If it is text, put it in quotes.", top.held.place)
            top.key = value
        else:
            if top.key not in top.held:
                top.held[top.key] = value
            elif len(self.findings) < MOST_FINDINGS:
                first = next(each for each in top.held if each == top.key)
                self.report(twice(top.key, first).finding._replace(trait=str(top.key)))
            top.key = _NO_KEY


def _merge(held: Map) -> None:
    for other in items(held.pop("<<")):
        if not isinstance(other, dict):
            raise Problem(
                "syntax", "`<<` must be followed by an alias of keys.", "Put it in quotes.", held.place
            )
        for name, value in other.items():
            held.setdefault(name, value)


def parse(source: str, file: str = "") -> Document:
    """Raises `Unreadable` unless the text is one whole YAML document within the limits."""
    try:
        document = _Builder(source, file).run()
    except YAMLError as error:
        raise Unreadable(syntax_hints.diagnose(error, source, file)) from None
    except Problem as problem:
        raise Unreadable(problem.finding) from None
    if any(finding.code == "syntax" for finding in document.findings):
        raise Unreadable(*document.findings)
    return document
