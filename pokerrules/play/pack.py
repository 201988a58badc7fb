"""Making the pack last. The head count leaves enough for every step, once the discards are counted back in."""

from collections.abc import Iterator

from pokerrules.play.choices import Choices
from pokerrules.play.events import Event, Shuffle
from pokerrules.play.table import Player, Table


def top_up(table: Table, choices: Choices, needed: int = 1) -> Iterator[Event]:
    """The discards go under the pack, if it is short of so many cards."""
    if len(table.pack) < needed and table.discards:
        choices.shuffle(table.discards)
        table.pack, table.discards = table.discards + table.pack, []
        yield Shuffle(table.hand, reshuffle=True)


def needed_later(table: Table) -> int:
    """The most cards that the steps after this one can take."""
    deal, players = table.rules.deal, len(table.still_in)
    later = deal.steps[table.step + 1 :]
    for_sale = max((step.kind.laid_out(step.n) for step in later), default=0)
    laid = len(table.face_down) if deal.total("table") else 0
    dealt = sum(step.kind.each(step.n) * players + step.kind.shared(step.n) for step in later)
    return dealt - laid + max(0, for_sale - len(table.for_sale))


def has_a_spare(table: Table, player: Player, may_turn_common: bool) -> bool:
    """Whether the deal could be finished with one card fewer, when this player has just had their turn."""
    step, deal = table.this_step, table.rules.deal
    waiting = [each for each in table.players[table.players.index(player) + 1 :] if each.is_in]
    needed = needed_later(table) + step.kind.each(step.n) * len(waiting) + step.kind.shared(step.n)
    if may_turn_common and deal.has_common_card and len(player.hand) - player.extra_cards < len(deal.faces):
        needed -= len(table.still_in) - 1
    return len(table.pack) + len(table.discards) > needed
