"""Judges a built sheet: a small module for each family of finding codes."""

from aberrant_cli.checks import (
    body_mods,
    budgets,
    doubts,
    enhancements,
    powers,
    prerequisites,
    ratings,
    taint,
)
from aberrant_cli.engine.build import build
from aberrant_cli.model.finding import Finding
from aberrant_cli.model.sheet import Sheet

CHECKS = (
    budgets.overspent,
    budgets.unspent,
    ratings.over_caps,
    ratings.mega_caps,
    ratings.qualities_and_specialties,
    ratings.merit_points,
    prerequisites.nova_only,
    prerequisites.quantum_minimums,
    prerequisites.other_traits,
    powers.extras,
    powers.strengths,
    powers.techniques,
    powers.grants,
    enhancements.caps,
    enhancements.homes,
    taint.purchases,
    taint.consequences,
    body_mods.conflicts,
    body_mods.repeats,
    doubts.custom_entries,
    doubts.imported,
    doubts.labels,
)


def check(sheet: Sheet) -> list[Finding]:
    """Every finding, those from reading too, in the order of the file."""
    if sheet.active:  # what is switched on has no bearing on what is legal
        sheet = build(sheet.character, sheet.rules)._replace(findings=sheet.findings)
    findings = [*sheet.findings, *(finding for each in CHECKS for finding in each(sheet))]
    return sorted(findings, key=lambda finding: finding.place)
