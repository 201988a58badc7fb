"""Putting a player's cards into a pattern's slots, and choosing what each wild card plays as."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from pokerrules.basics.cards import ACE, Card
from pokerrules.hands.holding import BUG, Held, Holding
from pokerrules.hands.patterns import AS_PRINTED, NO_STAND_IN, Slot, cards_of, slot


class Seating(NamedTuple):
    held: tuple[Held, ...]
    plays_as: tuple[Card, ...]

    @property
    def wilds(self) -> int:
        return len([held for held in self.held if held.power])

    @property
    def bug_fills(self) -> bool:
        """Whether a bug plays as anything but an ace or itself."""
        return any(
            held.power == BUG and card.rank != ACE and card is not held.card
            for held, card in zip(self.held, self.plays_as, strict=True)
        )


def seatings(
    slots: Sequence[Slot], holding: Holding, copies: int, may_copy: bool, bug_fills: bool
) -> Iterator[Seating]:
    """Each way to fill the slots, those with the fewest wild cards first."""
    cards = holding.cards
    takers = [_takers(mask, cards, bug_fills) for mask in slots]
    for places in _every_choice(slots, takers, holding) if all(takers) else ():
        held = tuple([cards[place] for place in places])
        for plays_as in _stand_ins(slots, held, copies, may_copy, bug_fills):
            yield Seating(held, plays_as)


def _takers(mask: Slot, cards: Sequence[Held], bug_fills: bool) -> list[int]:
    """The places of the cards that could take a slot: naturals, then wild cards that fit it anyway, then the rest."""
    naturals, themselves, others = [], [], []
    for place, (card, power, _) in enumerate(cards):
        if not power:
            if mask >> card & 1:
                naturals.append(place)
        elif mask >> card & 1:
            if mask & AS_PRINTED or not mask & NO_STAND_IN:
                themselves.append(place)
        elif not mask & NO_STAND_IN and (power != BUG or bug_fills or mask & slot(ACE)):
            others.append(place)
    return naturals + themselves + others


def _every_choice(slots: Sequence[Slot], takers: list[list[int]], holding: Holding) -> Iterator[tuple[int, ...]]:
    """First come, first served uses the fewest wild cards, and nearly always does; the full search follows it."""
    cards, own_to_play = holding.cards, holding.own_to_play
    first: tuple[int, ...] = ()
    for places in takers:
        for place in places:
            if place not in first:
                first += (place,)
                break
    if len(first) == len(slots) and (own_to_play is None or sum([cards[at].own for at in first]) in own_to_play):
        yield first
    fewest = sum(bool(cards[places[0]].power) for places in takers)
    most = min(len(slots), sum(bool(held.power) for held in cards))
    for wilds in range(fewest, most + 1):
        yield from (places for places in _choices(slots, takers, holding, wilds, ()) if places != first)


def _choices(
    slots: Sequence[Slot], takers: list[list[int]], holding: Holding, wilds: int, chosen: tuple[int, ...]
) -> Iterator[tuple[int, ...]]:
    """Each way to take a different card for every slot, with exactly this many wild."""
    cards, own_to_play = holding.cards, holding.own_to_play
    left, taken = len(slots) - len(chosen), sum([cards[place].own for place in chosen])
    if own_to_play is not None and not any(0 <= count - taken <= left for count in own_to_play):
        return
    if not 0 <= wilds <= left:
        return
    if not left:
        yield chosen
        return
    tried = []
    for place in takers[len(chosen)]:
        if place in chosen:
            continue
        card, power, own = cards[place]
        # One wild card is as good as the next, unless some slot wants it for what is printed on it.
        alike = power and not any(mask & AS_PRINTED and mask >> card & 1 for mask in slots)
        kind = (None if alike else card, power, own)
        if kind not in tried:
            tried.append(kind)
            yield from _choices(slots, takers, holding, wilds - bool(power), (*chosen, place))


def _stand_ins(
    slots: Sequence[Slot], held: Sequence[Held], copies: int, may_copy: bool, bug_fills: bool
) -> Iterator[tuple[Card, ...]]:
    """What the cards may play as: all together, they must be cards that the pack could deal."""
    choices = [_stands_for(mask, each, bug_fills) for mask, each in zip(slots, held, strict=True)]
    for plays_as in product(*choices):
        if copies == 1:
            if len(set(plays_as)) + may_copy >= len(plays_as):
                yield plays_as
        elif all(plays_as.count(card) <= copies for card in plays_as):
            yield plays_as


def _stands_for(mask: Slot, held: Held, bug_fills: bool) -> Sequence[Card]:
    if not held.power or mask & AS_PRINTED:
        return (held.card,)
    if held.power == BUG and not bug_fills:
        mask &= slot(ACE)
    return sorted(cards_of(mask), key=lambda card: card is not held.card)
