"""Counting what wins over many deals."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from pokerrules.cards import ACE, JACK, RANK_NAMES, SEVEN, TWO
from pokerrules.games.own_rankings import points
from pokerrules.games.races import FIRST_TO_FOUR, HIGHEST_TURNED
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import Hand
from pokerrules.hands.ladder import rungs
from pokerrules.play.dealer import play
from pokerrules.play.events import Bet, Settle
from pokerrules.showdown.settle import LAST_IN
from pokerrules.words import a, number

USUAL_PLAYERS = 5
_PAIRS = ((ACE, "a pair of aces"), (JACK, "a court pair"), (SEVEN, "a pair of sevens to tens"), (TWO, "a smaller pair"))


class Kind(NamedTuple):
    """A kind of winning hand. The greater `height` is the better."""

    height: tuple[int, ...]
    name: str


NOBODY = Kind((-99,), "nobody")


@dataclass(frozen=True)
class Tally:
    players: int
    deals: int
    hands: int  # more than the deals where a game repeats
    unshown: int  # hands that went to the last player in
    sides: dict[str, Counter[Kind]]  # over the other hands


def tally(rules: Rules, deals: int, players: int | None = None) -> Tally:
    players = players or min(USUAL_PLAYERS, rules.most_players)
    sides: dict[str, Counter[Kind]] = {side: Counter() for side in rules.options.sides}
    rng, hands, unshown = Random(0), 0, 0
    for _ in range(deals):
        events = play(rules, players, rng).events
        for outcome in (event.outcome for event in events if isinstance(event, Settle)):
            hands += 1
            if LAST_IN in outcome.winners:
                unshown += 1
            elif rules.game.ranking == FIRST_TO_FOUR:
                sides["high"][_by_length(sum(isinstance(event, Bet) for event in events))] += 1
            else:
                for side, counts in sides.items():
                    winners = outcome.winners.get(side)
                    counts[kind_of(rules, side, outcome.hands[winners[0]][side]) if winners else NOBODY] += 1
    return Tally(players, deals, hands, unshown, sides)


def kind_of(rules: Rules, side: str, hand: Hand) -> Kind:
    ranking, top = rules.game.ranking, hand.key[0] if hand.key else hand.cards[0].rank
    if side == "spade":
        return Kind((top,), f"the {hand.cards[0].symbol}")
    if ranking == "red-minus-black":
        band = sum(map(points, hand.cards)) // 10 * 10
        return Kind((band if side == "high" else -band,), f"total {band} to {band + 9}".replace("-", "\N{MINUS SIGN}"))
    if ranking == "longest-suit":
        return Kind((top,), f"{number(top)} of a suit")
    if ranking:
        return Kind((top,), a(RANK_NAMES[top]) if ranking == HIGHEST_TURNED else f"{RANK_NAMES[top]} on top")
    sign = 1 if side == "high" else -1
    height = -rungs(rules.options).index(hand.hand_class)
    # Where nearly every winner is of one class, its top card says more.
    if hand.class_id == "high-card" and (side == "low" or rules.options.hand_size < 3):
        name = a(RANK_NAMES[top]) if rules.options.hand_size == 1 else f"{RANK_NAMES[top]} high"
        return Kind((sign * height, sign * top), name)
    if side == "high" and rules.options.hand_size == 2:
        least, name = next(band for band in _PAIRS if top >= band[0])
        return Kind((height, least), name)
    return Kind((sign * height,), hand.hand_class.name)


def _by_length(bets: int) -> Kind:
    """Every winner has four of a kind, so what differs is how long it takes."""
    band = bets // 4 * 4
    return Kind((-band,), f"{band} to {band + 3} bets")
