"""Says what a person did, where the YAML parser says what it expected."""

import re
from typing import Any

from aberrant_cli.model.finding import Finding, Place, Problem
from aberrant_cli.model.values import Text, described
from aberrant_cli.storage.files import SAVE_AS_UTF8

_QUOTE_IT = 'Put the whole text in quotes, "like this".'
_HARD_SPACES = (
    "A non-breaking space stands where YAML needs a plain one.",
    "Type the spaces on this line again.",
)
_NO_SPACE = re.compile(r"\s*([^\s:#\"'\[{-][^:#]*):([^\s/].*?)\s*(?: #.*)?")
_NO_COLON = re.compile(r"\s*([^\s:#\"'\[{-][^:#]*?)(?:\s*[=;]\s*|\s+)(\d+|[●•○]+)\s*(?: #.*)?")
_CONTROL = re.compile("[^\t\n\r -~\x85\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
# What the line at fault looks like, with the message and the fix.
_LOOKS = (
    (
        r"^(<{7}|={7}|>{7})",
        "This is a mark of an unfinished git merge.",
        "Keep one side and delete the marks.",
    ),
    (r"^ *\t", "This line is indented with a tab.", "YAML needs spaces: use two for each level."),
    (r"^ *\xa0|[:-]\xa0", *_HARD_SPACES),
    (r"^\s*```", "This line is a Markdown code fence.", "Delete it, and the one at the other end."),
    (r":\s+\*+\s*($|[,}#(])", "YAML takes `*` as an alias, so stars cannot be a rating.", "Write 3 or ●●●."),
    (r"^\s*[*•–—] ", "A list item must start with a plain hyphen.", "Write `- ` in front of it."),
    (r"^\s*-\t", "A tab follows the hyphen.", "Use a space."),
    (r"[:-] +[*@`%]", "Text cannot start with *, @, ` or % unless it is quoted.", _QUOTE_IT),
    (
        r"\[[^\]]* #[^\s].*\]|\{[^}]* #[^\s].*\}",
        "A `#` starts a comment, which hides the closing bracket.",
        _QUOTE_IT,
    ),
    (r"：", "This colon is a full-width one.", "Type a plain `:` and a space."),
)


def hard_spaces(place: Place) -> Problem:
    return Problem("syntax", *_HARD_SPACES, place)


def missing_colon(line: str, place: Place) -> Finding | None:
    """The finding for `Strength 4` or `Strength:4`, if the line is one of those."""
    if ":\xa0" in line:
        return hard_spaces(place).finding
    if found := _NO_SPACE.fullmatch(line[:200]):
        message = f"{described(line)} has no space after its colon."
    elif found := _NO_COLON.fullmatch(line[:200]):
        message = f"{described(line)} has no colon."
    else:
        return None
    return Finding("syntax", message, f"Write `{found[1]}: {found[2]}`.", place)


def key_without_value(value: Text) -> Finding:
    message = (
        f"Inside {{ }} a comma ends the value, so {described(value)} is split off from the text before it."
    )
    hint = f"{_QUOTE_IT} Write numbers without commas, and a colon after each key."
    return missing_colon(value, value.place) or Finding("syntax", message, hint, value.place)


def comma_after(value: Text) -> Finding:
    message = f"Inside brackets a comma ends the value, so the text is split after {described(value)}."
    return Finding("syntax", message, f"{_QUOTE_IT} Write numbers without commas.", value.place)


def _not_text(source: str, file: str) -> Finding:
    found = _CONTROL.search(source)
    before = _LINE_BREAK.split(source[: found.start() if found else 0])
    place = Place(len(before), len(before[-1]) + 1, file)
    code = f" (U+{ord(found[0]):04X})" if found else ""
    message = f"The file holds a control character{code}, so it may not be text."
    return Finding("syntax", message, f"Delete the character. {SAVE_AS_UTF8}", place)


def _suspects(lines: list[str], at: int, began: int) -> list[int]:
    """The parser notices a slip on its line or on the next, and sometimes knows where it began."""
    before = (n for n in range(at - 1, -1, -1) if lines[n].strip() and not lines[n].lstrip().startswith("#"))
    return list(dict.fromkeys([at, next(before, at), began]))


def diagnose(error: Any, source: str, file: str) -> Finding:
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        return _not_text(source, file)
    lines = [line[:500] for line in _LINE_BREAK.split(source)] + [""]
    context, began = error.context or "", error.context_mark or mark
    place, start = (Place(each.line + 1, each.column + 1, file) for each in (mark, began))
    if "quoted scalar" in context:
        if "escape" in error.problem or "hexdecimal" in error.problem:
            message = "Inside double quotes a backslash starts an escape, and this one is not valid."
            return Finding("syntax", message, "Use 'single quotes' around the text.", place)
        return Finding("syntax", "A quote opens here and is never closed.", "Add the closing quote.", start)
    in_brackets = "flow" in context
    for number in [began.line] if in_brackets else _suspects(lines, mark.line, began.line):
        line = lines[number]
        here = Place(number + 1, len(line) - len(line.lstrip(" ")) + 1, file)
        for pattern, message, hint in _LOOKS:
            if re.search(pattern, line):
                return Finding("syntax", message, hint, here)
        if not in_brackets and (finding := missing_colon(line, here)):
            return finding
    return _by_context(error.problem, context, lines[mark.line], place, start)


def _by_context(problem: str, context: str, line: str, place: Place, start: Place) -> Finding:
    here = line[place.column - 1 : place.column]
    if "flow" in context:
        if here in ("?", ":", "[", "{") and place.line == start.line:
            return Finding("syntax", f"Text inside brackets cannot hold a bare `{here}`.", _QUOTE_IT, place)
        message = "A bracket is never closed, or a comma is missing inside it."
        return Finding("syntax", message, "Close it, and check that the file was not cut short.", start)
    if "unexpected ':'" in problem:
        return Finding(
            "syntax", "A colon inside brackets has no space after it.", f"Add one. {_QUOTE_IT}", place
        )
    if "simple key" in context:
        return Finding(
            "syntax", "This line has no colon.", "Write `key: value`, or `- item` in a list.", start
        )
    if "mapping values" in problem and re.search(r":\s", line[: place.column - 1]):
        return Finding("syntax", "A second colon on the line reads as another key.", _QUOTE_IT, place)
    if re.search(r"[:-] +[\"'\[{|>]", line[: place.column]) or "block scalar" in context:
        message = "This value starts with a quote, a bracket or a sign that YAML reads, and text follows it."
        return Finding("syntax", message, "Put the whole text in quotes of the other kind.", place)
    if "mapping values" in problem or "block" in context or "document start" in problem:
        message = "This line does not line up with those around it, or the line above lacks its colon."
        return Finding("syntax", message, "Indent the lines of one section alike, with spaces.", place)
    return Finding("syntax", f"This is not valid YAML: {problem}.", f"Check the line. {_QUOTE_IT}", place)
