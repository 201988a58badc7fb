"""The most cards, of four, that repeat no rank and no suit; then the lowest."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from pokerrules.basics.cards import ACE, LOW_ACE, RANK_NAMES, SIX, SUITS, Card, card_of, rank_index
from pokerrules.basics.words import a, counted, number
from pokerrules.hands.hand import CARD_BY_CARD, Hand, HandClass, TieBreak
from pokerrules.hands.holding import Held, Holding, holding
from pokerrules.hands.packs import PACKS
from pokerrules.parts.asks import Ask, or_better
from pokerrules.parts.keys import Keys
from pokerrules.parts.rankings.ranking import QUALIFIES, Band, ShareRanking

SIZE = 4
BADUGI = HandClass("badugi", "Badugi", "", (TieBreak("the number of cards", number), *CARD_BY_CARD))

Chosen = tuple[tuple[int, Held], ...]  # the cards that count, each with its value, from the lowest
# Of the cards chosen so far: their suits as bits, how many are own and how many the table's, and the same of the wild.
_Used = tuple[int, int, int, int, int]


@dataclass(frozen=True)
class Badugi(ShareRanking):
    id = "badugi"
    keys = ("needs", "ace")
    asks = (
        Ask("needs", "To win, it must be", [(None, "Anything"), *or_better(range(SIX, ACE))]),
        Ask("ace", "The ace is", [(None, "Low"), ("high", "High")]),
    )
    sources = ("any", "own", "hole")
    share_options = ("wild",)
    sees_suits = True

    ace: int = LOW_ACE
    needs: int | None = None

    @classmethod
    def read(cls, keys: Keys) -> Self:
        return cls(
            ace=LOW_ACE if keys.choice("ace", ("low", "high"), "low") == "low" else ACE, needs=keys.rank("needs")
        )

    def misfit(self) -> str:
        if self.needs and self._values[SIZE - 1] > self.needs:
            return "no four ranks of this deck are as low as it needs: raise needs"
        return ""

    @property
    def heeds(self) -> tuple[str, ...]:
        return ("wild", "jokers", "wilds-in-low")

    @property
    def size(self) -> int:
        return SIZE

    @property
    def uses_wild(self) -> bool:
        return self.options.wilds_in_low

    @property
    def has_qualifier(self) -> bool:
        return bool(self.needs)

    def _value(self, card: Card) -> int:
        return self.ace if card.rank == ACE else card.rank

    @cached_property
    def _values(self) -> list[int]:
        return sorted(self.ace if rank == ACE else rank for rank in PACKS[self.options.pack].ranks)

    def best(self, cards: Holding) -> Hand | None:
        chosen = self._choose(cards)[::-1]
        if not chosen:
            return None
        spare_suits = iter([suit for suit in SUITS if all(held.power or held.card.suit != suit for _, held in chosen)])
        spelt = "-".join(rank_index(value) for value, _ in chosen)
        return Hand(
            name=f"{spelt} badugi" if len(chosen) == SIZE else f"{number(len(chosen))}-card {spelt}",
            cards=tuple(held.card for _, held in chosen),
            plays_as=tuple(card_of(value, next(spare_suits)) if held.power else held.card for value, held in chosen),
            wild=tuple(bool(held.power) for _, held in chosen),
            strength=_strength(chosen),
            hand_class=BADUGI,
            key=(len(chosen), *(value for value, _ in chosen)),
            qualifies=self._qualifies(chosen),
        )

    def score(self, cards: Holding) -> int | None:
        chosen = self._choose(cards)
        return _strength(chosen) + QUALIFIES * self._qualifies(chosen) if chosen else None

    def _qualifies(self, chosen: Chosen) -> bool:
        return not self.needs or (len(chosen) == SIZE and max(value for value, _ in chosen) <= self.needs)

    def _choose(self, cards: Holding) -> Chosen:
        """Going up the ranks, the first way found to use the same suits and places is the lowest."""
        room = [(SIZE, SIZE)] if cards.own_to_play is None else [(own, SIZE - own) for own in cards.own_counts(SIZE)]
        wild = [[held for held in cards.cards if held.power and held.own == own] for own in (True, False)]
        natural: dict[int, list[Held]] = {}
        for held in cards.cards:
            if not held.power:
                natural.setdefault(self._value(held.card), []).append(held)
        found: dict[_Used, tuple[int, Chosen]] = {(0, 0, 0, 0, 0): (0, ())}
        for value in self._values if wild[0] or wild[1] else sorted(natural):
            for used, (ranks, chosen) in list(found.items()):
                for held, after in _next_cards(used, natural.get(value, ()), wild):
                    fits = any(after[1] <= own and after[2] <= table for own, table in room)
                    if fits and (after not in found or ranks | 1 << value < found[after][0]):
                        found[after] = ranks | 1 << value, (*chosen, (value, held))
            if any(own + table == SIZE for _, own, table, _, _ in found):
                break
        return min(found.items(), key=lambda each: (-len(each[1][1]), each[1][0], each[0][3] + each[0][4]))[1][1]

    @property
    def name(self) -> str:
        return "the badugi"

    @property
    def winner(self) -> str:
        return "best badugi"

    @property
    def what_counts(self) -> str:
        return f"qualifying badugi (four cards, none above {a(RANK_NAMES[self.needs])})" if self.needs else "badugi"

    @property
    def rules(self) -> tuple[str, ...]:
        ace = "low" if self.ace == LOW_ACE else "high"
        needs = (f"It takes all four, {RANK_NAMES[self.needs]} or better.",) if self.needs else ()
        return (f"A badugi is up to four low cards, no two of a rank or a suit, with aces {ace}.", *needs)

    def reminders(self, winning: Sequence[Hand], losing: Sequence[Hand]) -> Iterator[str]:
        if any(len(hand.cards) < SIZE for hand in (*winning, *losing)):
            yield "In a badugi, a card that repeats a rank or a suit doesn't count, and more cards beat fewer."

    def band(self, hand: Hand) -> Band:
        count, top = hand.key[:2]
        return (
            Band((count, -top), f"{RANK_NAMES[top]} high") if count == SIZE else Band((count,), counted(count, "card"))
        )

    def keeps(self, cards: Sequence[Card], wilds: int = 0) -> list[Card]:
        chosen = self._choose(holding(cards))[: SIZE - min(wilds, SIZE)]
        is_whole = len(chosen) + wilds >= SIZE
        return [held.card for value, held in chosen if is_whole or value <= self._values[len(self._values) * 2 // 3]]

    def in_order(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=self._value)

    def has_a_start(self, own: Sequence[Card], shared: Sequence[Card] = ()) -> bool:
        return len(self.keeps([*own, *shared])) * 2 > min(len(own) + len(shared), SIZE)

    def is_worth_aiming_at(self, cards: Sequence[Card]) -> bool:
        return len(self.keeps(cards)) == SIZE


def _next_cards(used: _Used, naturals: Iterable[Held], wild: list[list[Held]]) -> Iterator[tuple[Held, _Used]]:
    suits, own, table, own_wild, table_wild = used
    for held in naturals:
        if not suits >> held.card.suit & 1:
            yield held, (suits | 1 << held.card.suit, own + held.own, table + (not held.own), own_wild, table_wild)
    if own_wild < len(wild[0]):
        yield wild[0][own_wild], (suits, own + 1, table, own_wild + 1, table_wild)
    if table_wild < len(wild[1]):
        yield wild[1][table_wild], (suits, own, table + 1, own_wild, table_wild + 1)


def _strength(chosen: Chosen) -> int:
    """With a bit for each rank, comparing from the top card down is comparing numbers."""
    return (len(chosen) << ACE + 1) - sum([1 << value for value, _ in chosen])
