"""The pages of the buy wizard: the first page, and a list of purchases for each section."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from aberrant_cli.engine.matching.choices import is_rated
from aberrant_cli.model.character import ALL_SECTIONS, SECTIONS
from aberrant_cli.model.ledger import Posting, TraitChange
from aberrant_cli.model.section_labels import noun_of, title_of
from aberrant_cli.model.sheet import Sheet
from aberrant_cli.planner.estimates import first_affordable, least_price, likeliest_first
from aberrant_cli.planner.purchases import PurchaseOption, options_in, parts_sold
from aberrant_cli.wizard.advice.buying import buying_advice_line
from aberrant_cli.wizard.buy.confirm import confirm_purchase
from aberrant_cli.wizard.buy.custom_traits import custom_line, takes_custom
from aberrant_cli.wizard.buy.eruption import eruption_lines
from aberrant_cli.wizard.buy.flaws import flaw_lines
from aberrant_cli.wizard.buy.follow_ups import FOLLOW_UPS, LATER
from aberrant_cli.wizard.buy.gadgets import gadget_lines
from aberrant_cli.wizard.buy.maxes import max_lines
from aberrant_cli.wizard.buy.session import BuySession, price_text
from aberrant_cli.wizard.buy.training import training_lines
from aberrant_cli.wizard.buy.way_in import way_in_for
from aberrant_cli.wizard.create.owned_traits import tag_of
from aberrant_cli.wizard.ui import strengths
from aberrant_cli.wizard.ui.caps import with_cap
from aberrant_cli.wizard.ui.documents import entry_of
from aberrant_cli.wizard.ui.prompter import Back, Menu, MenuLine, Preview, StatusItem
from aberrant_cli.wizard.ui.session import DONE, SECTION_MENU, Jump, leave, onward_line

_NO_SECOND_COPY = ("stats", "abilities")


def _buy(
    session: BuySession, option: PurchaseOption, rating: int | None = None, tainted: bool = False
) -> None:
    if rating is not None and rating <= (option.owned.rating if option.owned else 0):
        session.refuse("experience only raises a trait. ^Z takes back the last purchase.")
        return
    if not option.affordable:
        session.refuse(session.preview(option.plain).refusal)
        return
    _complete(
        session, partial(confirm_purchase, session, option, rating, tainted or not option.plain.allowed)
    )


def _complete(session: BuySession, purchase: Callable[[], Posting | None]) -> None:
    """Makes a purchase, and then offers the choices that it leaves open."""
    before = session.sheet
    if posting := purchase():
        _follow_up(session, before, posting)


def _follow_up(session: BuySession, before: Sheet, posting: Posting) -> None:
    """Asks for what a purchase makes the character owe, and offers what it gives free."""
    depth = session.undo_depth
    for follow_up in FOLLOW_UPS:
        owed = follow_up.outstanding(session.sheet)
        if session.undo_depth >= depth and owed and owed != follow_up.outstanding(before):
            follow_up.show(session)
    if session.undo_depth >= depth:
        _offer_free_parts(session, posting.trait_changes[0])
    session.focus = posting.trait_changes[0].title


def _free_options(session: BuySession, change: TraitChange, part: str) -> list[PurchaseOption]:
    owned = (each for each in session.sheet.traits[change.section] if each.title == change.title)
    options = (option for each in owned for option in options_in(session.sheet, part, each, session.quoter))
    return [
        each
        for each in options
        if not least_price(each)
        and each.breaks_no_rule
        and not (each.plain.posting.charged or each.plain.posting.nova)
    ]


def _offer_free_parts(session: BuySession, change: TraitChange) -> None:
    """Offers what a purchase gives free, such as a Mega-Attribute's first Enhancement."""

    def take(option: PurchaseOption, part: str) -> None:
        if confirm_purchase(session, option) and not _free_options(session, change, part):
            leave()

    def menu(part: str) -> Menu:
        lines = [
            replace(_plain_line(session, each), choose=partial(take, each, part), rate=None)
            for each in _free_options(session, change, part)
        ]
        title = f"{change.title} {change.after}: a free {noun_of(part)}"
        return Menu(title, [*lines, onward_line(LATER)], "It can also be taken later.", onward=LATER)

    for part in parts_sold(change.section) if change.section in SECTIONS else ():
        if _free_options(session, change, part):
            session.submenu(partial(menu, part), nested=True)


def _line(session: BuySession, option: PurchaseOption) -> MenuLine:
    def tainted_preview() -> Preview:
        """Previews the purchase Tainted, unless the ordinary preview already does."""
        if option.plain.allowed and option.tainted:
            return session.preview(option.tainted)
        return Preview(refusal="It cannot be bought Tainted.")

    line, taint = _plain_line(session, option), partial(_buy, session, option, tainted=True)
    return (
        replace(line, tainted_preview=cache(tainted_preview), taint=taint) if option.can_be_tainted else line
    )


