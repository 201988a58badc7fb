"""What every effect answers, and what the effects together have done to a deal."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from pokerrules.basics.cards import Card
from pokerrules.hands.wild import fixed_wild_cards, one_of
from pokerrules.options.declared import DEFAULTS, Options
from pokerrules.parts.asks import CARDS, SPOTS, Ask
from pokerrules.parts.deal import Deal
from pokerrules.parts.effects.demands import Demand
from pokerrules.parts.exposed import Exposed
from pokerrules.parts.keys import Keys, Line
from pokerrules.parts.layout import Layout
from pokerrules.parts.position import Position

Entries = tuple[str, ...]  # as in the option `wild`


class Upshot(NamedTuple):
    """What one effect has done so far."""

    effect: "Effect"
    cards: tuple[Card, ...] = ()  # those that did it
    trigger: Exposed | None = None
    wild: Entries = ()
    waiting: bool = False  # a trigger has come, and the card that answers it has not
    told: bool = False  # the host said what is wild
    unseen_by: tuple[str, ...] = ()  # players with an unseen card that could change all this
    deaths: tuple[tuple[int, int], ...] = ()  # each dead rank, and how many cards had been exposed before it died
    out: tuple[str, ...] = ()
    scoopers: tuple[str, ...] = ()
    pot_stays: bool = False
    void: bool = False  # no hand is shown, and nobody owes


class Now(NamedTuple):
    """What all the effects have done so far."""

    upshots: tuple[Upshot, ...] = ()
    wild: Entries = ()  # for everyone
    dead: tuple[int, ...] = ()  # ranks
    out: tuple[str, ...] = ()
    scoopers: tuple[str, ...] = ()
    pot_stays: bool = False
    void: bool = False

    def plus(self, new: Upshot) -> "Now":
        return Now(
            (*self.upshots, new),
            self.wild + tuple([entry for entry in new.wild if entry not in self.wild]),
            self.dead + tuple([rank for rank, _ in new.deaths]),
            self.out + new.out,
            self.scoopers + new.scoopers,
            self.pot_stays or new.pot_stays or new.void,
            self.void or new.void,
        )

    def living(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple([card for card in cards if card.rank not in self.dead]) if self.dead else cards


@dataclass(frozen=True)
class Effect:
    """What certain cards do. An effect overrides only the answers in which it differs from doing nothing."""

    on: ClassVar[str]
    do: ClassVar[str]
    keys: ClassVar[tuple[str, ...]] = ()  # besides `on` and `do`
    label: ClassVar[str] = ""  # in the builder of games; without one, its `rule` stands there
    asks: ClassVar[tuple[Ask, ...]] = (CARDS, SPOTS)  # the builder puts those that fill in one of its keys
    stage: ClassVar[int] = 1  # those of an earlier stage are worked out first
    makes_wild: ClassVar[bool] = False
    turns_up_wild: ClassVar[bool] = False  # what it makes wild depends on how the cards fall
    takes_wild_now: ClassVar[bool] = False  # the host may say what it made wild
    deals_to_the_centre: ClassVar[bool] = False
    sees_faces: ClassVar[bool] = False  # the result depends on which of a player's cards are face up
    sees_the_table: ClassVar[bool] = False  # all of it, and not only its `spots`
    sees_pairs: ClassVar[bool] = False  # what a card does depends on how many of its rank its owner shows
    is_forgetful: ClassVar[bool] = False  # what a card does depends on what has been done so far, not on how
    may_kill: ClassVar[bool] = False
    may_put_out: ClassVar[bool] = False
    may_end_a_hand: ClassVar[bool] = False  # before the showdown: it puts a player out, or spoils the deal
    may_scoop: ClassVar[bool] = False

    cards: Entries = ()  # those that set it off
    spots: Line = ()
    # The game that it is part of. `Rules` fills these in.
    options: Options = field(default=DEFAULTS, repr=False)
    layout: Layout = field(default=Layout(), repr=False)

    # Reading

    @classmethod
    def read(cls, keys: Keys) -> Self:
        return cls(keys.cards() if "cards" in cls.keys else (), keys.spots() if "spots" in cls.keys else ())

    def among(self, effects: Sequence["Effect"]) -> "Effect":
        """The effect as its options and the game's other effects make it."""
        return self

    def misfit(self, deal: Deal, effects: Sequence["Effect"]) -> str:
        """Why it can't work in this game, and what to do; nothing if it can."""
        if self.on in ("up", "pair") and deal.steps and "u" not in deal.exposures:
            return "the deal gives nobody a card face up: add a u to it, or leave the effect out"
        if self.is_of_the_table and deal.steps and not deal.table_size:
            return "the deal turns no table card: add a t to it, or leave the effect out"
        return ""

    @property
    def heeds(self) -> tuple[str, ...]:
        """The ids of the options that act on it."""
        return ()

    # Rules

    @property
    def is_of_the_table(self) -> bool:
        """Whether table cards set it off."""
        return self.on in ("table", "lowest-table")

    @cached_property
    def triggers(self) -> frozenset[Card]:
        return fixed_wild_cards(self.cards)

    @property
    def always_wild(self) -> Entries:
        return ()

    def after(self, now: Now, exposed: Iterable[Exposed], position: Position) -> Now:
        if self.takes_wild_now and position.wild_now is not None:
            is_first = not any(each.told for each in now.upshots)
            return now.plus(Upshot(self, wild=position.wild_now, told=True)) if is_first else now
        return now.plus(self.upshot(now, exposed, position))

    def upshot(self, now: Now, exposed: Iterable[Exposed], position: Position) -> Upshot:
        """`now` is what the effects before this one have done. The deal may be unfinished."""
        return Upshot(self)

    def demands(self, so_far: tuple[Card, ...], now: Now) -> Iterator[Demand]:
        """What must happen at once, when a player's up cards have just become these."""
        return iter(())

    # Checks

    @property
    def wild_answers(self) -> list[Entries]:
        """If it takes `wild_now`: all that it could have made wild."""
        return []

    @property
    def wild_answers_in_words(self) -> str:
        return ""

    def may_go_unpaid(self, card: Card) -> bool:
        return False

    def check(self, upshot: Upshot, exposed: Iterable[Exposed], position: Position, deal: Deal) -> None:
        """At a showdown: refuse a position that doesn't say enough, or that this effect could not have left."""

    # Words

    @property
    def one(self) -> str:
        """One of the cards that set it off, as it follows "a" or "no": "queen"."""
        return one_of(self.cards)

    @property
    def mark(self) -> str:
        """If it has spots: what a card there does, in a word that fits under it."""
        return self.do

    @property
    def rule(self) -> str:
        """In a sentence or two, as the dealer would call it."""
        raise NotImplementedError

    @property
    def what_is_wild(self) -> str:
        """If it makes cards wild: which, in a phrase."""
        return ""

    def wild_because(self, upshot: Upshot) -> str:
        """Completes "Fives are wild: ..." or "Nothing is wild: ..."; nothing where no card decided it."""
        return ""

    def explain(self, upshot: Upshot) -> Iterator[str]:
        """Sentences on whatever else it did."""
        return iter(())
