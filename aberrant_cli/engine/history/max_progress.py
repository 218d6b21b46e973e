"""The count of maxes that a sheet prints."""

from collections.abc import Iterator

from aberrant_cli.engine.history.totals import postings_of
from aberrant_cli.model.derived import Term, total
from aberrant_cli.model.experience.maxes import MaxProgress, MaxState, MaxTally
from aberrant_cli.model.ledger import Posting
from aberrant_cli.model.rules.module_settings import TEAM_TOMORROW
from aberrant_cli.model.sheet import Sheet

COUNTING_TABLES = ("stats", "backgrounds", "merits")


def _tallies(sheet: Sheet, postings: tuple[Posting, ...], maxing: MaxState) -> Iterator[MaxTally]:
    rules = sheet.rules
    for row in (row for table in COUNTING_TABLES for row in rules.tables[table].rows_with("maxes")):
        if (row.table, row.name) not in rules.house.banned:
            raised = maxing.at_last_raise.get(row.name, 0)
            since = (each for each in postings if each.maxes and each.max_state.made > raised)
            yield MaxTally(
                row.name, total(Term(each.what, each.maxes, each.date) for each in since), row.maxes
            )


def maxes_of(sheet: Sheet) -> MaxProgress | None:
    """Returns the count of maxes as a sheet prints it, or None if maxes are not counted."""
    if TEAM_TOMORROW not in sheet.rules.modules or not sheet.character.is_nova:
        return None
    postings = postings_of(sheet)
    maxing = postings[-1].max_state if postings else MaxState()
    return MaxProgress(
        tuple(_tallies(sheet, postings, maxing)), tuple(each.title for each in maxing.produced)
    )
