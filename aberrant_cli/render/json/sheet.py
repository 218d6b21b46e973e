"""A sheet as JSON. Scripts rely on these keys: add to them, and never rename one."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from aberrant_cli.model.character import ALL_SECTIONS
from aberrant_cli.model.finding import Finding
from aberrant_cli.model.results.sheet_view import (
    DamageView,
    ExtrasUse,
    GadgetView,
    Pool,
    SheetFigures,
    SheetView,
    TraitView,
    Use,
)
from aberrant_cli.model.rules.modifier import Modifier
from aberrant_cli.model.sheet import Barrier, Budget, SoakSource
from aberrant_cli.model.simple_npc import TIER_TABLES, Rank, SimpleNpc, Spread
from aberrant_cli.render.attacks import ListedAttack, every_attack
from aberrant_cli.render.json.findings import finding_json
from aberrant_cli.render.json.history import maxes_json, posting_json, progress_json

Json = dict[str, Any]
_SIMPLE_NPC_KEYS = (
    "findings", "waived", "profile", "secrets", "public", "quantum", "willpower", "initiative", "soak",
    "soak_sources", "special_soak", "barriers", "health", "defenses", "figures", "powers", "armor", "weapons",
    "gear", "attacks", "all_attacks", "switches", "modifiers", "gadgets", "manoeuvres",
)  # fmt: skip


def unreadable_json(path: str, findings: Iterable[Finding]) -> Json:
    return {"path": path, "legal": False, "findings": [finding_json(each) for each in findings]}


def identity_json(path: str, view: SheetView) -> Json:
    """Returns the keys that say which sheet a document is about."""
    return {
        "path": path,
        "rules": view.rules,
        "name": view.name,
        "kind": view.kind,
        "npc": view.npc,
        "imported": view.imported._asdict() if view.imported else None,
        "retired": view.retired or None,
        "legal": view.legal,
        "active": list(view.active),
        "modules": list(view.modules),
        "as_of": view.as_of or None,
    }


def marks_json(view: SheetView) -> Json:
    """Returns the keys that only a tracked character has."""
    if not view.tracks:
        return {}
    from aberrant_cli.render.json.tracks import tracks_json

    first, *others = each = list(map(tracks_json, view.tracks))
    return {"tracks": None, "member_tracks": each} if others else {"tracks": first}


def sheet_json(path: str, view: SheetView) -> Json:
    full = _full_json(path, view)
    if not (npc := view.simple):
        return full | marks_json(view)
    return {
        **identity_json(path, view),
        **_tiers(npc),
        "pools": [pool_json(pool) for row in npc.pools.values() for pool in row.values()],
        **{name: full[name] for name in _SIMPLE_NPC_KEYS},
        **marks_json(view),
    }


def _full_json(path: str, view: SheetView) -> Json:
    payment, taint = view.payment, view.taint
    return {
        **identity_json(path, view),
        "findings": [finding_json(each) for each in view.findings],
        "waived": [finding_json(each) | {"reason": reason} for each, reason in view.waived],
        "profile": dict(view.profile),
        "secrets": dict(view.secrets),
        "public": view.public,
        "quantum": view.quantum,
        "quantum_pool": view.state.figure("quantum_pool"),
        "willpower": view.willpower,
        "initiative": view.state.figure("initiative"),
        "erupted": view.erupted,
        "nova_points": budget_json(payment.nova_points),
        "bonus_points": None if view.public else budget_json(payment.bonus_points),
        "xp": budget_json(view.xp),
        "body_mod_xp": {
            "spent": payment.body_mod_xp.spent.value,
            "from_taint": payment.body_mod_xp.total.value,
        },
        "body_mod_allowance_left": view.allowance.left,
        "history": [posting_json(each) for each in view.history],
        "taint": {
            "permanent": taint.permanent.value,
            "aberration_points_owed": taint.aberration_points.total.value,
        },
        "aberration_points_taken": taint.aberration_points.spent.value,
        "transhuman_groups": list(taint.groups_freed),
        **_state(view.state),
        **{section: _items(items, section) for section, items in view.traits.items()},
        "relationships": [
            {
                "name": each.name,
                "negative": each.negative,
                "tolerant": each.tolerant,
                "rating": each.rating.value,
                "most": each.most.value,
                "backgrounds": [one.title for one in each.backgrounds],
            }
            for each in view.relationships
        ],
        "training": progress_json(view.training),
        "maxes": maxes_json(view.maxes),
        "gear": list(view.gear),
        "attacks": list(map(_attack, view.attacks)),
        "all_attacks": list(map(_listed_attack, every_attack(view))),
        "manoeuvres": list(map(_attack, view.manoeuvres)),
        "gadgets": list(map(_gadget, view.gadgets)),
        "modifiers": _modifiers(view.modifiers),
        "switches": [
            {
                "name": each.name,
                "ratings": {one.name: one.after.value for one in each.changes if one.kind == "rating"},
                **_state(each.state),
            }
            for each in view.switched
        ],
    }


def _attack(item: TraitView) -> Json:
    if item.gadget:  # its rating is its power's dots, and no count of copies
        item = item._replace(rating=1)
    return _item(item, "weapons") | {"gadget": item.gadget or None}


def _listed_attack(attack: ListedAttack) -> Json:
    item = attack.item
    return {
        "name": item.title,
        "trait": item.row.name,
        "table": item.row.table,
        "part_of": attack.owner.title if attack.owner else None,
        "granted_by": attack.granted_by or None,
        "gadget": item.gadget or None,
        "mastered": attack.mastered,
        **_use(item.use),
        "with_each_extra": [_option(option) for option in item.options],
        "with_all_extras": _option(item.all_extras) if item.all_extras else None,
    }


def _gadget(gadget: GadgetView) -> Json:
    return {
        "name": gadget.name,
        "use": gadget.use,
        "type": gadget.type,
        "maker": gadget.maker or None,
        "built": gadget.built or None,
        "months": gadget.months,
        "expires": gadget.expires or None,
        "note": gadget.note,
        "nova_points": gadget.price.value,
        "most_nova_points": None if gadget.limit is None else gadget.limit.value,
        "quantum": gadget.quantum,
        "quantum_pool": gadget.quantum_pool,
        **{section: _items(items, section) for section, items in gadget.traits.items()},
        "attacks": list(map(_attack, gadget.attacks)),
        "own_figures": _state(gadget.state) if gadget.is_autonomous else None,
    }


def budget_json(budget: Budget) -> Json:
    return {"total": budget.total.value, "spent": budget.spent.value, "left": budget.left}


# Every switch lists all the soak sources and barriers again. Equal ones share an object, so never change it.
@lru_cache(maxsize=4096)
def _soak_source(source: SoakSource) -> Json:
    return {
        "category": source.category,
        "source": source.name,
        "listed": source.listed._asdict(),
        "counted": source.counted._asdict(),
    }


@lru_cache(maxsize=4096)
def _barrier(barrier: Barrier) -> Json:
    return {"source": barrier.source, "levels": barrier.levels.value}


def _state(state: SheetFigures) -> Json:
    return {
        "soak": state.soak.amounts._asdict(),
        "soak_sources": list(map(_soak_source, state.soak.sources)),
        "special_soak": [
            {"source": each.source, "against": each.against, **each.amounts._asdict()}
            for each in state.soak.special
        ],
        "armor_penalty": state.armor.penalty.value,
        "armor_dice_lost": state.armor.dice_lost.value,
        "barriers": list(map(_barrier, state.barriers)),
        "health": [{"penalty": row.penalty, "levels": row.levels.value} for row in state.health],
        "defenses": {against: bonus.value for against, bonus in state.defenses.items()},
        "figures": {figure.variable: figure.value.value for figure in state.figures},
    }


def pool_json(pool: Pool) -> Json:
    return {
        "name": pool.name,
        "dice": pool.dice.value,
        "successes": pool.successes.value,
        "mega_dice": pool.mega_dice.value,
    }


def _modifiers(modifiers: Iterable[Modifier]) -> list[Json]:
    return [
        {
            "name": each.name,
            "applies_to": [sorted(names) for names in each.applies_to],
            "situation": each.situation or None,
            "note": each.effect.note or None,
            "switch": each.switch or None,
            "counted": each.is_on_sheet,
            "verified": each.verified,
            **each.amounts._asdict(),
            "damage_type": each.effect.damage_type or None,
        }
        for each in modifiers
    ]


def _damage(damage: DamageView) -> Json:
    fields = {
        "type": damage.type,
        "levels": damage.levels.value,
        "dice": damage.dice.value,
        "note": damage.note,
    }
    return {**fields, "apart": [_damage(part) for part in damage.apart]} if damage.apart else {**fields}


def _use(use: Use) -> Json:
    return {
        "pool": pool_json(use.pool) if use.pool else None,
        "cost": use.cost.value if use.cost else None,
        "range": use.range,
        "area": use.area,
        "duration": use.duration,
        "damage": [_damage(each) for each in use.damage],
        "modifiers": _modifiers(use.pool.modifiers if use.pool else use.modifiers),
    }


def _option(option: ExtrasUse) -> Json:
    return {"extras": list(option.extras), **_use(option.use)}


def _items(items: Iterable[TraitView], section: str) -> list[Json]:
    return [_item(item, section) for item in items]


def _item(item: TraitView, section: str) -> Json:
    """Returns one trait. Every trait of a section has the same keys, whatever it holds."""
    row = item.row
    common = {
        "name": item.title,
        "trait": row.name,
        "rating" if ALL_SECTIONS[section].rated else "count": item.rating,
        "tainted": item.tainted,
        "variant": row.variant,
        "custom": row.custom,
        "verified": row.verified,
        "summary": row.summary,
        "details": item.details,
        "steps": [{"name": name, "text": text} for name, text in item.steps],
        "note": item.note,
    }
    return common | _own_keys(item, section)


def _own_keys(item: TraitView, section: str) -> Json:
    row, use = item.row, _use(item.use)
    options = {
        "with_each_extra": [_option(option) for option in item.options],
        "with_all_extras": _option(item.all_extras) if item.all_extras else None,
    }
    match section:
        case "attributes":
            return {
                "group": row.group,
                "bonus": item.bonus,
                "quality": item.quality,
                "pool": use["pool"],
                "modifiers": use["modifiers"],
            }
        case "abilities":
            specialties = list(item.specialties)
            return {
                "attribute": row.attribute,
                "bonus": item.bonus,
                "specialties": specialties,
                "masteries": _items(item.masteries, "masteries"),
                "professional": item.professional,
                "rerolls_tens": item.rerolls_tens,
                "pool": use["pool"],
                "modifiers": use["modifiers"],
            }
        case "profession":
            return {"abilities": list(row.abilities), "studies": list(item.studies)}
        case "backgrounds":
            return {"negative": row.negative, "features": _items(item.features, "features")}
        case "mega_attributes":
            enhancements = _items(item.enhancements, "enhancements")
            return {"attribute": row.attribute, "cost": use["cost"], "enhancements": enhancements}
        case "powers" | "grants":
            return {
                "level": row.level,
                **use,
                **options,
                "strengths": list(item.strengths),
                "weaknesses": list(item.weaknesses),
                "extras": _items(item.extras, "extras"),
                "techniques": _items(item.techniques, "techniques"),
                "unmastered": _items(item.unmastered, "techniques"),
                "grants": _items(item.grants, "grants"),
            }
        case "techniques":
            return {"offensive": item.offensive, **use, **options}
        case "enhancements" | "body_mods" | "weapons":
            return use
        case "aberrations":
            return {"severity": item.severity}
        case "armor":
            return {field: getattr(row, field) for field in ("bashing", "lethal", "aggravated", "penalty")}
    return {}


def _tiers(npc: SimpleNpc) -> dict[str, Any]:
    def rank_json(spread: Spread, rank: Rank) -> dict[str, Any]:
        dice, successes = npc.bonus(rank)
        specialty = {"name": rank.specialty, "dice": dice, "successes": successes}
        return {
            "name": rank.name,
            "rating": rank.rating,
            "priority": spread.order.index(rank.name) + 1,
            "specialty": specialty if rank.plus else None,
        }

    rated = {name: spread for name, spread in npc.spreads.items() if TIER_TABLES[name].traits}
    return {
        "count": npc.members,
        "tiers": {name: spread.tier or None for name, spread in npc.spreads.items()},
        "health_levels": npc.health.value,
        "unrolled": bool(npc.unrolled_divisor),
        **{name: [rank_json(spread, each) for each in spread.ranks] for name, spread in rated.items()},
    }
