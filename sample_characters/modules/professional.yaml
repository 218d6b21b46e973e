# A Profession, Skill Masteries and a Sanctum.
format: 1
name: Last Bus
modules: [professions, skill-mastery]
profile:
  concept: Army driver who never lost a convoy
  nature: Caregiver

attributes:
  Strength: 3
  Dexterity: 5 (Steady hands)
  Stamina: 4 (Tireless)
  Perception: 3
  Intelligence: 2
  Wits: 3
  Appearance: 2
  Manipulation: 2
  Charisma: 2
abilities:
  Athletics: 3 (Dodging)        # two specialties are free with the Profession
  Firearms: 3 (Carbines)
  Awareness: 3
  Tactics: 2
  Drive:
    rating: 5
    specialties: [Trucks]       # and one more with Expertise 2
    masteries: [Crack Driver, Safe At Any Speed]   # 3 BP each
  Engineering (Mechanical): 3
  Navigation: 3
  Survival: 3
  Resistance: {rating: 5, masteries: [Made of Iron]}

profession:
  name: Soldier
  studies: [Drive, Engineering (Mechanical)]       # from Expertise 2
backgrounds:
  Expertise: 3
  Node: 2
  Sanctum (The Depot):
    rating: 2
    features: {Size: 1, Inhabitants: 1, Defenses: 2}
willpower: 6

quantum: 3
mega_attributes:
  Dexterity: {rating: 2, enhancements: [Enhanced Movement]}
  Stamina: {rating: 2, enhancements: [Resiliency]}
powers:
  Force Field: 3
  Armor: 2
  Intuition: 1

history:
  - {date: 2026-02-07, award: 12, note: The mountain road}
  - {buy: Expertise, to: 4, paid: 6}
  - {buy: Tactics, to: 3, paid: 3}                 # 1 XP less, with Knack for It
