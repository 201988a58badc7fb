"""The steps of a deal: what each does to the hands, what it takes from the pack, and where it may stand."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pokerrules.basics.cards import RANK_LETTERS
from pokerrules.basics.words import counted, number

MOST_HELD = 11
LETTERS = {"d": "down", "u": "up", "?": "up-or-down", "t": "table", "|": "bet"}

Count = Callable[[int], int]  # of the step's number


def _always(cards: int) -> Count:
    return lambda n: cards


def _its_number(n: int) -> int:
    return n


class Kind(NamedTuple):
    takes: str = ""  # "a number" or "a rank", after its name
    manner: str = ""  # a word that may come last, for another way to play it

    gains: str = ""  # the faces of the cards that each hand gains
    changes: Callable[[str, int], str] | None = None  # the faces that it leaves, from those before and its number
    grows: bool = False  # a hand gains any number of up cards
    may_not_come: int = 0  # so many of the last that it gains
    turns: int = 0  # how many of their down cards players turn over, without a choice
    together: bool = False  # all the players do it at once
    muddles: bool = False  # the hands at the end don't show the order in which its up cards came

    each: Count = _always(0)  # cards used up for each player
    shared: Count = _always(0)  # cards used up for the table as a whole
    laid_out: Count = _always(0)  # cards that stay out from one such step to the next

    needs: Count = _always(0)  # cards in the hand
    needs_down: Count = _always(0)
    all_down: bool = False  # it needs a hand with nothing showing
    first: bool = False  # it comes before any card
    final: bool = False  # afterwards nothing else changes the hands

    heeds: tuple[str, ...] = ()  # the ids of the options that act on it


def _either_way(faces: str, n: int) -> str:
    return "?" * len(faces)


def _flipped(faces: str, n: int) -> str:
    return faces.replace("d", "", n) + "u" * n


_ONE, _NUMBER = _always(1), "a number"
_ROUND_OF_OFFERS = Kind(gains="u", each=_ONE, shared=_ONE)
_TURNING = Kind(changes=_either_way, turns=MOST_HELD, muddles=True, needs=_ONE, all_down=True, final=True)

KINDS = {
    "down": Kind(gains="d", each=_ONE),
    "up": Kind(gains="u", each=_ONE),
    "up-or-down": Kind(gains="?", each=_ONE),
    "forehead": Kind(gains="d", each=_ONE),
    "table": Kind(shared=_ONE),
    "extra-hand": Kind(_NUMBER, shared=_its_number),
    # Money
    "bet": Kind(),
    "blinds": Kind(first=True),
    "stake": Kind(heeds=("stake",)),
    "open": Kind("a rank", "progressive", needs=_always(2)),
    "hold-or-drop": Kind(needs=_ONE),
    # Changing cards. Discards are reshuffled, so a draw needs only one player's worth of the pack.
    "draw": Kind(_NUMBER, changes=lambda faces, n: "d" * len(faces), shared=_its_number, needs=_its_number),
    "take-one-or-two": Kind(gains="d", each=_always(2), needs=_ONE, all_down=True),
    "replace": Kind(muddles=True, needs=_ONE, final=True),
    "twist": Kind(muddles=True, each=_ONE, needs=_ONE, heeds=("change-price",)),
    "pass": Kind(_NUMBER, together=True, needs=_its_number, all_down=True),
    "keep": Kind(_NUMBER, changes=lambda faces, n: faces[:n], needs=lambda n: n + 1, all_down=True),
    "discard": Kind(_NUMBER, together=True, changes=lambda faces, n: faces.replace("d", "", n), needs_down=_its_number),
    "knock": Kind(shared=_always(5), needs=_ONE, all_down=True, final=True),  # a stock worth drawing from
    "widow": Kind(_NUMBER, changes=_either_way, shared=_its_number, needs=_its_number, all_down=True, final=True),
    # Choosing or buying an up card
    "keep-or-pass": _ROUND_OF_OFFERS,
    "push": _ROUND_OF_OFFERS,
    "offer": Kind(_NUMBER, gains="u", each=_its_number),
    "auction": Kind(together=True, gains="u", each=_ONE),
    "buy": Kind(_NUMBER, "top-costs-most", gains="u", each=_ONE, laid_out=_its_number, heeds=("change-price",)),
    "hit": Kind(grows=True, muddles=True, each=_always(2), needs=_ONE, final=True),
    # Turning cards over
    "flip": Kind(_NUMBER, together=True, changes=_flipped, needs_down=_its_number),
    "roll": Kind(together=True, changes=_either_way, turns=1, needs=_ONE, all_down=True, final=True),
    "turn-to-beat": _TURNING,
    "beat-the-card": _TURNING,
    "gather": Kind(grows=True, muddles=True, each=_always(4), first=True, final=True),
    # Games with no hands to compare
    "keep-or-swap": Kind(shared=_ONE, needs=_ONE, all_down=True, final=True),
    "in-between": Kind(gains="uuu", may_not_come=1, shared=_always(3), first=True, final=True),
}
_LEAVE_THE_HANDS = ("table", "extra-hand", "bet", "stake", "hold-or-drop")


class Step(NamedTuple):
    name: str
    n: int = 1  # a count of cards, or a rank
    manner: str = ""

    @property
    def kind(self) -> Kind:
        return KINDS[self.name]

    def __str__(self) -> str:
        written = {_NUMBER: f" {self.n}", "a rank": f" {RANK_LETTERS[self.n]}"}.get(self.kind.takes, "")
        written += f" {self.manner}" * bool(self.manner)
        return next((letter for letter, name in LETTERS.items() if name == self.name), f"{{{self.name}{written}}}")

    def prices(self, least: int) -> tuple[list[int], int]:
        """For {buy}: of each card that lies face up, and of the top of the pack."""
        return [least * place for place in range(1, self.n + 1)], least * (self.n + 1) if self.manner else 0

    def leaves(self, faces: str) -> str:
        return self.kind.changes(faces, self.n) if self.kind.changes else faces + self.kind.gains

    def exposes(self, faces: str) -> str:
        """A "u" for each card of a hand that may come face up in this step, or a "t" for a table card."""
        if self.name == "table":
            return "t"
        kind = self.kind
        flipped = self.leaves(faces).count("u") - faces.count("u")
        replaced = kind.muddles and bool(faces.strip("d"))
        return "u" * max(flipped, kind.gains == "?", kind.turns, kind.grows, replaced)


def out_of_place(step: Step, before: Sequence[Step], faces: str) -> str:
    """Why a step can't follow these, which leave a hand with these faces; or nothing, if it can."""
    return next(filter(None, _objections(step, before, faces)), "")


