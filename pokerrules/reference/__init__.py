"""The slow, obvious second engine, which checks the first.

It shares nothing with the first but the cards and the games' data files. It tries every five cards, and every card
of the pack for every wild card, so each wild card in a hand makes it some ten times slower. It checks nothing:
give it valid requests, in plain forms.
"""

from pokerrules.reference.showdown import best_high, best_low, best_showing, judge

__all__ = ["best_high", "best_low", "best_showing", "judge"]
