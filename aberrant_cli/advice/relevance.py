"""Tells which rows can change a figure, so that the others need not be tried.

A row can if it has an effect on the figure, or if a formula behind the figure names it. When in doubt, a row
is kept. tests/advice/test_relevance.py compares the result with trying every row.
"""

from collections.abc import Iterator, Mapping

from aberrant_cli.advice.figure import Inputs
from aberrant_cli.model.names import variable
from aberrant_cli.model.rules.formula import Formula, Template
from aberrant_cli.model.rules.row import Effect, ExtraChanges, Row
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.trait import Trait

_RATINGS = ("attribute", "mega_attribute", "ability", "background")  # effects that raise the trait they name
_MOVED_BY_ANY_PURCHASE = frozenset(("taint",))


def forms_of(row: Row) -> Iterator[Row]:
    """Yields the row, and the variants, techniques and Extras that are written inside it."""
    yield row
    for inner in (*row.variants.values(), *row.techniques.values(), *row.extras.values()):
        yield from (inner, *inner.variants.values())


def variables_in(value: object) -> Iterator[str]:
    """Yields the variables of every formula in a row, an effect or a list of them."""
    if isinstance(value, Formula):
        yield from value.names
    elif isinstance(value, Template):
        yield from variables_in(value.formulas)
    elif isinstance(value, tuple | list | Mapping):
        for each in value.values() if isinstance(value, Mapping) else value:
            if each and not isinstance(each, str | int):
                yield from variables_in(each)


def _changes_effects(row: Row) -> bool:
    """Returns whether the row is an Extra that changes how long its power lasts, or what it soaks."""
    changes = row.changes or ExtraChanges()
    return row.table == "extras" and bool(row.duration or changes.durations or changes.aggravated_soak)


class Relevance:
    """All that a figure is worked out from on one sheet, directly or not."""

    def __init__(self, sheet: Sheet, inputs: Inputs) -> None:
        self.inputs, self._variables = inputs, set(inputs.variables)
        bearers = (sheet, *(each.sheet for each in sheet.gadgets))
        rows = [trait.row for each in bearers for trait in each.every_trait()]
        megas = sheet.rules.tables["mega_attributes"].values()
        rows += megas  # a power can give dots in one
        rows = [row for row in rows if row.changes or row.grants or any(f.effects for f in forms_of(row))]
        formulas, known = sheet.rules.formulas, -1
        effects = [each for row in rows for form in forms_of(row) for each in form.effects]
        self._variables.update(variables_in([(row.changes, row.grant_attributes) for row in rows]))
        overflows = any(each.overflow_at for each in effects)
        overflows |= any(row.grant_attributes.overflow_at for row in rows)
        while known < len(self._variables):
            known = len(self._variables)
            self._variables.update(variables_in([each for each in effects if self._counts(each)]))
            self._variables.update(variables_in([formulas.get(name) for name in self._variables]))
            # A bonus past an Attribute's limit can overflow into its Mega-Attribute.
            self._overflowing = {row.attribute for row in megas if variable(row.name) in self._variables}
            if overflows:
                self._variables.update(map(variable, self._overflowing))

    def _counts(self, effect: Effect) -> bool:
        if effect.target in _RATINGS:
            return bool(effect.overflow_at) or variable(effect.name) in self._variables
        return effect.target in self.inputs.targets or effect.target in self._variables

    def of_row(self, row: Row) -> bool:
        if row.table in self.inputs.sections or not self._variables.isdisjoint(_MOVED_BY_ANY_PURCHASE):
            return True
        if variable(row.name) in self._variables:
            return True
        return any(self._counts(effect) for form in forms_of(row) for effect in form.effects)

    def of_trait(self, trait: Trait) -> bool:
        """Returns whether another dot of an owned trait can count, for itself or for one of its parts."""
        if self.of_row(trait.row) or trait.title in self.inputs.titles:
            return True
        return any(self.of_part(part.row, trait) for part in trait.parts)

    def of_part(self, row: Row | None, owner: Trait) -> bool:
        """Returns whether a part can count. Free text, such as a specialty, has no row."""
        if owner.title in self.inputs.titles:
            return True
        if row is None:
            return False
        if row.table == "attributes" and row.name in self._overflowing:
            return True
        if row.adds_dice and variable(owner.row.name) in self._variables:
            return True
        if self.of_row(row):
            return True
        return _changes_effects(row) and any(self.of_row(each.row) for each in (owner, *owner.parts))
