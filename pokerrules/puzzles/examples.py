"""Worked examples for a game's page: a plain showdown, the game's trap, and a pot that is shared."""

from dataclasses import dataclass
from random import Random

from pokerrules.puzzles.kinds import WHO_WINS
from pokerrules.puzzles.misreadings.misreading import Misreading
from pokerrules.puzzles.puzzle import Puzzle
from pokerrules.puzzles.sets import lessons, nth_puzzle, teaching
from pokerrules.puzzles.topics import Topic
from pokerrules.showdown.settle import Outcome

_FOR_A_TIE, _FOR_A_TRAP = 0.15, 0.5  # parts of a search, since the next lesson will do as well


@dataclass(frozen=True)
class Example:
    role: str  # "plain", "trap" or "tie"
    puzzle: Puzzle
    misreading: Misreading | None = None

    @property
    def outcome(self) -> Outcome:
        return self.puzzle.outcome

    @property
    def wrong_answer(self) -> str:
        """What a player who makes that mistake would say."""
        return next((choice.text for choice in self.puzzle.choices if self.misreading in choice.misreadings), "")


def worked_examples(topic: Topic, seed: int = 0) -> list[Example]:
    """Three examples. A game that can't be tied has a second trap in place of the tie."""
    rng = Random(f"{topic.id} {seed}")
    known = [each for each in lessons(topic, topic.rules, WHO_WINS) if not each.basic]
    plain = Example("plain", nth_puzzle(topic, f"example {seed}", 0, WHO_WINS, level=1))

    def is_tied(puzzle: Puzzle) -> bool:
        return any(len(names) > 1 for names in puzzle.outcome.winners.values())

    ties = (
        Example("tie", puzzle, lesson)
        for lesson in known
        if lesson.no_winner and lesson.tie_break and (puzzle := teaching(topic, lesson.id, rng, is_tied, _FOR_A_TIE))
    )
    traps = (
        Example("trap", puzzle, lesson)
        for lesson in known
        if not lesson.tie_break
        and (puzzle := teaching(topic, lesson.id, rng, lambda puzzle: not is_tied(puzzle), _FOR_A_TRAP))
    )
    return [plain, *filter(None, [next(traps, None), next(ties, None) or next(traps, None)])]
