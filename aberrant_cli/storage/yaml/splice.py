"""Makes one change to a YAML text, in the text's own style, and touches nothing else."""

import re
from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from aberrant_cli.storage.sheets.write import yaml_text
from aberrant_cli.storage.yaml.spans import GAP, Span, comments_between, spans

_LINE_END = re.compile(r"\r\n|\r|\n|\Z")
_COMMENT_LINE = re.compile(r"(?:\r\n|\r|\n)( *)#[^\r\n]*")
_COLON = re.compile(f"{GAP}:")
_COMMA = re.compile(f"{GAP}, *")
LONGEST_PLAIN_KEY = 1000  # YAML needs a `?` before a key of more than 1,024 characters, quotes included


def _spaced(rest: str) -> str:
    """Returns the rest of a line, with a space before a comment that touched a quote or a bracket."""
    return f" {rest}" if rest.startswith("#") else rest


@lru_cache(maxsize=256, typed=True)  # each entry of a history has the same few keys
def _in_brackets(value: Hashable) -> str:
    """Returns a single value as it is written between brackets."""
    return yaml_text([value], flow=True).strip()[1:-1]


class Splicer:
    """Edits a YAML text. Every public method returns the whole new text, and no comment is ever dropped."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.root = spans(source)
        self.newline = self._line_end(0)[0] or "\n"
        nested = (value for _, value in self.root.pairs if value.kind == "map" and not value.flow)
        self.step = next(
            (value.column - self.root.column for value in nested if value.column > self.root.column), 2
        )

    def _line_end(self, at: int) -> re.Match[str]:
        found = _LINE_END.search(self.source, at)
        assert found  # the end of the text is one
        return found

    def _line_start(self, at: int) -> int:
        return max(self.source.rfind("\n", 0, at), self.source.rfind("\r", 0, at)) + 1

    def _end_of_part(self, at: int, indent: str) -> int:
        """Returns the end of the line, or of the comments right under it that are indented past `indent`."""
        end = self._line_end(at).start()
        while (comment := _COMMENT_LINE.match(self.source, end)) and len(comment[1]) > len(indent):
            end = comment.end()
        return end

    def indent_of(self, at: int) -> str:
        return " " * (at - self._line_start(at))

    def _put(self, start: int, end: int, text: str) -> str:
        return self.source[:start] + text + self.source[end:]

    def _lines(self, lines: list[str], indent: str) -> str:
        """Joins lines with a break before each, so that a text with no final line break gains none."""
        return "".join(f"{self.newline}{indent}{line}" for line in lines)

    def _block(self, data: Any) -> list[str]:
        lines = yaml_text(data, step=min(self.step, 8)).rstrip("\n").split("\n")
        margin = len(lines[0]) - len(lines[0].lstrip(" "))
        return [line[margin:] for line in lines]

    def _inline(self, data: Any, flow: bool = True) -> str:
        if isinstance(data, dict):
            return "{" + ", ".join(self._inline_pair(name, value) for name, value in data.items()) + "}"
        if isinstance(data, list):
            return "[" + ", ".join(map(self._inline, data)) + "]"
        if flow:
            return _in_brackets(data)
        return self._block([data])[0][1:].lstrip(" ")

    def _inline_pair(self, name: str, data: Any) -> str:
        key = self._inline(name)
        if len(key) > LONGEST_PLAIN_KEY:
            key = f"? {key}"
        return f"{key}: {self._inline(data)}"

    def _start_with_sign(self, span: Span, sign: str) -> int:
        """Returns where the `-` before an item is, or the `?` before a key. With none, the span's start."""
        end = span.start
        while end > 0:
            start = self._line_start(end)
            if before := self.source[start:end].partition("#")[0].rstrip():
                return start + len(before) - 1 if before.endswith(sign) else span.start
            end = start - 1
        return span.start

    def _dash(self, item: Span) -> int:
        return self._start_with_sign(item, "-")

    def _key_start(self, key: Span) -> int:
        if key.flow and self.source.endswith("? ", 0, key.start):
            return key.start - 2
        margin = self.source[self._line_start(key.start) : key.start]
        return self._start_with_sign(key, "?") if not key.flow and "?" in margin else key.start

    def retype(self, span: Span, data: str | int) -> str:
        """Replaces text with text, in the same quotes where it can."""
        written = self._inline(data, span.flow)
        needs_no_escape = written == str(data) and not {"'", '"', "\\"} & set(written)
        if span.style in ("'", '"') and needs_no_escape:
            written = f"{span.style}{written}{span.style}"
        if self.source.startswith("#", span.end):
            written += " "  # only a quote may touch the comment after it
        return self._put(span.start, span.end, written)

    def set_value(self, key: Span, value: Span, data: Any) -> str:
        is_text = not isinstance(data, dict | list)
        if is_text and value.kind == "text" and value.start < value.end and value.style not in ("|", ">"):
            return self.retype(value, data)
        found = _COLON.match(self.source, key.end)
        if not found:  # a `? key` that has no value
            return self.source
        colon = found.end()
        end = max(colon, value.end)
        if key.flow:
            return self._put(colon, end, f" {self._inline(data)}{self._inline_comments(colon, end, value)}")
        line_end, indent = self._line_end(end).start(), self.indent_of(self._key_start(key))
        comments = self._lines(comments_between(self.source, colon, end, value), indent)
        rest = self.source[end:line_end]
        if is_text or not data or (value.flow and value.children):
            return self._put(colon, line_end, f" {self._inline(data, False)}{_spaced(rest)}{comments}")
        return self._put(
            colon, line_end, _spaced(rest) + comments + self._lines(self._block({"key": data})[1:], indent)
        )

    def _inline_comments(self, start: int, end: int, *values: Span) -> str:
        """Returns the comments from `start` to `end`, as they must be written between brackets."""
        comments = comments_between(self.source, start, end, *values)
        return "".join(f" {comment}{self.newline}{self.indent_of(start)}" for comment in comments)

    def add_pair(self, parent: Span, after: Span | None, name: str, data: Any) -> str:
        """Adds a key and its value to a map, below the value `after`, or last if that is None."""
        after = after or (parent.children[-1] if parent.children else None)
        if parent.flow or after is None:
            return self._add_inline(parent, after, self._inline_pair(name, data))
        indent = self.indent_of(self._key_start(parent.children[0]))
        at = self._end_of_part(after.end, indent)
        return self._put(at, at, self._lines(self._block({name: data}), indent))

    def start_list(self, key: Span, value: Span, data: Any, inline: bool) -> str:
        """Puts a first item under a key that is outside brackets and has nothing after its colon."""
        indent = self.indent_of(self._key_start(key))
        lines = self._block({"key": [data]})[1:]
        if inline:
            lines = [f"{lines[0].partition('-')[0]}- {self._inline(data)}"]
        at = self._end_of_part(value.end, indent)
        return self._put(at, at, self._lines(lines, indent))

    def add_item(self, parent: Span, after: Span | None, data: Any, inline: bool = False) -> str:
        """Adds an item to a list, after the item `after`, or first if that is None."""
        if parent.flow:
            return self._add_inline(parent, after, self._inline(data))
        dash = self._dash(parent.children[0])
        lines = [f"- {self._inline(data)}"] if inline else self._block([data])
        indent = self.indent_of(dash)
        at = self._end_of_part(after.end, indent) if after else self._before_line(dash)
        return self._put(at, at, self._lines(lines, indent))

    def _before_line(self, at: int) -> int:
        start = self._line_start(at)
        return start - (2 if self.source.endswith("\r\n", 0, start) else 1)

    def _add_inline(self, parent: Span, after: Span | None, text: str) -> str:
        if after:
            return self._put(after.end, after.end, f", {text}")
        if parent.children:
            return self._put(parent.children[0].start, parent.children[0].start, f"{text}, ")
        return self._put(parent.end - 1, parent.end - 1, text)

    def remove(self, parent: Span, *parts: Span) -> str:
        """Removes `parts`, which are an item of a list, or a key and its value."""
        at = next(index for index, child in enumerate(parent.children) if child is parts[0])
        before, behind = parent.children[:at], parent.children[at + len(parts) :]
        start = self._key_start(parts[0]) if parent.kind == "map" else parts[0].start
        end = parts[-1].end
        if parent.flow:
            if before and self.source[before[-1].end : start].strip(" ") == ",":
                return self._put(before[-1].end, end, self._inline_comments(start, end, *parts))
            if comma := _COMMA.match(self.source, end):
                end = comma.end()
            return self._put(start, end, self._inline_comments(start, end, *parts))
        if parent.kind == "list":
            start = self._dash(parts[0])
        end = self._line_end(max(start, end)).start()
        comments = self._lines(comments_between(self.source, start, end, *parts), self.indent_of(start))
        if self.source[self._line_start(start) : start].strip() and behind:  # it shares a dash's line
            return self._put(start, end, comments)
        return self._put(max(0, self._before_line(start)), end, comments)

    def spell_out(self, alias: Span, data: Any) -> str:
        """Replaces an alias with the value that it stands for."""
        return self._put(alias.start, alias.end, self._inline(data))
