# Abilities that the 2.0 pages use and the first edition lacks.
source: draft
abilities:
  Empathy: {new: true, attribute: Wits, bracket: note, summary: Sensing how people feel and what they will do.}
  Security: {new: true, attribute: Intelligence, bracket: note, summary: Keeping people and places safe from intruders.}
  Strategy: {new: true, attribute: Intelligence, bracket: note, summary: Planning a campaign many moves ahead.}
