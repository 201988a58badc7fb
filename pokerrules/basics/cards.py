"""Cards, ranks and suits, and what they are called."""

from collections.abc import Iterable
from functools import cache

TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING, ACE = range(2, 15)
LOW_ACE = 1  # the value of an ace that plays below every other rank; no card has it as its rank
NO_RANK = 0
RANKS = tuple(range(ACE, LOW_ACE, -1))
COURTS = (KING, QUEEN, JACK)

CLUBS, DIAMONDS, HEARTS, SPADES = SUITS = (0, 1, 2, 3)
NO_SUIT = 4
RED, BLACK = (DIAMONDS, HEARTS), (CLUBS, SPADES)

RANK_LETTERS = "?A23456789TJQKA"
RANK_NAMES: tuple[str, ...] = ("", "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANK_NAMES += ("jack", "queen", "king", "ace")
SUIT_LETTERS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


def rank_of(letter: str) -> int:
    """The rank with this plain letter. "A" is the ace, not LOW_ACE, which shares it."""
    return RANK_LETTERS.rindex(letter)


def rank_plural(rank: int) -> str:
    return "sixes" if rank == SIX else RANK_NAMES[rank] + "s"


def rank_index(rank: int) -> str:
    """The rank as a card's corner prints it."""
    return "10" if rank == TEN else RANK_LETTERS[rank]


class Card(int):
    """A playing card. `str(card)` is its plain form, such as "Td"; as an int it indexes tables."""

    rank: int
    suit: int
    text: str  # "Td"
    symbol: str  # "10♦"
    name: str  # "ten of diamonds"
    is_bare = False  # it was given as a rank alone

    @property
    def is_red(self) -> bool:
        return self.suit in RED

    def __repr__(self) -> str:
        return self.text

    __str__ = __repr__

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return (bare_card, (self.rank, self.suit)) if self.is_bare else (card_named, (self.text,))


def _print(number: int, rank: int, suit: int, text: str, symbol: str, name: str) -> Card:
    new = Card(number)
    new.rank, new.suit, new.text, new.symbol, new.name = rank, suit, text, symbol, name
    return new


STANDARD_PACK = tuple(
    _print(
        rank * 4 + suit,
        rank,
        suit,
        RANK_LETTERS[rank] + SUIT_LETTERS[suit],
        rank_index(rank) + SUIT_SYMBOLS[suit],
        f"{RANK_NAMES[rank]} of {SUIT_NAMES[suit]}",
    )
    for rank in reversed(RANKS)
    for suit in SUITS
)
JOKER = _print(60, NO_RANK, NO_SUIT, "Jk", "joker", "joker")
UNSEEN = _print(61, NO_RANK, NO_SUIT, "??", "unseen card", "unseen card")
_BY_TEXT = {each.text: each for each in (*STANDARD_PACK, JOKER, UNSEEN)}


def card_of(rank: int, suit: int) -> Card:
    return STANDARD_PACK[((ACE if rank == LOW_ACE else rank) - TWO) * 4 + suit]


@cache
def bare_card(rank: int, suit: int = CLUBS) -> Card:
    """A rank given with no suit. It equals the card of a stand-in suit, which it never shows."""
    bare = _print(card_of(rank, suit), rank, suit, RANK_LETTERS[rank], rank_index(rank), RANK_NAMES[rank])
    bare.is_bare = True
    return bare


def card_named(text: str) -> Card:
    """The card with this plain form. For what people type, see `card_text`."""
    return _BY_TEXT[text]


def write_cards(cards: Iterable[Card], down: Iterable[bool] | None = None) -> str:
    """Cards as a request writes them, with brackets round those that are face down."""
    if down is None:
        return " ".join(card.text for card in cards)
    marked = (f"[{card.text}]" if hidden else card.text for card, hidden in zip(cards, down, strict=True))
    return " ".join(marked).replace("] [", " ")
