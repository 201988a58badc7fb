"""What certain cards do. Each table holds the effects with one kind of result, by their `on` and `do`.

Those that only cost money, or change the deal, leave their trace in the request and need no entry.
"""

from collections.abc import Callable, Mapping
from typing import TypeVar

from pokerrules.basics.cards import ACE, LOW_ACE, Card
from pokerrules.reference.faces import Moment, spot_turned
from pokerrules.reference.notation import Json, is_among, letter, letters, listed
from pokerrules.reference.table import Player, Table

T = TypeVar("T")
Effects = Mapping[tuple[str, str], Callable[[Json, Table], list[T]]]


def results(effects: Effects[T], table: Table) -> list[T]:
    """All that the recipe's effects of one kind bring about."""
    acting = [effect for effect in table.recipe["effects"] if (effect["on"], effect["do"]) in effects]
    return [result for effect in acting for result in effects[effect["on"], effect["do"]](effect, table)]


def living(cards: list[Card], table: Table) -> list[Card]:
    dead = results(KILL, table)
    return [card for card in cards if letter(card) not in dead]


def named_by(effect: Json, cards: list[Card]) -> list[Card]:
    return [card for card in cards if is_among(card, listed(effect["cards"]))]


def lowest_rank(cards: list[Card], table: Table) -> list[str]:
    def height(card: Card) -> int:
        return LOW_ACE if card.rank == ACE and table.options.get("ace-is-lowest") else card.rank

    return letters(sorted(living(cards, table), key=height))[:1]


# Table cards


def ranks_at_spots(effect: Json, table: Table) -> list[str]:
    return letters(table.at(effect["spots"]))


def lowest_on_the_table(_: Json, table: Table) -> list[str]:
    return lowest_rank(table.cards, table)


def turned(spots: list[int], rank: str, table: Table) -> list[Moment]:
    """When each card of this rank came up, at these spots."""
    return [spot_turned(table.recipe["deal"], spot) for spot in spots if letters(table.at([spot])) == [rank]]


def showing_its_rank(effect: Json, table: Table) -> list[Player]:
    """The player's card and the table's must both have shown while the rank was alive."""
    killers = [spot for each in table.recipe["effects"] if each["do"] == "kill" for spot in each["spots"]]

    def is_fatal(rank: str, shown: Moment) -> bool:
        meetings = [max(shown, moment) for moment in turned(effect["spots"], rank, table)]
        return any(all(met < death for death in turned(killers, rank, table)) for met in meetings)

    return [
        player
        for player in table.players
        if any(each.shown and is_fatal(letter(each.card), each.shown) for each in player.received)
    ]


def on_the_table(effect: Json, table: Table) -> list[Card]:
    return named_by(effect, living(table.cards, table))


# Players' cards


def come_up(effect: Json, table: Table) -> list[Card]:
    return named_by(effect, [card for _, card in table.shown_in_order()])


def after_the_last(triggers: list[bool], table: Table) -> list[str]:
    """The rank of the up card after the last trigger."""
    cards, wild = [card for _, card in table.shown_in_order()], []
    for at, triggered in enumerate(triggers):
        if triggered:
            wild = letters(cards[at + 1 : at + 2])
    return wild


def following_a_card(effect: Json, table: Table) -> list[str]:
    return after_the_last([bool(named_by(effect, [card])) for _, card in table.shown_in_order()], table)


def following_a_pair(_: Json, table: Table) -> list[str]:
    if table.options.get("centre-card"):
        return letters(table.cards[-1:])
    shown = [(player, letter(card)) for player, card in table.shown_in_order()]
    return after_the_last([each[1] != "" and shown[:at].count(each) == 1 for at, each in enumerate(shown)], table)


def once_one_comes_up(effect: Json, table: Table) -> list[str]:
    return listed(effect["wild"]) if come_up(effect, table) else []


def those_cards(effect: Json, _: Table) -> list[str]:
    return listed(effect["cards"])


def showing_enough(effect: Json, table: Table) -> list[Player]:
    """Whoever is left when all the others have gone has won there and then, whatever comes up for them."""
    fatal: dict[Player, int] = {}
    for at, (player, _) in enumerate(table.shown_in_order()):
        so_far = [card for owner, card in table.shown_in_order()[: at + 1] if owner is player]
        if len(named_by(effect, so_far)) >= effect.get("count", 1) and not player.says.get("folded"):
            fatal.setdefault(player, len(so_far))
    out, others = list(fatal), [player for player in table.players if player not in fatal]
    had_won = out and all(each.says.get("folded") and len(each.shown) < fatal[out[-1]] for each in others)
    return out[:-1] if had_won and len(table.players) > 1 else out


def holding_enough(effect: Json, table: Table) -> list[Player]:
    held = {player: named_by(effect, living(player.cards, table)) for player in table.players}
    return [player for player, cards in held.items() if len(cards) >= effect.get("count", 1)]


WILD_BY_THE_TABLE: Effects[str] = {("table", "wild"): ranks_at_spots, ("lowest-table", "wild"): lowest_on_the_table}
WILD_BY_UP_CARDS: Effects[str] = {  # a request's `wild_now` stands in for all of these
    ("up", "follow"): following_a_card,
    ("pair", "follow"): following_a_pair,
    ("up", "wild"): once_one_comes_up,
}
WILD_AT_A_PRICE: Effects[str] = {("up", "pay-for-wild"): those_cards}
KILL: Effects[str] = {("table", "kill"): ranks_at_spots}
PUT_OUT: Effects[Player] = {("table", "fold"): showing_its_rank, ("up", "out"): showing_enough}
VOID: Effects[Card] = {("up", "redeal"): come_up}
BUST: Effects[Card] = {("table", "bust"): on_the_table}
SCOOP: Effects[Player] = {("showdown", "scoop"): holding_enough}
