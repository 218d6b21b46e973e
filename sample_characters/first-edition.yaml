# Built by the first edition: 30 nova points, Quantum for bonus points, and Extras that raise a power's level.
format: 1
name: Captain Contrail
rules: core
profile:
  concept: Skywriter who outlived his aeroplane
  nature: Gallant
  eruption: The wings came off halfway through a marriage proposal

# Free dots: Physical 7, Social 5, Mental 3.
attributes:
  Strength: 3
  Dexterity: {rating: 4, quality: Fast}
  Stamina: 3
  Perception: 2
  Intelligence: 2
  Wits: 2
  Appearance: 3
  Manipulation: 1
  Charisma: {rating: 4, quality: Charming}
# 23 free dots, and 1 bonus point for the specialty.
abilities:
  Pilot: {rating: 3, specialties: [Biplanes]}
  Athletics: 3
  Brawl: 2
  Awareness: 3
  Navigation: 3
  Engineering (Aircraft): 2
  Style: 3
  Perform (Showmanship): 3
  Etiquette: 1
backgrounds:
  Eufiber: 2
  Influence: 2
  Node: 2
  Resources: 1

quantum: 3                     # 14 bonus points
mega_attributes:
  Dexterity: {rating: 2, enhancements: [Catfooted]}    # 6 nova points
  Stamina: {rating: 1, enhancements: [Adaptability]}   # 3
powers:
  Flight: 2                    # 6
  Quantum Bolt (Sonic boom): {rating: 2, extras: [Area]}   # priced as level 3: 10
  Force Field: 1               # 3
  Luck: 2                      # 2
gear: [Goggles, Silk scarf]
