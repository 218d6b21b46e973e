source: core
stats:
  Willpower: {summary: Resolve; spent for an automatic success and rolled against mental powers., aliases: [Wp, Will]}
  Initiative:
    summary: Points bought on top of Dexterity and Wits.
    aliases: [Init, Initiative Bonus]
    effects: [{target: initiative, value: rating}]
  Quantum:
    summary: Raw nova power; it opens stronger powers and feeds their figures.
    aliases: [Q]
    nova_only: true
    effects: [{target: taint, value: "max(0, rating - 4)"}]
  Quantum Pool:
    summary: Quantum points bought on top of those that Quantum gives.
    aliases: [QP, Pool, Quantum Pool Bonus]
    nova_only: true
    effects: [{target: quantum_pool, value: rating}]
