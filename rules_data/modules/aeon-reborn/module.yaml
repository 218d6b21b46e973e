name: aeon-reborn
summary: One table's movement, in yards, and life expectancy.
source: aeon-reborn

formulas:
  walk: 2 * movement_dexterity
  run: 5 * movement_dexterity
  sprint: 12
  walking_pace: walk
  running_pace: run
  sprinting_pace: 5 * sprint / 12
  sprint_roll: dexterity + athletics
  slow_swim: swimming_dexterity
  swim: 5 * swimming_dexterity / 2
  sprint_swim: 6
  jump_roll: strength + athletics
  high_jump: jump_factor
  long_jump: 2 * jump_factor
  lifespan: 250
  longest_lifespan: 6 * lifespan / 5

figures:
  Walk: {unit: yd}
  Run: {unit: yd}
  Sprint: {summary: Distance sprinted in a turn for each success on the sprint roll., unit: yd a success}
  Longest lifespan: {new: true, summary: The most that a nova can expect., nova_only: true, unit: years}
  Sprint roll: {new: true, summary: "Dexterity + Athletics, with Mega-Dexterity as on any roll.", unit: dice}
  Walking pace: {new: true, summary: Speed on a long walk., unit: mph}
  Running pace: {new: true, summary: Speed on a long run., unit: mph}
  Sprinting pace: {new: true, summary: Speed on a long sprint., unit: mph for 2 successes}
  Slow swim: {new: true, summary: Half a walk., unit: yd}
  Swim: {new: true, summary: Half a run., unit: yd}
  Sprint swim: {new: true, summary: Half a sprint., unit: yd a success}
  Jump roll: {new: true, summary: Strength + Athletics., unit: dice}
  High jump: {new: true, summary: Height for each success on the jump roll., unit: yd a success}
  Long jump: {new: true, summary: Distance for each success on the jump roll., unit: yd a success}

body_mods:
  Adhesive Grip: {details: "Climbs {walk} yd a turn"}
  Webbed Hands/Feet: {details: "Swims {2 * run} yd a turn"}
  Wings/Patagia: {details: "Glides {run} yd a turn"}
