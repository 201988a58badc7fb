"""Making positions: plant the cards that a lesson needs, then change one at a time until the lesson shows.

Every search is bounded by a count, so it takes the same course on any machine.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from pokerrules.basics.cards import JOKER
from pokerrules.basics.errors import PokerError
from pokerrules.games.rules import Rules
from pokerrules.hands.high import high_ladder
from pokerrules.hands.ladder import FREAKS
from pokerrules.parts.position import BOTH, Position
from pokerrules.parts.rankings.ranking import qualifies
from pokerrules.puzzles.baits import CHANCE, FOLDED, GOOD, Bait, OfClass, Shape, classes
from pokerrules.puzzles.drafts import Draft, most_seats, shuffled, varied
from pokerrules.puzzles.effort import A_BAIT, A_POSING, A_STEP, Effort
from pokerrules.puzzles.kinds import WHO_WINS
from pokerrules.puzzles.kinds.kind import Kind, Scene, Wanted
from pokerrules.puzzles.kinds.winners import comes_to_a_tie_break
from pokerrules.puzzles.laying_out import laid_out
from pokerrules.puzzles.misreadings import misreadings
from pokerrules.puzzles.misreadings.bends import remembering, strength_in
from pokerrules.puzzles.misreadings.misreading import Misreading
from pokerrules.puzzles.misreadings.rankings.high import beneath
from pokerrules.puzzles.planting import Planter
from pokerrules.puzzles.puzzle import Puzzle, pose
from pokerrules.puzzles.sorting import with_table_sorted
from pokerrules.puzzles.topics import Topic
from pokerrules.showdown.checks import check
from pokerrules.showdown.settle import Outcome

MOST_WILD = 2  # in a hand: more are hard to read, and slow for the reference
_STEPS = 30
_MOST_NEAR_MISSES = 5  # for each share

Progress = tuple[int, int]  # how far a position has come, and how near it is to the next stage
_UNDEALABLE, _TOO_WILD, _OFF_TOPIC, _UNAFFECTED, _AFFECTED, _TOO_HARD, _WORTH_POSING = range(7)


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
    elsewhere: Rules | None = None  # another table's, which must give another answer: the lesson is then only bait

    @property
    def is_only_close(self) -> bool:
        """A lesson on ties still finds close hands where, with no tie among the choices, it can lead to none."""
        return bool(self.lesson and self.lesson.tie_break and self.kind.id != WHO_WINS.id)


def baits(topic: Topic, rules: Rules, lesson: Misreading | None) -> list[Bait]:
    """In a quiz on one class, only those that leave the winner holding it."""
    focus = topic.focus
    if not focus:
        return list(lesson.baits) if lesson else [Bait(GOOD, GOOD)]
    if not lesson:
        lower = beneath(rules, high_ladder(rules.options), focus)
        return [classes(focus, rung) for rung in lower[1:7] or lower or [focus]]
    return [bait for bait in lesson.baits if bait.winner in (GOOD, OfClass(focus), OfClass(focus, "best"))]


def climb(goal: Goal, rng: Random) -> Puzzle | None:
    """One attempt, from a fresh deal."""
    goal = replace(goal, kind=goal.kind.suited_to(goal.rules))
    rules, lesson, effort = goal.rules, goal.lesson, goal.effort
    if scenes := goal.kind.dealt(Wanted(rules, lesson, goal.level, goal.seats, effort), rng):
        return next(filter(None, (_posed(goal, scene, rng) for scene in scenes)), None)
    seats = min(goal.kind.seats(rules, max(goal.seats, lesson.fewest_seats if lesson else 0)), most_seats(rules))
    hero, share = rng.randrange(seats), rng.choice(goal.kind.shares_for(rules, lesson))
    draft = _planted(goal, seats, hero, share, rng)
    about = share if goal.kind.is_about_one_share else 0
    true, best, near_misses = remembering(rules), (_UNDEALABLE, 0), 0
    for step in range(_STEPS * max(1, len(rules.shares) - 1)):
        if effort.left <= 0:
            break
        effort.left -= A_STEP if step else A_BAIT
        trial = varied(draft, rng) if step else draft
        position = laid_out(trial, effort)
        scene = Scene(true, position, hero, about, effort) if position else None
        progress = _progress(goal, scene, best) if scene else (_UNDEALABLE, 0)
        if progress < best:
            continue
        draft, best, is_stuck = trial, progress, progress == best
        if scene and progress[0] == _WORTH_POSING and (puzzle := _posed(goal, scene, rng)):
            return puzzle
        near_misses += progress[0] == _WORTH_POSING or (progress[0] == _TOO_HARD and is_stuck)
        if near_misses == _MOST_NEAR_MISSES * len(rules.shares):
            break
    return None


def _planted(goal: Goal, seats: int, hero: int, share: int, rng: Random) -> Draft:
    planter = Planter(shuffled(goal.rules, seats, rng), goal.rules.shares[share], goal.topic.focus, rng)
    winner, rival = rng.choice(baits(goal.topic, goal.rules, goal.lesson))
    if seats == 1:  # the hand to ask about is the one that is misread
        planter.plant(hero, winner if goal.topic.focus or not goal.lesson or _is_vague(rival) else rival, hero)
        return planter.draft
    other = rng.choice([seat for seat in range(seats) if seat != hero])
    planter.plant(hero, winner, hero)
    planter.plant(other, rival, hero)
    return planter.draft


def _is_vague(shape: Shape) -> bool:
    """A freak that is planted for a rival is one that doesn't count."""
    return shape in (CHANCE, GOOD, FOLDED) or (isinstance(shape, OfClass) and shape.rung.id not in FREAKS)


