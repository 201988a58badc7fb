"""What a table plays for, in cents."""

from typing import NamedTuple

ANTE = 5
BET = 2 * ANTE  # the only bet that a simple player makes
PURSE = 1000  # no simple player chooses to pay more for one card
_BETS_IN_A_STACK = 12


class Stakes(NamedTuple):
    """Unless a house says otherwise, the friendly night of the page on betting."""

    ante: int = ANTE
    min_bet: int = 5  # of a bet or a raise
    max_bet: int = 25
    raises: int = 3  # the most in one round
    chip: int = 5

    @property
    def stack(self) -> int:
        """What a player buys, at first and whenever they must pay more than they have."""
        return _BETS_IN_A_STACK * max(self.max_bet, self.ante)


class Amounts(NamedTuple):
    """What may be put in: the least, so many chips more, or the most."""

    least: int
    most: int
    chip: int

    def nearest(self, cents: float) -> int:
        return min(self.most, self.least + max(0, round((cents - self.least) / self.chip)) * self.chip)


class Terms(NamedTuple):
    """What one turn in a round of betting allows."""

    to_call: int  # or all that the player has, if that is less
    more: Amounts | None  # a bet or a raise, with the call; None if there may be none
    bets: int  # how many bets and raises the round has had
    is_first: bool
