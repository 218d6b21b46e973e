# The first edition.

blank:
  sheet: "rules: core"
  show:
    rules: core
    quantum_pool: 22
    nova_points: {total: 30, spent: 0}
    soak: {bashing: 1, lethal: 0, aggravated: 0}
  health: {0: 1, -1: 2, -2: 1, -3: 1, -4: 1}
thirty-points:
  sheet: "rules: core\npowers: {Flight: 5, Armor: 5, Luck: 1}"
  errors: [nova-points]
  show: {nova_points: {spent: 31, left: -1}}
quantum-for-bonus-points:  # 2 x 7 BP, and 5 NP for the third dot
  sheet: "rules: core\nquantum: 4"
  show: {nova_points: {spent: 5}, bonus_points: {spent: 14}, quantum_pool: 28}
  health: {0: 1, -1: 2, -2: 1, -3: 1, -4: 1}
quantum-before-willpower:  # 14 BP save 10 NP on Quantum, and only 7 on Willpower
  sheet: "rules: core\nquantum: 3\nwillpower: 10"
  show: {nova_points: {spent: 7}, bonus_points: {spent: 14}}
a-tainted-quantum-dot-takes-nova-points:  # 3 NP, and 7 BP for the clean dot
  sheet: "rules: core\nquantum: {rating: 3, tainted: 1}"
  show: {nova_points: {spent: 3}, bonus_points: {spent: 7}, taint: {permanent: 1}}
bundles:  # Quantum and a specialty take the BP; 3 Attribute dots, 6 Ability dots and 5 Background dots are 1 NP each
  sheet: |
    rules: core
    quantum: 3
    attributes: {Strength: 5, Dexterity: 5, Stamina: 3}
    abilities: {Brawl: {rating: 5, specialties: [Clinch]}, Melee: 5, Drive: 5}
    backgrounds: {Resources: 5, Contacts: 5, Cipher: 2}
  show: {nova_points: {spent: 3}, bonus_points: {spent: 15}}

tainted-level-1-dots-go-in-pairs:
  sheet: "rules: core\npowers: {Claws: {rating: 4, tainted: 4}}"
  show: {nova_points: {spent: 2}, taint: {permanent: 2}, body_mod_xp: {from_taint: 0}}
tainted-level-2:  # 3 + 2 x 2
  sheet: "rules: core\npowers: {Flight: {rating: 3, tainted: 2}}"
  show: {nova_points: {spent: 7}, taint: {permanent: 2}}
tainted-level-3:  # 3; Quantum 3 is paid in BP
  sheet: "rules: core\nquantum: 3\npowers: {Warp: {rating: 1, tainted: 1}}"
  show: {nova_points: {spent: 3}, taint: {permanent: 1}}
tainted-mega-and-enhancement:  # 2 + 2
  sheet: |
    rules: core
    mega_attributes: {Strength: {rating: 1, tainted: 1, enhancements: [Crush, {name: Lifter, tainted: true}]}}
  show: {nova_points: {spent: 4}, taint: {permanent: 2}}
taint-3-owes-nothing:
  sheet: "rules: core\nbackgrounds: {Node: 5}"
  warnings: [unspent]
  show: {taint: {permanent: 3, aberration_points_owed: 0}}
further-aberrations-are-unverified:
  sheet: "rules: core\nother_taint: 5\naberrations: [Glow]"
  warnings: [unspent, unverified]
no-transhuman-groups:
  sheet: "rules: core\nother_taint: 4\naberrations: [Glow]\ntranshuman: [Physical]"
  errors: [transhuman]

an-extra-raises-the-level:  # 3 x 5
  sheet: "rules: core\npowers: {Quantum Bolt: {rating: 3, extras: [Area]}}"
  warnings: [unspent]
  show: {nova_points: {spent: 15}}
two-extras-on-level-1:  # 5, whatever the rating
  sheet: "rules: core\npowers: {Claws: {rating: 1, extras: [Kinetic Discharge, Armor Piercing]}}"
  warnings: [unspent]
  show: {nova_points: {spent: 5}}
