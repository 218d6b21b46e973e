"""Decides what pays for each trait at creation: free dots, bonus points or nova points."""

from collections.abc import Iterator
from typing import NamedTuple

from aberrant_cli.engine.creation.cheapest_split import DotsToBuy, cheapest_split
from aberrant_cli.engine.creation.nova_prices import mega_purchases, nova_purchase, power_purchases
from aberrant_cli.engine.professions import free_specialties, profession_abilities
from aberrant_cli.model.character import INITIATIVE, QUANTUM, QUANTUM_POOL, WILLPOWER
from aberrant_cli.model.derived import Derived, Term, total
from aberrant_cli.model.names import pluralize
from aberrant_cli.model.rules.formula import Scope
from aberrant_cli.model.rules.module_settings import setting_value
from aberrant_cli.model.rules.ruleset import Ruleset, table_value
from aberrant_cli.model.sheet import Budget, Payment, Purchase
from aberrant_cli.model.trait import Trait, Traits, count_copies, count_items


class _Pooled(NamedTuple):
    """A kind of dot that is summed over the sheet before it is paid for."""

    what: str
    section: str
    free: int
    to_buy: DotsToBuy
    note: str = ""

    def paid(self, bonus_dots: int) -> Purchase:
        to_buy = self.to_buy
        bundles, nova_dots = to_buy.bundles(bonus_dots), to_buy.dots - bonus_dots
        return Purchase(
            what=self.what,
            section=self.section,
            dots=self.free + to_buy.dots,
            free=self.free,
            bonus_dots=bonus_dots,
            bonus_points=bonus_dots * to_buy.bonus_price,
            nova_dots=nova_dots,
            nova_points=bundles * to_buy.bundle_price,
            spare=bundles * to_buy.bundle - nova_dots,
            note=self.note,
        )


def _bought(trait: Trait) -> int:
    return trait.rating - trait.free if trait.rating > trait.free else 0


def _at_usual_price(traits: tuple[Trait, ...]) -> list[Trait]:
    """Returns the traits that share free dots and bundles. One with its own price is paid for apart."""
    return [each for each in traits if not each.row.price.at_creation]


def _free_dots(source: str, dots: int, wanted: int) -> Budget:
    used = min(dots, wanted)
    return Budget(Derived(dots, (Term(source, dots),)), Derived(used, (Term("Used", used),)))


def _attribute_dots(traits: Traits, rules: Ruleset) -> dict[str, Budget]:
    """Shares out the free dots. Giving most to the group that needs most leaves the fewest to pay for."""
    wanted = dict.fromkeys(rules.tables["attribute_groups"], 0)
    for attribute in _at_usual_price(traits["attributes"]):
        wanted[attribute.row.group] += _bought(attribute)
    shares = [*sorted(rules.creation.attribute_dots, reverse=True), *[0] * len(wanted)]
    ranked = sorted(wanted, key=lambda group: -wanted[group])
    return {
        group: _free_dots(f"Priority {rank + 1}", shares[rank], wanted[group])
        for rank, group in enumerate(ranked)
    }


def _ability_dots(traits: Traits, rules: Ruleset) -> Budget:
    highest = rules.creation.ability_dots_up_to
    low = sum(
        [max(0, min(each.rating, highest) - each.free) for each in _at_usual_price(traits["abilities"])]
    )
    return _free_dots("Free dots", rules.creation.ability_dots, low)


def mod_price(mod: Trait, transhuman_attributes: frozenset[str]) -> int:
    """Returns a body mod's XP. One that only lifts a cap costs nothing once Taint has lifted it."""
    effects = mod.row.effects
    if effects and all(
        each.target == "uncap" and (each.name or mod.label) in transhuman_attributes for each in effects
    ):
        return 0
    return mod.row.xp * mod.rating


def body_mod_xp(traits: Traits, taint: int, transhuman_attributes: frozenset[str], rules: Ruleset) -> Budget:
    allowance = table_value(rules.taint.body_mod_xp, taint)
    spent = []
    for mod in traits["body_mods"]:
        xp = mod_price(mod, transhuman_attributes)
        note = f"x{mod.rating}" if mod.rating > 1 else ""
        spent.append(Term(mod.title, xp, "free in a Transhuman group" if mod.row.xp and not xp else note))
    return Budget(total([Term(f"Taint {taint}", allowance)] if allowance else []), total(spent))


