"""The slow, obvious second engine, which checks the first.

It shares nothing with the first but the cards and the games' data files, whose recipes it reads for itself. It tries
every five cards, and every card of the pack for every wild card, so each wild card in a hand makes it some ten times
slower. It checks nothing: give it valid requests, in plain forms.
"""

from pokerrules.reference.betting import opener, takings, turn
from pokerrules.reference.questions import (
    best_choices,
    best_high,
    best_low,
    best_showing,
    hands_in,
    wild_cards,
    wild_in_reach,
)
from pokerrules.reference.showdown import judge

__all__ = [
    "best_choices",
    "best_high",
    "best_low",
    "best_showing",
    "hands_in",
    "judge",
    "opener",
    "takings",
    "turn",
    "wild_cards",
    "wild_in_reach",
]
