"""Making positions: plant the cards that a lesson needs, then change one at a time until the lesson tells.

Every search is bounded by a count, so it takes the same course on any machine.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from pokerrules.basics.cards import JOKER
from pokerrules.basics.errors import PokerError
from pokerrules.games.rules import Rules
from pokerrules.hands.ladder import CLASSES, LADDER
from pokerrules.parts.position import Position
from pokerrules.puzzles.drafts import Draft, laid_out, most_seats, shuffled, varied
from pokerrules.puzzles.effort import Effort
from pokerrules.puzzles.kinds import WHO_WINS
from pokerrules.puzzles.kinds.kind import Kind, Scene
from pokerrules.puzzles.kinds.winners import comes_to_a_tie_break
from pokerrules.puzzles.misreadings import misreadings
from pokerrules.puzzles.misreadings.ladder import beneath
from pokerrules.puzzles.misreadings.misreading import Bait, Misreading
from pokerrules.puzzles.puzzle import Puzzle, pose
from pokerrules.puzzles.shapes import Planter
from pokerrules.puzzles.topics import Topic
from pokerrules.showdown.checks import check
from pokerrules.showdown.settle import Outcome

MOST_WILD = 2  # in a hand: more are hard to read, and slow for the reference
_STEPS = 30
_WORK_OF_A_STEP = 2  # laying out its cards, in showdowns
_MOST_NEAR_MISSES = 5
_HEIGHTS = {rung: len(LADDER) - at for at, rung in enumerate(LADDER)}

Score = tuple[int, int]  # how far a position has come, and how near it is to the next stage
_UNDEALABLE, _TOO_WILD, _OFF_TOPIC, _UNAFFECTED, _AFFECTED, _TOO_HARD, _TELLS = range(7)


@dataclass(frozen=True)
class Goal:
    topic: Topic
    rules: Rules
    kind: Kind[Any]
    lesson: Misreading | None  # must lead to one of the wrong choices
    seats: int
    accept: Callable[[Puzzle], bool]
    effort: Effort
    level: int | None = None
    most_wild: int = MOST_WILD

    @property
    def is_only_close(self) -> bool:
        """A lesson on ties still finds close hands where, with no tie among the choices, it can lead to none."""
        return bool(self.lesson and self.lesson.tie_break and self.kind is not WHO_WINS)


def baits(topic: Topic, rules: Rules, lesson: Misreading | None) -> list[Bait]:
    """In a quiz on one class, only those that leave the winner holding it."""
    focus = topic.focus
    if not focus:
        return list(lesson.baits) if lesson else [("any", "any")]
    if not lesson:
        return [(focus.id, rung.id) for rung in beneath(rules, focus)[1:7] or beneath(rules, focus) or [focus]]
    return [bait for bait in lesson.baits if bait[0].removeprefix("best ") in ("any", focus.id)]


def climb(goal: Goal, rng: Random) -> Puzzle | None:
    """One attempt, from a fresh deal."""
    rules, lesson = goal.rules, goal.lesson
    # With two players, a knockout leaves no showdown.
    wanted = 3 if any(each.do == "out" for each in rules.effects) and lesson and lesson.reach == "pot" else goal.seats
    seats = min(goal.kind.seats(rules, wanted), most_seats(rules))
    hero = rng.randrange(seats)
    draft = _planted(goal, seats, hero, rng)
    true, best, near_misses = rules, (_UNDEALABLE, 0), 0
    for step in range(_STEPS):
        if goal.effort.left <= 0:
            break
        goal.effort.left -= _WORK_OF_A_STEP
        trial = varied(draft, rng) if step else draft
        position = laid_out(trial)
        scene = Scene(true, position, hero, goal.effort) if position else None
        score = _score(goal, scene) if scene else (_UNDEALABLE, 0)
        if score < best:
            continue
        draft, best = trial, score
        if scene and score[0] == _TELLS and (puzzle := _posed(goal, scene, rng)):
            return puzzle
        near_misses += score[0] >= _TOO_HARD
        if near_misses == _MOST_NEAR_MISSES:
            break
    return None


def _planted(goal: Goal, seats: int, hero: int, rng: Random) -> Draft:
    planter = Planter(shuffled(goal.rules, seats, rng), goal.topic.focus, rng)
    winner, rival = rng.choice(baits(goal.topic, goal.rules, goal.lesson))
    if seats == 1:  # the hand to ask about is the one that is misread
        planter.plant(hero, winner if goal.topic.focus or not goal.lesson or _is_vague(rival) else rival, hero)
        return planter.draft
    other = rng.choice([seat for seat in range(seats) if seat != hero])
    planter.plant(hero, winner, hero)
    planter.plant(other, rival, hero)
    return planter.draft


def _is_vague(shape: str) -> bool:
    return shape in ("", "low") or (shape in CLASSES and shape != "round-the-corner")


def _score(goal: Goal, scene: Scene) -> Score:
    if excess := _excess_wild(scene, goal.most_wild):
        return _TOO_WILD, -excess
    outcome = scene.outcome
    if not _on_topic(goal.topic, outcome):
        return _OFF_TOPIC, 0
    if not goal.lesson:
        return _told(goal, scene), 0
    misread = scene._replace(rules=misreadings(goal.rules, goal.topic.focus)[goal.lesson])
    if goal.kind.answer(misread) != goal.kind.answer(scene):
        return _told(goal, scene), 0
    affected = _read(misread.outcome) != _read(outcome)
    return _AFFECTED if affected else _UNAFFECTED, -_gap(outcome) - _gap(misread.outcome) if affected else 0


def _told(goal: Goal, scene: Scene) -> int:
    """A quick look for what would make the puzzle harder than was asked, which saves tagging it in full."""
    if goal.level not in (1, 2) or not goal.kind.compares_hands or goal.kind.changes_the_cards:
        return _TELLS
    if comes_to_a_tie_break(scene.outcome, goal.topic.focus):
        return _TOO_HARD
    answer = goal.kind.answer(scene)
    known = misreadings(goal.rules, goal.topic.focus).items()
    traps = (rules for each, rules in known if not each.basic and goal.kind.can_teach(each, goal.rules))
    trapped = goal.level == 1 and any(goal.kind.answer(scene._replace(rules=rules)) != answer for rules in traps)
    return _TOO_HARD if trapped else _TELLS


def _excess_wild(scene: Scene, most: int) -> int:
    rules, position = scene.rules, scene.position
    now, excess = rules.now(position), 0
    table = position.table if rules.shares_the_table else ()
    for seat in position.seats:
        wild = rules.wild_cards(now, seat)
        count = sum(card is JOKER or card in wild for card in (*seat.cards, *table)) - len(seat.unpaid)
        excess += max(0, count - most)
    return excess


def _on_topic(topic: Topic, outcome: Outcome) -> bool:
    """The class in question wins; and nobody has declared for a low without the cards to hope for one."""
    hands = outcome.hands
    lows = (hands[seat.name]["low"] for seat in outcome.left if seat.declare == "both" and seat.name in hands)
    if not all(hand.qualifies for hand in lows):
        return False
    winners = outcome.winners.get("high", ())
    return not topic.focus or any(hands[name]["high"].class_id == topic.focus.id for name in winners if name in hands)


def _read(outcome: Outcome) -> list[object]:
    return [hand.key for hands in outcome.hands.values() for hand in hands.values()]


def _gap(outcome: Outcome) -> int:
    """How far apart the best two hands are, on the side where they are closest."""

    def gaps() -> Iterator[int]:
        for side in outcome.scores:
            hands = sorted((each[side] for each in outcome.hands.values() if side in each), key=lambda h: -h.strength)
            worths = [_HEIGHTS.get(hand.hand_class, 0) * 16 + (hand.key or (0,))[0] for hand in hands[:2]]
            if len(worths) == 2:
                yield abs(worths[0] - worths[1])

    return sum(gaps())


def _staged(goal: Goal, found: Scene, rng: Random) -> Scene | None:
    focus = goal.topic.focus
    if goal.lesson and goal.level == 2:
        return goal.kind.baited(found, misreadings(goal.rules, focus)[goal.lesson], focus, rng)
    return goal.kind.staged(found, focus, rng)


def _posed(goal: Goal, found: Scene, rng: Random) -> Puzzle | None:
    scene = _staged(goal, found, rng)
    if not scene or not _is_legal(goal.rules, scene.position) or _excess_wild(scene, goal.most_wild):
        return None
    puzzle = pose(goal.topic, goal.kind, goal.rules, scene.position, scene.hero, goal.effort)
    if not puzzle or not goal.accept(puzzle):
        return None
    if goal.kind.stays_on_the_class and not _on_topic(goal.topic, puzzle.outcome):
        return None
    lesson = None if goal.kind.changes_the_cards or goal.is_only_close else goal.lesson
    taught = not lesson or any(lesson in choice.misreadings for choice in puzzle.choices)
    return puzzle if taught else None


def _is_legal(rules: Rules, position: Position) -> bool:
    try:
        check(rules, position)
    except PokerError:
        return False
    return True
