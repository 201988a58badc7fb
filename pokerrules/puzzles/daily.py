"""The hand of the day: one hard puzzle that follows from the date alone, under the book's rules."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from random import Random

from pokerrules.basics.errors import PokerError
from pokerrules.puzzles.effort import effort_for
from pokerrules.puzzles.kinds import WHO_WINS
from pokerrules.puzzles.puzzle import Puzzle
from pokerrules.puzzles.search import Goal, climb
from pokerrules.puzzles.sets import lessons
from pokerrules.puzzles.topics import Topic, find_topic
from pokerrules.puzzles.verify import Disagreement, verified

# Each day of the week has its sort of game, and they take turns. A game belongs here if its twist shows at a showdown,
# and the reference judges it quickly enough for a phone.
WEEK = tuple(
    games.split()
    for games in (
        # Monday: Hold'em and Omaha
        """texas-holdem omaha short-deck-holdem double-board-omaha manila crazy-pineapple dramaha greek-holdem
        five-card-omaha double-board-holdem nebraska courchevel""",
        # Tuesday: lows
        """razz badugi lowball badacey deuce-to-seven-triple-draw california-lowball razzdugi london-lowball
        kansas-city-lowball badeucy deuce-to-seven-razz""",
        # Wednesday: cards in the middle
        """criss-cross elevator spit-in-the-ocean tic-tac-toe heaven-and-hell pyramid chowaha twin-beds stormy-weather
        wild-widow death-wheel scarney rockleigh""",
        # Thursday: split pots
        """chicago omaha-high-low black-mariah stud-eight-or-better dramadugi low-chicago big-o option-alley murder
        holdem-high-low san-francisco archie wall-street dramaha-49""",
        # Friday: wild cards that come up
        """follow-the-queen baseball dirty-schultz good-bad-ugly follow-the-king woolworth chameleon
        follow-the-queen-high-chicago football kankakee blind-baseball follow-the-queen-star-trek""",
        # Saturday: other wild cards
        """low-hole-wild deuces-wild kings-and-little-ones shifting-sands dr-pepper three-five-seven do-ya
        deuces-jacks-and-the-axe black-bottom-low-hole heinz-57 dakota""",
        # Sunday: other ways to win
        """seven-twenty-seven second-hand-high zebra-poker screw-your-neighbour red-and-black studjack
        flush-poker canadian-poker beat-your-neighbour""",
    )
)
_HARD, _FEWEST_CHOICES = 3, 3
_ATTEMPTS = 6  # at each trap, so that the easy ones don't crowd out the rest
_PART_OF_A_SEARCH = 0.5  # for each game: a phone is waiting


def hand_of(day: date) -> Puzzle:
    """The reference has solved it too. One that the engines disagree on is passed over, and never shown."""
    for puzzle in candidates(day):
        with suppress(Disagreement):
            return verified(puzzle)
    raise PokerError("limit", "No hand could be dealt for this day.")


def candidates(day: date) -> Iterator[Puzzle]:
    """From the game whose turn it is, and then from the others of that weekday, starting with those furthest off."""
    games, rng = WEEK[day.weekday()], Random(f"the hand of {day}")
    turn = day.toordinal() // len(WEEK)
    for step in (0, *range(len(games) // 2, len(games))):
        if puzzle := _on_a_twist(find_topic(games[(turn + step) % len(games)]), rng):
            yield puzzle


def _on_a_twist(topic: Topic, rng: Random) -> Puzzle | None:
    effort = effort_for(topic.rules, _PART_OF_A_SEARCH)
    traps = [
        (rules, lesson)
        for rules in topic.all_rules
        for lesson in lessons(topic, rules, WHO_WINS)
        if lesson.twist and not lesson.basic
    ]
    while traps and effort.left > 0:
        rules, lesson = rng.choice(traps)
        seats = 2 if len(rules.shares) > 1 and not rules.options.declare else 3  # two, where each is read twice
        goal = Goal(topic, rules, WHO_WINS, lesson, seats, _is_hard, effort, _HARD)
        for _ in range(_ATTEMPTS):
            if puzzle := climb(goal, rng):
                return puzzle
    return None


def _is_hard(puzzle: Puzzle) -> bool:
    return puzzle.level == _HARD and len(puzzle.choices) >= _FEWEST_CHOICES
