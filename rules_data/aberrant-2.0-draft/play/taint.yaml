source: draft
play:
  # Under each key is what a trait makes of a `value`.
  temporary_taint:
    # Of Taint taken by choice: what a single point gives, and what a price of several points comes to.
    effect: {Taint Channeler: 2 * value}
    price: {Taint Channeler: (value + 1) / 2}
    unwilling: {Taint Resistant: "max(0, value - 1)"}
    # The points lost every 24 hours.
    daily: {Taint Resistant: value + 1, 2nd Generation Nova: unlimited}
    never_by_choice: [2nd Generation Nova]

  # `source` is the permanent Taint of the one who radiates, and `exposed` that of the other.
  taint_radiation:
    from_taint: 8
    reaches: 2 * exposed < source
    pool: Stamina + Resistance
    difficulty: (source - exposed + 1) / 2
    temporary: 1 + max(0, source - 9)
    permanent: 1

  # Quantum points for a point of temporary Taint, and for a lethal health level (the core's Dying for Power).
  recharging: {for_taint: 2, for_health: 2}

  shedding_taint: {pool: Node, each_success: 1, botch: 1}
