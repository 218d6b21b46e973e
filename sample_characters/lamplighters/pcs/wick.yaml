# A blaster who studies under a Mentor, and buys Extras and a Strength in play.
format: 1
name: Wick
profile:
  concept: Lighthouse keeper who no longer needs the lamp
  nature: Gallant

attributes:
  Strength: 2
  Dexterity: {rating: 5, quality: Steady}
  Stamina: 3
  Perception: 3
  Intelligence: 2
  Wits: 3
  Appearance: 2
  Manipulation: 2
  Charisma: 2
abilities:
  Athletics: 3
  Awareness: 3
  Brawl: 2
  Navigation: 3
  Seamanship: 3
  Engineering (Optics): 3
  Glassblowing: {rating: 3, custom: true, attribute: Dexterity}
  Rapport: 1
  Survival: 2
backgrounds:
  Mentor (The Old Flame): 3
  Node: 2
  Sanctum (Gullhaven Light): 2
willpower: 8
initiative_bonus: 3
merits: {Night Owl: 2}

mega_attributes:
  Dexterity: {rating: 1, enhancements: [Accuracy]}
powers:
  Quantum Bolt (Fire): 3
  Flight: 2
  Force Field: 2
  Immolate: 1
  Bioluminescence: 3
history:
  - date: 2026-01-09
    award: 5
    note: The lamp goes out
  - date: 2026-01-16
    award: 4
    note: Fog on the quay
  - buy: Mega-Dexterity
    to: 2
    mentor: true
    paid: 5
  - date: 2026-01-23
    award: 5
    note: The empty trawler
  - date: 2026-01-30
    award: 5
    note: A bell under water
  - buy: Flight
    to: 3
    mentor: true
    paid: 10
  - date: 2026-02-06
    award: 6
    note: The customs house fire
  - buy: Armor Piercing
    for: Quantum Bolt (Fire)
    to: 1
    paid: 10
  - date: 2026-02-13
    award: 4
    note: Dinner with the harbormaster
  - date: 2026-02-20
    award: 5
    note: Smugglers' Stair
  - date: 2026-02-27
    award: 5
    note: The second keeper
  - buy: Quantum Bolt (Fire)
    to: 4
    mentor: true
    paid: 15
  - date: 2026-03-06
    award: 4
    note: Spring tide
  - date: 2026-03-13
    award: 7
    note: What was in the hold
  - date: 2026-03-20
    award: 4
    note: A quiet week
  - buy: Longer range
    for: Quantum Bolt (Fire)
    as: strength
    to: 1
    paid: 4
  - date: 2026-03-27
    award: 5
    note: The regatta
  - buy: Seamanship
    to: 4
    paid: 6
  - date: 2026-04-03
    award: 5
    note: Wreckers' lights
  - date: 2026-04-10
    award: 4
    note: The inquest
  - buy: Quantum Pool
    to: 2
    paid: 6
  - date: 2026-04-17
    award: 6
    note: Down the old sluice
  - date: 2026-04-24
    award: 5
    note: The drowned chapel
  - buy: Strobe
    to: 1
    mentor: true
    paid: 6
  - date: 2026-05-01
    award: 4
    note: False colors
  - date: 2026-05-08
    award: 5
    note: The long dark
  - buy: Bioluminescence
    to: 4
    tainted: true
    paid: 5
  - date: 2026-05-15
    award: 5
    note: The Wrecker's bargain
  - date: 2026-05-22
    award: 7
    note: The lamp is lit
  - buy: Quantum Bolt (Fire)
    to: 5
    mentor: true
    paid: 20
  - buy: Force Field
    to: 3
    mentor: true
    paid: 10