def _objections(step: Step, before: Sequence[Step], faces: str) -> Iterator[str]:
    kind, names = step.kind, [each.name for each in before]
    rolls = names.count("roll") * (step.name == "roll")
    if (last := next((each for each in before if each.kind.final), None)) and not rolls:
        yield "" if step.name in _LEAVE_THE_HANDS else f"after {last} the hands don't change"
    if kind.first and (faces or step.name in names):
        yield "it comes once, before any card is dealt"
    if len(faces) < (needed := kind.needs(step.n) + rolls):
        yield f"it needs {counted(needed, 'card')} in the hand, and there {_are(len(faces))}"
    if faces.count("d") < (needed := kind.needs_down(step.n)):
        yield f"it needs {counted(needed, 'card')} face down, and there {_are(faces.count('d'))}"
    if kind.all_down and faces.strip("d") and not rolls:
        yield "it needs a hand with every card face down"
    if "?" in faces + kind.gains and "flip" in (*names, step.name):
        yield "a deal has either {flip} or ?, not both"
    if step.name == "widow" and len(faces) != step.n:
        yield "a widow has as many cards as a hand"
    if step.name in ("table", "extra-hand") and ("extra-hand" in names or (step.name != "table" and "table" in names)):
        yield "an extra hand is all that the table holds"


def _are(count: int) -> str:
    return "is one" if count == 1 else f"are {number(count) if count else 'none'}"
