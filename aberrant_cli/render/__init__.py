"""Figures in, text out. No rule is computed here."""
