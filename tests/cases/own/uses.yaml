# Pools, quantum costs, ranges and damage, worked out for the character.

quantum-bolt:  # Dexterity 3 + 3 dice; 15 x (2 + 3) m; [3 x 2] or [2 x 2] and 4 x 3 dice; 2 qp and 1 an Extra
  sheet: |
    attributes: {Dexterity: 3}
    quantum: 2
    mega_attributes: {Dexterity: 1}
    powers: {Quantum Bolt: {rating: 3, extras: [Homing, Aggravated]}}
  show:
    powers:
      - pool: {dice: 6, successes: 1, mega_dice: 0}
        cost: 2
        range: 75 m
        duration: Action
        damage: [{type: bashing, levels: 6, dice: 12}, {type: lethal, levels: 4, dice: 12}]
        with_each_extra:
          - {cost: 3, range: 75 m}
          - {cost: 3, range: 37 m, duration: Instant, damage: [{type: aggravated, levels: 3, dice: 6}]}
        with_all_extras: {cost: 4}
a-mega-dot-is-a-die-in-the-draft:
  sheet: |
    rules: aberrant-2.0-draft
    mega_attributes: {Dexterity: 1}
    powers: {Quantum Bolt: 1}
  show: {powers: [{pool: {dice: 2, successes: 0, mega_dice: 1}}]}
reduced-quantum-cost:  # 2 / 2 alone; (2 + 1) / 2 with Homing
  sheet: "powers: {Quantum Bolt: {rating: 3, extras: [Reduced Quantum Cost, Homing]}}"
  show: {powers: [{with_each_extra: [{cost: 1}, {cost: 3}], with_all_extras: {cost: 1}}]}
a-permanent-power-costs-only-its-extras:
  sheet: "powers: {Armor: {rating: 1, extras: [Impervious]}}"
  show: {powers: [{cost: 0, with_each_extra: [{cost: 1}]}]}
a-listed-cost-replaces-the-level:
  sheet: "quantum: 2\npowers: {Quantum Leech: 1}"
  show: {powers: [{level: 2, cost: 1}]}
blast-and-sphere:  # [2 x 5] and 4 or 3 dice a dot; the sphere 3 dice a dot in 10 x (5 + 2) m
  sheet: "quantum: 5\npowers: {Elemental Mastery (Fire): {rating: 2, techniques: [Blast, Sphere]}}"
  show:
    powers:
      - techniques:
          - cost: 3
            duration: Action
            damage: [{type: bashing, levels: 10, dice: 8}, {type: lethal, levels: 10, dice: 6}]
          - area: 70 m radius
            damage: [{type: bashing, levels: 10, dice: 6}, {type: lethal, levels: 10, dice: 6}]
disintegration:  # [5], and Stamina 3 + 2 for the Mega dot + 2 dice
  sheet: |
    attributes: {Stamina: 3}
    quantum: 5
    mega_attributes: {Stamina: 1}
    powers: {Disintegration: 2}
  show: {powers: [{cost: 3, pool: {dice: 3}, damage: [{type: aggravated, levels: 5, dice: 7}]}]}
stun-attack:  # Strength 3 + 1 for Large + 2 dice
  sheet: "attributes: {Strength: 3}\npowers: {Stun Attack: 2}\nbody_mods: [Large]"
  show: {powers: [{duration: Action, damage: [{type: stun, levels: 0, dice: 6}]}]}
supercharge-changes-no-damage:
  sheet: "powers: {Quantum Bolt: {rating: 1, extras: [Supercharge]}}"
  show: {powers: [{with_each_extra: [{damage: [{levels: 3, dice: 4}, {levels: 2, dice: 4}]}]}]}
hypermovement:  # 6 x 2 times a run of 13 and a sprint of 23
  sheet: "powers: {Hypermovement (Run): 2}"
  active: [Hypermovement (Run)]
  figures: {run: 156, sprint: 276}
psychic-shield:  # 2 successes a dot, and no soak
  sheet: "powers: {Psychic Shield: 2}"
  show: {special_soak: []}
  defenses: {mental powers: 4}
