"""The sample characters are legal, fully spent, and what their file names say."""

import json
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[1] / "sample_characters"

# Nova points, bonus points, Taint, and bashing, lethal and aggravated soak.
EXPECTED = {
    # Stamina 4 + 2: natural 3 + 6 + 3 + 3 and 3 + 3 + 3 + 3, Armor 6/6, mods 3/1; aggravated 1 + 6.
    "brick": (40, 15, 0, (24, 19, 7)),
    # Natural 6/4/1, Eufiber 3/3.
    "blaster": (40, 16, 1, (9, 7, 1)),
    # Natural 5/4/1, clothing 0/2.
    "mentalist": (40, 17, 0, (5, 6, 1)),
    # Stamina 3 + 3: natural 13/10/2, Armor 3/3, plating 3/3.
    "high-taint": (40, 15, 7, (19, 16, 2)),
    # Natural 7/6/2, Eufiber 1/1.
    "second-generation": (40, 15, 0, (8, 7, 2)),
    # Natural 3/1, vest 2/3.
    "baseline": (0, 17, 0, (5, 4, 0)),
    # Natural 10/8/2, skin 1/1.
    "elementalist": (40, 15, 2, (11, 9, 2)),
    # Stamina 3/1, Mega-Stamina 1/1, Eufiber 2/2.
    "first-edition": (30, 15, 0, (6, 4, 0)),
}


def test_every_sample_is_listed():
    assert {path.stem for path in SAMPLES.glob("*.yaml")} == set(EXPECTED)


def test_the_folder_passes_strict_validation(aberrant):
    result = aberrant("validate", "--strict", "--format", "json", str(SAMPLES))
    assert [report["findings"] for report in json.loads(result.stdout)["files"]] == [[]] * len(EXPECTED)
    assert result.exit_code == 0


@pytest.mark.parametrize("name", EXPECTED)
def test_figures(name, aberrant):
    nova_points, bonus_points, taint, soak = EXPECTED[name]
    shown = json.loads(aberrant("show", "--format", "json", str(SAMPLES / f"{name}.yaml")).stdout)
    assert (shown["nova_points"]["spent"], shown["nova_points"]["left"]) == (nova_points, 0)
    assert (shown["bonus_points"]["spent"], shown["bonus_points"]["left"]) == (bonus_points, 0)
    assert shown["taint"]["permanent"] == taint
    assert tuple(shown["soak"][kind] for kind in ("bashing", "lethal", "aggravated")) == soak


@pytest.mark.parametrize("name", EXPECTED)
def test_it_prints(name, aberrant):
    result = aberrant("show", str(SAMPLES / f"{name}.yaml"))
    assert result.exit_code == 0
    assert "Incapacitated" in result.stdout
