# Body mods in aberrant-2.0. A nova with nothing else has soak 2/1 and health 2, 2, 2, 1.

eight-xp-a-point: {sheet: "body_mods: [Giant, Tough Skin]", show: {nova_points: {spent: 1}}}
nine-xp: {sheet: "body_mods: [Giant, Gills]", show: {nova_points: {spent: 2}}}
core-mods-keep-their-xp:  # 3 + 6 + 3 + 4 + 3
  sheet: "body_mods: [Gills, Spines, Tendril, Adhesive Grip, Webbed Hands/Feet]"
  show: {body_mod_xp: {spent: 19}, nova_points: {spent: 3}}
core-names-are-aliases:  # Multiple Arms 6, Redundant Organs 2, Gliding Wings 6
  sheet: "body_mods: [Extra Limbs, Extra Health Levels, Wings/Patagia]"
  show: {body_mod_xp: {spent: 14}}
  health: {0: 3, -1: 3, -2: 2, -4: 1}
claws-twice-over:  # the mod is 2 XP, so 1 NP; the power is 2 NP
  sheet: "body_mods: [Claws]\npowers: {Claws: 2}"
  show: {body_mod_xp: {spent: 2}, nova_points: {spent: 3}}

two-sizes: {sheet: "body_mods: [Large, Giant]", errors: [body-mod-conflict]}
exoskeleton-and-skin: {sheet: "body_mods: [Tough Skin, Heavy Exoskeleton]", errors: [body-mod-conflict]}
light-and-dense: {sheet: "body_mods: [Ultralight Body, Hyperdense Skeleton]", errors: [body-mod-conflict]}
large-twice: {sheet: "body_mods: [Large, Large]", errors: [body-mod-repeat]}
repeats-at-their-limits:  # 8 + 8 + 18 + 10
  sheet: "body_mods: [Ultralight Body x2, Dispersed Organs x2, Electroshock x3, Redundant Organs x5]"
  show: {body_mod_xp: {spent: 44}, nova_points: {spent: 6}}
repeats-past-their-limits:
  sheet: "body_mods: [Ultralight Body x3, Dispersed Organs x3, Electroshock x4]"
  errors: [body-mod-repeat, body-mod-repeat, body-mod-repeat]
arms-and-legs-are-limited-apart:
  sheet: "attributes: {Stamina: 4, Wits: 2}\nbody_mods: [Multiple Arms x2, Multiple Legs x2]"
arms-past-wits:
  sheet: "attributes: {Stamina: 4, Wits: 2}\nbody_mods: [Multiple Arms x3]"
  errors: [body-mod-repeat]
mega-dots-carry-no-legs:
  sheet: |
    mega_attributes: {Stamina: 1, Wits: 1}
    body_mods: [Multiple Legs x2]
  errors: [body-mod-repeat]
a-size-bonus-carries-arms:  # Stamina 1 + 1
  sheet: "attributes: {Wits: 2}\nbody_mods: [Large, Multiple Arms x2]"

inhuman: {sheet: "attributes: {Strength: 8}\nbody_mods: [Inhuman (Strength)]", show: {nova_points: {spent: 1}}}
inhuman-lifts-one-cap:
  sheet: "attributes: {Dexterity: 6}\nbody_mods: [Inhuman (Strength)]"
  errors: [rating-cap]
inhuman-for-two-attributes:
  sheet: "attributes: {Strength: 6, Wits: 6}\nbody_mods: [Inhuman (Strength), Inhuman (Wits)]"
  show: {body_mod_xp: {spent: 12}}
inhuman-twice-for-one: {sheet: "body_mods: [Inhuman (Strength), Inhuman (Str)]", errors: [body-mod-repeat]}

light-and-deep-organs:  # 2 x (-0, -1), then two -2 and two -4
  sheet: "body_mods: [Redundant Organs, Redundant Organs (light), Redundant Organs (deep)]"
  show: {body_mod_xp: {spent: 6}}
  health: {0: 4, -1: 4, -2: 4, -4: 3}
large:  # Stamina 2; run 1 + 1 + 12
  sheet: "body_mods: [Large]"
  show: {soak: {bashing: 3, lethal: 2}, initiative: 2}
  health: {0: 3, -1: 2, -2: 2, -4: 1}
  figures: {strength: 2, run: 14}
huge:  # Stamina 3; sprint 3 x (1 + 2) + 20
  sheet: "body_mods: [Huge]"
  show: {soak: {bashing: 4, lethal: 2}}
  health: {0: 3, -1: 3, -2: 2, -4: 1}
  figures: {strength: 3, run: 15, sprint: 29}
giant:  # Stamina 4, and no faster
  sheet: "body_mods: [Giant]"
  show: {soak: {bashing: 5, lethal: 3}}
  health: {0: 4, -1: 3, -2: 2, -4: 1}
  figures: {strength: 4, run: 13}
a-bonus-changes-no-price-or-cap:  # 7 free dots; Strength 5 + 4; 10 XP is 2 NP
  sheet: "attributes: {Strength: 5, Stamina: 4}\nbody_mods: [Gargantuan]"
  show: {bonus_points: {spent: 0}, nova_points: {spent: 2}, soak: {bashing: 9, lethal: 5}}
  health: {0: 4, -1: 4, -2: 2, -4: 1}
  figures: {strength: 9, run: 17}
a-bonus-counts-for-the-mega-limit: {sheet: "mega_attributes: {Strength: 2}\nbody_mods: [Large]"}
a-bonus-counts-for-a-quality: {sheet: "attributes: {Strength: {rating: 3, quality: Burly}}\nbody_mods: [Large]"}
an-ability-bonus:  # only the bought fourth and fifth dots are paid
  sheet: "abilities: {Endurance: 5}\nbody_mods: [High-Capacity Lungs]"
  show: {bonus_points: {spent: 4}}
  figures: {endurance: 6, resistance: 4}
faster-legs:  # Dexterity 1 + 2 + 5 for movement
  sheet: "body_mods: [Increased Ground Speed, Multiple Legs]"
  figures: {run: 20, sprint: 44, initiative: 2}

skin-and-skeleton-are-one-source:  # 3/3 + 2/1, unhalved
  sheet: "body_mods: [Dermal Plating, Hyperdense Skeleton]"
  show: {soak: {bashing: 7, lethal: 5}, armor_penalty: 0}
ultralight:  # 5/3 less 2/1
  sheet: "attributes: {Stamina: 4}\nbody_mods: [Ultralight Body]"
  show: {soak: {bashing: 3, lethal: 2}}
  figures: {run: 15}
ultralight-floor-is-on-natural-soak:  # 2/1 falls to 1/0, and the skin adds 1/1
  sheet: "body_mods: [Ultralight Body, Reinforced Skin]"
  show: {soak: {bashing: 2, lethal: 1}}
ultralight-twice:
  sheet: "attributes: {Stamina: 4}\nbody_mods: [Ultralight Body x2]"
  show: {soak: {bashing: 5, lethal: 3}}
  figures: {run: 17}
a-label-hides-no-repeat: {sheet: "body_mods: [Large (tall), Large (wide)]", errors: [body-mod-repeat]}
ultralight-twice-under-labels:  # still twice, so 5/3 stays whole
  sheet: "attributes: {Stamina: 4}\nbody_mods: [Ultralight Body (bones), Ultralight Body (muscles)]"
  show: {soak: {bashing: 5, lethal: 3}}
