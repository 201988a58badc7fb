"""Whoever has yet to name a wild rank names the one that makes their best hand."""

from pokerrules.basics.cards import ACE
from pokerrules.games.rules import Rules
from pokerrules.parts.position import Position, Seat, changed


def with_ranks_named(rules: Rules, position: Position) -> Position:
    """The best for the first share in which it is wild; of equals, for the next; and then the lowest."""
    now = rules.now(position)
    shares = [share for share in rules.shares if "named-rank" in share.options.wild]

    def naming(seat: Seat) -> Seat:
        ranks = sorted({card.rank for card in (*seat.cards, *position.table, position.common) if card and card.rank})
        choices = [changed(seat, name=str(rank), named=rank) for rank in ranks or [ACE]]
        for share in shares:
            scores = share.scores(rules.claims(position, now, choices, share))
            best = max(scores.values(), default=None)
            choices = [each for each in choices if scores.get(each.name) == best]
        return changed(seat, named=choices[0].named)

    seats = [seat if seat.named or seat.folded or seat.name in now.out else naming(seat) for seat in position.seats]
    return changed(position, seats=tuple(seats))
