"""Finds where each value of a YAML text starts and ends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from aberrant_cli.model.finding import Place
from aberrant_cli.storage.yaml.events import parser_events

_COMMENT = re.compile(r"#[^\r\n]*")
GAP = r"(?>(?:\s|#[^\r\n]*+)*)"  # the spaces, line breaks and comments between two pieces of YAML
_ANCHOR_AND_TAG = re.compile(rf"(?:[&!]\S*{GAP})*")


@dataclass(slots=True)
class Span:
    """The stretch of text that one YAML value takes up."""

    kind: Literal["text", "alias", "map", "list"]
    start: int
    end: int  # excludes any comment or line break after the value
    line: int
    column: int  # line and column count from 1, as in a `Place`
    value: str = ""
    style: str = ""  # the quote, `|` or `>` that text starts with
    flow: bool = False  # whether it is in brackets, or inside a value that is
    children: list["Span"] = field(default_factory=list)  # in a map, keys and values alternate

    @property
    def pairs(self) -> list[tuple["Span", "Span"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))

    @property
    def is_empty(self) -> bool:
        return self.kind == "text" and not self.style and self.value in ("", "~", "null")

    def leaves(self) -> Iterator["Span"]:
        if self.kind in ("text", "alias"):
            yield self
        for child in self.children:
            yield from child.leaves()


def spans(source: str) -> Span:
    """Returns the span of the first document. The text must be one that `parse` accepts."""
    stack = [Span("list", 0, 0, 0, 0)]
    for event in parser_events(source):
        kind = type(event).__name__
        if kind in ("MappingEndEvent", "SequenceEndEvent"):
            ended = stack.pop()
            ended.end = event.end_mark.index if ended.flow else ended.children[-1].end
        elif not kind.startswith(("Stream", "Document")):
            mark, parent = event.start_mark, stack[-1]
            span = Span(
                "alias", mark.index, event.end_mark.index, mark.line + 1, mark.column + 1, flow=parent.flow
            )
            parent.children.append(span)
            if kind == "ScalarEvent":
                span.kind, span.value, span.style = "text", event.value, event.style or ""
                span.end = span.start + len(source[span.start : span.end].rstrip(" \r\n"))
            elif kind != "AliasEvent":
                span.kind = "map" if kind == "MappingStartEvent" else "list"
                span.flow = bool(event.flow_style)
                stack.append(span)
    return next((span for span in stack[0].children if not span.is_empty), stack[0])


def comments_between(source: str, start: int, end: int, *values: Span) -> list[str]:
    """Returns the comments from `start` to `end`. A `#` inside the text of `values` is not a comment."""
    found, at = [], start
    for leaf in (leaf for value in values for leaf in value.leaves()):
        before_text = _ANCHOR_AND_TAG.match(source, leaf.start, leaf.end)
        text_start = before_text.end() if before_text else leaf.start
        found += _COMMENT.findall(source, at, text_start)
        if leaf.style in ("|", ">"):
            found += _COMMENT.findall(source[text_start : leaf.end].splitlines()[0])
        at = leaf.end
    return found + _COMMENT.findall(source, at, end)


def enclosing(parent: Span, place: Place) -> Iterator[tuple[Span, tuple[Span, ...]]]:
    """Yields each pair or item that contains the place, with its map or list, innermost first."""
    members: list[tuple[Span, ...]] = (
        [*parent.pairs] if parent.kind == "map" else [(c,) for c in parent.children]
    )
    for parts in members:
        inner = list(enclosing(parts[-1], place))
        if inner or any((part.line, part.column) == place[:2] for part in parts):
            yield from inner
            yield parent, parts
