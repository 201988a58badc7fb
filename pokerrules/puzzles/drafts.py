"""A puzzle in the making: a stacked pack and what each player decides, from which a position follows."""

from dataclasses import dataclass, replace
from random import Random

from pokerrules.basics.cards import Card
from pokerrules.games.rules import Rules
from pokerrules.hands.packs import full_pack

MOST_SEATS = 3
_DECISION_BITS = 128
_MOST_HITS = 3


@dataclass(frozen=True)
class Draft:
    """The pack holds each seat's cards in turn, then the table's, then the rest."""

    rules: Rules
    pack: tuple[Card, ...]
    decisions: tuple[int, ...]  # a number for each seat, which settles whatever that player must choose
    folded: int | None = None  # a seat

    @property
    def faces(self) -> str:
        return faces_of(self.rules)

    def places(self, seat: int) -> range:
        size = len(self.faces)
        return range(seat * size, (seat + 1) * size)

    @property
    def table_places(self) -> range:
        first = len(self.decisions) * len(self.faces)
        return range(first, first + self.rules.deal.table_size)

    def decides(self, seat: int, among: int, question: int = 0) -> int:
        """One of so many choices. A player's answers to different questions have nothing to do with each other."""
        return (self.decisions[seat] >> 5 * question) % among

    def hand(self, seat: int) -> tuple[Card, ...]:
        places = self.places(seat)
        refused = self.decides(seat, _MOST_HITS + 1, question=1) if self.rules.deal.grows else 0
        return self.pack[places.start : places.stop - refused]

    def swapped(self, one: int, other: int) -> "Draft":
        pack = list(self.pack)
        pack[one], pack[other] = pack[other], pack[one]
        return Draft(self.rules, tuple(pack), self.decisions, self.folded)


def faces_of(rules: Rules) -> str:
    """Of the longest hand in a puzzle, before any card that is earned."""
    deal = rules.deal
    return deal.faces + "u" * _MOST_HITS if deal.grows and deal.faces else deal.faces


def most_seats(rules: Rules) -> int:
    """Everyone gets a whole hand: a puzzle has no common card."""
    for_hands = len(full_pack(rules.options)) - rules.deal.table_size
    return min(rules.most_players, for_hands // max(1, len(faces_of(rules))))


def shuffled(rules: Rules, seats: int, rng: Random) -> Draft:
    pack = list(full_pack(rules.options))
    rng.shuffle(pack)
    return Draft(rules, tuple(pack), tuple(rng.getrandbits(_DECISION_BITS) for _ in range(seats)))


def varied(draft: Draft, rng: Random) -> Draft:
    """One small change: mostly a card, and often for one that goes with another on the felt."""
    rules, dealt, roll = draft.rules, draft.table_places.stop or len(draft.pack), rng.randrange(10)
    if roll < 2 and (rules.options.declare or rules.has_paid_wild_cards or rules.deal.grows):
        decisions = list(draft.decisions)
        decisions[rng.randrange(len(decisions))] = rng.getrandbits(_DECISION_BITS)
        return replace(draft, decisions=tuple(decisions))
    like = draft.pack[rng.randrange(dealt)]
    matching = [at for at in range(dealt, len(draft.pack)) if draft.pack[at].rank == like.rank] if roll > 5 else []
    return draft.swapped(rng.randrange(dealt), rng.choice(matching or range(len(draft.pack))))
