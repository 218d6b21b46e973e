"""Files as text, and saves that leave either the old file or the new one."""

import codecs
import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from aberrant_cli.model.finding import CannotRun, Finding, Place, Unreadable

LARGEST_FILE = 1024 * 1024
_USUAL_FILE = 32 * 1024
SAVE_AS_UTF8 = "Save the file as plain text in UTF-8."


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return within_limit(file)
    except OSError as error:
        raise CannotRun(f"Cannot read {path}: {error.strerror}. Check the path.") from None


def within_limit(file: BinaryIO) -> bytes:
    # Room for the largest file takes longer to set aside than a sheet takes to read.
    data = file.read(_USUAL_FILE)
    data += file.read(LARGEST_FILE + 1 - len(data)) if len(data) == _USUAL_FILE else b""
    if len(data) > LARGEST_FILE:
        message = "The file is larger than 1 MiB."
        raise Unreadable(
            Finding("too-large", message, "Check that it is a sheet, and move long notes elsewhere.")
        )
    return data


def encoding_of(data: bytes) -> str:
    """The format allows UTF-8, and UTF-16 with its mark. The mark decodes as a first character."""
    return {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}.get(data[:2], "utf-8")


def decoded(data: bytes) -> str:
    try:
        return data.decode(encoding_of(data)).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        column = error.start - data.rfind(b"\n", 0, error.start)
        place = Place(data.count(b"\n", 0, error.start) + 1, column)
        raise Unreadable(Finding("syntax", "The file is not UTF-8 text.", SAVE_AS_UTF8, place)) from None


def read_text(path: Path) -> str:
    return decoded(read_bytes(path))


def stage(path: Path, content: str | bytes, mode: int | None = None) -> Path:
    """Writes a hidden file beside `path`, with its mode or the one given, ready to take its place."""
    staged = path.with_name(f".{path.name[:50]}.{os.urandom(4).hex()}.tmp")
    try:
        with staged.open("xb") as file:
            if mode is not None or path.exists():
                staged.chmod(stat.S_IMODE(path.stat().st_mode) if mode is None else mode)
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        staged.unlink(missing_ok=True)
        raise
    return staged


def check_writable(path: Path | None) -> None:
    """Found out now, not after an hour's work, and by writing, since permissions do not tell all.

    With no path, it tries the current folder.
    """
    target = Path(os.path.realpath(path or "sheet"))
    if path and os.path.isdir(target):
        objection = "it is a folder. Name a file in it."
    elif path and os.path.exists(target) and not os.path.isfile(target):
        objection = "it is not a plain file. Choose another name."
    elif not os.path.isdir(target.parent):
        folder = path.parent if path and not os.path.islink(path) else target.parent
        objection = f"there is no folder {folder}. Make it first."
    else:
        try:
            with suppress(FileNotFoundError):
                target.stat()  # a name that is too long, or a loop of links
            stage(target, "trial").unlink()
            return
        except OSError as error:
            objection = f"{error.strerror}. Choose another folder or name."
    raise CannotRun(f"Cannot write {path or 'in this folder'}: {objection}")


def save(path: Path, content: str | bytes, overwrite: bool = False) -> None:
    """Atomic. A symlink is followed, so that it stays a link."""
    target = Path(os.path.realpath(path))
    staged = stage(target, content)
    try:
        if not overwrite and target.exists():
            raise FileExistsError(f"{path} exists already")
        staged.replace(target)
    finally:
        staged.unlink(missing_ok=True)
