"""Answers to questions: where a sheet's figure comes from, and what the rules say of a name."""

from collections.abc import Iterator
from typing import NamedTuple

from aberrant_cli.model.derived import Derived
from aberrant_cli.model.ledger import Posting
from aberrant_cli.model.results.sheet_view import Pool
from aberrant_cli.model.rules.formula import Formula
from aberrant_cli.model.rules.modifier import Modifier
from aberrant_cli.model.rules.row import Row
from aberrant_cli.model.sheet import Purchase

HOUSE_RULES = "house_rules"  # the `Contents` that holds a campaign's bans and caps


class Breakdown(NamedTuple):
    title: str
    figure: Derived
    unit: str = ""


class Explanation(NamedTuple):
    name: str
    breakdowns: tuple[Breakdown, ...]
    summary: str = ""
    aliases: tuple[str, ...] = ()
    row: Row | None = None
    purchases: tuple[Purchase, ...] = ()  # the ledger's lines that pay for it
    remarks: tuple[str, ...] = ()
    postings: tuple[Posting, ...] = ()  # the entries of the history that bear on it
    modifiers: tuple[Modifier, ...] = ()  # those that it gives, and those that its figures leave out


class Price(NamedTuple):
    points: int
    currency: str  # NP, BP, XP, or the levels that an Extra adds
    per: str = ""  # `a dot`, `for 4 dots`; empty for the thing itself
    verified: bool = True


class XpPrice(NamedTuple):
    """What a trait costs in play. With no figures, formula or levels, it is not for sale."""

    points: tuple[int, ...] = ()  # for each dot from `first_dot`, or one price for all
    first_dot: int = 0  # 0 where the price is always the same
    formula: Formula | None = None  # where it depends on other traits
    verified: bool = True
    trained: bool = False  # in place of being bought
    levels: int = 0  # that an Extra adds to its power, whose dots must then be paid up to the new level


class RuleEntry(NamedTuple):
    """A row of the rules, with the trait that it belongs to, if any."""

    row: Row
    owner: str = ""
    prices: tuple[Price, ...] = ()
    xp: XpPrice | None = None  # None for what is never bought
    banned: bool = False
    cap: int | None = None  # the campaign's highest rating
    ratings: tuple[str, ...] = ()  # what each rating of a Background means, from 1


class Setting(NamedTuple):
    name: str
    value: object
    verified: bool = True


class RuleListing(NamedTuple):
    """A whole table, or a group of settings."""

    name: str
    title: str
    entries: tuple[RuleEntry, ...] = ()
    settings: tuple[Setting, ...] = ()


def pool_workings(pool: Pool) -> Iterator[Breakdown]:
    yield Breakdown("Dice pool", pool.dice)
    extra = Breakdown("Automatic successes", pool.successes), Breakdown("Mega dice", pool.mega_dice)
    yield from (each for each in extra if each.figure.terms)
