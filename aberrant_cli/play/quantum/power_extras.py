"""A power with the Extras that a player names."""

from collections.abc import Sequence

from aberrant_cli.engine.figures.power_use import power_use
from aberrant_cli.engine.views.trait_view import unlisted_trait
from aberrant_cli.model.finding import CannotRun
from aberrant_cli.model.names import join_words
from aberrant_cli.model.parsing.values import quote_value
from aberrant_cli.model.results.sheet_view import Use
from aberrant_cli.model.rules.catalogue import Catalogue
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.trait import Trait
from aberrant_cli.play.dice.pool_parser import NamedTrait


def _find_extras(title: str, own: tuple[Trait, ...], typed: Sequence[str]) -> tuple[Trait, ...]:
    rows = {each.row.name: each.row for each in own}
    catalogue, names = Catalogue(rows), rows.keys() & typed
    for name in (each for each in typed if each not in rows):  # a proper name needs no index of spellings
        if not (match := catalogue.find(name)):
            choices = f"It has {join_words(catalogue, 'and')}." if own else "It has none."
            raise CannotRun(f"{title} has no Extra called {quote_value(name)}. {choices}")
        names.add(match.row.name)
    return tuple(each for each in own if each.row.name in names)


def with_extras(
    sheet: Sheet, named: NamedTrait, typed: Sequence[str]
) -> tuple[Trait | None, tuple[Trait, ...], Use]:
    """Returns the power behind `named`, if any, the Extras that were typed, and its use with them."""
    item, top = named.view, named.owner or named.view
    is_power = top.row.table == "powers"
    powers = (each for each in sheet.every_trait() if is_power and each.row.table == "powers")
    power = next((each for each in powers if (each.title, each.rating) == (top.title, top.rating)), None)
    own = power.extras if power else ()
    extras, use = _find_extras(top.title, own, typed), item.use
    if power:
        mastered = (each for each in power.techniques if each.title == item.title)
        technique = next(mastered, unlisted_trait(item.row, 1)) if named.owner else None
        use = power_use(sheet, power, technique, extras, named.mastered)
    return power, extras, use
