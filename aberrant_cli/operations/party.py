"""Opens several sheets side by side. A sheet that is broken keeps its place among them."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from aberrant_cli.engine.figures.dice_pools import named_pool
from aberrant_cli.model.finding import CannotRun, Unreadable
from aberrant_cli.model.progress import Progress, no_progress
from aberrant_cli.model.results.file_report import FileReport
from aberrant_cli.model.results.party import Member
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.operations.find_sheets import SheetPaths
from aberrant_cli.operations.load import SheetLoader, checked_view
from aberrant_cli.operations.tracking.logs import may_be_tracked

# Given when the marks are wanted. It is told why a log cannot be read, and the sheet then has no marks.
OnBadLog = Callable[[str], None]


def member_of(path: Path, sheet: Sheet, day: str = "", with_traits: bool = True) -> Member:
    view = checked_view(sheet, day, with_traits)
    abilities = sheet.rules.tables["abilities"]
    pools = {row.name: named_pool(sheet, row.name) for row in abilities.rows_with("party")}
    return Member(FileReport(str(path), view.findings, view.waived), view, pools)


def _marked_member(
    path: Path, sheet: Sheet, day: str, on_bad_log: OnBadLog | None, with_traits: bool = True
) -> Member:
    """Returns the member with their marks, if those are wanted. An earlier `day` has none."""
    member = member_of(path, sheet, day, with_traits)
    if day or on_bad_log is None or not may_be_tracked(path):
        return member
    from aberrant_cli.operations.tracking.printing import as_tracked

    try:
        stands, tracks = as_tracked(path, sheet)
    except CannotRun as error:
        on_bad_log(error.message)
        return member
    _, view, pools = member if stands is sheet else member_of(path, stands, with_traits=with_traits)
    # What happens in a fight, such as the loss of armor, has no bearing on whether the sheet is legal.
    view = view and view._replace(tracks=tracks, findings=tuple(member.report.findings))
    return Member(member.report, view, pools)


def open_all(
    found: SheetPaths, rules: str | None, day: str = ""
) -> Iterator[tuple[Path, Sheet | FileReport]]:
    """Yields each sheet that was found, or else the report of why it cannot be opened."""
    found.need_a_sheet()
    loader = SheetLoader(rules)
    yield from ((path, loader.open_or_report(path, day)) for path in found.sheets)
    yield from ((Path(report.path), report) for report in found.unreadable)


def open_party(
    found: SheetPaths,
    rules: str | None,
    day: str = "",
    on_bad_log: OnBadLog | None = None,
    progress: Progress = no_progress,
) -> list[Member]:
    """Returns a member for each sheet that was found, even one that cannot be checked. No view has traits."""
    members = (
        Member(opened)
        if isinstance(opened, FileReport)
        else _marked_member(path, opened, day, on_bad_log, with_traits=False)
        for path, opened in open_all(found, rules, day)
    )
    return list(progress(members, len(found.sheets) + len(found.unreadable), "sheets"))


def with_rules_summary(member: Member, sheet: Sheet) -> Member:
    from aberrant_cli.model.glossary.terms import rules_summary

    summary = rules_summary(sheet.rules, sheet)
    return member._replace(view=member.view and member.view._replace(rules_summary=summary))


def _with_macros(member: Member, sheet: Sheet) -> Member:
    from aberrant_cli.play.macros.sheet_macros import macros_of

    return member._replace(view=member.view and member.view._replace(macros=macros_of(sheet)))


def open_for_printing(
    sheets: Sequence[Path],
    rules: str | None,
    active: Sequence[str],
    day: str,
    public: bool,
    with_summary: bool = False,
    with_macros: bool = False,
    on_bad_log: OnBadLog | None = None,
    progress: Progress = no_progress,
) -> list[Member]:
    """Returns a member for each sheet. Unlike `open_party`, it raises `CannotRun` for broken rules."""
    loader = SheetLoader(rules)

    def opened(path: Path) -> Member:
        try:
            sheet = loader.open(path, active, day)
            member = _marked_member(path, sheet, day, None if public else on_bad_log)
            member = _with_macros(member, sheet) if with_macros else member
            return with_rules_summary(member, sheet) if with_summary else member
        except Unreadable as error:
            return Member(FileReport(str(path), error.findings))

    members = list(progress(map(opened, sheets), len(sheets), "sheets"))
    if not public:
        return members
    from aberrant_cli.render.redact import public_member

    return list(map(public_member, members))
