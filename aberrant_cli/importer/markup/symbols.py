"""Respells decorative letters, emoji and tick boxes as plain characters."""

import re
import unicodedata
from collections import Counter
from itertools import groupby

_EMOJI_NAMES = re.compile(r"(?>(?::[a-z]{1,20}_[a-z_]{1,30}:)+|(?::[a-z][a-z0-9_]{0,40}:){2,})")
# A server's own emoji, as `:dot:` or, in a message's source, `<:dot:1234>`.
_NAME = r":([A-Za-z]\w{1,31}):"
_WITH_AN_ID = re.compile(rf"<a?{_NAME}\d{{1,20}}>")
_NAMED = re.compile(_NAME)
_NAMED_ROW = re.compile(rf"{_NAME}(?>(?: ?{_NAME})*)")
_SAYS_EMPTY = re.compile(r"^(?:no|un)|empty|blank|hollow|open|off|0$", re.I)
_FANCY_LETTERS = re.compile("[\U0001d400-\U0001d7ffℂ-ℴ０-９Ａ-Ｚａ-ｚ]+")
_FANCY_BRACKETS = str.maketrans("⟨〈《【〔「『（［⟩〉》】〕」』）］", "(" * 9 + ")" * 9)
_BOXES = re.compile(r"(?:[\[(](?:[xXoO_]|[^\w\[\]()\n?!])[\])] ?){2,20}")
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\ue000\ue001]")


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def _boxes_as_dots(boxes: re.Match[str]) -> str:
    inside = re.findall(r"[\[(](.)[\])]", boxes[0])
    return "".join("○" if each in " _-.·oO○◦□☐☆◇" else "●" for each in inside).ljust(len(boxes[0]))


def _emoji(names: re.Match[str]) -> str:
    from rich.emoji import Emoji

    return visible(Emoji.replace(names[0]))


def _custom_marks(text: str) -> dict[str, str]:
    """Returns the dot that each custom emoji stands for, if the post makes ratings of it.

    An emoji is a mark if its rows differ in length, or if it shares a row with another. It is empty if its
    name says so, or else if it ends the shared rows.
    """
    lengths: dict[str, set[int]] = {}
    votes: Counter[str] = Counter()  # below 0 for an empty mark
    for row in _NAMED_ROW.finditer(text):
        runs = [(name, len(list(same))) for name, same in groupby(_NAMED.findall(row[0]))]
        if len(runs) == 1:
            lengths.setdefault(runs[0][0], set()).add(runs[0][1])
        elif len(runs) == 2 and runs[0][1] + runs[1][1] > 2:
            votes.update({runs[0][0]: 1, runs[1][0]: -1})
    marks = {*votes, *(name for name in lengths if len(lengths[name]) > 1)}
    empty = set(filter(_SAYS_EMPTY.search, marks)) or {name for name in marks if votes[name] < 0}
    return {name: "○" if name in empty else "●" for name in marks}


def _custom_emoji_as_dots(text: str) -> str:
    marks = _custom_marks(text)

    def as_dots(row: re.Match[str]) -> str:
        dots = [marks.get(name, "") for name in _NAMED.findall(row[0])]
        return "".join(dots) if all(dots) else row[0]

    return _NAMED_ROW.sub(as_dots, text)


def with_plain_symbols(text: str) -> str:
    text = _FANCY_LETTERS.sub(lambda letters: unicodedata.normalize("NFKC", letters[0]), text)
    text = _WITH_AN_ID.sub(r":\1:", text.translate(_FANCY_BRACKETS))
    text = _custom_emoji_as_dots(_EMOJI_NAMES.sub(_emoji, text))
    return _BOXES.sub(_boxes_as_dots, text)
