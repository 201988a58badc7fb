"""What every kind of question has in common."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from pokerrules.basics.cards import Card
from pokerrules.games.rules import Rules
from pokerrules.games.usable import usable_cards
from pokerrules.hands.hand import Hand, HandClass
from pokerrules.hands.holding import Holding
from pokerrules.hands.packs import full_pack
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.shares import Share
from pokerrules.puzzles.betting_round import Betting
from pokerrules.puzzles.effort import A_STEP, Effort
from pokerrules.puzzles.misreadings.bends import as_read
from pokerrules.puzzles.misreadings.misreading import Misreading, Reach
from pokerrules.puzzles.misreadings.slip import Slip
from pokerrules.puzzles.sorting import with_hands_sorted
from pokerrules.showdown.explain import explain
from pokerrules.showdown.explain_wild import explain_wild
from pokerrules.showdown.settle import Outcome, settle

T = TypeVar("T", bound=Hashable)
MOST_CHOICES = 4


class Scene(NamedTuple):
    """A position under some reading of the rules, and the player and the share that a question is about."""

    rules: Rules
    position: Position
    hero: int = 0
    about: int = 0
    effort: Effort | None = None
    betting: Betting | None = None  # in the middle of a hand
    slip: Slip | None = None  # that the reader makes

    @property
    def seat(self) -> Seat:
        return self.position.seats[self.hero]

    @property
    def outcome(self) -> Outcome:
        if self.effort:
            self.effort.judge(len(self.position.seats))
        return _settled(self.rules, self.position)

    @property
    def share(self) -> Share:
        return self.rules.shares[self.about]

    @property
    def for_the_share(self) -> str:
        """To end a question with, where there is more than one."""
        return f" for {self.share.name}" * (len(self.rules.shares) > 1)

    @property
    def holdings(self) -> list[Holding]:
        claims = self.rules.claims(self.position, self.outcome.now, [self.seat], self.share)
        return as_read(self.share).claimed(claims)[0].holdings

    @property
    def hand(self) -> Hand | None:
        """None, too, for a player who doesn't show."""
        outcome = self.outcome
        if not outcome.scores or self.seat not in outcome.left:
            return None
        if self.effort:
            self.effort.name_hands(1)
        return self.rules.best_hand(self.position, outcome.now, self.seat, self.share)

    @property
    def undealt(self) -> list[Card]:
        cards = list(full_pack(self.rules.options))
        for card in (*(card for seat in self.position.seats for card in seat.cards), *self.position.table):
            cards.remove(card)
        return list(dict.fromkeys(cards))

    def with_seat(self, **changes: Any) -> "Scene":
        if self.effort:
            self.effort.left -= A_STEP
        seats = tuple(replace(seat, **changes) if seat is self.seat else seat for seat in self.position.seats)
        return self._replace(position=replace(self.position, seats=seats))


_settled = lru_cache(maxsize=256)(settle)


class Wanted(NamedTuple):
    """Of a kind that deals its own scenes."""

    rules: Rules
    lesson: Misreading | None
    level: int | None
    seats: int
    effort: Effort


