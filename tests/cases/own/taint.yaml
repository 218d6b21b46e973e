# Taint in aberrant-2.0: its sources, discounts, allowance, aberrations and Transhuman groups.

tainted-quantum:  # 5 + (5 - 3)
  sheet: "quantum: {rating: 3, tainted: 1}"
  show: {nova_points: {spent: 7}, taint: {permanent: 1}}
tainted-level-2-dot-is-free:  # 3 + 0
  sheet: "powers: {Flight: {rating: 2, tainted: 1}}"
  show: {nova_points: {spent: 3}, taint: {permanent: 1}}
tainted-level-3-dot:  # Quantum 15, then 5 + 2
  sheet: |
    quantum: 4
    powers: {Healing: {rating: 2, tainted: 1}}
  show: {nova_points: {spent: 22}, taint: {permanent: 1}}
tainted-mega-dot-and-enhancement:  # 0, the free one, and 0
  sheet: |
    mega_attributes: {Strength: {rating: 1, tainted: 1, enhancements: [Crush, {name: Lifter, tainted: true}]}}
  show: {nova_points: {spent: 0}, taint: {permanent: 2}}
the-order-of-enhancements-does-not-matter:  # Lifter is the free one
  sheet: |
    mega_attributes: {Strength: {rating: 1, enhancements: [{name: Crush, tainted: true}, Lifter]}}
  show: {nova_points: {spent: 3}, taint: {permanent: 1}}
a-negative-price-pays-for-other-things:  # 30 + 12 - 2
  sheet: |
    powers: {Flight: 5, Armor: 5, Quantum Bolt: 4, Luck: {rating: 1, tainted: 1}}
  show: {nova_points: {spent: 40}}
the-free-quantum-dot: {sheet: "quantum: {rating: 2, tainted: 2}", errors: [tainted-purchase]}
the-free-enhancement:
  sheet: |
    mega_attributes: {Strength: {rating: 1, enhancements: [{name: Crush, tainted: true}]}}
  errors: [tainted-purchase]
more-tainted-dots-than-dots:  # and no aberration is owed for dots that do not exist
  sheet: "powers: {Flight: {rating: 1, tainted: 4}}"
  errors: [tainted-purchase]
a-tainted-attribute: {sheet: "attributes: {Strength: {rating: 3, tainted: 1}}", errors: [tainted-purchase]}
a-tainted-extra:
  sheet: "powers: {Quantum Bolt: {rating: 1, extras: [{name: Homing, tainted: true}]}}"
  errors: [tainted-purchase]
a-tainted-body-mod: {sheet: "body_mods: [{name: Large, tainted: true}]", errors: [tainted-purchase]}

node-2-is-clean: {sheet: "backgrounds: {Node: 2}", show: {taint: {permanent: 0}}}
other-sources-give-no-discount:  # Node 2 + Quantum 1 + 1 = 4
  sheet: |
    backgrounds: {Node: 4}
    quantum: 5
    other_taint: 1
    aberrations: [Twisted Limbs]
  show:
    nova_points: {spent: 20}
    taint: {permanent: 4, aberration_points_owed: 2}
    body_mod_xp: {from_taint: 12}
a-tainted-fifth-quantum-dot-counts-twice:  # once as a purchase, once for being above 4
  sheet: "quantum: {rating: 5, tainted: 1}"
  show: {nova_points: {spent: 17}, taint: {permanent: 2}}

# The tables, row by row. The social penalty against a baseline is 1 + (Taint - 4) // 2.
taint-2:
  sheet: "other_taint: 2"
  show: {body_mod_xp: {from_taint: 6}, taint: {aberration_points_owed: 0}}
  figures: {social_penalty: 0}
taint-3:
  sheet: "other_taint: 3"
  errors: [aberrations-owed]
  show: {body_mod_xp: {from_taint: 9}, taint: {aberration_points_owed: 1}}
  figures: {social_penalty: 0}
taint-4:  # a disorder is moderate
  sheet: "other_taint: 4\naberrations: [Delusions]"
  show: {body_mod_xp: {from_taint: 12}, taint: {aberration_points_owed: 2}}
  figures: {social_penalty: 1}
taint-5:  # 2 + 1
  sheet: "other_taint: 5\naberrations: [Twisted Limbs, Glow]"
  show: {body_mod_xp: {from_taint: 18}, taint: {aberration_points_owed: 3}}
  figures: {social_penalty: 1}
