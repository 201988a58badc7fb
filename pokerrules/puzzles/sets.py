"""Choosing puzzles: which lesson each is to teach, and a run of them for a quiz."""

from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import count, islice
from random import Random
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.games.rules import Rules
from pokerrules.hands.packs import full_pack
from pokerrules.hands.wild import fixed_wild_cards
from pokerrules.parts.steps import MOST_HELD
from pokerrules.puzzles.effort import Effort, effort_for
from pokerrules.puzzles.kinds import KINDS, WHO_WINS
from pokerrules.puzzles.kinds.kind import Kind
from pokerrules.puzzles.misreadings import misreadings
from pokerrules.puzzles.misreadings.misreading import Misreading
from pokerrules.puzzles.puzzle import Puzzle
from pokerrules.puzzles.search import MOST_WILD, Goal, baits, climb
from pokerrules.puzzles.topics import Topic

Accept = Callable[[Puzzle], bool]

ROUND = 5
_LEVELS_IN_A_ROUND = (1, 2, 2, 2, 3)
_LEVELS_FOR_A_CLASS = (1, 2, 2, 3, 3)  # below level 3, spotting the class is most of the answer
_CHIEF_TRAP_AT, _OTHER_KIND_AT, _MADE_AT = 1, 2, 3  # places in a round
_ROUNDS_TO_ONE_ON_CHIPS = 4
_EARLY = 3  # so many questions of a quiz on a hand or a low are plain
_LESSONS_TRIED = 200  # or fewer, as effort runs out
_FUSSY_TRIES = 5  # after these, any lesson will do
_ATTEMPTS = 3  # at each lesson, so that the easy ones don't crowd out the rest
_RECENT_LESSONS = 2


def puzzles(
    topic: Topic, seed: int | str, how_many: int = ROUND, kind: Kind[Any] | None = None, level: int | None = None
) -> Iterator[Puzzle]:
    """Different puzzles, the same for the same seed. Levels rise and kinds vary, unless given."""
    seen: set[str] = set()
    latest: deque[Puzzle] = deque(maxlen=_RECENT_LESSONS)
    for place in range(how_many):
        recent = [lesson for puzzle in latest for lesson in puzzle.lessons[:1]]
        latest.append(nth_puzzle(topic, seed, place, kind, level, seen, recent))
        seen.add(latest[-1].likeness)
        yield latest[-1]


def kinds_of(topic: Topic) -> list[Kind[Any]]:
    kinds = (kind for kind in KINDS.values() if topic.is_game or not kind.is_about_chips)
    return [kind for kind in kinds if any(map(kind.applies, topic.all_rules))]


def nth_puzzle(
    topic: Topic,
    seed: int | str,
    place: int,
    kind: Kind[Any] | None = None,
    level: int | None = None,
    seen: Collection[str] = (),
    recent: Sequence[str] = (),
) -> Puzzle:
    """The puzzle at this place in a quiz: none like one `seen`, and if possible not on a `recent` lesson."""
    kinds = kinds_of(topic)
    if kind and kind not in kinds:
        raise PokerError("bad-request", f"{topic.name} has no “{kind.name}” puzzles: try another kind.")
    pack, wild = full_pack(topic.rules.options), fixed_wild_cards(topic.rules.always_wild)
    if 3 * sum(card in wild for card in pack) > 2 * len(pack):
        raise PokerError("bad-request", "With so many cards wild, nearly every hand ties: there is nothing to ask.")
    topic = topic.plain if place < _EARLY and not topic.is_game else topic
    rng = Random(f"{topic.id} {seed} {place}")
    usual = level or (_LEVELS_FOR_A_CLASS if topic.focus else _LEVELS_IN_A_ROUND)[place % ROUND]
    # What was left open gives way, where it can't be met.
    tries = [(kind or WHO_WINS, each, _LESSONS_TRIED) for each in dict.fromkeys([level] if level else [usual, 2, 1])]
    if not kind and (other := _other_kinds(topic, f"{seed} {place // ROUND}").get(place % ROUND)):
        may_be_plain = not level and (other.made_of or usual not in other.levels(topic.focus))
        tries[:0] = [(other, each, _ATTEMPTS) for each in ([usual, 1] if may_be_plain else [usual])]
    tries = [each for each in tries if each[1] in each[0].levels(topic.focus)]
    chief = not kind and not level and place == _CHIEF_TRAP_AT
    left = 1.0
    for at, (each_kind, each_level, patience) in enumerate(tries, 1):
        effort = effort_for(topic.rules, left if at == len(tries) else left / 2)
        left -= effort.part
        for goal in islice(_goals(topic, each_kind, each_level, seen, recent, chief, effort, rng), patience):
            if effort.left > 0 and goal and (puzzle := _attempt(goal, rng)):
                return puzzle
        left += effort.part
    what = f"{'more ' * bool(seen)}{f'“{kind.name}” ' if kind else ''}puzzles{f' at level {level}' * bool(level)}"
    advice = "try another kind or level" if kind or level else "its rules leave too little to ask"
    raise PokerError("bad-request", f"No {what} could be dealt for {topic.name}: {advice}.")


