# An investigator who spends on ordinary things: Abilities, specialties, Backgrounds and Willpower.
format: 1
name: Footnote
profile:
  concept: Customs clerk who can read what a manifest leaves out
  nature: Analyst
secrets:
  ledger: Has the missing page, and has told nobody

attributes:
  Strength: 1
  Dexterity: 3
  Stamina: 2
  Perception: {rating: 4, quality: Observant}
  Intelligence: {rating: 4, quality: Discerning}
  Wits: 2
  Appearance: 2
  Manipulation: 3
  Charisma: 3
abilities:
  Awareness: 3
  Investigation: {rating: 4, specialties: [Paperwork]}
  Bureaucracy: 3
  Academics (Law): 3
  Stealth: 3
  Subterfuge: 3
  Rapport: 3
  Firearms: 2
backgrounds:
  Backing (Customs House): 3
  Cipher: 2
  Node: 1
  Resources: 1
willpower: 9

mega_attributes:
  Perception: {rating: 2, enhancements: [Electromagnetic Vision]}
  Intelligence: {rating: 1, enhancements: [Eidetic Memory]}
powers:
  Telepathy: 3
  Invisibility: 2
  ESP: 1
  Psychic Shield: 2
  Intuition: 1
armor: [Flak Jacket]
gear: [Rubber stamp]
history:
  - date: 2026-01-09
    award: 5
    note: The lamp goes out
  - buy: Forgeries
    for: Investigation
    as: specialty
    to: 1
    paid: 2
  - buy: Streetwise
    to: 1
    paid: 3
  - date: 2026-01-16
    award: 4
    note: Fog on the quay
  - date: 2026-01-23
    award: 5
    note: The empty trawler
  - buy: Awareness
    to: 4
    paid: 6
  - date: 2026-01-30
    award: 5
    note: A bell under water
  - date: 2026-02-06
    award: 6
    note: The customs house fire
  - lose: Flak Jacket
    note: Burned
  - gain: Light Pistol
    to: 1
  - buy: Willpower
    to: 10
    paid: 9
  - date: 2026-02-13
    award: 4
    note: Dinner with the harbormaster
  - gain: Contacts (Night porters)
    to: 1
  - date: 2026-02-20
    award: 5
    note: Smugglers' Stair
  - buy: Cipher
    to: 3
    paid: 4
  - date: 2026-02-27
    award: 5
    note: The second keeper
  - buy: Wits
    to: 3
    paid: 8
  - date: 2026-03-06
    award: 4
    note: Spring tide
  - gain: Skeleton key
    as: gear
    to: 1
  - date: 2026-03-13
    award: 7
    note: What was in the hold
  - date: 2026-03-20
    award: 4
    note: A quiet week
  - buy: Initiative
    to: 1
    paid: 6
  - date: 2026-03-27
    award: 5
    note: The regatta
  - buy: Surreptitious
    for: Telepathy
    to: 1
    paid: 10
  - date: 2026-04-03
    award: 5
    note: Wreckers' lights
  - date: 2026-04-10
    award: 4
    note: The inquest
  - date: 2026-04-17
    award: 6
    note: Down the old sluice
  - date: 2026-04-24
    award: 5
    note: The drowned chapel
  - buy: Mega-Perception
    to: 3
    paid: 10
  - date: 2026-05-01
    award: 4
    note: False colors
  - buy: Invisibility
    to: 3
    paid: 10
  - date: 2026-05-08
    award: 5
    note: The long dark
  - buy: Bloodhound
    for: Mega-Perception
    to: 1
    paid: 5
  - date: 2026-05-15
    award: 5
    note: The Wrecker's bargain
  - date: 2026-05-22
    award: 7
    note: The lamp is lit
  - buy: Manipulation
    to: 4
    paid: 12
  - gain: Persuasive
    for: Manipulation
    as: quality
    to: 1
