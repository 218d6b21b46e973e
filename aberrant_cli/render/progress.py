"""What a character is working towards, in words and as JSON."""

from collections.abc import Iterator
from typing import Any

from aberrant_cli.model.maxing import Maxes, Tally
from aberrant_cli.model.printout import Printout


def tally_text(tally: Tally) -> str:
    return f"{tally.made.value} of {tally.needed}"


def progress_figures(printout: Printout) -> Iterator[tuple[str, str]]:
    for each in printout.maxes.tallies if printout.maxes else ():
        yield f"Maxes towards {each.name}", tally_text(each)


def maxes_json(maxes: Maxes | None) -> dict[str, Any] | None:
    if maxes is None:
        return None
    towards = [{"name": each.name, "made": each.made.value, "needed": each.needed} for each in maxes.tallies]
    return {"towards": towards, "produced": list(maxes.produced)}
