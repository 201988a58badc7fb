"""Sitting down to a deal: the house's stakes, who is at the table, and what they bring from the deal before."""

from math import gcd

from pokerrules.games.rules import Rules
from pokerrules.house.house import House
from pokerrules.play.dealer import FEWEST_PLAYERS, NAMES
from pokerrules.play.live.record import GUEST, Record, Sitter
from pokerrules.play.stakes import Stakes
from pokerrules.play.table import Table

OPPONENTS = dict(zip(NAMES, ("careful", "loose", "bold", "careful", "loose", "bold"), strict=False))


def stakes_of(house: House) -> Stakes:
    """What the house doesn't say is in proportion to what it does. There is always an ante, to play for."""
    usual = Stakes()
    chip = house.chip or gcd(usual.chip, house.ante or 0, house.min_bet or 0, house.max_bet or 0)
    small = -(-usual.min_bet // chip) * chip
    min_bet = house.min_bet or min(house.ante or small, house.max_bet or house.ante or small)
    max_bet = house.max_bet or min_bet * usual.max_bet // usual.min_bet
    raises = usual.raises if house.raises is None else house.raises
    return Stakes(house.ante or min(small, min_bet), min_bet, max_bet, raises, chip)


def seated(rules: Rules, stakes: Stakes, opponents: int, chips: dict[str, int]) -> Record:
    """`chips` are the stacks of those who have played already, from the dealer's left."""
    count = max(FEWEST_PLAYERS, min(opponents + 1, rules.most_players))
    circle = [GUEST, *OPPONENTS][:count]
    first = next((circle.index(name) for name in chips if name in circle), 1)
    seats = [Sitter(name, chips.get(name, stakes.stack), OPPONENTS.get(name, "")) for name in circle]
    return Record(rules, stakes, seats[first:] + seats[:first])


def stacks_after(record: Record, table: Table) -> dict[str, int]:
    """The deal passes to the left."""
    stacks = [(seat.name, player.chips) for seat, player in zip(record.seats, table.players, strict=True)]
    return dict(stacks[1:] + stacks[:1])
