"""One character among several, as the Storyteller's table needs it."""

from collections.abc import Mapping
from typing import NamedTuple

from aberrant_cli.model.printout import Pool, Printout
from aberrant_cli.model.row import NOTHING
from aberrant_cli.model.verdict import Verdict


class Member(NamedTuple):
    verdict: Verdict
    printout: Printout | None = None  # none for a sheet that could not be built
    pools: Mapping[str, Pool] = NOTHING  # of the Abilities that the rules mark with `party`
