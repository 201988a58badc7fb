"""From what each player put in: the pot, how much of it each can win, and a bet that nobody matched."""

from dataclasses import replace

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import listed, money
from pokerrules.games.rules import Rules
from pokerrules.parts.option_text import MOST_MONEY
from pokerrules.parts.position import Position, Seat


def with_stakes(rules: Rules, position: Position, gives_pot: bool) -> Position:
    """Anything in the pot beyond the stakes is dead money, which everyone can win."""
    _check(rules, position)
    stakes = {seat.name: seat.put_in or 0 for seat in position.seats}
    total = sum(stakes.values())
    dead = position.pot - total if gives_pot else 0
    if dead < 0:
        fault = f"The players put in {money(total)}, but the pot is only {money(position.pot)}"
        raise PokerError("bad-pot", f"{fault}: check both.")
    if not total + dead:
        raise PokerError("bad-pot", "The players put in nothing, so there is no pot: give their stakes, or the pot.")
    if total > MOST_MONEY:
        raise PokerError("limit", f"The pot is too large: the limit is {MOST_MONEY:,} cents.")

    most, *others = sorted(stakes.values(), reverse=True)
    matched = others[0] if others else most
    returned = tuple((name, most - matched) for name, stake in stakes.items() if stake > matched)
    pot = total + dead - (most - matched)

    def with_claim(seat: Seat) -> Seat:
        claim = dead + sum(min(stake, stakes[seat.name], matched) for stake in stakes.values())
        if pot and not claim and not seat.folded:
            advice = "give their stake, or mark the hand folded"
            raise PokerError("bad-pot", f"{seat.name} is still in, but put in nothing: {advice}.", [seat.name])
        return seat if seat.folded or claim == pot else replace(seat, all_in=claim)

    assumed = [f"The {money(dead)} beyond the stakes is dead money, which anyone can win."] if dead else []
    seats = tuple(map(with_claim, position.seats))
    return replace(position, seats=seats, pot=pot, returned=returned, assumed=(*position.assumed, *assumed))


def _check(rules: Rules, position: Position) -> None:
    seats, chip = position.seats, position.chip
    if not rules.has_side_pots:
        names = [seat.name for seat in seats if seat.put_in is not None]
        reason = f"{rules.game.name} has no side pots"
        raise PokerError("bad-request", f"Leave out put_in for {listed(names)}: {reason}.", names)
    if names := [seat.name for seat in seats if seat.all_in]:
        raise PokerError("bad-request", f"Leave out all_in for {listed(names)}: put_in says it already.", names)
    if names := [seat.name for seat in seats if seat.put_in is None]:
        raise PokerError("bad-request", f"Say what {listed(names)} put in (put_in) too, even if it was 0.", names)
    for seat in seats:
        if seat.put_in and seat.put_in % chip:
            fault = f"{seat.name} can't have put in {money(seat.put_in)} when the smallest chip is {money(chip)}"
            raise PokerError("bad-pot", f"{fault}: correct one of them.", [seat.name])
