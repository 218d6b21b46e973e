source: team-tomorrow
play:
  # Unless the trait's cost is paid, the figure is 0, and the damage has these dice in its place.
  unpaid_strength: {trait: Mega-Strength, figure: close_combat_levels, dice: unpaid_strength_dice}
