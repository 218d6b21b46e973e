"""A character sheet in words, ready for any format to lay out. No format words a figure by itself."""
