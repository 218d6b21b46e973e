"""The interactive builder. It knows no rule: it builds a candidate and asks the checks."""
