"""Mistakes about who loses a life."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pokerrules.basics.cards import SUITS, Card
from pokerrules.parts.position import Seat
from pokerrules.parts.rankings.lowest_loses import LowestLoses
from pokerrules.puzzles.baits import Bait, spelt
from pokerrules.puzzles.misreadings.bends import recast, sharing
from pokerrules.puzzles.misreadings.misreading import Bend, Misreading, Subject, of_ranking

_HOW_TO_PLAY, _FINE_PRINT = "games/screw-your-neighbour/#how-to-play", "games/screw-your-neighbour/#the-fine-print"
_TIES = tuple(Bait(spelt(rank), spelt(rank)) for rank in "23456")


@dataclass(frozen=True)
class _AceHigh(LowestLoses):
    def height(self, card: Card) -> int:
        return card.rank


@dataclass(frozen=True)
class _BySuit(LowestLoses):
    def height(self, card: Card) -> int:
        return super().height(card) * len(SUITS) + card.suit


@dataclass(frozen=True)
class _PairsAreSafe(LowestLoses):
    def losers(self, seats: Sequence[Seat]) -> list[Seat]:
        ranks = [seat.cards[0].rank for seat in seats]
        unpaired = [seat for seat in seats if ranks.count(seat.cards[0].rank) == 1]
        return self.lowest(unpaired) if unpaired else []


@dataclass(frozen=True)
class _ToTheLast(LowestLoses):
    def losers(self, seats: Sequence[Seat]) -> list[Seat]:
        return self.lowest(seats)


@of_ranking.register
def _lowest_loses(ranking: LowestLoses, subject: Subject) -> Iterator[Misreading]:
    def reading(kind: type[LowestLoses]) -> Bend:
        return sharing(subject.share, ranking=recast(ranking, kind))

    yield Misreading(
        "ace-high-saves-a-life",
        "counting the ace as the highest card",
        "The ace is the lowest card of all, under the deuce. The king is the highest.",
        _HOW_TO_PLAY,
        reading(_AceHigh),
        "order",
        (Bait(spelt("A")),),
        fewest_seats=3,
    )
    yield Misreading(
        "pair-saves-a-life",
        "letting two equal cards cancel out",
        "A tie saves nobody: everybody who holds the lowest rank loses a life.",
        _FINE_PRINT,
        reading(_PairsAreSafe),
        "order",
        _TIES,
        tie_break=True,
        fewest_seats=3,
    )
    yield Misreading(
        "last-lives-all-lost",
        "putting everybody out at once",
        "Somebody has to win. If a tie would take every last life, nobody loses one, and the cards are dealt again.",
        _FINE_PRINT,
        reading(_ToTheLast),
        "pot",
        _TIES,
        tie_break=True,
    )
    yield Misreading(
        "suit-breaks-tie",
        "letting a suit break the tie",
        "No suit is lower than another, so cards of one rank share the same fate.",
        _FINE_PRINT,
        reading(_BySuit),
        "order",
        _TIES,
        twist=False,
        tie_break=True,
    )
