"""Every hand that a pack can deal, gathered into kinds that a ladder can't tell apart.

Seven cards make 133,784,560 hands, but only some 190,000 kinds: wild cards are all alike, and a suit matters only
when it is long enough for some class to notice. What each class can notice is read from its patterns.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, combinations_with_replacement, groupby, product
from math import comb, prod

from pokerrules.basics.cards import BLACK, JOKER, RED, SUITS, Card, card_of
from pokerrules.hands.high import Ladder
from pokerrules.hands.index import Outline
from pokerrules.hands.whole_hands import Shape

Kind = tuple[list[Card], int]  # one hand of the kind, and how many there are


def kinds(
    ladder: Ladder,
    pack: Sequence[Card],
    wild: frozenset[Card],
    size: int,
    holding_one_of: frozenset[Card] | None = None,
    fewest_wild: int = 0,
) -> Iterator[Kind]:
    """The hands of `size` cards; if wanted, only those that hold at least one of certain wild cards."""
    naturals = [card for card in pack if card is not JOKER and card not in wild]
    wanted = wild if holding_one_of is None else holding_one_of
    wilds = sorted((card for card in pack if card in wild), key=lambda card: card not in wanted)
    unwanted = sum(card not in wanted for card in wilds)
    for jokers, count in product(range(pack.count(JOKER) + 1), range(size + 1)):
        ways = comb(len(wilds), count) - (0 if holding_one_of is None else comb(unwanted, count))
        stand_ins = [*wilds[:count], *[JOKER] * jokers]
        if ways and fewest_wild <= len(stand_ins) <= size:
            ways *= comb(pack.count(JOKER), jokers)
            for cards, more in _natural_kinds(ladder, naturals, size - len(stand_ins), stand_ins):
                yield cards + stand_ins, ways * more


def _natural_kinds(ladder: Ladder, pack: Sequence[Card], size: int, stand_ins: list[Card]) -> Iterator[Kind]:
    suits_of = {rank: tuple(card.suit for card in cards) for rank, cards in groupby(sorted(pack), lambda c: c.rank)}
    of_rank = {rank: [card_of(rank, suit) for suit in SUITS] for rank in suits_of}
    suitings: dict[Shape, list[tuple[list[int], int]]] = {}
    for ranks in combinations_with_replacement(suits_of, size):
        groups = sorted([(suits_of[rank], ranks.count(rank), rank) for rank in set(ranks)])
        shape = tuple([group[:2] for group in groups])
        if shape not in suitings:
            suitings[shape] = _suitings(ladder, shape, stand_ins)
        places = [of_rank[rank] for _, count, rank in groups for _ in range(count)]
        for suits, ways in suitings[shape]:
            yield [*map(list.__getitem__, places, suits)], ways


def _suitings(ladder: Ladder, shape: Shape, stand_ins: list[Card]) -> list[tuple[list[int], int]]:
    """The ways to give suits to these ranks that the ladder can tell apart, each with how many are like it."""
    long, colours = _noticed(ladder, [count for _, count in shape], stand_ins)
    example: dict[Hashable, list[int]] = {}
    ways: Counter[Hashable] = Counter()
    for choice in product(*(Counter(combinations(suits, count)).items() for suits, count in shape)):
        by_suit: list[list[int]] = [[] for _ in SUITS]
        for place, (suits, _) in enumerate(choice):
            for suit in suits:
                by_suit[suit].append(place)
        look = _look(by_suit, long, colours)
        if look not in example:
            example[look] = [suit for suits, _ in choice for suit in suits]
        ways[look] += prod([copies for _, copies in choice])
    return [(suits, ways[look]) for look, suits in example.items()]


def _noticed(ladder: Ladder, counts: list[int], stand_ins: list[Card]) -> tuple[int, bool]:
    """For groups of these sizes: how long a suit must be to matter, and whether colours do."""
    wilds, size = len(stand_ins), sum(counts) + len(stand_ins)
    outline = Outline(
        len(counts) + wilds, size - len(counts), max(counts, default=0) + wilds, size, stand_ins.count(JOKER)
    )
    indexes = [index for index in map(ladder.index, ladder.rungs) if outline.reaches(index.needs)]
    long = min((index.needs.of_a_suit - wilds for index in indexes if index.needs.of_a_suit), default=size + 1)
    return long, any(index.sees_colours for index in indexes)


def _look(by_suit: list[list[int]], long: int, colours: bool) -> Hashable:
    """What the ladder sees of a hand's suits. It never matters which suit is which, nor which colour."""
    long_suits = tuple(sorted([tuple(places) for places in by_suit if len(places) >= long]))
    if not colours:
        return long_suits
    return long_suits, *sorted(tuple(sorted(by_suit[one] + by_suit[other])) for one, other in (RED, BLACK))
