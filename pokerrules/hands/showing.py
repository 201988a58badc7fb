"""Comparing too few cards for a hand: those that show part-way through a deal, or are left after a kill."""

from dataclasses import replace
from functools import lru_cache

from pokerrules.basics.memory import remember
from pokerrules.hands.hand import Hand
from pokerrules.hands.high import Ladder, high_ladder, shared_ladder
from pokerrules.hands.holding import Holding
from pokerrules.hands.ladder import rungs
from pokerrules.hands.lows import LowLadder, low_ladder
from pokerrules.hands.strengths import high_strengths, low_strengths
from pokerrules.options.declared import Options

_MOST_REMEMBERED = 10_000
_strengths: dict[tuple[object, ...], int] = {}
_names: dict[tuple[object, ...], str] = {}


def showing(cards: Holding, options: Options, side: str = "high") -> Hand | None:
    """The hand that these cards show, or None for no cards. Strengths compare across any numbers of cards."""
    count = len(cards.cards)
    if not count:
        return None
    if count >= options.hand_size:
        return (high_ladder if side == "high" else low_ladder)(options).best(cards)
    whole, part = _ladders(options, side, count)
    hand = part.best(cards)
    naturals = whole.natural_beats_wild * (options.hand_size - sum(hand.wild))
    strength = whole.strength(hand.hand_class, hand.key, naturals)
    return replace(hand, strength=strength if side == "high" else -strength)


def strength_showing(cards: Holding, options: Options, side: str = "high") -> int | None:
    """That of `showing`. Short of a whole hand suits don't count, so it is worked out once for each set of ranks."""
    count, wild = len(cards.own) + len(cards.table), cards.wild
    if count >= options.hand_size:
        return (high_strengths(high_ladder(options)) if side == "high" else low_strengths(low_ladder(options))).of(
            cards
        )
    if not count or cards.unpaid or cards.own_to_play is not None:
        hand = showing(cards, options, side)
        return hand.strength if hand else None
    ranks = sorted([-1 if card in wild else card.rank for card in cards.own + cards.table])
    alike = (_ladders(options, side, count)[0], side, cards.bug, *ranks)
    if alike not in _strengths:
        hand = showing(cards, options, side)
        assert hand
        remember(_strengths, alike, hand.strength, _MOST_REMEMBERED)
    return _strengths[alike]


def name_showing(cards: Holding, options: Options, side: str = "high") -> str:
    """That of `showing`. Naming a hand is slow, so it is done once for each strength."""
    alike = (options, side, strength_showing(cards, options, side))
    if alike not in _names:
        hand = showing(cards, options, side)
        remember(_names, alike, hand.name if hand else "", _MOST_REMEMBERED)
    return _names[alike]


@lru_cache(maxsize=32)
def _ladders(options: Options, side: str, size: int) -> tuple[Ladder, Ladder | LowLadder]:
    """The game's own, and one for so few cards, on which only groups and high cards count."""
    whole = high_ladder(options) if side == "high" else low_ladder(options).ladder
    groups = rungs(replace(options, hand_size=size), straights_and_flushes=False)
    part = shared_ladder(groups, replace(whole.scale, size=size))
    return whole, part if side == "high" else LowLadder(part)
