"""The poker hand that some chosen cards make: try every stand-in for every wild card."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, combinations
from typing import NamedTuple

from pokerrules.basics.cards import ACE, CLUBS, JOKER, SPADES, Card
from pokerrules.reference.classes import (
    CLASS_AT,
    CLASSES,
    SEE_EACH_SUIT,
    Face,
    Hand,
    TieBreak,
    flash,
    ranks,
    royal,
    suited,
    unpaired,
    with_aces_low,
)
from pokerrules.reference.rules import HandRules

BUG_FILLS = {
    "bug": {"straight", "flush", "straight-flush", "one-pair-flush", "two-pair-flush"},
    "narrow-bug": {"straight-flush"},
}


class Held(NamedTuple):
    card: Card
    wild: bool


class Value(NamedTuple):
    """The greater value is the higher hand."""

    height: int
    tie_break: TieBreak
    class_id: str
    naturalness: int = 0


class Low(NamedTuple):
    """The lesser one is the better low."""

    misses_the_limit: bool
    value: Value


def value_at(place: str, tie_break: TieBreak, rules: HandRules) -> Value:
    return Value(-rules.order.index(place), tie_break, CLASS_AT.get(place, place))


def classify(hand: Hand, rules: HandRules) -> Value:
    """A hand counts as the highest class in play that it fits."""
    return highest_class(hand if rules.freaks & SEE_EACH_SUIT else like_it(ranks(hand), suited(hand)), rules)


@lru_cache(maxsize=50_000)
def highest_class(hand: Hand, rules: HandRules) -> Value:
    places = (place for place in rules.ladder if place in CLASSES)
    return next(value_at(place, tie_break, rules) for place in places if (tie_break := CLASSES[place](hand, rules)))


@lru_cache(maxsize=20_000)
def like_it(held: tuple[int, ...], of_one_suit: bool) -> Hand:
    """One hand for all that differ only in suits that nothing looks at."""
    return tuple(Face(rank, CLUBS if at or of_one_suit else SPADES) for at, rank in enumerate(held))


def faces(cards: Iterable[Card]) -> Hand:
    return tuple(sorted((Face(card.rank, card.suit) for card in cards), reverse=True))


pack_faces = lru_cache(maxsize=16)(faces)


def stand_ins(naturals: Hand, wilds: int, rules: HandRules, by_rank: bool = False) -> Iterable[Hand]:
    """Every set of cards that the pack could deal beside the natural ones, or one for each set of ranks."""
    if not wilds:
        return [()]
    rest = list(pack_faces(rules.cards))
    for card in naturals:
        rest.remove(card)
    every = combinations(rest, wilds)
    return (
        dict(zip(combinations([card.rank for card in rest], wilds), every, strict=True)).values() if by_rank else every
    )


def filled(naturals: Hand, wilds: int, rules: HandRules) -> Iterable[tuple[Hand, Hand]]:
    """Every hand that the wild cards can make, with the cards that they stand for."""
    each_suit_counts = rules.freaks & SEE_EACH_SUIT
    no_flush = len({card.suit for card in naturals}) > 1
    chosen = stand_ins(naturals, wilds, rules, by_rank=no_flush and not each_suit_counts)
    hands = ((tuple(sorted(naturals + cards, reverse=True)), cards) for cards in chosen)
    if each_suit_counts or no_flush:
        return hands
    # Of hands that differ only in suits that nothing looks at, one will do.
    return {(ranks(hand), suited(hand)): (hand, cards) for hand, cards in hands}.values()


def aces(cards: Hand) -> int:
    return ranks(cards).count(ACE)


# High


def plain_hands(naturals: Hand, wilds: int, bugs: int, rules: HandRules) -> Iterator[Value]:
    for hand, cards in filled(naturals, wilds, rules):
        value = classify(hand, rules)
        if aces(cards) >= bugs or value.class_id in BUG_FILLS[rules.joker]:
            yield value


def fives_of_a_kind(naturals: Hand, bugs: int, rules: HandRules) -> Iterator[Value]:
    for rank in [ACE] if bugs else rules.ranks:
        if rules.hand_size == 5 and all(card.rank == rank for card in naturals):
            yield value_at("five-of-a-kind", (rank,) * 5, rules)


def double_ace_flushes(naturals: Hand, wilds: int, bugs: int, rules: HandRules) -> Iterator[Value]:
    """One wild card, which is the bug if there is one, copies a natural ace."""
    if "double-ace-flush" in rules.freaks and aces(naturals) and wilds and bugs <= 1:
        for hand, _ in filled(naturals, wilds - 1, rules):
            if suited(hand):
                yield value_at("double-ace-flush", ranks(hand)[1:], rules)


def flashes(naturals: Hand, wilds: int, jokers: int, bugs: int, rules: HandRules) -> Iterator[Value]:
    """One joker is the fifth suit; a second bug is an ace."""
    if "flash" in rules.freaks and jokers:
        for cards in stand_ins(naturals, wilds - 1, rules):
            if aces(cards) >= bugs - 1 and (tie_break := flash(naturals + cards)):
                yield value_at("flash", tie_break, rules)


def natural_royals(naturals: Hand, rules: HandRules) -> Iterator[Value]:
    if rules.natural_royal_on_top and "royal" in rules.ladder and len(naturals) == 5 and royal(naturals, rules):
        yield value_at("natural-royal", (ACE,), rules)


@lru_cache(maxsize=20_000)
def high_of(naturals: Hand, wilds: int, jokers: int, rules: HandRules) -> Value:
    """The best that exactly these cards can be. The jokers are counted among the wild cards."""
    bugs = 0 if rules.joker == "wild" else jokers
    return max(
        chain(
            plain_hands(naturals, wilds, bugs, rules),
            natural_royals(naturals, rules),
            fives_of_a_kind(naturals, bugs, rules),
            double_ace_flushes(naturals, wilds, bugs, rules),
            flashes(naturals, wilds, jokers, bugs, rules),
        )
    )


def naturals_of(cards: Sequence[Held]) -> Hand:
    return faces(held.card for held in cards if not held.wild)


def wilds_in(cards: Sequence[Held]) -> int:
    return sum(held.wild for held in cards)


def jokers_in(cards: Sequence[Held]) -> int:
    return sum(held.card == JOKER for held in cards)


def three_pairs(six: Sequence[Held], rules: HandRules) -> Value | None:
    printed = [held.card.rank for held in six if held.card != JOKER]
    pairs = sorted({rank for rank in printed if printed.count(rank) == 2}, reverse=True)
    return value_at("three-pairs", tuple(pairs), rules) if len(pairs) == 3 else None


def short_hand(cards: Sequence[Held], rules: HandRules) -> Value:
    """With too few cards only groups count, but they keep their places on the ladder."""
    groups_only = replace(rules, hand_size=len(cards), freaks=frozenset(), straights_and_flushes=False)
    value = high_of(naturals_of(cards), wilds_in(cards), jokers_in(cards), groups_only)
    return value_at(value.class_id, value.tie_break, rules)


def high(cards: Sequence[Held], rules: HandRules) -> Value | None:
    """What exactly these cards make, if anything."""
    if len(cards) == rules.hand_size:
        value: Value | None = high_of(naturals_of(cards), wilds_in(cards), jokers_in(cards), rules)
    elif len(cards) > rules.hand_size:
        value = three_pairs(cards, rules)
    else:
        value = short_hand(cards, rules) if cards else None
    return value._replace(naturalness=-wilds_in(cards)) if value and rules.natural_beats_wild else value


# Low


@lru_cache(maxsize=100)
def for_low(rules: HandRules) -> HandRules:
    """No freaks; and the ace has one place, which `as_low` gives it."""
    return replace(rules, freaks=frozenset(), ace_low_runs=False, straights_and_flushes=rules.low != "ace-to-five")


def as_low(hand: Hand, rules: HandRules) -> Low:
    if rules.low != "deuce-to-seven":
        hand = with_aces_low(hand)
    qualifies = rules.low_limit is None or (unpaired(hand) and hand[0].rank <= rules.low_limit)
    return Low(not qualifies, classify(hand, rules))


@lru_cache(maxsize=20_000)
def low_of(naturals: Hand, wilds: int, rules: HandRules) -> Low:
    return min(as_low(hand, rules) for hand, _ in filled(naturals, wilds, rules))


def low(cards: Sequence[Held], rules: HandRules) -> Low:
    return low_of(naturals_of(cards), wilds_in(cards), for_low(rules))
