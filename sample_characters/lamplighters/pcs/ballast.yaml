# A brick who takes the cheap road: Tainted dots, body mods, aberrations, and at last a Transhuman group.
format: 1
name: Ballast
profile:
  concept: Dredger's mate who came up with the anchor
  nature: Survivor

attributes:
  Strength: {rating: 5, quality: Brawny}
  Dexterity: 2
  Stamina: {rating: 4, quality: Tenacious}
  Perception: 2
  Intelligence: 2
  Wits: 2
  Appearance: 2
  Manipulation: 2
  Charisma: {rating: 4, quality: Genial}
abilities:
  Brawl: {rating: 4, specialties: [Clinch]}
  Might: 3
  Athletics: {rating: 3, specialties: [Swimming]}
  Awareness: 2
  Seamanship: 3
  Intimidation: 3
  Carousing: 3
  Rapport: 3
backgrounds:
  Allies (Dredger crew): 3
  Node: 2
  Resources: 2
willpower: 6

mega_attributes:
  Strength: {rating: 3, tainted: 1, enhancements: [Crush]}
  Stamina: {rating: 3, enhancements: [Resiliency]}
powers:
  Iron Hide: 3
  Hypermovement (Swimming): 2
body_mods: [Gills]
history:
  - date: 2026-01-09
    award: 5
    note: The lamp goes out
  - date: 2026-01-16
    award: 4
    note: Fog on the quay
  - buy: Inhuman (Strength)
    to: 1
    paid: 6
  - date: 2026-01-23
    award: 5
    note: The empty trawler
  - date: 2026-01-30
    award: 5
    note: A bell under water
  - buy: Hardbody
    for: Mega-Stamina
    to: 1
    paid: 5
  - date: 2026-02-06
    award: 6
    note: The customs house fire
  - date: 2026-02-13
    award: 4
    note: Dinner with the harbormaster
  - date: 2026-02-20
    award: 5
    note: Smugglers' Stair
  - buy: Strength
    to: 6
    paid: 20
  - date: 2026-02-27
    award: 5
    note: The second keeper
  - date: 2026-03-06
    award: 4
    note: Spring tide
  - date: 2026-03-13
    award: 7
    note: What was in the hold
  - buy: Mega-Stamina
    to: 4
    tainted: true
    paid: 8
  - buy: Tough Skin
    to: 1
    paid: 0
  - date: 2026-03-20
    award: 4
    note: A quiet week
  - date: 2026-03-27
    award: 5
    note: The regatta
  - date: 2026-04-03
    award: 5
    note: Wreckers' lights
  - taint: 1
    note: Held the sea wall all night
  - gain: Colored Skin
    to: 1
  - date: 2026-04-10
    award: 4
    note: The inquest
  - date: 2026-04-17
    award: 6
    note: Down the old sluice
  - buy: Iron Hide
    to: 4
    tainted: true
    paid: 8
  - gain: Aberrant Eyes
    to: 1
  - transhuman: Physical
  - date: 2026-04-24
    award: 5
    note: The drowned chapel
  - date: 2026-05-01
    award: 4
    note: False colors
  - buy: Dispersed Organs
    to: 1
    paid: 0
  - buy: Mega-Strength
    to: 4
    paid: 15
  - date: 2026-05-08
    award: 5
    note: The long dark
  - buy: Brawl
    to: 5
    paid: 8
  - date: 2026-05-15
    award: 5
    note: The Wrecker's bargain
  - date: 2026-05-22
    award: 7
    note: The lamp is lit
  - buy: Quantum
    to: 4
    paid: 24
  - buy: Regeneration
    for: Mega-Stamina
    to: 1
    paid: 5
