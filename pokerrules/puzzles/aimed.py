"""Puzzles with an aim: one player's old mistake, or one way in which a table's rules differ from the book's."""

from collections.abc import Collection
from contextlib import suppress
from random import Random
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.games.rules import Rules, rules_for
from pokerrules.hands.packs import copies_in_pack
from pokerrules.house.illustrations import illustrate
from pokerrules.options.declared import LISTS, value_of
from pokerrules.parts.position import Position
from pokerrules.puzzles.kinds import WHO_WINS
from pokerrules.puzzles.kinds.kind import Kind
from pokerrules.puzzles.misreadings.bends import remembering
from pokerrules.puzzles.puzzle import Puzzle, pose
from pokerrules.puzzles.sets import lessons, nth_puzzle, teaching
from pokerrules.puzzles.topics import Topic, game_topic
from pokerrules.showdown.checks import check

_LESSONS_TRIED = 10  # the right one needs little effort


def on_a_mistake(topic: Topic, id: str, kind: Kind[Any], level: int | None, seed: int) -> Puzzle | None:
    """One of this kind that invites the mistake; failing that, "who wins?". With its kind's id, it is any slip."""
    if id == kind.id:
        for each in dict.fromkeys([level, None]):
            with suppress(PokerError):
                return nth_puzzle(topic, seed, 0, kind, each)
        return None
    found = (
        teaching(topic, id, Random(seed), lambda puzzle: id in puzzle.lessons, kind=each)
        for each in dict.fromkeys([kind, WHO_WINS])
    )
    return next(filter(None, found), None)


def on_a_difference(topic: Topic, option: str, seed: int, place: int, seen: Collection[str]) -> Puzzle | None:
    """One that the book's choice for this option would answer otherwise: new, or else the option's own example."""
    rng, usual = Random(f"{seed} {place}"), game_topic(_by_the_book(topic.rules, option))

    def at_this_table(position: Position) -> Puzzle | None:
        try:
            check(topic.rules, position)
        except PokerError:
            return None
        puzzle = pose(topic, WHO_WINS, topic.rules, position)
        return puzzle if puzzle and puzzle.likeness not in seen and turns_on(puzzle, option) else None

    def accept(found: Puzzle) -> bool:
        return at_this_table(found.scene.position) is not None

    # The cards that show it are likeliest in a lesson that only one of the two tables has.
    ours, theirs = (lessons(each, each.rules, WHO_WINS) for each in (topic, usual))
    common = {each.rule for each in ours} & {each.rule for each in theirs}
    tries = [(topic, each) for each in ours] + [(usual, each) for each in theirs if each.rule not in common]
    rng.shuffle(tries)
    tries.sort(key=lambda each: each[1].rule in common)
    for table, lesson in tries[:_LESSONS_TRIED]:
        if found := teaching(table, lesson.id, rng, accept, 1 / _LESSONS_TRIED):
            return at_this_table(found.scene.position)
    example = None if option in LISTS else illustrate(option, value_of(topic.rules.options, option))
    return at_this_table(example.chosen.position) if example else None


def turns_on(puzzle: Puzzle, option: str) -> bool:
    scene = puzzle.scene
    usual = _by_the_book(scene.rules, option)
    pack = copies_in_pack(usual.options)
    if not all(pack[card] for seat in scene.position.seats for card in seat.cards):
        return True  # the book's deck has no such card
    marks = puzzle.kind.marks(scene._replace(rules=remembering(usual)), [choice.value for choice in puzzle.choices])
    return marks != [choice.correct for choice in puzzle.choices]


def _by_the_book(rules: Rules, option: str) -> Rules:
    return rules.with_options(**{option.replace("-", "_"): value_of(rules_for(rules.game).options, option)})
