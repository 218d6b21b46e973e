import pytest

from aberrant_cli import check

NOVA = """\
name: Test
attributes: {Strength: 4, Dexterity: 3, Stamina: 5, Wits: 2, Charisma: 3, Manipulation: 2}
abilities: {Brawl: 4, Science (Physics): 2}
backgrounds: {Mentor: 3, Resources: 2}
willpower: 5
quantum: 3
mega_attributes: {Stamina: {rating: 2, enhancements: [Resiliency]}}
powers: {Quantum Bolt (Fire): 2, Mental Blast: 2, Luck: 1}
armor: [Flak Jacket]
gear: [Rope]
"""
FIRST_LINE = NOVA.count("\n") + 2


@pytest.fixture
def career(sheet_of):
    """The sheet after these entries, and its findings as (code, the number of the entry at fault)."""

    def played(*entries, top=""):
        sheet = sheet_of(NOVA + "history:\n" + "".join(f"  - {{{each}}}\n" for each in entries) + top)
        findings = [each for each in check(sheet) if each.code != "unspent"]
        return sheet, [(each.code, each.place.line - FIRST_LINE) for each in findings]

    return played
