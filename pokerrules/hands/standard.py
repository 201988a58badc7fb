"""The ten standard classes, and the two flushes that the Pinochle pack adds."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from pokerrules.basics.cards import ACE, SUITS
from pokerrules.hands.hand import CARD_BY_CARD, KICKERS, TOP_CARD, HandClass, group
from pokerrules.hands.patterns import NOT_WILD, Key, Pattern, Scale, any_suit, grouped, in_suit

Patterns = Callable[[Scale], Iterable[Pattern]]
RankLists = Callable[[Scale], Iterable[tuple[Key, tuple[int, ...]]]]  # keys, each with its cards' ranks


def groups(*sizes: int, among: tuple[int, ...] | None = None) -> RankLists:
    """Groups of these sizes, and odd cards to fill the hand."""
    return lambda scale: grouped(sizes + (1,) * (scale.size - sum(sizes)), among or scale.ranks)


def runs(step: int = 1) -> RankLists:
    return lambda scale: ((run[:1], run) for run in scale.runs(scale.size, step))


def of_any_suits(hands: RankLists) -> Patterns:
    return lambda scale: ((key, any_suit(ranks)) for key, ranks in hands(scale))


def of_one_suit(hands: RankLists) -> Patterns:
    return lambda scale: ((key, in_suit(ranks, suit)) for key, ranks in hands(scale) for suit in SUITS)


def aces_only(hand_class: HandClass, name: str) -> HandClass:
    """The top of a class, for the options that give it a rung of its own."""

    def patterns(scale: Scale) -> Iterator[Pattern]:
        return ((key, slots) for key, slots in hand_class.patterns(scale) if key[0] == ACE)

    return replace(hand_class, name=name, patterns=patterns, aliases=())


FIVE_OF_A_KIND = HandClass(
    "five-of-a-kind",
    "Five of a kind",
    "five {plural[0]}",
    (group("the rank"),),
    of_any_suits(groups(5)),
    aliases=("fives", "quints"),
    plural=True,
    may_copy=True,
)
STRAIGHT_FLUSH = HandClass(
    "straight-flush", "Straight flush", "{0}-high straight flush", (TOP_CARD,), of_one_suit(runs()), suited=True
)
FOUR_OF_A_KIND = HandClass(
    "four-of-a-kind",
    "Four of a kind",
    "four {plural[0]}",
    (group("the four of a kind"), KICKERS[0]),
    of_any_suits(groups(4)),
    aliases=("quads", "fours"),
    plural=True,
)
FULL_HOUSE = HandClass(
    "full-house",
    "Full house",
    "full house ({plural[0]} over {plural[1]})",
    (group("the three of a kind"), group("the pair")),
    of_any_suits(groups(3, 2)),
    aliases=("boat", "full boat", "full hand"),
)
FLUSH = HandClass(
    "flush", "Flush", "{0}-high flush", CARD_BY_CARD, of_one_suit(groups()), suited=True, ignores_rulings=True
)
STRAIGHT = HandClass("straight", "Straight", "{0}-high straight", (TOP_CARD,), of_any_suits(runs()), aliases=("run",))
THREE_OF_A_KIND = HandClass(
    "three-of-a-kind",
    "Three of a kind",
    "three {plural[0]}",
    (group("the three of a kind"), *KICKERS[:2]),
    of_any_suits(groups(3)),
    aliases=("trips", "triplets", "threes", "set"),
    plural=True,
)
TWO_PAIRS = HandClass(
    "two-pairs",
    "Two pair",
    "two pair ({plural[0]} and {plural[1]})",
    (group("the higher pair"), group("the lower pair"), KICKERS[0]),
    of_any_suits(groups(2, 2)),
    aliases=("two pair",),
    plural=True,
)
ONE_PAIR = HandClass(
    "one-pair", "One pair", "pair of {plural[0]}", (group("the pair"), *KICKERS), of_any_suits(groups(2)), ("pair",)
)
HIGH_CARD = HandClass("high-card", "High card", "{0} high", CARD_BY_CARD, of_any_suits(groups()), ("no pair",))

ROYAL_FLUSH = aces_only(STRAIGHT_FLUSH, "Royal flush")
NATURAL_ROYAL = replace(
    ROYAL_FLUSH,
    name="Natural royal flush",
    patterns=lambda scale: (
        (key, tuple(mask | NOT_WILD for mask in slots)) for key, slots in ROYAL_FLUSH.patterns(scale)
    ),
)
FOUR_ACES = aces_only(FOUR_OF_A_KIND, "Four aces")

TWO_PAIR_FLUSH = HandClass(
    "two-pair-flush",
    "Two-pair flush",
    "flush with {plural[0]} and {plural[1]}",
    TWO_PAIRS.tie_breaks,
    of_one_suit(groups(2, 2)),
    suited=True,
)
ONE_PAIR_FLUSH = HandClass(
    "one-pair-flush",
    "One-pair flush",
    "flush with a pair of {plural[0]}",
    ONE_PAIR.tie_breaks,
    of_one_suit(groups(2)),
    suited=True,
    ignores_rulings=True,
)
