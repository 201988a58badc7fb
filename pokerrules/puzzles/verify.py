"""Checking a puzzle: the reference engine solves it again, from its request alone."""

from collections.abc import Callable
from itertools import permutations
from typing import Any

from pokerrules import reference
from pokerrules.basics.cards import Card, write_cards
from pokerrules.parts.series import Reckoning, Result
from pokerrules.puzzles.kinds import betting, handless, money, one_hand, share_out, tapping, what_if, winners
from pokerrules.puzzles.puzzle import Puzzle
from pokerrules.showdown.verdict import judge

Request = dict[str, Any]
Solver = Callable[[Puzzle, list[Any]], list[bool]]


class Disagreement(Exception):
    """The two engines give a puzzle different answers, so one of them has a fault."""


def verified(puzzle: Puzzle) -> Puzzle:
    """The puzzle, once the judge has accepted its request and the reference has marked every answer the same way."""
    judge(puzzle.request)
    answers = (*puzzle.choices, *puzzle.made)
    marks = _SOLVERS[type(puzzle.kind)](puzzle, [each.value for each in answers])
    if marks != [each.correct for each in answers]:
        accepted = [each.text for each, mark in zip(answers, marks, strict=True) if mark]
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


def _winners(puzzle: Puzzle, request: Request) -> winners.Winners:
    return winners.by_share(puzzle.scene.rules, reference.judge(request)["winners"])


def _who_wins(puzzle: Puzzle, choices: list[winners.Winners]) -> list[bool]:
    won = _winners(puzzle, puzzle.request)
    return [choice == won for choice in choices]


def _what_happens(puzzle: Puzzle, choices: list[Result]) -> list[bool]:
    series, verdict = handless.series_of(puzzle.scene), reference.judge(puzzle.request)
    reckoning = Reckoning(verdict["payouts"], verdict["owes"], verdict.get(series.counter, {}))
    return [choice == series.result(puzzle.scene.position, reckoning) for choice in choices]


def _the_odds(puzzle: Puzzle, choices: list[int]) -> list[bool]:
    return [choice == reference.judge(puzzle.request)["odds"]["between"] for choice in choices]


def _in_order(puzzle: Puzzle, choices: list[winners.Names]) -> list[bool]:
    hands = reference.hands_in(puzzle.request, puzzle.scene.share.id)

    def may_lead(one: str, other: str) -> bool:
        return hands[one] >= hands[other] or not (hands[one].qualifies or hands[other].qualifies)

    return _just_these(puzzle, choices, {each for each in permutations(hands) if all(map(may_lead, each, each[1:]))})


def _just_these(puzzle: Puzzle, choices: list[Any], right: set[Any]) -> list[bool]:
    """Where several answers may be right, none of which may have been left out."""
    if overlooked := right - set(choices):
        raise Disagreement(f"{puzzle.question} The reference also accepts {sorted(overlooked)}: {puzzle.request}")
    return [choice in right for choice in choices]


def _which_card(puzzle: Puzzle, choices: list[Card]) -> list[bool]:
    seat, before = puzzle.scene.seat, _winners(puzzle, puzzle.request)
    hands_with = (write_cards(what_if.with_card(seat, card), seat.down) for card in choices)
    return [_winners(puzzle, _with_hero(puzzle, cards=cards)) != before for cards in hands_with]


def _declare(puzzle: Puzzle, choices: list[str]) -> list[bool]:
    name = puzzle.scene.seat.name
    takings = [reference.judge(_with_hero(puzzle, declare=way))["payouts"].get(name, 0) for way in choices]
    return [cents == max(takings) for cents in takings]


def _next_pot(puzzle: Puzzle, choices: list[int]) -> list[bool]:
    verdict = reference.judge(puzzle.request)
    return [choice == verdict["carried"] + sum(verdict["owes"].values()) for choice in choices]


def _what_is_wild(puzzle: Puzzle, choices: list[one_hand.Cards]) -> list[bool]:
    wild = reference.wild_cards(puzzle.request, puzzle.scene.seat.name, puzzle.scene.share.id)
    return [set(choice) == wild for choice in choices]


def _name_the_hand(puzzle: Puzzle, choices: list[str]) -> list[bool]:
    hand = reference.hands_in(puzzle.request, puzzle.scene.share.id)[puzzle.scene.seat.name]
    return [choice == hand.class_id for choice in choices]


def _which_play(puzzle: Puzzle, choices: list[one_hand.Cards]) -> list[bool]:
    best = reference.best_choices(puzzle.request, puzzle.scene.seat.name, puzzle.scene.share.id)
    return _just_these(puzzle, choices, best)


def _tap_the_wilds(puzzle: Puzzle, choices: list[one_hand.Cards]) -> list[bool]:
    wild = reference.wild_in_reach(puzzle.request, puzzle.scene.seat.name, puzzle.scene.share.id)
    return [sorted(choice) == sorted(wild) for choice in choices]


def _share_out(puzzle: Puzzle, choices: list[tuple[int, ...]]) -> list[bool]:
    takings = tuple(reference.takings(puzzle.request))
    return [choice == takings for choice in choices]


def _betting(puzzle: Puzzle) -> tuple[Request, Request]:
    return puzzle.request, betting.betting_of(puzzle.scene).to_json()


def _who_opens(puzzle: Puzzle, choices: list[str]) -> list[bool]:
    opener = reference.opener(*_betting(puzzle))
    return [choice == opener for choice in choices]


def _cost_to_call(puzzle: Puzzle, choices: list[int]) -> list[bool]:
    turn = reference.turn(*_betting(puzzle))
    return [(puzzle.scene.seat.name, choice) == (turn.name, turn.to_call) for choice in choices]


def _what_may_be_done(puzzle: Puzzle, choices: list[tuple[str, ...]]) -> list[bool]:
    turn = reference.turn(*_betting(puzzle))
    return [(puzzle.scene.seat.name, set(choice)) == (turn.name, turn.moves) for choice in choices]


_SOLVERS: dict[type, Solver] = {
    winners.WhoWins: _who_wins,
    handless.WhatHappens: _what_happens,
    handless.TheOdds: _the_odds,
    winners.InOrder: _in_order,
    what_if.WhichCard: _which_card,
    what_if.Declare: _declare,
    money.NextPot: _next_pot,
    share_out.ShareThePot: _share_out,
    share_out.SidePot: _share_out,
    betting.WhoOpens: _who_opens,
    betting.CostToCall: _cost_to_call,
    betting.WhatMayBeDone: _what_may_be_done,
    one_hand.WhatIsWild: _what_is_wild,
    one_hand.NameTheHand: _name_the_hand,
    tapping.WhichPlay: _which_play,
    tapping.TapTheWilds: _tap_the_wilds,
}
