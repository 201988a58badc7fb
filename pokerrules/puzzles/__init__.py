"""Puzzles on which a player who has one rule wrong gives the wrong answer.

`search` makes positions, `puzzle` tags and grades them, and `verify` has the reference engine solve them again.
`sets` is the way in.
"""
