"""What a card sets off by appearing face up: a new wild rank, a price, an extra card, or its owner's exit."""

from collections.abc import Iterator

from pokerrules.cards import RANK_LETTERS, Card
from pokerrules.games.parts import knocked_out
from pokerrules.games.wild_rules import WildNow
from pokerrules.hands.wild import fixed_wild_cards
from pokerrules.play.choices import Choices
from pokerrules.play.events import BuyWild, ChangeRank, Deal, Event, Out, Reveal, WildChange
from pokerrules.play.table import Player, Table


def after_up_card(table: Table, choices: Choices, player: Player, card: Card) -> Iterator[Event]:
    rules, rank = table.rules, RANK_LETTERS[card.rank]
    if trigger := rules.mechanism.trigger:
        triggered = trigger(tuple(player.shown))
        if triggered and rules.has_centre_cards:
            yield from _centre_card(table)
        if triggered or table.now.cause == "cancelled":
            yield from update_wild(table)
    if rules.game.out_on_second and any(seat.name == player.name for seat in knocked_out(rules, table.position())):
        player.out = True
        yield Out(player.name, "second-of-the-suit")
    if rules.mechanism.paid_for and rank in table.now.entries and card not in fixed_wild_cards(rules.always_wild):
        yield from _buy_wild(table, choices, player, card)
    if rank == rules.game.change_rank:
        yield from _change_rank(table, choices, player)
    if rank == rules.game.bonus_rank and table.pack:
        yield from _bonus(table, choices, player)


def update_wild(table: Table) -> Iterator[Event]:
    now = table.rules.wild_now(table.rules, table.position())
    if now != table.now:
        table.now = now
        yield WildChange(now)


def _centre_card(table: Table) -> Iterator[Event]:
    whole_hand = len(table.rules.deal.faces)
    if len(table.pack) > sum(whole_hand - len(player.hand) for player in table.still_in):
        table.face_up.append(table.take())
        yield Reveal("centre", (table.face_up[-1],))


def _buy_wild(table: Table, choices: Choices, player: Player, card: Card) -> Iterator[Event]:
    price = table.rules.options.wild_price
    if bought := not price or choices.buys_wild(table, player):
        table.pay([player], price)
    else:
        player.unpaid += (card,)
    yield BuyWild(player.name, card, bought, price)


def _change_rank(table: Table, choices: Choices, player: Player) -> Iterator[Event]:
    price = table.rules.options.change_price
    old, new = choices.new_wild_rank(table, player) or ("", "")
    if new:
        table.pay([player], price)
        table.now = WildNow(tuple(new if rank == old else rank for rank in table.now.entries), "told")
        for each in table.players:  # should the old rank come back, what shows of it is wild for nothing
            each.unpaid = tuple(card for card in each.unpaid if RANK_LETTERS[card.rank] != old)
    yield ChangeRank(player.name, old, new, price)


def _bonus(table: Table, choices: Choices, player: Player) -> Iterator[Event]:
    is_up, card = choices.takes_bonus_up(table, player), table.take(player)
    player.receive([card], is_up)
    yield Deal(player.name, card, is_up, "bonus")
    if is_up:
        yield from after_up_card(table, choices, player, card)
