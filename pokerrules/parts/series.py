"""A pot that lasts through a series of hands, and what one hand does toward winning it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from pokerrules.basics.cards import Card
from pokerrules.basics.errors import PokerError
from pokerrules.basics.persons import do, verb, whom
from pokerrules.basics.words import capital, counted, number
from pokerrules.parts.position import Position, Seat

MOST_COUNTERS = 5

Names = tuple[str, ...]


class Reckoning(NamedTuple):
    """What one hand of a series comes to."""

    payouts: Mapping[str, int] = {}  # from the pot
    owes: Mapping[str, int] = {}  # into it
    counters: Mapping[str, int] = {}  # each player's legs or lives afterwards


class Played(NamedTuple):
    """One hand, as its share was decided."""

    position: Position
    left: Sequence[Seat]
    winners: Names
    scores: Mapping[str, int]


class Result(NamedTuple):
    """An answer to a series' `question`."""

    words: str
    winners: Names


@dataclass(frozen=True)
class Series:
    """A series overrides `reckon`, and any other answer in which it differs from these."""

    unit: ClassVar[str] = "hand"
    counter: ClassVar[str] = ""  # what each player keeps count of: their field in a request and in the verdict
    out_at: ClassVar[int | None] = None  # the count that puts a player out of the game
    takes_turns: ClassVar[bool] = False  # one player at a time bets against the pot
    pays_the_winners: ClassVar[bool] = False  # with what the losers owe, which would otherwise go into the pot
    antes_again: ClassVar[bool] = False  # for each new deal

    # Rules

    @property
    def counts(self) -> range:
        """What a player's counter may be before a hand. Everybody starts with the first."""
        return range(0)

    def count(self, seat: Seat) -> int:
        return getattr(seat, self.counter) or self.counts[0]

    def reckon(self, hand: Played) -> Reckoning:
        raise NotImplementedError

    def edge(self, cards: Sequence[Card]) -> float | None:
        """What a bet of one against the pot is worth on these cards; None where there is no bet."""
        return None

    def check(self, position: Position) -> None:
        """Refuse a hand that the series could not have come to."""
        for seat in position.seats if self.counter else ():
            if self.count(seat) not in self.counts:
                most = f"nobody starts a {self.unit} with more than {self.so_many(max(self.counts))}"
                message = f"{seat.name} has {self.so_many(self.count(seat))}, but {most}: check the count."
                raise PokerError("bad-request", message, [seat.name])

    def fields(self, hand: Played) -> dict[str, Any]:
        """What it adds to the verdict."""
        return {self.counter: dict(self.reckon(hand).counters)}

    # Words

    @property
    def rule(self) -> str:
        """As the dealer would call it."""
        raise NotImplementedError

    def so_many(self, count: int) -> str:
        """Of its counter."""
        raise NotImplementedError

    def headline(self, hand: Played) -> str:
        """Nothing, where the usual one will do."""
        return ""

    def explain(self, hand: Played) -> Iterator[str]:
        return iter(())

    def badge(self, hand: Played, seat: Seat) -> str:
        """What became of a player, if that is more than winning or losing."""
        return ""

    def outlook(self, position: Position) -> str:
        """What players want to know before the hand is decided."""
        return ""


@dataclass(frozen=True)
class Legs(Series):
    unit, counter = "round", "legs"
    pays_the_winners = antes_again = True

    needed: int

    @property
    def counts(self) -> range:
        return range(self.needed)

    def _earner(self, hand: Played) -> str | None:
        return hand.winners[0] if len(hand.left) == 1 and hand.winners else None

    def reckon(self, hand: Played) -> Reckoning:
        legs = {seat.name: seat.legs + (seat.name == self._earner(hand)) for seat in hand.position.seats}
        return Reckoning({name: hand.position.pot for name in legs if legs[name] == self.needed}, counters=legs)

    @property
    def rule(self) -> str:
        takes = f"{self.so_many(self.needed)} take{'s' * (self.needed == 1)} it"
        return f"That goes to the winner, and the pot stays. Holding alone earns a leg, and {takes}."

    def so_many(self, count: int) -> str:
        return counted(count, "leg")

    def headline(self, hand: Played) -> str:
        if name := self._earner(hand):
            return do(name, "take the pot." if self.reckon(hand).payouts else "earn a leg.")
        return f"{do(hand.winners, 'win' if len(hand.winners) == 1 else 'share')} the round." if hand.winners else ""

    def explain(self, hand: Played) -> Iterator[str]:
        if name := self._earner(hand):
            legs = self.reckon(hand).counters[name]
            needs = f"and {verb(name, 'need')} {number(self.needed)} for the pot"
            sequel = "which takes the pot" if legs == self.needed else needs
            yield f"Holding alone earns a leg. {name} now {verb(name, 'have')} {self.so_many(legs)}, {sequel}."
        elif hand.winners:
            paid = f"that money goes straight to {whom(hand.winners)}. " * (len(hand.left) > len(hand.winners))
            yield capital(f"{paid}The pot stays, and nobody earns a leg.")

    def badge(self, hand: Played, seat: Seat) -> str:
        return verb(seat.name, "Earn a leg") if seat.name == self._earner(hand) else ""


@dataclass(frozen=True)
class Handless(Series):
    """A series in which no hand is the best, so that puzzles and charts ask what happens instead."""

    charted: ClassVar[str]  # what its `chances` are, in a sentence or two

    def question(self, position: Position) -> str:
        raise NotImplementedError

    def result(self, position: Position, reckoning: Reckoning) -> Result:
        raise NotImplementedError

    def results(self, position: Position) -> Iterator[Result]:
        """Those that a player might think of, the likeliest first."""
        raise NotImplementedError

    def is_close(self, position: Position) -> bool:
        """Whether it comes down to equal cards."""
        raise NotImplementedError

    def chances(self, players: int) -> dict[str, float]:
        """In place of what usually wins: the bars of a chart, counted exactly."""
        raise NotImplementedError

    def headline(self, hand: Played) -> str:
        return f"{self.result(hand.position, self.reckon(hand)).words}."
