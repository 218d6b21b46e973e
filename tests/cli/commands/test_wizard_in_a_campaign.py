"""`new` and `edit` under a campaign file, and `edit` on a sheet with a history."""

import json
from pathlib import Path

import pytest

from aberrant_cli import load_sheet
from tests.support.scripted_prompter import INTERRUPT, REMOVE, REVIEW, SECTION_MENU

CAMPAIGN = """\
kind: campaign
name: Harbor Watch
creation: {nova_points: 45}
ban: [Eufiber, Flight, Mega-Wits]
caps: {Brawl: 2}
waivers: [{sheet: pcs/flier.yaml, code: banned, trait: Flight, reason: Agreed}]
"""
SAVE = (REVIEW, "Save")
PLACES = [
    ("aberrant.yaml", "", ""),
    ("aberrant.yaml", " --rules aberrant.yaml", ""),
    ("table/harbor.yaml", " --rules table/harbor.yaml", "../table/harbor.yaml"),
]


def judged(aberrant, path):
    sheet = json.loads(aberrant("show", path, "--format", "json").stdout)
    return sheet["rules"], {each["code"] for each in sheet["findings"]} - {"unspent"}


@pytest.mark.parametrize(("file", "option", "written"), PLACES)
@pytest.mark.parametrize("how", ["", " --template", " --random --seed 3"])
def test_a_new_sheet_finds_its_campaign_again(sit, aberrant, write, file, option, written, how):
    write(file, CAMPAIGN)
    Path("pcs").mkdir()
    assert sit(f"new pcs/pc.yaml{option}{how}", *(() if how else ("Kiln", *SAVE))).result.exit_code == 0
    assert load_sheet("pcs/pc.yaml").rules == written
    assert judged(aberrant, "pcs/pc.yaml") == ("Harbor Watch", set())


def test_a_sheet_named_at_the_end_points_back_at_the_campaign(sit, aberrant, write, monkeypatch):
    monkeypatch.chdir(write("table/aberrant.yaml", CAMPAIGN).parent)
    sit("new", "Kiln", *SAVE, "../pc.yaml")
    assert judged(aberrant, "../pc.yaml") == ("Harbor Watch", set())


def test_the_template_offers_nothing_that_is_banned(sit, write):
    write("aberrant.yaml", CAMPAIGN)
    sit("new pc.yaml --template")
    lines = Path("pc.yaml").read_text().splitlines()
    assert [line for line in lines if "Eufiber" in line or "Mega-Wits" in line] == [
        "# Banned in this campaign: Eufiber, Flight and Mega-Wits."
    ]


@pytest.mark.parametrize(("sheet", "closed"), [("pc", "Flight is banned in Harbor Watch."), ("flier", "")])
@pytest.mark.parametrize("command", ["new", "edit"])
def test_bans_budgets_and_waivers_are_the_campaigns(sit, write, command, sheet, closed):
    write("aberrant.yaml", CAMPAIGN)
    write(f"pcs/{sheet}.yaml", "name: Kiln")
    script = sit(
        f"{command} pcs/{sheet}.yaml", *(("Kiln", SECTION_MENU) if command == "new" else ()), "Powers"
    )
    assert (script.totals[0], script.line("Flight").preview().refusal) == ("45 NP left", closed)


def test_a_cap_closes_the_next_dot(sit, write):
    write("aberrant.yaml", CAMPAIGN)
    write("pc.yaml", "name: Kiln\nabilities: {Brawl: 2}")
    assert "stops at 2" in sit("edit pc.yaml", "Abilities").line("Brawl").preview().refusal


def test_a_draft_comes_under_a_campaign_that_was_written_since(sit, aberrant, write):
    sit("new pc.yaml --rules core", "Kiln")
    write("aberrant.yaml", CAMPAIGN)
    sit("new pc.yaml", "Resume Kiln", *SAVE)
    assert judged(aberrant, "pc.yaml") == ("Harbor Watch", set())


def test_a_draft_remembers_its_campaign_file(sit, aberrant, write):
    write("harbor.yaml", CAMPAIGN)
    sit("new pc.yaml --rules harbor.yaml", "Kiln")
    sit("new pc.yaml", "Resume Kiln", *SAVE)
    assert judged(aberrant, "pc.yaml") == ("Harbor Watch", set())


def test_edit_shows_rules_that_do_not_count_and_can_drop_them(sit, aberrant, write):
    write("aberrant.yaml", CAMPAIGN)
    sheet = write("pc.yaml", "name: Kiln\nrules: core\nmodules: [nonesuch]\n")
    said = " ".join(line.label for line in sit("edit pc.yaml", REVIEW).prompt.lines)
    assert "asks for the rules core" in said and "No module is called" in said
    sit("edit pc.yaml", "Concept", ("Rules", REMOVE), *SAVE)
    assert sheet.read_text() == "name: Kiln\n"


def test_the_sheets_modules_reach_the_wizard(sit, write, monkeypatch):
    from aberrant_cli.storage.rules import files, load

    shipped = load.shipped_layer
    lavish = {"modules/lavish": [{"creation": {"nova_points": "60"}}]}
    monkeypatch.setattr(files, "shipped_modules", lambda: ("lavish",))
    monkeypatch.setattr(load, "shipped_layer", lambda name: lavish.get(name) or shipped(name))
    write("pc.yaml", "name: Kiln\nmodules: [lavish]\n")
    assert sit("edit pc.yaml").totals[0] == "60 NP left"


TOP = "name: Kiln\nabilities: {Brawl: 2}\nquantum: 3\n"
HISTORY = """\
History:  # so far
  - {date: 2026/1/10, award: 40}   # the dock fire
  - buy: brawl
    to: ●●●
    note: |
      Two lines
      of it
  - {buy: Q, to: 4, tainted: yes}
  - {buy: Elemental Anima (Fire)}
"""


@pytest.fixture
def veteran(write):
    return write("pc.yaml", TOP + HISTORY)


def test_edit_shows_the_character_at_creation(sit, veteran):
    assert "at creation, before its history" in sit("edit pc.yaml").prompt.intro
    script = sit("edit pc.yaml", "Willpower and Quantum")
    assert (script.line("Quantum").rating, script.line("Quantum").preview().price) == (3, "5 NP")
    assert script.totals[:3] == ["30 NP left", "15 BP left", "Taint 0"]


def test_the_history_keeps_its_bytes_through_a_draft(sit, veteran):
    sit("edit pc.yaml", "Abilities", ("Drive", 1), INTERRUPT, "Leave, and resume later")
    sit("edit pc.yaml", "Resume Kiln", *SAVE)
    assert veteran.read_text() == TOP.replace("2}", "2, Drive: 1}") + HISTORY


def test_finishing_spends_what_creation_left(sit, write):
    history = "history: [{award: 24}, {buy: Quantum Pool}, {taint: 1}]\n"
    sheet = write("pc.yaml", TOP + history)
    script = sit("edit pc.yaml", "Finish it for me", "Keep these", *SAVE)
    assert script.totals[:2] == ["0 NP left", "0 BP left"]
    assert history in sheet.read_text()


def test_a_change_that_breaks_a_later_entry_is_said_at_once_and_in_the_review(sit, veteran):
    assert "History, entry 2: Brawl is 3" in sit("edit pc.yaml", "Abilities", ("Brawl", 3)).frame.notice.text
    script = sit("edit pc.yaml", "Resume Kiln", REVIEW)
    assert script.prompt.intro.startswith("Not legal yet: 1 problem.")
    assert "not legal" in sit("edit pc.yaml", "Resume Kiln", "Save").prompt
