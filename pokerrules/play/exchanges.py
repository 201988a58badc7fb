"""Steps in which players change their cards."""

from collections.abc import Callable, Iterator
from itertools import cycle

from pokerrules.basics.cards import Card
from pokerrules.play.betting import bet
from pokerrules.play.choices import Choices
from pokerrules.play.dealing import lay
from pokerrules.play.events import Event, Exchange, Keep, Knock, Pass, Reveal, ShowAll, Shuffle
from pokerrules.play.table import Dealt, Player, Table

WIDOW_ROUNDS = 10
_PATIENCE = 3  # the most cards that a player replaces one at a time


def draw(table: Table, choices: Choices, most: int) -> Iterator[Event]:
    for player in table.still_in:
        gave = choices.discards(table, player, most)
        if len(gave) > len(table.pack):  # the drawer's own discards are not among these yet
            choices.rng.shuffle(table.discards)
            table.pack, table.discards = table.discards + table.pack, []
            yield Shuffle(1, reshuffle=True)
        yield _from_the_pack(table, player, gave, len(gave))


def take_one_or_two(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    for player in table.still_in:
        gave = choices.discards(table, player, 1)
        yield _from_the_pack(table, player, gave, len(gave) + 1)


def _from_the_pack(table: Table, player: Player, gave: list[Card], count: int) -> Exchange:
    took = [table.take(player) for _ in range(count)]
    player.give_up(gave)
    player.receive(took)
    table.discards += gave
    return Exchange(player.name, tuple(gave), tuple(took))


def replace_singly(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    """Up for up and down for down, while the pack lasts."""
    for player in table.still_in:
        for replaced in range(_PATIENCE):
            if not table.pack or not (gave := choices.discards(table, player, 1)):
                if not replaced:
                    yield Exchange(player.name, (), ())
                break
            at, card = player.cards.index(gave[0]), table.take(player)
            player.hand[at] = player.hand[at]._replace(card=card)
            table.discards += gave
            yield Exchange(player.name, tuple(gave), (card,))


def pass_left(table: Table, choices: Choices, count: int) -> Iterator[Event]:
    players = table.still_in
    passes = [
        (player, neighbour, choices.worst(table, player, count))
        for player, neighbour in zip(players, players[1:] + players[:1], strict=True)
    ]
    for player, neighbour, cards in passes:
        player.give_up(cards)
        neighbour.receive(cards)
        yield Pass(player.name, neighbour.name, tuple(cards))


def keep_some(table: Table, choices: Choices, count: int) -> Iterator[Event]:
    for player in table.still_in:
        gave = choices.worst(table, player, len(player.hand) - count)
        player.give_up(gave)
        table.discards += gave
        if table.rules.deal.total("roll") and not choices.pat:  # stacked so that the best cards are turned last
            order = choices.worst(table, player, count)
            player.hand = [Dealt(card, True, False) for card in reversed(order)]
        yield Exchange(player.name, tuple(gave), ())


def keep_or_pass(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    """One round: each keeps the card offered, or passes it on and keeps the next. Every kept card brings a bet."""
    for at, player in enumerate(table.players):
        if player.folded or table.is_won:
            continue
        was_passed = bool(table.on_offer)
        card = table.on_offer.pop() if was_passed else table.take(player)
        forced = not choices.keeps(table, player, card)
        if forced:
            following = next((each.name for each in table.players[at + 1 :] if not each.folded), None)
            (table.on_offer if following else table.discards).append(card)
            yield Pass(player.name, following, (card,))
            card = table.take(player)
        player.receive([card], up=True)
        yield Keep(player.name, card, "passed" if was_passed and not forced else "pack", forced)
        yield from bet(table, choices)
    table.discards += table.on_offer  # those it was meant for have folded
    table.on_offer = []


def knock(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    def turn(player: Player) -> Exchange:
        from_waste = bool(table.on_offer) and choices.takes_the_waste(table, player, table.on_offer[-1])
        card = table.on_offer.pop() if from_waste else table.take(player)
        player.receive([card])
        gave = choices.worst(table, player, 1)
        player.give_up(gave)
        table.on_offer += gave
        return Exchange(player.name, tuple(gave), (card,), "waste" if from_waste else "pack")

    for event in _until_a_knock(table, choices, turn, first=0):
        yield event
        if not table.pack:
            yield ShowAll("empty-stock")
            return


def widow(table: Table, choices: Choices, size: int) -> Iterator[Event]:
    def turn(player: Player) -> Exchange:
        table.on_offer, held = choices.worst(table, player, size, player.cards + table.on_offer), table.on_offer
        took = held[:]
        gave: list[Card] = []
        for card in table.on_offer:
            (took.remove if card in took else gave.append)(card)
        player.give_up(gave)
        player.receive(took)
        return Exchange(player.name, tuple(gave), tuple(took), "widow")

    yield from lay(table, "widow", size)
    swapper = next((each for each in table.players if choices.swaps_for_the_widow(table, each)), None)
    unseen, table.face_down = table.face_down, []
    table.on_offer = swapper.cards if swapper else unseen
    if swapper:
        swapper.hand = []
        swapper.receive(unseen)
        yield Exchange(swapper.name, tuple(table.on_offer), tuple(unseen), "table")
    else:
        yield Reveal("widow", tuple(unseen))
    yield from _until_a_knock(table, choices, turn, table.players.index(swapper) + 1 if swapper else 0, WIDOW_ROUNDS)


def _until_a_knock(
    table: Table, choices: Choices, turn: Callable[[Player], Event], first: int, most_rounds: int | None = None
) -> Iterator[Event]:
    """Turns go round until somebody knocks, and then each other player has one more."""
    knocker = None
    for turns, player in enumerate(cycle(table.players[first:] + table.players[:first])):
        rounds = turns // len(table.players)
        if player is knocker:
            return
        if rounds == most_rounds and not knocker:
            yield ShowAll("ten-rounds")
            return
        yield turn(player)
        if not knocker and choices.knocks(table, player, rounds + 1):
            knocker = player
            yield Knock(player.name)
