source: core
play:
  hit:
    # The soak that each type of damage meets.
    soaked_as: {bashing: bashing, lethal: lethal, aggravated: aggravated, stun: bashing}
    # Soak comes off the automatic levels before the dice. No source at hand gives the order.
    levels_first: true
    ping_dice: 1
    # The soak lost to Armor Piercing, at so many `successes`. `impervious_soak` is from powers with such an Extra.
    pierced: min(2 * successes, soak - impervious_soak)
    impervious: [Impervious]
    aggravated_past_impervious: lethal
    # More dice from the kind of attack that is in the trait's bracket.
    vulnerable: {Vulnerability: 3}
    kills: [lethal, aggravated]
    # A barrier is ignored by these types, unless it is impervious. Armor Piercing costs it more levels.
    passes_barriers: [aggravated]
    barrier_pierced: 0
    # What an attack counts as against a Destruction rating.
    raw_damage: ""
    not_counted: [Absorption, Durability, Dead Man Walking]

  # For so many `points` of quantum, successes go to soak, or else take levels off the damage that was rolled.
  last_ditch: {most: quantum, dice: points, automatic: 0, willpower: 0, adds_to_soak: true}
