"""Explains what a character is working towards."""

from collections.abc import Iterator

from aberrant_cli.model.explanation import Explanation, Working
from aberrant_cli.model.printout import Printout


def progress_topics(printout: Printout) -> Iterator[Explanation]:
    if maxes := printout.maxes:
        yield Explanation(
            "maxes",
            tuple(Working(f"Towards {each.name}", each.made, f"of {each.needed}") for each in maxes.tallies),
            "Each count starts again when its trait rises.",
            ("max", "maxing"),
            remarks=tuple(f"A max has produced {title}, so it can be learned." for title in maxes.produced),
            postings=tuple(
                each
                for each, last in zip(printout.history, (None, *printout.history), strict=False)
                if each.maxes or each.unmaxed or (last and each.maxing != last.maxing)
            ),
        )
