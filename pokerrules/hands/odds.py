"""How often each class is dealt. The engine says what each kind of hand is; this module only counts."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from math import comb, sqrt
from random import Random
from typing import Any

from pokerrules.basics.cards import NO_RANK, RANK_LETTERS, RANK_NAMES, Card
from pokerrules.basics.errors import PokerError
from pokerrules.hands import freaks, standard
from pokerrules.hands.hand import HandClass
from pokerrules.hands.high import Ladder, high_ladder
from pokerrules.hands.holding import holding
from pokerrules.hands.kinds import kinds
from pokerrules.hands.ladder import CLASSES
from pokerrules.hands.lows import low_ladder
from pokerrules.hands.packs import full_pack
from pokerrules.hands.ranking import MOST_CARDS, Ranking, require_no_deal
from pokerrules.hands.strengths import low_strengths
from pokerrules.hands.whole_hands import count_whole_hands
from pokerrules.hands.wild import fixed_wild_cards, lowest_rank, of_rank
from pokerrules.options.declared import Options

SAMPLE_SIZE = 40_000  # gives a margin of half a point

# Under options with no personal wild rank, a function that gives a hand's label.
Labeller = Callable[[Options], Callable[[Sequence[Card]], str]]


@dataclass(frozen=True)
class Odds:
    counts: Mapping[str, int]  # best first, with 0 for what is in play but never came
    sampled: bool = False
    rungs: Mapping[str, int] | None = None  # the same hands by `rung_label`, where they are high hands

    @property
    def by_rung(self) -> "Odds":
        """What a chart in the ladder's order needs, since one class may stand on both sides of another."""
        return Odds(self.rungs or self.counts, self.sampled)

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def margin(self) -> float:
        """How far any share of a sample may be from the truth, 19 times in 20."""
        return round(0.98 / sqrt(self.total), 4) if self.sampled else 0.0

    def share(self, label: str) -> float:
        return self.counts.get(label, 0) / self.total

    def to_json(self) -> dict[str, Any]:
        sample = {"sampled": self.total, "margin": self.margin} if self.sampled else {}
        return {"total": self.total, "counts": dict(self.counts), **sample}


@lru_cache(maxsize=64)
def high_odds(options: Options, cards: int = 5, sample_size: int = SAMPLE_SIZE) -> Odds:
    """How often each class id is the best high hand among this many cards."""
    _check(options, cards)
    ladder = high_ladder(options)
    exact = cards <= 5 or (cards <= 7 and all(_few_kinds(ladder, options)))
    counts = _count_high(options, cards, ladder) if exact else _sample(options, cards, sample_size, _high_class)
    by_class = {rung.id: 0 for rung in ladder.rungs if rung is CLASSES[rung.id]}
    for rung in ladder.rungs:
        by_class[rung.id] += counts[rung_label(rung)]
    return Odds(by_class, not exact, {label: counts[label] for label in map(rung_label, ladder.rungs)})


def three_pairs_share(options: Options) -> float:
    """Of hands of six cards. Nothing outranks it and no wild card helps it, so only the pack matters."""
    pack, rung = full_pack(options), freaks.THREE_PAIRS
    return count_whole_hands(high_ladder(options), [rung], pack, 6)[rung] / comb(len(pack), 6)


def rung_label(rung: HandClass) -> str:
    """A class's id, or words for the top of a class on a rung of its own: "four aces"."""
    return rung.id if rung is CLASSES[rung.id] else rung.name.lower()


@lru_cache(maxsize=16)
def low_odds(options: Options, cards: int = 5, sample_size: int = SAMPLE_SIZE) -> Odds:
    """How often the best low is "six-high", "seven-high" and so on, or else of each class id."""
    _check(options, cards)
    options = replace(options, low_limit=None, wild=options.wild if options.wilds_in_low else ())
    ladder, exact = low_ladder(options).ladder, cards <= 5
    counts = _count(options, cards, ladder, _low_kind) if exact else _sample(options, cards, sample_size, _low_kind)
    unpaired = [label for label in map(_so_high, reversed(ladder.scale.ranks)) if counts[label]]
    classes = [rung.id for rung in reversed(ladder.rungs) if rung is not standard.HIGH_CARD]
    return Odds({label: counts[label] for label in unpaired + classes}, not exact)


