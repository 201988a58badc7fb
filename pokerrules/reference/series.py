"""Games whose pot lasts for several hands. Each gives the fields in which its verdict differs from the usual one."""

from typing import Any

from pokerrules.basics.cards import Card
from pokerrules.reference.notation import Json
from pokerrules.reference.pots import Winners, pay
from pokerrules.reference.rankings import with_ace
from pokerrules.reference.table import Player, Table

Fields = dict[str, Any]


def legs(holders: list[Player], won: Winners, owed: int, table: Table, request: Json) -> Fields:
    earner = holders[0] if len(holders) == 1 and won else None
    count = {player.name: player.says.get("legs", 0) + (player is earner) for player in table.players}
    chip = request.get("chip", 1)
    return {
        "legs": count,
        "payouts": {name: request.get("pot", 100) for name in count if count[name] == table.recipe["legs"]},
        "collects": dict(pay(won, owed, max(each for each in range(1, chip + 1) if owed % each == chip % each == 0))),
    }


def lowest_loses(table: Table, pot: int) -> Fields:
    before = {player.name: player.says.get("lives", table.shares[0].says.get("lives", 3)) for player in table.players}
    ranks = {player.name: with_ace("low", player.cards[0].rank) for player in table.players}
    after = {name: lives - (ranks[name] == min(ranks.values())) for name, lives in before.items()}
    if not any(after.values()):
        after = before
    safe, living = [name for name in after if after[name] == before[name]], [name for name in after if after[name]]
    return {
        "winners": {"safe": safe} if safe else {},
        "losers": [name for name in after if name not in safe],
        "lives": after,
        "payouts": dict.fromkeys(living, pot) if len(living) == 1 else {},
    }


def lands(posts: list[Card], third: Card) -> str:
    if third.rank in (post.rank for post in posts):
        return "post"
    return "between" if sorted([*posts, third])[1] == third else "outside"


def between(table: Table, pot: int) -> Fields:
    (player,) = table.players
    posts, third, others = player.cards[:2], player.cards[2:], list(table.shares[0].rules.cards)
    for post in posts:
        others.remove(post)
    odds = {way: sum(lands(posts, card) == way for card in others) for way in ("between", "outside", "post")}
    result = "no-room" if not odds["between"] else lands(posts, third[0]) if third and third[0].rank else "posts"
    bet = player.says.get("bet", pot)
    return {
        "winners": {"between": [player.name]} if result == "between" else {},
        "result": result,
        "odds": odds,
        "payouts": {player.name: bet} if result == "between" else {},
        "owes": {"outside": {player.name: bet}, "post": {player.name: 2 * bet}}.get(result, {}),
    }


HANDLESS = {"lowest-loses": lowest_loses, "between": between}
