"""Counting what wins over many deals."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from pokerrules.games.rules import Rules
from pokerrules.parts.rankings.ranking import Band
from pokerrules.parts.shares import LAST_IN, SCOOP, Share
from pokerrules.play.dealer import play
from pokerrules.play.events import Bet, Settle
from pokerrules.showdown.settle import Outcome

USUAL_PLAYERS = 5
NOBODY = Band((-(10**9),), "nobody")
SCOOPED = Band((10**9,), "a scoop")


@dataclass(frozen=True)
class Tally:
    players: int
    deals: int
    hands: int  # more than the deals where a game repeats, or is dealt again
    unshown: int  # hands that were void, or went to the last player in
    sides: dict[str, Counter[Band]]  # over the other hands


def tally(rules: Rules, deals: int, players: int | None = None) -> Tally:
    players = players or min(USUAL_PLAYERS, rules.most_players)
    sides: dict[str, Counter[Band]] = {share.id: Counter() for share in rules.shares}
    rng, hands, unshown = Random(0), 0, 0
    for _ in range(deals):
        events = play(rules, players, rng).events
        for outcome in (event.outcome for event in events if isinstance(event, Settle)):
            hands += 1
            if LAST_IN in outcome.winners or outcome.now.void:
                unshown += 1
            elif rules.deal.total("gather"):
                sides[rules.shares[0].id][_by_length(sum(isinstance(event, Bet) for event in events))] += 1
            else:
                for share in rules.shares:
                    sides[share.id][_what_won(outcome, share)] += 1
    return Tally(players, deals, hands, unshown, sides)


def _what_won(outcome: Outcome, share: Share) -> Band:
    if not (winners := outcome.winners.get(share.id)):
        return SCOOPED if SCOOP in outcome.winners else NOBODY
    rules = outcome.rules
    seats = outcome.left if rules.is_race else [seat for seat in outcome.left if seat.name == winners[0]]
    return share.ranking.band(share.hands(rules.claims(outcome.position, outcome.now, seats, share))[winners[0]])


def _by_length(bets: int) -> Band:
    """Every winner has four of a kind, so what differs is how long it takes."""
    band = bets // 4 * 4
    return Band((-band,), f"{band} to {band + 3} bets")
