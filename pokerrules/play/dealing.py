"""Steps that deal cards to the players and to the table."""

from collections.abc import Iterator

from pokerrules.play.choices import Choices
from pokerrules.play.events import Deal, Event, Lay, Pile, Reveal
from pokerrules.play.table import Table
from pokerrules.play.up_cards import after_up_card, update_now


def down(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    cross = table.rules.layout.centre
    if cross and _to_lay(table):
        yield from lay(table, "table", 1)
    yield from _one_each(table, choices, False)
    if table.rules.recipe.laid_face_down and table.rules.deal.steps[table.step + 1].name != "down" and _to_lay(table):
        yield from lay(table, "table", _to_lay(table))


def up(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    return _one_each(table, choices, True)


def up_or_down(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    return _one_each(table, choices, None)


def _one_each(table: Table, choices: Choices, face_up: bool | None) -> Iterator[Event]:
    if len(table.pack) < len(table.still_in):
        table.common = table.take()
        yield Reveal("common", (table.common,))
        return
    for player in table.still_in:
        is_up = choices.takes_up(table, player) if face_up is None else face_up
        card = table.take(player)
        player.receive([card], is_up)
        yield Deal(player.name, card, is_up, "chosen" if face_up is None else "")
        if is_up:
            yield from after_up_card(table, choices, player, card)
            if table.is_won:
                return


def table_card(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    card = table.face_down.pop(0) if table.face_down else table.take()
    table.face_up.append(card)
    yield Reveal("table", (card,))
    yield from update_now(table)


def extra_hand(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    return lay(table, "extra-hand", n)


def lay(table: Table, pile: Pile, count: int) -> Iterator[Event]:
    cards = tuple(table.take() for _ in range(count))
    table.face_down += cards
    yield Lay(pile, cards)


def _to_lay(table: Table) -> int:
    return table.rules.deal.total("table") - len(table.face_down) - len(table.face_up)
