"""The games that are not strictly poker."""

from collections import deque
from collections.abc import Callable

from pokerrules.cards import ACE, SUITS, Card
from pokerrules.reference.classes import TieBreak, ranks, zebra
from pokerrules.reference.deal import Player
from pokerrules.reference.hands import faces
from pokerrules.reference.rules import Rules


def longest_suit(cards: list[Card]) -> TieBreak:
    suits = [ranks(faces(card for card in cards if card.suit == suit)) for suit in SUITS]
    return max((len(suit), *suit) for suit in suits)


def red_minus_black(cards: list[Card]) -> TieBreak:
    def points(card: Card) -> int:
        return 1 if card.rank == ACE else min(card.rank, 10)

    return (sum(points(card) if card.is_red else -points(card) for card in cards),)


def zebras_only(cards: list[Card]) -> TieBreak:
    return zebra(faces(cards), Rules())


def first_to_four(players: list[Player]) -> Player:
    return next(p for p in players if any(ranks(faces(p.cards)).count(card.rank) >= 4 for card in p.cards))


def highest_turned(players: list[Player]) -> Player:
    """Each turns until they beat the best card so far, or run out and drop."""
    piles = {player: iter(player.cards) for player in players}
    waiting, best = deque(players), 0
    while len(waiting) > 1:
        player = waiting.popleft()
        if higher := next((card.rank for card in piles[player] if card.rank > best), None):
            best = higher
            waiting.append(player)
    return waiting[0]


# () is a hand that doesn't count.
SCORES: dict[str, Callable[[list[Card]], TieBreak]] = {
    "longest-suit": longest_suit,
    "red-minus-black": red_minus_black,
    "zebras-only": zebras_only,
}
RACES = {"first-to-four": first_to_four, "highest-turned": highest_turned}
