"""All that a script needs in order to take a made answer and mark it, knowing no rule.

An answer is written as words with spaces between: cards in the order of their text, seats from the best down, or each
seat's cents. Several answers have "|" between them.
"""

import json
from collections.abc import Callable, Iterable
from typing import Any

from pokerrules.basics.cards import JOKER
from pokerrules.basics.words import counted
from pokerrules.puzzles.kinds.tapping import Tapping
from pokerrules.puzzles.puzzle import Choice, Puzzle
from pokerrules.puzzles.sorting import from_the_top
from pokerrules.views.markup import Child, Html, tag

_A_HANDFUL = 5  # chips


def making_view(puzzle: Puzzle, slips: Child) -> Html:
    """Unseen until a script takes it up. `slips` then stand in for those of the choices."""
    assert puzzle.kind.made_of
    settings = {"control": puzzle.kind.made_of, **_SETTINGS[puzzle.kind.made_of](puzzle)}
    right = written(puzzle, (each for each in puzzle.made if each.correct))
    return tag("template.puzzle-making", slips, data_right=right, data_settings=json.dumps(settings))


def written(puzzle: Puzzle, answers: Iterable[Choice]) -> str:
    assert puzzle.kind.made_of
    return "|".join(" ".join(map(str, _WORDS[puzzle.kind.made_of](puzzle, each.value))) for each in answers)


def _cards(puzzle: Puzzle) -> dict[str, Any]:
    assert isinstance(puzzle.kind, Tapping)
    seat, (table, count, sought) = puzzle.scene.seat, puzzle.kind.to_tap(puzzle.scene)
    cards = from_the_top((*seat.cards, *table))
    where = f", {seat.name}'s or the table's" if table else f" of {seat.name}'s" * (len(puzzle.shown.seats) > 1)
    return {
        "how": f"Tap {counted(count, 'card') if count else f'every {sought} card'}{where}.",
        "seat": puzzle.scene.hero,
        "table": [card.text for card in table],
        "count": count,
        "sought": sought,
        "names": {card.text: "a joker" if card is JOKER else f"the {card.name}" for card in cards},
    }


def _order(puzzle: Puzzle) -> dict[str, Any]:
    return {"how": "Tap the best hand, then the next. Two that tie go in either order."}


def _chips(puzzle: Puzzle) -> dict[str, Any]:
    chip, pot = puzzle.scene.position.chip, sum(puzzle.right.value)
    handful = 100 if 100 % chip == 0 and 1 < 100 // chip <= _A_HANDFUL else chip * _A_HANDFUL
    return {"how": "Share out the chips.", "pot": pot, "steps": [chip, *[handful] * (pot > 2 * handful)]}


_SETTINGS = {"cards": _cards, "order": _order, "chips": _chips}
_WORDS: dict[str, Callable[[Puzzle, Any], Iterable[object]]] = {
    "cards": lambda puzzle, cards: sorted(card.text for card in cards),
    "order": lambda puzzle, names: map([seat.name for seat in puzzle.shown.seats].index, names),
    "chips": lambda puzzle, cents: cents,
}
