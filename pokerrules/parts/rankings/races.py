"""Games that end when one player gets there first, with no comparing of hands and no side pots."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pokerrules.basics.cards import RANK_NAMES, Card, rank_plural
from pokerrules.basics.errors import PokerError
from pokerrules.basics.persons import do
from pokerrules.basics.words import a, listed, number
from pokerrules.hands.hand import Hand, HandClass, key_number
from pokerrules.hands.holding import Holding
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.rankings.oddities import InPlaceOfHigh
from pokerrules.parts.rankings.ranking import QUALIFIES, Band, Claim, from_the_top, plain_hand

_A_CARD = HandClass("beat-your-neighbour", "Beat Your Neighbor", "", ())
_A_GROUP = HandClass("butcher-boy", "Butcher Boy", "", (), plural=True)


class Turn(NamedTuple):
    player: int
    card: Card | None  # None: out of cards, and so out of the game
    leads: bool = False


def turning(piles: Sequence[Sequence[Card]]) -> Iterator[Turn]:
    """Each in turn turns cards until one is strictly the highest yet, until one player is left."""
    left = [list(pile) for pile in piles]
    waiting = list(range(len(piles)))
    leader, best = None, -1
    while waiting != [leader]:
        player = waiting.pop(0)
        while player != leader and left[player]:
            card = left[player].pop(0)
            if card.rank > best:
                leader, best = player, card.rank
            yield Turn(player, card, leads=player == leader)
        if player == leader:
            waiting.append(player)
        else:
            yield Turn(player, None)


@dataclass(frozen=True)
class HighestTurned(InPlaceOfHigh):
    id = "highest-turned"
    label = "Highest card turned"
    sources = ("own",)
    race = "beat-the-card"
    leaves_cards_unseen = True
    how_to_enter = "Enter each pile in the order turned. Leave out the cards that were never turned."

    def _reached(self, claims: Sequence[Claim]) -> Iterator[tuple[str, Card, int]]:
        """Each player's highest card turned, and their strength."""
        highest: dict[int, Card] = {}
        out = set()
        for player, card, _ in turning([claim.seat.cards for claim in claims]):
            if not card:
                out.add(player)
            elif card.rank > highest.setdefault(player, card).rank:
                highest[player] = card
        return ((claims[at].seat.name, card, card.rank * 2 + (at not in out)) for at, card in highest.items())

    def scores(self, claims: Sequence[Claim]) -> dict[str, int]:
        return {name: strength + QUALIFIES for name, _, strength in self._reached(claims)}

    def hands(self, claims: Sequence[Claim]) -> dict[str, Hand]:
        reached = self._reached(claims)
        return {
            name: plain_hand(_A_CARD, card.symbol, [card], (card.rank,), strength) for name, card, strength in reached
        }

    def needed(self, left: Sequence[Seat]) -> Iterator[tuple[Seat, Card]]:
        return ((left[turn.player], turn.card) for turn in turning([seat.cards for seat in left]) if turn.card)

    @property
    def winner(self) -> str:
        return "last player in"

    def won_by(self, winner: str, hands: dict[str, Hand]) -> str:
        hand = hands[winner]
        equalled = sum(each.key == hand.key for each in hands.values()) > 1
        ending = ": equal is not enough." if equalled else "."
        return f"{winner} took the lead with the {hand.name}, and nobody turned higher{ending}"

    def band(self, hand: Hand) -> Band:
        return Band(hand.key, a(RANK_NAMES[hand.key[0]]))


@dataclass(frozen=True)
class FirstToFour(InPlaceOfHigh):
    id = "first-to-four"
    sources = ("own",)
    race = "gather"
    how_to_enter = "Enter the cards that each player has gathered, then tap Next."

    def best(self, cards: Holding) -> Hand | None:
        ranks = [card.rank for card in from_the_top(cards.own)]
        rank = max(ranks, key=ranks.count)
        group = [card for card in cards.own if card.rank == rank]
        if len(group) == 1:
            return plain_hand(replace(_A_GROUP, plural=False), f"lone {group[0].symbol}", group, (1,))
        return plain_hand(_A_GROUP, f"{number(len(group))} {rank_plural(rank)}", group, (len(group),))

    def score(self, cards: Holding) -> int | None:
        ranks = [card.rank for card in cards.own]
        return key_number((max(map(ranks.count, ranks)),)) + QUALIFIES

    def check(self, position: Position, left: Sequence[Seat]) -> None:
        holders: dict[int, Seat] = {}
        for seat in position.seats:
            for card in seat.cards:
                if card.rank and (first := holders.setdefault(card.rank, seat)) is not seat:
                    both = f"{first.name} and {seat.name} both hold {rank_plural(card.rank)}"
                    message = f"{both}, but a rank goes to one player: check the cards."
                    raise PokerError("bad-request", message, [first.name, seat.name], [card])
        if names := [seat.name for seat in left if not seat.cards]:
            have = listed(f"{name} has no cards" for name in names)
            raise PokerError("card-count", f"{have}: enter them, or leave the hand out.", names)
        fours = [
            seat for rank, seat in holders.items() for _ in range(sum(card.rank == rank for card in seat.cards) - 3)
        ]
        if len(fours) != 1 or fours[0].folded:
            names = list(dict.fromkeys(seat.name for seat in fours or left))
            rule = "The game ends at the first four of a kind, so one player still in has exactly one"
            raise PokerError("card-count", f"{rule}: check {listed(names)}.", names)

    @property
    def winner(self) -> str:
        return "first four of a kind"

    def won_by(self, winner: str, hands: dict[str, Hand]) -> str:
        return f"{do(winner, 'are')} first to four of a kind, with {hands[winner].name}."
