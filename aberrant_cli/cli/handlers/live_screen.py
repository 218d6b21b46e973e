"""Runs the live screen of `track` in a terminal."""

from collections.abc import Mapping
from pathlib import Path
from random import Random

from aberrant_cli.cli.handlers.wizard import full_screen
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.operations.tracking.live_store import FileTrackStore
from aberrant_cli.operations.tracking.start_stop import Standing
from aberrant_cli.wizard.live.fight_page import run_live_screen


def show_live_screen(sheets: Mapping[Path, Sheet], rules: str | None, random: Random) -> Standing:
    """Runs the screen for these tracked sheets, and returns how they stand when the player quits."""
    store = FileTrackStore(sheets, rules)
    with full_screen() as prompter:
        run_live_screen(store, prompter, random, store.sole)
    return store.standing()
