"""Checks that a position says enough about what its cards have done, and says something that its game allows."""

from collections import Counter

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import listed
from pokerrules.games.rules import Rules
from pokerrules.hands.wild import PERSONAL, fixed_wild_cards, wild_words
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.exposed import Exposures, shown
from pokerrules.parts.position import Position


def check_told(rules: Rules, position: Position) -> None:
    """`wild_now` is something that the game could have made wild."""
    if (told := position.wild_now) is None:
        return
    name, effects = rules.game.name, [each for each in rules.effects if each.takes_wild_now]
    if not effects and not any(each.turns_up_wild for each in rules.effects):
        raise PokerError("bad-request", f"Leave out wild_now: in {name} the option wild says what else is wild.")
    turned = tuple(
        entry
        for each in rules.now(position).upshots
        if each.effect.is_of_the_table and not each.told
        for entry in each.wild
    )
    said, known = fixed_wild_cards(told), fixed_wild_cards(rules.always_wild + turned)
    if not effects:
        if len(position.table) >= rules.table_size and known != fixed_wild_cards(rules.always_wild + told):
            says, shows = (listed(map(wild_words, each)) or "nothing" for each in (told, turned))
            raise PokerError("bad-request", f"wild_now says {says}, but the table makes {shows} wild: check both.")
        return
    unexplained = {said - known}  # after each way of sharing it out among the effects
    for effect in effects:
        answers = [cards for cards in map(fixed_wild_cards, effect.wild_answers) if cards <= said]
        unexplained = {
            rest for news in unexplained for rest in [news - each for each in answers if each & news] or [news]
        }
    if all(unexplained) or any(entry in PERSONAL and entry not in rules.always_wild for entry in told):
        allowed = "; and ".join(dict.fromkeys(each.wild_answers_in_words for each in effects))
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
