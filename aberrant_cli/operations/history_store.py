"""The sheet's file, as the wizard of `aberrant buy` reads and writes it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from pathlib import Path

from aberrant_cli.model.finding import CannotRun, Unreadable
from aberrant_cli.model.history import Event
from aberrant_cli.model.ledger import Posting
from aberrant_cli.model.rules.ruleset import Ruleset
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.operations.find_rules import rules_for
from aberrant_cli.operations.history import changing_sheets
from aberrant_cli.operations.pricing import open_for_pricing
from aberrant_cli.planner.quote import Quoter, canonical_quote
from aberrant_cli.storage.files import CannotWrite, read_bytes
from aberrant_cli.storage.sheets.edit_history import append_events, remove_events
from aberrant_cli.storage.sheets.edit_in_place import CannotEdit
from aberrant_cli.storage.sheets.file import SheetFile, TextFile
from aberrant_cli.storage.sheets.write import event_data
from aberrant_cli.wizard.buy.session import WriteRefused


def _terms(posting: Posting) -> object:
    return posting.what, posting.cost, posting.nova_points, posting.training


def _first_tables(rules: Ruleset) -> object:
    """Returns the tables before any amendment. They are read anew whenever the campaign file changes."""
    return rules.on("").tables


class FileHistoryStore:
    """A `HistoryStore` on disk. It holds the lock to write an entry, and never while the player thinks."""

    def __init__(self, path: Path, rules: str | None, defaults: Event, data: bytes | None = None) -> None:
        """`defaults` has the date and the note for every entry."""
        self.path, self.rules, self.defaults = path, rules, defaults
        self._open(data)

    def _open(self, data: bytes | None = None) -> None:
        self.file, self.sheet = open_for_pricing(self.path, self.rules, self.defaults.date, data)
        self._earlier: list[tuple[SheetFile, Sheet]] = []  # as they were before each `add`

    def _changing(self) -> AbstractContextManager[dict[TextFile, str]]:
        return changing_sheets([self.path])

    @contextmanager
    def _errors_as_refusals(self) -> Iterator[None]:
        try:
            yield
        except Unreadable:
            why = f"{self.path} has been changed, and has a mistake. `aberrant validate` shows it."
            raise WriteRefused(why) from None
        except CannotRun as error:
            raise WriteRefused(str(error)) from None

    def read(self) -> Sheet:
        with self._errors_as_refusals():
            if read_bytes(self.path) != self.file.data or self._rules_have_changed():
                self._open()
        return self.sheet

    def _rules_have_changed(self) -> bool:
        rules = rules_for(self.path, self.rules, self.file.character)
        return _first_tables(rules) is not _first_tables(self.sheet.rules)

    def add(self, *agreed: Posting, quoter: Quoter | None = None) -> Sheet:
        with self._errors_as_refusals(), self._changing() as new_texts:
            sheet, events = self.read(), []
            first = latest = quoter if quoter and quoter.sheet is sheet else Quoter(sheet)
            for posting in agreed:
                note = "; ".join(filter(None, (posting.event.note, self.defaults.note)))
                quote = canonical_quote(latest, replace(posting.event, date=self.defaults.date, note=note))
                if not quote.allowed or _terms(quote.posting) != _terms(posting):
                    why = "Nothing was written: the sheet or its rules changed meanwhile. Look again."
                    raise WriteRefused(why)
                events.append(quote.posting.event)
                if len(events) < len(agreed):
                    latest = Quoter(quote.after)
            saved = append_events(self.file, *events)
            new_texts[self.file] = saved.source
        # The sheet as it was saved, even if another command has added to it since the lock was let go.
        self._earlier.append((self.file, self.sheet))
        self.file, self.sheet = saved, first.advance(*saved.character.history[-len(events) :])
        return self.sheet

    def take_back(self, history: tuple[Event, ...], count: int = 1) -> None:
        with self._errors_as_refusals(), self._changing() as new_texts:
            self.read()
            if (shorter := self._text_without(history, count)) is None:
                raise WriteRefused("The history has changed since, so remove its entry in an editor.")
            new_texts[self.file] = shorter
        data = self.file.encoded(shorter)
        if self._earlier and self._earlier[-1][0].data == data:
            self.file, self.sheet = self._earlier.pop()
        else:
            with self._errors_as_refusals():
                self._open(data)

    def _text_without(self, history: tuple[Event, ...], count: int) -> str | None:
        """Returns the text without the last entries of `history`, or None if they cannot be taken back."""
        now = self.sheet.character.history
        if now is history and self._earlier:
            file, sheet = self._earlier[-1]
            if len(sheet.character.history) == len(now) - count:
                return file.source
        earlier, since = now[: len(history)], now[len(history) :]
        is_unchanged = earlier == history or [*map(event_data, earlier)] == [*map(event_data, history)]
        if is_unchanged and all(event.verb == "award" for event in since):
            return remove_events(self.file, count, len(since))
        return None


class MemoryHistoryStore(FileHistoryStore):
    """A `HistoryStore` for a file that is given as `data`. `file` always has its latest bytes."""

    def read(self) -> Sheet:
        return self.sheet

    @contextmanager
    def _changing(self) -> Iterator[dict[TextFile, str]]:
        try:
            yield {}
        except (CannotEdit, CannotWrite) as error:
            raise CannotRun(f"Nothing was written. {error}") from None
