"""Questions for the games that have no hands to compare."""

from collections.abc import Sequence
from random import Random

from pokerrules.games.rules import Rules
from pokerrules.hands.hand import HandClass
from pokerrules.parts.series import Handless, Result
from pokerrules.puzzles.kinds.kind import Kind, Scene, first_few

_A_RANK = 4  # cards


def series_of(scene: Scene) -> Handless:
    assert scene.rules.handless
    return scene.rules.handless


class WhatHappens(Kind[Result]):
    """These games' way of asking who wins."""

    id, name = "who-wins", "Who wins?"
    reach = ("order", "pot")

    def seats(self, rules: Rules, wanted: int) -> int:
        return 1 if rules.takes_turns else wanted

    def answer(self, scene: Scene) -> Result:
        series = series_of(scene)
        return series.result(scene.position, series.reckon(scene.outcome.played))

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[Result]:
        usual = list(series_of(scene).results(scene.position))
        offered = first_few([self.answer(scene), *map(self.answer, misread), *usual], rng)
        return sorted(offered, key=[*usual, *offered].index)

    def question(self, scene: Scene) -> str:
        return series_of(scene).question(scene.position)

    def text(self, scene: Scene, choice: Result) -> str:
        return choice.words

    def winners(self, scene: Scene, choice: Result) -> dict[str, tuple[str, ...]]:
        return {scene.share.id: choice.winners} if choice.winners else {}


class TheOdds(Kind[int]):
    id, name = "the-odds", "How many cards win?"
    reach = ("hand", "order")
    compares_hands = False

    def applies(self, rules: Rules) -> bool:
        return rules.takes_turns

    def levels(self, focus: HandClass | None) -> tuple[int, ...]:
        """The posts themselves can always be miscounted."""
        return 2, 3

    def seats(self, rules: Rules, wanted: int) -> int:
        return 1

    def answer(self, scene: Scene) -> int:
        return int(series_of(scene).fields(scene.outcome.played)["odds"][scene.share.id])

    def staged(self, scene: Scene, focus: HandClass | None, rng: Random) -> Scene:
        return scene.with_seat(cards=scene.seat.cards[:2], down=scene.seat.down[:2], bet=None)

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[int]:
        if not (right := self.answer(scene)) or len(scene.seat.cards) > 2:
            return []
        near = [right + ranks * _A_RANK for ranks in rng.sample((-3, -2, -1, 1, 2), 5)]
        possible = (count for count in near if 0 < count < len(scene.undealt))
        return sorted(first_few([right, *map(self.answer, misread), *possible], rng))

    def question(self, scene: Scene) -> str:
        return f"These are {scene.seat.name}'s posts. How many of the other cards would win the bet?"

    def text(self, scene: Scene, choice: int) -> str:
        return f"{choice or 'No'} cards"
