"""A round of betting, as the page on betting teaches it."""

from collections.abc import Iterator

from pokerrules.play.choices import Choices
from pokerrules.play.events import Unmatched, Wager
from pokerrules.play.stakes import Amounts, Terms
from pokerrules.play.table import Player, Table


def able_to_bet(table: Table) -> list[Player]:
    return [each for each in table.still_in if not each.is_all_in and _left_to_bet(table, each) != 0]


def wagers(table: Table, choices: Choices, opener: Player) -> Iterator[Wager]:
    """It ends when everyone has had a turn, and all who are still in have put in the same amount or all they had."""
    stakes, players, able = table.stakes, table.still_in, able_to_bet(table)
    for player in players:
        player.is_all_in = player not in able
    level = max([each.in_front for each in table.players])
    bets, left = int(level > 0), len(players)
    waiting = _from(opener, players)
    while waiting and left > 1:
        player = waiting.pop(0)
        owed, chips = level - player.in_front, _left_to_bet(table, player)
        if player not in able or (len(able) == 1 and not owed):
            continue
        most = owed + stakes.max_bet if chips is None else min(owed + stakes.max_bet, chips)
        may_add = most > owed and bets <= stakes.raises and len(able) > 1
        more = Amounts(min(owed + stakes.min_bet, most), most, stakes.chip) if may_add else None
        cents = choices.wagers(table, player, Terms(min(owed, most), more, bets, player is opener))
        if cents is None:
            player.folded, left = True, left - 1
            able.remove(player)
            yield Wager(player.name, "fold")
            continue
        table.stake(player, cents)
        if cents == chips:
            player.is_all_in = True
            able.remove(player)
        if cents <= owed:
            yield Wager(player.name, "call" if cents else "check", cents, 0, player.is_all_in)
            continue
        yield Wager(player.name, "raise" if bets else "bet", owed, cents - owed, player.is_all_in)
        level, bets, waiting = player.in_front, bets + 1, _from(player, players)[1:]


def gather_the_bets(table: Table) -> Iterator[Unmatched]:
    """At a table that plays for chips, what nobody matched goes back."""
    if table.for_chips:
        second, first = sorted(table.players, key=lambda each: each.in_front)[-2:]
        if unmatched := first.in_front - second.in_front:
            table.stake(first, -unmatched)
            first.is_all_in = False
            yield Unmatched(first.name, unmatched)
    for player in table.players:
        player.in_front = 0


def _left_to_bet(table: Table, player: Player) -> int | None:
    """None where nobody can be all in. In a game with no side pots, a player who is short buys more."""
    return player.chips if table.for_chips and table.rules.has_side_pots else None


def _from(first: Player, players: list[Player]) -> list[Player]:
    at = players.index(first)
    return players[at:] + players[:at]
