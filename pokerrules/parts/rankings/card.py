"""One printed card: the highest or the lowest of a suit, or a single named card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from pokerrules.basics.cards import ACE, LOW_ACE, STANDARD_PACK, SUIT_NAMES, Card
from pokerrules.basics.words import capital
from pokerrules.hands.hand import Hand, HandClass
from pokerrules.hands.holding import Holding
from pokerrules.hands.packs import PACKS, full_pack
from pokerrules.hands.unsuited import Unsuited
from pokerrules.hands.wild import FIXED, fixed_wild_cards, one_of
from pokerrules.parts.asks import Ask
from pokerrules.parts.keys import Keys
from pokerrules.parts.rankings.ranking import QUALIFIES, Band, Bounds, ShareRanking, plain_hand

CARD = HandClass("card", "One card", "", ())
_SUITS = [(suit, capital(suit)) for suit in reversed(SUIT_NAMES)]


@dataclass(frozen=True)
class OneCard(ShareRanking):
    id = "card"
    keys = ("of", "best", "ace")
    label = "One card, such as the high spade"
    asks = (
        Ask(
            "of", "Which suit, or card?", [*_SUITS, *((card.text, capital(card.name)) for card in STANDARD_PACK[::-1])]
        ),
        Ask("best", "The winner is", [(None, "The highest"), ("lowest", "The lowest")], only_with=("of", SUIT_NAMES)),
        Ask("ace", "The ace is", [(None, "High"), ("low", "Low")], only_with=("of", SUIT_NAMES)),
    )
    sources = ("hole", "own")

    of: str = "spades"  # a suit or a card, as an entry of `wild`
    lowest: bool = False
    ace: int = ACE
    in_the_hole: bool = True

    @classmethod
    def read(cls, keys: Keys) -> Self:
        of, *more = keys.cards("of")
        if more or not (of in SUIT_NAMES or len(FIXED[of][1]) == 1):
            raise keys.fault("of", 'takes one suit or one card, as in "spades" or "Qs"')
        for key in ("best", "ace"):
            if key in keys and of not in SUIT_NAMES:
                raise keys.fault(key, "is of no use with a single card: leave it out")
        return cls(
            of=of,
            lowest=keys.choice("best", ("highest", "lowest"), "highest") == "lowest",
            ace=ACE if keys.choice("ace", ("high", "low"), "high") == "high" else LOW_ACE,
            in_the_hole=keys.choice("from", cls.sources, "hole") == "hole",
        )

    def misfit(self) -> str:
        if self._worths.keys().isdisjoint(full_pack(self.options)):
            return f"the {PACKS[self.options.pack].name} has no {one_of([self.of])}: choose another card"
        return ""

    @property
    def size(self) -> int:
        return 1

    @property
    def may_go_unwon(self) -> bool:
        return True

    @cached_property
    def _worths(self) -> dict[Card, int]:
        values = {card: self.ace if card.rank == ACE else card.rank for card in fixed_wild_cards((self.of,))}
        return {card: ACE + 1 - value if self.lowest else value for card, value in values.items()}

    def best(self, cards: Holding) -> Hand | None:
        kept = self.keeps(cards.own)
        return plain_hand(CARD, kept[0].symbol, kept, (kept[0].rank,), self._worths[kept[0]]) if kept else None

    def score(self, cards: Holding) -> int | None:
        worths = [self._worths[card] for card in cards.own if card in self._worths]
        return max(worths) + QUALIFIES if worths else None

    def unsuited(self, cards: Unsuited) -> Bounds:
        sure, most = (self.exactly(self.best(each)) for each in (cards.known(), cards.widened()))
        better = {
            card.rank for card, worth in self._worths.items() if cards.unlisted[card] and worth + QUALIFIES > sure.least
        }
        wanted = tuple(card for card in cards.wanted if card.rank in better)
        return Bounds(sure.hand, sure.least, most.most, wanted, f"suits decide the {self.winner}")

    @property
    def share_id(self) -> str:
        return one_of([self.of]) if self.of in SUIT_NAMES else self.id

    @property
    def name(self) -> str:
        end = ("low " if self.lowest else "high ") * (self.of in SUIT_NAMES)
        return f"the {end}{one_of([self.of])}"

    @property
    def title(self) -> str:
        return super().title + self._where

    @property
    def winner(self) -> str:
        return ("lowest " if self.lowest else "highest ") * (self.of in SUIT_NAMES) + self.what_counts

    @property
    def what_counts(self) -> str:
        return one_of([self.of]) + self._where

    @property
    def _where(self) -> str:
        return " in the hole" * self.in_the_hole

    @property
    def rules(self) -> tuple[str, ...]:
        return (self._the_ace,) if self.lowest or self.ace == LOW_ACE else ()

    @property
    def _the_ace(self) -> str:
        return f"For the {one_of([self.of])}, the ace is {'low' if self.ace == LOW_ACE else 'high'}."

    def reminders(self, winning: Sequence[Hand], losing: Sequence[Hand]) -> Iterator[str]:
        if any(hand.cards[0].rank == ACE for hand in losing):
            yield self._the_ace

    def band(self, hand: Hand) -> Band:
        return Band((hand.strength,), f"the {hand.name}")

    def keeps(self, cards: Sequence[Card], wilds: int = 0) -> list[Card]:
        return sorted((card for card in cards if card in self._worths), key=self._worths.__getitem__)[-1:]

    def has_a_start(self, own: Sequence[Card], shared: Sequence[Card] = ()) -> bool:
        """A card that hardly any other beats."""
        return any(self._worths[card] >= max(self._worths.values()) - 2 for card in self.keeps(own))
