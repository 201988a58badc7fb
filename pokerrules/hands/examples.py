"""Hands of a given class, built from its patterns and checked against the ladder."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations, cycle, takewhile
from random import Random

from pokerrules.basics.cards import ACE, JOKER, SUITS, Card, card_of
from pokerrules.hands.hand import Hand, HandClass
from pokerrules.hands.high import high_ladder
from pokerrules.hands.holding import holding
from pokerrules.hands.index import index_of
from pokerrules.hands.ladder import CLASSES, FREAKS
from pokerrules.hands.lows import low_ladder
from pokerrules.hands.packs import full_pack
from pokerrules.hands.patterns import Key, Pattern, cards_of
from pokerrules.hands.standard import ONE_PAIR_FLUSH, TWO_PAIR_FLUSH
from pokerrules.hands.strengths import low_strengths
from pokerrules.hands.wild import fixed_wild_cards
from pokerrules.options.declared import Options

_TRIES_A_PATTERN = 12
_MOST_PATTERNS = 400
_TO_CHOOSE_FROM = 8


def home_options(class_id: str) -> Options:
    """The plainest options under which a class can be dealt."""
    options = Options(freaks=(class_id,) if class_id in FREAKS else ())
    if CLASSES[class_id] in (ONE_PAIR_FLUSH, TWO_PAIR_FLUSH):
        return replace(options, pack="pinochle")
    if class_id == FREAKS["flash"].id:
        return replace(options, jokers=1, joker="bug")  # a fully wild joker would turn most flashes into more
    return replace(options, jokers=1) if CLASSES[class_id].may_copy else options


def best_example(rung: HandClass, options: Options) -> Hand | None:
    """None, here and below, where these options let nobody hold the class."""
    return next(_hands(rung, options, reversed(_patterns(rung, options)), Random(rung.id)), None)


def worst_example(rung: HandClass, options: Options) -> Hand | None:
    return next(_hands(rung, options, _patterns(rung, options), Random(rung.id)), None)


def typical_example(rung: HandClass, options: Options) -> Hand | None:
    """The plainest of a few: one that leans on no wild card or low ace where it needn't."""
    rng = Random(rung.id)
    hands = takewhile(bool, (random_example(rung, options, rng) for _ in range(_TO_CHOOSE_FROM)))
    return min(filter(None, hands), key=lambda hand: (sum(hand.wild), hand.plays_as[-1].rank == ACE), default=None)


def random_example(rung: HandClass, options: Options, rng: Random, gone: Iterable[Card] = ()) -> Hand | None:
    """A hand that counts as this rung, using no card that is `gone`, and a wild card only where it must."""
    patterns = _patterns(rung, options)
    picks = rng.sample(range(len(patterns)), min(len(patterns), _MOST_PATTERNS))
    return next(_hands(rung, options, (patterns[pick] for pick in picks), rng, gone), None)


def next_values(rung: HandClass, options: Options, start: Key) -> list[int]:
    """What may come next in a key that starts so, best first."""
    return sorted({key[len(start)] for key, _ in _starting(rung, options, start)}, reverse=True)


def example_from(rung: HandClass, options: Options, start: Key) -> Hand | None:
    """A hand of this rung whose key starts so."""
    patterns, rng = _starting(rung, options, start), Random(rung.id)
    hands = _hands(rung, options, rng.sample(patterns, min(len(patterns), _MOST_PATTERNS)), rng)
    return next((hand for hand in hands if hand.key[: len(start)] == start), None)


def _starting(rung: HandClass, options: Options, start: Key) -> list[Pattern]:
    return [pattern for pattern in _patterns(rung, options) if pattern[0][: len(start)] == start]


def perfect_low(options: Options) -> Hand:
    return best_lows(options, 1)[0]


def best_lows(options: Options, count: int) -> list[Hand]:
    """A pair or a flush never helps a low, so the best are among the lowest ranks, in mixed suits."""
    ladder = low_ladder(options)
    rank_sets = combinations(ladder.ladder.scale.ranks[-options.hand_size - count :], options.hand_size)
    lows = [holding(map(card_of, ranks, cycle(SUITS))) for ranks in rank_sets]
    return [ladder.best(cards) for cards in sorted(lows, key=low_strengths(ladder).of, reverse=True)[:count]]


def _patterns(rung: HandClass, options: Options) -> list[Pattern]:
    ladder = high_ladder(options)
    return index_of(rung, ladder.scale).patterns if rung in ladder.rungs else []


def _hands(
    rung: HandClass, options: Options, patterns: Iterable[Pattern], rng: Random, gone: Iterable[Card] = ()
) -> Iterator[Hand]:
    ladder, wild = high_ladder(options), fixed_wild_cards(options.wild)
    pack = list(full_pack(options))
    for card in gone:
        pack.remove(card)
    for _, slots in patterns:
        for _ in range(_TRIES_A_PATTERN):
            cards = _fill(slots, pack, wild, rng)
            if len(cards) < len(slots):
                break
            hand = ladder.best(holding(cards, wild=wild, bug=options.joker != "wild"))
            if hand.hand_class is rung:
                yield hand
                break


def _fill(slots: Iterable[int], pack: list[Card], wild: frozenset[Card], rng: Random) -> list[Card]:
    left, cards = list(pack), []
    for mask in slots:
        fits = [card for card in cards_of(mask) if card in left and card not in wild]
        if not (fits := fits or [card for card in left if card is JOKER or card in wild]):
            break
        cards.append(rng.choice(fits))
        left.remove(cards[-1])
    return cards