class Kind(ABC, Generic[T]):
    """A kind of question, whose choices are of type `T`."""

    id: str
    name: str
    reach: tuple[Reach, ...] = ("wild", "hand", "order", "pot")  # the misreadings that can change its answer
    compares_hands = True
    is_about_one_share = False
    stays_on_the_class = True  # in a quiz on one class, the best hand is of that class
    changes_the_cards = False  # its choices do, so the position that a search finds is only a start
    made_of: Literal["cards", "order", "chips"] | None = None  # on a screen, its answer is made and not picked
    is_about_chips = False  # so it is asked only of games, and only now and then
    is_mid_hand = False  # its scene has a round of betting

    def applies(self, rules: Rules) -> bool:
        return any(self.asks_about(rules, share) for share in rules.shares)

    def suited_to(self, rules: Rules) -> "Kind[Any]":
        """The same kind, as it is asked in this game."""
        return self

    def asks_about(self, rules: Rules, share: Share) -> bool:
        return True

    def shares_for(self, rules: Rules, lesson: Misreading | None) -> list[int]:
        """The places of the shares in which this kind of question can teach a lesson."""
        if lesson and lesson.reach not in self.reach:
            return []
        named = lesson.shares if lesson else ()
        shares = ((at, share) for at, share in enumerate(rules.shares) if not named or share.id in named)
        return [at for at, share in shares if self.asks_about(rules, share)]

    def levels(self, focus: HandClass | None) -> tuple[int, ...]:
        """Those worth searching for."""
        return 1, 2, 3

    def levels_in(self, rules: Rules) -> tuple[int, ...] | None:
        """Those that it can be relied on to deal, unless that follows from the misreadings."""
        return None

    def slips(self, rules: Rules) -> Sequence[Slip]:
        """Its own mistakes, the most particular first."""
        return ()

    def dealt(self, wanted: Wanted, rng: Random) -> Iterator[Scene] | None:
        """Scenes to try, in place of those that a search would find."""
        return None

    def can_teach(self, mistake: Misreading, scene: Scene) -> bool:
        is_of_another = self.is_about_one_share and mistake.shares and scene.share.id not in mistake.shares
        return mistake.reach in self.reach and not is_of_another

    def offers_only_some_traps(self, rules: Rules) -> bool:
        """Where nearly every position has several, so that offering them all would leave no easy puzzle."""
        return False

    def seats(self, rules: Rules, wanted: int) -> int:
        return wanted

    @abstractmethod
    def answer(self, scene: Scene) -> Hashable:
        """A search looks for positions where a misreading changes this."""

    def staged(self, scene: Scene, focus: HandClass | None, rng: Random) -> Scene:
        """The scene to ask about, given one that the search has found."""
        return scene

    def is_worth_asking(self, scene: Scene) -> bool:
        """A search passes over one that is not, though a link to it still opens."""
        return True

    def baited(self, scene: Scene, misread: Rules, focus: HandClass | None, rng: Random) -> Scene | None:
        """The same for a trap, given a scene whose answer changes under these rules."""
        return self.staged(scene, focus, rng)

    @abstractmethod
    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[T]:
        """What to offer, in the order offered: nothing, if this scene makes no such question."""

    def answers(self, scene: Scene) -> Sequence[Hashable]:
        """Every right answer."""
        return [self.answer(scene)]

    def marks(self, scene: Scene, choices: Sequence[T]) -> list[bool]:
        """Which choices are right."""
        answers = self.answers(scene)
        return [choice in answers for choice in choices]

    def blames(self, scene: Scene, misread: Scene) -> bool:
        """Whether a wrong choice that is right under the misreading is fairly put down to it."""
        return True

    def terms(self, scene: Scene) -> list[str]:
        """What the question must state besides the rules of the cards."""
        return []

    def told(self, scene: Scene) -> list[str]:
        """What only its picture shows, for where there is none."""
        return []

    @abstractmethod
    def question(self, scene: Scene) -> str: ...

    @abstractmethod
    def text(self, scene: Scene, choice: T) -> str: ...

    def cards(self, choice: T) -> tuple[Card, ...]:
        """A choice's picture, if it has one."""
        return ()

    def winners(self, scene: Scene, choice: T) -> dict[str, tuple[str, ...]] | None:
        """Those that a choice names, shaped as in a verdict, if that is what is asked."""
        return None

    def shown(self, scene: Scene) -> Position:
        """What the player sees before answering."""
        return with_hands_sorted(scene.rules, scene.position)

    def lit(self, scene: Scene) -> tuple[Card, ...]:
        return ()

    def resolved(self, scene: Scene, right: T) -> Scene:
        """The scene that the right answer leads to."""
        return scene

    def why(self, scene: Scene, right: T) -> list[str]:
        return list(explain(self.resolved(scene, right).outcome))


def cards_in_play(scene: Scene, seats: Sequence[Seat], usable: bool = True) -> Iterator[str]:
    """What is dead, what is wild, and which cards a hand may use."""
    now = scene.outcome.now
    yield from (words for upshot in now.upshots if upshot.deaths for words in upshot.effect.explain(upshot))
    yield from explain_wild(scene.rules, scene.position, now, seats)
    yield from usable_cards(scene.rules) if usable else ()


def first_few(candidates: Iterable[T], rng: Random) -> list[T]:
    """The first few that differ, shuffled."""
    few: list[T] = []
    for candidate in candidates:
        if candidate not in few:
            few.append(candidate)
        if len(few) == MOST_CHOICES:
            break
    rng.shuffle(few)
    return few
