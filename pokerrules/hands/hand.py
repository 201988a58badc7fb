"""A class of hand, and a hand that a player has made."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, NamedTuple

from pokerrules.basics.cards import RANK_NAMES, SUITS, Card, rank_index, rank_plural
from pokerrules.basics.words import ORDINALS, a
from pokerrules.hands.patterns import Key, Pattern, Scale, Slot, cards_of


def a_rank(rank: int) -> str:
    return a(RANK_NAMES[rank])


class TieBreak(NamedTuple):
    """One place in a class's key: what is compared there, and how a value of it is said."""

    what: str
    say: Callable[[int], str] = a_rank


def group(what: str) -> TieBreak:
    return TieBreak(what, rank_plural)


TOP_CARD = TieBreak("the top card")
CARD_BY_CARD = (TOP_CARD, *(TieBreak(f"the {nth} card") for nth in ORDINALS[1:5]))
KICKERS = (TieBreak("the kicker"), TieBreak("the second kicker"), TieBreak("the third kicker"))


@dataclass(frozen=True, eq=False)
class HandClass:
    id: str
    name: str
    called: str  # one such hand; {0}, {1} are its key's ranks, and {plural[0]} the first one's plural
    tie_breaks: tuple[TieBreak, ...] = field(repr=False)
    patterns: Callable[[Scale], Iterable[Pattern]] = field(default=lambda scale: (), repr=False)
    aliases: tuple[str, ...] = ()
    plural: bool = False  # "three sevens beat", but "a flush beats"
    suited: bool = False  # all its cards share a suit
    may_copy: bool = False  # a wild card may copy a card that is already in the hand
    sees_colours: bool = False
    ignores_rulings: bool = False  # so every table shares one index of its patterns; worth saying if they are many

    @property
    def groups(self) -> int:
        """How many pairs or larger groups it is named for."""
        return len(list(takewhile(lambda step: step.say is rank_plural, self.tie_breaks)))

    def slots(self, scale: Scale) -> tuple[Slot, ...]:
        """Its patterns are alike, so the first speaks for all."""
        return next(iter(self.patterns(scale)), ((), ()))[1]

    def sees_suits(self, scale: Scale) -> bool:
        return any(len(cards_of(mask)) < len(SUITS) for mask in self.slots(scale))

    def call(self, key: Key) -> str:
        return self.called.format(
            *(RANK_NAMES[rank] for rank in key),
            plural=[rank_plural(rank) for rank in key],
            spelt="-".join(map(rank_index, key)),
        )


@dataclass(frozen=True)
class Hand:
    """The cards that a player plays for one side of the pot."""

    name: str
    cards: tuple[Card, ...]  # most telling first; none, if the hand was only named
    plays_as: tuple[Card, ...]
    wild: tuple[bool, ...]
    strength: int  # on either side, the greater wins
    hand_class: HandClass = field(repr=False)
    key: Key = field(repr=False)
    qualifies: bool = True

    @property
    def class_id(self) -> str:
        return self.hand_class.id

    def to_json(self) -> dict[str, Any]:
        return {
            "class": self.class_id,
            "name": self.name,
            "cards": [card.text for card in self.cards],
            "plays_as": [card.text for card in self.plays_as],
        }


def key_number(key: Key) -> int:
    """A key as a number that sorts the same way: six hexadecimal places, filled from the left."""
    number = 0
    for place in key:
        number = number << 4 | place
    return number << 4 * (6 - len(key))
