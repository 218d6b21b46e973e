"""Makes a PDF for a command: finds typst and the fonts, and says what the fonts lack."""

import shutil
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from aberrant_cli.cli.output import print_err
from aberrant_cli.model.finding import CannotRun
from aberrant_cli.model.shell import quote_argument, quote_program
from aberrant_cli.render.page.model import Page
from aberrant_cli.render.text.tables import TextTable

_MOST_NAMED = 20
# The hint names typst and not this project's extra, which an installer would look for in a public index.
_TYPST = "typst>=0.15.2"


def pdf_of(pages: Sequence[Page], party: TextTable | None, paper: str, fonts: Sequence[Path]) -> bytes:
    """Returns the pages as a PDF. `paper` is `a4` or `letter`, and each font is a file or a folder."""
    if find_spec("typst") is None:
        raise CannotRun(f"A PDF needs typst. Install it with: {_install_command()}")
    import typst

    from aberrant_cli.render.pdf.compile import compile_pdf

    with TemporaryDirectory() as scratch:
        folders = [_folder_of(font, Path(scratch, str(at))) for at, font in enumerate(fonts)]
        try:
            pdf, lacking = compile_pdf(pages, party, paper, folders)
        except typst.TypstError as error:
            raise CannotRun(f"Cannot make the PDF: {error.message}") from None
    if lacking:
        named = ", ".join(f"{each} (U+{ord(each):04X})" for each in lacking[:_MOST_NAMED])
        more = f" and {len(lacking) - _MOST_NAMED:,} more" if len(lacking) > _MOST_NAMED else ""
        print_err(
            f"warning: The fonts lack {named}{more}. The PDF has a crossed box for each. "
            "Add a font that has them, with --font FILE_OR_FOLDER."
        )
    return pdf


def _install_command() -> str:
    """Returns the command that adds typst to the copy that is running, however that was installed."""
    environment, typst = Path(sys.prefix), quote_argument(_TYPST)
    if (environment / "pipx_metadata.json").exists():
        return f"pipx inject {quote_argument(environment.name)} {typst}"
    if find_spec("pip") is None:  # uv leaves it out
        return f"uv pip install --python {quote_argument(sys.executable)} {typst}"
    return f"{quote_program(sys.executable)} -m pip install {typst}"


def _folder_of(font: Path, scratch: Path) -> Path:
    """Returns a folder that holds the font. Typst takes only folders, so a file is copied to `scratch`."""
    from aberrant_cli.render.pdf.compile import font_families

    folder = font
    try:
        if not font.is_dir():
            folder = scratch
            folder.mkdir()
            shutil.copyfile(font, folder / "font.ttf")
    except OSError as error:
        raise CannotRun(f"Cannot read the font {font}: {error.strerror or error}.") from None
    if not font_families([folder]):
        raise CannotRun(
            f"There is no font in {font}. --font takes a .ttf, .otf or .ttc file, or a folder of them."
        )
    return folder
