"""The choices that can't be left out of a deal: what to discard, what to turn up and what rank to name."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from pokerrules.basics.cards import ACE, Card
from pokerrules.games.rules import Rules
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.shares import Share

NO_HAND = -(1 << 62)


def poorest(rules: Rules, seat: Seat, table: tuple[Card, ...], now: Now, count: int, to_show: bool) -> tuple[int, ...]:
    """The places of the hole cards to throw away, or to show: those that leave the best hand so far."""
    position, shares = Position((seat,), table), _aims(rules, now.living(seat.cards))
    wild, order = rules.wild_cards(now, seat, shares[0]), shares[0].ranking.in_order(seat.cards)
    hidden = [at for at, down in enumerate(seat.down) if down]
    hidden.sort(key=lambda at: (seat.cards[at] in wild, -order.index(seat.cards[at])))

    def merit(places: tuple[int, ...]) -> list[int]:
        kept = [at for at in range(len(seat.cards)) if at not in places]
        turned = places if to_show else ()
        cards = tuple([seat.cards[at] for at in (*kept, *turned)])
        down = tuple([seat.down[at] for at in kept]) + (False,) * len(turned)
        return _scores(rules, position, now, Seat(seat.name, cards, down, unpaid=seat.unpaid), shares)

    return max(combinations(hidden, count), key=merit)


def with_ranks_named(rules: Rules, position: Position) -> Position:
    """Whoever has yet to name a wild rank names the one that makes their best hand."""
    now = rules.now(position)
    shares = [share for share in rules.shares if "named-rank" in share.options.wild]

    def naming(seat: Seat) -> Seat:
        ranks = sorted({card.rank for card in (*seat.cards, *position.table, position.common) if card and card.rank})
        tried = [replace(seat, named=rank) for rank in ranks or [ACE]]
        return max(tried, key=lambda each: _scores(rules, position, now, each, shares))

    seats = [seat if seat.named or seat.folded or seat.name in now.out else naming(seat) for seat in position.seats]
    return replace(position, seats=tuple(seats))


def _aims(rules: Rules, cards: Sequence[Card]) -> list[Share]:
    """The shares, with any that these cards suit before the first."""
    return sorted(rules.shares, key=lambda share: not share.ranking.is_worth_aiming_at(cards))


def _scores(rules: Rules, position: Position, now: Now, seat: Seat, shares: Sequence[Share]) -> list[int]:
    return [share.scores(rules.claims(position, now, [seat], share)).get(seat.name, NO_HAND) for share in shares]
