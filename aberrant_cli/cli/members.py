"""Opens a party. A sheet that is broken keeps its place in it."""

from collections.abc import Sequence
from pathlib import Path

from aberrant_cli.cli.opening import Opener, printout_of
from aberrant_cli.cli.output import tell
from aberrant_cli.cli.sheet_paths import SheetPaths
from aberrant_cli.engine.pools import named_pool
from aberrant_cli.model.finding import CannotRun, Unreadable
from aberrant_cli.model.party import Member
from aberrant_cli.model.verdict import Verdict


def member_at(path: Path, opener: Opener, day: str = "") -> Member:
    try:
        sheet = opener.open(path, day=day)
    except Unreadable as unreadable:
        return Member(Verdict(str(path), unreadable.findings))
    except CannotRun as error:
        return Member(Verdict(str(path), trouble=str(error)))
    printout = printout_of(sheet, day)
    pools = {
        name: named_pool(sheet, name) for name, row in sheet.rules.tables["abilities"].items() if row.party
    }
    return Member(Verdict(str(path), printout.findings, printout.waived), printout, pools)


def members_of(found: SheetPaths, rules: str | None, day: str = "") -> list[Member]:
    """Says on stderr why any could not be checked."""
    found.need_a_sheet()
    opener = Opener(rules)
    members = [member_at(path, opener, day) for path in found.sheets]
    members += [Member(Verdict(str(path), trouble=why)) for path, why in found.troubles]
    # One broken campaign file stops every sheet under it, and is told once.
    verdicts = [each.verdict for each in members if each.verdict.trouble]
    for trouble in {each.trouble.removeprefix(f"{each.path}: "): each.trouble for each in verdicts}.values():
        tell(f"aberrant: {trouble}")
    return members


def status_of(members: Sequence[Member]) -> int:
    """As for `show`, a sheet that breaks a rule is no failure."""
    return max(2 if each.verdict.trouble else int(each.printout is None) for each in members)
