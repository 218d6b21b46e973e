"""The Prompter that draws on a real terminal, which it keeps for the whole run of the wizard."""

import gc
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import Any, TypeVar

import questionary
from prompt_toolkit.input import Input, create_input
from prompt_toolkit.input.typeahead import store_typeahead
from prompt_toolkit.key_binding import KeyBindings, merge_key_bindings
from prompt_toolkit.layout import HSplit, Layout
from prompt_toolkit.output import Output, create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.styles import merge_styles

from aberrant_cli.render.sanitize import sanitize
from aberrant_cli.wizard.ui.prompter import Back, Document, Frame, Menu, MenuAnswer, MenuLine, TextQuestion
from aberrant_cli.wizard.ui.terminal import drawing, screen
from aberrant_cli.wizard.ui.terminal.documents import DocumentRows
from aberrant_cli.wizard.ui.terminal.drawing import ScreenRow
from aberrant_cli.wizard.ui.terminal.key_help import Key, question_help
from aberrant_cli.wizard.ui.terminal.menu_screen import MenuScreen
from aberrant_cli.wizard.ui.terminal.reader import OWN_PAGE, Reader, ReaderPage, pages_for

T = TypeVar("T")


@contextmanager
def terminal(allow_spinner: Callable[[bool], None]) -> Iterator["TerminalPrompter"]:
    """Takes over the terminal. Raw mode lasts between prompts, so no key typed ahead is echoed or lost."""
    output = create_output()
    if isinstance(output, Vt100_Output):
        output.enable_cpr = False  # every prompt starts at the top, so there is no need to ask
    # SIGTERM unwinds the stack, so that the screen and the keyboard are restored.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    gc.freeze()  # what start-up has made lives to the end, so no collection need search it
    with closing(create_input()) as keyboard, keyboard.raw_mode():
        prompter = TerminalPrompter(keyboard, output, allow_spinner)
        allow_spinner(False)
        output.enter_alternate_screen()
        try:
            prompter.allow_spinner_on_last_row()
            yield prompter
        finally:
            allow_spinner(False)
            output.quit_alternate_screen()
            output.show_cursor()
            output.flush()


