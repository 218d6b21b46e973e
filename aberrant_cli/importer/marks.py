"""Rows of marks, such as `●●●○○` or `XXOOO`. Which mark is the filled one is learned from the whole post."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby

_SYMBOL = "[*#@•·∙⋅°º¤Øø■-◿█░▒▓☀-➿⬀-⯿⊕-⊛⦾⦿〇・\U0001f300-\U0001faff]"
_WORD_START = r"[XO][a-z]?-[A-Za-z]"  # as in `X-Ray` and `Ox-Eye`
_MARK = rf"(?:{_SYMBOL}|(?!{_WORD_START})[xXoO0]{{1,12}}(?![^\W_]|['’]\w)|\+(?=\+)|(?<=\+)\+)"
_BLANKS = r"(?:[-_.]{1,9}(?![\w.-]))?"  # these are only ever empty marks
_GROUP = re.compile(rf"(?>{_MARK}{{1,20}}){_BLANKS}")
_START = re.compile(rf"(?<![^\W_])(?>{_MARK}{{1,20}}){_BLANKS}")
_HOLLOW = "○◦◯□◇☆⚪☐░▯▫◻◽⬜♢♡〇⭘◌✧°º"
_ROUND = "oO0"
_EMPTY = _HOLLOW + _ROUND + "-_.·"
_WHOLE_ROWS = (5, 10)


def row_at(text: str, at: int) -> str:
    """Returns the row of marks that starts here, with any single spaces in it, or else ""."""
    group = _GROUP.match(text, at)
    if not group:
        return ""
    end = group.end()
    while end - at < 40 and text[end : end + 1] == " " and (more := _GROUP.match(text, end + 1)):
        last, following = text[end - 1], more[0][0]
        if following != last and (following not in _EMPTY or following == "·" or group[0] == "0"):
            break
        if re.match(r" \d", text[more.end() : more.end() + 2]) and more[0] in ("x", "X"):
            break
        end = more.end()
    return text[at:end]


def _runs(row: str) -> list[tuple[str, int]]:
    return [(mark, len(list(same))) for mark, same in groupby(row.replace(" ", ""))]


class MarkStyle:
    """What the marks of one post mean."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._votes: Counter[str] = Counter()  # above 0 for a filled mark
        self._lengths: dict[str, set[int]] = {}
        for line in lines:
            end = 0
            for found in _START.finditer(line):
                if found.start() >= end:
                    row = row_at(line, found.start())
                    end = found.start() + len(row)
                    self._learn(_runs(row))

    def _learn(self, runs: list[tuple[str, int]]) -> None:
        if len(runs) == 1:
            self._lengths.setdefault(runs[0][0], set()).add(runs[0][1])
        elif len(runs) == 2 and runs[0][1] + runs[1][1] >= 4:
            filled, empty = runs[0][0], runs[1][0]
            if filled in _HOLLOW + "oO" and empty not in _EMPTY and empty not in "xX":
                filled, empty = empty, filled
            self._votes.update({filled: 1, empty: -1})

    def _is_filled(self, mark: str) -> bool:
        if self._votes[mark]:
            return self._votes[mark] > 0
        if mark in _ROUND + "○°º·":
            # With no other mark beside it, it is a rating only if its rows differ in length.
            return len(self._lengths.get(mark, set()) - {1, *_WHOLE_ROWS}) >= (2 if mark in "0○" else 1)
        return mark not in _EMPTY

    def is_repeated(self, mark: str) -> bool:
        """Whether the post makes rows of this mark, and does not only use it singly."""
        return bool(self._votes[mark]) or max(self._lengths.get(mark, {0})) > 1

    def is_a_row(self, row: str) -> bool:
        """Whether these are marks, and not a zero or a letter."""
        if row in ("0", "o", "O", "x", "X", "·"):
            return self._is_filled(row) and (
                row in "0oO·" or self._votes[row] > 0 or len(self._lengths.get(row, ())) > 1
            )
        return bool(row)

    def count(self, row: str) -> tuple[int, str]:
        """Returns the number of filled marks, and a doubt if the row is not plain."""
        runs = _runs(row)
        filled = [length for mark, length in runs if self._is_filled(mark)]
        if len(runs) == 2 and len(filled) != 1 and runs[1][0] in _EMPTY:
            return (runs[0][1] if runs[0][0] not in _HOLLOW else 0), ""
        return sum(filled), f"The marks {row} are of several kinds." if len(filled) > 1 else ""
