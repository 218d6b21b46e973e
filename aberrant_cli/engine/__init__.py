"""Pure functions from a character and a rule set to figures."""
