name: team-tomorrow
summary: One table's house rules, with Quantum Flux, and maxes before new powers.
source: team-tomorrow

max_rules:
  produce: [mega_attributes, powers]
stats:
  Quantum: {maxes: 10}
backgrounds:
  Node: {maxes: 5}

formulas:
  quantum_flux: (quantum_per_turn + 1) / 2
  unpaid_strength_dice: mega_strength

figures:
  Quantum Flux:
    new: true
    summary: Quantum points that can be spent each turn without touching the Pool. They never pay for a max.
    aliases: [Flux]
    nova_only: true
    unit: qp a turn
  Unpaid Strength dice: {new: true, summary: All that Mega-Strength adds when its quantum is not paid., shown: 0}

mega_attributes:
  Mega-Strength:
    cost: 2
    steps:
      - {name: Paid, text: "for each use in combat, or for a scene outside it"}
      - {name: Unpaid, text: "only +{unpaid_strength_dice}d on Might and on damage"}
