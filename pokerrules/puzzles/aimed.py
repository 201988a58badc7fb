"""Puzzles with an aim: one player's old mistake, or one way in which a table's rules differ from the book's."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any

from pokerrules.basics.cards import SUITS, card_of
from pokerrules.basics.errors import PokerError
from pokerrules.games.rules import Rules, rules_for
from pokerrules.hands.packs import copies_in_pack
from pokerrules.house.illustrations import illustrate
from pokerrules.options.declared import LISTS, value_of
from pokerrules.puzzles.baits import GOOD, Bait, any_of
from pokerrules.puzzles.effort import effort_for
from pokerrules.puzzles.kinds import WHO_WINS
from pokerrules.puzzles.kinds.kind import Kind
from pokerrules.puzzles.misreadings.bends import remembering
from pokerrules.puzzles.misreadings.misreading import Misreading
from pokerrules.puzzles.puzzle import Puzzle
from pokerrules.puzzles.search import Goal, climb
from pokerrules.puzzles.sets import lessons, nth_puzzle, teaching
from pokerrules.puzzles.topics import Topic, game_topic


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
    """One that the book's choice for this option would answer otherwise."""
    rng, effort = Random(f"{seed} {place}"), effort_for(topic.rules)
    usual = remembering(_by_the_book(topic.rules, option))

    def accept(puzzle: Puzzle) -> bool:
        return puzzle.likeness not in seen and turns_on(puzzle, option)

    # The cards that show it are likeliest in the option's example, and in a lesson that only one of the tables has.
    ours, theirs = (lessons(each, each.rules, WHO_WINS) for each in (topic, game_topic(usual)))
    common = {each.rule for each in ours} & {each.rule for each in theirs}
    borrowed = [bait for each in theirs if each.rule not in common for bait in each.baits]
    own = [each for each in ours if each.rule not in common]
    while ours and effort.left > 0:
        goal = Goal(topic, topic.rules, WHO_WINS, rng.choice(rng.choice((own or ours, ours))), 2, accept, effort)
        if rng.randrange(3) and (baits := (*borrowed, *_from_the_example(topic.rules, option, rng))):
            goal = replace(goal, lesson=Misreading(option, "", "", "", lambda _: usual, "wild", baits), elsewhere=usual)
        if puzzle := climb(goal, rng):
            return puzzle
    return None


def _from_the_example(rules: Rules, option: str, rng: Random) -> list[Bait]:
    """Its first two hands in other suits: against each other, or each against any good hand."""
    value, suits = value_of(rules.options, option), rng.sample(SUITS, len(SUITS))
    if not (example := _example(option, rng.choice(value) if option in LISTS else value)):
        return []
    one, other = (
        tuple(any_of([card_of(card.rank, suits[card.suit]) if card.rank else card]) for card in seat.cards)
        for seat in example.chosen.position.seats[:2]
    )
    return [Bait(one, other), Bait(one, GOOD), Bait(other, GOOD)]


_example = lru_cache(maxsize=32)(illustrate)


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
