"""Plans the steps from a sheet to its player's goals, and adds up what they cost."""

from collections.abc import Sequence
from dataclasses import replace

from aberrant_cli.engine.history.targets import OWNER_SECTION_OF
from aberrant_cli.engine.matching.choices import is_rated
from aberrant_cli.model.character import ALL_SECTIONS, Entry
from aberrant_cli.model.game_time import NO_TIME
from aberrant_cli.model.history import EVERY_DOT, KIND_OF, TRAIT_KINDS, Event
from aberrant_cli.model.names import normalize
from aberrant_cli.model.results.plan import Obstacle, Plan, PlanStep, PlanTotals
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.planner.prerequisites import prerequisites_of
from aberrant_cli.planner.quote import (
    Judge,
    Quote,
    Quoter,
    blocking_findings,
    objections,
    quote,
    shortest_event,
)
from aberrant_cli.planner.schedule import INTENSIVE, ignoring_schedule, schedule_for, with_rating

_NAME_NOT_FOUND = ("unknown-name", "ambiguous-name")


class OutOfReach(Exception):
    def __init__(self, obstacle: Obstacle) -> None:
        self.obstacle = obstacle


def _goal_text(goal: Event) -> str:
    rating = f" {goal.trait.rating}" if goal.trait.rating and goal.kind != "body_mod" else ""
    owner = f" for {goal.owner}" if goal.owner else ""
    return goal.trait.name + rating + owner


def purchase_of_owner(sheet: Sheet, goal: Event) -> Event | None:
    """Returns the purchase of the trait that the goal is a part of, such as an Extra's power."""
    tables, part = sheet.rules.tables, TRAIT_KINDS.get(goal.kind, "")
    if not goal.owner:
        if not (found := tables["enhancements"].find(goal.trait.name)):
            return None
        megas = (row for row in tables["mega_attributes"].values() if row.attribute == found.row.attribute)
        return next((Event("buy", trait=Entry(row.name), kind=KIND_OF[row.table]) for row in megas), None)
    sections = (
        [OWNER_SECTION_OF[part]]
        if part in OWNER_SECTION_OF
        else list(reversed(dict.fromkeys(OWNER_SECTION_OF.values())))
    )
    matching = (each for each in sections if tables[ALL_SECTIONS[each].table].find(goal.owner))
    return next((Event("buy", trait=Entry(goal.owner), kind=KIND_OF[each]) for each in matching), None)


def _is_met(sheet: Sheet, goal: Event) -> bool:
    """Returns whether the goal is reached. With no rating it is one more dot, or to have what has no dots."""
    posting = quote(sheet, with_rating(goal, None)).posting
    if posting.problem or not posting.trait_changes:
        return bool(posting.problem and posting.problem.code == "duplicate")
    move = posting.trait_changes[0]
    if goal.trait.rating is None:
        return not is_rated(move.section) and move.before >= goal.trait.count
    return move.before >= goal.trait.rating


def _steps_to(sheet: Sheet, goal: Event, judge: Judge, chain: tuple[str, ...] = ()) -> list[Quote]:
    """Returns the steps to one goal, prerequisites first. `chain` names the goals that led to this one."""
    chain, steps = (*chain, _goal_text(goal)), []
    quoted = quote(sheet, goal)

    def reach_first(event: Event) -> tuple[Sheet, Quote]:
        if not _is_met(sheet, event):
            steps.extend(_steps_to(sheet, event, judge, chain))
        now = steps[-1].after if steps else sheet
        return now, quote(now, goal)

    problem = quoted.posting.problem
    if problem and problem.code == "prerequisite" and (holder := purchase_of_owner(sheet, goal)):
        sheet, quoted = reach_first(holder)
    circular = chain[-1] in chain[:-1]  # house rules can make two traits need each other
    if judge(quoted) and quoted.posting.trait_changes and not circular:
        wanted, remaining = prerequisites_of(sheet, quoted, judge)
        if remaining:
            raise OutOfReach(Obstacle(chain, tuple(remaining)))
        for event in wanted:
            sheet, quoted = reach_first(event)
    if refusals := judge(quoted):
        raise OutOfReach(Obstacle(chain, tuple(refusals)))
    move = quoted.posting.trait_changes[0]
    if (copies := move.after - move.before) > 1 and not is_rated(move.section):
        # A step each, since a free copy cannot be Tainted and the next can.
        one = replace(goal, trait=replace(goal.trait, rating=None, count=1))
        for _ in range(copies):
            quoter = Quoter(sheet)
            steps.append(quoter.quote(shortest_event(quoter, quoter.quote(one))))
            sheet = steps[-1].after
        return steps
    quoter = Quoter(sheet)
    return [*steps, quoter.quote(shortest_event(quoter, quoted))]


