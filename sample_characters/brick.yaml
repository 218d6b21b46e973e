# A brick: hard to hurt, harder to move. A good first sheet to copy.
format: 1
name: Bollard
profile:
  concept: Tugboat deckhand who stopped a runaway ferry by hand
  nature: Caregiver
  eruption: Caught between a hull and the harbor wall; the hull lost

# Free dots: Physical 7, Social 5, Mental 3. One more Physical dot is 5 bonus points.
attributes:
  Strength: {rating: 5, quality: Brawny}
  Dexterity: 2
  Stamina: {rating: 4, quality: Unflagging}
  Perception: 2
  Intelligence: 2
  Wits: 2
  Appearance: 2
  Manipulation: 2
  Charisma: {rating: 4, quality: Genial}
# 23 free dots. Brawl's fourth dot and the two specialties are 4 bonus points.
abilities:
  Brawl: {rating: 4, specialties: [Clinch]}
  Might: {rating: 3, specialties: [Holding things up]}
  Athletics: 2
  Pilot: 3
  Awareness: 2
  Engineering (Marine): 2
  Rapport: 3
  Intimidation: 2
  Carousing: 3
backgrounds:
  Allies (Tug crews): 3
  Node: 2
  Attunement: 1
  Resources: 1
willpower: 6                   # 6 bonus points

quantum: 3                     # 10 nova points
quantum_pool_bonus: 2          # 1
mega_attributes:
  Strength: {rating: 3, enhancements: [Lifter]}                # 9; the first Enhancement is free
  Stamina: {rating: 3, enhancements: [Resiliency, Hardbody]}   # 9 + 3
powers:
  Armor: 2                     # 6
body_mods:                     # 16 XP, which is 2 nova points
  - Huge
  - Hyperdense Skeleton
  - Redundant Organs x2
  - Tough Skin
gear: [Mooring chain, A very large flask of tea]
