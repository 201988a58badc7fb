"""What a card sets off by appearing face up: a new wild rank, a price, an extra card, or its owner's exit."""

from collections.abc import Iterator

from pokerrules.basics.cards import RANK_LETTERS, Card
from pokerrules.options.declared import Price
from pokerrules.parts.effects import demands
from pokerrules.play.choices import Choices
from pokerrules.play.events import BuyWild, ChangeRank, Deal, Event, Out, Reveal, WildChange
from pokerrules.play.table import Player, Table


def after_up_card(table: Table, choices: Choices, player: Player, card: Card) -> Iterator[Event]:
    wanted = list(table.rules.demands(tuple(player.shown), table.now))
    if any(isinstance(demand, demands.CentreCard) for demand in wanted):
        yield from _centre_card(table)
    yield from update_now(table)
    for demand in wanted:
        match demand:
            case demands.PayForWild(price):
                yield from _buy_wild(table, choices, player, card, price)
            case demands.ChangeWild():
                yield from _change_rank(table, choices, player, demand)
            case demands.ExtraCard(face) if table.pack:
                yield from _bonus(table, choices, player, face)


def update_now(table: Table) -> Iterator[Event]:
    before, table.now = table.now, table.rules.now(table.position())
    for old, new in zip(before.upshots, table.now.upshots, strict=False):
        if new.effect.makes_wild and (old.wild, old.cards, old.trigger) != (new.wild, new.cards, new.trigger):
            yield WildChange(table.now, new)
    for player in table.still_in:
        if player.name in table.now.out:
            player.out = True
            yield Out(player.name, "second-of-the-suit")


def _centre_card(table: Table) -> Iterator[Event]:
    whole_hand = len(table.rules.deal.faces)
    if len(table.pack) > sum(whole_hand - len(player.hand) for player in table.still_in):
        table.face_up.append(table.take())
        yield Reveal("centre", (table.face_up[-1],))


def _buy_wild(table: Table, choices: Choices, player: Player, card: Card, asked: Price) -> Iterator[Event]:
    price = table.rules.options.cents(asked, table.pot)
    if bought := not price or choices.buys_wild(table, player):
        table.pay([player], price)
    else:
        player.unpaid += (card,)
    yield BuyWild(player.name, card, bought, price)


def _change_rank(table: Table, choices: Choices, player: Player, offer: demands.ChangeWild) -> Iterator[Event]:
    price = offer.price
    old, new = choices.new_wild_rank(table, player, offer) or ("", "")
    if new:
        table.pay([player], price)
        table.told = tuple(new if rank == old else rank for rank in offer.wild)
        table.now = table.rules.now(table.position())
        for each in table.players:  # should the old rank come back, what shows of it is wild for nothing
            each.unpaid = tuple(card for card in each.unpaid if RANK_LETTERS[card.rank] != old)
    yield ChangeRank(player.name, old, new, price)


def _bonus(table: Table, choices: Choices, player: Player, face: str) -> Iterator[Event]:
    is_up, card = face == "?" and choices.takes_bonus_up(table, player), table.take(player)
    player.receive([card], is_up)
    yield Deal(player.name, card, is_up, "bonus")
    if is_up:
        yield from after_up_card(table, choices, player, card)
