source: revision
play:
  last_ditch: {dice: quantum, automatic: points - 1, willpower: 1}

  # The least levels in one turn. Stun has only to reach a figure that other damage must pass.
  daze:
    dazed: dazed_above + 1 - stun
    unconscious: unconscious_above + 1 - stun
    willpower_against_stun: 1

  human_shields: {cover: 3, stops: soak + 1}
  vehicles: {takes_ping: levels > 0}
