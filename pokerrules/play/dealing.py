"""Steps that deal cards to the players and to the table."""

from collections.abc import Iterator

from pokerrules.play.betting import bet
from pokerrules.play.choices import Choices
from pokerrules.play.events import DealCard, Event, Lay, Pile, Reveal, ShowAll, Stand
from pokerrules.play.pack import needed_later, top_up
from pokerrules.play.table import HandCard, Table
from pokerrules.play.up_cards import after_up_card, update_now


def down(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    rules = table.rules
    if rules.layout.is_dealt_with_the_hands and _to_lay(table):
        yield from _lay(table, choices, "table", 1)
    yield from _one_each(table, choices, False)
    is_last_down = all(step.name != "down" for step in rules.deal.steps[table.step + 1 :][:1])
    if rules.recipe.laid_face_down and is_last_down and _to_lay(table):
        yield from _lay(table, choices, "table", _to_lay(table))


def up(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    return _one_each(table, choices, True)


def up_or_down(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    return _one_each(table, choices, None)


def _one_each(table: Table, choices: Choices, face_up: bool | None) -> Iterator[Event]:
    if table.rules.deal.has_common_card and len(table.pack) < len(table.still_in):
        table.common = table.take()
        yield Reveal("common", (table.common,))
        return
    for player in table.still_in:
        yield from top_up(table, choices, len(table.still_in))
        is_up = choices.takes_up(table, player) if face_up is None else face_up
        card = table.take(player)
        player.receive([card], is_up)
        yield DealCard(player.name, card, is_up, "chosen" if face_up is None else "")
        if is_up:
            yield from after_up_card(table, choices, player, card)
            if table.is_over:
                return


def forehead(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    yield from top_up(table, choices, len(table.still_in))
    for player in table.still_in:
        card = table.take(player)
        player.hand.append(HandCard(card, down=True, shown=False, on_forehead=True))
        yield DealCard(player.name, card, False, "forehead")


def hit(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    """Each may take an up card, and then there is a bet, until a round in which nobody takes one."""
    while not table.is_over:
        any_taken = False
        for player in table.still_in:
            if len(table.pack) + len(table.discards) <= needed_later(table):
                yield ShowAll("empty-stock")
                return
            if not choices.hits(table, player):
                yield Stand(player.name)
                continue
            yield from top_up(table, choices)
            card, any_taken = table.take(player), True
            player.receive([card], up=True)
            yield DealCard(player.name, card, True, "hit")
            yield from after_up_card(table, choices, player, card)
            if table.is_over:
                return
        if not any_taken:
            return
        yield from bet(table, choices)


def table_card(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    if not table.face_down:
        yield from top_up(table, choices)
        table.face_down.append(table.take())
    yield from _turn_up(table, "table", 1)


def extra_hand(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    return _lay(table, choices, "extra-hand", n)


def turn_the_extra_hand(table: Table) -> Iterator[Event]:
    """It is the last thing before the showdown."""
    if table.rules.deal.total("extra-hand") and table.face_down:
        yield from _turn_up(table, "extra-hand", len(table.face_down))


def _turn_up(table: Table, pile: Pile, count: int) -> Iterator[Event]:
    cards, table.face_down = table.face_down[:count], table.face_down[count:]
    table.face_up += cards
    for card in cards:
        table.expose(card)
    yield Reveal(pile, tuple(cards))
    yield from update_now(table)


def _lay(table: Table, choices: Choices, pile: Pile, count: int) -> Iterator[Event]:
    yield from top_up(table, choices, count)
    cards = tuple(table.take() for _ in range(count))
    table.face_down += cards
    yield Lay(pile, cards)


def _to_lay(table: Table) -> int:
    return max(0, table.rules.deal.total("table") - len(table.face_down) - len(table.face_up))
