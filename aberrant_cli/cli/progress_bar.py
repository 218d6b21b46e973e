"""A progress bar on stderr, once a run has lasted long enough to want one.

It is drawn by hand, since rich would draw its own again under every line of results.
"""

import os
import sys
from collections.abc import Iterable, Iterator
from time import monotonic

from aberrant_cli.cli.output import write
from aberrant_cli.cli.streams import can_show_progress
from aberrant_cli.model.progress import Result

_PATIENCE = 1.0  # seconds before the bar appears
_PAUSE = 0.1  # seconds between two drawings
_LONGEST = 30


def _bar(done: int, total: int, unit: str) -> str:
    count = f"{done:,}/{total:,} {unit}"
    columns = os.get_terminal_size(sys.stderr.fileno()).columns or 80
    length = max(1, min(_LONGEST, columns - len(count) - 4))
    return f"[{'#' * (length * done // total):-<{length}}] {count}"[: columns - 1]


def _erase(bar: str) -> None:
    if bar:
        write(f"\r{' ' * len(bar)}\r", sys.stderr)


def with_progress(results: Iterable[Result], total: int, unit: str = "sheets") -> Iterator[Result]:
    """Yields the results and draws the bar. It yields only while the bar is erased, for printing."""
    if not can_show_progress(sys.stderr):
        yield from results
        return
    bar, waiting, due = "", [], monotonic() + _PATIENCE
    try:
        for done, result in enumerate(results, 1):
            waiting.append(result)
            if bar and monotonic() < due:
                continue
            _erase(bar)
            bar = ""
            yield from waiting
            waiting.clear()
            if done < total and monotonic() >= due:
                bar, due = _bar(done, total, unit), monotonic() + _PAUSE
                write(bar, sys.stderr)
    finally:
        _erase(bar)
    yield from waiting