def _plain_line(session: BuySession, option: PurchaseOption) -> MenuLine:
    row, owned = option.row, option.owned
    owner, rated = option.owner.title if option.owner else "", is_rated(option.section)

    def plain_preview() -> Preview:
        """Previews the purchase, at the Tainted price if only that is affordable."""
        if option.affordable and option.tainted and not option.plain.allowed:
            preview = session.preview(option.tainted)
            return preview._replace(price=f"{preview.price} Tainted")
        preview = session.preview(option.plain)
        return preview._replace(what=_label(option)) if option.needs_bracket or not row else preview

    unowned_rating = 0 if rated else None
    line = MenuLine(
        _label(option),
        f"for {owner}" if owner and row else "",
        tag=tag_of(row) if row else noun_of(option.section),
        about=row.summary if row else strengths.ABOUT.get(option.section, "In your own words."),
        aliases=row.aliases if row else (),
        topics=(*row.examples, *row.variants, *row.techniques, owner) if row else (),
        tags=partial(session.sheet.rules.search_words, row) if row else tuple,
        active=bool(owned),
        rating=owned.rating if owned else unowned_rating,
        dots=rated and (option.section != "stats" or bool(owned and owned.free)),
        tainted=owned.tainted if owned else 0,
        preview=cache(plain_preview),
        way_in=cache(partial(way_in_for, session, option, partial(_follow_up, session))),
        entry=entry_of(session, row or (option.owner.row if option.owner else None)),
        choose=partial(_buy, session, option),
        rate=partial(_buy, session, option) if rated else None,
    )
    return with_cap(line, session.sheet, row)


def _label(option: PurchaseOption) -> str:
    if option.row is None and option.owner:
        return f"{option.owner.title}: a {noun_of(option.section)}…"
    if option.labelled:
        return f"Another {option.title}…"
    return f"{option.title} (…)" if option.needs_bracket else option.title


def _second_copies(options: list[PurchaseOption]) -> Iterator[PurchaseOption]:
    """Yields a second, labelled copy of each owned trait that can have one."""
    rows = {each.row.name: each for each in options if each.row and each.owned and not each.owner}
    for name, option in rows.items():
        spec = ALL_SECTIONS[option.section]
        row = option.sheet.rules.tables[spec.table].get(name)
        if row and row.bracket == "label" and spec.rated and option.section not in _NO_SECOND_COPY:
            yield replace(option, row=row, owned=None, labelled=True)


def _all_lines(session: BuySession, except_section: str = "") -> list[MenuLine]:
    lists = (options for section, options in session.options.items() if section != except_section)
    return [_line(session, option) for options in lists for option in options]


def _show_section(session: BuySession, section: str) -> None:
    def menu() -> Menu:
        session.refresh()
        options = session.options_in(section)
        ordered = likeliest_first(
            [*options, *(each for each in _second_copies(options) if each.breaks_no_rule)]
        )
        own = partial(custom_line, session, section, partial(_complete, session))
        custom = own if options and takes_custom(section) else None
        lines = [
            *(_line(session, each) for each in ordered),
            *([own("")] if custom else []),
            onward_line(DONE),
        ]
        others = cache(lambda: [*gadget_lines(session), *_all_lines(session, section)])
        rated = any(line.rate for line in lines)
        intro = "What you can afford comes first. Enter shows a purchase before it is made."
        return Menu(
            title_of(section),
            lines,
            intro,
            digits=rated,
            custom_line=custom,
            onward=DONE,
            other_sections=others,
        )

    session.submenu(menu)


def _example_name(option: PurchaseOption) -> str:
    return f"{option.title or 'one'} for {option.owner.title}" if option.owner else option.title


def _section_line(session: BuySession, section: str, options: list[PurchaseOption]) -> MenuLine:
    summary, about = "", "Enter shows what each would take."
    if example := first_affordable(options):
        quoted = example.plain if example.plain.allowed or not example.tainted else example.tainted
        price = price_text([quoted.posting]) + ("" if quoted is example.plain else " Tainted")
        summary = f"such as {_example_name(example)}: {price}"
        about = f"You can afford something here, {summary}. Enter shows the whole list."
    return MenuLine(
        title_of(section),
        summary,
        tag="nothing within reach",
        about=about,
        active=bool(summary),
        choose=partial(_show_section, session, section),
    )


def _first_page(session: BuySession) -> Menu:
    session.refresh()
    follow_ups = [follow_up.line(session) for follow_up in FOLLOW_UPS if follow_up.outstanding(session.sheet)]
    sections = (_section_line(session, *each) for each in session.options.items())
    lists = [*sections, *training_lines(session), *max_lines(session), *gadget_lines(session)]
    lists += [*flaw_lines(session), *eruption_lines(session)]
    lists.append(buying_advice_line(session, partial(_follow_up, session)))
    lines = [*follow_ups, *sorted(lists, key=lambda each: not each.active), onward_line(DONE)]
    intro = "Open a list, or type a name to find it. Each purchase is saved at once."
    hidden = cache(partial(_all_lines, session))
    return Menu("What to buy", lines, intro, onward=DONE, hidden_lines=hidden, is_first=True)


def _show_first_page(session: BuySession) -> bool | None:
    """Returns True once the player is done."""
    try:
        session.browse(partial(_first_page, session))
    except Back:
        session.notice = StatusItem("Tab leaves. Every purchase is saved already.")
        return None
    except Jump as jump:
        return None if jump.step == SECTION_MENU else True
    return True


def run_buy_wizard(session: BuySession) -> None:
    """Runs the wizard until the player is done. Nothing is unsaved, so an interrupt leaves at once."""
    with suppress(KeyboardInterrupt):
        session.repeat(partial(_show_first_page, session))
