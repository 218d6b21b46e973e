# Sheets as people type them, and one finding for one mistake.

spellings:  # Quantum 5 + Mega 3 + Bolt 6 + field 3; Initiative 3 + 2; soak 2 + 4 + 1
  sheet: |
    Attributes: {dex: "3", STM: ●●●●○, wits: ••, Perc: 5 (Patient)}
    abilities: {Computers: 1, Art: 1, Business: 1, martial_arts: 2 (Kicks)}
    Quantum: 2
    Mega-Attributes: {MegaStamina: {rating: 1, enhancements: Regeneration}}
    powers: {Q-Bolt: 2, Forcefield: 1}
    flaws:
  warnings: [unspent]
  show: {nova_points: {spent: 17}, bonus_points: {spent: 1}, initiative: 5, soak: {bashing: 7}}

unclosed-bracket: {sheet: "attributes: {Strength: 3", errors: [syntax]}
a-comma-splits-a-name: {sheet: "body_mods: [Pheromones (fear, mostly)]", errors: [syntax]}
nested-too-deep:  # 40 deep
  sheet: "gear: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[x]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]"
  errors: [too-large]
a-later-format: {sheet: "format: 2", errors: [format-version]}
a-misspelt-key: {sheet: "atributes: {Strength: 3}", errors: [unknown-key]}
a-plain-taint-key: {sheet: "taint: 3", errors: [unknown-key]}
a-misspelt-name: {sheet: "abilities: {Brawll: 3}", errors: [unknown-name]}
grow-or-shrink: {sheet: "powers: {Sizemorph: 2}", errors: [ambiguous-name]}
a-word-for-a-rating: {sheet: "attributes: {Strength: lots}", errors: [bad-value]}
a-negative-rating: {sheet: "abilities: {Brawl: -1}", errors: [bad-value]}
a-huge-number: {sheet: "quantum_pool_bonus: 10001", errors: [bad-value]}
a-key-twice: {sheet: "abilities: {Brawl: 1, Brawl: 2}", errors: [duplicate]}
a-trait-under-two-names: {sheet: "attributes: {Dexterity: 2, Dex: 3}", errors: [duplicate]}
a-label-that-names-an-extra: {sheet: "powers: {Quantum Bolt (Armor Piercing): 2}", warnings: [suspect, unspent]}
a-hash-that-cuts-text: {sheet: "profile:\n  concept: Suspect #3", warnings: [suspect, unspent]}

the-option-wins-over-the-sheet:
  sheet: "rules: core"
  rules: aberrant-2.0
  warnings: [rules-ignored, unspent]
  show: {rules: aberrant-2.0, nova_points: {total: 40}}
the-option-agrees-with-the-sheet: {sheet: "rules: core", rules: core, warnings: [unspent]}

a-misspelt-attribute-brings-no-mega-cap:
  sheet: "attributes: {Strenght: 4}\nmega_attributes: {Strength: 2}"
  errors: [unknown-name]
a-misspelt-aberration-brings-no-debt: {sheet: "other_taint: 3\naberrations: [Glwo]", errors: [unknown-name]}
a-misspelt-tainted-power-brings-no-overspend:  # 42 NP, less the 2 that Tainted Claws would return
  sheet: "powers: {Flight: 5, Armor: 5, Quantum Bolt: 4, Clawz: {rating: 1, tainted: 1}}"
  errors: [unknown-name]
a-misspelt-node-brings-no-transhuman:
  sheet: |
    attributes: {Strength: 6}
    backgrounds: {Noed: 4}
    other_taint: 2
    transhuman: [Physical]
    aberrations: [Twisted Limbs]
  errors: [unknown-name]
a-misspelt-group-brings-no-rating-cap:
  sheet: "attributes: {Strength: 6}\nother_taint: 4\ntranshuman: [Fysical]\naberrations: [Twisted Limbs]"
  errors: [unknown-name]
a-misspelt-inhuman-brings-no-rating-cap:
  sheet: "attributes: {Strength: 6}\nbody_mods: [Inhuman (Strenght)]"
  errors: [unknown-name]
a-misspelt-free-enhancement-leaves-the-other-paid:
  sheet: "mega_attributes: {Strength: {rating: 1, enhancements: [Crsh, {name: Lifter, tainted: true}]}}"
  errors: [unknown-name]
a-misspelt-requirement:
  sheet: "quantum: 4\npowers: {Force Feild: 1, Quantum Construct: 1}"
  errors: [unknown-name]
an-unreadable-quantum-brings-no-minimum:
  sheet: "quantum: four\nattributes: {Strength: 4}\nmega_attributes: {Strength: 4}\npowers: {Healing: 1}"
  errors: [bad-value]
an-unreadable-flaw-brings-no-overspend:  # 16 BP of 15 + 2
  sheet: |
    merits: {Taint Channeler: 4, Taint Resistant: 5, 2nd Generation Nova: 6, Time Sense: 1}
    flaws: {Vengeful: two}
  errors: [bad-value]
an-unreadable-rating-brings-no-extras-cap:
  sheet: "powers: {Quantum Bolt: {rating: three, extras: [Area, Homing]}}"
  errors: [bad-value]
a-misspelt-section-brings-no-mega-cap:
  sheet: "atributes: {Strength: 4}\nmega_attributes: {Strength: 2}"
  errors: [unknown-key]
separate-mistakes-are-all-reported:
  sheet: |
    abilities: {Brawll: 2, Melee: 6}
    powers: {Flight: {rating: 1, strengths: [Silent, Nimble]}}
    body_mods: [Large, Huge]
  errors: [body-mod-conflict, rating-cap, strengths-cap, unknown-name]
