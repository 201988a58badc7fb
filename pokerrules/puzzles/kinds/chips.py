"""What the questions about chips have in common: they set their own scenes, and bring their own mistakes."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations
from random import Random

from pokerrules.games.rules import Rules
from pokerrules.puzzles.kinds.kind import MOST_CHOICES, Kind, Scene, T, Wanted
from pokerrules.puzzles.misreadings.misreading import Misreading, Reach
from pokerrules.puzzles.misreadings.slip import Slip

_MOST_TRAPS = 2
_NAMED = 2  # wrong choices that a mistake leads to, where there can be so many
_TRIES = 12  # in one attempt at a lesson


class ChipKind(Kind[T]):
    reach: tuple[Reach, ...] = ()
    compares_hands = False
    is_about_chips = True

    @abstractmethod
    def answer(self, scene: Scene) -> T: ...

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

    def answers(self, scene: Scene) -> Sequence[T]:
        return list(scene.slip.leads_to(self.facts(scene))) if scene.slip else [self.answer(scene)]

    def dealt(self, wanted: Wanted, rng: Random) -> Iterator[Scene]:
        """With no level, the lesson is the only trap. At level 3 any two will do, since few can come together."""
        lesson, is_alone = wanted.lesson, not wanted.level
        slip = lesson if isinstance(lesson, Slip) and wanted.level != 3 else None
        others = [each for each in self.slips(wanted.rules) if is_alone and each is not lesson and not each.basic]
        wanted = wanted._replace(level=wanted.level or (1 if lesson and lesson.basic else 2))

        def suits(scene: Scene) -> bool:
            taught = self._wrong(scene, scene._replace(slip=slip)) if slip else []
            rivals = (answer for each in others for answer in self._wrong(scene, scene._replace(slip=each)))
            return bool(taught or not slip) and all(answer in taught for answer in rivals)

        tries = (self.scenes(wanted, rng) for _ in range(_TRIES) if wanted.effort.left > 0)
        return filter(suits, chain.from_iterable(tries))

    def _wrong(self, scene: Scene, misread: Scene) -> list[T]:
        right = self.answer(scene)
        return [answer for answer in self.answers(misread) if answer != right] if self.blames(scene, misread) else []

    def size(self, scene: Scene, choice: T) -> int:
        """What somebody who only guesses might go by."""
        return len(self.text(scene, choice))

    def offered(self, scene: Scene, misread: Sequence[Scene], decoys: Iterable[T], rng: Random) -> list[T]:
        """The traps, which make the level, and others that put the right answer in any place by size."""
        found = [(each.slip, rng.choice(wrong)) for each in misread if (wrong := self._wrong(scene, each))]
        rng.shuffle(found)
        traps = list(dict.fromkeys(answer for slip, answer in found if not (slip and slip.basic)))
        right, named = self.answer(scene), [answer for _, answer in found]
        others = [each for each in dict.fromkeys([*named, *decoys]) if each != right and each not in traps]
        sure = [right, *traps[:_MOST_TRAPS]]
        sizes = {each: (self.size(scene, each), rng.random()) for each in (*sure, *others)}
        place = rng.randrange(MOST_CHOICES)

        def fault(rest: tuple[T, ...]) -> tuple[bool, int, int]:
            smaller = sum(sizes[each] < sizes[right] for each in (*sure, *rest))
            count = sum(each in named for each in (*sure, *rest))
            return not count, abs(smaller - place), -min(count, _NAMED)

        offer = [*sure, *min(combinations(others, min(len(others), MOST_CHOICES - len(sure))), key=fault)]
        return rng.sample(offer, len(offer))
