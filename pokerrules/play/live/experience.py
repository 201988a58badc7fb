"""A chance where players draw or pass, so that their hands are far better than any cards at all.

Each opponent is given one of many hands that simple players have ended with, from those that fit what has been seen.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from pokerrules.basics.cards import Card
from pokerrules.chances.deals import GRAINS, paid_by
from pokerrules.games.rules import Rules
from pokerrules.hands.packs import full_pack
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.steps import Step
from pokerrules.play.choices import Choices
from pokerrules.play.table import Player, Table
from pokerrules.showdown.settle import settle

_DRAWS = {"draw", "take-one-or-two"}
_CHANGES = {*_DRAWS, "pass", "keep"}
_PLAIN = {*_CHANGES, "down", "roll", "bet", "open", "blinds", "stake", "hold-or-drop"}
_MOST_CHANGES_PLAYED = 900  # once for a game
_MOST_HANDS_AROUND_UP_CARDS = 160  # each time that a player shows another
_FEWEST_ALIKE = 4
_SIMPLY = Choices(Random(0))


class _Ending(NamedTuple):
    cards: tuple[Card, ...]
    drew: tuple[int, ...]


def is_read_from_experience(rules: Rules) -> bool:
    steps = {step.name for step in rules.deal.steps}
    return bool(steps & _CHANGES) and steps <= _PLAIN and not (rules.effects or rules.has_named_ranks or rules.series)


def chance_by_experience(table: Table, player: Player, deals: int) -> float:
    """The player goes on as a simple one would. Of the others, it looks only at their draws and up cards."""
    rules, rng, players = table.rules, Random(sum(player.cards)), table.still_in
    known = [*player.hidden, *(card for each in table.players for card in each.shown)]
    likely = {each: _likely_hands(rules, each, known, deals) for each in players if each is not player}
    unseen, has_changed, won = _without(rules, known), _has_had_their_turn(table, player), 0
    speaking, names = _cards_speaking(rules), [each.name for each in players]
    for _ in range(deals):
        mine = _played_on(rules, player.cards, table.step, has_changed, unseen[:], rng).cards
        hands = (mine if each is player else rng.choice(likely[each]) for each in players)
        seats = tuple([Seat(name, cards, (True,) * len(cards)) for name, cards in zip(names, hands, strict=True)])
        won += paid_by(settle(speaking, Position(seats, pot=1)), names)[players.index(player)]
    return won / (GRAINS * deals)


def _has_had_their_turn(table: Table, player: Player) -> bool:
    """In the present step."""
    deal, at = table.rules.deal, table.step
    if table.this_step.name in _DRAWS:
        return len(player.drew) == sum(step.name in _DRAWS for step in deal.steps[: at + 1])
    return len(player.hand) == len(deal.stages[at + 1])


def _likely_hands(rules: Rules, rival: Player, known: Sequence[Card], deals: int) -> list[tuple[Card, ...]]:
    shown, draw = tuple(rival.shown), len(rival.drew) - 1
    changes = sum(step.name in _CHANGES for step in rules.deal.steps)
    count = min(deals, _MOST_HANDS_AROUND_UP_CARDS) if shown else min(30 * deals, _MOST_CHANGES_PLAYED) // changes
    elsewhere = set(known) - set(shown)
    endings = _experience(rules, shown, count + 1)

    def unlikeness(ending: _Ending) -> tuple[int, int]:
        """How many of the up cards it threw away, and how far off its draw was."""
        thrown = sum([card not in ending.cards for card in shown])
        return thrown, abs(ending.drew[draw] - rival.drew[draw]) if rival.drew else 0

    distances = list(map(unlikeness, endings))
    farthest = sorted(distances)[:_FEWEST_ALIKE][-1]
    alike = [each.cards for each, distance in zip(endings, distances, strict=True) if distance <= farthest]
    possible = list(filter(elsewhere.isdisjoint, alike)) or alike
    return [_around(shown, cards) for cards in possible] if shown else possible


def _around(shown: tuple[Card, ...], cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """The up cards, and as many of the others as there is room for."""
    return (*shown, *(Counter(cards) - Counter(shown)).elements())[: len(cards)]


@lru_cache(maxsize=64)
def _experience(rules: Rules, dealt: tuple[Card, ...], count: int) -> list[_Ending]:
    """Hands that began with these cards. Its seed is fixed, so that remembering it changes no choice."""
    rng, pack = Random(sum(dealt)), _without(rules, dealt)
    return [_played_on(rules, dealt, 0, False, pack[:], rng) for _ in range(count)]


def _played_on(
    rules: Rules, cards: Sequence[Card], first: int, has_changed: bool, pack: list[Card], rng: Random
) -> _Ending:
    """One hand by itself, from the step `first`, in which it may have given up its cards already."""
    player, deal = Player(""), rules.deal
    table = Table(rules, [player], pack)
    player.receive(cards)
    for at, step in enumerate(deal.steps[first:], first):
        gave = _given_up(table, player, step) if step.name in _CHANGES and not (has_changed and at == first) else []
        player.give_up(gave)
        player.drew += (len(gave),) * (step.name in _DRAWS)
        table.discards += gave
        for _ in deal.stages[at + 1][len(player.hand) :]:
            pile = pack or table.discards
            player.receive([pile.pop(rng.randrange(len(pile)))])
    return _Ending(tuple(player.cards), player.drew)


def _given_up(table: Table, player: Player, step: Step) -> list[Card]:
    if step.name in _DRAWS:
        return _SIMPLY.discards(table, player, step.n)
    return _SIMPLY.worst(table, player, step.n if step.name == "pass" else len(player.hand) - step.n)


def _without(rules: Rules, cards: Sequence[Card]) -> list[Card]:
    pack = list(full_pack(rules.options))
    for card in cards:
        pack.remove(card)
    return pack


@lru_cache(maxsize=4)
def _cards_speaking(rules: Rules) -> Rules:
    return rules.with_options(declare=False) if rules.options.declare else rules
