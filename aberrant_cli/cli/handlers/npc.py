"""Runs `aberrant npc`: decides where the sheet and its printout go, asks if need be, saves and prints."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import typer

from aberrant_cli.checks import check
from aberrant_cli.cli.handlers.sheet_names import warn_if_passed_over
from aberrant_cli.cli.handlers.show import print_sheets
from aberrant_cli.cli.options.formats import SheetFormat, Style, check_options_fit, format_for, is_a_printout
from aberrant_cli.cli.output import print_err
from aberrant_cli.cli.streams import mark_saved
from aberrant_cli.cli.wording import KeysAsFlagsWording
from aberrant_cli.model.character import Character
from aberrant_cli.model.file_names import with_sheet_suffix
from aberrant_cli.model.finding import CannotRun, Unreadable
from aberrant_cli.model.message import with_capital
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.operations.load import sheet_at
from aberrant_cli.operations.new_sheet import (
    check_sheet_path,
    refuse_to_overwrite,
    simple_npc_from,
    simple_npc_text,
)
from aberrant_cli.operations.party import member_of
from aberrant_cli.operations.printout_path import SHEET_ENDINGS, check_printout_path
from aberrant_cli.storage.files import save, write_errors
from aberrant_cli.storage.sheets.read import parse_character

_UNSAVED = Path("npc")  # stands for a sheet in the current folder
_WORDING = KeysAsFlagsWording(
    {
        "attributes": "attributes",
        "abilities": "abilities",
        "health": "health",
        "mega_attributes": "mega",
        "techniques": "technique",
        "custom": "custom",
    }
)


class NpcCommand:
    def __init__(
        self,
        file: Path | None,
        output: Path | None,
        format: SheetFormat | None,
        brief: bool,
        force: bool,
        rules: str | None,
    ) -> None:
        """Checks the file names, so that nothing is found wrong with them after the questions."""
        self.force, self.rules = force, rules
        if file and is_a_printout(file):
            hint = "Put -o before it, or end it in .yaml for a sheet."
            raise CannotRun(f"{file} is a name for a printout. {hint}")
        if output and _names_the_sheet(output, file, format):
            if file:
                raise CannotRun(f"{file} and {output} are both names for the sheet. Keep one.")
            file, output = output, None
        self.file, self.output = file, output
        self.style = Style(format or format_for(output), brief, None, [])
        check_options_fit(self.style.format, ["--brief"] if brief else [], output)
        if output:
            if file and os.path.realpath(file) == os.path.realpath(output):
                raise CannotRun(f"{output} cannot hold both the sheet and its printout.")
            check_printout_path(output, ())
            refuse_to_overwrite(output, force)
        if file:
            self._check_sheet_path(file)

    def _check_sheet_path(self, path: Path) -> None:
        check_sheet_path(path)
        refuse_to_overwrite(path, self.force)

    def _objection_to(self, name: str) -> str:
        try:
            if name.strip():
                self._check_sheet_path(_sheet_path(name))
        except CannotRun as error:
            return _WORDING.text(error.message)
        return ""

    def _build(self, character: Character) -> Sheet:
        return sheet_at(self.file or _UNSAVED, character, self.rules)

    def _ask(self, start: Character) -> Character:
        from aberrant_cli.cli.handlers.wizard import EXIT_UNSAVED, full_screen, need_terminal
        from aberrant_cli.wizard.npc.flow import make_npc

        need_terminal("Without one, name some tiers: aberrant npc --attributes standard --abilities tyro")
        given = str(self.file or "")
        try:
            with full_screen() as prompter:
                character, name = make_npc(prompter, start, self._build, given, self._objection_to)
        except KeyboardInterrupt:
            print_err("Nothing was saved.")
            raise typer.Exit(EXIT_UNSAVED) from None
        if name != given:
            self.file = _sheet_path(name) if name else None
        return character

    def run(self, name: str | None, keys: Mapping[str, Any]) -> None:
        """Makes the NPC from the `keys` of its sheet, or by asking if there are none."""
        from_file = self.file.stem.replace("-", " ").replace("_", " ").strip() if self.file else ""
        try:
            character = simple_npc_from((name or "").strip() or with_capital(from_file) or "NPC", keys)
        except Unreadable as error:
            raise CannotRun(_WORDING.finding(error.findings[-1]).text) from None
        sheet = self._build(character if keys else self._ask(character))
        findings = list(map(_WORDING.finding, check(sheet)))
        if errors := [finding.text for finding in findings if finding.is_error]:
            raise CannotRun("\n".join(errors))
        for finding in findings:
            print_err(f"warning: {finding.text}")
        path = self.file or _UNSAVED
        text = simple_npc_text(sheet, path.parent)
        if self.file:
            with write_errors(self.file):
                save(self.file, text, self.force)
            mark_saved()
            print_err(f"Saved {sheet.character.name} to {self.file}.")
            warn_if_passed_over(self.file)
        member = member_of(path, self._build(parse_character(text)))
        report = member.report._replace(path=str(self.file or ""))
        print_sheets([member._replace(report=report)], self.style, self.output)


def _names_the_sheet(output: Path, file: Path | None, format: SheetFormat | None) -> bool:
    """Tells whether -o names the sheet itself, and not a printout of it."""
    return output.suffix.lower() in SHEET_ENDINGS or not (file or format or is_a_printout(output))


def _sheet_path(typed: str) -> Path:
    return Path(os.path.expanduser(with_sheet_suffix(typed)))
