# No-XP advancement: traits rise by training, which takes time and wears down Willpower.
format: 1
name: Metronome
modules: [no-xp]
profile:
  concept: Rehearsal pianist who can keep any time but her own
  nature: Perfectionist

attributes:
  Strength: 2
  Dexterity: 4 (Precise)
  Stamina: 2
  Perception: 3
  Intelligence: 3
  Wits: 4 (Quick)
  Appearance: 2
  Manipulation: 1
  Charisma: 3
abilities:
  Perform (Piano): 3 (Sight-reading)
  Athletics: 2
  Martial Arts: 2
  Awareness: 3
  Arts (Composition): 3
  Linguistics: 2
  Meditation: 3
  Rapport: 2
  Etiquette: 3
backgrounds: {Mentor: 3, Node: 2, Backing: 2}
willpower: 10

quantum: 2
mega_attributes:
  Dexterity: {rating: 3, enhancements: [Catfooted]}
  Wits: {rating: 3, enhancements: [Quickness]}
powers:
  Hypermovement (Running): 2
  Stun Attack: 2
  Luck: 3
  Intuition: 2

history:
  # (2 + 2 - 1) months, which cost 3 Willpower.
  - {date: 2026-01-17, train: [Strength, Stamina], took: 3 months}
  # 2 + 3 weeks, halved twice.
  - {train: Martial Arts, to: 4, facilities: true, oversight: true, took: 1 week 1 3/4 days}
  # 1 month, 2 weeks and 4 weeks, less the Mentor's 3 in 15. It is half of the way to Quantum 3.
  - {date: 2026-02-21, train: Force Field, to: 3, mentor: true, took: 2 months}
  # Three times 3 months, and no strain. With the rest, that is a year, and 1 Willpower comes back.
  - {date: 2026-03-28, train: Charisma, to: 4, moderate: true, took: 9 months}
  - {rest: 3 months, note: On tour}
  - {gain: Contacts (Concert halls), to: 1}   # what has no training time is given, or bought with XP
