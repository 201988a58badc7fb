"""What the questions about chips have in common: they set their own scenes, and bring their own mistakes."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from random import Random
from typing import Any

from pokerrules.games.rules import Rules
from pokerrules.puzzles.kinds.kind import Kind, Scene, T, Wanted
from pokerrules.puzzles.misreadings.misreading import Misreading, Reach
from pokerrules.puzzles.misreadings.slip import Slip

_MOST_TRAPS = 2
_TRIES = 12  # in one attempt at a lesson


class ChipKind(Kind[T]):
    reach: tuple[Reach, ...] = ()
    compares_hands = False
    is_about_chips = True

    @abstractmethod
    def facts(self, scene: Scene) -> object:
        """What its slips go by."""

    @abstractmethod
    def scenes(self, wanted: Wanted, rng: Random) -> Iterator[Scene]:
        """From one deal, any that may suit."""

    def shares_for(self, rules: Rules, lesson: Misreading | None) -> list[int]:
        return super().shares_for(rules, None if isinstance(lesson, Slip) else lesson)

    def offers_only_some_traps(self, rules: Rules) -> bool:
        return True

    def answers(self, scene: Scene) -> Sequence[Hashable]:
        return list(scene.slip.leads_to(self.facts(scene))) if scene.slip else [self.answer(scene)]

    def dealt(self, wanted: Wanted, rng: Random) -> Iterator[Scene]:
        """At level 3 any two traps will do, since few of them can come together."""
        slip = wanted.lesson if isinstance(wanted.lesson, Slip) and wanted.level != 3 else None
        scenes = (scene for _ in range(_TRIES) if wanted.effort.left > 0 for scene in self.scenes(wanted, rng))
        return (scene for scene in scenes if not slip or self._wrong(scene, scene._replace(slip=slip)))

    def _wrong(self, scene: Scene, misread: Scene) -> list[Any]:
        right = self.answer(scene)
        return [answer for answer in self.answers(misread) if answer != right] if self.blames(scene, misread) else []

    def mistaken(self, scene: Scene, misread: Sequence[Scene], rng: Random) -> tuple[list[T], list[T]]:
        """The wrong answers to offer without fail, since they make the level; and those of the basic slips."""
        found = [(each.slip, rng.choice(wrong)) for each in misread if (wrong := self._wrong(scene, each))]
        rng.shuffle(found)
        traps = list(dict.fromkeys(answer for slip, answer in found if not (slip and slip.basic)))
        return traps[:_MOST_TRAPS], list(dict.fromkeys(answer for _, answer in found if answer not in traps))
