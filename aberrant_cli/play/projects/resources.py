"""Buying above one's means."""

from typing import Any

from aberrant_cli.engine.figures.modifiers import modifiers_for, pool_with_modifiers
from aberrant_cli.engine.views.listed_traits import trait_views
from aberrant_cli.model.derived import Term, total
from aberrant_cli.model.finding import CannotRun
from aberrant_cli.model.names import did_you_mean, join_words, normalize, pluralize
from aberrant_cli.model.parsing.values import quote_value
from aberrant_cli.model.results.play_result import PlayResult, WorkingLine
from aberrant_cli.model.results.sheet_view import Pool
from aberrant_cli.model.rules.play.projects import ResourceRules
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.play.dice.odds import odds_of
from aberrant_cli.play.dice.plain_pool import with_counted
from aberrant_cli.play.dice.results import DiceSource, percent, resolve_roll
from aberrant_cli.play.dice.throw import Roll
from aberrant_cli.play.requirements import need_full_sheet
from aberrant_cli.play.settings import settings_of

_HIGHEST_COST = 20
_GOODS = ("weapons", "armor")


def _price(sheet: Sheet, typed: str) -> tuple[str, int]:
    """Returns the name of what is bought, and its cost in dots."""
    if typed in map(str, range(_HIGHEST_COST + 1)):
        return "it", int(typed)
    hint = f"Give its cost in dots, from 0 to {_HIGHEST_COST}."
    for table in _GOODS:
        if match := sheet.rules.tables[table].find(typed):
            if not match.row.resources:
                raise CannotRun(f"The tables give {match.row.name} no price. {hint}")
            return match.row.name, match.row.resources
    close = did_you_mean(typed, [name for table in _GOODS for name in sheet.rules.tables[table]])
    raise CannotRun(f"No weapon or armor is called {quote_value(typed)}. {close or hint}")


def _best_resources(sheet: Sheet, background: str, giver: str) -> Term:
    """Returns the best Resources, or those that `giver` names. Several do not add up."""
    backgrounds = trait_views(sheet)["backgrounds"]
    owned = [
        Term(each.title, each.total.value)
        for each in backgrounds
        if normalize(each.row.name) == normalize(background)
    ]
    named = [each for each in owned if normalize(giver) in normalize(each.source)]
    if giver and not named:
        has = join_words((each.source for each in owned), "and") or "none"
        raise CannotRun(f"No {background} come from {quote_value(giver)}. The sheet has {has}.")
    return max(named, key=lambda each: each.value, default=Term(background, 0))


def resources_result(sheet: Sheet, wanted: str, giver: str, source: DiceSource | None) -> PlayResult:
    """Rolls for a purchase, or gives the odds if `source` is None."""
    rules = settings_of(sheet.rules, ResourceRules)
    need_full_sheet(sheet, rules.background)
    what, cost = _price(sheet, wanted)
    funds = _best_resources(sheet, rules.background, giver)
    short = max(0, cost - funds.value)
    values: dict[str, Any] = {"cost": cost, "resources": funds.value, "needed": short}
    lines = [WorkingLine("Cost", f"{cost}, against {funds.source} {funds.value}")]
    if not short:
        return PlayResult(f"Buys {what} with no roll.", values | {"bought": True}, tuple(lines))
    own = Pool(funds.source, total([funds]))
    own = pool_with_modifiers(own, modifiers_for(sheet, [rules.background]))
    pool, harder, offered = with_counted(sheet, own, sheet.using)
    roll = Roll(max(0, pool.dice.value), max(0, pool.successes.value), difficulty=max(0, short - 1 + harder))
    notes = (*rules.remarks, *offered)
    needs = f"{pluralize(roll.dice, 'die', 'dice')}, needing {pluralize(roll.needed, 'success', 'successes')}"
    lines.append(WorkingLine("Pool", needs, pool.dice.terms if len(pool.dice.terms) > 1 else ()))
    odds = odds_of(roll, sheet.rules)
    if not odds.success:
        headline = f"Cannot buy {what}: no roll can reach that far."
        return PlayResult(headline, values | {"bought": False}, tuple(lines), (), offered)
    if source is None:
        headline = f"Can buy {what} {percent(odds.success)} of the time."
        values["odds"] = odds.values()
        return PlayResult(headline, values, tuple(lines), odds.chances(), notes)
    outcome, _, line = resolve_roll(roll, sheet.rules, source)
    reached = funds.value + outcome.successes
    botch = "Botch. " if outcome.botched else ""
    verdict = f"Buys {what}" if outcome.succeeded else f"{botch}Cannot buy {what}"
    values |= outcome.values() | {"effective_resources": reached, "bought": outcome.succeeded}
    headline = f"{verdict}: {rules.background} count as {reached} for this purchase."
    return PlayResult(headline, values, (*lines, line), (), notes)
