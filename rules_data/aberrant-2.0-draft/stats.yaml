source: draft
stats:
  Quantum:
    summary: Raw nova power; it opens stronger powers, and adds soak and health levels.
    effects:
      - {target: taint, value: "max(0, rating - 4)"}
      - {target: health, penalty: 0, levels: rating}
