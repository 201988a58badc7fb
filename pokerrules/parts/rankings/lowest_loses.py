"""One card each, and whoever is left with the lowest loses a life."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb
from typing import Any, Self

from pokerrules.basics.cards import ACE, LOW_ACE, RANK_NAMES, Card, rank_plural
from pokerrules.basics.errors import PokerError
from pokerrules.basics.persons import do, verb, who, whose
from pokerrules.basics.words import a, number
from pokerrules.hands.hand import Hand
from pokerrules.hands.holding import Holding
from pokerrules.hands.packs import full_pack
from pokerrules.parts.asks import Ask
from pokerrules.parts.keys import Keys
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.rankings.card import CARD
from pokerrules.parts.rankings.ranking import QUALIFIES, Claim, ShareRanking, plain_hand
from pokerrules.parts.series import MOST_COUNTERS, Handless, Played, Reckoning, Result


@dataclass(frozen=True)
class LowestLoses(ShareRanking):
    """Its share is won by everybody who is safe."""

    id = "lowest-loses"
    label = "The lowest card loses a life"
    keys = ("lives",)
    asks = (Ask("lives", "How many lives?", [(None, "3"), (2, "2"), (4, "4"), (5, "5")]),)
    sources = ("own",)
    plain_pack_only = True
    race, whole_deal = "keep-or-swap", "d{keep-or-swap}"
    how_to_enter = "Enter the card that each player holds after all the swaps."

    lives: int = 3

    @classmethod
    def read(cls, keys: Keys) -> Self:
        return cls(lives=keys.whole("lives", 1, MOST_COUNTERS, cls.lives))

    @property
    def series(self) -> "Lives":
        return Lives(self)

    @property
    def size(self) -> int:
        return 1

    def height(self, card: Card) -> int:
        return LOW_ACE if card.rank == ACE else card.rank

    def lowest(self, seats: Sequence[Seat]) -> list[Seat]:
        least = min(self.height(seat.cards[0]) for seat in seats)
        return [seat for seat in seats if self.height(seat.cards[0]) == least]

    def losers(self, seats: Sequence[Seat]) -> list[Seat]:
        """Nobody, if they would be the last."""
        lowest = self.lowest(seats)
        return [] if all(seat in lowest and self.series.count(seat) == 1 for seat in seats) else lowest

    def best(self, cards: Holding) -> Hand | None:
        (card,) = cards.own
        return plain_hand(CARD, RANK_NAMES[card.rank], [card], (self.height(card),))

    def scores(self, claims: Sequence[Claim]) -> dict[str, int]:
        losers = self.losers([claim.seat for claim in claims])
        return {seat.name: QUALIFIES * (seat not in losers) for seat, _ in claims}

    @property
    def share_id(self) -> str:
        return "safe"

    @property
    def winner(self) -> str:
        return "last player with a life"

    @property
    def rules(self) -> tuple[str, ...]:
        return ("The ace is low.",)


@dataclass(frozen=True)
class Lives(Handless):
    counter, out_at = "lives", 0
    charted = "How often you are safe if you are left with each card, and the others hold any cards at all."

    ranking: LowestLoses

    @property
    def counts(self) -> range:
        return range(self.ranking.lives, 0, -1)

    def reckon(self, hand: Played) -> Reckoning:
        lives = {seat.name: self.count(seat) - (seat.name not in hand.winners) for seat in hand.left}
        living = [name for name in lives if lives[name]]
        return Reckoning({living[0]: hand.position.pot} if len(living) == 1 else {}, counters=lives)

    def check(self, position: Position) -> None:
        super().check(position)
        if len(position.seats) < 2:
            raise PokerError("bad-request", "The lowest card of all loses, so enter everybody who has a life left.")

    def fields(self, hand: Played) -> dict[str, Any]:
        return {"losers": [seat.name for seat in _losers(hand)], **super().fields(hand)}

    @property
    def rule(self) -> str:
        return f"Everyone starts with {self.so_many(self.ranking.lives)}, and the lowest card loses one."

    def so_many(self, count: int) -> str:
        return f"{number(count)} {'life' if count == 1 else 'lives'}"

    def headline(self, hand: Played) -> str:
        last = "".join(f" {do(name, 'take')} the pot." for name in self.reckon(hand).payouts)
        return super().headline(hand) + last

    def explain(self, hand: Played) -> Iterator[str]:
        lowest, (payouts, _, lives) = self.ranking.lowest(hand.left), self.reckon(hand)
        names, card = [seat.name for seat in lowest], lowest[0].cards[0]
        ace = ": the ace is low" * (card.rank == ACE)
        if len(lowest) == 1:
            yield f"{whose(names[0], opens=True)} {card.symbol} is the lowest card{ace}."
        else:
            yield f"{who(names)} tie for the lowest card, with {rank_plural(card.rank)}{ace}."
            spared = "That would put out everybody, so nobody loses, and the cards are dealt again."
            yield "A tie saves nobody, and suits don't count." if _losers(hand) else spared
        for name in (seat.name for seat in _losers(hand)):
            yield do(name, f"have {self.so_many(lives[name])} left." if lives[name] else "are out of the game.")
        yield from (f"Only {do(name, 'have', opens=False)} a life left, and that takes the pot." for name in payouts)

    def badge(self, hand: Played, seat: Seat) -> str:
        if seat.name in self.reckon(hand).payouts:
            return verb(seat.name, "Take the pot")
        if seat.name in hand.winners:
            return "Safe"
        return verb(seat.name, "Lose a life") if self.count(seat) > 1 else "Out"

    def question(self, position: Position) -> str:
        return "The swaps are over. Who loses a life?"

    def result(self, position: Position, reckoning: Reckoning) -> Result:
        return _losing(position, [seat for seat in position.seats if reckoning.counters[seat.name] < self.count(seat)])

    def results(self, position: Position) -> Iterator[Result]:
        ties = (0, 2) if self.is_close(position) else ()
        return (_losing(position, losers) for size in (1, *ties) for losers in combinations(position.seats, size))

    def is_close(self, position: Position) -> bool:
        return len(self.ranking.lowest(position.seats)) > 1

    def chances(self, players: int) -> dict[str, float]:
        pack, rivals = sorted(full_pack(self.ranking.options), key=self.ranking.height), players - 1
        chances: dict[str, float] = {}
        for lower, card in enumerate(pack):
            none_lower = comb(len(pack) - 1 - lower, rivals) / comb(len(pack) - 1, rivals)
            chances.setdefault(a(RANK_NAMES[card.rank]), 1 - none_lower)
        return dict(reversed(chances.items()))


def _losers(hand: Played) -> list[Seat]:
    return [seat for seat in hand.left if seat.name not in hand.winners]


def _losing(position: Position, losers: Sequence[Seat]) -> Result:
    names = [seat.name for seat in losers] or ["Nobody"]
    safe = tuple(seat.name for seat in position.seats if seat not in losers)
    return Result(f"{do(names, 'each lose' if len(losers) > 1 else 'lose')} a life", safe)
