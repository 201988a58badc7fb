"""Settling a position: everything about its result, as data with no words."""

from collections import Counter
from dataclasses import dataclass

from pokerrules.games.position import Position, Seat
from pokerrules.games.rules import Rules
from pokerrules.games.wild_rules import WildNow
from pokerrules.hands.hand import Hand
from pokerrules.showdown.card_checks import is_bust
from pokerrules.showdown.checks import wins_unshown
from pokerrules.showdown.pots import shares, side_pots
from pokerrules.showdown.sides import Contest, Split, split

LAST_IN = "last-in"


@dataclass(frozen=True)
class Part:
    """The main pot or a side pot."""

    amount: int
    claimants: tuple[str, ...]
    split: Split


@dataclass(frozen=True)
class Outcome:
    rules: Rules
    position: Position
    left: tuple[Seat, ...]  # those still in
    wild_now: WildNow
    hands: dict[str, dict[str, Hand]]  # by player, then side; "spade" too, for those who hold one
    parts: tuple[Part, ...]

    @property
    def winners(self) -> dict[str, tuple[str, ...]]:
        return self.parts[0].split.winners

    @property
    def payouts(self) -> dict[str, int]:
        paid: Counter[str] = Counter()
        for part in self.parts:
            paid += shares(part.amount, self.position.chip, list(part.split.winners.values()))
        return {seat.name: paid[seat.name] for seat in self.left if paid[seat.name]}

    @property
    def carried(self) -> int:
        return sum(part.amount for part in self.parts if not part.split.winners)

    @property
    def owes(self) -> dict[str, int] | None:
        """Where holding a hand and losing costs a penalty."""
        if not self.rules.game.bust_rank:
            return None
        won = {name for names in self.winners.values() for name in names}
        penalty = self.rules.options.penalty
        return {seat.name: penalty for seat in self.left if penalty and seat.name not in won}


def settle(rules: Rules, position: Position) -> Outcome:
    """The position must be one that `checks.check` accepts."""
    left = rules.still_in(rules, position)
    now = rules.wild_now(rules, position)
    hands: dict[str, dict[str, Hand]] = {}
    if not wins_unshown(rules, position, left):
        for seat in left:
            made = {side: rules.best_hand(rules, position, now, seat, side) for side in rules.options.sides}
            hands[seat.name] = {side: hand for side, hand in made.items() if hand}

    parts = []
    for amount, seats in side_pots(position.pot, left):
        names = tuple(seat.name for seat in seats)
        if not seats or is_bust(rules, position):
            result = Split(())
        elif wins_unshown(rules, position, tuple(seats)):
            result = Split((Contest(LAST_IN, names, names),))
        else:
            result = split(rules.options, seats, hands)
        parts.append(Part(amount, names, result))
    return Outcome(rules, position, left, now, hands, tuple(parts))
