"""A sheet opened to be changed."""

from pathlib import Path

from aberrant_cli.model.character import Character
from aberrant_cli.storage.files import decoded, encoding_of, read_bytes, save
from aberrant_cli.storage.revision import CannotRevise, revised
from aberrant_cli.storage.sheet_reader import read_sheet


class ChangedOnDisk(OSError):
    pass


class SheetFile:
    """Raises `Unreadable` or `CannotRun`, as `load_sheet` does."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.data = read_bytes(path)
        self.source = decoded(self.data)
        self.character = read_sheet(self.source)

    def encoded(self, source: str) -> bytes:
        """In the file's own encoding, with its mark if it had one."""
        encoding = encoding_of(self.data)
        mark = "\ufeff".encode(encoding)
        return mark * self.data.startswith(mark) + source.encode(encoding)

    def holding(self, character: Character) -> bytes:
        try:
            return self.encoded(revised(self.source, character))
        except CannotRevise as error:
            raise OSError(0, str(error)) from None

    def check_unchanged(self) -> None:
        if not self.path.exists() or self.path.read_bytes() != self.data:
            raise ChangedOnDisk(0, "It was changed by something else since it was opened")

    def save(self, character: Character) -> None:
        """Atomic. Raises `OSError`, with a `strerror` for the player, and then the file is untouched."""
        content = self.holding(character)
        self.check_unchanged()
        if content != self.data:
            save(self.path, content, overwrite=True)
            self.data, self.source, self.character = content, decoded(content), character
