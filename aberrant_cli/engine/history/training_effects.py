"""What time does to a character in training: Willpower lost and regained, and Quantum earned."""

from fractions import Fraction

from aberrant_cli.engine.history.state import ReplayState
from aberrant_cli.engine.history.targets import BY_THEN, REMOVE_ENTRY
from aberrant_cli.engine.history.training_times import POWERS, time_for_next_quantum, weeks
from aberrant_cli.engine.limits import rating_cap
from aberrant_cli.model.character import QUANTUM, WILLPOWER
from aberrant_cli.model.experience.training import Training, TrainingState, TrainingStep
from aberrant_cli.model.finding import Problem
from aberrant_cli.model.game_time import NO_TIME, exact_time, time_text
from aberrant_cli.model.ledger import Posting, TraitChange
from aberrant_cli.model.message import Key, Message, NewEntry


def _set_stat(state: ReplayState, name: str, rating: int) -> TraitChange:
    (stat,) = state.index.sections["stats"].called(name)
    state.index.put("stats", stat._replace(rating=rating))
    state.refresh()
    return TraitChange("stats", name, stat.rating, rating, name)


def _willpower(state: ReplayState) -> tuple[int, int]:
    """Returns the current Willpower and its cap."""
    (stat,) = state.index.sections["stats"].called(WILLPOWER)
    return stat.rating, rating_cap(state.snapshot(), stat.row)


def _periods(time: Fraction, length: Fraction) -> tuple[int, Fraction]:
    """Returns how many whole periods of `length` fit in `time`, and the time left over."""
    return divmod(time, length) if length else (0, NO_TIME)


def _lose_willpower(
    state: ReplayState, training: Training, was: TrainingState
) -> tuple[Training, TrainingState]:
    settings = state.rules.training_rules
    willpower, most = _willpower(state)
    length = weeks(settings.willpower_lost_each, state.trait_state.bought)
    due, strain = _periods(was.intensive_time + training.time, length)
    gained = 0
    if 0 < willpower <= due and not was.reached_zero:
        gained = max(0, min(settings.willpower_at_zero, most - willpower - was.lost))
    lost = min(due, willpower + gained)
    now = was._replace(
        lost=was.lost + lost,
        reached_zero=was.reached_zero or bool(gained),
        intensive_time=strain,
        rested=NO_TIME if training.time else was.rested,
    )
    willpower += gained - lost
    return training._replace(lost=lost, gained=gained, short=due - lost, willpower=willpower), now


def _regain_willpower(
    state: ReplayState, training: Training, was: TrainingState
) -> tuple[Training, TrainingState]:
    willpower, most = _willpower(state)
    length = weeks(state.rules.training_rules.willpower_back_each, state.trait_state.bought)
    due, rested = _periods(was.rested + training.time, length)
    lost = max(0, was.lost - due)
    back = max(0, min(was.lost - lost, most - willpower))  # a gift meanwhile may have filled the track
    now = was._replace(
        lost=lost, reached_zero=was.reached_zero and bool(lost), rested=rested if lost else NO_TIME
    )
    return training._replace(regained=back, willpower=willpower + back), now


def update_willpower(state: ReplayState, posting: Posting, intensive: bool) -> Posting:
    """Applies the posting's time to Willpower, which intensive training lowers and other time restores."""
    assert posting.training
    update = _lose_willpower if intensive else _regain_willpower
    training, regimen = update(state, posting.training, posting.training_state)
    moved = training.gained + training.regained - training.lost
    follows = (_set_stat(state, WILLPOWER, training.willpower),) if moved else ()
    return posting._replace(training=training, training_state=regimen, training_changes=follows)


def apply_rest(state: ReplayState, posting: Posting) -> Posting:
    """Carries out a `rest` entry."""
    time = posting.event.took or NO_TIME
    posting = posting._replace(what=f"Rest for {time_text(time)}", training=Training(time, time))
    return update_willpower(state, posting, intensive=False)


def train_willpower(state: ReplayState, posting: Posting) -> tuple[Posting, tuple[TrainingStep, ...]]:
    """Trains intensively until Willpower reaches 0. The posting's move shows the rating once rested."""
    event, was, settings = posting.event, posting.training_state, state.rules.training_rules
    willpower, most = _willpower(state)
    full = willpower + was.lost
    after = min(most, full + settings.willpower_at_zero)
    if event.moderate or event.tainted:
        message = f"{WILLPOWER} rises only when intensive training takes it to 0."
        hint = Message("Leave out ", Key("moderate" if event.moderate else "tainted"), ".")
        raise Problem("bad-value", message, hint)
    if after <= full:
        when = " once rested" if was.lost else ""
        message = f"{WILLPOWER} is {full}{when}, and training takes it no higher."
        raise Problem("prerequisite", message, REMOVE_ENTRY)
    if was.reached_zero or not willpower:
        message = f"{WILLPOWER} has been to 0, and cannot be trained until all that was lost has come back."
        rest = was.lost * weeks(settings.willpower_back_each, state.trait_state.bought) - was.rested
        hint = Message("It needs a rest: ", NewEntry("rest", exact_time(rest)), ".")
        if not was.lost:
            hint = Message("No rest brings that back: ", NewEntry("gain", WILLPOWER), ".")
        raise Problem("prerequisite", message, hint)
    if event.trait.rating not in (None, after):
        outcome = f"Training takes {WILLPOWER} from {full} to {after}"
        message = Message(outcome, BY_THEN, f", and not to {event.trait.rating}.")
        raise Problem("bad-value", message, Message("Write ", Key("to", after), "."))
    time = willpower * weeks(settings.willpower_lost_each, state.trait_state.bought) - was.intensive_time
    moves = (TraitChange("stats", WILLPOWER, full, after, WILLPOWER),)
    posting = posting._replace(what=f"{WILLPOWER} {full} → {after} once rested", trait_changes=moves)
    return posting, (TrainingStep(f"From {willpower} down to 0", max(NO_TIME, time)),)


def with_quantum_earned(state: ReplayState, posting: Posting) -> Posting:
    """Raises Quantum as far as power training has earned. A dot that a rule blocks waits, its time kept."""
    if not (posting.training and posting.trait_changes and posting.trait_changes[0].section in POWERS):
        return posting
    row = state.rules.tables["stats"][QUANTUM]
    while True:
        now = state.snapshot()
        needed = time_for_next_quantum(now)
        earned = needed > NO_TIME and posting.training_state.practice >= needed
        if not earned or posting.max_state.since(QUANTUM) < row.maxes:
            break
        move = _set_stat(state, QUANTUM, now.quantum + 1)
        if state.trait_state.taint.permanent.value > max(state.rules.limits.taint, now.taint.permanent.value):
            _set_stat(state, QUANTUM, now.quantum)
            break
        posting = posting._replace(
            training_changes=(*posting.training_changes, move),
            training_state=posting.training_state._replace(practice=posting.training_state.practice - needed),
            max_state=posting.max_state.raised(QUANTUM),
        )
    return posting
