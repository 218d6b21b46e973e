# Mega-Stamina gives health levels of every kind, and no longer eases wound penalties.
source: draft
mega_attributes:
  Mega-Stamina:
    summary: Each dot adds 1B/1L soak and four health levels, and doubles lifespan.
    effects:
      - {target: health, penalty: 0, levels: rating}
      - {target: health, penalty: -1, levels: rating}
      - {target: health, penalty: -2, levels: rating}
      - {target: health, penalty: -4, levels: rating}
      - {target: lifespan, times: 2 ** rating}
