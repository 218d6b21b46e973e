# A 2nd Generation nova: Quantum 5 and Node 4 bring no Taint, and nothing may be bought Tainted.
format: 1
name: Leap Second
profile:
  concept: Born to two novas, and early for everything since
  nature: Explorer
  eruption: Never needed one

# Free dots: Mental 7, Physical 5, Social 3.
attributes:
  Strength: 2
  Dexterity: {rating: 4, quality: Graceful}
  Stamina: 2
  Perception: 3
  Intelligence: 3
  Wits: {rating: 4, quality: Level-Headed}
  Appearance: 2
  Manipulation: 2
  Charisma: 2
# 23 free dots, and 1 bonus point for the specialty.
abilities:
  Athletics: 3
  Martial Arts: {rating: 3, specialties: [Striking first]}
  Stealth: 3
  Awareness: 3
  Science (Physics): 3
  Computer: 2
  Linguistics: 2
  Meditation: 2
  Subterfuge: 2
backgrounds:
  Node: 4
  Mentor (Her mother): 2
  Eufiber: 1
willpower: 6                       # 6 bonus points
initiative_bonus: 2                # 2
merits: {2nd Generation Nova: 6}   # 6

quantum: 5                         # 20 nova points
mega_attributes:
  Wits: {rating: 1, enhancements: [Quickness]}   # 3
powers:
  Temporal Manipulation:           # 10; Internal Clock takes no technique's place
    rating: 2
    techniques: [Internal Clock, Accelerate Time, Dilate Time]
  Teleport: 2                      # 6
  Luck: 1                          # 1
gear: [A wristwatch worn as a joke]
