"""Betting: who opens a round, what one turn allows, and what each player's stake can win.

A round is given as a puzzle's `betting`, beside a request with the cards that have been dealt so far.
"""

import re
from dataclasses import replace
from itertools import combinations, cycle
from typing import NamedTuple

from pokerrules.basics.cards import UNSEEN, Card
from pokerrules.reference import hands
from pokerrules.reference.effects import living
from pokerrules.reference.hands import Held, Value
from pokerrules.reference.notation import Json, rank_named
from pokerrules.reference.rankings import Share
from pokerrules.reference.rules import HandRules
from pokerrules.reference.showdown import judge
from pokerrules.reference.table import Player, Table, read_table
from pokerrules.reference.wild import as_held, wild_for

BLINDS = (5, 10)
SECRET = ("lowest-rank", "lowest-hole-rank", "named-rank")
HAVE_BETS = ("|", "open", "hit", "keep-or-pass", "turn-to-beat", "beat-the-card", "gather")


def takings(request: Json) -> list[int]:
    """By seat. A stake wins no more than its own size from any other, and what nobody matched goes back."""
    players = request["players"]
    stakes = [player.get("put_in", 0) for player in players]
    matched = [min(stake, sorted(stakes)[-2]) for stake in stakes]
    if any(stakes):
        claims = [sum(min(stake, other) for other in matched) for stake in matched]
        players = [{**player, "all_in": claim} for player, claim in zip(players, claims, strict=True)]
    paid = judge({**request, "players": players, "pot": sum(matched) or request.get("pot", 100)})["payouts"]
    return [
        paid.get(each["name"], 0) + stake - part for each, stake, part in zip(players, stakes, matched, strict=True)
    ]


class Round(NamedTuple):
    table: Table
    players: list[Player]  # those still in, from the dealer's left
    steps: list[tuple[str, str]]  # of the deal, each with its number or rank, as far as this round

    def share(self, ranking: str) -> Share | None:
        return next((share for share in self.table.shares if share.ranking == ranking), None)


def read_round(request: Json, betting: Json) -> Round:
    """Every hand is read as a folded one is: as far as it has been dealt."""
    table = read_table({**request, "players": [{**each, "folded": True} for each in request["players"]]})
    found = re.findall(r"\{([a-z-]+) ?(\w*).*?\}|([du?t|])", table.recipe["deal"])
    players = [player for player in table.players if player.name not in betting.get("folded", [])]
    return Round(table, players, [(name or letter, n) for name, n, letter in found][: betting["step"]])


def held(cards: list[Card], player: Player, share: Share, table: Table) -> list[tuple[Held, ...]]:
    """Every hand of these cards, however short."""
    seen = living([card for card in cards if card != UNSEEN], table)
    marked = as_held(seen, wild_for(player, share, table), player.says.get("unpaid"))
    return list(combinations(marked, min(len(marked), share.rules.hand_size))) if marked else []


def as_low(cards: tuple[Held, ...], rules: HandRules) -> Value:
    if len(cards) == rules.hand_size:
        return hands.low(cards, replace(rules, low_limit=None)).value
    short = replace(hands.for_low(rules), hand_size=len(cards), straights_and_flushes=False, low_limit=None)
    value = hands.low_of(hands.naturals_of(cards), hands.wilds_in(cards), short).value
    return hands.value_at(value.class_id, value.tie_break, rules)


def has_openers(player: Player, round: Round) -> bool:
    share = round.share("high") or round.table.shares[0]
    cards = player.cards + round.table.cards * bool(share.lines and share.lines != [[]])
    least = hands.value_at("one-pair", (rank_named(round.steps[-1][1]),), share.rules)
    values = (hands.high(hand, share.rules) for hand in held(cards, player, share, round.table))
    return any(value and value[:2] >= least[:2] for value in values)


def opener(request: Json, betting: Json) -> str:
    round = read_round(request, betting)
    table, players, names = round.table, round.players, [name for name, _ in round.steps]
    if names[-1] == "open":
        return next(player.name for player in players if has_openers(player, round))
    if names[-2:-1] == ["take-one-or-two"]:
        return players[1].name
    share = round.share("high") or round.share("low")
    if not share or "{keep-or-pass}" in table.recipe["deal"]:
        return players[0].name
    in_view = [entry for entry in share.options["wild"] if entry not in SECRET]
    share = replace(share, options={**share.options, "wild": in_view})
    shown = [(player.name, hand) for player in players for hand in held(player.shown, player, share, table)]
    if not shown:
        return players[0].name
    if share.ranking == "low":
        return min(shown, key=lambda each: as_low(each[1], share.rules))[0]
    return max(shown, key=lambda each: hands.high(each[1], share.rules) or ())[0]


class Turn(NamedTuple):
    name: str
    to_call: int
    moves: set[str]


def turn(request: Json, betting: Json) -> Turn:
    """The one that follows the round's moves."""
    round = read_round(request, betting)
    *before, step = (name for name, _ in round.steps)
    names = [player.name for player in round.players]
    put_in = dict.fromkeys(names, 0)
    if "blinds" in before and not set(before) & set(HAVE_BETS):
        put_in.update(zip(names, BLINDS, strict=False))
    first = 0 if step == "open" else names.index(betting["opener"])
    stacks, moves, raises = betting.get("chips", {}), list(betting.get("moves", [])), 0
    folded: list[str] = []

    def can_bet(name: str) -> bool:
        return name not in folded and put_in[name] != stacks.get(name)

    for name in filter(can_bet, cycle(names[first:] + names[:first])):
        level = max(put_in.values())
        if not moves:
            break
        if (move := moves.pop(0)) == "fold":
            folded.append(name)
        else:
            put_in[name] += move
            raises += 0 < level < put_in[name]

    stack = stacks.get(name, float("inf"))
    may_add = stack > level and raises < betting["raises"] and sum(map(can_bet, names)) > 1
    if step == "open" and not level:
        may_add = may_add and has_openers(round.players[names.index(name)], round)
    more = {"raise" if level else "bet"} if may_add else set()
    return Turn(name, min(level, stack) - put_in[name], {"call" if level > put_in[name] else "check", "fold", *more})
