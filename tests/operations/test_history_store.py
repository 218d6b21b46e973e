"""The store keeps its sheet between purchases, and that must always be the sheet that the file gives."""

import pytest

from aberrant_cli.model.character import Entry
from aberrant_cli.model.history import Event
from aberrant_cli.operations.history_store import FileHistoryStore
from aberrant_cli.planner.quote import CachingQuoter, quote
from aberrant_cli.wizard.buy.session import WriteRefused

SHEET = "name: Kiln\nhistory:\n  - {award: 40}\n"


@pytest.fixture
def path(tmp_path):
    (tmp_path / "kiln.yaml").write_text(SHEET)
    return tmp_path / "kiln.yaml"


def opened(path):
    return FileHistoryStore(path, None, Event("", date="2026-05-01"))


def buy(store, name):
    return store.add(quote(store.read(), Event("buy", trait=Entry(name))).posting)


def state(sheet):
    return sheet.character, sheet.traits, sheet.xp, sheet.figures, sheet.ledger.postings


def test_after_purchases_the_sheet_is_that_of_the_file(path):
    store = opened(path)
    for name in ("Brawl", "Brawl", "Dexterity"):
        assert state(buy(store, name)) == state(opened(path).read())
    assert store.read().ratings["Brawl"].value == 2


def test_taking_back_returns_to_the_earlier_sheet(path):
    store = opened(path)
    before = store.read()
    store.take_back(buy(store, "Brawl").character.history)
    assert path.read_text() == SHEET
    assert store.read() is before


def test_an_award_from_elsewhere_outlasts_taking_back(path):
    store = opened(path)
    history = buy(store, "Brawl").character.history
    path.write_text(path.read_text() + "  - {award: 5}\n")
    store.take_back(history)
    assert store.read().xp.left == 45


def test_each_purchase_is_taken_back_to_the_text_before_it(path):
    store, earlier = opened(path), []
    for name in ("Brawl", "Brawl", "Dexterity"):
        earlier.append((path.read_text(), buy(store, name).character.history))
    for text, history in reversed(earlier):
        store.take_back(history)
        assert path.read_text() == text
        assert state(store.read()) == state(opened(path).read())


def test_a_comment_written_since_a_purchase_outlasts_taking_it_back(path):
    store = opened(path)
    history = buy(store, "Brawl").character.history
    path.write_text("# Kiln is mine\n" + path.read_text())
    store.take_back(history)
    assert path.read_text() == "# Kiln is mine\n" + SHEET


def test_the_quoter_of_an_outdated_sheet_is_not_used(path):
    store = opened(path)
    quoter = CachingQuoter(store.read())
    offered = quoter.quote(Event("buy", trait=Entry("Brawl"))).posting
    path.write_text(SHEET.replace("40", "2"))  # a new Ability costs 3
    with pytest.raises(WriteRefused, match="changed meanwhile"):
        store.add(offered, quoter=quoter)
