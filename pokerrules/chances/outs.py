"""With one card to come, or one each: the cards that a player is hoping for."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pokerrules.basics.cards import Card
from pokerrules.chances.blanks import CARDS
from pokerrules.chances.estimate import Estimate


class Outs(NamedTuple):
    name: str
    cards: tuple[Card, ...]  # from the top
    part: float | None  # of the pot, that each is sure to bring; None where it only makes the player the favorite


def outs(estimate: Estimate) -> list[Outs]:
    """Nothing, unless every deal has been tried, and every card's suit was given."""
    tried, deals = estimate.by_row, estimate.deals
    if not (tried and estimate.is_done) or estimate.rest.position.is_loose:
        return []
    if all(len(row) == 1 for row, _ in tried):
        return list(_of_the_last_card(estimate))
    is_one_each = deals.has_one_shape and sorted(deals.blanks.owners) == sorted(estimate.seats)
    return list(_of_a_card_each(estimate)) if is_one_each else []


def _of_the_last_card(estimate: Estimate) -> Iterator[Outs]:
    """Those that bring a player more than most cards do. Where it is one player's own card: all that help them."""
    owners = [name for name in estimate.deals.blanks.owners if name in estimate.seats]
    for name in owners or estimate.seats:
        at = estimate.seats[name]
        times = Counter(paid[at] for _, paid in estimate.by_row)
        usual = min(times) if owners else max(sorted(times), key=times.__getitem__)
        for amount in sorted((each for each in times if each > usual), reverse=True):
            cards = [row[0] for row, paid in estimate.by_row if paid[at] == amount]
            yield Outs(name, _from_the_top(cards), amount / estimate.whole)


def _of_a_card_each(estimate: Estimate) -> Iterator[Outs]:
    """For those who are behind, the cards with which they could expect more than half the pot."""
    chances = estimate.so_far.chances
    for place, name in enumerate(estimate.deals.blanks.owners):
        edge: Counter[int] = Counter()
        for row, paid in estimate.by_row:
            edge[row[place]] += 2 * paid[estimate.seats[name]] - estimate.whole
        if chances[name] <= 0.5 and +edge:
            yield Outs(name, _from_the_top([card for card in estimate.deals.blanks.pack if edge[card] > 0]), None)


def _from_the_top(numbers: Iterable[int]) -> tuple[Card, ...]:
    return tuple(CARDS[number] for number in sorted(numbers, reverse=True))
