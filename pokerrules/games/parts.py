"""The usual parts of a game's `Rules`: who is in, which cards are wild, which may be used, and how they rank."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pokerrules.cards import SPADES, SUIT_NAMES, Card
from pokerrules.games.own_rankings import OWN_RANKINGS, own_hand
from pokerrules.games.position import Position, Seat
from pokerrules.games.races import HIGHEST_TURNED, highest_turned
from pokerrules.games.wild_rules import WildNow
from pokerrules.hands.hand import Hand
from pokerrules.hands.high import high_ladder
from pokerrules.hands.holding import Holding, holding
from pokerrules.hands.lows import low_ladder
from pokerrules.hands.wild import fixed_wild_cards, lowest_rank, of_rank

if TYPE_CHECKING:
    from pokerrules.games.rules import Rules

LEFT, TOP, RIGHT, BOTTOM, CENTRE = range(5)  # a cross's cards, in the order turned
CROSS_LINES = ((LEFT, CENTRE, RIGHT), (TOP, CENTRE, BOTTOM))


def knocked_out(rules: Rules, position: Position) -> list[Seat]:
    """Those whom the cards themselves have put out, in the order that it happened."""
    if not rules.game.out_on_second:
        return []
    suit = SUIT_NAMES.index(rules.game.out_on_second)
    return [
        seat
        for seat, showing in position.up_cards()
        if not seat.folded and showing[-1].suit == suit and sum(card.suit == suit for card in showing) == 2
    ]


def still_in(rules: Rules, position: Position) -> tuple[Seat, ...]:
    out = knocked_out(rules, position)
    left = tuple(seat for seat in position.seats if not seat.folded and seat not in out)
    if left or not out or len(position.seats) == 1:
        return left
    # The last to go had won already, unless somebody who later folded was still being dealt cards.
    return (out[-1],) if all(len(seat.cards) < len(out[-1].cards) for seat in position.seats if seat.folded) else ()


def wild_now(rules: Rules, position: Position) -> WildNow:
    if position.wild_now is not None:
        return WildNow(position.wild_now, "told")
    return rules.mechanism.rule(rules.game, rules.options, position)


def personal_ranks(rules: Rules, seat: Seat) -> dict[str, int]:
    """For each entry of `wild` that differs from player to player, the rank that it gives this one."""
    options, ranks = rules.options, {}
    if "lowest-rank" in options.wild:
        ranks["lowest-rank"] = lowest_rank(seat.cards, options.ace_is_lowest)
    if "lowest-hole-rank" in options.wild:
        ranks["lowest-hole-rank"] = lowest_rank(seat.hole_cards, options.ace_is_lowest)
    if "named-rank" in options.wild and seat.named:
        ranks["named-rank"] = seat.named
    return ranks


def wild_cards(rules: Rules, now: WildNow, seat: Seat, side: str) -> frozenset[Card]:
    """The cards, jokers aside, that are wild for this player, wherever they lie."""
    if side == "low" and not rules.options.wilds_in_low:
        return frozenset()
    wild = fixed_wild_cards(rules.always_wild + now.entries)
    for rank in personal_ranks(rules, seat).values():
        wild |= of_rank(rank)
    return wild


def table_lines(rules: Rules, position: Position, side: str) -> list[tuple[Card, ...]]:
    """The table cards that a hand may use: one line of them, if there are several."""
    table = position.table if rules.shares_the_table else ()
    if rules.game.layout != "cross":
        return [(*table, position.common) if position.common else table]
    barred = CENTRE if side == "low" and rules.options.centre_in_low == "barred" else None
    return [tuple(table[at] for at in line if at != barred and at < len(table)) for line in CROSS_LINES]


def holdings(rules: Rules, position: Position, now: WildNow, seat: Seat, side: str) -> list[Holding]:
    wild = rules.wild_cards(rules, now, seat, side)
    bug = side == "high" and rules.options.joker != "wild"
    own_to_play = 2 if rules.options.use == "two-and-three" else None
    return [
        holding(seat.cards, line, wild, bug, own_to_play, seat.unpaid)
        for line in rules.table_lines(rules, position, side)
    ]


def rank(rules: Rules, cards: Holding, side: str) -> Hand:
    if own_ranking := OWN_RANKINGS.get((rules.game.ranking, side)):
        return own_ranking(rules.game, rules.options, [held.card for held in cards.cards])
    return (high_ladder if side == "high" else low_ladder)(rules.options).best(cards)


def high_spade(rules: Rules, position: Position, seat: Seat) -> Hand | None:
    spade = max((card for card in seat.hole_cards if card.suit == SPADES), default=None)
    return own_hand(rules.game, spade.symbol, [spade], (spade.rank,)) if spade else None


def best_hand(rules: Rules, position: Position, now: WildNow, seat: Seat, side: str) -> Hand | None:
    if side == "spade":
        return rules.high_spade(rules, position, seat)
    if rules.game.ranking == HIGHEST_TURNED:
        return highest_turned(rules.game, rules.still_in(rules, position), seat)
    hands = (rules.rank(rules, cards, side) for cards in holdings(rules, position, now, seat, side))
    return max(hands, key=lambda hand: (hand.strength, -sum(hand.wild)))
