"""Answers to questions: where a sheet's figure comes from, and what the rules say of a name."""

from typing import NamedTuple

from aberrant_cli.model.career import Posting
from aberrant_cli.model.derived import Derived
from aberrant_cli.model.row import Row
from aberrant_cli.model.sheet import Purchase


class Working(NamedTuple):
    title: str
    figure: Derived
    unit: str = ""


class Explanation(NamedTuple):
    name: str
    workings: tuple[Working, ...]
    summary: str = ""
    aliases: tuple[str, ...] = ()
    row: Row | None = None
    purchases: tuple[Purchase, ...] = ()  # the ledger's lines that pay for it
    remarks: tuple[str, ...] = ()
    postings: tuple[Posting, ...] = ()  # the entries of the history that bear on it


class Price(NamedTuple):
    points: int
    currency: str  # NP, BP, XP, or the levels that an Extra adds
    per: str = ""  # `a dot`, `for 4 dots`; empty for the thing itself
    verified: bool = True


class Listing(NamedTuple):
    """A row of the rules, with the trait that it belongs to, if any."""

    row: Row
    owner: str = ""
    prices: tuple[Price, ...] = ()


class Setting(NamedTuple):
    name: str
    value: object
    verified: bool = True


class Contents(NamedTuple):
    """A whole table, or a group of settings."""

    name: str
    title: str
    listings: tuple[Listing, ...] = ()
    settings: tuple[Setting, ...] = ()
