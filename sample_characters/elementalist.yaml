# An elementalist: one suite, with a technique for each dot. To see the Shield counted:
#   aberrant show sample_characters/elementalist.yaml --active "Elemental Mastery (Ice)/Shield"
format: 1
name: Hoarfrost
profile:
  concept: Ice-rink mechanic who brought the rink home
  nature: Architect
  eruption: Locked in the compressor room over a long weekend

# Free dots: Physical 7, Mental 5, Social 3. One more Mental dot is 5 bonus points.
attributes:
  Strength: 2
  Dexterity: {rating: 4, quality: Graceful}
  Stamina: {rating: 4, quality: Enduring}
  Perception: 2
  Intelligence: 3
  Wits: {rating: 4, quality: Creative}
  Appearance: 2
  Manipulation: 2
  Charisma: 2
# 23 free dots. Athletics' fourth dot and the two specialties are 4 bonus points.
abilities:
  Athletics: {rating: 4, specialties: [Skating]}
  Engineering (Refrigeration): 3
  Arts (Sculpture): {rating: 3, specialties: [Swans]}
  Awareness: 3
  Survival: 3
  Melee: 3
  Drive: 2
  Science (Chemistry): 1
  Instruction: 2
backgrounds:
  Node: 2
  Attunement: 2
  Followers (Junior hockey team): 1
  Resources: 2
willpower: 6                   # 6 bonus points

quantum: 5                     # 20 nova points, and 1 Taint for the fifth dot
quantum_pool_bonus: 4          # 2
mega_attributes:
  Stamina: {rating: 1, enhancements: [Adaptability]}   # 3
powers:
  Elemental Mastery (Ice):     # 15, less 3 for the Tainted dot; 3 for the Extra, which serves the whole suite
    rating: 3
    tainted: 1
    extras: [Reduced Quantum Cost]
    techniques:
      - Blast
      - Imprison
      - {name: Shield, variant: Soak}
body_mods: [Reinforced Skin, High-Capacity Lungs]   # the 6 XP that Taint 2 allows
weapons: [{name: Staff, note: A hockey stick}]
