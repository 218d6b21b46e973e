"""Sheets whose findings and figures were worked out from the rules, run through the real commands.

`sheets/` and `expected.yaml` hold whole files. A case in `own/` holds its sheet, and these keys:

    errors    every error code, once for each finding; left out, the sheet is legal
    warnings  the same for warnings, but with `unspent` at most once; left out, they are not checked
    campaign  the text of the campaign file beside it
    rules     the value of --rules
    active    the values of --active
    show      part of what `show --format json` prints
    health    the levels at each penalty, without Incapacitated
    figures   figures, Attributes and Abilities with their bonuses, and `armor_dice_lost`
    defenses  non-soak defenses, by what they guard against
"""

import json
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from aberrant_cli.model.finding import ERRORS, WARNINGS

HERE = Path(__file__).parent
CASE_KEYS = {
    *("sheet", "campaign", "errors", "warnings", "rules", "active", "show", "health", "figures", "defenses")
}


def load(path):
    return YAML(typ="safe").load(path)


FILES = load(HERE / "expected.yaml")
OWN = {
    f"{path.stem}/{name}": case
    for path in sorted((HERE / "own").glob("*.yaml"))
    for name, case in load(path).items()
}


def cases_with(*keys):
    return [pytest.param(case, id=name) for name, case in OWN.items() if case.keys() & set(keys)]


def part_of(actual, expected):
    """`actual` without the keys that `expected` does not mention."""
    if isinstance(actual, dict) and isinstance(expected, dict):
        return {key: part_of(actual[key], value) for key, value in expected.items() if key in actual}
    if isinstance(actual, list) and isinstance(expected, list) and len(actual) == len(expected):
        return [part_of(*pair) for pair in zip(actual, expected, strict=True)]
    return actual


def codes(findings, severity):
    return sorted(finding["code"] for finding in findings if finding["severity"] == severity)


@pytest.fixture
def validate(aberrant):
    def run(path, *options):
        result = aberrant("validate", str(path), "--format", "json", *options)
        assert result.exit_code != 2, result.stderr
        (report,) = json.loads(result.stdout)["files"]
        legal = not codes(report["findings"], "error")
        assert (report["legal"], result.exit_code) == (legal, 0 if legal else 1)
        return report["findings"]

    return run


@pytest.fixture
def show(aberrant):
    def run(path, *options):
        result = aberrant("show", str(path), "--format", "json", *options)
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return run


@pytest.fixture
def path(case, write):
    if "campaign" in case:
        write("aberrant.yaml", case["campaign"])
    return write("case.yaml", f"name: Case\n{case['sheet']}")


def figure(shown, name):
    traits = shown["attributes"] + shown["abilities"]
    ratings = {trait["name"].lower(): trait["rating"] + trait["bonus"] for trait in traits}
    return {**shown["figures"], **ratings, "armor_dice_lost": shown["armor_dice_lost"]}[name]


def rules_option(case):
    return ["--rules", case["rules"]] if "rules" in case else []


@pytest.mark.parametrize("name", FILES)
def test_errors_of_a_file(name, validate):
    findings = validate(HERE / "sheets" / f"{name}.yaml")
    assert set(codes(findings, "error")) == set(FILES[name]["errors"]), findings


@pytest.mark.parametrize("name", [name for name in FILES if "show" in FILES[name]])
def test_figures_of_a_file(name, show):
    expected = FILES[name]["show"]
    assert part_of(show(HERE / "sheets" / f"{name}.yaml"), expected) == expected


def test_a_full_build_has_no_finding(validate):
    assert validate(HERE / "sheets" / "full-build.yaml", "--strict") == []


@pytest.mark.parametrize("case", cases_with("sheet"))
def test_findings(case, path, validate):
    findings = validate(path, *rules_option(case))
    assert codes(findings, "error") == sorted(case.get("errors", [])), findings
    if "warnings" in case:
        warnings = codes(findings, "warning")
        once = [code for code in warnings if code != "unspent"] + ["unspent"] * ("unspent" in warnings)
        assert sorted(once) == sorted(case["warnings"]), findings
    lines = len(path.read_text(encoding="utf-8").splitlines())
    for finding in findings:
        assert finding["message"]
        assert finding["hint"] or finding["severity"] == "warning", finding
        assert 1 <= finding["line"] <= lines + 1
        assert finding["column"] >= 1


@pytest.mark.parametrize("case", cases_with("show", "health", "figures", "defenses"))
def test_shown(case, path, show):
    switches = [word for name in case.get("active", []) for word in ("--active", name)]
    expected = {"legal": not case.get("errors"), **case.get("show", {})}
    if "health" in case:
        track = {**case["health"], None: 1}
        expected["health"] = [{"penalty": penalty, "levels": levels} for penalty, levels in track.items()]
    shown = show(path, *rules_option(case), *switches)
    assert part_of(shown, expected) == expected
    assert {name: figure(shown, name) for name in case.get("figures", {})} == case.get("figures", {})
    if "defenses" in case:
        assert shown["defenses"] == case["defenses"]


def test_every_case_is_run():
    assert {path.stem for path in (HERE / "sheets").iterdir()} == set(FILES)
    assert [name for name, case in OWN.items() if "sheet" not in case or case.keys() - CASE_KEYS] == []


def test_every_finding_code_has_a_case():
    covered = {code for case in OWN.values() for key in ("errors", "warnings") for code in case.get(key, [])}
    assert covered == {*ERRORS, *WARNINGS}
