"""Tagging a position: its choices, the mistake behind each, its level and its words.

All of it follows from the position alone, which is therefore all that a link need hold.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from random import Random
from typing import Any

from pokerrules.basics.cards import Card, write_cards
from pokerrules.games.rules import Rules
from pokerrules.parts.position import Position
from pokerrules.puzzles.betting_round import Betting
from pokerrules.puzzles.conditions import conditions
from pokerrules.puzzles.effort import Effort
from pokerrules.puzzles.kinds import WHO_WINS
from pokerrules.puzzles.kinds.kind import Kind, Scene
from pokerrules.puzzles.kinds.winners import comes_to_a_tie_break
from pokerrules.puzzles.misreadings import misreadings
from pokerrules.puzzles.misreadings.bends import remembering
from pokerrules.puzzles.misreadings.misreading import Misreading
from pokerrules.puzzles.topics import Topic
from pokerrules.showdown.request import write_request
from pokerrules.showdown.settle import Outcome

LEVELS = {1: "The plain rule", 2: "A trap", 3: "A close thing"}


@dataclass(frozen=True)
class Choice:
    value: Any  # of the kind's own type
    text: str
    cards: tuple[Card, ...]  # its picture, if it has one
    correct: bool
    misreadings: tuple[Misreading, ...]  # the mistakes that lead to it, the most particular first


@dataclass(frozen=True, eq=False)
class Puzzle:
    topic: Topic
    kind: Kind[Any]
    scene: Scene
    choices: tuple[Choice, ...]
    misread: Mapping[Misreading, Scene] = field(default_factory=dict, repr=False)

    @cached_property
    def made(self) -> tuple[Choice, ...]:
        """Where the answer is made: every right one, and then each wrong one that a known mistake leads to."""
        if not self.kind.made_of:
            return ()
        values = dict.fromkeys(
            value for scene in (self.scene, *self.misread.values()) for value in self.kind.answers(scene)
        )
        tagged = _tagged(self.kind, self.scene, self.misread, list(values))
        return tuple(each for each in tagged if each.correct or each.misreadings)

    @cached_property
    def request(self) -> dict[str, Any]:
        return write_request(self.scene.rules, self.scene.position)

    @cached_property
    def id(self) -> str:
        return _id(self.kind, self.scene)

    @property
    def likeness(self) -> str:
        """The same for puzzles that differ only in the order of the seats or of their cards."""
        position = self.scene.position
        groups = sorted(sorted(cards) for cards in (position.table, *(seat.cards for seat in position.seats)))
        return "|".join(map(write_cards, groups))

    @property
    def right(self) -> Choice:
        return next(choice for choice in self.choices if choice.correct)

    @property
    def traps(self) -> list[Choice]:
        """The wrong choices that more than a glance leads to."""
        return [choice for choice in self.choices if not all(each.basic for each in choice.misreadings)]

    @property
    def lessons(self) -> list[str]:
        """The ids of the mistakes that it tests."""
        return [each.id for choice in self.choices for each in choice.misreadings]

    @cached_property
    def level(self) -> int:
        close = self.kind.compares_hands and (
            comes_to_a_tie_break(self.outcome, self.topic.focus) or len(self.kind.answers(self.scene)) > 1
        )
        return 3 if close or len(self.traps) > 1 else 2 if self.traps else 1

    @cached_property
    def conditions(self) -> list[str]:
        """What was called, and each ruling that the answer hinges on."""
        values, marks = [choice.value for choice in self.choices], [choice.correct for choice in self.choices]

        def hinges(rules: Rules) -> bool:
            other = self.scene._replace(rules=rules)
            if self.kind.made_of and {*self.kind.answers(other)} != {*self.kind.answers(self.scene)}:
                return True
            return self.kind.marks(other, values) != marks

        position = None if self.scene.betting else self.scene.position
        said = conditions(self.topic, self.scene.rules, position, hinges, self._compares_lows)
        return [*said, *self.kind.terms(self.scene)]

    @property
    def _compares_lows(self) -> bool:
        if self.kind.is_about_one_share:
            return self.scene.share.ranking.side == "low" and "hand" in self.kind.reach
        return not (self.scene.betting and self.scene.rules.poker_share("high"))

    @property
    def ask(self) -> str:
        return self.kind.question(self.scene)

    @property
    def in_words(self) -> str:
        """The question, where the game is known and the only picture is of cards."""
        return " ".join([*self.conditions, *self.kind.told(self.scene), self.ask])

    @property
    def question(self) -> str:
        """Complete in itself."""
        game = self.topic.call or f"{self.topic.name}." * self.topic.is_game
        return f"{game} {self.in_words}".lstrip()

    @property
    def shown(self) -> Position:
        """What the player sees before answering."""
        return self.kind.shown(self.scene)

    @property
    def outcome(self) -> Outcome:
        """The showdown that the right answer leads to."""
        return self.kind.resolved(self.scene, self.right.value).outcome

    @property
    def why(self) -> list[str]:
        return self.kind.why(self.scene, self.right.value)

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "topic": self.topic.id,
            "kind": self.kind.id,
            "level": self.level,
            "question": self.question,
            "request": self.request,
            **({"betting": self.scene.betting.to_json()} if self.scene.betting else {}),
            "choices": [self._choice_json(choice) for choice in self.choices],
            "why": self.why,
        }

    def _choice_json(self, choice: Choice) -> dict[str, Any]:
        written: dict[str, Any] = {"text": choice.text, "correct": choice.correct}
        if (won := self.kind.winners(self.scene, choice.value)) is not None:
            written["winners"] = {id: list(names) for id, names in won.items()}
        if choice.misreadings:
            written["misreading"] = choice.misreadings[0].id
        return written


def pose(
    topic: Topic,
    kind: Kind[Any],
    rules: Rules,
    position: Position,
    hero: int = 0,
    about: int = 0,
    effort: Effort | None = None,
    betting: Betting | None = None,
) -> Puzzle | None:
    """The question that this position makes, if it makes one with exactly one right answer."""
    kind, scene = kind.suited_to(rules), Scene(remembering(rules), position, hero, about, effort, betting)
    misread = {
        mistake: scene._replace(rules=bent)
        for mistake, bent in misreadings(rules, topic.focus).items()
        if kind.can_teach(mistake, scene)
    }
    misread |= {slip: scene._replace(slip=slip) for slip in kind.slips(rules)}
    values = kind.choices(scene, list(misread.values()), topic.focus, Random(_id(kind, scene)))
    choices = _tagged(kind, scene, misread, values) if len(values) > 1 else ()
    return Puzzle(topic, kind, scene, choices, misread) if sum(each.correct for each in choices) == 1 else None


def _tagged(
    kind: Kind[Any], scene: Scene, misread: Mapping[Misreading, Scene], values: Sequence[Any]
) -> tuple[Choice, ...]:
    marks = kind.marks(scene, values)
    misled = {mistake: kind.marks(bent, values) for mistake, bent in misread.items() if kind.blames(scene, bent)}
    choices = []
    for at, value in enumerate(values):
        leading = (mistake for mistake, its_marks in misled.items() if its_marks[at] and not marks[at])
        mistakes = tuple(each for each in leading if each.made_in(kind.resolved(misread[each], value).outcome))
        choices.append(Choice(value, kind.text(scene, value), kind.cards(value), marks[at], mistakes))
    return tuple(choices)


def _id(kind: Kind[Any], scene: Scene) -> str:
    about = [kind.id, 0 if kind.id == WHO_WINS.id else scene.hero, write_request(scene.rules, scene.position)]
    about += [scene.share.id] * bool(scene.about)
    about += [scene.betting.to_json()] if scene.betting else []
    return sha256(json.dumps(about).encode()).hexdigest()[:12]
