"""Experience: a history replayed over the character as it was made."""