def _check(options: Options, cards: int) -> None:
    require_no_deal(options)
    if not options.hand_size <= cards <= MOST_CARDS:
        raise PokerError("card-count", f"Deal {options.hand_size} to {MOST_CARDS} cards for a hand, not {cards}.")


def _few_kinds(ladder: Ladder, options: Options) -> Iterator[bool]:
    """For each class, whether it leaves hands of six or seven cards few enough kinds to count."""
    for rung in ladder.rungs:
        if rung is freaks.THREE_PAIRS:  # it sees what is printed on a wild card, so they are not all alike
            yield not options.wild
        else:
            yield rung.suited or ladder.index(rung).sees_only_ranks


def _high_class(options: Options) -> Callable[[Sequence[Card]], str]:
    strength, rung_of = Ranking(options).strength, high_ladder(options).rung_of
    return lambda cards: rung_label(rung_of(strength(cards)))


def _low_kind(options: Options) -> Callable[[Sequence[Card]], str]:
    low, wild = low_ladder(options), fixed_wild_cards(options.wild)

    def kind(cards: Sequence[Card]) -> str:
        as_high = -low_strengths(low).of(holding(cards, wild=wild))
        rung = low.ladder.rung_of(as_high)
        return _so_high(low.ladder.key_of(as_high)[0]) if rung is standard.HIGH_CARD else rung.id

    return kind


def _so_high(rank: int) -> str:
    return f"{RANK_NAMES[rank]}-high"


def _with_lowest(options: Options, rank: int) -> Options:
    """The options as they stand for a player whose lowest rank is this; a hand of jokers has none."""
    fixed = tuple(entry for entry in options.wild if entry != "lowest-rank")
    return replace(options, wild=(*fixed, RANK_LETTERS[rank]) if rank else fixed)


def _count_high(options: Options, size: int, ladder: Ladder) -> Counter[str]:
    """Freaks tell a hundred thousand kinds of five natural cards apart: too many to rank one by one."""
    if size > options.hand_size or not options.freaks or "lowest-rank" in options.wild:
        return _count(options, size, ladder, _high_class)
    wild = fixed_wild_cards(options.wild)
    naturals = [card for card in full_pack(options) if card.rank and card not in wild]
    whole = count_whole_hands(ladder, ladder.rungs, naturals, size)
    counts = _count(options, size, ladder, _high_class, fewest_wild=1)
    return counts + Counter({rung_label(rung): count for rung, count in whole.items()})


def _count(options: Options, size: int, ladder: Ladder, labeller: Labeller, fewest_wild: int = 0) -> Counter[str]:
    counts: Counter[str] = Counter()
    for rank, pack in _by_lowest_rank(options):
        fixed = _with_lowest(options, rank)
        label = labeller(fixed)
        for cards, ways in kinds(ladder, pack, fixed_wild_cards(fixed.wild), size, of_rank(rank) or None, fewest_wild):
            counts[label(cards)] += ways
    return counts


def _by_lowest_rank(options: Options) -> Iterator[tuple[int, list[Card]]]:
    """Where the lowest rank is wild: each rank, with the cards that are no lower. Last, what is left of the pack."""
    pack = list(full_pack(options))
    while "lowest-rank" in options.wild and (rank := lowest_rank(pack, options.ace_is_lowest)):
        yield rank, pack
        pack = [card for card in pack if card.rank != rank]
    yield NO_RANK, pack


def _sample(options: Options, size: int, hands: int, labeller: Labeller) -> Counter[str]:
    rng, pack = Random(0), full_pack(options)
    for_rank = cache(lambda rank: labeller(_with_lowest(options, rank)))
    personal = "lowest-rank" in options.wild
    dealt = (rng.sample(pack, size) for _ in range(hands))
    return Counter(
        for_rank(lowest_rank(cards, options.ace_is_lowest) if personal else NO_RANK)(cards) for cards in dealt
    )