def _other_kinds(topic: Topic, seed: str) -> dict[int, Kind[Any]]:
    """By place in a round: one question that is not who wins; and one whose answer is made, if that one's is not."""
    rng = Random(f"{topic.id} {seed} kinds")
    kinds = [each for each in kinds_of(topic)[1:] if each.compares_hands or not topic.focus]
    others, on_chips = ([each for each in kinds if each.is_about_chips is about] for about in (False, True))
    found = {_OTHER_KIND_AT: rng.choice(others)} if others else {}
    if on_chips and not rng.randrange(_ROUNDS_TO_ONE_ON_CHIPS):
        found[_OTHER_KIND_AT] = rng.choice(on_chips)
    if (made := [each for each in others if each.made_of]) and not found[_OTHER_KIND_AT].made_of:
        found[_MADE_AT] = rng.choice(made)
    return found


def teaching(
    topic: Topic,
    lesson_id: str,
    rng: Random,
    accept: Accept = lambda puzzle: True,
    part: float = 1,
    kind: Kind[Any] = WHO_WINS,
) -> Puzzle | None:
    """A puzzle on which this very mistake gives a wrong answer, for that part of a search's effort."""
    effort = effort_for(topic.rules, part)
    for rules in filter(kind.applies, topic.all_rules):
        for lesson in lessons(topic, rules, kind):
            for _ in range(_LESSONS_TRIED if lesson.id == lesson_id else 0):
                if puzzle := _attempt(Goal(topic, rules, kind, lesson, 2, accept, effort), rng):
                    return puzzle
    return None


def lessons(topic: Topic, rules: Rules, kind: Kind[Any]) -> list[Misreading]:
    """The misreadings that this kind of question on this topic can teach."""
    kind = kind.suited_to(rules)
    known = (*misreadings(rules, topic.focus), *kind.slips(rules))
    return [each for each in known if kind.shares_for(rules, each) and baits(topic, rules, each)]


def _attempt(goal: Goal, rng: Random) -> Puzzle | None:
    return next(filter(None, (climb(goal, rng) for _ in range(_ATTEMPTS) if goal.effort.left > 0)), None)


def _goals(
    topic: Topic,
    kind: Kind[Any],
    level: int,
    seen: Collection[str],
    recent: Sequence[str],
    chief: bool,
    effort: Effort,
    rng: Random,
) -> Iterator[Goal | None]:
    """One thing after another to try for; None where the rules drawn have no lesson for this level."""

    def accept(puzzle: Puzzle) -> bool:
        misleads = level == 1 or kind is not WHO_WINS or bool(puzzle.traps)
        return puzzle.level == level and misleads and puzzle.likeness not in seen

    usable = [rules for rules in topic.all_rules if kind.applies(rules)]
    on_a_twist = bool(rng.randrange(2 if level == 3 else 6))  # at level 2, five puzzles in six
    no_winner = not rng.randrange(3)  # where "a split" or "nobody" is offered, it is right about one time in three
    for tried in count():
        fussy = tried < _FUSSY_TRIES
        rules = usable[-1 if level > 1 and not rng.randrange(4) and not topic.is_plain else 0]
        rules = rng.choice(usable) if rules.recipe.rounds else rules
        known = _for_level(lessons(topic, rules, kind), topic, level)
        if fussy and chief:
            known = known[:1]
        elif fussy:
            known = known if topic.focus else _on_its_own_twist(known, level, rng)
            known = [each for each in known if each.no_winner or each.id not in recent] or known
            known = [each for each in known if each.no_winner == no_winner] or known
            known = [each for each in known if each.twist == on_a_twist] or known
        if level > 1 and not known:
            yield None
            continue
        lesson = (
            rng.choice(known) if known and (level > 1 or (fussy and not kind.offers_only_some_traps(rules))) else None
        )
        # A table may have called so many wild cards that two a hand are never enough.
        most_wild = MOST_WILD if fussy or _ways_to_be_wild(rules) < 3 else MOST_HELD
        yield Goal(
            topic, rules, kind, lesson, _seats(topic, rules, lesson, level, rng), accept, effort, level, most_wild
        )


def _on_its_own_twist(known: list[Misreading], level: int, rng: Random) -> list[Misreading]:
    """Where a game has one; or now and then on a twist that it shares with its kin. Close hands are planted soonest."""
    own, twists = [each for each in known if each.own_twist], [each for each in known if each.twist]
    if level == 3 and (close := [each for each in twists if each.tie_break]) and rng.randrange(3):
        return close
    return (own if rng.randrange(5) else twists) if own else known


def _ways_to_be_wild(rules: Rules) -> int:
    called = {entry for share in rules.shares for entry in (*rules.standing_wild, *share.options.wild)}
    by_the_deal = (len(each.spots) or 1 for each in rules.effects if each.makes_wild and not rules.has_paid_wild_cards)
    return max(len(called), len(fixed_wild_cards(tuple(sorted(called)))) // 4) + sum(by_the_deal)


def _for_level(known: list[Misreading], topic: Topic, level: int) -> list[Misreading]:
    if level == 1:
        return [each for each in known if each.basic and not topic.focus]
    traps = [each for each in known if not each.basic]
    if level == 2:
        return [each for each in traps if not each.tie_break]
    return [each for each in traps if each.tie_break or (each.twist and not topic.focus)] or traps


def _seats(topic: Topic, rules: Rules, lesson: Misreading | None, level: int, rng: Random) -> int:
    """Two hands, where a third would only be more to read."""
    if rules.options.declare and not topic.is_plain:
        return rng.choice((2, 3, 3))
    close = lesson and (lesson.tie_break or lesson.no_winner or (topic.focus and level == 3))
    if any(share.place > 1 for share in rules.shares) and not close:
        return 3
    if close or len(rules.shares) > 1 or (topic.is_plain and level < 3):
        return 2
    return 3 if level == 3 else rng.choice((2, 2, 3))
