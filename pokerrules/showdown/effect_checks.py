"""Checks that a position says enough about what its cards have done, and says something that its game allows."""

from collections import Counter

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import listed
from pokerrules.games.rules import Rules
from pokerrules.hands.wild import PERSONAL, fixed_wild_cards, wild_words
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.exposed import Exposures, shown
from pokerrules.parts.position import Position


def check_told(rules: Rules, told: tuple[str, ...] | None) -> None:
    """`wild_now` is something that the game could have made wild."""
    if told is None:
        return
    name = rules.game.name
    if not rules.takes_wild_now:
        what = "its table cards say what is wild" if rules.deal_makes_wild and rules.deal.table_size else ""
        raise PokerError(
            "bad-request", f"Leave out wild_now: in {name} {what or 'the option wild says what else is wild'}."
        )
    effects = [each for each in rules.effects if each.takes_wild_now]
    said = fixed_wild_cards(told)
    unexplained = {said - fixed_wild_cards(rules.always_wild)}  # after each way of sharing it out among the effects
    for effect in effects:
        answers = [cards for cards in map(fixed_wild_cards, effect.wild_answers) if cards <= said]
        unexplained = {
            rest for news in unexplained for rest in [news - each for each in answers if each & news] or [news]
        }
    if all(unexplained) or any(entry in PERSONAL and entry not in rules.always_wild for entry in told):
        allowed = "; and ".join(each.wild_answers_in_words for each in effects)
        raise PokerError(
            "bad-request", f"wild_now says {listed(map(wild_words, told))}, but in {name} it takes {allowed}."
        )


def check_unpaid(rules: Rules, position: Position) -> None:
    for seat in position.seats:
        for card, count in Counter(seat.unpaid).items():
            if count > seat.cards.count(card):
                fault = "is not in that hand"
            elif not any(effect.may_go_unpaid(card) for effect in rules.effects):
                fault = "is not of a wild rank"
            elif rules.deal.steps and not rules.deal.picks_up and count > shown(rules.deal, seat).count(card):
                fault = "was dealt face down, so it is wild for nothing"
            else:
                continue
            message = f"{seat.name}'s unpaid {card.symbol} ({card}) {fault}: take it out of unpaid."
            raise PokerError("bad-request", message, [seat.name], [card])


def check_knowable(rules: Rules, position: Position, now: Now) -> None:
    exposed = Exposures(rules.deal, position)
    for upshot in now.upshots:
        upshot.effect.check(upshot, exposed, position, rules.deal)
