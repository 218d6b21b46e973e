"""A spinner on stderr, for any command that works for a second without printing anything."""

import os
from contextlib import suppress
from threading import Event, Lock, Thread
from time import process_time

_TICK = 0.1  # seconds between two drawings
_TICKS_TO_WAIT = 10  # before the first drawing
_LEAST_WORK = _TICK / 10  # with less processor time in a tick, the command is waiting, as for an answer
_FRAMES = [f"Working {each}" for each in "|/-\\"]


class Spinner:
    """Draws from a thread of its own, so the work need not know of it."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._lock, self._stopped = Lock(), Event()
        self._ticks = 0  # of work since the last output
        self._is_shown, self._line_is_free = False, True

    def start(self) -> None:
        Thread(target=self._run, daemon=True).start()

    def before_output(self, text: str) -> None:
        """Erases the spinner before `text` is printed, and keeps it off a line that `text` leaves open."""
        self.allow(text.endswith(("\n", "\r")))

    def allow(self, line_is_free: bool) -> None:
        """Erases the spinner, and says whether it may be drawn again on the cursor's line."""
        with self._lock:
            self._erase()
            self._line_is_free = line_is_free

    def stop(self) -> None:
        with self._lock:
            self._stopped.set()
            self._erase()

    def tick(self, is_working: bool) -> None:
        with self._lock:
            self._ticks += 1
            if self._stopped.is_set() or not is_working:
                self._erase()
            elif self._ticks >= _TICKS_TO_WAIT and self._line_is_free:
                self._is_shown = True
                self._write(_FRAMES[self._ticks % len(_FRAMES)])

    def _run(self) -> None:
        used = process_time()
        while not self._stopped.wait(_TICK):
            earlier, used = used, process_time()
            self.tick(is_working=used - earlier >= _LEAST_WORK)

    def _erase(self) -> None:
        if self._is_shown:
            self._write(" " * len(_FRAMES[0]))
        self._is_shown, self._ticks = False, 0

    def _write(self, text: str) -> None:
        with suppress(OSError):  # the terminal has been closed
            os.write(self._descriptor, f"{text}\r".encode())
