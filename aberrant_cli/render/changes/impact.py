"""What a change of rules would do to each member of a party."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aberrant_cli.model.names import pluralize
from aberrant_cli.model.results.party import Member
from aberrant_cli.render.changes.summary import ChangeSummary, change_summary, legality_text, summary_lists
from aberrant_cli.render.text.figures import name_text
from aberrant_cli.render.text.tables import TextList


class Impact(NamedTuple):
    before: Member
    after: Member
    outcome: ChangeSummary | None  # None if either side could not be built

    @property
    def becomes_illegal(self) -> bool:
        return bool(self.outcome and self.outcome.was_legal and not self.outcome.legal)

    @property
    def becomes_legal(self) -> bool:
        return bool(self.outcome and self.outcome.legal and not self.outcome.was_legal)

    @property
    def title(self) -> str:
        view, path = self.after.view, self.after.report.path
        return f"{name_text(view)}, {path}" if view and view.name else path


def _without_traits(member: Member) -> Member:
    return member._replace(view=member.view and member.view._replace(traits={}))


def impact_on(before: Member, after: Member) -> Impact:
    """Compares a member under two rule sets. The result leaves out the traits, to save memory."""
    was, now = before.view, after.view
    outcome = change_summary(was, now) if was and now else None
    return Impact(_without_traits(before), _without_traits(after), outcome)


def impact_lists(impacts: Sequence[Impact]) -> Iterator[TextList]:
    """Yields a list for each sheet that changes, then lists of the unchanged and the unreadable."""
    for each in impacts:
        if each.outcome and each.outcome.has_changes:
            arisen, gone, *figures = summary_lists(each.outcome)
            lines = [*arisen.lines, *(f"Gone: {line}" for line in gone.lines)]
            lines += [line for part in figures for line in part.lines]
            yield TextList(f"{each.title}: {legality_text(each.outcome)}", lines)
    yield TextList(
        "No change", [each.title for each in impacts if each.outcome and not each.outcome.has_changes]
    )
    yield TextList("Not compared", [each.title for each in impacts if not each.outcome], alarming=True)


def impact_counts(impacts: Sequence[Impact]) -> dict[str, int]:
    return {
        "compared": sum(each.outcome is not None for each in impacts),
        "changed": sum(bool(each.outcome and each.outcome.has_changes) for each in impacts),
        "become_illegal": sum(each.becomes_illegal for each in impacts),
        "become_legal": sum(each.becomes_legal for each in impacts),
    }


def impact_summary(rules: str, impacts: Sequence[Impact], start: str = "", day: str = "") -> str:
    compared, changed, illegal, legal = impact_counts(impacts).values()
    days = (f" from {start}" if start else "") + (f", as of {day}" if day else "")
    text = f"Under {rules}{days}: {changed} of {pluralize(compared, 'sheet')} would change"
    text += f", {illegal} would become illegal"
    return f"{text}, {legal} would become legal." if legal else f"{text}."
