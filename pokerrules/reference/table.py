"""What a request says lies on the table, and in front of each player."""

from dataclasses import dataclass

from pokerrules.basics.cards import Card
from pokerrules.reference.faces import Received, as_dealt
from pokerrules.reference.notation import Json, cards_in
from pokerrules.reference.rankings import Share
from pokerrules.reference.recipe import read_recipe
from pokerrules.reference.shares import read_shares


@dataclass(frozen=True, eq=False)
class Player:
    name: str
    received: list[Received]
    says: Json  # their entry in the request

    @property
    def cards(self) -> list[Card]:
        return [each.card for each in self.received]

    @property
    def hole(self) -> list[Card]:
        return [each.card for each in self.received if each.in_the_hole]

    @property
    def up(self) -> list[Card]:
        return [each.card for each in self.received if not each.in_the_hole]

    @property
    def shown(self) -> list[Card]:
        """Their up cards, and the hole cards that they turned in play."""
        return [each.card for each in self.received if each.shown]


@dataclass(frozen=True)
class Table:
    recipe: Json
    shares: list[Share]
    players: list[Player]
    cards: list[Card]  # in the order turned
    common: list[Card]
    wild_now: list[str] | None

    @property
    def options(self) -> Json:
        options: Json = self.recipe["options"]
        return options

    def at(self, spots: list[int]) -> list[Card]:
        """The cards at these spots, as far as they were turned."""
        return [card for spot, card in enumerate(self.cards, 1) if spot in spots]

    def shown_in_order(self) -> list[tuple[Player, Card]]:
        """Every card shown, with its owner: round by round, and in seat order within a round."""
        shown = [(each.shown, player, each.card) for player in self.players for each in player.received if each.shown]
        return [(player, card) for _, player, card in sorted(shown, key=lambda entry: entry[0])]


def read_table(request: Json) -> Table:
    recipe, cards, common = read_recipe(request), cards_in(request.get("table")), cards_in(request.get("common"))
    players = [
        Player(says.get("name", f"Player {seat}"), as_dealt(says, recipe, len(common)), says)
        for seat, says in enumerate(request["players"], 1)
    ]
    return Table(recipe, read_shares(recipe, len(cards)), players, cards, common, request.get("wild_now"))
