"""A game's deal, written as a line of steps such as "ddu|u|u|u|d|".

`d` is a card face down to each player, `u` one face up, and `?` one that each takes either way. `t` turns a table
card, and `|` is a betting round. Any other step has its name in braces, perhaps with a number: "{draw 3}".
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

_STEP = re.compile(r"([du?t|])|\{([a-z-]+)(?: (\d+))?\}")
_STUD_7 = re.compile(r"ddu\|u\|u\|u\|[d?]\|")
_LETTERS = {"d": "down", "u": "up", "?": "up-or-down", "t": "table", "|": "bet"}


class Step(NamedTuple):
    name: str
    n: int = 1


class _Needs(NamedTuple):
    """What a step does to the hands and takes from the pack."""

    faces: str = ""  # the cards that each hand gains
    each: int = 0  # cards used up for each player
    shared: int = 0  # cards used up for the table as a whole, times the step's number
    turns_cards: bool = False  # afterwards, a card that was dealt down may lie either way


_NEEDS = {
    "down": _Needs("d", each=1),
    "up": _Needs("u", each=1),
    "up-or-down": _Needs("?", each=1),
    "table": _Needs(shared=1),
    "draw": _Needs(shared=1),  # discards are reshuffled, so one full draw is enough
    "take-one-or-two": _Needs("d", each=2),
    "keep-or-pass": _Needs("u", each=1, shared=1),
    "extra-hand": _Needs(shared=1),
    "widow": _Needs(shared=1, turns_cards=True),
    "knock": _Needs(shared=5),  # a stock worth drawing from
    "gather": _Needs(each=4),
    **dict.fromkeys(("turn-to-beat", "beat-the-card", "roll"), _Needs(turns_cards=True)),
    **dict.fromkeys(("bet", "blinds", "stake", "hold-or-drop", "pass", "keep", "replace"), _Needs()),
}
STEP_NAMES = tuple(_NEEDS)


@dataclass(frozen=True)
class Deal:
    steps: tuple[Step, ...]
    faces: str  # a whole hand at the showdown: "d", "u" or "?" for each card; empty where its size is not fixed
    most_held: int  # at any time
    has_common_card: bool  # a short pack may turn the last card up for everyone

    def total(self, name: str) -> int:
        return sum(step.n for step in self.steps if step.name == name)

    @property
    def ends_with_a_knock(self) -> bool:
        return any(step.name in ("knock", "widow") for step in self.steps)

    def players_served(self, pack_size: int) -> int:
        each = sum(_NEEDS[step.name].each for step in self.steps) - self.has_common_card
        shared = sum(_NEEDS[step.name].shared * step.n for step in self.steps) + self.has_common_card
        return (pack_size - shared) // max(each, 1)


@lru_cache(maxsize=128)
def read_deal(text: str) -> Deal:
    steps = tuple(Step(_LETTERS.get(letter, name), int(n or 1)) for letter, name, n in _STEP.findall(text))
    if _STEP.sub("", text) or any(step.name not in _NEEDS for step in steps):
        raise ValueError(f"The deal {text!r} has a step that is not one of {STEP_NAMES}")
    faces, most_held = "", 0
    for step in steps:
        faces = faces[: step.n] if step.name == "keep" else faces + _NEEDS[step.name].faces
        faces = "?" * len(faces) if _NEEDS[step.name].turns_cards else faces
        most_held = max(most_held, len(faces))
    return Deal(steps, faces, most_held, bool(_STUD_7.fullmatch(text)))
