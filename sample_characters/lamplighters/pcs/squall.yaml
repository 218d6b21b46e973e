# A suite that grows a technique at a time, and a long wait for one dot of Quantum.
format: 1
name: Squall
profile:
  concept: Radio forecaster who is now never wrong
  nature: Thrillseeker

attributes:
  Strength: 2
  Dexterity: 2
  Stamina: 2
  Perception: 3
  Intelligence: 3
  Wits: {rating: 4, quality: Clever}
  Appearance: 2
  Manipulation: 3
  Charisma: 3
abilities:
  Athletics: 2
  Awareness: 3
  Science (Meteorology): {rating: 4, specialties: [Sea fog]}
  Navigation: 2
  Pilot: 2
  Perform: 3
  Rapport: 3
  Style: 2
  Command: 3
backgrounds:
  Influence: 3
  Node: 2
  Resources: 2
willpower: 9

quantum: 4
mega_attributes:
  Wits: {rating: 2, enhancements: [Quickness]}
powers:
  Weather Manipulation:
    rating: 3
    techniques: [Fog, Lightning Bolt, Windriding]
  Premonition: 1
  Luck: 1
armor: [Reinforced Clothing]
history:
  - date: 2026-01-09
    award: 5
    note: The lamp goes out
  - buy: Seamanship
    to: 1
    paid: 3
  - date: 2026-01-16
    award: 4
    note: Fog on the quay
  - date: 2026-01-23
    award: 5
    note: The empty trawler
  - buy: Luck
    to: 2
    paid: 3
  - date: 2026-01-30
    award: 5
    note: A bell under water
  - date: 2026-02-06
    award: 6
    note: The customs house fire
  - date: 2026-02-13
    award: 4
    note: Dinner with the harbormaster
  - buy: Weather Manipulation
    to: 4
    tainted: true
    paid: 11
  - buy: Weather Alteration
    for: Weather Manipulation
    to: 1
    paid: 0
  - date: 2026-02-20
    award: 5
    note: Smugglers' Stair
  - date: 2026-02-27
    award: 5
    note: The second keeper
  - date: 2026-03-06
    award: 4
    note: Spring tide
  - date: 2026-03-13
    award: 7
    note: What was in the hold
  - gain: Enemy (The Wrecker)
    to: 2
  - date: 2026-03-20
    award: 4
    note: A quiet week
  - date: 2026-03-27
    award: 5
    note: The regatta
  - date: 2026-04-03
    award: 5
    note: Wreckers' lights
  - date: 2026-04-10
    award: 4
    note: The inquest
  - buy: Quantum
    to: 5
    paid: 32
  - date: 2026-04-17
    award: 6
    note: Down the old sluice
  - date: 2026-04-24
    award: 5
    note: The drowned chapel
  - date: 2026-05-01
    award: 4
    note: False colors
  - buy: Premonition
    to: 2
    paid: 5
  - date: 2026-05-08
    award: 5
    note: The long dark
  - date: 2026-05-15
    award: 5
    note: The Wrecker's bargain
  - lose: Enemy (The Wrecker)
  - buy: Enhanced Initiative
    for: Mega-Wits
    to: 1
    paid: 5
  - date: 2026-05-22
    award: 7
    note: The lamp is lit
  - buy: Weather Manipulation
    to: 5
    paid: 28
  - buy: Alter Temperature
    for: Weather Manipulation
    to: 1
    paid: 0
