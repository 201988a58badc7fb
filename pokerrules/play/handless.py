"""The steps of games that have no hands to compare."""

from collections.abc import Iterator

from pokerrules.basics.cards import KING, Card
from pokerrules.play.choices import Choices
from pokerrules.play.events import DealCard, Event, Posts, Stand, Swap
from pokerrules.play.table import Player, Table


def keep_or_swap(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    """The dealer comes last, and has only the deck to swap with."""
    players, gave_up = table.in_turn, dict[Player, Card]()
    for player, neighbor in zip(players, [*players[1:], None], strict=True):
        (card,) = player.cards
        if not choices.swaps(table, player, gave_up.get(player)):
            yield Stand(player.name)
        elif not neighbor:
            player.hand = []
            player.receive([table.take(player)])
            table.discards.append(card)
            yield Swap(player.name, None, card, player.cards[0])
        elif neighbor.cards[0].rank == KING:
            yield Swap(player.name, neighbor.name, card, neighbor.turn(), blocked=True)
        else:
            player.hand, neighbor.hand = neighbor.hand, player.hand
            gave_up[neighbor] = player.cards[0]
            yield Swap(player.name, neighbor.name, card, player.cards[0])


def in_between(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    """One player's turn."""
    player, series = table.in_turn[0], table.rules.series
    player.receive([table.take(player), table.take(player)], up=True)
    edge = series.edge(player.cards) if series else None
    player.bet = None if edge is None else choices.bets_against_the_pot(table, edge)
    yield Posts(player.name, tuple(player.cards), player.bet or 0)
    if player.bet:
        player.receive([table.take(player)], up=True)
        yield DealCard(player.name, player.cards[-1], True, "third")
