"""Runs many fights between two sides, and sums them up."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from math import sqrt
from random import Random
from typing import NamedTuple

from aberrant_cli.engine.sheet_size import EXTRAS, POWERS, SWITCHES, first_excess
from aberrant_cli.model.finding import CannotRun
from aberrant_cli.model.names import join_words
from aberrant_cli.model.results.matchup import Fighter, Matchup, OneBlow, SideResult, TypicalFight
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.tracks import DEAD, DYING, Combatant
from aberrant_cli.play.fight.actions import is_standing
from aberrant_cli.play.fight.combatants import combatants_of
from aberrant_cli.play.fight.defenses import no_defense
from aberrant_cli.play.fight.exchange_odds import exchange_odds
from aberrant_cli.play.matchup.memory import Memory
from aberrant_cli.play.matchup.one_fight import FightEnd, SimulatedFight
from aberrant_cli.play.matchup.preparation import powered_up, unused_powers
from aberrant_cli.play.matchup.tactics import TACTICS, Tactics

Side = Sequence[tuple[str, Sheet]]  # each sheet with its path, which may be there twice
Progress = Callable[[Iterable[FightEnd]], Iterable[FightEnd]]  # passes on the fights as they are played

MOST_SHEETS = 30  # on a side, since everybody's attacks are rated against every enemy
_Z = 1.96  # standard errors on each side of a 95% interval


class _Ending(NamedTuple):
    turns: int
    fallen: int
    number: int  # of the fight
    winner: int | None


def sampling_error(share: float, fights: int) -> float:
    """Returns half the width of Wilson's 95% interval, which is not 0 even if one side won every fight."""
    return _Z * sqrt(share * (1 - share) * fights + _Z**2 / 4) / (fights + _Z**2)


def _refuse_if_too_large(side: Side) -> None:
    if len(side) > MOST_SHEETS:
        raise CannotRun(
            f"One side has {len(side):,} sheets, and a side can have at most {MOST_SHEETS}. "
            "For a crowd, use one simple NPC with a `count`."
        )
    for path, sheet in side:
        if excess := first_excess(sheet, POWERS, EXTRAS, SWITCHES):
            raise CannotRun(
                f"{path} has {excess.number:,} {excess.noun}, and a fight can be simulated only for a "
                f"character with at most {excess.most}. Try a copy with only those that matter in a fight."
            )


def _lined_up(sides: Sequence[Side]) -> list[list[Combatant]]:
    """Returns each side's combatants, ready to fight. A name that comes up again is given a number."""
    named, lines = Counter[str](), []
    for number, side in enumerate(sides):
        line: list[Combatant] = []
        for place, (path, sheet) in enumerate(side):
            name = sheet.character.name or path
            named[name] += 1
            name += f" ({named[name]})" if named[name] > 1 else ""
            own = sheet._replace(character=replace(sheet.character, name=name))
            first, *others = combatants_of(own, f"{number}/{place}")
            ready = powered_up(first)
            line += [ready, *(each._replace(sheet=ready.sheet, tracks=ready.tracks) for each in others)]
        lines.append(line)
    return lines


class Simulation:
    def __init__(self, sides: Sequence[Side], seed: int) -> None:
        for side in sides:
            _refuse_if_too_large(side)
        self.paths = [[path for path, _ in side] for side in sides]
        self.sides, self.seed = _lined_up(sides), seed
        self.tactics = Tactics(self.sides)

    def fight(self, number: int, memory: Memory, told: list[list[str]] | None = None) -> SimulatedFight:
        """Sets up a fight. Each has dice of its own, so that any one can be played again."""
        return SimulatedFight(self.sides, self.tactics, memory, Random(f"{self.seed}/{number}"), told)

    def run(self, fights: int, typical: bool = False, progress: Progress = iter) -> Matchup:
        memory, endings = Memory(), []
        down, dead = Counter[str](), Counter[str]()
        played = (self.fight(number, memory).play() for number in range(fights))
        for number, (winner, turns, combatants) in enumerate(progress(played)):
            fallen = [each for each in combatants if not is_standing(each)]
            down.update(each.sheet_key for each in fallen)
            dead.update(each.sheet_key for each in fallen if each.tracks.condition in (DYING, DEAD))
            endings.append(_Ending(turns, len(fallen), number, winner))
        endings.sort()
        wins, results = Counter(each.winner for each in endings), []
        for side in range(len(self.sides)):
            share, fighters = wins[side] / fights, self._fighters(side, fights, down, dead)
            results.append(SideResult(share, sampling_error(share, fights), tuple(fighters)))
        return Matchup(
            fights,
            self.seed,
            tuple(results),
            draws=wins[None] / fights,
            mean_turns=sum(each.turns for each in endings) / fights,
            usual_turns=(endings[fights // 20].turns, endings[-1 - fights // 20].turns),
            tactics=TACTICS,
            typical=self._typical(endings, wins.most_common(1)[0][0]) if typical else None,
        )

    def _typical(self, endings: Sequence[_Ending], winner: int | None) -> TypicalFight:
        """Plays again the fight of middling length, and losses, among those that ended this way."""
        alike, told = [each for each in endings if each.winner == winner], list[list[str]]()
        length = alike[len(alike) // 2].turns
        alike = [each for each in alike if each.turns == length]
        self.fight(alike[len(alike) // 2].number, Memory(most=0), told).play()
        return TypicalFight(winner, tuple(map(tuple, told)))

    def _fighters(
        self, side: int, fights: int, down: Mapping[str, int], dead: Mapping[str, int]
    ) -> Iterator[Fighter]:
        enemies = self.tactics.leaders[1 - side]
        for path, each in zip(self.paths[side], self.tactics.leaders[side], strict=True):
            members = sum(other.sheet_key == each.sheet_key for other in self.sides[side])
            yield Fighter(
                path,
                each.sheet.character.name,
                members,
                down=down[each.sheet_key] / fights / members,
                dies=dead[each.sheet_key] / fights / members,
                powers_on=each.tracks.active_names,
                unused_powers=tuple(unused_powers(each)),
                one_blow=tuple(self._one_blow(each, enemies)),
            )

    def _one_blow(self, attacker: Combatant, enemies: Sequence[Combatant]) -> Iterator[OneBlow]:
        for target in enemies:
            for attack, *_ in self.tactics.rated(attacker, target)[:1]:
                with suppress(CannotRun):  # its dice can fall in too many ways to count
                    odds = exchange_odds(attacker, attack, target, no_defense(target, attack))
                    extras = join_words(attack.inputs.extras, "and")
                    name = attack.name + (f" with {extras}" if extras else "")
                    name += f", {attack.inputs.type}" if attack.inputs.type else ""
                    yield OneBlow(target.sheet.character.name, name, odds.harm.down)
