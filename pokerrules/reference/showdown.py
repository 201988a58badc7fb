"""From a request to who gets what."""

from collections import Counter
from itertools import pairwise
from typing import Any

from pokerrules.cards import JOKER, SUIT_NAMES, Card
from pokerrules.reference import hands
from pokerrules.reference.deal import Deal, Json, Player, as_held, letter, read_deal
from pokerrules.reference.hands import Held, Low, Value
from pokerrules.reference.oddities import RACES, SCORES, red_minus_black
from pokerrules.reference.pots import Shown, Sides, cards_speak, declare, pay
from pokerrules.reference.rules import Options, rules_of


def lines(deal: Deal) -> list[list[Card]]:
    """The sets of table cards that a player may choose between."""
    if deal.game.get("layout") == "cross":
        left, top, right, bottom, centre = deal.table
        return [[left, right, centre], [top, bottom, centre]]
    if deal.game.get("layout") == "extra-hand" or deal.game.get("wild-rule") == "follow-the-pair":
        return [deal.common]
    return [deal.table + deal.common]


def own_cards(player: Player, deal: Deal) -> list[Held]:
    return as_held(player.cards, player, deal, player.says.get("unpaid") or "")


def high_hand(player: Player, deal: Deal) -> Value:
    cross = deal.game.get("layout") == "cross"
    rules = rules_of(deal.options, without="three-pairs" if cross else "")
    return max(hands.high(own_cards(player, deal), as_held(line, player, deal), rules) for line in lines(deal))


def low_hand(player: Player, deal: Deal) -> Low:
    def for_low(cards: list[Held]) -> list[Held]:
        return cards if deal.options.get("wilds-in-low", True) else [Held(card, card == JOKER) for card, _ in cards]

    barred = deal.game.get("layout") == "cross" and deal.options.get("centre-in-low", "barred") == "barred"
    tables = [for_low(as_held(line[:-1] if barred else line, player, deal)) for line in lines(deal)]
    return min(hands.low(for_low(own_cards(player, deal)), table, rules_of(deal.options)) for table in tables)


def show(players: list[Player], deal: Deal) -> Shown:
    split = deal.options.get("split", "high")
    for_high, for_low = players if split != "low" else [], players if split in ("low", "high-low") else []
    score = SCORES.get(deal.game.get("ranking", ""))
    highs = {player: score(player.cards) if score else high_hand(player, deal) for player in for_high}
    counting = {player: hand for player, hand in highs.items() if hand}
    if score is red_minus_black:  # any other game's low is a poker low
        return Shown(counting, {player: red_minus_black(player.cards) for player in for_low}, qualified=for_low)
    lows = {player: low_hand(player, deal) for player in for_low}
    return Shown(counting, lows, qualified=[player for player in for_low if not lows[player].misses_the_limit])


def is_in(player: Player, deal: Deal) -> bool:
    fatal = [card for card in player.up if letter(card) and SUIT_NAMES[card.suit] == deal.game.get("out-on-second")]
    return not player.says.get("folded") and len(fatal) < 2


def walks_over(players: list[Player], deal: Deal) -> bool:
    return len(players) == 1 and len(deal.players) > 1 and "bust-rank" not in deal.game


def winners(players: list[Player], shown: Shown, deal: Deal) -> Sides:
    if walks_over(players, deal):
        return {"last-in": players}
    if race := RACES.get(deal.game.get("ranking", "")):
        return {"high": [race(players)]}
    if any(letter(card) == deal.game.get("bust-rank") for card in deal.table):
        return {}
    return (declare if deal.options.get("declare") else cards_speak)(players, shown, deal.options)


def claim(player: Player, pot: int) -> int:
    all_in = player.says.get("all_in")
    return pot if all_in is None else min(int(all_in), pot)


def names(sides: Sides) -> dict[str, list[str]]:
    return {side: [player.name for player in players] for side, players in sides.items()}


def judge(request: Json) -> dict[str, Any]:
    """`winners`, `payouts`, `carried`, `owes` and `pots` as in a verdict, the last two always present.

    `classes` and `low_classes` give the class of each poker hand shown, by its player's name.
    """
    deal, pot, chip = read_deal(request), request.get("pot", 100), request.get("chip", 1)
    players = [player for player in deal.players if is_in(player, deal)]
    no_showdown = walks_over(players, deal) or deal.game.get("ranking") in RACES
    shown = show([] if no_showdown else players, deal)
    cuts = sorted({pot, *(claim(player, pot) for player in players)})
    pots = [
        (cut - below, winners([player for player in players if claim(player, pot) >= cut], shown, deal))
        for below, cut in pairwise([0, *cuts])
    ]
    payouts: Counter[str] = sum((pay(sides, amount, chip) for amount, sides in pots), Counter())
    main = pots[0][1]
    losers = [player for player in players if not any(player in side for side in main.values())]
    return {
        "winners": names(main),
        "payouts": dict(payouts),
        "carried": pot - payouts.total(),
        "owes": {player.name: deal.options.get("penalty", 75) for player in losers if "bust-rank" in deal.game},
        "pots": [{"amount": amount, "winners": names(sides)} for amount, sides in pots],
        "classes": {p.name: hand.class_id for p, hand in shown.highs.items() if isinstance(hand, Value)},
        "low_classes": {p.name: hand.value.class_id for p, hand in shown.lows.items() if isinstance(hand, Low)},
    }


def alone(cards: str, options: Options | None, table: str = "") -> tuple[Player, Deal]:
    deal = read_deal({"options": options or {}, "players": [{"cards": cards}], "table": table})
    return deal.players[0], deal


def best_high(cards: str, options: Options | None = None, table: str = "") -> Value:
    """The best high hand in these cards: the greater value wins."""
    return high_hand(*alone(cards, options, table))


def best_low(cards: str, options: Options | None = None, table: str = "") -> Low:
    """The best low in these cards: the lesser one wins. A `low-limit` counts only if `split` is `high-low`."""
    return low_hand(*alone(cards, options, table))


def best_showing(cards: str, options: Options | None = None) -> Value:
    """The worth of one or more cards face up, part-way through a five-card game."""
    player, deal = alone(cards, options)
    return hands.showing(own_cards(player, deal), rules_of(deal.options))
