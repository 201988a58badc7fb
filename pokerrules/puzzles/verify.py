"""Checking a puzzle: the reference engine solves it again, from its request alone."""

from collections.abc import Callable
from typing import Any

from pokerrules import reference
from pokerrules.cards import STANDARD_PACK, Card, write_cards
from pokerrules.puzzles.kinds import one_hand, what_if, winners
from pokerrules.puzzles.puzzle import Puzzle
from pokerrules.reference import hands, showdown
from pokerrules.reference.deal import Deal, as_held, read_deal
from pokerrules.reference.rules import rules_of
from pokerrules.showdown.verdict import judge

Request = dict[str, Any]
Solver = Callable[[Puzzle, list[Any]], list[bool]]


class Disagreement(Exception):
    """The two engines give a puzzle different answers, so one of them has a fault."""


def verified(puzzle: Puzzle) -> Puzzle:
    """The puzzle, once the judge has accepted its request and the reference has marked every choice the same way."""
    judge(puzzle.request)
    marks = _SOLVERS[type(puzzle.kind)](puzzle, [choice.value for choice in puzzle.choices])
    if marks != [choice.correct for choice in puzzle.choices]:
        accepted = [choice.text for choice, mark in zip(puzzle.choices, marks, strict=True) if mark]
        raise Disagreement(
            f"{puzzle.question} We answer {puzzle.right.text!r}, but the reference {accepted}: {puzzle.request}"
        )
    return puzzle


def _with_hero(puzzle: Puzzle, **changes: str) -> Request:
    players = enumerate(puzzle.request["players"])
    return {
        **puzzle.request,
        "players": [{**each, **changes} if at == puzzle.scene.hero else each for at, each in players],
    }


def _who_wins(puzzle: Puzzle, choices: list[winners.Winners]) -> list[bool]:
    won = reference.judge(puzzle.request)["winners"]
    return [
        choice == tuple(tuple(won.get(side, ())) for side in puzzle.scene.rules.options.sides) for choice in choices
    ]


def _in_order(puzzle: Puzzle, choices: list[winners.Names]) -> list[bool]:
    deal = read_deal(puzzle.request)
    shown = showdown.show(deal.players, deal)
    high = puzzle.scene.side == "high"
    values: dict[str, Any] = {player.name: value for player, value in (shown.highs if high else shown.lows).items()}

    def beats(one: str, other: str) -> bool:
        if one not in values or other not in values:  # a hand that doesn't count comes last
            return one in values
        return bool(values[one] > values[other] if high else values[one] < values[other])

    return [all(map(beats, order, order[1:])) for order in choices]


def _which_card(puzzle: Puzzle, choices: list[Card]) -> list[bool]:
    seat, before = puzzle.scene.seat, reference.judge(puzzle.request)["winners"]
    hands_with = (write_cards((*seat.cards[:-1], card), seat.down) for card in choices)
    return [reference.judge(_with_hero(puzzle, cards=cards))["winners"] != before for cards in hands_with]


def _declare(puzzle: Puzzle, choices: list[str]) -> list[bool]:
    name = puzzle.scene.seat.name
    takings = [reference.judge(_with_hero(puzzle, declare=way))["payouts"].get(name, 0) for way in choices]
    return [cents == max(takings) for cents in takings]


def _what_is_wild(puzzle: Puzzle, choices: list[one_hand.Cards]) -> list[bool]:
    deal = read_deal(puzzle.request)
    wild = {card for card, is_wild in as_held(list(STANDARD_PACK), deal.players[puzzle.scene.hero], deal) if is_wild}
    return [set(choice) == wild for choice in choices]


def _name_the_hand(puzzle: Puzzle, choices: list[str]) -> list[bool]:
    deal = read_deal(puzzle.request)
    return [choice == showdown.high_hand(deal.players[puzzle.scene.hero], deal).class_id for choice in choices]


def _which_play(puzzle: Puzzle, choices: list[one_hand.Cards]) -> list[bool]:
    deal: Deal = read_deal(puzzle.request)
    player, rules = deal.players[puzzle.scene.hero], rules_of(deal.options)
    high = puzzle.scene.side == "high"
    best = showdown.high_hand(player, deal) if high else showdown.low_hand(player, deal)

    def plays(cards: one_hand.Cards, line: list[Card]) -> bool:
        own = [held for held in showdown.own_cards(player, deal) if held.card in cards]
        table = as_held([card for card in line if card in cards], player, deal)
        if len(own) + len(table) != len(cards) or (rules.use == "two-and-three" and len(own) != 2):
            return False
        return (hands.high if high else hands.low)(own, table, rules) == best

    return [any(plays(cards, line) for line in showdown.lines(deal)) for cards in choices]


_SOLVERS: dict[type, Solver] = {
    winners.WhoWins: _who_wins,
    winners.InOrder: _in_order,
    what_if.WhichCard: _which_card,
    what_if.Declare: _declare,
    one_hand.WhatIsWild: _what_is_wild,
    one_hand.NameTheHand: _name_the_hand,
    one_hand.WhichPlay: _which_play,
}
