# Extras, Strengths, Enhancements, suites and altered powers in aberrant-2.0.

one-extra-at-1: {sheet: "powers: {Quantum Bolt: {rating: 1, extras: [Area]}}", show: {nova_points: {spent: 6}}}
two-extras-at-2: {sheet: "powers: {Quantum Bolt: {rating: 2, extras: [Area, Homing]}}", errors: [extras-cap]}
three-extras-at-4:
  sheet: "powers: {Quantum Bolt: {rating: 4, extras: [Area, Homing, Burning]}}"
  errors: [extras-cap]
three-extras-at-5:  # 15 + 9: the level stays 2
  sheet: "powers: {Quantum Bolt: {rating: 5, extras: [Area, Homing, Supercharge]}}"
  show: {nova_points: {spent: 24}}
four-extras-at-5:
  sheet: "powers: {Quantum Bolt: {rating: 5, extras: [Area, Homing, Burning, MIRV]}}"
  errors: [extras-cap]
a-level-3-power-takes-extras:  # 15 + 5 + 3
  sheet: "quantum: 4\npowers: {Healing: {rating: 1, extras: [Range]}}"
  warnings: [unspent]
  show: {nova_points: {spent: 23}}
duration-twice-is-two-extras:  # 9 + 6
  sheet: "powers: {Flight: {rating: 3, extras: [Duration x2]}}"
  show: {nova_points: {spent: 15}}
duration-twice-makes-a-power-permanent:  # so it counts unswitched: Stamina 1 + 6, and 6 more levels
  sheet: "powers: {Sizemorph (Grow): {rating: 3, extras: [Duration x2]}}"
  show: {soak: {bashing: 8, lethal: 4}}
  health: {0: 8, -1: 2, -2: 2, -4: 1}
strengths-cost-and-weaknesses-refund-nothing:  # 6 + 2
  sheet: "powers: {Flight: {rating: 2, strengths: [Silent, Nimble], weaknesses: [Daylight only]}}"
  show: {nova_points: {spent: 8}}
more-strengths-than-dots:
  sheet: "powers: {Flight: {rating: 1, strengths: [Silent, Nimble]}}"
  errors: [strengths-cap]
a-label-makes-a-second-power:
  sheet: "powers: {Quantum Bolt (Fire): 2, Quantum Bolt (Ice): 1}"
  warnings: [unspent]
  show: {nova_points: {spent: 9}}

three-enhancements-at-1:  # 3 + 2 x 3
  sheet: "mega_attributes: {Strength: {rating: 1, enhancements: [Crush, Lifter, Shockwave]}}"
  show: {nova_points: {spent: 9}}
an-enhancement-twice-at-3:  # 5 + 9 + 3
  sheet: |
    attributes: {Wits: 3}
    quantum: 2
    mega_attributes: {Wits: {rating: 3, enhancements: [Quickness x2]}}
  show: {nova_points: {spent: 17}}
an-enhancement-three-times-at-4:
  sheet: |
    attributes: {Wits: 4}
    quantum: 3
    mega_attributes: {Wits: {rating: 4, enhancements: [Quickness x3]}}
  errors: [enhancement-stack]
repeats-count-toward-the-cap:  # 6 held, room for 5
  sheet: |
    attributes: {Wits: 3}
    quantum: 2
    mega_attributes: {Wits: {rating: 3, enhancements: [Quickness x2, Enhanced Initiative x2, Synergy, Multitasking]}}
  errors: [enhancements-cap]
an-enhancement-under-the-wrong-mega:
  sheet: "mega_attributes: {Strength: {rating: 1, enhancements: [Quickness]}}"
  errors: [prerequisite]
a-doubtful-enhancement-is-left-out:
  sheet: "mega_attributes: {Stamina: {rating: 1, enhancements: [Staying Power]}}"
  errors: [unknown-name]

a-technique-a-dot:  # 15 + 10, and 3 for an Extra on the whole suite
  sheet: |
    quantum: 4
    powers: {Cyberkinesis: {rating: 2, techniques: [Control, Fool], extras: [Increased Range]}}
  show: {nova_points: {spent: 28}}
more-techniques-than-dots:
  sheet: "quantum: 4\npowers: {Cyberkinesis: {rating: 1, techniques: [Control, Fool]}}"
  errors: [techniques-cap]
internal-clock-takes-no-slot:
  sheet: "quantum: 5\npowers: {Temporal Manipulation: {rating: 1, techniques: [Internal Clock, Stop Time]}}"
suites-keep-their-minimums:  # Mastery needs Quantum 5, Anima 4
  sheet: "quantum: 4\npowers: {Elemental Mastery (Fire): 1, Elemental Anima (Water): 1}"
  errors: [quantum-minimum]

# Quantum 5 and Stamina 3 are natural soak 8/6/2.
shield-switched-off:
  sheet: &soak-shield |
    attributes: {Stamina: 3}
    quantum: 5
    powers: {Elemental Mastery (Fire): {rating: 3, techniques: [{name: Shield, variant: Soak}]}}
  show: {soak: {bashing: 8, lethal: 6, aggravated: 2}}
