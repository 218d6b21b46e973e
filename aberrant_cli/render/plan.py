"""What can be bought, and the steps to a goal, as JSON and as the commands that buy them."""

import shlex
from collections.abc import Sequence
from typing import Any

from aberrant_cli.model.career import Posting
from aberrant_cli.model.history import Event
from aberrant_cli.model.names import listed
from aberrant_cli.model.plan import Listing, Obstacle, Plan, Step, Way


def command_for(event: Event, sheet: Sequence[str]) -> str:
    """`sheet` is its path, and any options that it is opened with."""
    path, *options = sheet
    words = ["buy", path] if event.verb == "buy" else ["record", path, event.verb]
    what = event.trait.name or str(event.amount)
    given = {"--for": event.owner, "--as": event.kind, "--to": event.trait.rating}
    options = [word for flag, value in given.items() if value for word in (flag, str(value))] + options
    return shlex.join(["aberrant", *words, what, *options, *["--tainted"] * bool(event.tainted)])


def _move_json(posting: Posting) -> dict[str, Any]:
    if not posting.moves:
        return {**dict.fromkeys(("section", "for", "from", "to")), "name": posting.what, "price": 0}
    move = posting.moves[0]
    return {
        "section": move.section,
        "name": move.title,
        "for": move.owner or None,
        "from": move.before,
        "to": move.after,
        "price": posting.cost,
    }


def listing_json(listing: Listing) -> dict[str, Any]:
    return _move_json(listing.plain) | {
        "name": listing.name or None,
        "held": listing.held,
        "needs_bracket": listing.asks,
        "tainted_price": listing.tainted.cost if listing.tainted else None,
        "from_allowance": sum(term.value for term in listing.plain.allowance),
        "affordable": listing.affordable,
    }


def _step_json(step: Step, sheet: Sequence[str]) -> dict[str, Any]:
    return _move_json(step.plain) | {
        "verb": step.plain.event.verb,
        "command": command_for(step.plain.event, sheet),
        "tainted_price": step.tainted.cost,
        "tainted_command": command_for(step.tainted.event, sheet),
    }


def _way_json(way: Way) -> dict[str, Any]:
    return {
        "xp": way.xp,
        "xp_to_earn": way.to_earn,
        "taint": way.taint,
        "aberration_points_to_take": way.aberration_points,
        "transhuman_groups": way.groups_earned,
        "past_taint_cap_at_step": way.past_the_cap or None,
    }


def plan_json(plan: Plan, sheet: Sequence[str]) -> dict[str, Any]:
    return {
        "met": list(plan.met),
        "steps": [_step_json(each, sheet) for each in plan.steps],
        "plain": _way_json(plan.plain),
        "tainted": _way_json(plan.tainted),
    }


def obstacle_text(obstacle: Obstacle) -> str:
    goal, *needed = obstacle.chain
    return f"{goal} is out of reach" + (f": it needs {', which needs '.join(needed)}." if needed else ".")


def met_text(plan: Plan) -> str:
    return f"Held already: {listed(plan.met, 'and')}."
