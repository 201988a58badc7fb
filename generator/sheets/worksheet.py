"""A page of puzzles, and their answers on the next."""

from collections.abc import Iterable, Iterator
from typing import Any

from generator.sheets.typeset import Sheet, picture
from pokerrules.basics.cards import UNSEEN, Card
from pokerrules.puzzles.kinds import WHO_WINS
from pokerrules.puzzles.puzzle import Puzzle
from pokerrules.puzzles.sets import puzzles
from pokerrules.puzzles.topics import Topic
from pokerrules.puzzles.verify import verified
from pokerrules.views.cards import Shown
from pokerrules.views.position import circumstances, dealt, middle_rows
from pokerrules.views.puzzle import order_of_dealing

MOST_PUZZLES = 6  # fewer are set where these would not fit on the page
_HOW_TO = "Tick one answer to each. Where it matters, cards are in the order dealt. The answers are on the next page."
_WITH_A_PENCIL = {
    "cards": "Circle them.",
    "order": "Number them in the boxes.",
    "chips": "Write each player's share.",
}


def worksheet(topic: Topic, seed: int, level: int | None = None) -> Sheet:
    chosen = map(verified, puzzles(topic, seed, MOST_PUZZLES, WHO_WINS, level))
    return {
        "layout": "worksheet",
        "title": f"{topic.name}: worksheet {seed}",
        "lede": f"{topic.call} {_HOW_TO}" if topic.call else _HOW_TO,
        "puzzles": [written(puzzle) for puzzle in chosen],
    }


def written(puzzle: Puzzle, setting: str = "") -> dict[str, Any]:
    """An answer that is made on a screen is made with a pencil here, and the others are ticked."""
    made_of, right = puzzle.kind.made_of or "", puzzle.right
    also_right = [each.text for each in puzzle.made if each.correct and each.value != right.value]
    return {
        "setting": " ".join(filter(None, [setting, *puzzle.conditions])),
        "ask": puzzle.ask,
        "made-of": made_of,
        "how": _WITH_A_PENCIL.get(made_of, ""),
        "told": [*puzzle.kind.told(puzzle.scene), *filter(None, [order_of_dealing(puzzle)])],
        "rows": list(_rows(puzzle)),
        "choices": [] if made_of else [{"text": each.text, "cards": _pictured(each.cards)} for each in puzzle.choices],
        "answer": "; or ".join([right.text, *also_right]),
        "circled": _pictured(right.value) if made_of == "cards" else [],
        "why": " ".join(puzzle.why),
        "traps": " ".join(f"“{trap.text}” comes from {trap.misreadings[0].mistake}." for trap in puzzle.traps),
    }


def _pictured(cards: Iterable[Card]) -> list[dict[str, Any]]:
    return picture([Shown(card) for card in cards])


def _rows(puzzle: Puzzle) -> Iterator[dict[str, Any]]:
    rules, position = puzzle.scene.rules, puzzle.shown
    centre = dict(enumerate(position.table, 1)).get(rules.layout.centre or 0)
    for name, cards in middle_rows(rules, position.table):
        shown = [Shown(card, note="center" * (card is centre)) for card in cards]
        yield {"name": name, "note": "", "cards": picture(shown), "is-player": False}
    for seat in position.seats:
        if puzzle.kind.is_mid_hand and set(seat.cards) <= {UNSEEN}:
            continue
        yield {"name": seat.name, "note": circumstances(rules, seat), "cards": picture(dealt(seat)), "is-player": True}
