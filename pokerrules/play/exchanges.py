"""Steps in which players change their cards."""

from collections.abc import Iterator
from itertools import count as counting

from pokerrules.basics.cards import Card
from pokerrules.play.choices import Choices
from pokerrules.play.events import Event, Exchange, Pass, PickUp, Twist
from pokerrules.play.pack import needed_later, top_up
from pokerrules.play.table import HandCard, Player, Table, names
from pokerrules.play.up_cards import after_up_card


def draw(table: Table, choices: Choices, most: int) -> Iterator[Event]:
    if showing := [player for player in table.still_in if player.shown]:
        for player in showing:
            table.cover(player, player.shown)
            player.hand = [held._replace(down=True, shown=False) for held in player.hand]
        yield PickUp(names(showing))
    for player in table.still_in:
        gave = choices.discards(table, player, most)
        player.drew += (len(gave),)
        yield from top_up(table, choices, len(gave))  # the drawer's own discards are not among these yet
        yield _from_the_pack(table, player, gave, len(gave))


def take_one_or_two(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    for player in table.still_in:
        gave = choices.discards(table, player, 1)
        player.drew += (len(gave),)
        yield from top_up(table, choices, len(gave) + 1)
        yield _from_the_pack(table, player, gave, len(gave) + 1)


def discard(table: Table, choices: Choices, count: int) -> Iterator[Event]:
    for player, cards in [(each, choices.throws_away(table, each, count)) for each in table.still_in]:
        yield _from_the_pack(table, player, cards, 0)


def keep_some(table: Table, choices: Choices, count: int) -> Iterator[Event]:
    for player in table.still_in:
        thrown = _from_the_pack(table, player, choices.worst(table, player, len(player.hand) - count), 0)
        if table.rules.deal.total("roll") and not choices.pat:
            player.hand = [HandCard(card, True, False) for card in choices.stacks(table, player)]
        yield thrown


def _from_the_pack(table: Table, player: Player, gave: list[Card], count: int) -> Exchange:
    took = [table.take(player) for _ in range(count)]
    player.give_up(gave)
    player.receive(took)
    table.discards += gave
    return Exchange(player.name, tuple(gave), tuple(took))


def pass_left(table: Table, choices: Choices, count: int) -> Iterator[Event]:
    players = table.still_in
    passes = [
        (player, neighbour, choices.worst(table, player, count))
        for player, neighbour in zip(players, players[1:] + players[:1], strict=True)
        if player is not neighbour
    ]
    for player, neighbour, cards in passes:
        player.give_up(cards)
        neighbour.receive(cards)
        yield Pass(player.name, neighbour.name, tuple(cards))


def twist(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    price = table.rules.options.change_price
    for player in table.still_in:
        if table.is_over:
            return
        if not (old := choices.twists(table, player, price)):
            yield Exchange(player.name, (), ())
            continue
        yield from top_up(table, choices)
        table.pay([player], price)
        new = _replace(table, player, old)
        yield Twist(player.name, old, new.card, new.shown, price)
        if new.shown:
            yield from after_up_card(table, choices, player, new.card)


def replace_singly(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    """While the pack lasts."""
    for player in table.still_in:
        for replaced in counting():
            if table.is_over or not player.is_in:
                break
            if len(table.pack) <= needed_later(table) or not (gave := choices.replaces(table, player, replaced)):
                if not replaced:
                    yield Exchange(player.name, (), ())
                break
            new = _replace(table, player, gave[0])
            yield Exchange(player.name, tuple(gave), (new.card,))
            if new.shown:
                yield from after_up_card(table, choices, player, new.card)


def _replace(table: Table, player: Player, card: Card) -> HandCard:
    """Up for up and down for down, in the old card's place."""
    at = player.place_of(card)
    old = player.hand[at]
    table.cover(player, [card] if old.shown else [])
    player.give_up([card])
    player.hand.insert(at, old._replace(card=table.take(player)))
    player.forget_unpaid(card, player.shown.count(card) if old.shown else player.cards.count(card))
    table.discards.append(card)
    return player.hand[at]
