"""Reads the explanation of each finding code, which `aberrant rules CODE` prints."""

from functools import cache

from aberrant_cli.model.parsing.records import read_fields
from aberrant_cli.model.results.finding_guide import FindingGuide
from aberrant_cli.storage.rules.files import SHIPPED
from aberrant_cli.storage.yaml.trusted import read_trusted

GUIDES = SHIPPED / "findings"


@cache
def load_guides() -> dict[str, FindingGuide]:
    written = read_trusted(GUIDES / "codes.yaml")
    return {
        str(code): FindingGuide(str(code), **read_fields(FindingGuide, value, code, (), {}))
        for code, value in written.items()
    }
