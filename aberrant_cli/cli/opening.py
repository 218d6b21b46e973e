"""Opens a sheet under the rules that apply to it."""

from collections.abc import Iterable
from pathlib import Path

from aberrant_cli.engine.build import build
from aberrant_cli.model.character import Character
from aberrant_cli.model.finding import CannotRun, Finding
from aberrant_cli.model.ruleset import DEFAULT_RULES, Ruleset
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.storage.rulesets import CAMPAIGN_FILE, load_rules, shipped_name
from aberrant_cli.storage.sheet_reader import load_sheet


def rules_in(folder: Path, rules: str | None, own: str = "") -> Ruleset:
    """`--rules`, else the folder's campaign file, else the sheet's `own`, else the default."""
    if rules is None:
        for each in (folder.absolute(), *folder.absolute().parents):
            if (each / CAMPAIGN_FILE).is_file():
                raise CannotRun(
                    f"{each / CAMPAIGN_FILE} is a campaign file, which this version cannot read yet."
                )
    return load_rules(rules or own or DEFAULT_RULES)


def _ignored(character: Character, ruleset: Ruleset) -> tuple[Finding, ...]:
    if not character.rules or shipped_name(character.rules) == ruleset.name:
        return ()
    message = f"The sheet asks for the rules {character.rules}, and is judged under {ruleset.name}."
    return (
        Finding("rules-ignored", message, "Remove `rules:`, or make it agree.", character.place_of("rules")),
    )


def open_sheet(path: Path, rules: str | None, active: Iterable[str] = ()) -> Sheet:
    character = load_sheet(path)
    try:
        ruleset = rules_in(path.parent, rules, character.rules)
        sheet = build(character, ruleset, active)
    except CannotRun as error:
        raise CannotRun(f"{path}: {error}") from None
    return sheet._replace(findings=sheet.findings + _ignored(character, ruleset))
