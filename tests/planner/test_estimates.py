"""The guesses that put a list in order must never hide a purchase that a quote allows."""

import pytest

from aberrant_cli import build, load_rules, load_sheet
from aberrant_cli.planner.estimates import first_affordable, least_price, likeliest_first
from aberrant_cli.planner.purchases import options_by_section
from aberrant_cli.planner.quote import Quoter
from tests.support.careers import NOVA


@pytest.fixture
def options(write):
    def with_xp(xp, more=""):
        character = load_sheet(write("pc.yaml", f"{more}{NOVA}history:\n  - award: {xp}\n"))
        return options_by_section(
            Quoter(build(character, load_rules(character.rules or "aberrant-2.0", character.modules)))
        )

    return with_xp


@pytest.mark.parametrize("more", ["", "rules: core\n", "modules: [no-xp]\n", "taint: 4\n"])
def test_no_quote_is_below_the_least_price(options, more):
    for section in options(5, more).values():
        allowed = [each for each in section if each.breaks_no_rule]
        for option in allowed:
            assert least_price(option) <= (option.tainted or option.plain).posting.charged, option.title
        assert bool(first_affordable(section)) == any(each.affordable for each in allowed)


def test_a_list_is_put_in_order_without_a_quote(options, monkeypatch):
    powers = options(4)["powers"]
    monkeypatch.delattr(Quoter, "quote")
    titles = [each.title for each in likeliest_first(powers)]
    # Luck 2 costs 3 XP, Mental Blast costs 5 even Tainted, and Disintegration needs Quantum 5.
    assert titles.index("Luck") < titles.index("Mental Blast") < titles.index("Disintegration")