soak-shield:  # 2/2 a dot
  sheet: *soak-shield
  active: [Elemental Mastery (Fire)/Shield]
  show: {soak: {bashing: 14, lethal: 12, aggravated: 2}}
offensive-shield:  # half of 6/6
  sheet: |
    attributes: {Stamina: 3}
    quantum: 5
    powers: {Elemental Mastery (Fire): {rating: 3, techniques: [{name: Shield, variant: Soak, offensive: true}]}}
  active: [Elemental Mastery (Fire)/Shield]
  show: {soak: {bashing: 11, lethal: 9, aggravated: 2}}
ablation-shield:  # Quantum 5 + Stamina 3 + 3 levels, and no soak
  sheet: |
    attributes: {Stamina: 3}
    quantum: 5
    powers: {Elemental Mastery (Fire): {rating: 3, techniques: [{name: Shield, variant: Ablation}]}}
  active: [Elemental Mastery (Fire)/Shield]
  show: {soak: {bashing: 8, lethal: 6}, barriers: [{levels: 11}]}
offensive-ablation-shield:  # (5 + 3 + 2 x 1 + 2) / 2
  sheet: |
    attributes: {Stamina: 3}
    quantum: 5
    mega_attributes: {Stamina: 1}
    powers: {Elemental Mastery (Fire): {rating: 2, techniques: [{name: Shield, variant: Ablation, offensive: true}]}}
  show: {barriers: [{levels: 6}]}
deflection-shield:  # +1 difficulty a dot, and no soak
  sheet: |
    attributes: {Stamina: 3}
    quantum: 5
    powers: {Elemental Mastery (Air): {rating: 3, techniques: [{name: Shield, variant: Deflection}]}}
  active: [Elemental Mastery (Air)/Shield]
  show: {soak: {bashing: 8, lethal: 6}, barriers: []}
  defenses: {being hit: 3}

specialized-shield:  # +3 and 6/6 against its own attack, apart from the total; 3 / 2 against the rest
  sheet: |
    quantum: 4
    powers: {Magnetic Mastery: {rating: 3, techniques: [{name: Magnetic Shield, variant: Specialized Deflection}]}}
  active: [Magnetic Mastery/Magnetic Shield]
  show: {soak: {bashing: 5, lethal: 4}, special_soak: [{against: metal, bashing: 6, lethal: 6}]}
  defenses: {being hit by metal: 3, being hit: 1}

# Quantum 3 and Stamina 1 are natural soak 4/3/1.
bodymorph-is-level-3:  # 10 + 2 x 5; its grants are free, and off
  sheet: &iron |
    quantum: 3
    powers: {Bodymorph (Iron): {rating: 2, grants: {Armor: 2}}}
  show: {nova_points: {spent: 20}, soak: {bashing: 4, lethal: 3, aggravated: 1}}
bodymorph-switched-on:  # Armor 2 is 6/6
  sheet: *iron
  active: [Bodymorph (Iron)]
  show: {nova_points: {spent: 20}, soak: {bashing: 10, lethal: 9, aggravated: 1}}
bodymorph-grants-a-dot-a-dot:
  sheet: "quantum: 3\npowers: {Bodymorph (Iron): {rating: 2, grants: {Armor: 2, Claws: 1}}}"
  errors: [rating-cap]
bodymorph-grants-no-level-3-power:
  sheet: "quantum: 4\npowers: {Bodymorph (Light): {rating: 1, grants: {Healing: 1}}}"
  errors: [prerequisite]
density-increase:  # 2 x 2 on Strength and soak
  sheet: "quantum: 3\npowers: {Density Increase: 2}"
  active: [Density Increase]
  show: {soak: {bashing: 8, lethal: 7, aggravated: 1}}
  figures: {strength: 5}
growth:  # a dot adds 2 Strength, 2 Stamina and two -0 levels, and never Mega dots; soak 1 + 7, 1 + 7 / 2
  sheet: "attributes: {Strength: 4, Stamina: 3}\npowers: {Sizemorph (Grow): 2}"
  active: [Sizemorph (Grow)]
  show: {soak: {bashing: 8, lethal: 4}, mega_attributes: []}
  health: {0: 6, -1: 2, -2: 2, -4: 1}
  figures: {strength: 8}
growth-switched-off:
  sheet: "attributes: {Strength: 4, Stamina: 3}\npowers: {Sizemorph (Grow): 2}"
  show: {soak: {bashing: 4, lethal: 2}}
  health: {0: 2, -1: 2, -2: 2, -4: 1}
the-drafts-spellings:  # 20 + 5 + 3; the field is 5 + 1 + 2
  sheet: "quantum: 5\npowers: {Disintegrate: 1, Forcefield: 1}"
  show: {nova_points: {spent: 28}, barriers: [{source: Force Field, levels: 8}]}
