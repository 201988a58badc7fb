"""A puzzle in the making: a stacked pack and the players' whims, from which a position follows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from pokerrules.basics.cards import JOKER, RANK_LETTERS, RANKS, Card
from pokerrules.games.rules import Rules
from pokerrules.hands.packs import full_pack
from pokerrules.parts.effects.demands import CentreCard, ChangeWild, PayForWild
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.exposed import Exposures
from pokerrules.parts.position import Position, Seat

NAMES = ("Ann", "Bob", "Cy")
_WHIMS = 5040  # a whim is a number that every small count of choices divides
_GATHERED_RANKS = 3  # for each player, in a game where hands grow: more would not fit a phone


@dataclass(frozen=True)
class Draft:
    """The pack holds each seat's cards in turn, then the table's, then the rest."""

    rules: Rules
    pack: tuple[Card, ...]
    whims: tuple[int, ...]  # one a seat: what to declare, whether to pay, which way up to take a card

    @property
    def hand_size(self) -> int:
        """Where hands grow, any card may be reached."""
        return len(self.rules.deal.faces) or (len(self.pack) - 1) // len(self.whims)

    def places(self, seat: int) -> range:
        return range(seat * self.hand_size, (seat + 1) * self.hand_size)

    @property
    def table_places(self) -> range:
        deal, first = self.rules.deal, len(self.whims) * self.hand_size
        return range(first, first + deal.total("table") + deal.total("extra-hand"))

    def swapped(self, one: int, other: int) -> "Draft":
        pack = list(self.pack)
        pack[one], pack[other] = pack[other], pack[one]
        return replace(self, pack=tuple(pack))


def most_seats(rules: Rules) -> int:
    """Everyone gets a whole hand: a puzzle has no common card."""
    for_hands = len(full_pack(rules.options)) - rules.deal.total("table")
    return min(rules.most_players, for_hands // max(1, len(rules.deal.faces)))


def shuffled(rules: Rules, seats: int, rng: Random) -> Draft:
    pack = list(full_pack(rules.options))
    rng.shuffle(pack)
    return Draft(rules, tuple(pack), tuple(rng.randrange(_WHIMS) for _ in range(seats)))


def varied(draft: Draft, rng: Random) -> Draft:
    """One small change: mostly a card, and often for one that goes with another on the felt."""
    rules, dealt, roll = draft.rules, draft.table_places.stop, rng.randrange(10)
    if roll < 2 and (rules.options.declare or rules.has_paid_wild_cards):
        seat = rng.randrange(len(draft.whims))
        return replace(draft, whims=(*draft.whims[:seat], rng.randrange(_WHIMS), *draft.whims[seat + 1 :]))
    like = draft.pack[rng.randrange(dealt)]
    matching = [at for at in range(dealt, len(draft.pack)) if draft.pack[at].rank == like.rank] if roll > 5 else []
    return draft.swapped(rng.randrange(dealt), rng.choice(matching or range(len(draft.pack))))


def laid_out(draft: Draft) -> Position | None:
    """The showdown that this draft comes to, unless the game would have ended sooner or a hand grown too long."""
    rules = draft.rules
    if not rules.deal.faces:
        return _gathered(draft)
    rest = iter(draft.pack[draft.table_places.stop :])
    seats = [_seat(draft, at, rest) for at in range(len(draft.whims))]
    if any(len(seat.cards) > draft.hand_size + 1 for seat in seats):
        return None
    position = Position(tuple(seats), tuple(draft.pack[at] for at in draft.table_places))
    if rules.has_centre_cards:
        asked = (demand for each in Exposures(rules.deal, position) for demand in rules.demands(each.so_far, Now()))
        position = replace(position, table=tuple(next(rest) for each in asked if isinstance(each, CentreCard)))
    if rules.takes_wild_now:
        position = replace(position, wild_now=_changed_ranks(draft, position))
    if rules.has_paid_wild_cards:
        paying = zip(seats, draft.whims, strict=True)
        position = replace(position, seats=tuple(_paid(rules, position, seat, whim) for seat, whim in paying))
    return _after_knockouts(rules, position) if rules.effects else position


def _seat(draft: Draft, at: int, rest: Iterator[Card]) -> Seat:
    rules, whim = draft.rules, draft.whims[at]
    faces = rules.deal.faces
    all_turned = "u" not in faces
    cards: list[Card] = []
    down: list[bool] = []
    for place, face in zip(draft.places(at), faces, strict=True):
        cards.append(draft.pack[place])
        down.append(face == "d" or (face == "?" and (all_turned or whim % 4 > 0)))
        while cards[-1] in rules.earners and (all_turned or not down[-1]):
            cards.append(next(rest, JOKER))
            down.append(True)
    ranks = [card.rank for card in cards if card.rank] or RANKS
    return Seat(
        NAMES[at],
        tuple(cards),
        tuple(down),
        declare=("high", "low", "both")[whim % 3] if rules.options.declare else None,
        named=ranks[whim % len(ranks)] if "named-rank" in rules.options.wild else None,
    )


def _changed_ranks(draft: Draft, position: Position) -> tuple[str, ...] | None:
    """Whoever turned the card that allows it replaces a wild rank with one of their own."""
    rules, now = draft.rules, draft.rules.now(position)
    for seat, whim in zip(position.seats, draft.whims, strict=True):
        held = [RANK_LETTERS[card.rank] for card in seat.cards if card.rank]
        for offer in (each for card in seat.cards for each in rules.demands((card,), now)):
            if isinstance(offer, ChangeWild) and (new := [r for r in held if r not in (*offer.barred, *offer.wild)]):
                return offer.wild[whim % 2], new[whim // 2 % len(new)]
    return None


def _paid(rules: Rules, position: Position, seat: Seat, whim: int) -> Seat:
    now = rules.now(position)
    shown = seat.up_cards if "u" in rules.deal.faces else seat.cards
    priced = [card for card in shown if any(isinstance(each, PayForWild) for each in rules.demands((card,), now))]
    return replace(seat, unpaid=tuple(priced[-1:])) if whim % 5 < 2 else seat


def _after_knockouts(rules: Rules, position: Position) -> Position | None:
    """A player who goes out is dealt no more."""
    out = rules.now(position).out
    if not out:
        return position
    if len(position.seats) - len(out) < min(2, len(position.seats)):
        return None
    seats = []
    for seat in position.seats:
        while seat.name in out:
            sooner = replace(seat, cards=seat.cards[:-1], down=seat.down[:-1])
            if not rules.now(Position((sooner,))).out:
                break
            seat = sooner
        seats.append(seat)
    whole_hands = all(len(seat.cards) >= rules.options.hand_size for seat in seats)
    return replace(position, seats=tuple(seats)) if whole_hands else None


def _gathered(draft: Draft) -> Position | None:
    """New ranks go round the table, and any other card to whoever holds its rank, until somebody has four."""
    hands: list[list[Card]] = [[] for _ in draft.whims]
    holders: dict[int, list[Card]] = {}
    for card in draft.pack:
        if card.rank not in holders and len(holders) < _GATHERED_RANKS * len(hands):
            holders[card.rank] = hands[len(holders) % len(hands)]
        if (hand := holders.get(card.rank)) is not None:
            hand.append(card)
            if sum(each.rank == card.rank for each in hand) == 4:
                break
    if not all(hands):
        return None
    seats = (Seat(name, tuple(sorted(hand)), (True,) * len(hand)) for name, hand in zip(NAMES, hands, strict=False))
    return Position(tuple(seats))
