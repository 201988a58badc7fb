"""How far through the deal each hand has got, as its cards show."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, repeat
from typing import NamedTuple

from pokerrules.basics.cards import UNSEEN, Card
from pokerrules.basics.errors import PokerError
from pokerrules.games.rules import Rules, still_in
from pokerrules.hands.packs import copies_in_pack
from pokerrules.parts.deal import Deal
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.exposed import shown
from pokerrules.parts.position import Position, Seat


class Progress(NamedTuple):
    seat: Seat  # with any cards that it must have had, and that were not listed
    steps: int  # how many of the deal's are behind it
    extras: int = 0  # how many of its cards were earned
    dead: int = 0  # how many dead cards it left out


def unlisted(rules: Rules, position: Position) -> list[Card]:
    """What any unseen card may be."""
    listed = Counter([*position.table, position.common, *(card for seat in position.seats for card in seat.cards)])
    return [card for card, count in copies_in_pack(rules.options).items() for _ in range(count - listed[card])]


def table_steps(rules: Rules) -> list[int]:
    """When each table card is turned. Any that no step turns, such as an extra hand, come last of all."""
    steps = rules.deal.steps
    turned = [at for at, step in enumerate(steps) if step.exposes("") == "t"]
    return turned + [len(steps)] * (rules.table_size - len(turned))


def progress(rules: Rules, position: Position, now: Now) -> dict[str, Progress]:
    """By name, for those still in."""
    deal = rules.deal
    seats = [_as_it_lies(rules, seat) for seat in still_in(position, now)]
    if not deal.steps:  # no card is to come, but a hand that is not given is as long as the others
        usual = "d" * max((len(seat.cards) for seat in seats), default=0)
        return {seat.name: Progress(seat if seat.cards else _padded(seat, usual, repeat(UNSEEN)), 0) for seat in seats}
    rounds = max((len(seat.up_cards) - _may_be_extra_up(rules, seat) for seat in seats), default=0)
    found = {seat.name: _matched(rules, seat, rounds) for seat in seats}
    if now.dead:
        found |= _with_dead_cards(rules, position, now, seats, found)
    return {seat.name: found[seat.name] or _covered(deal, seat, 0, repeat(UNSEEN)) for seat in seats}


def _as_it_lies(rules: Rules, seat: Seat) -> Seat:
    """Where no brackets said, and the guess was that of a showdown."""
    deal, down = rules.deal, seat.down
    if not seat.guessed_down:
        return seat
    if len(down) > len(deal.faces) + sum(card in rules.earners for card in seat.up_cards):  # it has yet to discard
        down = next((tuple(face != "u" for face in faces) for faces in deal.stages if len(faces) == len(down)), down)
    # Hole cards are listed first where players choose what shows.
    return replace(seat, down=tuple(sorted(down)[::-1]) if deal.total("flip") else down)


def _may_be_extra_up(rules: Rules, seat: Seat) -> int:
    return sum(rules.earners.get(card) == "?" for card in seat.up_cards[:-1])


def _matched(rules: Rules, seat: Seat, rounds: int) -> Progress | None:
    """The latest stage at which a hand looks like this. An extra card is up only if no round explains it."""
    deal, ups = rules.deal, len(seat.up_cards)
    showing = shown(deal, seat) if rules.earners else ()
    earned = sum(card in rules.earners for card in showing)
    # An extra card comes at once, but where it joins a pile that is being turned, it is listed last.
    known = range(earned + 1) if deal.turned else range(earned, -1, -1)
    for extras in (*known, *range(earned + 1, earned + showing.count(UNSEEN) + 1)):
        likely = min(extras, max(0, ups - rounds))
        for extras_up in sorted(range(extras + 1), key=lambda count: abs(count - likely)):
            down, up = sum(seat.down) - extras + extras_up, ups - extras_up
            fitting = [
                at
                for at, faces in enumerate(deal.stages)
                if len(faces) == down + up and faces.count("d") <= down and faces.count("u") <= up
            ]
            if fitting and (not extras or up or deal.turned):
                if extras > earned:
                    message = f"{seat.name} has an extra card: enter the unseen card (??) that earned it."
                    raise PokerError("unknown-card", message, [seat.name], [UNSEEN])
                return Progress(seat, _since(deal, fitting[-1]), extras)
    return None


def _since(deal: Deal, at: int) -> int:
    """The first of a run of stages in which the hands don't change."""
    return _since(deal, at - 1) if at and deal.stages[at - 1] == deal.stages[at] else at


def _covered(deal: Deal, seat: Seat, least: int, spare: Iterator[Card]) -> Progress:
    """A hand with gaps, filled out to the first stage that has room for its cards."""
    down, up = sum(seat.down), len(seat.up_cards)
    for at, faces in enumerate(deal.stages[least:], least):
        if down + up <= len(faces) and down <= len(faces.replace("u", "")) and up <= len(faces.replace("d", "")):
            return Progress(_padded(seat, faces, spare), _since(deal, at))
    return Progress(seat, len(deal.steps))


def _padded(seat: Seat, faces: str, spare: Iterator[Card]) -> Seat:
    ups = max(0, faces.count("u") - len(seat.up_cards))
    down = (False,) * ups + (True,) * (len(faces) - len(seat.cards) - ups)
    return replace(seat, cards=seat.cards + tuple(islice(spare, len(down))), down=seat.down + down)


def _with_dead_cards(
    rules: Rules, position: Position, now: Now, seats: Sequence[Seat], found: dict[str, Progress | None]
) -> dict[str, Progress]:
    """As at a showdown, cards that were dealt but are not listed are dead, if enough dead cards are unlisted."""
    deal = rules.deal
    turned = table_steps(rules)[: len(position.table)]
    least = _since(deal, turned[-1]) if turned else 0
    dead = [card for card in unlisted(rules, position) if card.rank in now.dead]
    spare, whole = iter([*dead, UNSEEN]), {}
    for seat in seats:
        matched = found[seat.name]
        if set(seat.cards) - {UNSEEN} and not (matched and matched.steps >= least):
            filled = _covered(deal, seat, least, spare)
            whole[seat.name] = filled._replace(dead=len(filled.seat.cards) - len(seat.cards))
    return whole if next(spare, None) else {}
