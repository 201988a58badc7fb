"""Where a table with other rules would give the same cards to somebody else."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import listed
from pokerrules.games.live_options import acts
from pokerrules.games.rules import rules_for, rules_like
from pokerrules.options.declared import OPTIONS, value_of
from pokerrules.parts.option_text import CHOICES
from pokerrules.parts.option_words import phrase
from pokerrules.parts.shares import Share
from pokerrules.showdown.decide import decide
from pokerrules.showdown.settle import Outcome


class OtherTable(NamedTuple):
    id: str  # the one option that differs
    value: Any
    outcome: Outcome
    words: str


def other_tables(outcome: Outcome) -> Iterator[OtherTable]:
    """Only rulings and variations count: with another deal or split, the players would have played otherwise."""
    for id, value in _other_choices(outcome):
        try:
            other = decide(rules_like(outcome.rules, {id: value}), outcome.position)
        except PokerError:
            continue
        if _takers(other) != _takers(outcome):
            words = f"A table that plays {phrase(id, value)} would {_difference(outcome, other)}."
            yield OtherTable(id, value, other, words)


def _other_choices(outcome: Outcome) -> Iterator[tuple[str, Any]]:
    """Every ruling's alternatives, but of the variations only those that are common in this game."""
    rules = outcome.rules
    usual = rules_for(rules.game).options
    common = [pair for variation in rules.game.variations for pair in variation.options.items()]
    for id, option in OPTIONS.items():
        if option.kind not in ("ruling", "variation") or not acts(id, rules):
            continue
        for value in CHOICES[id]:
            is_played = (id, value) in common or value == value_of(usual, id) or not option.is_rare
            if is_played and value != value_of(rules.options, id):
                yield id, value
    for id, value in common:
        if id == "freaks":
            yield id, value


def _takers(outcome: Outcome) -> list[list[tuple[str, ...]]]:
    """Who shares each part of the pot. One player taking both halves is the same as their taking it whole."""
    return [list(dict.fromkeys(part.split.winners.values())) for part in outcome.parts]


def _difference(ours: Outcome, theirs: Outcome) -> str:
    place = next(at for at, pair in enumerate(zip(_takers(ours), _takers(theirs), strict=True)) if pair[0] != pair[1])
    pot = "a side pot" if place else "the main pot" if len(ours.parts) > 1 else "the pot"
    pot = f"the {ours.rules.series.unit}" if ours.rules.series else pot
    before, after = ours.parts[place].split.winners, theirs.parts[place].split.winners
    takers = _takers(theirs)[place]
    if not takers:
        return f"leave {pot} in the middle"
    if len(takers) == 1:
        return _award(pot, takers[0])
    of_pot = "" if pot == "the pot" else f" in {pot}"
    changed = {_called(theirs.rules.share(id)): names for id, names in after.items() if names != before.get(id)}
    lost = (f"have no winner for {ours.rules.share(id).name}{of_pot}" for id in before if id not in after)
    return ", and ".join([_award(share + of_pot, names) for share, names in changed.items()] or lost)


def _called(share: Share) -> str:
    return f"the {share.name}" if share.name == share.ranking.side else f"the share for {share.name}"


def _award(what: str, names: tuple[str, ...]) -> str:
    return f"give {what} to {names[0]}" if len(names) == 1 else f"split {what} between {listed(names)}"
