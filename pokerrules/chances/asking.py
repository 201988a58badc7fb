"""From a request to an estimate. What the judge would refuse however the deal ended is refused here."""

from dataclasses import replace
from itertools import chain

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import listed, quoted
from pokerrules.chances.estimate import USUAL_DEALS, Estimate
from pokerrules.chances.finishing import dealt_out
from pokerrules.chances.moves import Rest
from pokerrules.chances.naming import with_ranks_named
from pokerrules.games.rules import Rules
from pokerrules.hands.wild import fixed_wild_cards, of_rank
from pokerrules.parts.exposed import TABLE
from pokerrules.parts.position import BOTH, Position
from pokerrules.showdown.card_checks import check_pack, check_sizes
from pokerrules.showdown.checks import check
from pokerrules.showdown.request import Showdown, read_request, read_showdown

MOST_DEALS = 100_000_000


def estimate_of(request: object, deals: int | None = None, seed: int = 0) -> Estimate:
    deals = USUAL_DEALS if deals is None else deals
    check_sample(deals, seed)
    rules, position = _read(request)
    if not has_chances(rules):
        raise PokerError(
            "bad-request", f"{rules.game.name} has no showdown for a pot, so there are no chances to give."
        )
    check_sizes(rules, position)
    check_pack(rules, position)
    _check_suits(rules, position)
    position = _told_by_the_table(rules, position)
    check(rules, _an_ending(rules, position))
    return Estimate(rules, position, deals, seed)


def has_chances(rules: Rules) -> bool:
    """Where the pot lasts for several hands, they are those of winning this one, if that wins money."""
    return not rules.series or rules.series.pays_the_winners


def check_sample(deals: object, seed: object) -> None:
    for what, value in (("The number of deals", deals), ("The seed", seed)):
        if type(value) is not int:
            raise PokerError("bad-request", f"{what} must be a whole number, not {quoted(value)}.")
    if deals not in range(1, MOST_DEALS + 1):
        raise PokerError("limit", f"The number of deals must be from 1 to {MOST_DEALS:,}, not {quoted(deals)}.")


def _read(request: object) -> Showdown:
    try:
        return read_request(request, needs_suits=False)
    except PokerError as error:
        seats = read_showdown(request).position.seats if error.code == "bad-card" else ()
        if names := [seat.name for seat in seats if seat.called]:
            message = f"Enter the cards of {listed(names)}: the name of a hand is not enough to work out chances."
            raise PokerError("bad-card", message, names) from None
        raise


def _check_suits(rules: Rules, position: Position) -> None:
    """A rank alone will do only where no suit could count, whatever cards come."""
    held = {seat.name: seat.cards for seat in position.seats} | {TABLE: (*position.table, position.common)}
    wanted = {name: bare for name, cards in held.items() if (bare := [card for card in cards if card and card.is_bare])}
    if wanted and _suits_may_count(rules):
        from pokerrules.showdown.loose import needs_suits  # here, as few requests need it

        raise needs_suits(rules, wanted, "suits change the chances here")


def _suits_may_count(rules: Rules) -> bool:
    rankings = [share.ranking for share in rules.shares]
    entries = [*rules.always_wild, *(entry for each in rankings for entry in each.options.wild)]
    entries += [entry for each in rules.effects for entry in chain(each.cards, *each.wild_answers)]
    return not all(map(_is_of_whole_ranks, entries)) or any(
        not each.classes or each.options.freaks or any(rung.suited for rung in each.classes) for each in rankings
    )


def _is_of_whole_ranks(entry: str) -> bool:
    cards = fixed_wild_cards((entry,))
    return all(of_rank(card.rank) <= cards for card in cards)


def _told_by_the_table(rules: Rules, position: Position) -> Position:
    """Where table cards make a rank wild, `wild_now` may only repeat what they say."""
    if position.wild_now is None or rules.takes_wild_now or not any(each.turns_up_wild for each in rules.effects):
        return position
    said, shown = (fixed_wild_cards(rules.always_wild + each) for each in (position.wild_now, rules.now(position).wild))
    if said != shown:
        raise PokerError("unknown-card", "The table so far doesn't show what is wild (wild_now): enter its cards.")
    return replace(position, wild_now=None)


def _an_ending(rules: Rules, position: Position) -> Position:
    """With all said that a showdown needs, and that nobody need have said yet."""
    rest = Rest(rules, position, rules.now(position))
    ending = dealt_out(rest, lambda: 0)
    if rules.has_named_ranks:
        ending = with_ranks_named(rules, ending)
    declare = BOTH if rules.options.declare else None
    seats = tuple(replace(seat, declare=seat.declare or declare, guessed_down=False) for seat in ending.seats)
    # The order of the up cards can't have been lost while some are still to come.
    is_in_order = not rules.deal.keeps_order and any(move.deed in ("up", "flip") for move in rest.moves)
    needs_no_telling = rules.takes_wild_now and (is_in_order or ending.wild_now is not None)
    return replace(ending, seats=seats, wild_now=position.wild_now or (() if needs_no_telling else position.wild_now))
