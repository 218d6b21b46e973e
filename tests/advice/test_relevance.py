"""Leaving out the rows that cannot change a figure gives the same list as trying every row."""

import pytest

from aberrant_cli.advice.buyers import buyer_for
from aberrant_cli.advice.improvements import Adviser
from aberrant_cli.advice.names import figure_called
from aberrant_cli.advice.relevance import Relevance
from aberrant_cli.operations.pricing import open_for_pricing

SHEET = """\
name: Test
npc: true
attributes: {Strength: 4, Dexterity: 3, Stamina: 4}
abilities: {Brawl: 2}
quantum: 5
mega_attributes: {Strength: 1, Stamina: {rating: 2, enhancements: [Resiliency]}}
powers: {Quantum Bolt (Fire): 2, Armor: 1, Flight: 1, Density Control (Increase): 2}
armor: [Advanced Body Armor, Flak Jacket]
"""


@pytest.mark.parametrize("name", ["soak", "flying-speed", "lift", "Dodge", "Strike damage"])
def test_nothing_is_missed(write, name):
    _, sheet = open_for_pricing(write("pc.yaml", SHEET), None)
    adviser = Adviser(buyer_for(sheet), figure_called(sheet, name))
    pruned, everything = adviser.improvements(), adviser.improvements(every_row=True)
    assert pruned
    assert [each.purchase.what for each in pruned] == [each.purchase.what for each in everything]


@pytest.mark.parametrize(
    ("extra", "counts"), [("Impervious", True), ("Duration", True), ("Reduced Quantum Cost", False)]
)
def test_an_extra_counts_for_soak_only_if_it_changes_the_soak_or_how_long_it_lasts(write, extra, counts):
    _, sheet = open_for_pricing(write("pc.yaml", SHEET), None)
    armor = next(power for power in sheet.traits["powers"] if power.title == "Armor")
    relevance = Relevance(sheet, figure_called(sheet, "soak").inputs)
    assert relevance.of_part(sheet.rules.tables["extras"][extra], armor) is counts
