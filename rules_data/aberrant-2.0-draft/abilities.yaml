# Abilities that the 2.0 pages use and the first edition lacks.
source: draft
abilities:
  Empathy: {new: true, attribute: Wits, summary: Sensing how people feel and what they will do.}
  Security: {new: true, attribute: Intelligence, summary: Keeping people and places safe from intruders.}
  Strategy: {new: true, attribute: Intelligence, summary: Planning a campaign many moves ahead.}
