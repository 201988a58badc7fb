"""The 24 freak hands. Where each stands is said in `ladder.py`."""

from collections.abc import Iterable, Iterator
from itertools import combinations, combinations_with_replacement, permutations, product

from pokerrules.basics.cards import (
    ACE,
    BLACK,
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
    SUITS,
    TEN,
    THREE,
    TWO,
)
from pokerrules.basics.words import counted
from pokerrules.hands import standard
from pokerrules.hands.hand import CARD_BY_CARD, TOP_CARD, HandClass, TieBreak, group
from pokerrules.hands.patterns import (
    AS_PRINTED,
    NOT_WILD,
    REAL_JOKER,
    Key,
    Pattern,
    Scale,
    Slot,
    any_suit,
    besides,
    grouped,
    in_suit,
    slot,
)
from pokerrules.hands.standard import groups, of_any_suits, of_one_suit, runs

_FIFTH_PAIRS = TieBreak("the fifth card", lambda paired: "a pair" if paired else "no pair")
_FIFTH = TieBreak("the fifth card")
_TOP_OF_RUN = TieBreak("the top of the run")
_PAIRS = TieBreak("pairs", lambda pairs: counted(pairs, "pair"))


# Cats, dogs and their kin: five different ranks between a fixed top and bottom.


def _span(id: str, name: str, top: int, bottom: int, *aliases: str) -> HandClass:
    def patterns(scale: Scale) -> Iterator[Pattern]:
        if top in scale.ranks and bottom in scale.ranks:
            for middle in combinations([rank for rank in scale.ranks if bottom < rank < top], 3):
                yield (top, *middle, bottom), any_suit((top, *middle, bottom))

    return HandClass(id, name, name.lower(), CARD_BY_CARD, patterns, aliases)


BIG_CAT = _span("big-cat", "Big cat", KING, EIGHT, "big tiger")
LITTLE_CAT = _span("little-cat", "Little cat", EIGHT, THREE, "little tiger")
BIG_DOG = _span("big-dog", "Big dog", ACE, NINE)
LITTLE_DOG = _span("little-dog", "Little dog", SEVEN, TWO)
FIVE_AND_TEN = _span("five-and-ten", "Five and ten", TEN, FIVE, "five and dime")
KILTER = _span("kilter", "Kilter", NINE, TWO, "pelter")


def _skeets(scale: Scale) -> Iterator[tuple[Key, Key]]:
    upper, lower = (EIGHT, SEVEN, SIX), (FOUR, THREE)
    others: Iterable[Key] = combinations(upper + lower, 2) if scale.loose_skeet else product(upper, lower)
    for two in others:
        ranks = tuple(sorted((NINE, FIVE, TWO, *two), reverse=True))
        if set(ranks) <= set(scale.ranks):
            yield ranks, ranks


SKEET = HandClass("skeet", "Skeet", "skeet", CARD_BY_CARD, of_any_suits(_skeets), ("pelter",))
SKEET_FLUSH = HandClass("skeet-flush", "Skeet flush", "skeet flush", CARD_BY_CARD, of_one_suit(_skeets), suited=True)


# Odd straights.


def _corners(scale: Scale) -> Iterator[tuple[Key, Key]]:
    for below_the_ace in (3, 2, 1):
        ranks = scale.ranks[-below_the_ace:] + scale.ranks[: 5 - below_the_ace]
        yield ranks[:1], ranks


ROUND_THE_CORNER = HandClass(
    "round-the-corner",
    "Round the corner",
    "round-the-corner straight from the {0}",
    (TieBreak("the card that it starts from"),),
    of_any_suits(_corners),
    ("round the corner straight", "wraparound straight"),
)
SKIP_STRAIGHT = HandClass(
    "skip-straight",
    "Skip straight",
    "{0}-high skip straight",
    (TOP_CARD,),
    of_any_suits(runs(step=2)),
    ("Dutch straight",),
)
SKIP_FLUSH = HandClass(
    "skip-flush", "Skip flush", "{0}-high skip flush", (TOP_CARD,), of_one_suit(runs(step=2)), suited=True
)


# Zebras: the colours alternate.


def _striped(key: Key, ranks: Key) -> Iterator[Pattern]:
    for colours in ((RED, BLACK), (BLACK, RED)):
        yield key, tuple([slot(rank, colours[place % 2]) for place, rank in enumerate(ranks)])


def _zebras(scale: Scale) -> Iterator[Pattern]:
    for ranks in combinations((*scale.ranks, LOW_ACE), 5):
        if not (ACE in ranks and LOW_ACE in ranks):
            yield from _striped(ranks, ranks)


def _straight_zebras(scale: Scale) -> Iterator[Pattern]:
    for run in scale.runs(5):
        yield from _striped(run[:1], run)


ZEBRA = HandClass("zebra", "Zebra", "{0}-high zebra", CARD_BY_CARD, _zebras, ("striped straight",), sees_colours=True)
STRAIGHT_ZEBRA = HandClass(
    "straight-zebra", "Straight zebra", "{0}-high straight zebra", (TOP_CARD,), _straight_zebras, sees_colours=True
)


# Blazes: a standard hand made wholly of courts.


def _blaze(id: str, name: str, called: str, like: HandClass, *sizes: int) -> HandClass:
    return HandClass(id, name, called, like.tie_breaks, of_any_suits(groups(*sizes, among=COURTS)))


