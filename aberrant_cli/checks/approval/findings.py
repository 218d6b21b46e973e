"""Tells which findings of a changed sheet need the Storyteller, including those that a waiver covers."""

from collections.abc import Callable, Iterator, Sequence

from aberrant_cli.checks import check, open_and_waived
from aberrant_cli.checks.approval.entries import price_of
from aberrant_cli.engine.history.totals import postings_of
from aberrant_cli.model.finding import Finding
from aberrant_cli.model.ledger import Posting
from aberrant_cli.model.names import normalize, split_bracket
from aberrant_cli.model.new_findings import by_details, new_findings
from aberrant_cli.model.results.comparison import Comparison
from aberrant_cli.model.results.review import Reason
from aberrant_cli.model.sheet import Sheet

Wording = Callable[[Finding], str]

# Where `amended` is not harmless, `reasons_if_dated` says so.
_HARMLESS_WARNINGS = ("unspent", "below-free", "suspect", "unverified", "amended")
_OF_ONE_ENTRY = ("xp", "maxes")  # each entry that breaks these rules gets a finding of its own


def _open_and_waived(sheet: Sheet | None) -> tuple[list[Finding], list[Finding]]:
    findings, waived = open_and_waived(sheet) if sheet else ([], [])
    return findings, [finding for finding, _ in waived]


def _goes_further(finding: Finding, posting: Posting) -> bool:
    """Tells whether an entry adds to what a waived error is about, which brings no second finding."""
    if not finding.is_error or finding.code in (*_OF_ONE_ENTRY, "custom", "price-differs"):
        return False
    if finding.code == "taint-cap":
        return any(each.tainted for each in posting.trait_changes)
    names = (name for each in posting.trait_changes for name in (each.name, split_bracket(each.owner)[0]))
    return bool(finding.trait) and normalize(finding.trait) in map(normalize, names)


def _waivers(
    earlier: list[Finding], waived: list[Finding], added: Sequence[Posting], word: Wording
) -> Iterator[Reason]:
    new = new_findings(earlier, waived, by_details)
    for finding in new:
        message = f"A waiver for `{finding.code}` now covers something new. {word(finding)}"
        yield Reason("waiver", message, finding.place.line)
    for posting in added:
        if old := next((each for each in waived if each not in new and _goes_further(each, posting)), None):
            message = f"{posting.what} goes further under an old waiver for `{old.code}`."
            yield Reason("waiver", message, posting.event.place.line)


def finding_reasons(
    before: Sheet | None, after: Sheet, changes: Comparison, given: Sequence[Reason], word: Wording
) -> Iterator[Reason]:
    """Yields the reasons that findings give. A warning is left out if its entry has one of those `given`."""
    (old_findings, old_waived), (findings, waived) = _open_and_waived(before), _open_and_waived(after)
    lines = {each.line for each in given}
    for event in (each.event for each in changes.added if each.event.place.line in lines):
        lines |= {place.line for place in event.places.values()}
    new = new_findings(old_findings, findings, by_details)
    for finding in findings:
        line = finding.place.line
        if finding.is_error and finding in new:
            yield Reason("illegal", word(finding), line)
        elif finding.is_error and changes.added:
            # An old error may keep the checks from judging what comes after it.
            yield Reason(
                "illegal", f"An old error must be mended before more is bought. {word(finding)}", line
            )
        elif finding in new and finding.code not in _HARMLESS_WARNINGS and line not in lines:
            yield Reason(finding.code, word(finding), line)
    yield from _waivers(old_waived, waived, changes.added, word)


def reasons_if_dated(sheet: Sheet, today: Sheet, added: Sequence[Posting], word: Wording) -> Iterator[Reason]:
    """Finds new entries whose date escapes an amendment. `today` is the sheet with them dated today."""
    escaped = "Its date, or its lack of one, puts this under other rules than today's."
    for dated, now in zip(added, postings_of(today)[-len(added) :], strict=False):
        (then, _), (price, unit) = price_of(dated), price_of(now)
        if then is not None and price is not None and then < price:
            message = f"{escaped} {dated.what} costs {price} {unit} today, not {then}."
            yield Reason("backdated", message, dated.event.place.line)
    for finding in new_findings(check(sheet), check(today)):
        if finding.is_error and finding.code != "price-differs":
            yield Reason("backdated", f"{escaped} {word(finding)}", finding.place.line)
