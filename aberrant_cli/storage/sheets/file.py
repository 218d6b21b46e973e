"""A sheet opened to be changed."""

import os
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from copy import copy
from pathlib import Path

from aberrant_cli.model.character import Character
from aberrant_cli.model.finding import CannotRun
from aberrant_cli.storage.file_kinds import non_sheet_kind
from aberrant_cli.storage.files import (
    check_not_read_only,
    decode_text,
    encoded_like,
    install,
    read_bytes,
    stage,
    write_errors,
)
from aberrant_cli.storage.interrupts import interrupts_held
from aberrant_cli.storage.sheets.read import parse_character


class IsSimpleNpc(CannotRun):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} is a simple NPC, which has tiers in place of dots, and no experience or history. "
            "Change it in a text editor, or make it anew with `aberrant npc`."
        )


class TextFile:
    """A sheet's bytes and text, which need not be readable as a sheet."""

    def __init__(self, path: Path, data: bytes | None = None) -> None:
        """With `data`, the file is not on disk, and `path` only says which rules apply."""
        if data is None and os.path.isfile(path) and (kind := non_sheet_kind(path)):
            raise CannotRun(f"{path} is not a sheet ({kind}). Name a character's file.")
        self.path = path
        self.data = read_bytes(path) if data is None else data
        self.source = decode_text(self.data)

    def encoded(self, source: str) -> bytes:
        return encoded_like(self.data, source)

    def has_changed_on_disk(self) -> bool:
        return not self.path.exists() or self.path.read_bytes() != self.data


class SheetFile(TextFile):
    """A sheet's bytes, text and character. It may raise `Unreadable`, `CannotRun` or `IsSimpleNpc`."""

    def __init__(self, path: Path, data: bytes | None = None) -> None:
        super().__init__(path, data)
        self.character = parse_character(self.source)
        if self.character.is_simple:
            raise IsSimpleNpc(path)

    def with_text(self, source: str, character: Character) -> "SheetFile":
        """Returns the file as it will be once it is saved with this text, which reads as `character`."""
        other = copy(self)
        other.data, other.source, other.character = self.encoded(source), source, character
        return other


def save_together(new_texts: Mapping[TextFile, str]) -> None:
    """Gives every file its new text, or else leaves them all as they were. May raise `CannotWrite`."""
    with interrupts_held() as stop_if_interrupted, ExitStack() as cleanup:

        def staged(target: Path, content: bytes) -> Path:
            path = stage(target, content)
            cleanup.callback(path.unlink, missing_ok=True)
            return path

        ready = []
        for file, source in new_texts.items():
            stop_if_interrupted()
            with write_errors(file.path):
                target = Path(os.path.realpath(file.path))
                check_not_read_only(target)
                # The old text is staged too, so that going back needs no room on the disk.
                ready.append((file, target, staged(target, file.encoded(source)), staged(target, file.data)))
        for file in new_texts:
            with write_errors(file.path):
                if file.has_changed_on_disk():
                    raise OSError(0, "It was changed by something else since it was opened")
        replaced = []
        try:
            for file, target, new, old in ready:
                replaced.append((old, target))
                with write_errors(file.path):
                    install(new, target)
                stop_if_interrupted()
        except BaseException:
            for old, target in replaced:
                with suppress(OSError):
                    install(old, target)
            raise
