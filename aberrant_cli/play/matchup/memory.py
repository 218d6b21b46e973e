"""Remembers what the rules made of each fall of the dice, since simulated fights repeat the same steps."""

from bisect import bisect
from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import Any, NamedTuple, TypeVar

from aberrant_cli.model.rules.ruleset import Ruleset
from aberrant_cli.play.dice.odds import outcomes_of
from aberrant_cli.play.dice.throw import ChosenDice, Roll, RollOutcome

Result = TypeVar("Result")

MOST_RESULTS = 15_000  # to bound the memory that they take


class Draws:
    """A random number from 0 to 1 for each roll of a step, which picks its outcome by the exact odds.

    Running a step again with the same `Draws` gives the same rolls.
    """

    def __init__(self, random: Random, *first: float) -> None:
        self._random, self._numbers = random, list(first)

    def pick(self, roll: int, limits: tuple[float, ...]) -> int:
        """Returns the index of the outcome of the roll with this number."""
        if roll == len(self._numbers):
            self._numbers.append(self._random.random())
        return bisect(limits, self._numbers[roll])


@lru_cache(maxsize=1024)
def _limits(roll: Roll, rules: Ruleset) -> tuple[float, ...]:
    """Returns the cumulative chances that divide each outcome from the next."""
    return tuple(accumulate(chance for _, chance in outcomes_of(roll, rules)[:-1]))


class _DrawnDice(ChosenDice):
    def __init__(self, draws: Draws) -> None:
        self._draws = draws
        self.picks: list[tuple[tuple[float, ...], int]] = []

    def outcome(self, roll: Roll, rules: Ruleset) -> RollOutcome:
        limits = _limits(roll, rules)
        index = self._draws.pick(len(self.picks), limits)
        self.picks.append((limits, index))
        return outcomes_of(roll, rules)[index][0]


class _Branch(NamedTuple):
    """A roll, with what has followed each of its outcomes: another roll, or the step's result."""

    limits: tuple[float, ...]
    after: dict[Hashable, Any]


class Memory:
    """Runs a step only if it has not met the same key and outcomes before. It never changes a result."""

    def __init__(self, most: int = MOST_RESULTS) -> None:
        self._most, self._count = most, 0
        self._steps: dict[Hashable, Any] = {}

    def result(self, key: Hashable, step: Callable[[Random], Result], draws: Draws) -> Result:
        """`key` must hold all that the result depends on, apart from the dice. The result may not be None."""
        found: Any = self._steps.get(key)
        roll = 0
        while type(found) is _Branch:
            found = found.after.get(draws.pick(roll, found.limits))
            roll += 1
        if found is None:
            found = step(dice := _DrawnDice(draws))
            self._keep(key, dice, found)
        result: Result = found
        return result

    def _keep(self, key: Hashable, dice: _DrawnDice, result: object) -> None:
        place = self._steps
        for limits, index in dice.picks:
            place, key = place.setdefault(key, _Branch(limits, {})).after, index
        place[key] = result
        self._count += 1
        if self._count > self._most:
            self._steps, self._count = {}, 0
