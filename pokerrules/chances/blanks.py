"""The unseen cards of a finished deal that can matter, and the ways to fill them in.

A row is one such way: a card's number for each blank, or `GAP` for a spare place that no extra card has come to.
"""

from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, combinations
from math import comb
from typing import cast

from pokerrules.basics.cards import JOKER, STANDARD_PACK, UNSEEN, Card
from pokerrules.games.rules import Rules, still_in
from pokerrules.parts.effects.effect import Effect
from pokerrules.parts.exposed import TABLE, shown
from pokerrules.parts.position import Position, Seat, changed
from pokerrules.showdown.settle import is_shown

CARDS: dict[int, Card] = {card: card for card in (*STANDARD_PACK, JOKER, UNSEEN)}
GAP = 0


class Blanks:
    """A card's place is its number among all the cards: the hands', then the table's, then the common card."""

    def __init__(self, rules: Rules, position: Position, pack: Sequence[Card], room: Sequence[int] = ()) -> None:
        """Each hand gets as many spare places as it has `room` for extra cards. They end the row."""
        if room:
            position = changed(position, seats=tuple(map(_with_spare_places, position.seats, room)))
        self.rules, self.position, self.pack, self._room = rules, position, pack, room
        self.now = now = rules.now(position)
        self.cards = [*(card for seat in position.seats for card in seat.cards), *position.table]
        self.cards += [position.common] if position.common else []
        self.numbered = self.laid_out(cast(Sequence[Card], range(len(self.cards))))  # with places for cards
        hands = zip(self.numbered.seats, room, strict=False)
        self.spare = [place for seat, count in hands for place in seat.cards[len(seat.cards) - count :]]
        left = still_in(position, now)
        self.left = still_in(self.numbered, now)
        is_known = rules.is_race and all(card is not UNSEEN for _, card in rules.shares[0].ranking.needed(left))
        groups: dict[Hashable, list[int]] = {}
        for place, role in self._roles() if is_shown(rules, position, now, left) and not is_known else ():
            if self.cards[place] is UNSEEN and place not in self.spare:
                groups.setdefault(role, []).append(place)
        self.places = list(chain(*groups.values(), self.spare))
        self.sizes = list(map(len, groups.values()))  # of the runs of places in which order is nothing

    def watched_by(self, effect: Effect) -> set[Card]:
        """The places of the cards that it looks at."""
        numbered = self.numbered
        if effect.takes_wild_now and numbered.wild_now is not None:
            return set()
        table = [place for spot, place in enumerate(numbered.table, 1) if effect.sees_the_table or spot in effect.spots]
        showing = [shown(self.rules.deal, seat) for seat in numbered.seats if effect.sees_faces]
        return {*table, *chain(*showing), *(place for seat in self.left if effect.may_scoop for place in seat.cards)}

    def _roles(self) -> Iterator[tuple[int, Hashable]]:
        """For each place that can matter. Swapping the cards of two places with one role changes nothing."""
        rules, numbered = self.rules, self.numbered
        watched = [self.watched_by(effect) for effect in rules.effects]
        in_order = set().union(
            *(places for each, places in zip(rules.effects, watched, strict=True) if each.sees_faces)
        )
        for seat in numbered.seats:
            for place, down in zip(seat.cards, seat.down, strict=True):
                if place in in_order or (seat in self.left and self._stands_alone(seat, place)):
                    yield place, place
                elif seat in self.left:
                    yield place, (seat.name, down and rules.faces_matter)
        lines = [set(line) for share in rules.shares for line in share.table_lines(numbered)]
        for place in (*numbered.table, *filter(None, [numbered.common])):
            role = tuple(place in places for places in lines + watched)
            if any(role) or rules.recipe.dummy:
                is_timed = rules.may_kill and in_order and any(role[len(lines) :])
                yield place, place if is_timed or rules.has_centre_cards else role

    def _stands_alone(self, seat: Seat, place: int) -> bool:
        rules = self.rules
        first_is_wild = any("first-up-rank" in share.options.wild for share in rules.shares)
        return rules.is_race or (first_is_wild and place in shown(rules.deal, seat)[:1])

    @property
    def owners(self) -> list[str]:
        """Whose card each blank is."""
        names = {place: seat.name for seat in self.numbered.seats for place in seat.cards}
        return [names.get(cast(Card, place), TABLE) for place in self.places]

    def laid_out(self, cards: Sequence[Card]) -> Position:
        position, seats, at = self.position, [], 0
        for seat in position.seats:
            seats.append(changed(seat, cards=tuple(cards[at : (at := at + len(seat.cards))])))
        table = tuple(cards[at : at + len(position.table)])
        return changed(position, seats=tuple(seats), table=table, common=cards[-1] if position.common else None)

    def filled(self, row: bytes) -> Position:
        cards = self.cards[:]
        for place, number in zip(self.places, row, strict=True):
            cards[place] = CARDS.get(number, UNSEEN)
        position = self.laid_out(cards)
        if self.spare:
            return changed(position, seats=tuple(map(_without_gaps, position.seats, self._room)))
        return position

    @property
    def count(self) -> int:
        """How many rows there are, all equally likely."""
        count, left = 1, len(self.pack)
        for size in self.sizes:
            count, left = count * comb(left, size), left - size
        return count

    def every_row(self) -> list[bytes]:
        chosen: list[tuple[int, ...]] = [()]  # as places in the pack, which may hold a card twice
        for size in self.sizes:
            chosen = [
                some + more
                for some in chosen
                for more in combinations([at for at in range(len(self.pack)) if at not in some], size)
            ]
        return [bytes([self.pack[at] for at in each]) for each in chosen]


def _with_spare_places(seat: Seat, count: int) -> Seat:
    return changed(seat, cards=seat.cards + (UNSEEN,) * count, down=seat.down + (True,) * count)


def _without_gaps(seat: Seat, room: int) -> Seat:
    held = len(seat.cards) - (seat.cards.count(UNSEEN) if room else 0)
    return changed(seat, cards=seat.cards[:held], down=seat.down[:held])
