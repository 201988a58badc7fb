"""The public way to rank high hands: the tables of `strengths.py`, behind the quickest check of the cards."""

from collections import Counter
from collections.abc import Sequence

from pokerrules.basics.card_text import parse_cards
from pokerrules.basics.cards import JOKER, STANDARD_PACK, SUITS, UNSEEN, Card
from pokerrules.basics.errors import PokerError
from pokerrules.basics.memory import remember
from pokerrules.basics.words import counted
from pokerrules.hands import tables
from pokerrules.hands.high import high_ladder
from pokerrules.hands.holding import Holding
from pokerrules.hands.packs import PACKS, copies_in_pack, full_pack
from pokerrules.hands.strengths import high_strengths
from pokerrules.hands.tables import ANY_SUIT_FULL, FULL_SUITS
from pokerrules.hands.wild import PERSONAL, fixed_wild_cards, lowest_rank, of_rank
from pokerrules.options.declared import Options

MOST_CARDS = 20
_MOST_SUMMED = 7

# Under each card's code lie three bits for every card, to count it in. So one test finds a card given twice.
_CODE = 3 * (UNSEEN + 1)
_KEY = _CODE + tables.KEY
_UNKNOWN = 1 << 3 * UNSEEN  # as a code: its hand goes the long way round, as if a card were there twice
_TWICE = sum(0b110 << 3 * card for card in range(UNSEEN + 1)) | _UNKNOWN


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
        self._strengths = strengths = high_strengths(high_ladder(options))
        self._wild = fixed_wild_cards(options.wild)
        self._bug = options.joker != "wild"
        self._copies = copies_in_pack(options)
        self._naturals = [
            sum(1 << 3 * card for card in STANDARD_PACK if card.suit == suit and card not in self._wild)
            for suit in SUITS
        ]
        # Only for hands that have been checked, so that finding one here is check enough.
        self._by_ranks: dict[int, int] = {}
        self._by_suit: dict[int, int] = {}

        self._codes = [_UNKNOWN] * (UNSEEN + 1)
        if "lowest-rank" not in options.wild:
            for card in full_pack(options):
                self._codes[card] = self._code(card) << _CODE | 1 << 3 * card
        if options.freaks and self._bug:
            self._codes[JOKER] = _UNKNOWN  # whether a bug may fill a straight then depends on the suits
        self._start = strengths.start << _CODE if strengths.suited else 0
        self._first_codes = [code + self._start for code in self._codes]
        self._look_further = -1 if strengths.others else ANY_SUIT_FULL << _CODE | _TWICE

    def _code(self, card: Card) -> int:
        if card is JOKER and self._bug:
            return 1 << tables.KEY + tables.BUGS | tables.ONE_OF_EACH
        return self._strengths.wild_code if card in self._wild else self._strengths.codes[card]

    def strength(self, cards: Sequence[Card]) -> int:
        """The greater wins, and equal hands tie. Only strengths from one ranking can be compared."""
        codes = self._codes
        try:
            if len(cards) == _MOST_SUMMED:  # the usual case, a fifth quicker with no loop
                a, b, c, d, e, f, g = cards
                total = self._first_codes[a] + codes[b] + codes[c] + codes[d] + codes[e] + codes[f] + codes[g]
            elif len(cards) < _MOST_SUMMED:
                total = self._start
                for card in cards:
                    total += codes[card]
            else:
                return self._in_full(cards)
            if total & self._look_further:
                return self._with_suits(total, cards)
            return self._by_ranks.get(total >> _KEY) or self._learn_ranks(total >> _KEY, cards)
        except (TypeError, IndexError, AttributeError):  # not parsed cards
            return self._in_full(cards)

    def _learn_ranks(self, key: int, cards: Sequence[Card]) -> int:
        if not all(isinstance(card, Card) for card in cards):  # bare numbers index the tables too
            return self._in_full(cards)
        self._check_count(cards)
        strengths = self._strengths
        if key >> tables.BUGS:
            strength = strengths.ladder.strength_of(strengths.ranked, self._holding(cards, self._wild))
        else:
            strength = strengths.by_ranks.learn(key)
        return remember(self._by_ranks, key, strength, tables.MOST_REMEMBERED)

    def _with_suits(self, total: int, cards: Sequence[Card]) -> int:
        if total & _TWICE:
            return self._in_full(cards)
        key = total >> _KEY
        best = self._by_ranks.get(key) or self._learn_ranks(key, cards)
        for suit in FULL_SUITS[total >> _CODE & ANY_SUIT_FULL]:
            suited = (total & self._naturals[suit]) >> 3 * suit | key >> tables.WILDS << _CODE
            strength = self._by_suit.get(suited) or self._learn_suit(suited, suit, cards)
            best = strength if strength > best else best
        return self._strengths.with_others(best, self._holding(cards, self._wild)) if self._strengths.others else best

    def _learn_suit(self, suited: int, suit: int, cards: Sequence[Card]) -> int:
        cards = [card for card in cards if self._codes[card] >> _CODE & tables.ONE_OF_SUIT[suit]]
        strengths, key = self._strengths, sum([self._codes[card] for card in cards]) >> _KEY
        if key >> tables.BUGS:
            strength = strengths.ladder.strength_of(strengths.suited, self._holding(cards, self._wild))
        else:
            strength = strengths.by_suit[key]
        return remember(self._by_suit, suited, strength, tables.MOST_REMEMBERED)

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
        return self._strengths.of(self._holding(cards, wild))

    def _check_count(self, cards: Sequence[Card]) -> None:
        fewest = self._options.hand_size
        if not fewest <= len(cards) <= MOST_CARDS:
            raise PokerError(
                "card-count", f"A hand needs {fewest} to {MOST_CARDS} cards, not {counted(len(cards), 'card')}."
            )

    def _holding(self, cards: Sequence[Card], wild: frozenset[Card]) -> Holding:
        return Holding(tuple(cards), (), wild, self._bug)
