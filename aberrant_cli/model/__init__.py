"""Frozen data, and no I/O."""
