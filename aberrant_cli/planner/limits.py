"""Refuses to try every purchase on a sheet so large that it would take minutes."""

from aberrant_cli.engine.sheet_size import EXTRAS, POWERS, SWITCHES, TRAITS, first_excess
from aberrant_cli.model.finding import CannotRun
from aberrant_cli.model.sheet import Sheet


def refuse_if_too_large(sheet: Sheet, for_advice: bool = False) -> None:
    # Each trait brings more purchases to try, and makes every one of them slower to check.
    # Advice also tries each purchase with each power on.
    if excess := first_excess(sheet, POWERS, EXTRAS, TRAITS, *([SWITCHES] if for_advice else [])):
        raise CannotRun(
            f"This character has {excess.number:,} {excess.noun}, and every purchase can be tried only "
            f'for one with at most {excess.most}. Name what you want as a goal instead, such as "Flight=3".'
        )