def _progress(goal: Goal, scene: Scene, best: Progress) -> Progress:
    if excess := _excess_wild(scene, goal.most_wild):
        return _TOO_WILD, -excess
    outcome = scene.outcome
    if not _on_topic(goal.topic, outcome):
        return _OFF_TOPIC, 0
    if not goal.lesson:
        return _hardness(goal, scene, best)
    misread = scene._replace(rules=goal.elsewhere or misreadings(goal.rules, goal.topic.focus)[goal.lesson])
    if goal.kind.answer(misread) != goal.kind.answer(scene):
        return _hardness(goal, scene, best)
    bent = misread.outcome
    changed = [id for id, scores in outcome.scores.items() if bent.scores.get(id) != scores]
    gaps = (_gap(list(each.scores.get(id, {}).values())) for id in changed for each in (outcome, bent))
    return (_AFFECTED, -sum(gaps) // len(changed)) if changed else (_UNAFFECTED, 0)


def _gap(scores: list[int]) -> int:
    """How far apart the best two hands are: a logarithm, since each ranking has a scale of its own."""
    if len(scores) < 2:
        return 0
    second, best = sorted(scores)[-2:]
    return ((best - second) ** 4).bit_length()


def _hardness(goal: Goal, scene: Scene, best: Progress) -> Progress:
    """A quick look for what would make the puzzle harder than was asked, which saves tagging it in full."""
    kind, focus = goal.kind, goal.topic.focus
    if goal.level not in (1, 2) or not kind.compares_hands or kind.changes_the_cards:
        return _WORTH_POSING, 0
    known, right = misreadings(goal.rules, focus), kind.answer(scene)
    allowed, faults = {right}, 0
    if goal.level == 2 and goal.lesson:
        allowed.add(kind.answer(scene._replace(rules=known[goal.lesson])))
    for mistake, bent in () if kind.offers_only_some_traps(goal.rules) else known.items():
        if not mistake.basic and kind.can_teach(mistake, scene):
            faults += kind.answer(scene._replace(rules=bent)) not in allowed
            if faults and (_TOO_HARD, -faults) < best:
                return _TOO_HARD, -faults
    goal.effort.name_hands(2 * len(goal.rules.shares))
    faults += comes_to_a_tie_break(scene.outcome, focus)
    return (_TOO_HARD, -faults) if faults else (_WORTH_POSING, 0)


def _excess_wild(scene: Scene, most: int) -> int:
    rules, position = scene.rules, scene.position
    if not rules.has_wild_cards:
        return 0
    now, counts = rules.now(position), dict.fromkeys((seat.name for seat in position.seats), 0)
    for share in (share for share in rules.shares if "jokers" in share.ranking.heeds):
        for seat, holdings in rules.claims(position, now, position.seats, share):
            for cards in holdings:
                wild = sum([card is JOKER or card in cards.wild for card in cards.own + cards.table]) - len(
                    cards.unpaid
                )
                counts[seat.name] = max(counts[seat.name], wild)
    return sum(max(0, count - most) for count in counts.values())


def _on_topic(topic: Topic, outcome: Outcome) -> bool:
    """The class in question wins; and nobody has declared both ways without the cards to hope for it."""
    piggies = [seat.name for seat in outcome.left if seat.declare == BOTH]
    if not all(qualifies(scores.get(name, 0)) for scores in outcome.scores.values() for name in piggies):
        return False
    if not topic.focus:
        return True
    ladder, scores = high_ladder(outcome.rules.options), outcome.scores.get("high", {})
    winners = outcome.winners.get("high", ())
    return any(ladder.rung_of(strength_in(scores[name])).id == topic.focus.id for name in winners)


def _staged(goal: Goal, found: Scene, rng: Random) -> Scene | None:
    focus = goal.topic.focus
    if goal.lesson and goal.level == 2 and (misread := misreadings(goal.rules, focus).get(goal.lesson)):
        return goal.kind.baited(found, misread, focus, rng)
    return goal.kind.staged(found, focus, rng)


def _posed(goal: Goal, found: Scene, rng: Random) -> Puzzle | None:
    scene = _staged(goal, found, rng)
    if not scene or not _is_legal(goal.rules, scene.position) or _excess_wild(scene, goal.most_wild):
        return None
    if not goal.kind.is_worth_asking(scene):
        return None
    goal.effort.left -= A_POSING
    goal.effort.name_hands(2 * len(goal.rules.shares))
    position = with_table_sorted(goal.rules, scene.position)
    puzzle = pose(goal.topic, goal.kind, goal.rules, position, scene.hero, scene.about, goal.effort, scene.betting)
    if not puzzle or not goal.accept(puzzle):
        return None
    if goal.kind.stays_on_the_class and not _on_topic(goal.topic, puzzle.outcome):
        return None
    any_trap_will_do = goal.elsewhere or (goal.level and goal.kind.offers_only_some_traps(goal.rules))
    lesson = None if goal.kind.changes_the_cards or goal.is_only_close or any_trap_will_do else goal.lesson
    taught = not lesson or any(lesson in choice.misreadings for choice in puzzle.choices)
    return puzzle if taught else None


def _is_legal(rules: Rules, position: Position) -> bool:
    try:
        check(rules, position)
    except PokerError:
        return False
    return True
