"""The public way to rank high hands: the tables of `strengths.py`, behind the quickest check of the cards."""

from collections import Counter
from collections.abc import Sequence

from pokerrules.card_text import parse_cards
from pokerrules.cards import JOKER, STANDARD_PACK, SUITS, TWO, UNSEEN, Card
from pokerrules.errors import PokerError
from pokerrules.hands import tables
from pokerrules.hands.high import high_ladder
from pokerrules.hands.holding import Holding
from pokerrules.hands.packs import PACKS, copies_in_pack, full_pack
from pokerrules.hands.strengths import high_strengths
from pokerrules.hands.tables import ANY_SUIT_FULL, CODE_BITS, FULL_SUITS, KEY
from pokerrules.hands.wild import PERSONAL, fixed_wild_cards, lowest_rank, of_rank
from pokerrules.options import Options
from pokerrules.words import counted

MOST_CARDS = 20
_MOST_REMEMBERED = 120_000
_STAND_INS = KEY >> tables.WILDS << tables.WILDS


def _card_bit(card: Card) -> int:
    """Above a card's code: thirteen bits a suit, then the joker's. A card given twice leaves a bit too few."""
    return 1 << CODE_BITS + 13 * card.suit + max(card.rank - TWO, 0)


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
        self._start = strengths.start if strengths.suited else 0
        self._look_further = -1 if strengths.others else ANY_SUIT_FULL
        self._naturals = [
            sum(_card_bit(card) for card in STANDARD_PACK if card.suit == suit and card not in self._wild)
            for suit in SUITS
        ]
        # Only for hands that have been checked, so that finding one here is check enough.
        self._by_ranks: dict[int, int] = {}
        self._by_suit: dict[int, int] = {}

        # A code of 0 leaves a card out of the count, which sends its hand the long way round.
        self._codes = [0] * (UNSEEN + 1)
        if "lowest-rank" not in options.wild:
            for card in full_pack(options):
                self._codes[card] = self._code(card) + _card_bit(card)
        if options.freaks and self._bug:
            self._codes[JOKER] = 0  # whether a bug may fill a straight then depends on the suits

    def _code(self, card: Card) -> int:
        if card is JOKER and self._bug:
            return (1 << tables.BUGS) + tables.ONE_OF_EACH
        return self._strengths.wild_code if card in self._wild else self._strengths.codes[card]

    def strength(self, cards: Sequence[Card]) -> int:
        """The greater wins, and equal hands tie. Only strengths from one ranking can be compared."""
        codes = self._codes
        total = self._start
        try:
            for card in cards:
                total += codes[card]
            if (total >> CODE_BITS).bit_count() != len(cards):
                return self._in_full(cards)
            strength = self._by_ranks.get(total & KEY) or self._learn_ranks(total & KEY, cards)
            return self._with_suits(strength, total, cards) if total & self._look_further else strength
        except (TypeError, IndexError, AttributeError):  # not parsed cards
            return self._in_full(cards)

    def _learn_ranks(self, key: int, cards: Sequence[Card]) -> int:
        self._check_count(cards)
        strengths = self._strengths
        if key >> tables.BUGS:
            strength = strengths.ladder.strength_of(strengths.ranked, self._holding(cards, self._wild))
        else:
            strength = strengths.by_ranks.learn(key)
        return _remember(self._by_ranks, key, strength)

    def _with_suits(self, best: int, total: int, cards: Sequence[Card]) -> int:
        for suit in FULL_SUITS[total & ANY_SUIT_FULL]:
            key = (total & self._naturals[suit]) >> CODE_BITS + 13 * suit | total & _STAND_INS
            strength = self._by_suit.get(key) or self._learn_suit(key, suit, cards)
            best = strength if strength > best else best
        return self._strengths.with_others(best, self._holding(cards, self._wild)) if self._strengths.others else best

    def _learn_suit(self, key: int, suit: int, cards: Sequence[Card]) -> int:
        strengths, suited = self._strengths, [card for card in cards if self._codes[card] & tables.ONE_OF_SUIT[suit]]
        if key >> tables.BUGS:
            strength = strengths.ladder.strength_of(strengths.suited, self._holding(suited, self._wild))
        else:
            strength = strengths.by_suit[sum([self._codes[card] for card in suited]) & KEY]
        return _remember(self._by_suit, key, strength)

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


def _remember(table: dict[int, int], key: int, strength: int) -> int:
    if len(table) >= _MOST_REMEMBERED:
        table.clear()
    table[key] = strength
    return strength
