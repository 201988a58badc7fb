"""What a card sets off by appearing face up: a new wild rank, a price, an extra card, a death or somebody's exit."""

from collections.abc import Iterator, Sequence

from pokerrules.basics.cards import RANK_LETTERS, Card
from pokerrules.options.declaration import Price
from pokerrules.parts.effects import demands
from pokerrules.parts.effects.effect import Upshot
from pokerrules.parts.steps import MOST_HELD
from pokerrules.play.choices import Choices
from pokerrules.play.events import (
    BuyWild,
    ChangeRank,
    DealCard,
    Event,
    Kill,
    Out,
    PayOrFold,
    PotStays,
    Reveal,
    WildChange,
)
from pokerrules.play.pack import has_a_spare, top_up
from pokerrules.play.table import Player, Table
from pokerrules.showdown.limits import MOST_CENTRE_CARDS


def after_up_card(table: Table, choices: Choices, player: Player, card: Card) -> Iterator[Event]:
    return after_up_cards(table, choices, [(player, card)])


def after_up_cards(table: Table, choices: Choices, cards: Sequence[tuple[Player, Card]]) -> Iterator[Event]:
    """Cards that come up together count in the order given, which goes round the table."""
    seen = [(player, table.expose(card, player.name).so_far) for player, card in cards]
    if not table.rules.effects:
        return
    for player, so_far in seen:
        if demands.CentreCard() in table.rules.demands(so_far, table.now):
            yield from _centre_card(table, choices, player)
    yield from update_now(table)
    for player, so_far in seen:
        # Nothing else is settled for a player who would rather fold.
        wanted = sorted(table.rules.demands(so_far, table.now), key=lambda each: type(each) is not demands.PayOrFold)
        for demand in wanted:
            if player.is_in and not table.is_over:
                yield from _meet(table, choices, player, so_far[-1], demand)


def _meet(table: Table, choices: Choices, player: Player, card: Card, demand: demands.Demand) -> Iterator[Event]:
    match demand:
        case demands.PayOrFold(price):
            yield from _pay_or_fold(table, choices, player, card, price)
        case demands.PayForWild(price):
            yield from _buy_wild(table, choices, player, card, price)
        case demands.ChangeWild():
            yield from _change_rank(table, choices, player, demand)
        case demands.ExtraCard(face):
            yield from _extra_card(table, choices, player, card, face)


def update_now(table: Table) -> Iterator[Event]:
    before, table.now = table.now, table.work_out_now()
    if table.now.void:
        yield PotStays(next(each for each in table.now.upshots if each.void))
        return
    for old, new in zip(before.upshots, table.now.upshots, strict=True):
        if ranks := [rank for rank, _ in new.deaths if rank not in before.dead]:
            yield Kill(tuple(RANK_LETTERS[rank] for rank in ranks))
        if new.effect.makes_wild and _as_wild(old) != _as_wild(new):
            yield WildChange(table.now, new)
        for player in (player for player in table.still_in if player.name in new.out):
            player.out = True
            yield Out(player.name, "up-cards")
        if new.pot_stays and not old.pot_stays:
            yield PotStays(new)


def _as_wild(upshot: Upshot) -> object:
    return upshot.wild, upshot.cards, upshot.trigger


def _centre_card(table: Table, choices: Choices, player: Player) -> Iterator[Event]:
    if len(table.face_up) < MOST_CENTRE_CARDS and has_a_spare(table, player, may_turn_common=False):
        yield from top_up(table, choices)
        table.face_up.append(table.take())
        yield Reveal("centre", (table.face_up[-1],))


def _pay_or_fold(table: Table, choices: Choices, player: Player, card: Card, asked: Price) -> Iterator[Event]:
    price = table.rules.options.cents(asked, table.pot)
    if len(table.still_in) < 2:  # there is nobody left to pay it to
        return
    player.folded = not choices.pays_to_stay(table, player, price)
    if not player.folded:
        table.pay([player], price)
    yield PayOrFold(player.name, card, not player.folded, price)


def _buy_wild(table: Table, choices: Choices, player: Player, card: Card, asked: Price) -> Iterator[Event]:
    price = table.rules.options.cents(asked, table.pot)
    player.forget_unpaid(card, player.cards.count(card) - 1)  # it may have been up before a draw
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
        table.now = table.work_out_now()
        for each in table.players:  # should the old rank come back, what shows of it is wild for nothing
            each.unpaid = tuple(card for card in each.unpaid if RANK_LETTERS[card.rank] != old)
    yield ChangeRank(player.name, old, new, price)


def _extra_card(table: Table, choices: Choices, player: Player, earner: Card, face: str) -> Iterator[Event]:
    has_room = table.rules.deal.most_held + player.extra_cards < MOST_HELD
    if not (has_room and has_a_spare(table, player, may_turn_common=True)):
        return
    yield from top_up(table, choices)
    is_up, card = face == "?" and choices.takes_bonus_up(table, player), table.take(player)
    player.receive([card], is_up)
    player.extra_cards += 1
    yield DealCard(player.name, card, is_up, "bonus", earner)
    if is_up:
        yield from after_up_card(table, choices, player, card)
