"""The choices that can't be left out of a deal: what to discard, what to turn up and what rank to name."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import TypeVar

from pokerrules.basics.cards import ACE, Card
from pokerrules.games.rules import Rules
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.shares import Share

NO_HAND = -(1 << 62)
T = TypeVar("T")


def poorest(rules: Rules, seat: Seat, table: tuple[Card, ...], now: Now, count: int, to_show: bool) -> tuple[int, ...]:
    """The places of the hole cards to throw away, or to show: those that leave the best hand so far."""
    position, shares = Position((seat,), table), _aims(rules, now.living(seat.cards))
    wild, order = rules.wild_cards(now, seat, shares[0]), shares[0].ranking.in_order(seat.cards)
    hidden = [at for at, down in enumerate(seat.down) if down]
    hidden.sort(key=lambda at: (seat.cards[at] in wild, -order.index(seat.cards[at])))

    def after(places: tuple[int, ...]) -> Seat:
        return Seat(seat.name, *rearranged(seat.cards, seat.down, places, to_show), unpaid=seat.unpaid)

    choices = {places: after(places) for places in combinations(hidden, count)}
    return _best(rules, position, now, choices, shares)


def rearranged(
    cards: Sequence[Card], down: Sequence[bool], places: Sequence[int], to_show: bool
) -> tuple[tuple[Card, ...], tuple[bool, ...]]:
    """A hand without the cards in these places, or with them as its newest up cards."""
    kept, turned = [at for at in range(len(cards)) if at not in places], places if to_show else ()
    return tuple([cards[at] for at in (*kept, *turned)]), tuple([down[at] for at in kept]) + (False,) * len(turned)


def with_ranks_named(rules: Rules, position: Position) -> Position:
    """Whoever has yet to name a wild rank names the one that makes their best hand."""
    now = rules.now(position)
    shares = [share for share in rules.shares if "named-rank" in share.options.wild]

    def naming(seat: Seat) -> Seat:
        ranks = sorted({card.rank for card in (*seat.cards, *position.table, position.common) if card and card.rank})
        choices = {rank: replace(seat, named=rank) for rank in ranks or [ACE]}
        return choices[_best(rules, position, now, choices, shares)]

    seats = [seat if seat.named or seat.folded or seat.name in now.out else naming(seat) for seat in position.seats]
    return replace(position, seats=tuple(seats))


def _aims(rules: Rules, cards: Sequence[Card]) -> list[Share]:
    """The shares, with any that these cards suit before the first."""
    return sorted(rules.shares, key=lambda share: not share.ranking.is_worth_aiming_at(cards))


def _best(rules: Rules, position: Position, now: Now, choices: dict[T, Seat], shares: Sequence[Share]) -> T:
    """The choice that leaves the best hand for the first share; of equals, for the next; and then the first."""
    for share in shares:
        if len(choices) > 1:
            claims = rules.claims(position, now, list(choices.values()), share)
            scores = [max(share.scores([claim]).values(), default=NO_HAND) for claim in claims]
            best = max(scores)
            choices = {key: choices[key] for key, score in zip(choices, scores, strict=True) if score == best}
    return next(iter(choices))
