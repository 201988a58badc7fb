"""Steps in which players choose an up card, or pay for the one that they want."""

from collections.abc import Iterator

from pokerrules.basics.cards import Card
from pokerrules.play.betting import bet
from pokerrules.play.choices import Choices
from pokerrules.play.events import Bids, Buy, Event, Keep, Pass, Reveal
from pokerrules.play.pack import top_up
from pokerrules.play.table import Player, Table, names
from pokerrules.play.up_cards import after_up_card, after_up_cards


def keep_or_pass(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    return _passing_along(table, choices, with_bets=True)


def push(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    return _passing_along(table, choices, with_bets=False)


def _passing_along(table: Table, choices: Choices, with_bets: bool) -> Iterator[Event]:
    """One round: each keeps the card offered, or passes it on and keeps the next."""
    for at, player in enumerate(table.players):
        if not player.is_in or table.is_over:
            continue
        yield from top_up(table, choices, 2 - len(table.on_offer))
        was_passed = bool(table.on_offer)
        card = table.on_offer.pop() if was_passed else table.take(player)
        forced = not choices.keeps(table, player, card)
        if forced:
            following = next((each.name for each in table.players[at + 1 :] if each.is_in), None)
            (table.on_offer if following else table.discards).append(card)
            yield Pass(player.name, following, (card,))
            card = table.take(player)
        player.receive([card], up=True)
        yield Keep(player.name, card, "passed" if was_passed and not forced else "pack", forced)
        yield from after_up_card(table, choices, player, card)
        if with_bets:
            yield from bet(table, choices)
    _clear_away(table, table.on_offer)  # those it was meant for have folded


def offer(table: Table, choices: Choices, most: int) -> Iterator[Event]:
    for player in table.still_in:
        yield from top_up(table, choices, most)
        left = most - 1
        card = table.take(player)
        while left and not choices.keeps(table, player, card):
            table.discards.append(card)
            yield Pass(player.name, None, (card,))
            card, left = table.take(player), left - 1
        player.receive([card], up=True)
        yield Keep(player.name, card, "pack", forced=not left)
        yield from after_up_card(table, choices, player, card)
        if table.is_over:
            return


def auction(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    players = table.still_in
    yield from top_up(table, choices, len(players))
    table.on_offer = [table.take(player) for player in players]
    yield Reveal("auction", tuple(table.on_offer))
    bids = {player: choices.bids(table, player) if len(players) > 1 else 0 for player in players}
    for player, bid in bids.items():
        table.pay([player], bid)
    yield Bids(names(players), tuple(bids.values()))
    for player in sorted(players, key=lambda player: -bids[player]):
        card = choices.picks(table, player)
        table.on_offer.remove(card)
        player.receive([card], up=True)
        yield Keep(player.name, card, "auction", forced=not table.on_offer)
    yield from after_up_cards(table, choices, [(player, player.cards[-1]) for player in players])


def buy(table: Table, choices: Choices, size: int) -> Iterator[Event]:
    """Cards that nobody buys stay on sale, at their prices, for the next such step."""
    prices, top_price = table.this_step.prices(table.rules.options.change_price)
    table.discards += table.for_sale[size:]
    del table.for_sale[size:]
    if len(table.for_sale) < size:
        yield from top_up(table, choices, size - len(table.for_sale))
        table.for_sale += [table.pack.pop() for _ in range(size - len(table.for_sale))]
        yield Reveal("for-sale", tuple(table.for_sale))
    for player in table.still_in:
        yield from top_up(table, choices)
        place = choices.buys(table, player, prices, top_price)
        card, replacement = _bought(table, player, place)
        cost = top_price if place is None else prices[place]
        table.pay([player], cost)
        player.receive([card], up=True)
        yield Buy(player.name, card, cost, replacement)
        yield from after_up_card(table, choices, player, card)
        if table.is_over:
            return
    if all(step.name != "buy" for step in table.rules.deal.steps[table.step + 1 :]):
        _clear_away(table, table.for_sale)


def _bought(table: Table, player: Player, place: int | None) -> tuple[Card, Card | None]:
    if place is None:
        return table.take(player), None
    card, table.for_sale[place] = table.for_sale[place], table.pack.pop()
    return card, table.for_sale[place]


def _clear_away(table: Table, pile: list[Card]) -> None:
    table.discards += pile
    pile.clear()
