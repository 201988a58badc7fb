"""The bare strength of a player's best hand: the same number that a ladder's search gives, but from tables."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import combinations

from pokerrules.basics.cards import CLUBS, JOKER, Card
from pokerrules.hands import tables
from pokerrules.hands.hand import HandClass
from pokerrules.hands.high import Ladder
from pokerrules.hands.holding import Holding
from pokerrules.hands.lows import QUALIFIED, LowLadder
from pokerrules.hands.patterns import NO_STAND_IN, RANK_SLOTS, Scale, most_of_a_suit
from pokerrules.hands.tables import ANY_SUIT_FULL, FULL_SUITS, KEY, ONE_OF_SUIT, Patterns, Table

_ONE_WILD = 1 << KEY + tables.WILDS
_NONE = -(1 << 50)  # below any hand
_MOST_CHOICES = 400  # with more ways to choose a hand, one search is quicker than looking each up


class _Lookup:
    """What high and low share: coding the cards, and trying each allowed choice of them."""

    def __init__(self, scale: Scale, wild_code: int) -> None:
        self.size = scale.size
        self.wild_code = wild_code
        self.codes = tables.natural_codes(scale)[:]
        self.codes[JOKER] = wild_code
        self.start = tables.suit_counts_start(scale.size)
        self.codes_with = lru_cache(maxsize=128)(self._codes_with)

    def _codes_with(self, wild: frozenset[Card]) -> list[int]:
        return [self.wild_code if card in wild else code for card, code in enumerate(self.codes)]

    def coded(self, cards: Holding) -> tuple[list[int], list[int]]:
        codes = self.codes_with(cards.wild)
        if cards.unpaid:
            own = [self.wild_code if held.power else self.codes[held.card] for held in cards.cards if held.own]
        else:
            own = [codes[card] for card in cards.own]
        return own, [codes[card] for card in cards.table] if cards.table else []

    def looked_up(self, strengths: Table[int], cards: Holding) -> tuple[int, tuple[int, ...]]:
        """The best by ranks alone, and the suits that have cards enough for a flush."""
        if cards.own_to_play is None and not cards.unpaid:
            codes, total = self.codes_with(cards.wild), self.start
            for card in cards.own + cards.table:
                total += codes[card]
            return strengths[total >> KEY], FULL_SUITS[total & ANY_SUIT_FULL]
        own, table = self.coded(cards)
        suits = FULL_SUITS[sum(own, self.start) + sum(table) & ANY_SUIT_FULL]
        return self.best(strengths, own, table, cards.own_to_play), suits

    def best(self, strengths: Table[int], own: list[int], table: list[int], own_to_play: Sequence[int] | None) -> int:
        if own_to_play is None:
            return strengths[sum(own) + sum(table) >> KEY]
        own, table = [code >> KEY for code in own], [code >> KEY for code in table]
        best = _NONE
        for count in own_to_play:
            mine, shared = (
                set(map(sum, combinations(own, count))),
                set(map(sum, combinations(table, self.size - count))),
            )
            best = max([best, *[strengths[some + rest] for some in mine for rest in shared]])
        return best

    def best_in_suit(self, strengths: Table[int], cards: Holding, suit: int) -> int:
        of_the_suit = ONE_OF_SUIT[suit]
        if cards.own_to_play is None and not cards.unpaid:
            codes, total = self.codes_with(cards.wild), 0
            for card in cards.own + cards.table:
                if codes[card] & of_the_suit:
                    total += codes[card]
            return strengths[total >> KEY]
        own, table = ([code for code in codes if code & of_the_suit] for codes in self.coded(cards))
        return self.best(strengths, own, table, cards.own_to_play)


def _sees(rung: HandClass, scale: Scale) -> str:
    slots = rung.slots(scale)
    if RANK_SLOTS.issuperset(slots):
        return "ranks"
    return "one suit" if rung.suited and not any(mask & NO_STAND_IN for mask in slots) else "more"


def _seeing(what: str, rungs: Iterable[HandClass], scale: Scale) -> list[HandClass]:
    return [rung for rung in rungs if _sees(rung, scale) == what]


class HighStrengths(_Lookup):
    """Most classes see only a hand's ranks, or only its one suit, and a table answers for each of those sorts.

    The few freaks that see more are searched for each time, if they could beat what the tables give.
    """

    def __init__(self, ladder: Ladder) -> None:
        super().__init__(ladder.scale, _ONE_WILD | tables.ONE_OF_EACH)
        self.ladder = ladder
        self.ranked, self.suited, self.others = (
            _seeing(what, ladder.rungs, ladder.scale) for what in ("ranks", "one suit", "more")
        )
        self.by_ranks = self._table(Patterns(self.ranked, ladder.scale))
        of_a_suit = {rung: most_of_a_suit(rung.slots(ladder.scale)) for rung in self.others}
        self._others_above = {
            rung: [(other, of_a_suit[other]) for other in ladder.rungs[:place] if other in of_a_suit]
            for place, rung in enumerate(ladder.rungs)
        }

    @cached_property
    def by_suit(self) -> Table[int]:
        return self._table(Patterns(self.suited, self.ladder.scale, (CLUBS,)))

    def _table(self, patterns: Patterns) -> Table[int]:
        ladder = self.ladder
        worths = Table(lambda place: _worth(ladder, patterns, place - 1) if place else _NONE)

        def learn(key: int) -> int:
            place = patterns.within_reach(key).bit_length()
            if ladder.natural_beats_wild and place:
                return worths[place] + patterns.naturals(key, patterns.at(place - 1)[1])
            return worths[place]

        return Table(learn)

    def of(self, cards: Holding, least: int = 0) -> int:
        """The cards must be enough for a hand. No class is searched for that is under the strength `least`."""
        if cards.own_to_play and cards.ways_to_choose(self.size) > _MOST_CHOICES:
            return self.ladder.strength_of(self._down_to(least), cards)
        best, suits = self.looked_up(self.by_ranks, cards)
        if suits and self.suited:
            best = max(best, *[self.best_in_suit(self.by_suit, cards, suit) for suit in suits])
        if cards.bug and (JOKER in cards.own or JOKER in cards.table):
            # The tables took the bug for fully wild, so none of their classes that stands higher can be made.
            out_of_reach = self.ladder.rungs[: self.ladder.rungs.index(self.ladder.rung_of(best))]
            left = [rung for rung in self._down_to(least) if rung in self.others or rung not in out_of_reach]
            return self.ladder.strength_of(left, cards)
        return self.with_others(best, cards, least) if self.others else best

    def _down_to(self, least: int) -> Sequence[HandClass]:
        rungs = self.ladder.rungs
        return rungs[: rungs.index(self.ladder.rung_of(least)) + 1] if least else rungs

    def with_others(self, best: int, cards: Holding, least: int = 0) -> int:
        above = self._others_above[self.ladder.rung_of(best)]
        if not above:
            return best
        codes = self.codes_with(cards.wild)
        longest = tables.longest_suit(sum([codes[card] for card in cards.own + cards.table]))
        higher = [rung for rung, of_a_suit in above if of_a_suit <= longest]
        if least > best:
            higher = [rung for rung in self._down_to(least) if rung in higher]
        return (higher and self.ladder.strength_of(higher, cards)) or best


class LowStrengths(_Lookup):
    """A table gives the lowest ranks. Only if one suit could supply them all is the ladder searched."""

    def __init__(self, low: LowLadder) -> None:
        ladder = low.ladder
        super().__init__(ladder.scale, _ONE_WILD)  # a wild card keeps out of any flush
        self.low = low
        self._flushes_count = any(rung.suited for rung in ladder.rungs)
        patterns = Patterns(_seeing("ranks", ladder.rungs, ladder.scale), ladder.scale)
        honest, qualifying = _honest(patterns), _qualifying(patterns, low.limit)
        worths = Table(lambda place: QUALIFIED * (qualifying >> place & 1) - _worth(ladder, patterns, place))

        def learn(key: int) -> int:
            found = patterns.within_reach(key) & honest
            found = found & qualifying or found
            return worths[(found & -found).bit_length() - 1] if found else _NONE

        self._by_ranks = Table(learn)

    def of(self, cards: Holding) -> int:
        """The cards must be enough for a hand."""
        if cards.own_to_play and cards.ways_to_choose(self.size) > _MOST_CHOICES:
            return self.low.best(cards).strength
        best, suits = self.looked_up(self._by_ranks, cards)
        if suits and self._flushes_count and any(self.best_in_suit(self._by_ranks, cards, s) == best for s in suits):
            return self.low.best(cards).strength
        return best


def _worth(ladder: Ladder, patterns: Patterns, place: int) -> int:
    rung, (key, _) = patterns.at(place)
    return ladder.strength(rung, key)


def _honest(patterns: Patterns) -> int:
    """All but those whose ranks make a higher class: a straight can't be passed off as a high card."""
    honest, higher = -1, set()
    for start, index in reversed(list(zip(patterns.starts, patterns.indexes, strict=False))):
        if not index.needs.repeats:
            for place, (_, slots) in enumerate(index.patterns, start):
                if sum(slots) in higher:
                    honest ^= 1 << place
                higher.add(sum(slots))
    return honest


def _qualifying(patterns: Patterns, limit: int | None) -> int:
    """An unpaired hand's key starts with its top card."""
    return sum(
        (1 << bisect_left(index.patterns, ((limit + 1,),))) - 1 << start
        for start, index in zip(patterns.starts, patterns.indexes, strict=False)
        if limit and not index.needs.repeats
    )


high_strengths = lru_cache(maxsize=32)(HighStrengths)
low_strengths = lru_cache(maxsize=8)(LowStrengths)
