"""Files in and out: YAML with positions, rule-set layering, atomic saves."""
