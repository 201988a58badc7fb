"""Giving each bare rank a card of the pack to stand as, so that the rules can count it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from pokerrules.basics.cards import SUITS, Card, bare_card, rank_plural
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import listed, number
from pokerrules.games.rules import Rules
from pokerrules.hands.packs import copies_in_pack, full_pack
from pokerrules.parts.exposed import shown
from pokerrules.parts.position import Position, Seat


def unlisted(rules: Rules, position: Position, seat: Seat) -> Counter[Card]:
    """The cards that a bare rank of this player's, or of the table's, might be."""
    listed_cards = _cards(_dealt_with(position, seat), position)
    return copies_in_pack(rules.options) - Counter(card for card in listed_cards if not card.is_bare)


def with_stand_ins(rules: Rules, position: Position) -> Position:
    """Each is a different card, and where there is a choice, one that sets nothing off."""
    triggers = frozenset[Card]().union(*(effect.triggers for effect in rules.effects))

    def dealt(cards: Iterable[Card], left: Counter[Card]) -> tuple[Card, ...]:
        chosen: list[Card] = []
        for card in cards:
            if card.is_bare:
                choices = (bare_card(card.rank, (suit + len(chosen)) % len(SUITS)) for suit in SUITS)
                card = min(choices, key=lambda each: (left[each] <= 0, each in triggers))
                left[card] -= 1
            chosen.append(card)
        return tuple(chosen)

    left, seats = unlisted(rules, position, position.seats[0]), []
    for seat in position.seats:
        _check_copies(rules, position, seat)
        cards = dealt(seat.cards, unlisted(rules, position, seat) if position.may_share else left)
        seats.append(_with_unpaid(rules, replace(seat, cards=cards)))
    common = position.common and dealt([position.common], left)[0]
    return replace(position, seats=tuple(seats), table=dealt(position.table, left), common=common)


def _dealt_with(position: Position, seat: Seat) -> Sequence[Seat]:
    return [seat] if position.may_share else position.seats


def _cards(seats: Sequence[Seat], position: Position) -> Iterator[Card]:
    yield from (card for seat in seats for card in seat.cards)
    yield from (*position.table, *filter(None, [position.common]))


def _check_copies(rules: Rules, position: Position, seat: Seat) -> None:
    seats = _dealt_with(position, seat)
    cards = list(_cards(seats, position))
    in_pack = Counter(card.rank for card in full_pack(rules.options))
    for rank in dict.fromkeys(card.rank for card in cards if card.is_bare):
        alike = [card for card in cards if card.rank == rank]
        if 0 < in_pack[rank] < len(alike):
            names = [each.name for each in seats if any(card.rank == rank for card in each.cards)]
            places = [f"in {name}'s hand" for name in names]
            places += ["on the table"] * any(card.rank == rank for card in _cards((), position))
            fault = f"There are {number(len(alike))} {rank_plural(rank)}, {listed(places)}"
            message = f"{fault}, but the deck has only {number(in_pack[rank])}: check the cards."
            raise PokerError("duplicate-card", message, names, alike)


def _with_unpaid(rules: Rules, seat: Seat) -> Seat:
    """An unpaid card goes by its rank, where either it or the card in the hand has no suit."""
    showing = shown(rules.deal, seat)
    left = sorted(seat.cards, key=lambda card: card not in showing)
    unpaid: list[Card] = []
    for said in sorted(seat.unpaid, key=lambda card: card.is_bare):
        alike = [card for card in left if card.rank == said.rank]
        fits = [card for card in alike if card is said] or [card for card in alike if card.is_bare or said.is_bare]
        fits = [card for card in fits if card in showing] or fits
        if said.is_bare and len({card.text for card in fits}) > max(seat.unpaid.count(said) - unpaid.count(said), 1):
            message = f'{seat.name}\'s unpaid {said.symbol} needs a suit, as in "Kh": the hand has more than one.'
            raise PokerError("bad-card", message, [seat.name], fits)
        unpaid.append(fits[0] if fits else said)
        if fits:
            left.remove(fits[0])
    return replace(seat, unpaid=tuple(unpaid))
