"""Counting the hands in which every card plays and none is wild, straight from the classes' patterns.

The hands of some ranks are one big int, with a bit for each way to suit them. From the top of the ladder down, each
pattern takes those that it fits.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations, groupby, permutations, product
from math import comb, prod

from pokerrules.basics.cards import Card
from pokerrules.hands.hand import HandClass
from pokerrules.hands.high import Ladder
from pokerrules.hands.patterns import Slot, cards_of

Suits = tuple[int, ...]
Shape = tuple[tuple[Suits, int], ...]  # for each rank held: the suits that it comes in, and how many are held


def count_whole_hands(
    ladder: Ladder, classes: Iterable[HandClass], pack: Sequence[Card], size: int
) -> Counter[HandClass]:
    """Each hand of `size` cards counts as the first of these classes that it makes with all of them."""
    suits_of = {rank: tuple(card.suit for card in cards) for rank, cards in groupby(sorted(pack), lambda c: c.rank)}
    rank_of, suits_for = cache(_rank), cache(_suits)
    shapes: dict[tuple[int, ...], Shape] = {}
    left: dict[tuple[int, ...], int] = {}
    counts: Counter[HandClass] = Counter()
    for rung in classes:
        for _, slots in ladder.index(rung).patterns:
            masks = sorted(slots)
            if len(masks) != size or left.get(ranks := tuple(map(rank_of, masks))) == 0:
                continue
            if ranks not in shapes:
                shapes[ranks] = tuple([(suits_of.get(rank, ()), ranks.count(rank)) for rank in dict.fromkeys(ranks)])
                left[ranks] = (1 << prod([comb(len(suits), count) for suits, count in shapes[ranks]])) - 1
            taken = left[ranks] & _fitting(shapes[ranks], tuple(map(suits_for, masks)))
            left[ranks] ^= taken
            counts[rung] += taken.bit_count()
    return counts


def _rank(mask: Slot) -> int:
    return cards_of(mask)[0].rank if cards_of(mask) else 0


def _suits(mask: Slot) -> Suits:
    return tuple(card.suit for card in cards_of(mask))


@lru_cache(maxsize=2048)
def _fitting(shape: Shape, slots: tuple[Suits, ...]) -> int:
    """The hands of this shape that fill these slots, which come in the same order of ranks."""
    found = -1
    for place, (_, count) in enumerate(shape):
        found &= _fitting_at(shape, place, slots[:count])
        slots = slots[count:]
    return found


@lru_cache(maxsize=2048)
def _fitting_at(shape: Shape, place: int, slots: tuple[Suits, ...]) -> int:
    choices = [list(combinations(suits, count)) for suits, count in shape]
    fits = {
        held for held in choices[place] if any(all(map(tuple.__contains__, slots, each)) for each in permutations(held))
    }
    return int("0" + "".join(["01"[hand[place] in fits] for hand in product(*choices)]), 2)
