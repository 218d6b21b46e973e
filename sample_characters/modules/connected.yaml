# Relationships in place of Backgrounds.
format: 1
name: Night Desk
modules: [relationships]
profile:
  concept: Precinct dispatcher who hears the whole city at once
  nature: Judge

attributes:
  Strength: 2
  Dexterity: 2
  Stamina: 2
  Perception: 5 (Attentive)
  Intelligence: 3
  Wits: 4 (Unflappable)
  Appearance: 2
  Manipulation: 3
  Charisma: 3
abilities:
  Awareness: 3 (Voices)
  Investigation: 3
  Bureaucracy: 3
  Computer: 2
  Rapport: 3
  Streetwise: 3
  Command: 3 (Over the radio)
  Athletics: 2
  Firearms: 1

# The bracket says with whom. Taint 4 holds a good Relationship to 4.
relationships:
  Backing (The Ninth Precinct): 2
  Resources (The Ninth Precinct): 2
  Duties (The Ninth Precinct): 2                       # negative: free, and it pays XP
  Contacts (Night-shift cabbies): 3
  Followers (The Listeners): {rating: 5, tolerant: true}   # a cult does not mind Taint
  Dependents (Kid brother): 2
  Wanted (The Wharf Rats): 1
willpower: 7
merits: {Node: 4, Eufiber: 2, Attunement: 3}           # 1 NP buys 5 points of Merits

quantum: 3
mega_attributes:
  Perception: {rating: 3, tainted: 1, enhancements: [Hyperenhanced Hearing]}
  Wits: {rating: 2, enhancements: [Lie Detector]}
powers:
  ESP: {rating: 3, tainted: 1}
  Telepathy: 2
  Psychic Shield: 3
body_mods: [Acute (Hearing)]
aberrations: [{name: Voice full of static, severity: moderate}]

history:
  - {date: 2026-02-07, trouble: Kid brother, note: Ran off again}
  - {trouble: Duties}
