source: core
play:
  attack:
    # Both go by the `extra` successes, past those needed to hit.
    extra_dice: min(extra, 5)
    piercing: extra + 1
    # For an attack that names no type, as a simple NPC's.
    plain_type: bashing
    # The attacks, or groups of them, that may be lethal for one who has the trait.
    lethal_with: {Crush: [unarmed, melee], Lethal Weapon: [unarmed], Vise Grip: [Clinch]}
    not_counted: [Accuracy, Assassin]
    # What is particular to an attack, or to an Extra in use. `levels` is added to the damage in place of the
    # extra dice; `reach` is a range that ends at its figure; `endless` is one with no greatest distance.
    traits:
      Aggravated: {levels: extra + 1}
      Armor Piercing: {piercing: true}
      Claws: {pool: Brawl}
      Disintegration: {levels: extra + 1}
      Homing: {ignores_range: true}
      Increased Range: {endless: true}
      Stun Attack: {levels: extra + 1}
      Tendril: {reach: true}
