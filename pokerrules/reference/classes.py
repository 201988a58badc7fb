"""The classes of hand. Each takes cards with nothing wild, and gives their tie-break, or () if they don't fit."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from pokerrules.basics.cards import (
    ACE,
    COURTS,
    EIGHT,
    FIVE,
    FOUR,
    KING,
    LOW_ACE,
    NINE,
    RED,
    SEVEN,
    SIX,
    TEN,
    THREE,
    TWO,
)
from pokerrules.reference.rules import HandRules


class Face(NamedTuple):
    rank: int
    suit: int


Hand = tuple[Face, ...]  # highest card first
TieBreak = tuple[int, ...]
Definition = Callable[[Hand, HandRules], TieBreak]

# Every class asks the same few questions of a hand, so the latest answers are kept.
remembered = lru_cache(maxsize=4096)


@remembered
def ranks(hand: Hand) -> tuple[int, ...]:
    return tuple([card.rank for card in hand])


@remembered
def suited(hand: Hand) -> bool:
    return len({card.suit for card in hand}) == 1


@remembered
def unpaired(hand: Hand) -> bool:
    return len(set(ranks(hand))) == len(hand)


def with_aces_low(hand: Hand) -> Hand:
    return tuple(sorted((Face(LOW_ACE, card.suit) if card.rank == ACE else card for card in hand), reverse=True))


def alternating(hand: Hand) -> bool:
    return all((above.suit in RED) != (below.suit in RED) for above, below in pairwise(hand))


def parts(hand: Hand, size: int) -> Iterator[tuple[Hand, Hand]]:
    """Every way to take `size` cards from the hand, with the cards left over."""
    # In the order that `combinations` gives, the first part goes with the last leftovers.
    return zip(combinations(hand, size), reversed([*combinations(hand, len(hand) - size)]), strict=True)


def best(tie_breaks: Iterator[TieBreak]) -> TieBreak:
    return max(tie_breaks, default=())


# Groups


def by_groups(hand: Hand) -> TieBreak:
    held = ranks(hand)
    return tuple(sorted(held, key=lambda rank: (held.count(rank), rank), reverse=True))


@remembered
def group_sizes(hand: Hand) -> list[int]:
    """Sizes of the groups of two or more, largest first: [3, 2] for a full house."""
    held = ranks(hand)
    return sorted((held.count(rank) for rank in set(held) if held.count(rank) > 1), reverse=True)


def groups(*sizes: int) -> Definition:
    return lambda hand, _: by_groups(hand) if group_sizes(hand) == list(sizes) else ()


def four_aces(hand: Hand, _: HandRules) -> TieBreak:
    return by_groups(hand) if ranks(hand).count(ACE) == 4 else ()


def of_courts(definition: Definition) -> Definition:
    return lambda hand, rules: definition(hand, rules) if all(card.rank in COURTS for card in hand) else ()


def in_one_suit(definition: Definition) -> Definition:
    return lambda hand, rules: definition(hand, rules) if suited(hand) else ()


# Runs


def as_run(hand: Hand, rules: HandRules, step: int = 1) -> Hand:
    """The cards in the order of their run, top first; () if they are no run."""
    if not unpaired(hand):
        return ()
    line = [*rules.ranks, LOW_ACE]
    for cards in (hand, with_aces_low(hand)) if rules.ace_low_runs and hand[0].rank == ACE else (hand,):
        if list(ranks(cards)) == line[line.index(cards[0].rank) :: step][: len(cards)]:
            return cards
    return ()


def straight(hand: Hand, rules: HandRules) -> TieBreak:
    return ranks(as_run(hand, rules))[:1]


def skip_straight(hand: Hand, rules: HandRules) -> TieBreak:
    return ranks(as_run(hand, rules, step=2))[:1]


def royal(hand: Hand, rules: HandRules) -> TieBreak:
    return (ACE,) if suited(hand) and straight(hand, rules) == (ACE,) else ()


def straight_zebra(hand: Hand, rules: HandRules) -> TieBreak:
    return straight(hand, rules) if alternating(as_run(hand, rules)) else ()


def round_the_corner(hand: Hand, rules: HandRules) -> TieBreak:
    corners = {(*rules.ranks[: 5 - past], *rules.ranks[-past:]): (past,) for past in (1, 2, 3)}
    return corners.get(ranks(hand), ())  # more cards past the ace is better


# Unpaired freaks


def span(top: int, bottom: int) -> Definition:
    return lambda hand, _: ranks(hand) if (hand[0].rank, hand[-1].rank) == (top, bottom) and unpaired(hand) else ()


def skeet(hand: Hand, rules: HandRules) -> TieBreak:
    _, second, middle, fourth, _ = ranks(hand)
    strict = second in (EIGHT, SEVEN, SIX) and middle == FIVE and fourth in (FOUR, THREE)
    loose = rules.loose_skeet and FIVE in ranks(hand)
    return span(NINE, TWO)(hand, rules) if strict or loose else ()


def zebra(hand: Hand, _: HandRules) -> TieBreak:
    if not unpaired(hand):
        return ()
    return best(ranks(cards) for cards in (hand, with_aces_low(hand)) if alternating(cards))


# Freaks of three or four cards


def four_and_a_fifth(definition: Definition) -> Definition:
    return lambda hand, rules: best(
        (fifth.rank in ranks(four), *tie_break, fifth.rank)
        for four, (fifth,) in parts(hand, 4)
        if (tie_break := definition(four, rules))
    )


def little_bobtail(hand: Hand, rules: HandRules) -> TieBreak:
    pairs = sorted({rank for rank in ranks(hand) if ranks(hand).count(rank) > 1}, reverse=True)
    return best(
        (*straight(three, rules), len(pairs), *pairs, *ranks(others))
        for three, others in parts(hand, 3)
        if suited(three) and straight(three, rules)
    )


def flash(four: Hand) -> TieBreak:
    """The four cards beside the joker."""
    sizes: Sequence[int] = [*group_sizes(four), 0, 0]
    return (*sizes[:2], *by_groups(four)) if len({card.suit for card in four}) == 4 else ()


# The flash, the double ace flush, the natural royal and three pairs are not just five cards: see `hands.py`.
# "Not a flush" needs no saying, since a flush stands higher than every class that says it.
CLASSES: dict[str, Definition] = {
    "five-of-a-kind": groups(5),
    "royal": royal,
    "straight-flush": in_one_suit(straight),
    "skeet-flush": in_one_suit(skeet),
    "skip-flush": in_one_suit(skip_straight),
    "four-aces": four_aces,
    "blaze-fours": of_courts(groups(4)),
    "four-of-a-kind": groups(4),
    "big-bobtail": four_and_a_fifth(in_one_suit(straight)),
    "blaze-full": of_courts(groups(3, 2)),
    "full-house": groups(3, 2),
    "two-pair-flush": in_one_suit(groups(2, 2)),
    "one-pair-flush": in_one_suit(groups(2)),
    "flush": in_one_suit(groups()),
    "big-cat": span(KING, EIGHT),
    "little-cat": span(EIGHT, THREE),
    "big-dog": span(ACE, NINE),
    "little-dog": span(SEVEN, TWO),
    "five-and-ten": span(TEN, FIVE),
    "straight-zebra": straight_zebra,
    "straight": straight,
    "round-the-corner": round_the_corner,
    "skip-straight": skip_straight,
    "skeet": skeet,
    "kilter": span(NINE, TWO),
    "zebra": zebra,
    "blaze-threes": of_courts(groups(3)),
    "three-of-a-kind": groups(3),
    "little-bobtail": little_bobtail,
    "blaze": of_courts(groups(2, 2)),
    "two-pairs": groups(2, 2),
    "four-flush": four_and_a_fifth(in_one_suit(groups())),
    "four-straight": four_and_a_fifth(straight),
    "one-pair": groups(2),
    "high-card": groups(),
}
CLASS_AT = {"natural-royal": "straight-flush", "royal": "straight-flush", "four-aces": "four-of-a-kind"}
# To every other class, suits only say whether all five cards are of one.
SEE_EACH_SUIT = {"big-bobtail", "straight-zebra", "zebra", "little-bobtail", "four-flush"}