taint-6:  # 4 is one short
  sheet: "other_taint: 6\naberrations: [Radioactive]"
  errors: [aberrations-owed]
  show: {body_mod_xp: {from_taint: 24}, taint: {aberration_points_owed: 5}}
  figures: {social_penalty: 2}
taint-7:  # 4 + 2 + 1
  sheet: "other_taint: 7\naberrations: [Radioactive, Twisted Limbs, Glow]"
  show: {body_mod_xp: {from_taint: 30}, taint: {aberration_points_owed: 7}}
  figures: {social_penalty: 2}
taint-8:  # 4 + 4 + 1
  sheet: "other_taint: 8\naberrations: [Radioactive, Contagious, Glow]"
  show: {body_mod_xp: {from_taint: 39}, taint: {aberration_points_owed: 9}}
  figures: {social_penalty: 3}
taint-9:  # 12 is one short
  sheet: "other_taint: 9\naberrations: [Radioactive, Contagious, Oozing Skin]"
  errors: [aberrations-owed]
  show: {body_mod_xp: {from_taint: 48}, taint: {aberration_points_owed: 13}}
  figures: {social_penalty: 3}
taint-10:  # 4 x 4 + 1
  sheet: "other_taint: 10\naberrations: [Radioactive, Contagious, Oozing Skin, Second Self, Glow]"
  show: {body_mod_xp: {from_taint: 57}, taint: {aberration_points_owed: 17}}
  figures: {social_penalty: 4}
taint-11:
  sheet: "other_taint: 11\naberrations: [Radioactive, Contagious, Oozing Skin, Second Self, Glow]"
  errors: [taint-cap]
any-severity-at-any-taint: {sheet: "aberrations: [Radioactive]", warnings: [unspent]}
an-aberration-of-ones-own:
  sheet: "other_taint: 4\naberrations: [{name: Iron teeth, severity: moderate}]"
the-allowance-is-spent-first:  # 6 + 2 XP, 6 of them from Taint
  sheet: "other_taint: 2\nbody_mods: [Giant, Tough Skin]"
  show: {nova_points: {spent: 1}, body_mod_xp: {spent: 8, from_taint: 6}}
the-allowance-covers-it:
  sheet: "other_taint: 2\nbody_mods: [Giant]"
  show: {nova_points: {spent: 0}}

a-group-must-be-named:
  sheet: |
    attributes: {Strength: 6}
    other_taint: 4
    aberrations: [Radioactive]
  errors: [rating-cap]
only-the-named-group-is-freed:
  sheet: |
    attributes: {Strength: 6, Wits: 6}
    other_taint: 4
    transhuman: [Mental]
    aberrations: [Radioactive]
  errors: [rating-cap]
a-group-at-taint-3:
  sheet: "other_taint: 3\ntranshuman: [Mental]\naberrations: [Glow]"
  errors: [transhuman]
two-groups-at-taint-5:
  sheet: "other_taint: 5\ntranshuman: [Mental, Social]\naberrations: [Radioactive]"
  errors: [transhuman]
two-groups-at-taint-6:  # Mental 11 dots, 7 free: 1 NP and 10 BP; Social's 5 are free
  sheet: |
    attributes: {Wits: 12, Charisma: 6}
    other_taint: 6
    transhuman: [Mental, Social]
    aberrations: [Radioactive, Glow]
  show: {nova_points: {spent: 1}, bonus_points: {spent: 10}}
taint-8-frees-all-unnamed:  # and Inhuman costs nothing
  sheet: |
    attributes: {Strength: 6, Wits: 6, Charisma: 6}
    other_taint: 8
    body_mods: [Inhuman (Wits)]
    aberrations: [Radioactive, Contagious, Glow]
  show: {body_mod_xp: {spent: 0}, bonus_points: {spent: 10}}
inhuman-outside-the-freed-group-is-paid:
  sheet: |
    attributes: {Wits: 6}
    other_taint: 4
    transhuman: [Physical]
    body_mods: [Inhuman (Wits)]
    aberrations: [Radioactive]
  show: {body_mod_xp: {spent: 6}}
transhuman-leaves-abilities-capped:
  sheet: |
    abilities: {Brawl: 6}
    other_taint: 4
    transhuman: [Physical]
    aberrations: [Radioactive]
  errors: [rating-cap]

second-generation-buys-nothing-tainted:
  sheet: |
    merits: {2nd Generation Nova: 6}
    powers: {Flight: {rating: 2, tainted: 1}}
  errors: [tainted-purchase]
