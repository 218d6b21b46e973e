# Powers from the supplements. The list is incomplete, and little more than the names is sourced.
# An unknown Quantum minimum is the usual one for the level. A suite that lists no techniques takes any name.
source: core
powers:
  Aberration Transfer: {<<: &two {level: 2, quantum_minimum: 1, verified: false}, summary: Pass your aberrations to someone else for a time.}
  Bounce: {<<: *two, summary: Rebound from falls and blows.}
  Deflect/Redirect: {<<: *two, aliases: [Deflect, Redirect], summary: "Knock an attack aside, or toward another target."}
  Node Spark: {<<: *two, summary: Jolt a nova's node into greater power.}
  Nova Proxy: {<<: *two, summary: Lend your powers to another.}
  Psychic Link: {<<: *two, summary: Keep a mental line open to a willing partner.}
  Quantum Forgery: {<<: *two, summary: Fake another nova's quantum signature.}
  Silence: {<<: *two, summary: Deaden all sound in an area.}
  Transmit: {<<: *two, summary: "Travel through one medium, such as wires or water."}

  Biomanipulation: {<<: &three {level: 3, quantum_minimum: 4, suite: true, verified: false}, summary: Reshape living bodies.}
  Information Manipulation: {<<: *three, summary: "Decode, garble or rewrite information in any form."}
  Momentum Control: {<<: *three, summary: "Add, steal and redirect motion."}
  Spatial Manipulation: {<<: *three, summary: Stretch and fold space.}

  Crosstime Travel:
    <<: &four {level: 4, quantum_minimum: 6, verified: false}
    summary: Step into parallel worlds.
    caveat: Its one source gives a Quantum minimum of 2; 6 is usual for the level.
    pool: Perception
    range: Self
    duration: Instant
  Elemental Authority: {<<: *four, suite: true, bracket: field, summary: Rule one element on a vast scale.}
  Quantum Authority: {<<: *four, suite: true, summary: Control the quantum of other novas.}
  Time Travel: {<<: *four, caveat: It may be level 5., summary: Journey to the past or the future.}

  Climatic Supremacy: {<<: &five {level: 5, quantum_minimum: 8, suite: true, verified: false}, summary: Remake the climate of a continent.}
  Consciousness Supremacy: {<<: *five, summary: Rule the minds of whole populations.}
  Ecological Supremacy:
    <<: *five
    verified: true
    summary: Remake whole ecosystems.
    details: >-
      Its one known technique, Adaptation, covers {100 * (quantum + rating)} km from
      {1000 * (quantum + rating)} km away, over {12 - rating} months
    pool: Intelligence
    range: Variable
    area: Variable
    duration: Variable
  Geological Supremacy: {<<: *five, summary: Raise mountains and move the crust.}
  Quantum Supremacy: {<<: *five, summary: "Grant, alter or take away the powers of novas."}

  Creation Ex Nihilo:
    <<: &six {level: 6, quantum_minimum: 10}
    summary: Bring whole worlds into being.
    pool: Wits
    range: "{quantum + rating} million km"
    area: "{5000 * (quantum + rating)} km across"
    duration: Instant
  Planck Scaling:
    <<: *six
    summary: Rewrite the constants of physics in one place.
    details: "Lasts {quantum + rating} hours"
    pool: Wits
    range: "{quantum + rating} million km"
    area: "{quantum + rating} m"
    duration: Special
  Quantum Inferno: {<<: *six, verified: false, summary: Destruction on the scale of a planet.}
  Universe Creation: {<<: *six, verified: false, summary: Begin a universe of your own.}
