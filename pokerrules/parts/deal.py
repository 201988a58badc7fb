"""A game's deal, written as a line of steps such as "ddu|u|u|u|d|", and the hands that it leaves.

`d` is a card face down to each player, `u` one face up, and `?` one that each takes either way. `t` turns a table
card, and `|` is a betting round. Any other step has its name in braces, perhaps with a number: "{draw 3}".
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate

from pokerrules.basics.cards import rank_of
from pokerrules.basics.errors import Code, PokerError
from pokerrules.basics.spelling import Names
from pokerrules.basics.words import quoted
from pokerrules.parts.keys import MOST_SPOTS
from pokerrules.parts.option_text import RANK_NAMES
from pokerrules.parts.steps import KINDS, LETTERS, MOST_HELD, Step, out_of_place

MOST_STEPS = 60
_STEP = re.compile(
    r"\{\s*([a-z][a-z _-]*?)(?:\s+([0-9]{1,3}|[tjqka])(?:\s+([a-z][a-z _-]*?))?)?\s*\}|\S", re.IGNORECASE
)
_STUD_7 = re.compile(r"ddu\|u\|u\|u\|[d?]\|")
_BRACED = Names("a step", "bad-recipe", [(name, [name]) for name in KINDS if name not in LETTERS.values()])


@dataclass(frozen=True)
class Deal:
    """With no steps, cards are free: a request may list any."""

    steps: tuple[Step, ...] = ()
    stages: tuple[str, ...] = ("",)  # a hand before the deal and after each step: "d", "u" or "?" for each card

    def __str__(self) -> str:
        return "".join(map(str, self.steps))

    def total(self, name: str) -> int:
        return self._totals.get(name, 0)

    @cached_property
    def _totals(self) -> dict[str, int]:
        return {each.name: sum(step.n for step in self.steps if step.name == each.name) for each in self.steps}

    @cached_property
    def faces(self) -> str:
        """A whole hand at the showdown; where hands grow, its start. Chosen up cards come after all the hole cards."""
        return "".join(sorted(self.stages[-1])) if self.total("flip") else self.stages[-1]

    @cached_property
    def most_held(self) -> int:
        return max(map(len, self.stages))

    @cached_property
    def grows(self) -> bool:
        """Whether a hand may gain any number of up cards."""
        return any(step.kind.grows for step in self.steps)

    @cached_property
    def may_not_come(self) -> int:
        """How many of a hand's last cards it can be judged without."""
        return sum(step.kind.may_not_come for step in self.steps)

    @cached_property
    def has_common_card(self) -> bool:
        """Whether a short pack may turn the last card up for everyone."""
        return bool(_STUD_7.fullmatch(str(self)))

    @cached_property
    def table_size(self) -> int:
        return self.total("table") + self.total("extra-hand")

    @cached_property
    def exposures(self) -> str:
        """In order, a "u" for each round of the players' cards that may come face up, and a "t" for a table card."""
        in_play = (step.exposes(before) for step, before in zip(self.steps, self.stages, strict=False))
        return "".join(in_play) + "t" * self.total("extra-hand")  # which is turned last of all

    @cached_property
    def turned(self) -> int:
        """How many of their down cards players turn over, from the first. These stay hole cards for all that."""
        return sum(step.kind.turns for step in self.steps)

    @cached_property
    def keeps_order(self) -> bool:
        """Whether the hands at the end show in what order the up cards came."""
        chosen = "".join(step.kind.gains for step in self.steps).replace("d", "")
        muddled = (
            step.kind.muddles and step.exposes(before) for step, before in zip(self.steps, self.stages, strict=False)
        )
        return not (any(muddled) or self.picks_up or "?" in chosen[:-1])

    @cached_property
    def picks_up(self) -> bool:
        """Whether cards that were face up go back into the hand."""
        return any(
            before.count("u") > after.count("u") for before, after in zip(self.stages, self.stages[1:], strict=False)
        )

    @cached_property
    def is_played_blind(self) -> bool:
        """Whether players turn cards that they have not looked at."""
        first = next(
            (step.kind for step in self.steps if step.kind.needs(step.n) or step.kind.needs_down(step.n)), None
        )
        return bool(first and first.turns == MOST_HELD)

    @property
    def ends_with_a_knock(self) -> bool:
        return any(step.name in ("knock", "widow") for step in self.steps)

    @property
    def ends_with_a_roll(self) -> bool:
        """With no bet after it. Players declare before that last card is turned."""
        return bool(self.steps) and self.steps[-1].name == "roll"

    def faces_of(self, count: int) -> str:
        """How so many cards lie: as at the showdown, or else as they last did when a hand had that many."""
        if count >= len(self.faces):
            return self.faces.ljust(count, "u" if self.grows and self.faces else "?")
        return next((stage for stage in reversed(self.stages) if len(stage) == count), self.faces[:count])

    def players_served(self, pack_size: int) -> int:
        """Cards that are thrown away can be shuffled and dealt again."""
        used = (step.kind.each(step.n) - step.n * (step.name == "discard") for step in self.steps)
        each = max(accumulate(used), default=0) - self.has_common_card
        shared = sum(step.kind.shared(step.n) for step in self.steps) + self.has_common_card
        return (pack_size - shared - max((step.kind.laid_out(step.n) for step in self.steps), default=0)) // max(
            each, 1
        )


