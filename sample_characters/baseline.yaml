# A baseline has no nova points: everything past the free dots comes from 15 bonus points and Flaws.
format: 1
name: Inspector Tuppence Quillfeather
kind: baseline
profile:
  concept: Insurance investigator for damage done by novas
  nature: Analyst

# Free dots: Mental 7, Physical 5, Social 3.
attributes:
  Strength: 2
  Dexterity: 3
  Stamina: 3
  Perception: {rating: 4, quality: Observant}
  Intelligence: 3
  Wits: 3
  Appearance: 1
  Manipulation: 3
  Charisma: 2
# 23 free dots, Endurance among them. Investigation's last two dots and its specialty are 5 bonus points.
abilities:
  Investigation: {rating: 5, specialties: [Craters]}
  Awareness: 3
  Bureaucracy: 3
  Interrogation: 3
  Firearms: 2
  Athletics: 2
  Drive: 2
  Endurance: 2
  Might: 1
  Streetwise: 2
backgrounds:                   # 9 dots: 2 bonus points
  Backing (The underwriters): 3
  Contacts: 3
  Resources: 3
willpower: 7                   # 8 bonus points
merits: {Time Sense: 1}        # 1
flaws: {Obsession (The one claim she paid): 2}   # 2 back
body_mods: [Filtration Liver]  # 2 XP is 1 bonus point
armor: [Kevlar Vest]
weapons: [Light pistol, Taser]
gear: [Tape measure, Claim forms in triplicate]