def _body_mods(traits: Traits, xp: Budget, nova: bool, rules: Ruleset) -> Iterator[Purchase]:
    owed = max(0, -xp.left)
    covered = xp.spent.value - owed
    if not nova and (rate := rules.bonus_prices.baseline_body_mod_xp):
        note = f"{rate} XP a bonus point"
        yield Purchase("Body mods", "body_mods", xp.spent.value, covered, owed, -(-owed // rate), note=note)
    elif rate := rules.nova_bundles.body_mod_xp:
        note = f"{rate} XP a nova point"
        yield _Pooled("Body mods", "body_mods", covered, DotsToBuy(owed, 0, rate), note).paid(bonus_dots=0)
    else:
        for mod in traits["body_mods"]:
            yield nova_purchase(mod.title, "body_mods", mod.rating, 0, mod.row.nova_points, {}, rules)


def _for_bonus_points(what: str, section: str, dots: int, free: int, price: int, note: str = "") -> Purchase:
    return Purchase(what, section, dots, free, dots - free, (dots - free) * price, note=note)


def _background_dots(traits: Traits) -> int:
    """Counts the Background dots to pay for. A negative Background costs nothing: it pays XP in play."""
    return sum([_bought(each) for each in _at_usual_price(traits["backgrounds"]) if not each.row.negative])


def specialty_allowance(traits: Traits, scope: Scope, rules: Ruleset) -> Budget:
    """Returns the free specialties that every new character gets. A Profession's are used first."""
    allowed = max(0, setting_value(rules.creation.specialties, scope))
    if not allowed:
        return _free_dots("Free specialties", 0, 0)
    taken = sum([count_items(ability.entry.specialties) for ability in traits["abilities"]])
    if professional := profession_abilities(traits, rules):
        taken -= free_specialties(professional, scope, rules)[1]
    return _free_dots("Free specialties", allowed, taken)


def _bonus_only(traits: Traits, free: dict[str, int], scope: Scope, rules: Ruleset) -> Iterator[Purchase]:
    prices, abilities = rules.bonus_prices, traits["abilities"]
    specialties = sum([count_items(ability.entry.specialties) for ability in abilities])
    professional = profession_abilities(traits, rules)
    given = free_specialties(professional, scope, rules)[1] if professional else 0
    note = f"{given} free from {professional.profession.title}" if professional and given else ""
    given += specialty_allowance(traits, scope, rules).spent.value
    yield _for_bonus_points("Specialties", "specialties", specialties, given, prices.specialty, note)
    if prices.mastery:
        masteries = sum([count_copies(each.masteries) for each in abilities])
        yield _for_bonus_points("Masteries", "masteries", masteries, 0, prices.mastery)
    if not rules.nova_bundles.background:
        what, dots = rules.key_of("backgrounds").title(), _background_dots(traits)
        yield _for_bonus_points(what, "backgrounds", dots, free["backgrounds"], prices.background)
    if not rules.nova_bundles.merit:
        for merit in traits["merits"]:
            yield _for_bonus_points(merit.title, "merits", merit.rating, merit.free, 1)


def _nova_only(traits: Traits, quantum: Trait, scope: Scope, rules: Ruleset) -> Iterator[Purchase]:
    if dots := quantum.tainted:
        yield nova_purchase("Tainted Quantum", "stats", dots, dots, rules.nova_prices.quantum, scope, rules)
    for mega in traits["mega_attributes"]:
        yield from mega_purchases(mega, scope, rules)
    for power in traits["powers"]:
        yield from power_purchases(power, scope, rules)
    if strengths := sum([count_items(power.entry.strengths) for power in traits["powers"]]):
        pooled = _Pooled("Strengths", "strengths", 0, DotsToBuy(strengths, 0, rules.nova_bundles.strength))
        yield pooled.paid(bonus_dots=0)._replace(verified="nova_bundles.strength" not in rules.unverified)


def _pooled(
    traits: Traits, stats: dict[str, Trait], free: dict[str, int], rules: Ruleset
) -> Iterator[_Pooled]:
    bonus, bundle = rules.bonus_prices, rules.nova_bundles
    for section, price, size in (
        ("attributes", bonus.attribute, bundle.attribute),
        ("abilities", bonus.ability, bundle.ability),
    ):
        dots = sum(map(_bought, _at_usual_price(traits[section]))) - free[section]
        yield _Pooled(section.title(), section, free[section], DotsToBuy(dots, price, size))
    if bundle.background:
        dots = _background_dots(traits) - free["backgrounds"]
        to_buy = DotsToBuy(dots, bonus.background, bundle.background)
        yield _Pooled(rules.key_of("backgrounds").title(), "backgrounds", free["backgrounds"], to_buy)
    if bundle.merit:
        yield _Pooled("Merits", "merits", 0, DotsToBuy(sum(map(_bought, traits["merits"])), 1, bundle.merit))
    for name, price, size in (
        (WILLPOWER, bonus.willpower, bundle.willpower),
        (INITIATIVE, bonus.initiative, bundle.initiative),
        (QUANTUM_POOL, bonus.quantum_pool, bundle.quantum_pool),
    ):
        yield _Pooled(name, "stats", 0, DotsToBuy(_bought(stats[name]), price, size))
    plain = _bought(stats[QUANTUM]) - stats[QUANTUM].tainted
    yield _Pooled(QUANTUM, "stats", 0, DotsToBuy(plain, bonus.quantum, 1, rules.nova_prices.quantum))


def _at_own_price(traits: Traits, nova: bool, rules: Ruleset) -> Iterator[_Pooled]:
    """Yields the ordinary traits with a price of their own. A baseline has no nova points to pay one."""
    bonus = rules.bonus_prices
    usual = {"attributes": bonus.attribute, "abilities": bonus.ability, "backgrounds": bonus.background}
    for section in (*usual, "stats"):
        for trait in traits[section]:
            if (price := trait.row.price).at_creation:
                bonus_price = price.bonus or (0 if nova else usual.get(section, 0))
                to_buy = DotsToBuy(_bought(trait), bonus_price, 1, price.nova)
                yield _Pooled(trait.title, section, 0, to_buy, "at its own price")


def _bonus_points(flaws: int, quantum: Trait, rules: Ruleset) -> Derived:
    terms = [Term("Creation", rules.creation.bonus_points)]
    if flaws:
        limit = rules.limits.flaw_points
        note = f"at most {pluralize(limit, 'point')}" if flaws > limit else ""
        terms.append(Term("Flaws", min(flaws, limit), note))
    if (given_up := quantum.free - quantum.rating) > 0:
        refund = rules.creation.quantum_refund
        terms.append(Term("Free Quantum given up", given_up * refund, f"{given_up} x {refund}"))
    return total(terms)


def payment_for(
    traits: Traits, taint: int, transhuman_attributes: frozenset[str], scope: Scope, rules: Ruleset
) -> Payment:
    """Works out the cheapest way to pay for a new character's traits."""
    nova = bool(scope["nova"])
    stats = {stat.title: stat for stat in traits["stats"]}
    attribute_dots, ability_dots = _attribute_dots(traits, rules), _ability_dots(traits, rules)
    background_dots = _free_dots("Free dots", rules.creation.background_dots, _background_dots(traits))
    free = {
        "attributes": sum([budget.spent.value for budget in attribute_dots.values()]),
        "abilities": ability_dots.spent.value,
        "backgrounds": background_dots.spent.value,
    }
    flaws = count_copies(traits["flaws"])
    bonus_points = _bonus_points(flaws, stats[QUANTUM], rules)
    mod_xp = body_mod_xp(traits, taint, transhuman_attributes, rules)

    pooled = [each for each in _pooled(traits, stats, free, rules) if each.free or each.to_buy.dots]
    bonus_only = list(_bonus_only(traits, free, scope, rules))
    for own in _at_own_price(traits, nova, rules):
        if own.to_buy.bundle_price:
            pooled.append(own)
        else:
            bonus_only.append(own.paid(own.to_buy.dots))
    if nova:
        left = bonus_points.value - sum([each.bonus_points for each in bonus_only])
        split = cheapest_split(tuple([each.to_buy for each in pooled]), left)
    else:
        split = tuple(each.to_buy.dots if each.to_buy.bonus_price else 0 for each in pooled)
    purchases = (
        *(each.paid(dots) for each, dots in zip(pooled, split, strict=True)),
        *_nova_only(traits, stats[QUANTUM], scope, rules),
        *_body_mods(traits, mod_xp, nova, rules),
        *bonus_only,
    )
    ledger = tuple([each for each in purchases if each.dots])
    nova_points = total([Term("Creation", rules.creation.nova_points)] if nova else [])
    nova_spent = [
        Term(each.what, each.nova_points, each.note, each.verified) for each in ledger if each.nova_dots
    ]
    bonus_spent = [Term(each.what, each.bonus_points) for each in ledger if each.bonus_dots]
    return Payment(
        nova_points=Budget(nova_points, total(nova_spent)),
        bonus_points=Budget(bonus_points, total(bonus_spent)),
        attribute_dots=attribute_dots,
        ability_dots=ability_dots,
        background_dots=background_dots,
        body_mod_xp=mod_xp,
        flaw_points=flaws,
        ledger=ledger,
    )
