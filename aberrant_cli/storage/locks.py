"""Lets one command at a time change the sheets of a folder."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


def _lock(folder: Path) -> int:
    """Waits its turn. The lock ends with the descriptor, and leaves nothing behind."""
    if sys.platform == "win32":
        while True:
            with suppress(FileExistsError):
                return os.open(folder / ".aberrant.lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
            time.sleep(0.05)
    import fcntl

    # The folder, since a save puts a new file in the place of the one that was locked.
    descriptor = os.open(folder, os.O_RDONLY)
    with suppress(OSError):  # a file system with no locks
        fcntl.flock(descriptor, fcntl.LOCK_EX)
    return descriptor


@contextmanager
def locked(sheets: Iterable[Path]) -> Iterator[None]:
    """Folders are taken in one order, so that two commands never wait for each other."""
    with ExitStack() as held:
        for folder in sorted({Path(os.path.realpath(sheet)).parent for sheet in sheets}):
            with suppress(OSError):  # reading or saving the sheet will say what is wrong
                held.callback(os.close, _lock(folder))
        yield
