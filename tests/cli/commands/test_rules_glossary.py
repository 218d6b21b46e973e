"""`aberrant rules` with a term of the glossary, and which commands read the glossary."""

import json

import pytest

from aberrant_cli.storage.rules import glossary
from tests.support.paths import ROOT


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Maintenance", "Maintenance"),
        ("dodge", "dodge"),
        ("SOAK", "soak"),
        ("levels", "levels and dice"),
        ("botch", "botch"),
        ("max", "max"),
        ("last ditch defense", "last-ditch defense"),
        ("techniques", "technique"),
    ],
)
def test_a_term_comes_first_in_text_and_json(aberrant, typed, name):
    term = json.loads(aberrant("rules", typed, "--format", "json").stdout)["terms"][0]
    assert term["name"] == name
    printed = aberrant("rules", typed).stdout.splitlines()
    assert printed[2].lower().startswith(f"{name.lower()}: glossary")
    assert term["text"] in " ".join(printed)


def test_a_row_or_a_table_of_the_same_name_follows_the_term(aberrant):
    dodge = aberrant("rules", "dodge").stdout
    assert dodge.index("Dodge: glossary") < dodge.index("Dodge: manoeuvre")
    found = json.loads(aberrant("rules", "powers", "--format", "json").stdout)
    assert (found["terms"][0]["name"], found["tables"][0]["name"]) == ("power", "powers")


def test_the_glossary_lists_every_term_in_order(aberrant):
    names = [
        each["name"] for each in json.loads(aberrant("rules", "glossary", "--format", "json").stdout)["terms"]
    ]
    assert names == sorted(names, key=str.casefold)
    assert {"Stackable", "quantum points", "Transhuman"} <= set(names)
    printed = aberrant("rules", "glossary").stdout
    assert [name for name in names if f"\n{name}  " not in printed] == []


def test_a_term_of_a_module_that_is_off_says_so(aberrant):
    result = aberrant("rules", "called shot")
    assert "module called-shots" in result.stderr
    assert "+2 difficulty" in result.stdout


def test_a_misspelled_term_is_suggested(aberrant):
    result = aberrant("rules", "maintenence")
    assert result.exit_code == 2
    assert "Did you mean Maintenance" in result.stderr


@pytest.mark.parametrize(
    ("command", "reads"),
    [
        (["validate"], False),
        (["show"], False),
        (["show", "--format", "json"], False),
        (["show", "--format", "html"], True),
    ],
)
def test_the_glossary_is_read_only_where_it_is_printed(aberrant, monkeypatch, command, reads):
    merged = []
    merge = glossary.merge_table
    monkeypatch.setattr(glossary, "merge_table", lambda *given: merged.append(given) or merge(*given))
    assert aberrant(*command, ROOT / "sample_characters" / "blaster.yaml").exit_code == 0
    assert bool(merged) == reads
