"""A rule table that finds its rows by any spelling."""

from collections.abc import Iterator, Mapping, ValuesView
from functools import cached_property, lru_cache
from typing import NamedTuple

from aberrant_cli.model.names import nearest, normalize, split_bracket
from aberrant_cli.model.rules.row import Row


class CatalogueMatch(NamedTuple):
    row: Row
    bracket: str = ""
    variant: str = ""  # set when the name was a variant's own alias


class Catalogue(Mapping[str, Row]):
    """Rows by proper name, in the table's order."""

    def __init__(self, rows: Mapping[str, Row]) -> None:
        self._rows = rows
        self._merged: dict[int, tuple[Catalogue, Catalogue]] = {}
        self._rows_with: dict[str, tuple[Row, ...]] = {}
        self.find = lru_cache(maxsize=512)(self._find)  # every rebuild asks for the same names

    def __getitem__(self, name: str) -> Row:
        return self._rows[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def values(self) -> ValuesView[Row]:
        return self._every_row.values()

    def __len__(self) -> int:
        return len(self._rows)

    @cached_property
    def _every_row(self) -> dict[str, Row]:
        return dict(self._rows)

    def aliases_of(self, name: str) -> Iterator[tuple[str, str]]:
        """Yields each alias of a row, with the variant that it names, if any."""
        row = self[name]
        for variant, form in (("", row), *row.variants.items()):
            yield from ((alias, variant) for alias in form.aliases)

    @cached_property
    def _index(self) -> dict[str, tuple[str, str]]:
        by_alias = {
            normalize(alias): (name, variant) for name in self for alias, variant in self.aliases_of(name)
        }
        return by_alias | {normalize(name): (name, "") for name in self}

    @cached_property
    def names_without_brackets(self) -> dict[str, list[str]]:
        """The rows' names, by the normalized part that comes before any bracket."""
        found: dict[str, list[str]] = {}
        for name in self:
            found.setdefault(normalize(split_bracket(name)[0]), []).append(name)
        return found

    def rows_with(self, field: str) -> tuple[Row, ...]:
        """Returns the rows in which a field is set. It must be one that is empty or false by default."""
        if field not in self._rows_with:
            rows = (self[name] for name in self if self._may_have(name, field))
            self._rows_with[field] = tuple(row for row in rows if getattr(row, field))
        return self._rows_with[field]

    def _may_have(self, name: str, field: str) -> bool:
        return True

    def _find(self, name: str) -> CatalogueMatch | None:
        """Looks up the whole name, and then the part before a bracket."""
        found, bracket = self._index.get(normalize(name)), ""
        if found is None:
            before, bracket = split_bracket(name)
            found = self._index.get(normalize(before))
        return CatalogueMatch(self._rows[found[0]], bracket, found[1]) if found else None

    def merged_with(self, own: Mapping[str, Row]) -> "Catalogue":
        """Returns the rows of `own`, followed by the rows of this table that they do not replace."""
        # Indexing again would be slow. The cache is on `own`, so that it is freed with a sheet's custom row.
        cache = catalogue_of(own)._merged
        if id(self) not in cache:
            cache.setdefault(id(self), (self, Catalogue({**own, **self._rows, **own})))
        return cache[id(self)][1]

    def nearest(self, name: str) -> list[str]:
        close = nearest(name, self._index, 0.75) or nearest(split_bracket(name)[0], self._index)
        return list(dict.fromkeys(self._index[each][0] for each in close))


def catalogue_of(rows: Mapping[str, Row]) -> Catalogue:
    return rows if isinstance(rows, Catalogue) else Catalogue(rows)
