"""Counting what wins over many deals. Everybody stays to the end, so that a poor hand gets its full chance."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from pokerrules.games.rules import Rules
from pokerrules.parts.rankings.ranking import Band
from pokerrules.parts.shares import LAST_IN, SCOOP, Share
from pokerrules.play.choices import Choices
from pokerrules.play.dealer import FEWEST_PLAYERS, sit_down
from pokerrules.play.events import Bet, DealCard, HoldOrDrop, Posts, Settle, Shuffle
from pokerrules.play.table import Table
from pokerrules.showdown.settle import Outcome

USUAL_PLAYERS = 5
SMALL_TABLE, FULL_TABLE = 4, 7
NOBODY = Band((-(10**9),), "nobody")
SCOOPED = Band((10**9,), "a scoop")


class Showdown(NamedTuple):
    rounds: tuple[Table, ...]  # as it was at each bet; in a game of knocking, after the deal
    table: Table
    outcome: Outcome


@dataclass(frozen=True)
class Tally:
    players: int
    deals: int
    showdowns: tuple[Showdown, ...]
    sides: dict[str, Counter[Band]]  # what won each share, in the last round


def table_sizes(rules: Rules) -> tuple[int, int]:
    """A small table and a full one."""
    full = min(FULL_TABLE, rules.most_players)
    return max(FEWEST_PLAYERS, min(SMALL_TABLE, full - 2)), full


def tally(rules: Rules, deals: int, players: int) -> Tally:
    rng = Random(players)
    played = tuple([each for _ in range(deals) for each in showdowns(rules, players, rng)])
    return Tally(players, deals, played, sides_of(rules, played))


def sides_of(rules: Rules, played: Sequence[Showdown]) -> dict[str, Counter[Band]]:
    """Over the showdowns of one of a game's rounds."""
    its_own = [each for each in played if each.outcome.rules is rules and not rules.handless]
    return {share.id: Counter(what_won(each, share) for each in its_own) for share in rules.shares}


def showdowns(rules: Rules, players: int, rng: Random) -> Iterator[Showdown]:
    """Those of one deal. A void hand has none, and nor has one in which the cards put out all but one player."""
    table, events = sit_down(rules, players, Choices(rng, folding=False))
    rounds: list[Table] = []
    for event in events:
        match event:
            case Shuffle(reshuffle=False):
                rounds = []
            case Bet() | HoldOrDrop() | Posts():
                rounds.append(table.copy())
            case DealCard(player) if player == table.players[-1].name and rules.deal.ends_with_a_knock:
                rounds = [table.copy()]
            case Settle(outcome) if not outcome.now.void and LAST_IN not in outcome.winners:
                yield Showdown(tuple(rounds), table.copy(), outcome)


def what_won(showdown: Showdown, share: Share) -> Band:
    outcome, rules = showdown.outcome, showdown.outcome.rules
    if not (winners := outcome.winners.get(share.id)):
        return SCOOPED if SCOOP in outcome.winners else NOBODY
    if rules.deal.total("gather"):  # every winner has four of a kind, so what differs is how long it takes
        bets = len(showdown.rounds) // 4 * 4
        return Band((-bets,), f"{bets} to {bets + 3} bets")
    seats = outcome.left if rules.is_race else [seat for seat in outcome.left if seat.name == winners[0]]
    return share.ranking.band(share.hands(rules.claims(outcome.position, outcome.now, seats, share))[winners[0]])


def halfway(counts: Counter[Band]) -> Band | None:
    """The median of the hands that won."""
    won = sorted((band for band in counts.elements() if band != NOBODY), reverse=True)
    return won[(len(won) - 1) // 2] if won else None
