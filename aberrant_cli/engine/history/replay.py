"""Plays a history forward, an entry at a time, and keeps its accounts."""

from collections.abc import Iterable, Iterator

from aberrant_cli.engine.history.aftermath import estrangement, leaving_a_profession
from aberrant_cli.engine.history.changes import Change
from aberrant_cli.engine.history.effort import MOST_EFFORT, effort, too_large
from aberrant_cli.engine.history.holdings import Holdings
from aberrant_cli.engine.history.ledger import allowance_of, taint_in_play, xp_of
from aberrant_cli.engine.history.targets import Finder, held_as, only
from aberrant_cli.engine.modules import need_module
from aberrant_cli.engine.payment import mod_price
from aberrant_cli.engine.professions import calling_of
from aberrant_cli.engine.standing import Standing, standing_of
from aberrant_cli.engine.taint import from_purchases
from aberrant_cli.engine.traits import Matcher
from aberrant_cli.model.career import Move, Posting
from aberrant_cli.model.character import ALL_SECTIONS
from aberrant_cli.model.derived import Derived, Term, total
from aberrant_cli.model.finding import TOP, Problem
from aberrant_cli.model.history import MODULE_OF_VERB, Event
from aberrant_cli.model.modules import amount
from aberrant_cli.model.names import key, listed, split_bracket
from aberrant_cli.model.ruleset import step
from aberrant_cli.model.sheet import Career, Sheet
from aberrant_cli.model.trait import Trait, copies
from aberrant_cli.model.values import described


def _worded(verb: str, move: Move) -> str:
    shape = ALL_SECTIONS.get(move.section)
    if shape and shape.rated:
        words = f"{move.title} {move.before} → {move.after}"
    else:
        copies = abs(move.after - move.before)
        words = move.title + f" x{copies}" * (copies > 1)
    words += f" for {move.owner}" * bool(move.owner) + ", Tainted" * bool(move.tainted)
    return {"gain": "Gained ", "lose": "Lost ", "transhuman": "Transhuman: "}.get(verb, "") + words


def _taught(posting: Posting) -> int:
    return posting.price.value if posting.event.mentor and posting.price else 0


