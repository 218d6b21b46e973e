# A blaster: one big attack with Extras, flight, and a force field.
format: 1
name: Afterglow
profile:
  concept: Neon-sign bender who now does without the glass
  nature: Thrillseeker
  eruption: Grabbed a live transformer on a wet roof

# Free dots: Physical 7, Mental 5, Social 3.
attributes:
  Strength: 2
  Dexterity: {rating: 5, quality: Steady}
  Stamina: 3
  Perception: 3
  Intelligence: 2
  Wits: 3
  Appearance: 3
  Manipulation: 1
  Charisma: 2
# 23 free dots. Athletics' fourth dot and its specialty are 3 bonus points.
abilities:
  Athletics: {rating: 4, specialties: [Aerobatics]}
  Awareness: 3
  Arts (Neon): 3
  Engineering (Electrical): 3
  Drive: 2
  Stealth: 1
  Streetwise: 3
  Style: 3
  Biz: 2
backgrounds:
  Node: 2
  Eufiber: 3
  Influence: 1
  Resources: 1
willpower: 6                   # 6 bonus points
initiative_bonus: 3            # 3
merits: {Taint Channeler: 4}   # 4
flaws: {Trademark: 1}          # 1 back: she signs her work

quantum: 3                     # 10 nova points
quantum_pool_bonus: 2          # 1
mega_attributes:
  Dexterity: {rating: 1, enhancements: [Accuracy]}   # 3
powers:
  Quantum Bolt (Plasma):       # 12, less 3 for the Tainted dot; 6 for Extras, 1 for the Strength
    rating: 4
    tainted: 1
    extras: [Armor Piercing, Homing]
    strengths: [Bends round corners]
    weaknesses: [Visible for miles]
  Flight: 2                    # 6
  Force Field: 1               # 3
  Bioluminescence: 1           # 1
body_mods: [Acute (Sight)]     # 2 of the 3 XP that Taint 1 allows
