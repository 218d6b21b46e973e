"""Changes a sheet's history: adds an entry, or takes the last one back."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from aberrant_cli.model.finding import CannotRun, Problem
from aberrant_cli.model.history import Event
from aberrant_cli.model.results.history_commands import EntryResult, UndoResult
from aberrant_cli.operations.load import checked_view, sheet_at
from aberrant_cli.operations.pricing import open_for_pricing
from aberrant_cli.planner.quote import Quoter, canonical_quote
from aberrant_cli.storage.files import CannotWrite, check_writable, remove_leftovers
from aberrant_cli.storage.locks import locked
from aberrant_cli.storage.sheets.edit_history import append_events, read_event, remove_last_event
from aberrant_cli.storage.sheets.edit_in_place import CannotEdit
from aberrant_cli.storage.sheets.file import SheetFile, TextFile, save_together
from aberrant_cli.storage.sheets.read import parse_character


@contextmanager
def changing_sheets(paths: Sequence[Path], dry_run: bool = False) -> Iterator[dict[TextFile, str]]:
    """Locks some sheets while the block reads and changes them, and then saves all the changes or none.

    The block puts each file's new text in the dictionary that it is given. A `dry_run` saves nothing,
    and fails where a save would.
    """
    new_texts: dict[TextFile, str] = {}
    with locked(paths):
        try:
            yield new_texts
            if dry_run:
                for file in new_texts:
                    check_writable(file.path)
            else:
                remove_leftovers(paths)
                save_together(new_texts)
        except (CannotEdit, CannotWrite) as error:
            raise CannotRun(f"Nothing was written. {error}") from None


def event_from_fields(fields: Mapping[str, object], gadget: str = "") -> Event:
    """Makes a history entry from the keys that it would have on a sheet, the verb first.

    `gadget` has the keys of a gadget that the entry gains, as YAML.
    """
    what = next(iter(fields.values()))
    names = what if isinstance(what, list) else [what]
    if not all(str(name).strip() for name in names):
        raise CannotRun("The name is empty. `aberrant plan FILE` lists what can be bought.")
    try:
        return read_event(fields, gadget)
    except Problem as problem:
        raise CannotRun(problem.finding.text) from None


def add_entry(path: Path, event: Event, rules: str | None, dry_run: bool = False) -> EntryResult:
    """Adds an entry to the end of a sheet's history, if the checks allow it."""
    with changing_sheets([path], dry_run) as new_texts:
        file, sheet = open_for_pricing(path, rules)
        quote = canonical_quote(Quoter(sheet), event)
        if quote.allowed:
            new_texts[file] = append_events(file, quote.posting.event).source
    return EntryResult(
        path,
        quote.posting,
        quote.findings,
        before=checked_view(sheet),
        after=checked_view(quote.after),
        allowed=quote.allowed,
        written=quote.allowed and not dry_run,
    )


def undo_last_entry(path: Path, rules: str | None, dry_run: bool = False) -> UndoResult:
    """Takes the last entry off a sheet's history, even an entry that cannot be read."""
    with changing_sheets([path], dry_run) as new_texts:
        file = SheetFile(path)
        source, removed = remove_last_event(file) or (file.source, "")
        sheet = sheet_at(path, parse_character(source), rules)
        if source != file.source:
            new_texts[file] = source
            removed = removed or "-"  # an entry with nothing after its dash
    return UndoResult(path, sheet.character.name, removed, sheet.xp.left, bool(new_texts) and not dry_run)
