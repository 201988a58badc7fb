"""Cards on which a mistake is likely to show. `planting.py` puts them in a draft."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Literal, NamedTuple

from pokerrules.basics.cards import RANK_LETTERS, Card, card_named, rank_of
from pokerrules.hands.hand import HandClass
from pokerrules.hands.wild import of_rank

Lie = Literal["anywhere", "up", "last up", "down", "table"]


@dataclass(frozen=True)
class Wanted:
    """One card. With nothing said of its rank, that is a rank not yet used."""

    among: frozenset[Card] | None = None
    above: int | None = None  # how many ranks above the card before it
    is_wild: bool = False
    is_suited: bool = False  # all such cards of a shape share a suit
    lies: Lie = "anywhere"
    spots: tuple[int, ...] = ()  # on the table, at one of these

    @property
    def suited(self) -> "Wanted":
        return replace(self, is_suited=True)

    @property
    def up(self) -> "Wanted":
        return replace(self, lies="up")

    @property
    def last_up(self) -> "Wanted":
        return replace(self, lies="last up")

    @property
    def down(self) -> "Wanted":
        return replace(self, lies="down")

    def on_table(self, *spots: int) -> "Wanted":
        return replace(self, lies="table", spots=spots)


CARD, SAME_RANK, NEXT_RANK, WILD = Wanted(), Wanted(above=0), Wanted(above=1), Wanted(is_wild=True)
SUITED = CARD.suited
Cards = tuple[Wanted, ...]


def any_of(cards: Iterable[Card]) -> Wanted:
    return Wanted(frozenset(cards))


def of(rank: int) -> Wanted:
    return Wanted(of_rank(rank))


def spelt(text: str, suited: bool = False) -> Cards:
    """Ranks or cards as a request writes them: "A 2 4", "Kh Js". Anything else raises."""
    found = (
        of(rank_of(word)) if word in set(RANK_LETTERS[1:]) else any_of([card_named(word)]) for word in text.split()
    )
    return tuple(each.suited if suited else each for each in found)


class OfClass(NamedTuple):
    rung: HandClass
    end: Literal["any", "best", "worst"] = "any"  # of the best, only its leading rank is planted


class Twin(Enum):
    """The ranks of the hand planted before, in other suits."""

    EXACT = auto()
    NEAR = auto()  # one of its lesser cards differs
    WILD = auto()  # one card is wild
    BUT_SPARES = auto()  # the cards that don't play are left to chance
    OF_THE_TABLE = auto()  # the table's ranks instead


class Player(Enum):
    CHANCE = auto()  # nothing is planted
    GOOD = auto()  # an everyday good hand for the share
    FOLDED = auto()


CHANCE, GOOD, FOLDED = Player
Shape = Cards | OfClass | Twin | Player


class Bait(NamedTuple):
    winner: Shape = CHANCE  # under the true rules
    rival: Shape = CHANCE


def classes(winner: HandClass, rival: HandClass) -> Bait:
    return Bait(OfClass(winner), OfClass(rival))
