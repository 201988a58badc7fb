"""Samples of a deal that has one shape, or can be given one. Each makes rows for its blanks from the cards drawn."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count, islice

from pokerrules.basics.cards import UNSEEN, Card
from pokerrules.chances.blanks import GAP, Blanks
from pokerrules.chances.choosing import Choice
from pokerrules.chances.finishing import Finish
from pokerrules.chances.moves import Rest
from pokerrules.chances.shuffling import transposed
from pokerrules.chances.stages import Stage
from pokerrules.games.rules import NOTHING_YET
from pokerrules.parts.exposed import shown
from pokerrules.parts.position import Position, changed
from pokerrules.parts.steps import MOST_HELD

_NOWHERE = 255  # beyond the cards drawn


class Sample:
    def __init__(self, blanks: Blanks, size: int) -> None:
        self.blanks, self.size = blanks, size  # so many cards are drawn for each deal

    def rows(self, drawn: list[bytes]) -> list[bytes]:
        return drawn


def sample_of(rest: Rest, shape: Finish, blanks: Blanks) -> Sample | None:
    """None where each deal must be finished by itself."""
    if shape.is_steered:
        return None
    if shape.is_a_guess:
        return None if rest.rules.effects else _WithChoices(rest, shape)
    if shape.may_earn:
        return None if shape.left < len(rest.earners) else _WithExtraCards(rest, shape.position)
    return Sample(blanks, len(blanks.places))


class _WithExtraCards(Sample):
    """Each hand has spare places. Cards are drawn for the usual blanks, and then a stock for all that may be earned."""

    def __init__(self, rest: Rest, shape: Position) -> None:
        deal = rest.rules.deal
        room = [
            min(len(rest.earners), MOST_HELD - len(seat.cards)) * (at in rest.progress and UNSEEN in shown(deal, seat))
            for at, seat in enumerate(shape.seats)
        ]
        blanks = Blanks(rest.rules, shape, rest.pack, room)
        self._usual = len(blanks.places) - len(blanks.spare)
        super().__init__(blanks, self._usual + len(rest.earners))
        in_row = {place: at for at, place in enumerate(blanks.places[: self._usual])}
        showing = [[in_row[place] for place in shown(deal, seat) if place in in_row] for seat in blanks.numbered.seats]
        self._hands = list(zip(showing, room, strict=True))
        self._earns = bytes([number in rest.earners for number in range(256)])
        self._order = lru_cache(maxsize=4096)(self._ordering)

    def rows(self, drawn: list[bytes]) -> list[bytes]:
        return [_in_order(self._order(cards.translate(self._earns)), cards) for cards in drawn]

    def _ordering(self, earns: bytes) -> bytes:
        order, stock = list(range(self._usual)), count(self._usual)
        for showing, room in self._hands:
            extras = list(islice(stock, min(room, sum([earns[at] for at in showing]))))
            for at in extras if self.blanks.rules.deal.turned else ():  # turned like the rest, it may earn another
                if earns[at] and len(extras) < room:
                    extras.append(next(stock))
            order += extras + [_NOWHERE] * (room - len(extras))
        return bytes(order)


class _WithChoices(Sample):
    """A hand that is still to be chosen is all blanks. With no effects, nobody's choice depends on another's cards."""

    def __init__(self, rest: Rest, shape: Finish) -> None:
        seats = [
            changed(seat, cards=(UNSEEN,) * len(seat.cards)) if choices else seat
            for seat, choices in zip(shape.position.seats, shape.choices, strict=True)
        ]
        blanks = Blanks(rest.rules, changed(shape.position, seats=tuple(seats)), rest.pack)
        super().__init__(blanks, len(rest.pack) - shape.left)
        self._rest, self._choices, self._stage = rest, shape.choices, Stage(rest.rules, NOTHING_YET)

    def rows(self, drawn: list[bytes]) -> list[bytes]:
        shape, stock = self.blanks.position, iter(transposed(drawn))

        def columns(cards: Iterable[Card]) -> list[bytes]:
            return [next(stock) if card is UNSEEN else bytes([card]) * len(drawn) for card in cards]

        hands, table = [], columns(shape.table)
        for first, last, choices in zip(self._rest.position.seats, shape.seats, self._choices, strict=True):
            hand = columns(first.cards)
            for choice in choices:
                hand += islice(stock, len(choice.seat.cards) - len(hand))
                hand = self._chosen(choice, hand, table[: len(choice.table)])
            hands += [*hand, *islice(stock, len(last.cards) - len(hand))]
        by_place = hands + table + columns(filter(None, [shape.common]))
        return transposed([by_place[place] for place in self.blanks.places])

    def _chosen(self, choice: Choice, hand: list[bytes], table: list[bytes]) -> list[bytes]:
        ways = self._rest.chooser.places(choice, hand + table, self._stage)
        orders = {way: bytes(choice.after(way, range(len(hand)))) for way in dict.fromkeys(ways)}
        return transposed([_in_order(orders[way], cards) for way, cards in zip(ways, transposed(hand), strict=True)])


def _in_order(order: bytes, cards: bytes) -> bytes:
    """The order says, for each place, which of the cards goes there."""
    return order.translate(cards.ljust(256, bytes([GAP])))
