"""Work grows no faster than the input, counted in calls, or else is refused at a limit."""

import cProfile
import json
import pstats

import pytest

from aberrant_cli import build, check, load_rules, load_sheet
from aberrant_cli.checks import check_latest
from aberrant_cli.engine.build import advance, with_active
from aberrant_cli.engine.views.one_switch import with_each_switch
from aberrant_cli.model.character import Entry
from aberrant_cli.model.history import Event
from aberrant_cli.planner import quote
from aberrant_cli.planner.purchases import allowed_purchases
from aberrant_cli.planner.quote import Quoter
from tests.benchmarks.large_inputs import CAMPAIGN, commands_on, write_large
from tests.support.paths import ROOT

WICK = ROOT / "sample_characters/lamplighters/pcs/wick.yaml"


def wick():
    return build(load_sheet(WICK), load_rules(WICK.parents[1] / "aberrant.yaml"))


@pytest.mark.parametrize(
    ("dimension", "command"),
    [
        ("switchable powers", "party"),
        ("powers", "show as json"),
        ("Abilities", "show as json"),
        ("history entries", "validate"),
        ("history entries", "explain"),
        ("waivers", "validate"),
    ],
)
def test_each_further_item_takes_no_more_calls(aberrant, tmp_path, dimension, command):
    def calls(count):
        arguments = commands_on(write_large(tmp_path / str(count), dimension, count))[command]
        with cProfile.Profile() as profile:
            assert aberrant(*arguments).exit_code == 0
        return pstats.Stats(profile).total_calls

    calls(3)  # imports, and what is loaded once
    few, more, most = map(calls, (20, 60, 100))
    assert most - more <= 1.1 * (more - few)


@pytest.mark.parametrize("options", [(), ("--least",), ("--improve", "health")])
@pytest.mark.parametrize(("dimension", "most"), [("powers", 75), ("Extras", 30), ("Abilities", 300)])
def test_plan_refuses_a_huge_sheet(aberrant, tmp_path, dimension, most, options):
    result = aberrant("plan", write_large(tmp_path, dimension, most + 1), *options)
    assert result.exit_code == 2
    assert f"at most {most}" in " ".join(result.output.split())


def test_advice_is_refused_with_too_many_switches(aberrant, tmp_path):
    result = aberrant("plan", write_large(tmp_path, "switchable powers", 41), "--least")
    assert result.exit_code == 2
    assert "at most 40" in " ".join(result.output.split())


def test_a_sheet_with_hundreds_of_switches_is_shown_whole(aberrant, tmp_path):
    result = aberrant("show", write_large(tmp_path, "barriers", 250), "--format", "json")
    assert result.exit_code == 0
    switches = json.loads(result.stdout)["switches"]
    assert [each["name"] for each in switches] == [f"Wall {number}" for number in range(250)]
    assert [each["levels"] for each in switches[-1]["barriers"]] == [2] * 250


@pytest.mark.parametrize(
    ("dimension", "most"), [("sheets", 30), ("powers", 75), ("Extras", 30), ("switchable powers", 40)]
)
def test_matchup_refuses_a_huge_side(aberrant, tmp_path, dimension, most):
    result = aberrant("matchup", WICK, "--vs", write_large(tmp_path, dimension, most + 1).parent)
    assert result.exit_code == 2
    assert f"at most {most}" in " ".join(result.output.split())


def test_a_goal_can_still_be_planned_for_a_huge_sheet(aberrant, tmp_path):
    assert aberrant("plan", write_large(tmp_path, "powers", 101), "Flight=3").exit_code == 0


@pytest.mark.parametrize(("budget", "most"), [("nova_points: 1001", "1,000"), ("bonus_points: 201", "200")])
def test_a_huge_budget_is_not_spent_at_random(aberrant, write, budget, most):
    path = write("aberrant.yaml", f"{CAMPAIGN}creation: {{{budget}}}\n").with_name("new.yaml")
    result = aberrant("new", path, "--random")
    assert f"at most {most} can be spent" in " ".join(result.output.split())
    assert result.exit_code and not path.exists()


def test_too_many_amendments_are_refused_at_the_first_one_too_many(aberrant, tmp_path):
    result = aberrant("validate", write_large(tmp_path, "amendments", 41))
    assert result.exit_code == 2
    assert "aberrant.yaml:44:" in result.output  # after three lines of heading
    assert "the most is 40" in result.output


def test_one_quoter_answers_as_if_each_entry_were_the_first_tried():
    sheet = wick()
    quoter = Quoter(sheet)
    names = ("Flight", "Flight", "Mega-Stamina", "Huge", "Brawl", "Mega-Stamina", "Disintegration")
    for event in (Event("buy", trait=Entry(name)) for name in names):
        quoted, alone = quoter.quote(event), advance(sheet, event)
        assert quoted.posting == alone.ledger.postings[-1]
        assert list(quoted.findings) == check_latest(alone)
        assert (quoted.after.traits, quoted.after.soak) == (alone.traits, alone.soak)
        assert check(quoted.after) == check(alone)


def test_a_quote_is_checked_once_and_only_if_its_findings_are_asked_for(monkeypatch):
    checked = []
    monkeypatch.setattr(quote, "check_latest", lambda *given, **_: checked.append(given) or [])
    quoter = quote.CachingQuoter(wick())
    brawl = quoter.quote(Event("buy", trait=Entry("Brawl")))
    assert (brawl.posting.cost, brawl.after.xp.left, len(checked)) == (4, 11, 0)  # 2 XP for each dot held
    assert brawl.allowed and quoter.quote(Event("buy", trait=Entry("Brawl"))).allowed
    assert len(checked) == 1


def test_the_list_of_purchases_reports_its_progress():
    seen = []

    def progress(results, total, unit):
        seen.extend(results)
        assert len(seen) == total
        return seen

    assert set(map(id, allowed_purchases(wick(), progress))) <= set(map(id, seen))


@pytest.mark.parametrize("active", [(), ("Boost (Stamina)",)])
def test_a_switch_gives_the_same_figures_without_the_idle_powers(sheet_of, active):
    own = "rating: 2, custom: true, level: 1, duration: Maintenance"
    sheet = sheet_of(
        f"""
        quantum: 5
        powers:
          Force Field: 2
          Boost (Stamina): 3
          Flight: 2
          Quantum Bolt (Fire): 1
          Quantum Bolt (Ice): 3
          Ward: {{{own}, effects: [{{target: soak.power, lethal: quantum_bolt + stamina}}]}}
          Wall: {{{own}, effects: [{{target: barrier, levels: stamina}}]}}
          Vigor: {{{own}, effects: [{{target: attribute, name: Stamina, value: 2}}]}}
          Might: {{{own}, effects: [{{target: mega_attribute, name: Mega-Strength, value: 1}}]}}
        """,
        active,
    )
    found = dict(with_each_switch(sheet))
    assert {"Ward", "Wall", "Vigor", "Might"} <= set(found)
    for name, on in found.items():
        whole = with_active(sheet, (*sheet.active, name))
        for field in ("ratings", "soak", "health", "barriers", "defenses", "figures", "scope"):
            assert getattr(on, field) == getattr(whole, field), (name, field)
