"""Questions in the middle of a hand: who opens, what it costs to call, and what may be done."""

from pokerrules.puzzles.kinds.betting.mid_hand import betting_of
from pokerrules.puzzles.kinds.betting.on_turn import CostToCall, WhatMayBeDone
from pokerrules.puzzles.kinds.betting.who_opens import WhoOpens

__all__ = ["CostToCall", "WhatMayBeDone", "WhoOpens", "betting_of"]