class _Replay:
    def __init__(self, sheet: Sheet) -> None:
        self.start, self.rules = sheet, sheet.rules
        career = sheet.career or Career(sheet, (), ())
        self.creation, self.postings, self.moments = career.creation, [*career.postings], [*career.moments]
        self.holdings = Holdings(sheet.traits, sheet.gear, self.rules.modules)
        self.finder = Finder(self.holdings, self.rules)
        self.matcher = Matcher(sheet.character, self.rules)
        self.left = sheet.xp.left
        self.drawn = allowance_of(sheet).spent.value
        self.paired = sum(each.paired for each in self.postings)
        self.taught = sum(map(_taught, self.postings))
        self.taint = sum(term.value for term in taint_in_play(self.postings))
        self.effort = 0
        self.standing = self._stand()

    def _stand(self, section: str = "", changed: Trait | None = None) -> Standing:
        gained = [Term("Gained in play", self.taint)] if self.taint else []
        view = self.holdings.in_view(section, changed)
        self.effort += effort(view)
        return standing_of(self.start.character, view, self.rules, (), gained)

    def post(self, event: Event) -> None:
        date = event.date or (self.postings[-1].date if self.postings else "")
        posting, before = Posting(event, date, event.trait.name), self.standing
        try:
            need_module(MODULE_OF_VERB.get(event.verb, ""), event.verb, self.rules)
            if event.verb == "trouble":
                posting = self._trouble(posting)
            elif event.verb == "award":
                posting = posting._replace(what="Award", earned=event.amount)
            elif event.verb == "taint":
                posting = posting._replace(what="Taint gained in play", taint=event.amount)
                self.taint += event.amount
                self.standing = self._stand()
            else:
                posting = self._traits(posting)
        except Problem as problem:
            place = event.place if problem.finding.place == TOP else problem.finding.place
            finding = problem.finding._replace(place=place, trait=split_bracket(event.trait.name)[0])
            posting = posting._replace(problem=finding)
        if self.standing is not before and self.rules.modules:
            posting = self._with_losses(posting, before)
        if self.standing.freed - before.freed:
            posting = self._with_refunds(posting, before.freed)
        self.left += posting.earned - posting.cost
        self.drawn += sum(term.value for term in posting.allowance)
        self.postings.append(posting._replace(left=self.left))
        self.moments.append(self._moment() if self.standing is not before else None)

    def _trouble(self, posting: Posting) -> Posting:
        """It names one negative Background, or the Relationship and so all of them."""
        entry, shelf = posting.event.trait, self.holdings.shelves["backgrounds"]
        negative = [each for each in shelf.all() if each.row.negative and each.rating]
        named = [each for each in held_as(shelf, self.rules.tables["backgrounds"], entry) if each in negative]
        one = only(named, entry.name)
        came = [one] if one else [each for each in negative if key(each.label) == key(entry.name)]
        if not came:
            message = f"The character has no negative Relationship called {described(entry.name)} by then."
            hint = (
                f"It can be {listed(each.title for each in negative[:6])}." if negative else "Gain one first."
            )
            raise Problem("prerequisite", message, hint)
        return posting._replace(
            what=f"Trouble: {listed((each.title for each in came), 'and')}", earned=copies(tuple(came))
        )

    def _with_losses(self, posting: Posting, before: Standing) -> Posting:
        holdings = self.holdings
        losses = (
            *leaving_a_profession(holdings, before),
            *estrangement(holdings, before, self.standing, self.rules),
        )
        if losses:
            self.standing = self._stand()
        return posting._replace(losses=losses)

    def _moment(self) -> Sheet:
        now = self.standing
        return self.creation._replace(
            traits=now.traits,
            ratings=now.ratings,
            uncapped=now.uncapped,
            scope=now.scope,
            taint=now.taint,
            in_play=True,
        )

    def _traits(self, posting: Posting) -> Posting:
        event, before = posting.event, self.standing
        change = Change(event, self.holdings, self.matcher, before)
        change.make(self.finder.target(event))
        moves = tuple(change.moves)
        posting = posting._replace(moves=moves, what=", ".join(_worded(event.verb, move) for move in moves))
        if change.section:
            self.standing = self._stand(change.section, change.trait)
            if owed := self._taint_unaccounted(before, sum(move.tainted for move in moves)):
                posting = posting._replace(taint=owed)
                self.taint += owed
                self.standing = self._stand(change.section, change.trait)
        return posting if event.verb in ("lose", "transhuman") else self._paid(posting, before)

    def _taint_unaccounted(self, before: Standing, tainted: int) -> int:
        """Taint outlasts what brought it, and each dot bought Tainted with XP brings a whole point."""
        now = self.standing
        if not tainted or now.taint.immune:
            return max(0, before.taint.permanent.value - now.taint.permanent.value)
        was, has = (
            total(from_purchases(each.traits, each.bought, self.rules)).value for each in (before, now)
        )
        return max(0, tainted - (has - was))

    def _paid(self, posting: Posting, before: Standing) -> Posting:
        event, prices = posting.event, [move.price for move in posting.moves]
        if None in prices:
            return posting._replace(charged=event.paid or 0)
        terms = [term for price in prices if price for term in price.terms]
        if event.verb == "gain":
            return posting._replace(price=total(terms))
        if (first := posting.moves[0]).section == "body_mods":
            given = step(self.rules.taint.body_mod_xp, before.taint.permanent.value)
            if drawn := min(max(0, given - self.drawn), total(terms).value):
                terms.append(Term("Taint allowance", -drawn))
                posting = posting._replace(allowance=(Term(first.title, drawn, posting.date),))
        posting, free = self._paired(posting, before)
        terms += free
        price: Derived = total(terms)
        posting = posting._replace(price=price, charged=price.value if event.paid is None else event.paid)
        return self._with_discount(posting, before) if event.mentor else posting

    def _paired(self, posting: Posting, before: Standing) -> tuple[Posting, list[Term]]:
        """Where one price buys several Professional specialties, the first pays for those after it."""
        several = amount(self.rules.profession_rules.specialties_a_price, before.bought)
        calling = calling_of(before.traits, self.rules)
        if several < 2 or not calling:
            return posting, []
        own = (move for move in posting.moves if move.section == "specialties" and calling.covers(move.owner))
        prices = [term.value for move in own if move.price for term in move.price.terms if term.value]
        free = [
            Term("Paid with the last one", -price)
            for at, price in enumerate(prices, self.paired)
            if at % several
        ]
        self.paired += len(prices)
        return posting._replace(paired=len(prices)), free

    def _with_discount(self, posting: Posting, before: Standing) -> Posting:
        prices, earlier = self.rules.xp_prices, self.taught
        self.taught += _taught(posting)
        blocks = (
            self.taught // prices.mentor_block - earlier // prices.mentor_block if prices.mentor_block else 0
        )
        back = blocks * prices.mentor_refund(before.bought)
        note = f"{blocks} x {prices.mentor_block} XP taught"
        return posting._replace(refunds=(Term("Mentor discount", back, note),)) if back else posting

    def _with_refunds(self, posting: Posting, freed: frozenset[str]) -> Posting:
        """A mod that Transhuman makes needless comes back: XP to XP, and the rest to the allowance."""
        for mod in self.standing.traits["body_mods"]:
            if (price := mod_price(mod, freed)) and not mod_price(mod, self.standing.freed):
                bought = next(self._purchases_of(mod), None)
                xp, rest = (bought.charged, total(bought.allowance).value) if bought else (0, price)
                what = f"Refund of {mod.title}"
                posting = posting._replace(
                    refunds=posting.refunds + (Term(what, xp, posting.date),) * bool(xp),
                    allowance=posting.allowance + (Term(what, -rest, posting.date),) * bool(rest),
                )
        return posting

    def _purchases_of(self, mod: Trait) -> Iterator[Posting]:
        latest_first = (each for each in reversed(self.postings) if each.moves)
        return (each for each in latest_first if each.moves[0][:2] == ("body_mods", mod.title))


def replay(sheet: Sheet, events: Iterable[Event]) -> Sheet:
    """The traits, gear, XP and career after `events`. Other figures are left for the build to work out."""
    run = _Replay(sheet)
    for event in events:
        run.post(event)
        if run.effort > MOST_EFFORT:
            run.postings[-1] = run.postings[-1]._replace(problem=too_large(event.place))
            break
    return sheet._replace(
        traits=run.holdings.traits(),
        gear=tuple(entry for held in run.holdings.gear.values() for entry in held),
        xp=xp_of(sheet.character, run.postings),
        career=Career(run.creation, tuple(run.postings), tuple(run.moments)),
        in_play=True,
    )
