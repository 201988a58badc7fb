"""Working out chances a batch at a time, with an answer ready after each."""

from collections import Counter
from math import sqrt
from types import MappingProxyType

from pokerrules.chances.deals import GRAINS, Deals, Paid
from pokerrules.chances.moves import Rest
from pokerrules.chances.result import Chances
from pokerrules.games.rules import Rules, still_in
from pokerrules.parts.position import Position

USUAL_DEALS = 10_000  # for a margin of 0.01
_BATCH = 2000


class Estimate:
    """The position may hold only what one player can see. How the work is cut into batches never changes the answer."""

    def __init__(self, rules: Rules, position: Position, deals: int = USUAL_DEALS, seed: int = 0) -> None:
        self.rules, now = rules, rules.now(position)
        self.rest = Rest(rules.with_options(declare=False) if rules.options.declare else rules, position, now)
        self.deals = Deals(self.rest, seed)
        self.wanted, self.tried = self.deals.total or deals, 0
        self.seats = {seat.name: position.seats.index(seat) for seat in still_in(position, now)}
        # As in a verdict, a bet that nobody matched is a part of the pot that its owner is sure of.
        self.whole = GRAINS * (
            position.pot + sum(cents for name, cents in position.returned if name in self.seats) or 1
        )
        self.by_row: list[tuple[bytes, Paid]] = []  # where every deal is tried
        self._weights: Counter[Paid] = Counter()
        self._heaviest = 1

    @property
    def is_done(self) -> bool:
        return self.tried >= self.wanted

    def advance(self, count: int) -> None:
        """Try so many more deals, or as many as are left."""
        if self.is_done:
            return
        paid, rows, weights = self.deals.take(min(count, self.wanted - self.tried))
        self.tried += len(paid)
        self.by_row += zip(rows, paid, strict=False)
        if not weights:
            self._weights.update(paid)
        for each, weight in zip(paid, weights, strict=False):
            self._weights[each] += weight
            self._heaviest = max(self._heaviest, weight)

    def finish(self) -> Chances:
        while not self.is_done:
            self.advance(_BATCH)
        return self.so_far

    @property
    def so_far(self) -> Chances:
        """After one deal at least. The margin is two standard errors of an even chance, which has the widest."""
        weight, exact = self._weights.total(), self.is_done and bool(self.deals.total)
        chances = {
            name: sum(paid[at] * times for paid, times in self._weights.items()) / (self.whole * weight)
            for name, at in self.seats.items()
        }
        return Chances(
            MappingProxyType(chances), self.tried, exact, 0.0 if exact else 1 / sqrt(weight / self._heaviest)
        )
