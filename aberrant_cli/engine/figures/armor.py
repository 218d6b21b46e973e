"""What wearing armor costs."""

from aberrant_cli.engine.figures.formulas import formula_terms
from aberrant_cli.model.derived import Derived, Term, total
from aberrant_cli.model.names import pluralize
from aberrant_cli.model.rules.formula import Scope
from aberrant_cli.model.rules.ruleset import Ruleset
from aberrant_cli.model.sheet import Armor
from aberrant_cli.model.trait import Traits


def armor_of(traits: Traits, scope: Scope, rules: Ruleset) -> Armor:
    worn = [(piece, piece.rating) for piece in traits["armor"]]
    worn += [
        (each, 1)
        for name in ("backgrounds", "merits", "body_mods")
        for each in traits[name]
        if each.row.layer and each.rating
    ]
    if not worn:
        return Armor((), Derived(), Derived())
    terms = [Term(piece.title, piece.row.penalty * count) for piece, count in worn if piece.row.penalty]
    layers, penalties = sum(count for _, count in worn), sum(term.value for term in terms)
    penalized = sum(count for piece, count in worn if piece.row.penalty)
    penalty = rules.formulas["armor_penalty"](
        scope, penalties=penalties, layers=layers, penalized_layers=penalized
    )
    if penalty != penalties:
        terms.append(Term(f"Wearing {pluralize(layers, 'layer')}", penalty - penalties))
    heavy = not all(piece.row.lightweight for piece, _ in worn)
    return Armor(
        tuple(piece.title if count == 1 else f"{piece.title} x{count}" for piece, count in worn),
        total(terms),
        total(formula_terms("armor_dice_lost", scope, rules, penalty=penalty) if heavy else ()),
        layers,
    )
