"""A round of betting, as the page on betting teaches it."""

from collections.abc import Iterator

from pokerrules.play.choices import Choices
from pokerrules.play.events import Unmatched, Wager
from pokerrules.play.stakes import Amounts, Terms
from pokerrules.play.table import Player, Table


def able_to_bet(table: Table) -> list[Player]:
    if not table.has_all_ins:
        return table.still_in
    return [each for each in table.still_in if each.chips and not each.is_all_in]


def wagers(table: Table, choices: Choices, opener: Player) -> Iterator[Wager]:
    """It ends when everyone has had a turn, and all who are still in have put in the same amount or all they had."""
    (_, min_bet, max_bet, raises, chip), has_all_ins = table.stakes, table.has_all_ins
    players, able = table.still_in, able_to_bet(table)
    for player in players if has_all_ins else ():
        player.is_all_in = player not in able
    level = max([each.in_front for each in table.players])
    bets, left = int(level > 0), len(players)
    waiting = _from(opener, players)
    while waiting and left > 1:
        player = waiting.pop(0)
        owed, chips = level - player.in_front, player.chips if has_all_ins else None
        if player not in able or (len(able) == 1 and not owed):
            continue
        most = owed + max_bet if chips is None else min(owed + max_bet, chips)
        may_add = most > owed and bets <= raises and len(able) > 1
        more = Amounts(min(owed + min_bet, most), most, chip) if may_add else None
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


def check_or_fold(table: Table, choices: Choices, player: Player) -> Wager:
    """The turn of a player who may not open."""
    player.folded = choices.wagers(table, player, Terms(0, None, 0, is_first=False)) is None
    return Wager(player.name, "fold" if player.folded else "check")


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


def _from(first: Player, players: list[Player]) -> list[Player]:
    at = players.index(first)
    return players[at:] + players[:at]
