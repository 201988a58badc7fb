"""A player's best hand in a share: try every choice of cards that it allows."""

from collections.abc import Iterator
from itertools import combinations

from pokerrules.reference.effects import living
from pokerrules.reference.races import RACES
from pokerrules.reference.rankings import RANKINGS, Cards, Share, Worth
from pokerrules.reference.table import Player, Table
from pokerrules.reference.wild import as_held, wild_for


def chosen(own: Cards, line: Cards, size: int, own_counts: list[int] | None) -> Iterator[Cards]:
    """Every `size` cards. Only where any of a player's cards may play will fewer do, if there are no more."""
    if own_counts is None:
        yield from combinations([*own, *line], min(size, len(own) + len(line)))
    for count in own_counts or []:
        if count <= size:
            for mine in combinations(own, count):
                yield from (mine + others for others in combinations(line, size - count))


def choices(player: Player, share: Share, table: Table) -> Iterator[Cards]:
    wild = wild_for(player, share, table)
    own = as_held(living(player.hole if share.hole_only else player.cards, table), wild, player.says.get("unpaid"))
    lines = [as_held(living(table.at(spots) + table.common, table), wild) for spots in share.lines]
    for line in lines or [[]]:
        for size in RANKINGS[share.ranking].sizes(share.rules):
            yield from chosen(own, line, size, share.own)


def worth(cards: Cards, share: Share) -> Worth | None:
    return RANKINGS[share.ranking].worth(cards, share)


def best_hand(player: Player, share: Share, table: Table) -> Worth | None:
    return max(filter(None, (worth(cards, share) for cards in choices(player, share, table))), default=None)


def best_hands(players: list[Player], share: Share, table: Table) -> dict[Player, Worth]:
    """Of those who have one. In a race only the winner does."""
    if race := RACES.get(share.ranking):
        return {players[race([player.cards for player in players])]: Worth(True, ())} if players else {}
    return {player: hand for player in players if (hand := best_hand(player, share, table))}
