"""Sheets as one HTML file, with nothing to fetch and no script."""

from collections.abc import Iterator, Sequence
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from aberrant_cli.model.names import with_brackets
from aberrant_cli.render.page.model import TRACK, Page, Why
from aberrant_cli.render.sanitize import sanitize
from aberrant_cli.render.text.tables import TextTable


def _text(value: object) -> Markup:
    """Escapes every value of a template. The entity keeps stdout from putting a backslash into `##[`."""
    if isinstance(value, Markup):
        return value
    return escape(sanitize(str(value))).replace("[", Markup("&#91;"))


def _prose(text: str) -> Markup:
    return Markup("<br>").join(map(_text, sanitize(text, keep_lines=True).split("\n")))


def _terms(why: Why) -> Iterator[str]:
    """Words each term of the figures, such as `+4 dice: Stamina`."""
    for reason in why:
        if isinstance(reason, str):
            yield reason
            continue
        unit, figure = reason
        for term in figure.terms:
            note = "; ".join(filter(None, (term.note, "" if term.verified else "unverified")))
            amount = f"{term.value:+,} {unit}".strip()
            yield with_brackets(f"{amount}: {term.source}", note)


def html_templates() -> Environment:
    """Returns the templates of the printout and of the web site, which escape every value."""
    templates = Environment(
        loader=PackageLoader("aberrant_cli", "templates/html"),
        autoescape=True,
        finalize=_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters.update(prose=_prose, terms=_terms)
    templates.globals.update(TRACK=TRACK)
    return templates


def style_sheets(*names: str) -> str:
    return "".join((files("aberrant_cli") / "templates" / "html" / name).read_text("utf-8") for name in names)


def html_of(pages: Sequence[Page], party: TextTable | None, paper: str = "") -> str:
    """Returns the pages as one HTML document. With no `paper`, it prints on the browser's default size."""
    style = Markup(style_sheets("screen.css", "print.css"))
    template = html_templates().get_template("sheets.html")
    return template.render(pages=pages, party=party, paper=paper, style=style)
