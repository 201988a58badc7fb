"""The games that are won in the dealing. Each takes the players' cards, and gives the winner's place among them."""

from collections import deque

from pokerrules.basics.cards import Card
from pokerrules.reference.notation import letters


def first_to_four(hands: list[list[Card]]) -> int:
    held = [letters(cards) for cards in hands]
    return next(seat for seat, ranks in enumerate(held) if any(ranks.count(rank) >= 4 for rank in ranks))


def highest_turned(hands: list[list[Card]]) -> int:
    """Each turns until they beat the best card so far, or run out and drop."""
    piles = [iter(cards) for cards in hands]
    waiting, best = deque(range(len(hands))), 0
    while len(waiting) > 1:
        seat = waiting.popleft()
        if higher := next((card.rank for card in piles[seat] if card.rank > best), None):
            best = higher
            waiting.append(seat)
    return waiting[0]


RACES = {"first-to-four": first_to_four, "highest-turned": highest_turned}
