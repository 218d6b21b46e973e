# A rating here is the successes needed. Each formula under `..._with` gives a new `value` for one who has the trait.
source: aeon-reborn
play:
  environmental_hazards:
    pool: Stamina + Resistance
    # Each time that a roll reaches the rating, damage goes from automatic levels to dice, then down this list
    # and off its end. Poisons do the same.
    types: [aggravated, lethal, bashing]
    not_counted: [Adaptability]

  poisons:
    pool: Stamina + Resistance
    toxicity: toxicity - 2 * nova * (1 - telluric)
    tolerance: tolerance * (1 + nova * (1 - telluric))
    resisted_penalty: penalty / 2
    dice_with: {Filtration Liver: value + 2}
    not_counted: [Adaptability, Health]

  diseases:
    pool: Stamina + Resistance
    virulence: virulence + exposure - 4 * nova * (1 - telluric)
    most_exposure: 2
    treatment: Medicine
    treated_successes: 2
    not_counted: [Adaptability, Health]

  forced_marches:
    pool: Stamina + Resistance
    # A roll is due after each so many `hours`, and needs `step` more successes than the last.
    paces:
      walk: {hours: 2, step: 1, mph: walking_pace}
      run: {hours: 1, step: 2, mph: running_pace}
      sprint: {hours: 1, step: 3}
    needed_with: {Marathon Man: value / 2}
    not_counted: [Adaptability]
