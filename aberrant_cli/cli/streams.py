"""Guards stdout and stderr against closed pipes, full disks, narrow encodings and commands to a CI runner."""

import errno
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from aberrant_cli.cli.spinner import Spinner
from aberrant_cli.model import shell
from aberrant_cli.model.finding import CannotRun
from aberrant_cli.render.sanitize import without_inline_commands, without_leading_commands

_READER_GONE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second
# The variables that rich and typer take the screen's size from, with the least that can be drawn in.
_SMALLEST_SIZES = {"COLUMNS": 20, "TERMINAL_WIDTH": 20, "LINES": 1}


class WorkflowCommand(str):
    """A line that a CI runner is meant to obey."""


class _Guarded:
    def __init__(self, stream: TextIO, must_succeed: bool, spinner: Spinner | None) -> None:
        self._stream = stream
        self.spinner = spinner if is_terminal(stream) else None
        self.must_succeed = must_succeed  # whether a failure to write ends the command
        self.failure: OSError | None = None  # one that the command went on after
        self._mid_line = False
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def isatty(self) -> bool:
        return is_terminal(self._stream)

    def write(self, text: str) -> int:
        if not isinstance(text, str):  # typer probes a stream with bytes
            raise TypeError(text)
        safe = without_inline_commands(text)
        if not isinstance(text, WorkflowCommand):
            before = "x" if self._mid_line else ""  # so that the text is not taken for the start of a line
            safe = without_leading_commands(before + safe)[len(before) :]
        _, ended, last = safe.rpartition("\n")
        self._mid_line = bool(last.strip()) or (self._mid_line and not ended)
        if self.spinner and safe:
            self.spinner.before_output(safe)
        try:
            self._stream.write(safe)
        except OSError as error:
            self._give_up(error)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def write_document(self, document: str | bytes) -> None:
        if isinstance(self._stream, io.TextIOWrapper):
            self._stream.reconfigure(encoding="utf-8", errors="replace")
        if isinstance(document, str):
            self.write(document)
        else:
            try:
                self._stream.buffer.write(document)
            except OSError as error:
                self._give_up(error)
        self.flush()

    def _give_up(self, error: OSError) -> None:
        """Discards all later output. After a closed pipe the command goes on, to finish its changes."""
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), self._stream.fileno())
        if error.errno in _READER_GONE:
            return
        if self.must_succeed:
            raise CannotRun(f"Cannot write the output: {error.strerror}.") from None
        self.failure = error


def is_terminal(stream: TextIO | None) -> bool:
    """Tells whether a stream is a terminal. On Windows, `isatty` says so of NUL too."""
    if stream is None or not stream.isatty():
        return False
    return not shell.WINDOWS or _is_windows_console(stream.fileno())


def can_ask() -> bool:
    """Tells whether somebody is at a terminal to see a question on stderr and answer it."""
    return is_terminal(sys.stdin) and sys.stdout.isatty() and sys.stderr.isatty()


def can_show_progress(stream: TextIO) -> bool:
    return is_terminal(stream) and os.environ.get("TERM") != "dumb"


def allow_spinner(line_is_free: bool) -> None:
    """Sets whether the spinner may use the cursor's line. A wizard's drawing bypasses these streams."""
    if spinner := cast(_Guarded, sys.stderr).spinner:
        spinner.allow(line_is_free)


def _is_windows_console(descriptor: int) -> bool:
    if sys.platform != "win32":
        return False
    import ctypes
    import msvcrt

    handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
    return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))


def ignore_absurd_sizes() -> None:
    """Unsets a variable such as COLUMNS=0, so that the terminal's own size is used."""
    for name, smallest in _SMALLEST_SIZES.items():
        size = os.environ.get(name, "")
        if not re.fullmatch("[0-9]{1,4}", size) or int(size) < smallest:
            os.environ.pop(name, None)


def mark_saved() -> None:
    """Notes that the command has changed a file. From here on, lost output does not change its exit status.

    Exiting with 2 would say that nothing was done, and invite the user to pay an award twice.
    """
    cast(_Guarded, sys.stdout).must_succeed = False


def write_document(document: str | bytes) -> None:
    """Writes to stdout what is meant for a file or a program. Text is UTF-8, whatever the console uses."""
    cast(_Guarded, sys.stdout).write_document(document)


@contextmanager
def guarded_streams() -> Iterator[None]:
    with ExitStack() as stack:
        # A stream is None if the shell closed it.
        stdout = sys.stdout or stack.enter_context(open(os.devnull, "w", encoding="utf-8"))
        stderr = sys.stderr or stack.enter_context(open(os.devnull, "w", encoding="utf-8"))
        spinner = Spinner(stderr.fileno()) if can_show_progress(stderr) else None
        out = stack.enter_context(redirect_stdout(_Guarded(stdout, must_succeed=True, spinner=spinner)))
        err = stack.enter_context(redirect_stderr(_Guarded(stderr, must_succeed=False, spinner=spinner)))
        if spinner:
            spinner.start()
            stack.callback(spinner.stop)
        try:
            yield
        finally:
            if out.failure:
                why = out.failure.strerror
                err.write(f"aberrant: The change was saved, but the output could not be written: {why}.\n")
                err.flush()
