"""Steps in which turns go round until somebody knocks."""

from collections.abc import Callable, Iterator
from itertools import cycle

from pokerrules.basics.cards import Card
from pokerrules.play.choices import Choices
from pokerrules.play.events import Event, Exchange, Knock, Lay, Reveal, ShowAll
from pokerrules.play.pack import needed_later, top_up
from pokerrules.play.table import Player, Table

WIDOW_ROUNDS = 10


def knock(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    def turn(player: Player) -> Exchange:
        from_waste = bool(table.on_offer) and choices.takes_the_waste(table, player, table.on_offer[-1])
        card = table.on_offer.pop() if from_waste else table.take(player)
        player.receive([card])
        gave = choices.worst(table, player, 1)
        player.give_up(gave)
        table.on_offer += gave
        return Exchange(player.name, tuple(gave), (card,), "waste" if from_waste else "pack")

    reserve = needed_later(table)
    yield from top_up(table, choices, reserve + table.this_step.kind.shared(n))
    for event in _until_a_knock(table, choices, turn, first=0, most_rounds=len(table.pack)):
        yield event
        if len(table.pack) <= reserve:
            yield ShowAll("empty-stock")
            return


def widow(table: Table, choices: Choices, size: int) -> Iterator[Event]:
    def turn(player: Player) -> Exchange:
        table.on_offer, held = choices.leaves_in_the_widow(table, player), table.on_offer
        took = held[:]
        gave: list[Card] = []
        for card in table.on_offer:
            (took.remove if card in took else gave.append)(card)
        player.give_up(gave)
        player.receive(took)
        return Exchange(player.name, tuple(gave), tuple(took), "widow")

    yield from top_up(table, choices, size)
    table.widow = [table.take() for _ in range(size)]
    yield Lay("widow", tuple(table.widow))
    swapper = next((each for each in table.still_in if choices.swaps_for_the_widow(table, each)), None)
    unseen, table.widow = table.widow, []
    table.on_offer = swapper.cards if swapper else unseen
    if swapper:
        swapper.give_up(table.on_offer)
        swapper.receive(unseen)
        yield Exchange(swapper.name, tuple(table.on_offer), tuple(unseen), "table")
    else:
        yield Reveal("widow", tuple(unseen))
    yield from _until_a_knock(table, choices, turn, table.still_in.index(swapper) + 1 if swapper else 0, WIDOW_ROUNDS)


def _until_a_knock(
    table: Table, choices: Choices, turn: Callable[[Player], Event], first: int, most_rounds: int
) -> Iterator[Event]:
    """After a knock, each other player has one more turn."""
    players, knocker = table.still_in, None
    for turns, player in enumerate(cycle(players[first:] + players[:first])):
        rounds = turns // len(players)
        if player is knocker:
            return
        if rounds == most_rounds and not knocker:
            yield ShowAll("ten-rounds" if rounds == WIDOW_ROUNDS else "empty-stock")
            return
        yield turn(player)
        if not knocker and choices.knocks(table, player, rounds + 1):
            knocker = player
            yield Knock(player.name)
