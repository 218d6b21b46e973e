# Baselines, Storyteller's characters, imports and custom entries.

baseline:  # soak 3 and 3 / 2; no Quantum in the health track
  sheet: |
    kind: baseline
    attributes: {Stamina: 3}
  show:
    quantum: 0
    nova_points: {total: 0, spent: 0}
    bonus_points: {total: 15, spent: 0}
    soak: {bashing: 3, lethal: 1, aggravated: 0}
  health: {0: 1, -1: 2, -2: 2, -4: 1}
  figures: {endurance: 0, resistance: 0}
baseline-pays-for-endurance:  # 26 dots, 23 free
  sheet: |
    kind: baseline
    abilities: {Brawl: 3, Might: 3, Drive: 3, Melee: 3, Pilot: 3, Stealth: 3, Rapport: 3, Style: 2, Endurance: 3}
  show: {bonus_points: {spent: 6}}
baseline-body-mods:  # 2 + 2 + 4 XP at 2 a point
  sheet: |
    kind: baseline
    body_mods: [Large, Filtration Liver, Reinforced Skin]
  show: {bonus_points: {spent: 4}, nova_points: {spent: 0}, soak: {bashing: 3, lethal: 2}}
baseline-odd-body-mod-xp-rounds-up:  # 3 XP
  sheet: |
    kind: baseline
    body_mods: [Gills]
  show: {bonus_points: {spent: 2}}
baseline-excess-is-bonus-points:  # 7 x 2 + 2
  sheet: |
    kind: baseline
    willpower: 10
    initiative_bonus: 2
  errors: [bonus-points]
  show: {bonus_points: {spent: 16, left: -1}, nova_points: {spent: 0}}
baseline-with-a-power: {sheet: "kind: baseline\npowers: {Flight: 1}", errors: [prerequisite]}
baseline-with-a-mega: {sheet: "kind: baseline\nmega_attributes: {Strength: 1}", errors: [prerequisite]}
baseline-with-quantum: {sheet: "kind: baseline\nquantum: 2", errors: [prerequisite]}
baseline-with-nova-backgrounds:
  sheet: |
    kind: baseline
    backgrounds: {Node: 1, Eufiber: 1, Attunement: 1, Dormancy: 1, Resources: 1}
  errors: [prerequisite, prerequisite, prerequisite, prerequisite]

npc-skips-budgets-and-the-creation-limit:  # Quantum 6: Taint 2, pool 32, and room for a sixth Mega dot
  sheet: |
    npc: true
    attributes: {Strength: 6}
    quantum: 6
    mega_attributes: {Strength: {rating: 6, enhancements: [Crush]}}
    powers: {Flight: 5, Quantum Bolt: 5}
    body_mods: [Inhuman (Strength)]
  warnings: []
  show: {quantum: 6, quantum_pool: 32, taint: {permanent: 2}}
npc-keeps-other-limits:
  sheet: |
    npc: true
    abilities: {Brawl: 6}
    powers: {Healing: 1}
  errors: [quantum-minimum, rating-cap]
npc-quantum-11:
  sheet: |
    npc: true
    merits: {2nd Generation Nova: 6}
    quantum: 11
  errors: [rating-cap]
npc-baseline:
  sheet: |
    kind: baseline
    npc: true
    attributes: {Strength: 5, Dexterity: 5, Stamina: 5}
    willpower: 10
  warnings: []

imported:  # Quantum 7 is Taint 3, which owes a point
  sheet: |
    imported: {xp_earned: 112, xp_unspent: 9}
    quantum: 7
    powers: {Flight: 5, Quantum Bolt: 5}
    aberrations: [Glow]
  warnings: [imported]
  show: {xp: {total: 112, spent: 103, left: 9}, quantum_pool: 34, taint: {permanent: 3}}
imported-still-owes-aberrations:
  sheet: |
    imported: {xp_earned: 112, xp_unspent: 9}
    quantum: 7
  errors: [aberrations-owed]
imported-with-more-unspent-than-earned:
  sheet: |
    imported: {xp_earned: 5, xp_unspent: 9}
  errors: [xp]

custom-ability:  # priced like any other: a fourth dot
  sheet: |
    abilities: {Glassblowing: {rating: 4, custom: true, attribute: Dexterity}}
  warnings: [custom, unspent]
  show: {bonus_points: {spent: 2}}
custom-power-with-soak:  # 3 x 3 NP; 2/1 + 6/3
  sheet: |
    powers:
      Iron Hide:
        rating: 3
        custom: true
        level: 2
        quantum_minimum: 1
        duration: Permanent
        effects: [{target: soak.power, bashing: 2 * rating, lethal: rating}]
  warnings: [custom, unspent]
  show: {nova_points: {spent: 9}, soak: {bashing: 8, lethal: 4, aggravated: 0}}
custom-power-keeps-its-minimum:
  sheet: |
    powers: {Slag Sense: {rating: 1, custom: true, level: 1, quantum_minimum: 3}}
  errors: [quantum-minimum]
custom-body-mod:  # 9 XP is 2 NP
  sheet: |
    body_mods:
      - name: Spare Heart
        custom: true
        xp: 9
        effects: [{target: health, penalty: -2, levels: 3}, {target: initiative, value: 2}]
  show: {nova_points: {spent: 2}, body_mod_xp: {spent: 9}, initiative: 4}
  health: {0: 2, -1: 2, -2: 5, -4: 1}
custom-armor:  # 2/1 + 3/2
  sheet: |
    armor: [{name: Diving suit, custom: true, bashing: 3, lethal: 2, penalty: 2}]
  show: {soak: {bashing: 5, lethal: 3}, armor_penalty: 2}
