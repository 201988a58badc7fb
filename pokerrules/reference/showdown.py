"""From a request to who gets what."""

from collections import Counter
from itertools import pairwise
from typing import Any

from pokerrules.reference.choices import best_hand, best_hands
from pokerrules.reference.effects import BUST, PUT_OUT, SCOOP, VOID, results
from pokerrules.reference.faces import Received
from pokerrules.reference.notation import Json
from pokerrules.reference.pots import Contest, Winners, cards_speak, declare, pay
from pokerrules.reference.rankings import Share
from pokerrules.reference.series import HANDLESS, legs
from pokerrules.reference.table import Player, Table, read_table


def still_in(table: Table) -> list[Player]:
    """Nobody, if the deal is void."""
    out = table.players if results(VOID, table) else results(PUT_OUT, table)
    return [player for player in table.players if not player.says.get("folded") and player not in out]


def walks_over(players: list[Player], table: Table) -> bool:
    must_show = table.recipe.get("must-show") or table.recipe.get("losers")
    return len(players) == 1 and len(table.players) > 1 and not must_show


def show(players: list[Player], share: Share, table: Table) -> Contest:
    dummy = Player("the dummy", [Received(card, in_the_hole=True, shown=None) for card in table.cards], {})
    to_beat = best_hand(dummy, share, table) if players and table.recipe.get("dummy") else None
    return Contest(share, best_hands(players, share, table), to_beat)


def winners(players: list[Player], contests: list[Contest], table: Table) -> Winners:
    if walks_over(players, table):
        return {"last-in": players}
    if results(BUST, table):
        return {}
    if scoopers := [player for player in players if player in results(SCOOP, table)]:
        return {"scoop": scoopers}
    won = declare(players, contests, table.options) if table.options.get("declare") else cards_speak(players, contests)
    return won or (contests[0].best(players) if table.recipe.get("unwon") == "best" else {})


def claim(player: Player, pot: int) -> int:
    all_in = player.says.get("all_in")
    return pot if all_in is None else min(int(all_in), pot)


def price_of_losing(pot: int, table: Table) -> int:
    prices = {None: 0, "match": "pot", "penalty": table.options.get("penalty", 75)}
    price, cap = prices[table.recipe.get("losers")], table.options.get("cap")
    return int(price if price != "pot" else pot if cap is None else min(pot, cap))


def names(won: Winners) -> dict[str, list[str]]:
    return {share: [player.name for player in players] for share, players in won.items()}


def judge(request: Json) -> dict[str, Any]:
    """`winners`, `payouts`, `carried`, `owes` and `pots` as in a verdict, the last two always present.

    `classes` gives the class of each poker hand shown, by its share's id and then its player's name. A game
    whose pot lasts for several hands adds its own fields.
    """
    table, pot, chip = read_table(request), request.get("pot", 100), request.get("chip", 1)
    players = still_in(table)
    contests = [show([] if walks_over(players, table) else players, share, table) for share in table.shares]
    cuts = sorted({pot, *(claim(player, pot) for player in players)})
    pots = [
        (cut - below, winners([player for player in players if claim(player, pot) >= cut], contests, table))
        for below, cut in pairwise([0, *cuts])
    ]
    payouts: Counter[str] = sum((pay(won, amount, chip) for amount, won in pots), Counter())
    main, price = pots[0][1], price_of_losing(pot, table)
    losers = [player for player in players if not any(player in each for each in main.values())]
    verdict: dict[str, Any] = {
        "winners": names(main),
        "payouts": dict(payouts),
        "owes": {player.name: price for player in losers if price},
        "pots": [{"amount": amount, "winners": names(won)} for amount, won in pots],
        "classes": {
            contest.share.id: {player.name: hand.class_id for player, hand in contest.hands.items()}
            for contest in contests
            if contest.share.ranking in ("high", "low")
        },
    }
    if "legs" in table.recipe:
        verdict |= legs(players, main, price * len(losers), table, request)
    elif decide := HANDLESS.get(table.shares[0].ranking):
        verdict |= decide(table, pot)
        verdict["pots"] = [{"amount": pot, "winners": verdict["winners"]}]
    return verdict | {"carried": pot - sum(verdict["payouts"].values())}
