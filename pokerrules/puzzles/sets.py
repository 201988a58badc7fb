"""Choosing puzzles: which lesson each is to teach, and a run of them for a quiz."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from pokerrules.errors import PokerError
from pokerrules.games.rules import Rules
from pokerrules.puzzles.kinds import KINDS, WHO_WINS
from pokerrules.puzzles.kinds.kind import Kind
from pokerrules.puzzles.misreadings import misreadings
from pokerrules.puzzles.misreadings.misreading import Misreading
from pokerrules.puzzles.puzzle import Puzzle
from pokerrules.puzzles.search import MOST_WILD, Goal, baits, climb
from pokerrules.puzzles.topics import Topic

_LESSONS_TRIED = 14
_ATTEMPTS = 3  # at each lesson, so that the easy ones don't crowd out the rest
_LEVELS_IN_TURN = (1, 2, 2, 2, 3)
_TWIST_WEIGHT = 4


def puzzles(
    topic: Topic, seed: int | str, count: int = 5, kind: Kind[Any] | None = None, level: int | None = None
) -> Iterator[Puzzle]:
    """Different puzzles, the same for the same seed. Levels rise and kinds vary, unless given."""
    if kind and not kind.applies(topic.rules):
        kinds = ", ".join(each.id for each in kinds_of(topic))
        raise PokerError("bad-request", f"{topic.name} has no {kind.id} puzzles: its kinds are {kinds}.")
    seen: set[str] = set()
    for place in range(count):
        puzzle = nth_puzzle(topic, seed, place, kind, level, is_new=lambda puzzle: puzzle.id not in seen)
        if not puzzle:
            what = f"{'more ' * bool(seen)}{kind.id + ' ' if kind else ''}puzzles{f' at level {level}' * bool(level)}"
            raise PokerError("bad-request", f"No {what} were found for {topic.name}: try another kind or level.")
        seen.add(puzzle.id)
        yield puzzle


def kinds_of(topic: Topic) -> list[Kind[Any]]:
    return [kind for kind in KINDS.values() if kind.applies(topic.rules)]


def nth_puzzle(
    topic: Topic,
    seed: int | str,
    place: int,
    kind: Kind[Any] | None = None,
    level: int | None = None,
    is_new: Callable[[Puzzle], bool] = lambda puzzle: True,
) -> Puzzle | None:
    """The puzzle at this place in a quiz. What was left open gives way, where it can't be met."""
    rng = Random(f"{topic.id} {seed} {place}")
    usual = level or _LEVELS_IN_TURN[place % len(_LEVELS_IN_TURN)]
    # On a page about one class, "name this hand" would answer itself.
    others = [each for each in kinds_of(topic)[1:] if each.compares_hands or not topic.focus]
    if not kind and others and place % len(_LEVELS_IN_TURN) == 2:
        if puzzle := _find(topic, rng.choice(others), usual, rng, is_new, lessons_tried=3):
            return puzzle
    for each_level in dict.fromkeys([level] if level else [usual, 2, 1]):
        if puzzle := _find(topic, kind or WHO_WINS, each_level, rng, is_new):
            return puzzle
    return None


def teaching(
    topic: Topic, lesson_id: str, rng: Random, accept: Callable[[Puzzle], bool] = lambda puzzle: True
) -> Puzzle | None:
    """A puzzle on which this very mistake gives a wrong answer."""
    for rules in filter(None, (topic.rules, topic.longer)):
        for lesson in lessons(topic, rules, WHO_WINS):
            for _ in range(_LESSONS_TRIED if lesson.id == lesson_id else 0):
                if puzzle := attempt(topic, rules, WHO_WINS, lesson, 2, accept, rng):
                    return puzzle
    return None


def lessons(topic: Topic, rules: Rules, kind: Kind[Any]) -> list[Misreading]:
    """The misreadings that this kind of question on this topic can teach."""
    return [each for each in misreadings(rules, topic.focus) if each.reach in kind.reach and baits(topic, rules, each)]


def attempt(
    topic: Topic,
    rules: Rules,
    kind: Kind[Any],
    lesson: Misreading | None,
    seats: int,
    accept: Callable[[Puzzle], bool],
    rng: Random,
    most_wild: int = MOST_WILD,
) -> Puzzle | None:
    if rules.game.out_on_second and lesson and lesson.reach == "pot":
        seats = 3  # with two, a knockout leaves no showdown
    seats = min(kind.seats(rules, seats), rules.most_players)
    for _ in range(_ATTEMPTS):
        bait = rng.choice(baits(topic, rules, lesson))
        if puzzle := climb(Goal(topic, rules, kind, lesson, bait, seats, accept, most_wild), rng):
            return puzzle
    return None


def _find(
    topic: Topic,
    kind: Kind[Any],
    level: int,
    rng: Random,
    is_new: Callable[[Puzzle], bool],
    lessons_tried: int = _LESSONS_TRIED,
) -> Puzzle | None:
    def accept(puzzle: Puzzle) -> bool:
        return puzzle.level == level and (level == 1 or bool(puzzle.traps)) and is_new(puzzle)

    for tried in range(lessons_tried):
        rules = topic.longer if topic.longer and level > 1 and not rng.randrange(4) else topic.rules
        if not kind.applies(rules):
            continue
        lesson = _lesson(topic, rules, kind, level, rng)
        if level > 1 and not lesson:
            continue
        close = bool(lesson and (lesson.tie_break or lesson.no_winner or topic.focus)) and level > 1
        crowd = 3 if level == 3 and len(rules.options.sides) == 1 else rng.choice((2, 2, 3))
        seats = 2 if close or (len(rules.options.sides) > 1 and not rules.options.declare) else crowd
        # Where a table has called so many wild cards that two a hand are never enough, the limit gives way.
        most_wild = MOST_WILD if tried < _LESSONS_TRIED - 3 or len(rules.always_wild) < 3 else 2 * MOST_WILD
        if puzzle := attempt(topic, rules, kind, lesson, seats, accept, rng, most_wild):
            return puzzle
    return None


def _lesson(topic: Topic, rules: Rules, kind: Kind[Any], level: int, rng: Random) -> Misreading | None:
    known = lessons(topic, rules, kind)
    if level == 1:
        basic = [each for each in known if each.basic]
        return rng.choice(basic) if basic and rng.randrange(4) else None
    traps = [each for each in known if not each.basic and (level == 3 or not each.tie_break)]
    # Where "a split" or "nobody" is offered, it should be right about one time in three.
    no_winner = not rng.randrange(3)
    traps = [each for each in traps if each.no_winner == no_winner] or traps
    if not traps:
        return None
    twists = sum(each.twist for each in traps)
    weights = [_weight(each, level, twists, len(traps) - twists) for each in traps]
    return rng.choices(traps, weights)[0]


def _weight(lesson: Misreading, level: int, twists: int, others: int) -> int:
    """The twists together outweigh the rest, however many of each there are."""
    if lesson.twist:
        return (_TWIST_WEIGHT if level == 2 else 1) * max(others, 1)
    return max(twists, 1) * (2 if lesson.tie_break else 1)
