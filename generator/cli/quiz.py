"""`pokerrules quiz`: puzzles on a game, a class of hand or a low."""

import sys
from collections.abc import Iterable
from random import randrange
from string import ascii_lowercase
from typing import Annotated

import typer
from rich.console import Console

from generator.cli.flags import JsonFlag, OptionFlags, count_from, level_from, options_from, whole_number
from generator.cli.recipe_file import name_or_recipe
from generator.cli.terminal import cards_text, console, print_json, sentence, tallied
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import listed
from pokerrules.puzzles.kinds import KIND_NAMES, KINDS
from pokerrules.puzzles.puzzle import LEVELS, Choice, Puzzle
from pokerrules.puzzles.sets import ROUND, kinds_of, puzzles
from pokerrules.puzzles.topics import find_topic
from pokerrules.views.position import circumstances, middle_rows

EXAMPLES = (
    "pokerrules quiz omaha",
    "pokerrules quiz follow-the-queen --kind what-is-wild --level 2",
    "pokerrules quiz big-cat --seed 7 --count 20 --kind who-wins --json",
)
MOST_PUZZLES = 1000


def quiz(
    topic: Annotated[str, typer.Argument(metavar="TOPIC", help="A game, a class of hand, a low, or a recipe file.")],
    seed: Annotated[str | None, typer.Option(metavar="S", help="The same seed gives the same puzzles.")] = None,
    count: Annotated[str, typer.Option(metavar="N", help="How many puzzles.")] = f"{ROUND}",
    kind: Annotated[str | None, typer.Option(metavar="K", help=f"{listed(KINDS, 'or')}.")] = None,
    level: Annotated[
        str | None, typer.Option(metavar="1-3", help="1 the plain rule, 2 a trap, 3 a close thing.")
    ] = None,
    option: OptionFlags = None,
    as_json: JsonFlag = False,
) -> None:
    """Take a quiz. Away from a terminal, it prints the questions and then the answers."""
    options = options_from(option)
    about = find_topic(name_or_recipe(topic, options), options)
    asked = None if kind is None else KIND_NAMES.find(kind)
    if asked and asked not in (kinds := kinds_of(about)):
        its_kinds = listed((each.id for each in kinds), "or")
        raise PokerError("bad-request", f"{about.name} has no {asked.id} puzzles: ask for {its_kinds}.")
    made = puzzles(
        about,
        randrange(1_000_000) if seed is None else whole_number("--seed", seed),
        count_from(count, MOST_PUZZLES),
        asked,
        level_from(level, LEVELS),
    )
    if as_json:
        for puzzle in tallied(made, "Made"):
            print_json(puzzle.to_json())
    elif sys.stdin.isatty() and sys.stdout.isatty():
        _play(made, console())
    else:
        _print_paper(list(tallied(made, "Made")), console())


def _play(made: Iterable[Puzzle], out: Console) -> None:
    right = asked = 0
    for number, puzzle in enumerate(made, 1):
        _ask(number, puzzle, out)
        if not (choice := _read_choice(puzzle)):
            break
        right, asked = right + choice.correct, number
        out.print(sentence("Right." if choice.correct else f"No. The answer: {puzzle.right.text}", "bold"))
        _explain(puzzle, [choice], out)
    out.print(sentence(f"{right} right out of {asked}.", "bold"))


def _read_choice(puzzle: Puzzle) -> Choice | None:
    by_letter = dict(zip(ascii_lowercase, puzzle.choices, strict=False))
    try:
        while (typed := input(f"Your answer ({listed(by_letter, 'or')}; q to stop): ").strip().lower()) != "q":
            if typed in by_letter:
                return by_letter[typed]
    except EOFError:
        print()
    return None


def _print_paper(made: list[Puzzle], out: Console) -> None:
    for number, puzzle in enumerate(made, 1):
        _ask(number, puzzle, out)
    out.print(sentence("Answers", "bold"), "", sep="\n")
    for number, puzzle in enumerate(made, 1):
        letter = ascii_lowercase[puzzle.choices.index(puzzle.right)]
        out.print(sentence(f"{number}. {letter}) {puzzle.right.text}", "bold"))
        _explain(puzzle, puzzle.choices, out)


def _ask(number: int, puzzle: Puzzle, out: Console) -> None:
    topic = puzzle.topic
    if topic.call and number == 1:
        out.print(sentence(topic.call), "", sep="\n")
    question = puzzle.in_words if topic.call else puzzle.question
    out.print(sentence(f"{number}. {question}", "bold"))
    rules = puzzle.scene.rules
    for label, cards in middle_rows(rules, puzzle.shown.table):
        out.print(sentence(f"   {label:11}"), cards_text(cards))
    for seat in puzzle.shown.seats:
        notes = [circumstances(rules, seat), *(f"did not pay for the {card.symbol}" for card in seat.unpaid)]
        said = "; ".join(filter(None, notes))
        cards_held = cards_text(seat.cards, None if all(seat.down) else seat.down)
        out.print(sentence(f"   {seat.name:11}"), cards_held, *[sentence(f" ({said})")] * bool(said))
    out.print()
    for letter, choice in zip(ascii_lowercase, puzzle.choices, strict=False):
        out.print(sentence(f"   {letter}) {choice.text}"))
    out.print()


def _explain(puzzle: Puzzle, choices: Iterable[Choice], out: Console) -> None:
    for line in puzzle.why:
        out.print(sentence(f"   {line}"))
    for choice in choices:
        for mistake in choice.misreadings[:1]:
            out.print(sentence(f"   “{choice.text}” comes from {mistake.mistake}. {mistake.rule}"))
    out.print()
