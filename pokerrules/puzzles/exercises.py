"""An exercise in a course: puzzles on one idea, with no word or rule that the learner has yet to meet."""

import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from random import Random
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.parts.option_text import read_options
from pokerrules.puzzles.kinds import KINDS, WHO_WINS
from pokerrules.puzzles.puzzle import Puzzle
from pokerrules.puzzles.sets import nth_puzzle, teaching
from pokerrules.puzzles.topics import Topic, find_topic

_TRIES = 24


@dataclass(frozen=True)
class Exercise:
    topic: str
    kind: str = WHO_WINS.id
    level: int | None = None  # by default 1; or with a `lesson`, the highest allowed
    options: Mapping[str, Any] = field(default_factory=dict)
    lesson: str | None = None  # a misreading that must lead to a wrong answer
    setting: str = ""  # what the learner is told first, in place of the game's name
    untaught: Sequence[str] = ()  # words
    unmet: Sequence[str] = ()  # misreadings of rules that are taught later

    def puzzle(self, seed: int | str, seen: Collection[str] = ()) -> Puzzle:
        """It is never on another idea: one that can't be dealt is refused."""

        def suits(puzzle: Puzzle) -> bool:
            is_fair = puzzle.level <= (self.level or puzzle.level) and set(self.unmet).isdisjoint(puzzle.lessons)
            return is_fair and puzzle.likeness not in seen and not _uses(self.untaught, " ".join(_said(puzzle)))

        topic, kind = _topic(self.topic, json.dumps(self.options)), KINDS[self.kind]
        if self.lesson:
            made = teaching(topic, self.lesson, Random(seed), suits, kind=kind)
        else:
            dealt = (nth_puzzle(topic, seed, place, kind, self.level or 1) for place in range(_TRIES))
            made = next(filter(suits, dealt), None)
        if not made:
            raise PokerError("bad-request", "Those cards didn't make a good question.")
        return made

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value}


def _uses(words: Sequence[str], text: str) -> bool:
    """Any of them, alone or with an s."""
    text = text.lower()
    return any(re.search(rf"\b{re.escape(word)}(e?s)?\b", text) for word in words if word in text)


def _said(puzzle: Puzzle) -> Iterator[str]:
    yield from (puzzle.in_words, *puzzle.why)
    for choice in puzzle.choices:
        yield choice.text
        yield from (f"{each.mistake}. {each.rule}" for each in choice.misreadings)


@lru_cache(maxsize=16)
def _topic(id: str, options: str) -> Topic:
    """Kept, since what is worked out for a topic's rules serves all its puzzles."""
    return find_topic(id, read_options(json.loads(options))).plain