BLAZE_FOURS = _blaze("blaze-fours", "Blaze fours", "blaze of four {plural[0]}", standard.FOUR_OF_A_KIND, 4)
BLAZE_FULL = _blaze("blaze-full", "Blaze full", "blaze full ({plural[0]} over {plural[1]})", standard.FULL_HOUSE, 3, 2)
BLAZE_THREES = _blaze("blaze-threes", "Blaze threes", "blaze of three {plural[0]}", standard.THREE_OF_A_KIND, 3)
BLAZE = _blaze("blaze", "Blaze", "blaze of {plural[0]} and {plural[1]}", standard.TWO_PAIRS, 2, 2)


# Bobtails: part of a straight or flush, with cards to spare.


def _with_a_fifth(scale: Scale, key: Key, ranks: Key, four: tuple[Slot, ...], suited: bool) -> Iterator[Pattern]:
    for fifth in scale.ranks:
        pairs = fifth in ranks or (fifth == ACE and LOW_ACE in ranks)
        yield (pairs, *key, fifth), (*four, besides(fifth, four) if suited and pairs else slot(fifth))


def _big_bobtails(scale: Scale) -> Iterator[Pattern]:
    for run, suit in product(scale.runs(4), SUITS):
        yield from _with_a_fifth(scale, run[:1], run, in_suit(run, suit), suited=True)


def _four_flushes(scale: Scale) -> Iterator[Pattern]:
    for ranks, suit in product(combinations(scale.ranks, 4), SUITS):
        yield from _with_a_fifth(scale, ranks, ranks, in_suit(ranks, suit), suited=True)


def _four_straights(scale: Scale) -> Iterator[Pattern]:
    for run in scale.runs(4):
        yield from _with_a_fifth(scale, run[:1], run, any_suit(run), suited=False)


def _little_bobtails(scale: Scale) -> Iterator[Pattern]:
    for run, others in product(scale.runs(3), combinations_with_replacement(scale.ranks, 2)):
        ranks = [ACE if rank == LOW_ACE else rank for rank in run + others]
        pairs = [rank for rank in scale.ranks if ranks.count(rank) == 2]
        key = (run[0], len(pairs), *[*pairs, 0, 0][:2], *others)
        for suit in SUITS:
            three = in_suit(run, suit)
            yield key, (*three, *(besides(rank, three) for rank in others))


_RUN_AND_FIFTH = (_FIFTH_PAIRS, _TOP_OF_RUN, _FIFTH)
BIG_BOBTAIL = HandClass("big-bobtail", "Big bobtail", "{1}-high big bobtail", _RUN_AND_FIFTH, _big_bobtails)
FOUR_STRAIGHT = HandClass(
    "four-straight", "Four-straight", "{1}-high four-straight", _RUN_AND_FIFTH, _four_straights, ("bobtail straight",)
)
FOUR_FLUSH = HandClass(
    "four-flush",
    "Four-flush",
    "{1}-high four-flush",
    (_FIFTH_PAIRS, *CARD_BY_CARD[:4], _FIFTH),
    _four_flushes,
    ("bobtail flush",),
    ignores_rulings=True,
)
LITTLE_BOBTAIL = HandClass(
    "little-bobtail",
    "Little bobtail",
    "{0}-high little bobtail",
    (
        _TOP_OF_RUN,
        _PAIRS,
        group("the pair"),
        group("the second pair"),
        TieBreak("the higher card outside the run"),
        TieBreak("the lower card outside the run"),
    ),
    _little_bobtails,
)


# Hands in which some card must be the real thing.


def _three_pairs(scale: Scale) -> Iterator[Pattern]:
    for key, ranks in grouped((2, 2, 2), scale.ranks):
        yield key, tuple([slot(rank) | AS_PRINTED for rank in ranks])


def _double_ace_flushes(scale: Scale) -> Iterator[Pattern]:
    for others, suit in product(combinations(scale.ranks[1:], 3), SUITS):
        ace = slot(ACE, (suit,))
        yield others, (ace | NOT_WILD, ace, *in_suit(others, suit))


def _flashes(scale: Scale) -> Iterator[Pattern]:
    cards = {rank: [slot(rank, (suit,)) for suit in SUITS] for rank in scale.ranks}
    for pairs, shape in enumerate([(1, 1, 1, 1), (2, 1, 1), (2, 2)]):
        for key, ranks in grouped(shape, scale.ranks):
            key, (first, second, third, fourth) = (pairs, *key), [cards[rank] for rank in ranks]
            for a, b, c, d in permutations(SUITS):
                yield key, (first[a], second[b], third[c], fourth[d], REAL_JOKER)


THREE_PAIRS = HandClass(
    "three-pairs",
    "Three pair",
    "three pair ({plural[0]}, {plural[1]} and {plural[2]})",
    (group("the top pair"), group("the second pair"), group("the third pair")),
    _three_pairs,
    ("three pair",),
    plural=True,
)
DOUBLE_ACE_FLUSH = HandClass(
    "double-ace-flush",
    "Double ace flush",
    "double ace flush",
    CARD_BY_CARD[2:],
    _double_ace_flushes,
    suited=True,
    may_copy=True,
)
FLASH = HandClass(
    "flash",
    "Flash",
    "flash",
    (
        _PAIRS,
        TieBreak("the leading rank"),
        TieBreak("the second rank"),
        TieBreak("the third rank"),
        TieBreak("the fourth rank"),
    ),
    _flashes,
    ignores_rulings=True,
)
