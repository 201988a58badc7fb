"""Worked examples for a game's page: a plain showdown, the game's trap, and a pot that is shared."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from pokerrules.basics.errors import PokerError
from pokerrules.games.rules import Rules
from pokerrules.parts.position import Position, Seat
from pokerrules.play.dealer import FEWEST_PLAYERS, NAMES
from pokerrules.play.tally import NOBODY, Showdown, Tally, halfway, table_sizes, tally, what_won
from pokerrules.puzzles.kinds import WHO_WINS
from pokerrules.puzzles.misreadings.misreading import Misreading
from pokerrules.puzzles.puzzle import Puzzle, pose
from pokerrules.puzzles.search import MOST_WILD
from pokerrules.puzzles.sets import lessons, nth_puzzle, puzzles, teaching
from pokerrules.puzzles.topics import Topic
from pokerrules.showdown.checks import check
from pokerrules.showdown.settle import Outcome, settle

_DEALS = 40  # to learn what is typical, where nobody has counted yet
_MOST_POSED = 12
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


def worked_examples(topic: Topic, seed: int = 0, tallies: Sequence[Tally] = ()) -> list[Example]:
    """Three examples. A game that can't be tied has a second trap in place of the tie.

    The plain one is taken from the deals of `tallies`.
    """
    rng = Random(f"{topic.id} {seed}")
    known = [each for each in lessons(topic, topic.rules, WHO_WINS) if not each.basic]
    plain = Example(
        "plain", plain_showdown(topic, tallies) or nth_puzzle(topic, f"example {seed}", 0, WHO_WINS, level=1)
    )

    def is_tied(puzzle: Puzzle) -> bool:
        return not topic.rules.handless and any(len(names) > 1 for names in puzzle.outcome.winners.values())

    ties = (
        _teaching("tie", puzzle, lesson)
        for lesson in known
        if lesson.no_winner and lesson.tie_break and (puzzle := teaching(topic, lesson.id, rng, is_tied, _FOR_A_TIE))
    )
    traps = (
        _teaching("trap", puzzle, lesson)
        for lesson in known
        if (topic.rules.handless or not lesson.tie_break)  # where equal cards share no pot, they are one more trap
        and (puzzle := teaching(topic, lesson.id, rng, lambda puzzle: not is_tied(puzzle), _FOR_A_TRAP))
    )
    return [plain, *filter(None, [next(traps, None), next(ties, None) or next(traps, None)])]


def _teaching(role: str, puzzle: Puzzle, lesson: Misreading) -> Example:
    """The lesson as the puzzle's own round has it."""
    made = [each for choice in puzzle.choices for each in choice.misreadings if each.id == lesson.id]
    return Example(role, puzzle, lesson if lesson in made else made[0])


def plain_showdown(topic: Topic, tallies: Sequence[Tally]) -> Puzzle | None:
    """A showdown that a typical hand wins, with no trap in it if that can be."""
    rules, posed = topic.rules, []
    if rules.handless:
        return next((each for each in puzzles(topic, "plain", _DEALS, WHO_WINS, 1) if each.outcome.winners), None)
    if rules.deal.steps and not tallies:
        tallies = [tally(rules, _DEALS, table_sizes(rules)[0])]
    typical = (each for most in (MOST_WILD, MOST_WILD + 1) for each in _typical(rules, tallies, most))
    for position in islice(typical, _MOST_POSED):
        if puzzle := pose(topic, WHO_WINS, rules, position):
            posed.append(puzzle)
            if puzzle.level == 1:
                break
    return min(posed, key=lambda puzzle: (len(puzzle.traps), puzzle.level), default=None)


def _typical(rules: Rules, tallies: Sequence[Tally], most_wild: int) -> Iterator[Position]:
    """Each share has a winner of its own, whose hand is at a table's halfway mark or between the marks."""
    shares = rules.shares
    marks = {share: [halfway(each.sides[share.id]) or NOBODY for each in tallies] for share in shares}
    for showdown in (showdown for each in tallies for showdown in each.showdowns if showdown.outcome.rules is rules):
        winners = [showdown.outcome.winners.get(share.id, ()) for share in shares]
        if (
            all(len(names) == 1 and winners.count(names) == 1 for names in winners)
            and all(min(bands) <= what_won(showdown, share) <= max(bands) for share, bands in marks.items())
            and (outcome := _among_few(showdown))
            and all(_wild_cards(outcome, seat) <= most_wild for seat in outcome.left)
        ):
            yield outcome.position


def _wild_cards(outcome: Outcome, seat: Seat) -> int:
    wild = {card for share in outcome.rules.shares for card in outcome.rules.wild_cards(outcome.now, seat, share)}
    return sum(card in wild for card in (*seat.cards, *outcome.position.table))


def _among_few(showdown: Showdown) -> Outcome | None:
    """Just the winners and, if they need a rival, the next best: unless the others' cards had a part in it."""
    outcome, rules = showdown.outcome, showdown.outcome.rules
    won, scores = {names[0] for names in outcome.winners.values()}, outcome.scores[rules.shares[0].id]
    best = sorted(outcome.left, key=lambda seat: (seat.name in won, scores.get(seat.name, 0)), reverse=True)
    kept = [seat for seat in outcome.left if seat in best[: max(FEWEST_PLAYERS, len(won))]]
    names = {seat.name: name for seat, name in zip(kept, NAMES, strict=False)}
    seats = tuple([replace(seat, name=names[seat.name]) for seat in kept])
    position = replace(outcome.position, seats=seats, pot=Position.pot, chip=Position.chip)
    try:
        check(rules, position)
    except PokerError:
        return None
    again = settle(rules, position)
    is_the_same = all(
        again.winners.get(id) == (names[name],) and again.scores[id][names[name]] == outcome.scores[id][name]
        for id, (name,) in outcome.winners.items()
    )
    return again if is_the_same else None
