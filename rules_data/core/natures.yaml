# Natures and Allegiances: suggestions for a sheet's profile, with no effect on any figure.
source: core
natures:
  Analyst: {verified: false, summary: Wants to understand how everything works.}
  Architect: {summary: Wants to build something that lasts.}
  Bravo: {summary: Gets ahead by making others back down.}
  Bureaucrat: {verified: false, summary: Trusts procedure and keeps to it.}
  Caregiver: {summary: Looks after whoever needs it.}
  Conniver: {summary: Gets others to do the work.}
  Critic: {verified: false, summary: Finds the fault so that it can be mended.}
  Explorer: {verified: false, summary: Lives for the next discovery.}
  Follower: {verified: false, summary: Does best in the service of a leader.}
  Gallant: {verified: false, summary: Plays to the crowd.}
  Hedonist: {summary: Takes every pleasure on offer.}
  Jester: {verified: false, summary: Meets trouble with a joke.}
  Judge: {verified: false, summary: Weighs both sides and settles disputes.}
  Leader: {verified: false, summary: Takes charge.}
  Martyr: {verified: false, summary: Suffers willingly for a cause.}
  Rebel: {verified: false, summary: Pushes back at any authority.}
  Survivor: {verified: false, summary: Gets through whatever comes.}
  Thrillseeker: {verified: false, summary: Runs toward danger for the rush.}
  Traditionalist: {verified: false, summary: Holds to the old ways.}
  Visionary: {summary: Sees what the world could become.}

allegiances:
  Aberrants: {verified: false, summary: Fugitives out to expose a plot within Utopia.}
  Project Utopia: {verified: false, aliases: [Utopia, Team Tomorrow, T2M], summary: "Novas working for a better world, with Team Tomorrow in front."}
  Project Proteus: {verified: false, aliases: [Proteus], summary: Utopia's hidden arm for dirty work.}
  Teragen: {verified: false, summary: Novas who hold that human law does not bind them.}
  Directive: {verified: false, aliases: [The Directive], summary: A spy agency of several nations that watches novas.}
  Aeon Society: {verified: false, aliases: [Aeon], summary: The old foundation behind Utopia.}
  Corporate: {verified: false, summary: On a company's payroll.}
  Government: {verified: false, summary: In the service of one nation.}
  Independent: {verified: false, aliases: [Elite, Independent/Elite], summary: "A free agent, or a mercenary for hire."}
  Other: {verified: false, summary: A cause of your own.}
