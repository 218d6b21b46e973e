# A nova for one fight: more techniques than dots, and no Quantum Pool to count.
format: 1
name: Cinder
kind: simple-npc
attributes: Amazing (Physical, Social)       # 4/3+/3
abilities: Veteran (Finesse, Power)          # 3/2/1+
health: Normal                               # 7, +2 as a nova, +3 for Mega-Physical 1
quantum: 3
mega_attributes: Superhuman                  # 1+/1/0, in the order of the Attributes
specialties:
  Social: Intimidation
  Resistance: Heat
  Mega-Physical: Athletics
powers:
  Elemental Mastery (Fire):
    rating: 2
    techniques: [Blast, Propel, Shield]
profile:
  concept: Arsonist for hire
secrets:
  employer: The harbor master
