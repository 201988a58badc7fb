"""Games that end when one player gets there first, with no comparing of hands and no side pots."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pokerrules.cards import Card
from pokerrules.games.game import Game
from pokerrules.games.own_rankings import own_hand
from pokerrules.games.position import Seat
from pokerrules.hands.hand import Hand

HIGHEST_TURNED, FIRST_TO_FOUR = RACES = ("highest-turned", "first-to-four")


class Turn(NamedTuple):
    player: int
    card: Card | None  # None: out of cards, and so out of the game
    leads: bool = False


def turning(piles: Sequence[Sequence[Card]]) -> Iterator[Turn]:
    """Each in turn turns cards until one is strictly the highest yet, until one player is left."""
    left = [list(pile) for pile in piles]
    waiting = list(range(len(piles)))
    leader, best = None, -1
    while waiting != [leader]:
        player = waiting.pop(0)
        while player != leader and left[player]:
            card = left[player].pop(0)
            if card.rank > best:
                leader, best = player, card.rank
            yield Turn(player, card, leads=player == leader)
        if player == leader:
            waiting.append(player)
        else:
            yield Turn(player, None)


def highest_turned(game: Game, seats: Sequence[Seat], seat: Seat) -> Hand:
    turns = list(turning([each.cards for each in seats]))
    player = seats.index(seat)
    card = max((turn.card for turn in turns if turn.player == player and turn.card), key=lambda card: card.rank)
    outlasted = Turn(player, None) not in turns
    return replace(own_hand(game, card.symbol, [card]), strength=card.rank * 2 + outlasted)
