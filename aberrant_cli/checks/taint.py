"""The two sides of the Taint bargain."""

from collections.abc import Iterator

from aberrant_cli.checks.about import about
from aberrant_cli.engine.prices import paid_enhancements
from aberrant_cli.engine.traits import can_be_tainted
from aberrant_cli.model.finding import Finding
from aberrant_cli.model.names import counted, listed
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.model.trait import Trait


def _refusal(sheet: Sheet, trait: Trait, asked: int, granted: bool) -> tuple[str, str] | None:
    if granted or not can_be_tainted(trait.row):
        hint = "Remove `tainted:`. Only Quantum, a Mega-Attribute, a paid Enhancement or a power can be."
        return f"{trait.title} cannot be bought Tainted.", hint
    if sheet.taint.immune:
        message = f"{trait.title} is bought Tainted, which {sheet.taint.immune} rules out."
        return message, f"Remove `tainted:`, or give up {sheet.taint.immune}."
    if asked > trait.tainted:
        free = f", {trait.free} of them free" if trait.free else ""
        message = f"{trait.title} has {counted(trait.rating, 'dot')}{free}, so {asked} cannot be Tainted."
        return message, f"Write `tainted: {trait.tainted}`, or raise it."
    return None


def purchases(sheet: Sheet) -> Iterator[Finding]:
    granted = {id(grant) for power in sheet.traits["powers"] for grant in power.grants}
    for trait in sheet.every_trait():
        asked = sum([entry.tainted for entry in trait.entries])
        if asked and (refusal := _refusal(sheet, trait, asked, id(trait) in granted)):
            yield about(trait, "tainted-purchase", *refusal, "tainted")
    for mega in () if sheet.taint.immune or "enhancements" in sheet.gaps else sheet.traits["mega_attributes"]:
        tainted = [each for each in mega.enhancements if each.tainted]
        if sum(each.tainted for each in tainted) > paid_enhancements(mega, sheet.rules):
            message = f"{tainted[0].title} is the free Enhancement of {mega.title}, so it cannot be Tainted."
            yield about(
                tainted[0], "tainted-purchase", message, "Remove `tainted:`, or add a plain one.", "tainted"
            )


def consequences(sheet: Sheet) -> Iterator[Finding]:
    character, taint = sheet.character, sheet.taint
    permanent, limit, points = taint.permanent.value, sheet.rules.limits.taint, taint.aberration_points
    if permanent > limit:
        sources = " + ".join(f"{term.source} {term.value}" for term in taint.permanent.terms[:12])
        message = f"Taint is {permanent}, and the most is {limit}: {sources}."
        place = character.place_of("other_taint", "powers", "mega_attributes", "quantum")
        yield Finding("taint-cap", message, f"Give up {counted(permanent - limit, 'point')} of Taint.", place)
    if points.left > 0 and "aberrations" not in sheet.gaps:
        worth = listed((f"{name} {value}" for name, value in sheet.rules.taint.severities.items()), "and")
        message = (
            f"Taint {permanent} owes {counted(points.total.value, 'aberration point')}, "
            f"and the sheet has {points.spent.value}."
        )
        # That the first is owed is certain in every rule set, even where the count is not.
        certain = points.total.verified or not points.spent.value
        yield Finding(
            "aberrations-owed" if certain else "unverified",
            message if certain else f"{message} This rule is unverified.",
            f"Add {counted(points.left, 'point')} under `aberrations:`; they count {worth}.",
            character.place_of("aberrations", "other_taint", "powers", "quantum"),
        )
    named = len(sheet.traits["transhuman"])
    if named > taint.groups_earned and "taint" not in sheet.gaps:
        message = (
            f"Taint {permanent} frees {counted(taint.groups_earned, 'Attribute group')}, "
            f"and the sheet names {named}."
        )
        enough = [at for at, groups in enumerate(sheet.rules.taint.transhuman_groups, 1) if groups >= named]
        hint = f"Name {named - taint.groups_earned} fewer{f', or reach Taint {enough[0]}' if enough else ''}."
        yield Finding("transhuman", message, hint, character.place_of("transhuman"))
