"""The strength of a high hand as one int, fast.

Each card has a code, and the sum of a hand's codes holds its count of each rank, of wild cards and of each suit, and
which cards it has. Most classes see only a hand's ranks or only its one suit, so two small tables, filled on demand
from the ladder, answer for them. The few freaks that see more are looked for each time.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from pokerrules.card_text import parse_cards
from pokerrules.cards import JOKER, STANDARD_PACK, SUITS, TWO, UNSEEN, Card
from pokerrules.errors import PokerError
from pokerrules.hands.high import high_ladder
from pokerrules.hands.holding import Holding, holding
from pokerrules.hands.packs import PACKS, copies_in_pack, full_pack
from pokerrules.hands.wild import PERSONAL, fixed_wild_cards, lowest_rank, of_rank
from pokerrules.options import Options
from pokerrules.words import counted

MOST_CARDS = 20
_MOST_REMEMBERED = 250_000
_MOST_SPARE = 2  # with more, a hand has too many parts, and one search is quicker

# The fields of a code, from its lowest bit. Ranks are counted in base five: that is dense, so it hashes well.
_WILDS, _BUGS, _SUIT_COUNTS, _CARDS = 31, 37, 39, 63
_RANKS = (1 << _SUIT_COUNTS) - 1  # with the counts of wild cards and bugs
_STAND_INS = _RANKS >> _WILDS << _WILDS
_SUIT_ONE = [1 << _SUIT_COUNTS + 6 * suit for suit in SUITS]
_SUIT_FULL = [32 * one for one in _SUIT_ONE]  # counts start so that a flush's worth reaches this bit
_ANY_SUIT_FULL = sum(_SUIT_FULL)
_FULL_SUITS = {sum(_SUIT_FULL[suit] for suit in suits): suits for n in range(5) for suits in combinations(SUITS, n)}


def _card_bit(card: Card) -> int:
    """Thirteen bits a suit, then the joker's."""
    return 1 << _CARDS + 13 * card.suit + max(card.rank - TWO, 0)


def require_no_deal(options: Options) -> None:
    needs_a_deal = [f"wild={entry}" for entry in options.wild if entry in PERSONAL and entry != "lowest-rank"]
    if needs_a_deal or options.use != "any":
        option = needs_a_deal[0] if needs_a_deal else f"use={options.use}"
        raise PokerError("bad-option", f"The option {option} depends on a deal: judge a whole showdown instead.")


