"""The mistakes that players make. They follow from a game's parts, so a new game needs none added."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from importlib import import_module
from importlib.util import find_spec

from pokerrules.basics.words import listed
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import HandClass
from pokerrules.puzzles.misreadings import defaults, pots, procedure, rounds, usable, wilds
from pokerrules.puzzles.misreadings.bends import in_turn, remembering
from pokerrules.puzzles.misreadings.effects import following, held_cards, prices, table_cards
from pokerrules.puzzles.misreadings.misreading import Misreading, Subject, of_effect, of_ranking
from pokerrules.puzzles.misreadings.rankings import (
    badugi,
    between,
    card,
    high,
    low,
    lowest_loses,
    oddities,
    points,
    races,
)

# Importing these registers their mistakes. Any other is found by its name.
REGISTERING = (
    *(defaults, high, low, badugi, card, points, oddities, races, lowest_loses, between),
    *(table_cards, following, held_cards, prices),
)


@lru_cache(maxsize=32)
def misreadings(rules: Rules, focus: HandClass | None = None) -> dict[Misreading, Rules]:
    """Each misreading of these rules, the most particular first, with the rules as it has them."""
    for part in (*rules.effects, *(share.ranking for share in rules.shares)):
        _register(type(part))
    subjects = [Subject(rules, share, focus) for share in rules.shares]
    found = [
        *(each for effect in rules.effects for each in of_effect(effect, rules)),
        *pots.of_the_pot(rules),
        *rounds.misreadings(rules),
        *_across_shares(rules, ((subject, each) for subject in subjects for each in _of_a_share(subject))),
    ]
    found.sort(key=lambda each: (each.basic, not each.own_twist, not each.twist))
    return {each: each.bend(remembering(rules)) for each in found}


def _register(part: type) -> None:
    """A part's misreadings are in the module here that is named as its own, if it has any."""
    _, is_a_part, module = part.__module__.partition("pokerrules.parts.")
    if is_a_part and find_spec(f"{__name__}.{module}"):
        import_module(f"{__name__}.{module}")


def _of_a_share(subject: Subject) -> Iterator[Misreading]:
    for family in (pots.of_a_share, usable.misreadings, wilds.misreadings, procedure.misreadings):
        yield from family(subject)
    yield from of_ranking(subject.share.ranking, subject)


def _across_shares(rules: Rules, found: Iterable[tuple[Subject, Misreading]]) -> Iterator[Misreading]:
    """Whoever has a rule wrong has it wrong in every share that goes by it."""
    alike: dict[tuple[str, str, str], list[tuple[Subject, Misreading]]] = {}
    for subject, each in found:
        alike.setdefault((each.id, each.mistake, each.rule), []).append((subject, each))
    # The halves that the option `split` makes differ only as their words already say.
    may_differ = len(rules.recipe.shares) > 1 or bool(rules.recipe.shares[0].own_options)
    uses_the_table = bool(rules.deal.table_size)
    for group in alike.values():
        shares, first = [subject.share for subject, _ in group], group[0][1]
        # A rule says by itself which ranking it is about; but not who may use the table.
        kin = [each for each in rules.shares if type(each.ranking) is type(shares[0].ranking) or uses_the_table]
        only = f"For {listed(share.name for share in shares)}: " * (may_differ and len(shares) < len(kin))
        bend = in_turn(*(each.bend for _, each in group))
        yield replace(
            first, rule=only + first.rule, bend=bend, shares=first.shares or tuple(share.id for share in shares)
        )
