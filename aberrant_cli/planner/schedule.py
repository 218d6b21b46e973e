"""Turns a route of purchases into the entries that the modules call for: maxes, training and rest."""

from collections.abc import Sequence
from dataclasses import replace

from aberrant_cli.engine.history.maxes import maxes_per_dot, missing_max_event
from aberrant_cli.engine.history.training_times import time_rule, training_progress_of
from aberrant_cli.model.character import WILLPOWER, Entry
from aberrant_cli.model.finding import Finding
from aberrant_cli.model.history import Event
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.planner.quote import Judge, Quote, quote, with_safe_pace

INTENSIVE = Event("train")
_MOST_DOTS = 100  # how high a part of a purchase is tried


def _is_trained(quoted: Quote) -> bool:
    return not quoted.posting.nova and any(
        time_rule(move.section, move.name, quoted.rules) for move in quoted.posting.trait_changes[:1]
    )


def ignoring_schedule(judge: Judge) -> Judge:
    """Returns a judge that ignores what `schedule_for` will put right: missing maxes and training."""

    def lenient(quoted: Quote) -> list[Finding]:
        ignored = ("maxes", "xp") if _is_trained(quoted) else ("maxes",)
        return judge(quoted.ignoring(*ignored))

    return lenient


def with_rating(event: Event, rating: int | None) -> Event:
    return replace(event, trait=replace(event.trait, rating=rating))


class _Schedule:
    def __init__(self, sheet: Sheet, how_to_train: Event) -> None:
        self.sheet, self.how_to_train = sheet, how_to_train
        self.events: list[Event] = []

    def _append(self, event: Event) -> None:
        self.events.append(event)
        self.sheet = quote(self.sheet, event).after

    def _raise_willpower(self, goal: int) -> None:
        """Trains Willpower down to 0 and rests it back, once for each dot. Stops where neither helps."""
        while (progress := training_progress_of(self.sheet)) and progress.willpower < goal:
            lost, wanted = progress.training_state.lost, goal - progress.willpower
            if progress.next_back and (
                lost >= wanted or progress.training_state.reached_zero or not progress.willpower
            ):
                time = progress.next_back + progress.back_each * (min(lost, wanted) - 1)
                self._append(Event("rest", took=time))
                stuck = self.sheet.willpower <= progress.willpower
            else:
                event = Event("train", trait=Entry(WILLPOWER))
                stuck = not quote(self.sheet, event).allowed
                self._append(event)
            if stuck:
                return

    def _raise(self, event: Event, trained: bool) -> None:
        posting = quote(self.sheet, event).posting
        if needed := missing_max_event(posting):
            self._append(needed)
        taught = replace(self.how_to_train, trait=event.trait, kind=event.kind)
        self._append(with_safe_pace(self.sheet, taught) if trained and not posting.nova else event)

    def _buy_with_nova_points(self, purchase: Event) -> bool:
        """Buys as many dots as nova points pay for, with no maxes or time. Returns whether that is all."""
        lower = range(min(purchase.trait.rating or 0, _MOST_DOTS) - 1, 0, -1)
        for event in (purchase, *(with_rating(purchase, rating) for rating in lower)):
            if quote(self.sheet, event).posting.nova:
                self._append(event)
                return event is purchase
        return False

    def add(self, purchase: Event) -> None:
        if self.sheet.character.erupted and self._buy_with_nova_points(purchase):
            return
        next_dot = quote(self.sheet, with_rating(purchase, None))
        goal, trained = purchase.trait.rating or 0, _is_trained(next_dot)
        move = next_dot.posting.trait_changes[0] if next_dot.posting.trait_changes else None
        if move and trained and move[:2] == ("stats", WILLPOWER):
            self._raise_willpower(goal)
        elif move and (maxes_per_dot(move, self.sheet.rules) or (trained and move.section == "stats")):
            # A dot at a time. Training may have brought some already.
            for rating in range(move.before, goal):
                self._raise(with_rating(purchase, rating + 1), trained)
        else:
            self._raise(purchase, trained)


def schedule_for(sheet: Sheet, route: Sequence[Event], how_to_train: Event = INTENSIVE) -> list[Event]:
    """Returns the entries that make the purchases. `how_to_train` is the pattern for `train` entries."""
    schedule = _Schedule(sheet, how_to_train)
    for purchase in route:
        schedule.add(purchase)
    return schedule.events
