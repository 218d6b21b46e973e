"""The wizards and `plan` offer only the Extras that fit."""

from aberrant_cli.engine.matching.choices import rows_offered
from aberrant_cli.planner.purchases import options_in


def test_flight_is_offered_no_extra_for_damage_range_or_soak(sheet_of):
    sheet = sheet_of("powers: {Flight: 3}")
    (flight,) = sheet.traits["powers"]
    offered = set(rows_offered("extras", flight, sheet.rules))
    assert {"Duration", "Reduced Quantum Cost", "Underwater"} <= offered
    assert not offered & {"Armor Piercing", "Aggravated", "Impervious", "Increased Range", "Range"}
    assert {each.title for each in options_in(sheet, "extras", flight)} == offered


def test_range_opens_increased_range(sheet_of):
    sheet = sheet_of("powers: {Poison: {rating: 3, extras: [Range]}, Healing: 1}")
    ranged, by_touch = (rows_offered("extras", each, sheet.rules) for each in sheet.traits["powers"])
    assert "Increased Range" in ranged
    assert "Increased Range" not in by_touch
