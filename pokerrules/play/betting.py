"""Money going into the pot. A round is one bet that everybody calls or folds to."""

from collections.abc import Iterator

from pokerrules.parts.shares import Share
from pokerrules.play.choices import Choices
from pokerrules.play.events import Bet, Event, HoldOrDrop, Opening, Pay, Reveal
from pokerrules.play.table import Player, Table, names

ANTE = 5
BET = 2 * ANTE


def antes(table: Table) -> Iterator[Event]:
    dealer_alone = table.rules.deal.total("knock")
    payers, each = (table.players[-1:], ANTE * len(table.players)) if dealer_alone else (table.players, ANTE)
    table.pay(payers, each)
    yield Pay(names(payers), each, "ante")


def stake(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    table.pay(table.players, table.rules.options.stake)
    yield Pay(names(table.players), table.rules.options.stake, "stake")


def blinds(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    for player, amount in zip(table.players, (ANTE, BET), strict=False):
        player.blind = amount
        table.pay([player], amount)
        yield Pay((player.name,), amount, "blind" if amount == ANTE else "straddle")


def bet(table: Table, choices: Choices, n: int = 1) -> Iterator[Event]:
    """A round whose opener the game doesn't name."""
    deal, players = table.rules.deal, table.still_in
    if deal.steps[table.step - 1].name == "take-one-or-two":
        yield from bet_opened_by(table, choices, players[1], "next-in-line")
    elif (
        any(player.shown for player in players) and not deal.total("keep-or-pass") and (share := _opening_share(table))
    ):
        side = share.ranking.side
        hands = [(hand, player) for player in players if (hand := table.showing(player, share))]
        hand, opener = max(hands, key=lambda each: each[0].strength)
        yield from bet_opened_by(
            table, choices, opener, "lowest-showing" if side == "low" else "best-showing", hand.name
        )
    else:
        yield from bet_opened_by(table, choices, players[0], "first-seat")


def _opening_share(table: Table) -> Share | None:
    """The best high hand showing opens, or the lowest where only low wins."""
    return table.rules.poker_share("high") or table.rules.poker_share("low")


def bet_opened_by(table: Table, choices: Choices, opener: Player, why: Opening, showing: str = "") -> Iterator[Event]:
    players = table.still_in
    at = players.index(opener)
    called: list[Player] = []
    folded: list[Player] = []
    for player in players[at + 1 :] + players[:at]:
        player.folded = player.blind < BET and choices.folds(table, player)
        (folded if player.folded else called).append(player)
    for player in (opener, *called):
        table.pay([player], BET - player.blind)
        player.blind = 0
    yield Bet(opener.name, why, showing, BET, names(called), names(folded))


def hold_or_drop(table: Table, choices: Choices, n: int) -> Iterator[Event]:
    dropped = [player for player in table.players if not choices.holds(table, player)]
    for player in dropped:
        player.folded = True
    yield HoldOrDrop(names(table.still_in), names(dropped))
    if table.face_down:
        table.face_up, table.face_down = table.face_down, []
        yield Reveal("extra-hand", tuple(table.face_up))