a-tainted-dot-at-the-raised-level:  # 5 + 3
  sheet: "rules: core\npowers: {Quantum Bolt: {rating: 2, tainted: 1, extras: [Area]}}"
  show: {nova_points: {spent: 8}}
level-4-by-extras-is-unverified:
  sheet: "rules: core\npowers: {Quantum Bolt: {rating: 1, extras: [Area, Homing]}}"
  warnings: [unspent, unverified]
  show: {nova_points: {spent: 7}}
enhancements-have-no-cap:  # 3 + 4 x 3
  sheet: |
    rules: core
    mega_attributes: {Strength: {rating: 1, enhancements: [Crush, Lifter, Quantum Leap, Shockwave, Thunderclap]}}
  show: {nova_points: {spent: 15}}
repeating-an-enhancement-is-unverified:
  sheet: "rules: core\nmega_attributes: {Strength: {rating: 1, enhancements: [Crush x2]}}"
  warnings: [unspent, unverified]
bodymorph-is-level-2: {sheet: "rules: core\nquantum: 3\npowers: {Bodymorph (Iron): 2}", show: {nova_points: {spent: 6}}}
body-mods-cost-nova-points:  # 1 + 2 + 3
  sheet: "rules: core\nbody_mods: [Gills, Spines, Wings/Patagia]"
  show: {nova_points: {spent: 6}}
extra-health-levels:
  sheet: "rules: core\nbody_mods: [Extra Health Levels x2]"
  show: {nova_points: {spent: 2}}
  health: {0: 3, -1: 2, -2: 1, -3: 1, -4: 1}
no-newer-body-mods: {sheet: "rules: core\nbody_mods: [Gargantuan]", errors: [unknown-name]}

mega-stamina-3:  # 5/2 + 3/2, and one more Bruised
  sheet: "rules: core\nattributes: {Stamina: 5}\nquantum: 2\nmega_attributes: {Stamina: 3}"
  show: {soak: {bashing: 8, lethal: 4, aggravated: 0}}
  health: {0: 2, -1: 2, -2: 1, -3: 1, -4: 1}
  figures: {wound_penalty_cut: 3}
mega-stamina-5-with-resiliency:  # 5/2 + 2 x 5/3, and three more Bruised
  sheet: |
    rules: core
    attributes: {Stamina: 5}
    quantum: 4
    mega_attributes: {Stamina: {rating: 5, enhancements: [Resiliency]}}
  show: {soak: {bashing: 15, lethal: 8, aggravated: 0}}
  health: {0: 4, -1: 2, -2: 1, -3: 1, -4: 1}
baselines-soak-no-lethal:
  sheet: "rules: core\nkind: baseline\nattributes: {Stamina: 4}"
  show: {soak: {bashing: 4, lethal: 0}}
soak-adds-in-full:  # 1/0 + 3/3 + 2/2 + 4/4 + 2/3
  sheet: |
    rules: core
    backgrounds: {Eufiber: 2}
    powers: {Armor: 1}
    armor: [Flak Jacket, Kevlar Vest]
  show: {soak: {bashing: 12, lethal: 12}, armor_penalty: 2}
  figures: {armor_dice_lost: 0}
a-force-field-is-no-barrier: {sheet: "rules: core\nquantum: 2\npowers: {Force Field: 2}", show: {barriers: []}}
growth:  # a dot adds 2 Strength, 1 Stamina and one Bruised
  sheet: "rules: core\npowers: {Sizemorph (Grow): 2}"
  active: [Sizemorph (Grow)]
  show: {soak: {bashing: 3, lethal: 1}}
  health: {0: 3, -1: 2, -2: 1, -3: 1, -4: 1}
  figures: {strength: 5}
the-first-aberration-is-verified: {sheet: "rules: core\nother_taint: 4", errors: [aberrations-owed]}
