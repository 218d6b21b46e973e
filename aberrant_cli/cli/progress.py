"""A progress bar on stderr, once a run has lasted long enough to want one."""

import os
import sys
from time import monotonic

from aberrant_cli.cli.output import write

_PATIENCE = 1.0  # seconds before the bar appears
_PAUSE = 0.1  # seconds between two drawings
_LONGEST = 30


class Progress:
    """It is drawn by hand, since rich would draw its own again under every line of results."""

    def __init__(self, total: int, wanted: bool = True) -> None:
        self._total, self._done, self._drawn = total, 0, 0
        self._wanted = wanted and sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        self._due = monotonic() + _PATIENCE

    def advance(self) -> None:
        self._done += 1
        if self._wanted and self._done < self._total and monotonic() >= self._due:
            self._due = monotonic() + _PAUSE
            self._draw()

    def clear(self) -> None:
        """Call it before printing to the same terminal. The next `advance` brings the bar back."""
        if self._drawn:
            write(f"\r{' ' * self._drawn}\r", sys.stderr)
            self._drawn = self._due = 0

    def _draw(self) -> None:
        count = f"{self._done:,}/{self._total:,} sheets"
        columns = os.get_terminal_size(sys.stderr.fileno()).columns or 80
        length = min(_LONGEST, columns - len(count) - 4)
        line = f"[{'#' * (length * self._done // self._total):-<{max(length, 1)}}] {count}"[: columns - 1]
        write(f"\r{line}", sys.stderr)
        self._drawn = len(line)
