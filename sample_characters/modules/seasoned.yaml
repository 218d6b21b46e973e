# Movement in yards, called shots, and heroic health levels from experience.
format: 1
name: Rush Hour
modules:
  - aeon-reborn
  - called-shots
  - plot-shields

profile:
  concept: Bicycle courier who outran the bicycle
  nature: Jester
  allegiance: Government
  eruption: Ran eleven miles for an antidote

attributes:
  Strength: 3
  Dexterity:
    rating: 5
    quality: Graceful
  Stamina: 3
  Perception: 3
  Intelligence: 2
  Wits:
    rating: 5
    quality: Clever
  Appearance: 2
  Manipulation: 2
  Charisma: 2

abilities:
  Brawl: 1
  Athletics:
    rating: 3
    specialties:
      - Climbing
  Drive:
    rating: 3
    specialties:
      - Motorcycles
  Legerdemain: 3
  Martial Arts:
    rating: 4
    specialties:
      - Kicks
  Endurance: 4
  Awareness:
    rating: 4
    specialties:
      - Small sounds
  Navigation: 4
  Computer: 4
  Linguistics: 1
  Rapport: 1
  Streetwise: 2

backgrounds:
  Allies: 2
  Attunement: 4
  Contacts: 1
  Eufiber: 2
  Mentor: 1
  Node: 1
  Resources: 2
willpower: 6
merits:
  Time Sense: 1
flaws:
  Overconfidence: 1
  Secret:
    rating: 1
    note: Somebody was hurt in the eruption

quantum: 2
quantum_pool_bonus: 2

mega_attributes:
  Mega-Dexterity:
    rating: 3
    tainted: 2
    enhancements:
      - Enhanced Movement
      - Rapid Strike
  Mega-Wits:
    rating: 1
    tainted: 1
    enhancements:
      - Quickness

powers:
  Hypermovement:
    rating: 4
    tainted: 1
  Premonition:
    rating: 3
    extras:
      - Others
  Intuition: 3

body_mods:
  - High-Capacity Lungs
  - Increased Ground Speed
  - Redundant Organs
  - Streamlined
  - Acute (Hearing)
  - Filtration Liver
aberrations:
  - name: Feeding Requirement
    note: Six meals a day
  - Anima Banner
transhuman:
  - Physical
history:
  - date: 2026-02-07
    award: 47
    note: A long season
  - buy: Athletics
    to: 4
    paid: 6
