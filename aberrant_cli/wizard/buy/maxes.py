"""Recording a max made in play."""

from collections.abc import Iterator
from functools import partial

from aberrant_cli.engine.history.max_progress import maxes_of
from aberrant_cli.engine.matching.choices import ANY_FIELD, with_variant
from aberrant_cli.model.character import Entry
from aberrant_cli.model.history import KIND_OF, Event
from aberrant_cli.model.rules.row import TABLES, Row
from aberrant_cli.planner.quote import quote
from aberrant_cli.render.text.progress import tally_text
from aberrant_cli.wizard.buy.confirm import ask_form
from aberrant_cli.wizard.buy.session import BuySession
from aberrant_cli.wizard.ui.documents import entry_of
from aberrant_cli.wizard.ui.prompter import Menu, MenuLine
from aberrant_cli.wizard.ui.questions import row_label
from aberrant_cli.wizard.ui.session import DONE, onward_line


def _tallies_text(session: BuySession) -> str:
    maxes = maxes_of(session.sheet)
    return ", ".join(f"{each.name} {tally_text(each)}" for each in maxes.tallies) if maxes else ""


def _max_line(session: BuySession, row: Row, owned: bool) -> MenuLine:
    """Returns the line that records a max which produced this trait. A second copy needs a label."""

    def event_for(entry: Entry) -> Event:
        without_kind = Event("max", trait=entry)
        produced = quote(session.sheet, without_kind).posting.produced
        if produced and produced.row.table == row.table:
            return without_kind
        return Event("max", trait=entry, kind=KIND_OF[row.table])

    def record() -> None:
        label, variant = ask_form(session, row, event_for, owned)
        session.add(event_for(with_variant(Entry(row.name), row, label, variant)))

    sample = with_variant(Entry(row.name), row, ANY_FIELD if owned else "")
    return MenuLine(
        f"Another {row.name}…" if owned else row_label(row),
        tag=TABLES[row.table].noun,
        about=row.summary,
        aliases=row.aliases,
        preview=session.lazy_preview(Event("max", trait=sample, kind=KIND_OF[row.table])),
        entry=entry_of(session, row),
        choose=record,
    )


def _lines(session: BuySession) -> Iterator[MenuLine]:
    sheet, event = session.sheet, Event("max", 1)
    label, about = "A max with no new trait", "It counts towards each raise, as any max does."
    yield MenuLine(
        label, about=about, preview=session.lazy_preview(event), choose=partial(session.add, event)
    )
    for table in sheet.rules.max_rules.produce:
        owned = {each.row.name for each in sheet.traits[table]}
        for row in sheet.rules.tables[table].values():
            only_one_allowed = row.name in owned and row.bracket == "note"
            if not only_one_allowed and (table, row.name) not in sheet.rules.house.banned:
                yield _max_line(session, row, row.name in owned)


def _show(session: BuySession) -> None:
    def menu() -> Menu:
        session.refresh()
        intro = "What did the max produce? Enter records it, and that trait can then be learned."
        lines = [*_lines(session), onward_line(DONE)]
        return Menu(f"Maxes: {_tallies_text(session)}", lines, intro, onward=DONE)

    session.submenu(menu)


def max_lines(session: BuySession) -> list[MenuLine]:
    """Returns the first page's line for maxes, if the rules count them."""
    about = "A new trait needs a max that produced it, and some raises need several."
    choose = partial(_show, session)
    line = MenuLine("Record a max", _tallies_text(session), about=about, active=True, choose=choose)
    return [line] if maxes_of(session.sheet) else []
