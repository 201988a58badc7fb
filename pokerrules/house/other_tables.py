"""Where a table with other rules would give the same cards to somebody else."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import listed
from pokerrules.games.rules import rules_for
from pokerrules.house.settings import SETTINGS
from pokerrules.options.declared import value_of
from pokerrules.parts.option_layers import write_options
from pokerrules.showdown.checks import check
from pokerrules.showdown.settle import Outcome, settle

_SIDES = {"high": "the high", "low": "the low", "spade": "the high spade's half"}


class OtherTable(NamedTuple):
    id: str  # the one option that differs
    value: Any
    outcome: Outcome
    words: str


def other_tables(outcome: Outcome) -> Iterator[OtherTable]:
    """Only rulings and variations count: with another deal or split, the players would have played otherwise."""
    rules, position = outcome.rules, outcome.position
    asked = write_options(rules.options, base=rules_for(rules.game).options)
    for id, value, phrase in _other_choices(outcome):
        try:
            other_rules = rules_for(rules.game, asked, {id: value})
            check(other_rules, position)
        except PokerError:
            continue
        other = settle(other_rules, position)
        if _takers(other) != _takers(outcome):
            yield OtherTable(id, value, other, f"A table that plays {phrase} would {_difference(outcome, other)}.")


def _other_choices(outcome: Outcome) -> Iterator[tuple[str, Any, str]]:
    """Every ruling's alternatives, but of the variations only those that are common in this game."""
    rules = outcome.rules
    usual = rules_for(rules.game).options
    common = [pair for variation in rules.game.variations for pair in variation.options.items()]
    for id, setting in SETTINGS.items():
        if setting.kind not in ("ruling", "variation") or not setting.acts(rules):
            continue
        for value, _, phrase in setting.choices:
            is_played = (id, value) in common or value == value_of(usual, id) or id not in _WHERE_COMMON
            if is_played and value != value_of(rules.options, id):
                yield id, value, phrase
    for id, value in common:
        if id == "freaks":
            yield id, value, SETTINGS[id].choice(value).phrase


# Nobody plays Hold'em as Omaha, or lifts the flush in a full pack, without saying so before the deal.
_WHERE_COMMON = ("use", "flush-beats-full-house", "low-limit")


def _takers(outcome: Outcome) -> list[list[tuple[str, ...]]]:
    """Who shares each part of the pot. One player taking both halves is the same as their taking it whole."""
    return [list(dict.fromkeys(part.split.winners.values())) for part in outcome.parts]


def _difference(ours: Outcome, theirs: Outcome) -> str:
    place = next(at for at, pair in enumerate(zip(_takers(ours), _takers(theirs), strict=True)) if pair[0] != pair[1])
    pot = "a side pot" if place else "the main pot" if len(ours.parts) > 1 else "the pot"
    before, after = ours.parts[place].split.winners, theirs.parts[place].split.winners
    takers = _takers(theirs)[place]
    if not takers:
        return f"leave {pot} in the middle"
    if len(takers) == 1:
        return _award(pot, takers[0])
    of_pot = "" if pot == "the pot" else f" in {pot}"
    changed = (_award(_SIDES[side] + of_pot, names) for side, names in after.items() if names != before.get(side))
    return ", and ".join(changed)


def _award(what: str, names: tuple[str, ...]) -> str:
    return f"give {what} to {names[0]}" if len(names) == 1 else f"split {what} between {listed(names)}"