def _route(sheet: Sheet, goals: Sequence[Event]) -> tuple[list[Event], list[str]]:
    """Returns the purchases that reach the goals, and the goals that were met from the start."""
    events: list[Event] = []
    met, start = [], sheet
    for goal in goals:
        if _is_met(sheet, goal):
            if _is_met(start, goal):
                met.append(_goal_text(goal))
            continue
        try:
            steps = _steps_to(sheet, goal, ignoring_schedule(blocking_findings))
        except OutOfReach:  # no route keeps every unverified rule, so allow one that breaks them
            steps = _steps_to(sheet, goal, ignoring_schedule(objections))
        sheet = steps[-1].after
        for event in (each.posting.event for each in steps):
            if events and event.trait.rating and event == with_rating(events[-1], event.trait.rating):
                events.pop()  # two raises of one trait in a row are one step
            events.append(event)
    return events, met


def _has(quoted: Quote, code: str) -> bool:
    return any(each.code == code for each in quoted.findings)


def _quote_each(sheet: Sheet, events: Sequence[Event], tainted: bool) -> list[Quote]:
    quotes = []
    for event in events:
        quoted = quote(sheet, replace(event, tainted=EVERY_DOT)) if tainted and event.verb == "buy" else None
        if quoted is None or _has(quoted, "tainted-purchase"):
            quoted = quote(sheet, event)
        quotes.append(quoted)
        sheet = quoted.after
    return quotes


def _totals(start: Sheet, quotes: Sequence[Quote]) -> PlanTotals:
    end = quotes[-1].after if quotes else start
    past_the_cap = (step for step, each in enumerate(quotes, 1) if _has(each, "taint-cap"))
    times = [each.posting.training.time for each in quotes if each.posting.training]
    return PlanTotals(
        start.xp.left - end.xp.left,
        max([0, *(-each.after.xp.left for each in quotes)]),
        end.taint.permanent.value,
        max(0, end.taint.aberration_points.left),
        end.taint.groups_earned,
        next(past_the_cap, 0),
        sum(times, NO_TIME) if times else None,
        end.willpower,
        sum(each.posting.nova_points for each in quotes),
    )


def plan_for(sheet: Sheet, goals: Sequence[Event], how_to_train: Event = INTENSIVE) -> Plan:
    """Returns a plan that reaches the goals in the order given, or raises `OutOfReach`."""
    route, met = _route(sheet, goals)
    events = schedule_for(sheet, route, how_to_train)
    plain, tainted = _quote_each(sheet, events, tainted=False), _quote_each(sheet, events, tainted=True)
    for each in plain:
        if each.posting.problem:
            raise OutOfReach(Obstacle((each.posting.what,), (each.posting.problem,)))
    steps = tuple(
        PlanStep(one.posting, other.posting, tuple(each for each in one.findings if not each.is_error))
        for one, other in zip(plain, tainted, strict=True)
    )
    cap = sheet.rules.limits.taint
    return Plan(_totals(sheet, ()), steps, _totals(sheet, plain), _totals(sheet, tainted), tuple(met), cap)


def _is_unclear(sheet: Sheet, goal: Event) -> bool:
    problem = quote(sheet, with_rating(goal, None)).posting.problem
    return bool(problem and problem.code in _NAME_NOT_FOUND)


def _is_a_part(sheet: Sheet, goal: Event) -> bool:
    """Returns whether the goal belongs to another trait, whether or not the character has that yet."""
    posting = quote(sheet, with_rating(goal, None)).posting
    return bool(posting.problem or posting.trait_changes[0].owner)


def with_owner_and_kind(sheet: Sheet, goals: Sequence[Event], owner: str, kind: str) -> list[Event]:
    """Gives `owner` and `kind` to each goal that is unclear without them, or else to the last that fits.

    Of the goals `Underwater` and `Flight`, the owner `Flight` thus goes to the first.
    """
    if not (owner or kind):
        return list(goals)
    given = [replace(goal, owner=owner, kind=kind) for goal in goals]
    chosen = [at for at, goal in enumerate(goals) if _is_unclear(sheet, goal)]
    if not chosen:
        fitting = [at for at, goal in enumerate(given) if not _is_unclear(sheet, goal)]
        parts = [at for at in fitting if owner and _is_a_part(sheet, goals[at])]
        others = [at for at in fitting if normalize(goals[at].trait.name) != normalize(owner)]
        chosen = (parts or others or [len(goals) - 1])[-1:]
    return [given[at] if at in chosen else goal for at, goal in enumerate(goals)]
