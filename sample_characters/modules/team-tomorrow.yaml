# Team Tomorrow's house rules on the first edition: Flux, forms, and maxes before anything new.
format: 1
name: Ingot
rules: core
modules: [team-tomorrow]
profile:
  concept: Salvage diver who came up made of the wreck
  nature: Survivor

attributes:
  Strength: 4 (Wiry)
  Dexterity: 3
  Stamina: 3
  Perception: 3
  Intelligence: 2
  Wits: 3
  Appearance: 2
  Manipulation: 1
  Charisma: 3
abilities:
  Athletics: 3 (Diving)
  Brawl: 3
  Might: 3
  Awareness: 3
  Engineering (Salvage): 3
  Navigation: 3
  Pilot: 2
  Survival: 3
backgrounds:
  Node: 2                      # 10 quantum a turn, so Flux 5
  Attunement: 2
  Backing: 2
  Resources: 1

quantum: 3
mega_attributes:
  Strength: {rating: 2, enhancements: [Lifter]}        # 2 qp a use
  Stamina: {rating: 2, enhancements: [Adaptability]}
powers:
  Bodymorph (Bronze):
    rating: 4
    variant: Hard Solid        # this form must grant Density Control first
    grants: {Density Control (Increase): 2, Armor: 2}
  Claws: 3
  Sensory Shield: 3

history:
  - {date: 2026-03-07, award: 12}
  - {max: 3, note: Holding the sea wall}
  - {max: Force Field}         # it produced a new power, which can now be bought
  - {buy: Force Field, to: 1, paid: 6}
  - {date: 2026-04-11, max: Flight}
  - {buy: Node, to: 3, paid: 4}   # five maxes; its count starts again
  - {max: 2}
