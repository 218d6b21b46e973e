# A made-up campaign: four novas who keep the night watch in the port of Gullhaven, over twenty game nights.
#   aberrant party sample_characters/lamplighters
#   aberrant explain sample_characters/lamplighters/pcs/ballast.yaml xp
format: 1
kind: campaign
name: Lamplighters
extends: aberrant-2.0

creation: {nova_points: 30, quantum: 3}   # the two more free dots of Quantum make up for the 10 points
xp_prices: {specialty: 2}
formulas:
  quantum_pool: 10 + 5 * (quantum + node)
ban: [Eufiber, Clone]
caps: {Mega-Intelligence: 1}              # the mysteries should last the evening

abilities:
  Rapport: {party: true}                  # rolled in secret, so it gets a column in `aberrant party`
  Seamanship: {new: true, attribute: Wits, summary: "Tides, knots and keeping a small boat upright."}
powers:
  Iron Hide:
    new: true
    summary: Skin like boiler plate.
    level: 2
    quantum_minimum: 1
    duration: Permanent
    effects: [{target: soak.power, bashing: 4 * rating, lethal: 2 * rating}]
merits:
  Night Owl:
    new: true
    summary: Quickest when everybody else is asleep.
    points: 2
    effects: [{target: initiative, value: 1}]

waivers:
  - sheet: pcs/wick.yaml
    code: custom
    trait: Glassblowing
    reason: Agreed when the characters were made.
  - sheet: pcs/footnote.yaml
    code: price-differs
    trait: Contacts
    reason: Earned in play on night 6.
