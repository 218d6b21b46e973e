# Taint 7: five Tainted dots and Node 4. It pays for 30 XP of body mods, frees two
# Attribute groups from their cap, and owes 7 points of aberrations.
format: 1
name: Low Tide
profile:
  concept: Salvage diver who came back up as something else
  nature: Survivor
  eruption: Out of air, two hundred metres down

# Free dots: Physical 7, Mental 5, Social 3. One more Physical dot is 5 bonus points.
attributes:
  Strength: {rating: 6, quality: Crushing}   # above 5, since Physical is Transhuman
  Dexterity: 2
  Stamina: 3
  Perception: 3
  Intelligence: 2
  Wits: 3
  Appearance: 1
  Manipulation: 3
  Charisma: 2
# 23 free dots. Brawl's fourth and fifth are 4 bonus points, and the specialties 2.
abilities:
  Brawl: {rating: 5, specialties: [Clinch]}
  Might: 3
  Athletics: {rating: 3, specialties: [Swimming]}
  Stealth: 3
  Awareness: 3
  Navigation: 2
  Survival: 3
  Intimidation: 3
backgrounds:
  Node: 4
  Sanctum (Sunken liner): 2
  Cipher: 1
willpower: 5                   # 4 bonus points

# Each Tainted dot is 3 nova points off.
quantum: {rating: 4, tainted: 1}   # 12 nova points
mega_attributes:
  Strength: {rating: 2, tainted: 1, enhancements: [Crush]}                       # 3
  Stamina: {rating: 3, tainted: 1, enhancements: [Adaptability, Regeneration]}   # 6 + 3
  Appearance: {rating: 1, variant: ugly, enhancements: [Face of Terror]}         # 3
powers:
  Claws: {rating: 3, tainted: 1}    # 1 + 1 - 2 = 0
  Poison: {rating: 3, tainted: 1}   # 6
  Armor (Barnacles): 1              # 3
  Shroud (Ink): 1                   # 3
  Intuition: 1                      # 1
body_mods:                     # 6 + 6 + 6 + 4 + 3 + 3 + 2 XP
  - Giant
  - Dermal Plating
  - Multiple Arms
  - Alternate Sensory Mode (Lateral line)
  - Gills
  - Webbed Hands/Feet
  - Redundant Organs (deep)
aberrations: [Oozing Skin, Twisted Limbs, Aberrant Eyes]   # 4 + 2 + 1
transhuman: [Physical, Mental]
