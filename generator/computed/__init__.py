"""Figures and puzzles that are slow to work out, and that several pages or sheets share."""