@lru_cache(maxsize=128)
def read_deal(text: str, where: str = "In the deal, ") -> Deal:
    def fault(words: str, code: Code = "bad-recipe") -> PokerError:
        return PokerError(code, f"{where}{words}.")

    steps, stages = tuple(_steps(text, where)), [""]
    if len(steps) > MOST_STEPS:
        raise fault(f"there are {len(steps)} steps, and the limit is {MOST_STEPS}", "limit")
    for at, step in enumerate(steps):
        if reason := out_of_place(step, steps[:at], stages[-1]):
            raise fault(f"step {at + 1}, {step}, can't stand there: {reason}")
        stages.append(step.leaves(stages[-1]))
    deal = Deal(steps, tuple(stages))
    if deal.most_held > MOST_HELD:
        raise fault(f"a player gets {deal.most_held} cards, and the limit is {MOST_HELD}", "limit")
    if deal.table_size > MOST_SPOTS:
        raise fault(f"the table gets {deal.table_size} cards, and the limit is {MOST_SPOTS}", "limit")
    if steps and not deal.faces and not deal.grows:
        raise fault('the players end with no cards: give them some, as in "dd|ttt|"')
    return deal


def _steps(text: str, where: str) -> Iterator[Step]:
    for found in _STEP.finditer(text):
        if found[1]:
            step = _braced(_BRACED.find(found[1], where), found[2], where)
            yield step._replace(manner=_manner(step, found[3], where)) if found[3] else step
        elif name := LETTERS.get(found[0].lower()):
            yield Step(name)
        else:
            advice = 'use d, u, ?, t, | or a step in braces, such as "{draw 3}"'
            raise PokerError("bad-recipe", f"{where}{quoted(text[found.start() :])} starts with no step: {advice}.")


def _manner(step: Step, given: str, where: str) -> str:
    if not (manner := step.kind.manner):
        raise PokerError("bad-recipe", f"{where}the step {step} has no use for {quoted(given)}: leave it out.")
    return Names(f"a way to play {step}", "bad-recipe", [(manner, [manner])]).find(given, where)


def _braced(name: str, given: str | None, where: str) -> Step:
    takes = KINDS[name].takes
    if takes == "a rank" and given and given in RANK_NAMES:
        return Step(name, rank_of(RANK_NAMES.find(given)))
    if takes == "a number" and given and given.isdecimal() and 0 < int(given) <= MOST_HELD:
        return Step(name, int(given))
    if not takes and not given:
        return Step(name)
    wanted = {
        "a rank": f"a rank, as in {{{name} J}}",
        "a number": f"a number from 1 to {MOST_HELD}, as in {{{name} 2}}",
    }
    raise PokerError("bad-recipe", f"{where}the step {{{name}}} takes {wanted.get(takes, 'no number')}.")