class Ranking:
    """Ranks high hands under options that don't depend on a deal."""

    def __init__(self, options: Options) -> None:
        require_no_deal(options)
        self._options = options
        self._ladder = high_ladder(options)
        self._wild = fixed_wild_cards(options.wild)
        self._copies = copies_in_pack(options)
        self._suited = [rung for rung in self._ladder.rungs if rung.suited]
        self._ranked = [rung for rung in self._ladder.rungs if self._ladder.index(rung).sees_only_ranks]
        self._others = [rung for rung in self._ladder.rungs if rung not in self._suited + self._ranked]
        self._others_above = {
            rung: [other for other in self._ladder.rungs[:place] if other in self._others]
            for place, rung in enumerate(self._ladder.rungs)
        }
        self._look_further = -1 if self._others else _ANY_SUIT_FULL
        self._naturals = [
            sum(_card_bit(card) for card in STANDARD_PACK if card.suit == suit and card not in self._wild)
            for suit in SUITS
        ]
        self._by_ranks: dict[int, int] = {}
        self._by_suit: dict[int, int] = {}

        # A code of 0 leaves a card out of the count, which sends its hand the long way round.
        self._codes = [0] * (UNSEEN + 1)
        if "lowest-rank" not in options.wild:
            for card in full_pack(options):
                self._codes[card] = self._code(card)
        if options.freaks and options.joker != "wild":
            self._codes[JOKER] = 0  # whether a bug may fill a straight then depends on the suits
        self._start = sum(_SUIT_ONE) * (32 - options.hand_size) if self._suited else 0

    def _code(self, card: Card) -> int:
        if card is JOKER or card in self._wild:
            count = _BUGS if card is JOKER and self._options.joker != "wild" else _WILDS
            return (1 << count) + sum(_SUIT_ONE) + _card_bit(card)
        return int(5 ** (card.rank - TWO)) + _SUIT_ONE[card.suit] + _card_bit(card)

    def strength(self, cards: Sequence[Card]) -> int:
        """The greater wins, and equal hands tie. Only strengths from one ranking can be compared."""
        codes = self._codes
        total = self._start
        try:
            for card in cards:
                total += codes[card]
            if (total >> _CARDS).bit_count() != len(cards):
                return self._in_full(cards)
            try:
                strength = self._by_ranks[total & _RANKS]
            except KeyError:
                self._check_count(cards)
                strength = self._learn_ranks(total & _RANKS, tuple(cards))
            return self._with_suits(strength, total, cards) if total & self._look_further else strength
        except (TypeError, IndexError, AttributeError):  # not parsed cards
            return self._in_full(cards)

    def _learn_ranks(self, ranks: int, cards: tuple[Card, ...]) -> int:
        """With a card or two to spare, the best hand is the best that is left when any one card is taken away."""
        if 0 < len(cards) - self._options.hand_size <= _MOST_SPARE:
            strength = 0
            for at, card in enumerate(cards):
                rest = ranks - (self._codes[card] & _RANKS)
                left = self._by_ranks.get(rest) or self._learn_ranks(rest, cards[:at] + cards[at + 1 :])
                strength = left if left > strength else strength
        else:
            strength = _shared(self._ladder.strength_of(self._ranked, self._holding(cards, self._wild)))
        return _remember(self._by_ranks, ranks, strength)

    def _with_suits(self, best: int, total: int, cards: Sequence[Card]) -> int:
        for suit in _FULL_SUITS[total & _ANY_SUIT_FULL]:
            key = (total & self._naturals[suit]) >> _CARDS + 13 * suit | total & _STAND_INS
            if key not in self._by_suit:
                suited = tuple(
                    held for held in self._holding(cards, self._wild).cards if held.power or held.card.suit == suit
                )
                _remember(self._by_suit, key, self._ladder.strength_of(self._suited, Holding(suited)))
            best = max(best, self._by_suit[key])
        if self._others and (higher := self._others_above[self._ladder.rung_of(best)]):
            return self._ladder.strength_of(higher, self._holding(cards, self._wild)) or best
        return best

    def _in_full(self, given: Sequence[Card]) -> int:
        """The long way round, for cards that must be read, checked or looked at one by one."""
        parsed = isinstance(given, list | tuple) and all(isinstance(card, Card) for card in given)
        cards = given if parsed else parse_cards(given)
        self._check_count(cards)
        for card, count in Counter(cards).items():
            if not self._copies[card]:
                pack = PACKS[self._options.pack].name
                raise PokerError("not-in-pack", f"This {pack} has no {card.symbol}.", cards=[card])
            if count > self._copies[card]:
                raise PokerError("duplicate-card", f"The {card.symbol} is in the hand too often.", cards=[card])
        wild = self._wild
        if "lowest-rank" in self._options.wild:
            wild |= of_rank(lowest_rank(cards, self._options.ace_is_lowest))
        return self._ladder.strength_of(self._ladder.rungs, self._holding(cards, wild))

    def _check_count(self, cards: Sequence[Card]) -> None:
        fewest = self._options.hand_size
        if not fewest <= len(cards) <= MOST_CARDS:
            raise PokerError(
                "card-count", f"A hand needs {fewest} to {MOST_CARDS} cards, not {counted(len(cards), 'card')}."
            )

    def _holding(self, cards: Sequence[Card], wild: frozenset[Card]) -> Holding:
        return holding(cards, wild=wild, bug=self._options.joker != "wild")


@lru_cache(maxsize=16_384)
def _shared(strength: int) -> int:
    """Equal strengths as one object, so that the table stays in the processor's cache."""
    return strength


def _remember(table: dict[int, int], key: int, strength: int) -> int:
    if len(table) >= _MOST_REMEMBERED:
        table.clear()
    table[key] = strength
    return strength
