"""Campaign folders that are large in one way each. Every one has the sheet `pcs/hero.yaml`."""

from datetime import date, timedelta

HERO = "name: Hero\nimported: {xp_earned: 0, xp_unspent: 0}\nquantum: 5\nattributes: {Stamina: 3}\n"
BOLT = "powers: {Quantum Bolt: 3}\n"
AWARD = "history:\n  - {award: 500, date: 2026-01-01}\n"
CAMPAIGN = "kind: campaign\nname: Large\n"
_CUSTOM = "rating: 1, custom: true, level: 1"


def _lines(head, line, count):
    return head + "\n" + "".join(f"  {line}\n".replace("@", str(number)) for number in range(count))


def _sheet(head, line, more=BOLT):
    return lambda count: {"pcs/hero.yaml": HERO + more + _lines(head, line, count) + AWARD}


def _campaign(head, line):
    return lambda count: {"aberrant.yaml": CAMPAIGN + _lines(head, line, count)}


def _history(count):
    entries = ("award: 9", "buy: Science (Subject {})")
    lines = (f"  - {{{entries[at % 2].format(at)}}}\n" for at in range(count))
    return {"pcs/hero.yaml": HERO + BOLT + AWARD + "".join(lines)}


def _soak_and_switches(count):
    """Has `count` soak powers that are always on, and as many to switch on."""
    soak = "effects: [{target: soak.power, lethal: 2}]"
    always = f"Hide @: {{{_CUSTOM}, duration: Permanent, {soak}}}"
    switched = f"Ward @: {{{_CUSTOM}, duration: Maintenance, {soak}}}"
    return _sheet("powers:\n  Quantum Bolt: 3", f"{always}\n  {switched}", "")(count)


def _sheets(count):
    return {f"pcs/{at}.yaml": HERO.replace("Hero", f"Hero {at}") + BOLT + AWARD for at in range(count)}


def _waivers(count):
    waiver = "- {sheet: pcs/hero.yaml, code: custom, trait: Craft @, reason: Agreed.}"
    sheet = _sheet("abilities:", "Craft @: {rating: 1, custom: true, attribute: Wits}")
    return sheet(count) | _campaign("waivers:", waiver)(count)


def _amendments(count):
    days = [date(2026, 1, 2) + timedelta(at) for at in range(count)]
    changes = (
        f"  - {{from: {day}, xp_prices: {{specialty: {1 + at % 2}}}}}\n" for at, day in enumerate(days)
    )
    awards = (f"  - {{award: 1, date: {day}}}\n" for day in days)
    return {
        "aberrant.yaml": CAMPAIGN + "amendments:\n" + "".join(changes),
        "pcs/hero.yaml": HERO + BOLT + AWARD + "".join(awards),
    }


def _squad(count):
    return {"pcs/squad.yaml": f"name: Squad\nkind: simple-npc\ncount: {count}\nattributes: Standard\n"}


DIMENSIONS = {
    "powers": _sheet("powers:\n  Quantum Bolt: 3", "Quantum Bolt (Kind @): 2", ""),
    "switchable powers": _sheet(
        "powers:\n  Quantum Bolt: 3",
        f"Ward @: {{{_CUSTOM}, duration: Maintenance, effects: [{{target: soak.power, lethal: 2}}]}}",
        "",
    ),
    "barriers": _sheet(
        "powers:\n  Quantum Bolt: 3",
        f"Wall @: {{{_CUSTOM}, duration: Maintenance, effects: [{{target: barrier, levels: 2}}]}}",
        "",
    ),
    "soak sources and switches": _soak_and_switches,
    "Extras": _sheet(
        "powers:\n Quantum Bolt:\n  rating: 3\n  extras:", "- {name: Twist @, custom: true}", ""
    ),
    "Abilities": _sheet("abilities:", "Science (Subject @): 2"),
    "custom traits": _sheet("merits:", "Knack @: {rating: 1, custom: true}"),
    "gear": _sheet("gear:", "- Thing @"),
    "gadgets": _sheet(
        "gadgets:",
        "Belt @: {use: armor, quantum: 2, maker: Ada, quantum_pool_bonus: 4, powers: {Force Field: 1}}",
    ),
    "history entries": _history,
    "sheets": _sheets,
    "campaign rows": _campaign(
        "powers:", "Hide @: {new: true, level: 1, effects: [{target: soak.power, lethal: rating}]}"
    ),
    "waivers": _waivers,
    "amendments": _amendments,
    "squad members": _squad,
}


def write_large(folder, dimension, count):
    """Writes a campaign with `count` of one thing, and returns the path of its sheet."""
    files = {"aberrant.yaml": CAMPAIGN, "pcs/hero.yaml": HERO + BOLT + AWARD} | DIMENSIONS[dimension](count)
    (folder / "pcs").mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    return folder / "pcs" / "hero.yaml"


def commands_on(sheet):
    """The arguments of each command that reads the sheet or its folder. None changes a file."""
    folder = sheet.parent
    formats = ("text", "json", "markdown", "bbcode", "html", "roll20")
    return {
        "validate": ("validate", folder),
        **{f"show as {each}": ("show", sheet, "--format", each) for each in formats},
        "explain": ("explain", sheet, "soak"),
        "party": ("party", folder),
        "diff": ("diff", sheet, sheet),
        "plan GOAL": ("plan", sheet, "Flight=3"),
        "buy": ("buy", sheet, "Brawl", "--dry-run"),
        "award": ("award", 3, folder, "--dry-run", "--force"),
        "play": ("play", "hit", sheet, "5L"),
        "attack": ("play", "attack", sheet, "Quantum Bolt"),
        "impact": ("campaign", "impact", folder.parent / "aberrant.yaml", folder),
        "rules": ("rules", "powers", "--rules", folder.parent / "aberrant.yaml"),
    }


def plans_on(sheet):
    """The commands that try every purchase, which have lower limits."""
    options = ((), ("--improve", "lethal-soak"), ("--least",))
    return {" ".join(("plan", *each[:1])): ("plan", sheet, *each) for each in options}
