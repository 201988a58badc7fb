"""Steps in which cards come face up: all together, or one at a time until somebody leads."""

from collections.abc import Iterator
from itertools import cycle

from pokerrules.parts.rankings.races import turning
from pokerrules.play.betting import bet_opened_by
from pokerrules.play.choices import Choices
from pokerrules.play.events import DealCard, Event, Lead, Match, Out, Replay, Turn
from pokerrules.play.table import Player, Table, names
from pokerrules.play.up_cards import after_up_card, after_up_cards


def roll(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    turned = []
    for player in table.still_in:
        turned.append((player, player.turn()))
        yield Turn(player.name, turned[-1][1])
    yield from after_up_cards(table, choices, turned)


def flip(table: Table, choices: Choices, count: int) -> Iterator[Event]:
    chosen = {player: choices.flips(table, player, count) for player in table.still_in}
    turned = [(player, cards[at]) for at in range(count) for player, cards in chosen.items()]
    for player, card in turned:
        player.flip(card)
        yield Turn(player.name, card)
    yield from after_up_cards(table, choices, turned)


class _Leaders:
    """Who has the best high hand showing; on a tie, whoever reached it first."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._hands: dict[Player, int] = {}  # their strengths, in the order reached
        self._wild = table.now.wild
        self.leader: Player | None = None

    @property
    def showing(self) -> str:
        return self._table.name_showing(self.leader) if self.leader else ""

    def judge(self, turner: Player) -> Iterator[Event]:
        table = self._table
        for player in [*self._hands, turner] if table.now.wild != self._wild else [turner]:
            strength = table.strength_showing(player)
            if strength and strength != self._hands.get(player):
                self._hands.pop(player, None)
                self._hands[player] = strength
        self._wild = table.now.wild
        rivals = (player for player in self._hands if player.is_in)
        before, self.leader = self.leader, max(rivals, key=self._hands.__getitem__, default=None)
        if (leader := self.leader) and leader is not before and not table.is_over:
            yield Lead(leader.name, self.showing)


def turn_to_beat(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    """Each turns cards until they show the best high hand. The leader turns last, and opens the last bet."""
    race = _Leaders(table)

    def turn(player: Player) -> Iterator[Event]:
        card = player.turn()
        yield Turn(player.name, card)
        yield from after_up_card(table, choices, player, card)
        yield from race.judge(player)

    for player in cycle(table.players):
        if table.is_over or not any(each.hidden for each in table.still_in):
            return
        alone = not any(each.hidden for each in table.still_in if each is not player)
        if not player.is_in or not player.hidden or (player is race.leader and not alone):
            continue
        finishing = player is race.leader
        while player.hidden and player.is_in and not table.is_over and (finishing or player is not race.leader):
            yield from turn(player)
        if race.leader:
            yield from bet_opened_by(table, choices, race.leader, "leader", race.showing)
        if race.leader and race.leader.folded:
            yield from race.judge(race.leader)


def beat_the_card(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    """Each turns cards until one is the highest yet. A fold starts it all again, with bets only on new cards."""
    seen = dict.fromkeys(table.players, 0)
    while len(players := table.still_in) > 1:
        for turn in turning([player.cards for player in players]):
            player = players[turn.player]
            if turn.card is None:
                player.out = True
                yield Out(player.name, "out-of-cards")
                continue
            yield Turn(player.name, player.turn())
            is_new, seen[player] = len(player.shown) > seen[player], max(seen[player], len(player.shown))
            if turn.leads:
                yield Lead(player.name, turn.card.symbol)
            if turn.leads and is_new and not table.is_over:
                yield from bet_opened_by(table, choices, table.still_in[0], "first-seat")
            if folded := [each for each in players if each.folded]:
                yield from _turn_back(table, [each for each in players if not each.folded], folded)
                break


def _turn_back(table: Table, players: list[Player], folded: list[Player]) -> Iterator[Event]:
    if len(players) > 1:
        for player in players:
            player.out = False
            player.hand = [dealt._replace(shown=False) for dealt in player.hand]
        yield Replay(names(folded))


def gather(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    """Each card goes to whoever holds its rank, until somebody has all four."""
    holders: dict[int, Player] = {}
    for player in cycle(table.still_in):
        while not player.folded:
            card = table.take(player)
            if not (holder := holders.get(card.rank)):
                holders[card.rank] = player
                player.receive([card], up=True)
                yield DealCard(player.name, card, True)
                break
            if holder.folded:
                table.discards.append(card)
                yield Match(player.name, card, holder.name, dead=True)
                continue
            holder.receive([card], up=True)
            yield Match(player.name, card, holder.name, dead=False)
            if sum(each.rank == card.rank for each in holder.cards) == 4:
                table.is_cut_short = True
                return
            yield from bet_opened_by(table, choices, holder, "matched")
            if table.is_over:
                return
