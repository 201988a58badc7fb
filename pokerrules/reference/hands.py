"""A player's best hand: try every five cards, and every stand-in for every wild card."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, combinations
from typing import NamedTuple

from pokerrules.cards import ACE, JOKER, Card
from pokerrules.reference.classes import (
    CLASS_AT,
    CLASSES,
    SEE_EACH_SUIT,
    Face,
    Hand,
    TieBreak,
    flash,
    ranks,
    suited,
    unpaired,
    with_aces_low,
)
from pokerrules.reference.rules import Rules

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


def value_at(place: str, tie_break: TieBreak, rules: Rules) -> Value:
    return Value(-rules.ladder.index(place), tie_break, CLASS_AT.get(place, place))


@lru_cache(maxsize=50_000)
def classify(hand: Hand, rules: Rules) -> Value:
    """A hand counts as the highest class in play that it fits."""
    places = (place for place in rules.ladder if place in CLASSES)
    return next(value_at(place, tie_break, rules) for place in places if (tie_break := CLASSES[place](hand, rules)))


def faces(cards: Iterable[Card]) -> Hand:
    return tuple(sorted((Face(card.rank, card.suit) for card in cards), reverse=True))


def stand_ins(naturals: Hand, wilds: int, rules: Rules) -> Iterable[Hand]:
    """Every set of cards that the pack could deal beside the natural ones."""
    if not wilds:
        return [()]
    rest = list(faces(rules.cards))
    for card in naturals:
        rest.remove(card)
    return combinations(rest, wilds)


def filled(naturals: Hand, wilds: int, rules: Rules) -> Iterable[tuple[Hand, Hand]]:
    """Every hand that the wild cards can make, with the cards that they stand for."""
    hands = ((tuple(sorted(naturals + cards, reverse=True)), cards) for cards in stand_ins(naturals, wilds, rules))
    if rules.freaks & SEE_EACH_SUIT:
        return hands
    # Of hands that differ only in suits that nothing looks at, one will do.
    return {(ranks(hand), suited(hand)): (hand, cards) for hand, cards in hands}.values()


def aces(cards: Hand) -> int:
    return ranks(cards).count(ACE)


# High


def plain_hands(naturals: Hand, wilds: int, bugs: int, rules: Rules) -> Iterator[Value]:
    for hand, cards in filled(naturals, wilds, rules):
        value = classify(hand, rules)
        if aces(cards) >= bugs or value.class_id in BUG_FILLS[rules.joker]:
            yield value


def fives_of_a_kind(naturals: Hand, bugs: int, rules: Rules) -> Iterator[Value]:
    for rank in [ACE] if bugs else rules.ranks:
        if rules.hand_size == 5 and all(card.rank == rank for card in naturals):
            yield value_at("five-of-a-kind", (rank,) * 5, rules)


def double_ace_flushes(naturals: Hand, wilds: int, bugs: int, rules: Rules) -> Iterator[Value]:
    """One wild card, which is the bug if there is one, copies a natural ace."""
    if "double-ace-flush" in rules.freaks and aces(naturals) and wilds and bugs <= 1:
        for hand, _ in filled(naturals, wilds - 1, rules):
            if suited(hand):
                yield value_at("double-ace-flush", ranks(hand)[1:], rules)


def flashes(naturals: Hand, wilds: int, jokers: int, bugs: int, rules: Rules) -> Iterator[Value]:
    """One joker is the fifth suit; a second bug is an ace."""
    if "flash" in rules.freaks and jokers:
        for cards in stand_ins(naturals, wilds - 1, rules):
            if aces(cards) >= bugs - 1 and (tie_break := flash(naturals + cards)):
                yield value_at("flash", tie_break, rules)


@lru_cache(maxsize=20_000)
def high_of(naturals: Hand, wilds: int, jokers: int, rules: Rules) -> Value:
    """The best that exactly these cards can be. The jokers are counted among the wild cards."""
    bugs = 0 if rules.joker == "wild" else jokers
    return max(
        chain(
            plain_hands(naturals, wilds, bugs, rules),
            fives_of_a_kind(naturals, bugs, rules),
            double_ace_flushes(naturals, wilds, bugs, rules),
            flashes(naturals, wilds, jokers, bugs, rules),
        )
    )


def three_pairs(cards: Sequence[Held], rules: Rules) -> Iterator[tuple[Value, Sequence[Held]]]:
    if "three-pairs" in rules.freaks and rules.use == "any":
        pairs = [(a, b) for a, b in combinations(cards, 2) if a.card.rank == b.card.rank and a.card != JOKER]
        for three in combinations(pairs, 3):
            pair_ranks = sorted({a.card.rank for a, _ in three}, reverse=True)
            if len(pair_ranks) == 3:
                yield value_at("three-pairs", tuple(pair_ranks), rules), [held for pair in three for held in pair]


def choices(own: Sequence[Held], table: Sequence[Held], rules: Rules) -> Iterable[tuple[Held, ...]]:
    if rules.use == "two-and-three":
        return (two + three for two in combinations(own, 2) for three in combinations(table, 3))
    return combinations([*own, *table], rules.hand_size)


def naturals_of(cards: Sequence[Held]) -> Hand:
    return faces(held.card for held in cards if not held.wild)


def wilds_in(cards: Sequence[Held]) -> int:
    return sum(held.wild for held in cards)


def jokers_in(cards: Sequence[Held]) -> int:
    return sum(held.card == JOKER for held in cards)


def high(own: Sequence[Held], table: Sequence[Held], rules: Rules) -> Value:
    hands = [
        *(
            (high_of(naturals_of(five), wilds_in(five), jokers_in(five), rules), five)
            for five in choices(own, table, rules)
        ),
        *three_pairs([*own, *table], rules),
    ]
    return max(
        value._replace(naturalness=-wilds_in(cards) if rules.natural_beats_wild else 0) for value, cards in hands
    )


def showing(cards: Sequence[Held], rules: Rules) -> Value:
    """The cards face up part-way through a five-card game: with fewer than five, only groups count."""
    if len(cards) >= 5:
        return high(cards, [], replace(rules, use="any"))
    value = high(cards, [], replace(rules, hand_size=len(cards), use="any", freaks=frozenset(), groups_only=True))
    return value_at(value.class_id, value.tie_break, rules)._replace(naturalness=value.naturalness)


# Low


@lru_cache(maxsize=100)
def for_low(rules: Rules) -> Rules:
    """No freaks; and the ace has one place, which `as_low` gives it."""
    return replace(rules, freaks=frozenset(), ace_low_runs=False, groups_only=rules.low == "ace-to-five")


def as_low(hand: Hand, rules: Rules) -> Low:
    if rules.low != "deuce-to-seven":
        hand = with_aces_low(hand)
    qualifies = rules.low_limit is None or (unpaired(hand) and hand[0].rank <= rules.low_limit)
    return Low(not qualifies, classify(hand, rules))


@lru_cache(maxsize=20_000)
def low_of(naturals: Hand, wilds: int, rules: Rules) -> Low:
    return min(as_low(hand, rules) for hand, _ in filled(naturals, wilds, rules))


def low(own: Sequence[Held], table: Sequence[Held], rules: Rules) -> Low:
    return min(low_of(naturals_of(five), wilds_in(five), for_low(rules)) for five in choices(own, table, rules))
