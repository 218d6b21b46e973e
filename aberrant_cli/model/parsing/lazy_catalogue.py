"""A table whose rows are read on first use. A sheet needs few, and reading all would slow every command."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from aberrant_cli.model.parsing.rows import RowReader
from aberrant_cli.model.parsing.values import items
from aberrant_cli.model.rules.catalogue import Catalogue
from aberrant_cli.model.rules.row import Row


class _Rows(Mapping[str, Row]):
    def __init__(self, reader: RowReader, table: str, written: Mapping[str, Any]) -> None:
        self._reader, self._table, self._written = reader, table, written
        self._names = {str(name): name for name in written}  # a name as written knows its place
        self._read: dict[str, Row] = {}

    def __getitem__(self, name: str) -> Row:
        if name not in self._read:
            row = self._reader.row(self._table, self._names[name], self._written[name])
            self._read.setdefault(name, row)  # threads that read it at once must all get the same row
        return self._read[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class LazyCatalogue(Catalogue):
    def __init__(
        self, reader: RowReader, table: str, written: Mapping[str, Any], read_now: Iterable[str] = ()
    ) -> None:
        """Raises `Problem` for a mistake in a row of `read_now`."""
        super().__init__(_Rows(reader, table, written))
        self._written = written
        for name in read_now:
            self[name]

    def _may_have(self, name: str, field: str) -> bool:
        return field in self._written[name]

    def aliases_of(self, name: str) -> Iterator[tuple[str, str]]:
        row = self._written[name]
        for variant, form in (("", row), *(row.get("variants") or {}).items()):
            yield from ((str(alias), str(variant)) for alias in items(form.get("aliases") or None))
