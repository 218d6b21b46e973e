"""What a power costs to use, as a player names it."""

from collections.abc import Sequence

from aberrant_cli.engine.uses import power_use
from aberrant_cli.model.derived import Derived
from aberrant_cli.model.finding import CannotRun
from aberrant_cli.model.names import key, listed
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.trait import Trait
from aberrant_cli.model.values import described
from aberrant_cli.play.pools import Named, every_named, matching


def _extra(power: Trait, name: str) -> Trait:
    for each in power.extras:
        if key(name) in map(key, (each.title, each.row.name, *each.row.aliases)):
            return each
    held = listed((each.title for each in power.extras), "and") or "none"
    raise CannotRun(f"{power.title} has no Extra called {described(name)}. It has {held}.")


def _with_extras(sheet: Sheet, named: Named, extras: Sequence[str]) -> Derived | None:
    title = (named.owner or named.item).title
    power = next((each for each in sheet.traits["powers"] if each.title == title), None)
    if power is None:
        raise CannotRun(f"{named.title} has no Extras. Leave out --extra.")
    in_use = {extra.title: extra for extra in (_extra(power, name) for name in extras)}
    technique = Trait(named.item.row, named.item.title, "", 1, 0, 0, ()) if named.owner else None
    return power_use(sheet, power, technique, tuple(in_use.values()), named.mastered).cost


def cost_of(sheet: Sheet, name: str, extras: Sequence[str] = ()) -> tuple[str, Derived]:
    """The proper name of a power, a technique, an Enhancement or a Mega-Attribute, and its quantum cost."""
    mega = sheet.rules.tables["mega_attributes"].find(name)
    if (
        mega
        and mega.row.cost
        and any(each.row.name == mega.row.name for each in sheet.traits["mega_attributes"])
    ):
        return mega.row.name, Derived(mega.row.cost(sheet.scope))
    named = next(iter(matching(list(every_named(sheet)), name)), None)
    if named is None or named.item.row.table not in ("powers", "techniques", "enhancements"):
        held = listed((each.title for each in sheet.traits["powers"]), "and") or "none"
        raise CannotRun(f"{described(name)} is no power on this sheet. It has {held}.")
    cost = _with_extras(sheet, named, extras) if extras else named.item.use.cost
    if cost is None:
        raise CannotRun(f"The rules list no quantum cost for {named.title}.")
    return named.title, cost


def over_the_limit(sheet: Sheet, spent: int) -> str:
    """Words for spending more than a turn allows, or none."""
    limit = sheet.figures["quantum_per_turn"]
    doubt = "" if limit.verified else " (unverified)"
    return f"more than the {limit.value} qp that a turn allows{doubt}" * (spent > limit.value)
