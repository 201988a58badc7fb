"""Finishing a race in which each card goes to whoever holds its rank."""

from collections import Counter
from collections.abc import Callable
from itertools import cycle

from pokerrules.basics.cards import SUITS, UNSEEN, Card
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import listed
from pokerrules.parts.position import Position, changed


def gathered(position: Position, draw: Callable[[], Card]) -> Position:
    """A new rank goes to the next player round the table, and so to the first of those who have the fewest."""
    seats = position.seats
    if names := [seat.name for seat in seats if UNSEEN in seat.cards]:
        message = f"Who gets each card depends on the cards of {listed(names)}: enter every unseen one (??)."
        raise PokerError("unknown-card", message, names, [UNSEEN])
    hands = {seat.name: list(seat.cards) for seat in seats if not seat.folded}
    holders = {card.rank: seat.name for seat in seats for card in seat.cards}
    left = list(hands)
    first = left.index(min(left, key=list(holders.values()).count))
    due = cycle(left[first:] + left[:first])
    held = Counter(card.rank for cards in hands.values() for card in cards)
    is_won = max(held.values(), default=0) >= len(SUITS)
    while not is_won and (card := draw()) is not UNSEEN:
        holder = holders[card.rank] = holders.get(card.rank) or next(due)
        if holder in hands:
            hands[holder].append(card)
            held[card.rank] += 1
            is_won = held[card.rank] == len(SUITS)
    dealt = [
        seat if seat.folded else changed(seat, cards=tuple(hands[seat.name]), down=(False,) * len(hands[seat.name]))
        for seat in seats
        if hands.get(seat.name) or seat.folded  # it may be won before everybody has had a card
    ]
    return changed(position, seats=tuple(dealt))
