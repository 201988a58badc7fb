"""A misreading, and where those of each part are registered."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import singledispatch
from typing import Literal, NamedTuple

from pokerrules.games.rules import Rules
from pokerrules.hands.hand import HandClass
from pokerrules.parts.shares import Share
from pokerrules.puzzles.baits import Bait
from pokerrules.showdown.settle import Outcome

Bend = Callable[[Rules], Rules]
# What a misreading gets wrong. Each of these can change all that follow it.
Reach = Literal["wild", "hand", "order", "pot"]


@dataclass(frozen=True, eq=False)
class Misreading:
    id: str
    mistake: str  # completes "That is the answer you get by ..."
    rule: str  # what is true instead
    address: str  # where the rule is taught
    bend: Bend
    reach: Reach
    baits: tuple[Bait, ...] = (Bait(),)
    twist: bool = True  # about what sets these rules apart, and not about poker at large
    familiar: bool = False  # a twist that many games share, and so the lesser one in a game that has another
    basic: bool = False  # overlooks the plain rule altogether, so it is no trap
    tie_break: bool = False  # shows only between hands that are level, or nearly so
    no_winner: bool = False  # shows where nobody wins outright
    fewest_seats: int = 2
    shares: tuple[str, ...] = ()  # the ids of those that it misreads, unless it is about the whole deal
    made_in: Callable[[Outcome], bool] = lambda misread: True  # whether its words fit a showdown that it has changed

    @property
    def own_twist(self) -> bool:
        return self.twist and not self.familiar


class Subject(NamedTuple):
    """A share to be misread."""

    rules: Rules
    share: Share
    focus: HandClass | None  # the class that the quiz is on


@singledispatch
def of_ranking(ranking: object, subject: Subject) -> Iterator[Misreading]:
    """Those of a type of ranking. `defaults.py` has them for a type that registers none."""
    raise TypeError(ranking)


@singledispatch
def of_effect(effect: object, rules: Rules) -> Iterator[Misreading]:
    """The same for an effect."""
    raise TypeError(effect)


def taught_at(rules: Rules, section: str) -> str:
    """A game's own page. A recipe has none, so a section of the chapter on twists."""
    return f"games/{rules.game.id}/#how-to-play" if rules.game.in_the_book else twist(section)


def twist(section: str) -> str:
    return f"rules/twists/#{section}"