class TerminalPrompter:
    def __init__(
        self, keyboard: Input, output: Output, allow_spinner: Callable[[bool], None] = lambda _: None
    ) -> None:
        self.keyboard, self.output, self._allow_spinner = keyboard, output, allow_spinner
        self.menu_screen = MenuScreen(keyboard, output)

    def allow_spinner_on_last_row(self) -> None:
        """Lets the spinner use the last row, which no screen fills, until the next prompt."""
        self.output.cursor_goto(self.output.get_size().rows, 0)
        self.output.flush()
        self._allow_spinner(True)

    def choose(self, frame: Frame, menu: Menu) -> MenuAnswer:
        self.menu_screen.open(frame, menu, self._documents())
        answer: MenuAnswer = self._with_pages(frame, self.menu_screen.run, lambda: self.menu_screen.line)
        return answer

    def text(self, frame: Frame, question: TextQuestion) -> str:
        validator = question.validator
        widget = questionary.text(
            sanitize(question.prompt),
            default=question.default,
            validate=lambda answer: (validator and validator(answer)) or True,
            validate_while_typing=False,
            multiline=question.multiline,
            instruction="\n" if question.multiline else None,
            input=self.keyboard,
            output=self.output,
        )
        keys = [("Enter", "accept"), ("Esc", "back"), ("^U", "clear")]
        if question.multiline:
            # A terminal that does not mark a paste sends its lines with Enter, which must not end the text.
            app, own_keys = widget.application, KeyBindings()
            screen.bind(own_keys, "c-d", lambda: app.current_buffer.validate_and_handle())
            screen.bind(own_keys, "c-u", lambda: app.current_buffer.reset())
            screen.bind(own_keys, "enter c-j", lambda: app.current_buffer.newline(copy_margin=False))
            screen.bind(own_keys, "tab", lambda: app.current_buffer.insert_text("\t"))
            app.key_bindings = merge_key_bindings([app.key_bindings or KeyBindings(), own_keys])
            keys[0] = ("^D", "read it")
        return str(self._ask(frame, widget, question.prompt, question.help, keys))

    def confirm(self, frame: Frame, prompt: str) -> bool:
        widget = questionary.confirm(sanitize(prompt), default=False, input=self.keyboard, output=self.output)
        return bool(self._ask(frame, widget, prompt, "", [("y", "yes"), ("n", "no"), ("Esc", "back")]))

    def read(self, frame: Frame, title: str, document: Document) -> None:
        documents = self._documents()
        pages = {
            OWN_PAGE: ReaderPage(title, partial(documents.indented, document)),
            **pages_for(frame, None, documents),
        }
        self._read(frame, pages, OWN_PAGE)

    def _documents(self) -> DocumentRows:
        return DocumentRows(screen.is_ascii_only(self.output))

    def _read(self, frame: Frame, pages: dict[str, ReaderPage], key: str) -> None:
        if key in pages:
            self._with_help(frame, Reader(self.keyboard, self.output, frame, pages, key).app.run)

    def _ask(
        self, frame: Frame, widget: questionary.Question, asked: str, about: str, keys: list[Key]
    ) -> Any:
        def above(width: int, height: int) -> list[ScreenRow]:
            top = [*drawing.header(frame, width), *drawing.notice(frame, width, 2)]
            top.append(drawing.divider("", frame.budgets, width))
            return [*top, *drawing.wrap(about, "", width, 8), question_help(frame, keys), []]

        app, own_keys = widget.application, KeyBindings()
        screen.bind(own_keys, "escape c-z", lambda: app.exit(exception=Back()))
        screen.bind_pages(own_keys)
        screen.bind(own_keys, screen.HELP_KEYS, partial(screen.open_help, above, asked))
        app.key_bindings = merge_key_bindings([app.key_bindings or KeyBindings(), own_keys])
        app.ttimeoutlen = screen.ESCAPE_WAIT
        # The rows above the question are part of its layout, so that a resize draws them again.
        both = HSplit([screen.rows_window(self.output, above), app.layout.container])
        app.layout = Layout(both, app.layout.current_window)
        app.style = merge_styles([style for style in (app.style, drawing.STYLE) if style])
        return self._with_pages(frame, widget.unsafe_ask, lambda: None)

    def _with_pages(self, frame: Frame, run: Callable[[], T], line: Callable[[], MenuLine | None]) -> T:
        """Runs a prompt. If a key opens a page, shows that, and then goes on with the prompt as it was."""
        while True:
            try:
                return self._with_help(frame, run)
            except screen.OpenPage as page:
                self._read(frame, pages_for(frame, line(), self._documents()), page.key)

    def _with_help(self, frame: Frame, run: Callable[[], T]) -> T:
        """Runs a screen. If a key asks for help, shows that, and then goes on with the screen as it was."""
        while True:
            try:
                return self._prompt(run)
            except screen.OpenHelp as asked:
                from aberrant_cli.wizard.ui.terminal.glossary_screen import GlossaryScreen

                if frame.glossary:
                    page = GlossaryScreen(self.keyboard, self.output, frame, frame.glossary(), asked.shown)
                    self._prompt(page.app.run)

    def _prompt(self, run: Callable[[], T]) -> T:
        self._allow_spinner(False)
        self.output.cursor_goto(0, 0)
        try:
            return run()
        except EOFError:
            raise KeyboardInterrupt from None
        except (Back, screen.OpenPage, screen.OpenHelp) as interruption:
            # Its traceback is in a cycle with the prompt's future, and would keep every open menu in memory.
            raise interruption.with_traceback(None) from None
        finally:
            # An Esc typed ahead would otherwise wait in the parser for another key.
            store_typeahead(self.keyboard, self.keyboard.flush_keys())
            self.allow_spinner_on_last_row()
