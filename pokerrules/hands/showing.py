"""Comparing too few cards for a hand: those that show part-way through a deal, or are left after a kill."""

from dataclasses import replace
from functools import lru_cache

from pokerrules.hands.hand import Hand
from pokerrules.hands.high import Ladder, high_ladder, shared_ladder
from pokerrules.hands.holding import Holding
from pokerrules.hands.ladder import rungs
from pokerrules.hands.lows import LowLadder, low_ladder
from pokerrules.options.declared import Options


def showing(cards: Holding, options: Options, side: str = "high") -> Hand | None:
    """The hand that these cards show, or None for no cards. Strengths compare across any numbers of cards."""
    if not cards.cards:
        return None
    if len(cards.cards) >= options.hand_size:
        return (high_ladder if side == "high" else low_ladder)(options).best(cards)
    whole = high_ladder(options) if side == "high" else low_ladder(options).ladder
    hand = _part_ladder(options, side, len(cards.cards)).best(cards)
    naturals = whole.natural_beats_wild * (options.hand_size - sum(hand.wild))
    strength = whole.strength(hand.hand_class, hand.key, naturals)
    return replace(hand, strength=strength if side == "high" else -strength)


@lru_cache(maxsize=32)
def _part_ladder(options: Options, side: str, size: int) -> Ladder | LowLadder:
    """Short of a whole hand, only groups and high cards count."""
    whole = high_ladder(options) if side == "high" else low_ladder(options).ladder
    groups = rungs(replace(options, hand_size=size), straights_and_flushes=False)
    part = shared_ladder(groups, replace(whole.scale, size=size))
    return part if side == "high" else LowLadder(part)
