"""In any game, the rest of a deal is one that the judge accepts, and the shortcut pays what `settle` pays."""

import random
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

import pokerrules
from pokerrules.basics.cards import UNSEEN
from pokerrules.chances.asking import estimate_of, has_chances
from pokerrules.chances.blanks import Blanks
from pokerrules.chances.choosing import with_ranks_named
from pokerrules.chances.deals import paid_by
from pokerrules.chances.shuffling import random_rows
from pokerrules.games.catalogue import all_games
from pokerrules.games.rules import rules_for
from pokerrules.play.choices import Choices
from pokerrules.play.dealer import play
from pokerrules.showdown.checks import check
from pokerrules.showdown.settle import settle
from tests.chances.unfinished import asking, part_way
from tests.random_recipes import random_deal


def endings_hold(request):
    """And whether the shortcut was taken."""
    estimate = estimate_of(request)
    deals, rules = estimate.deals, estimate.rest.rules
    names = [seat.name for seat in estimate.rest.position.seats]
    for _ in range(2):
        position = deals.at_random()
        position = with_ranks_named(rules, position) if rules.has_named_ranks else position
        seats = tuple(replace(seat, declare=None, guessed_down=False) for seat in position.seats)
        told = () if rules.takes_wild_now and not rules.deal.keeps_order else None
        check(rules, replace(position, seats=seats, wild_now=position.wild_now or told))
    if deals.sorter:
        rows = list(islice(random_rows(random.Random(0), deals.blanks.pack, len(deals.blanks.places)), 25))
        assert deals.paid_for(rows) == [paid_by(settle(rules, deals.blanks.filled(row)), names) for row in rows]
    return bool(deals.sorter)


def test_random_recipes():
    ways = Counter()
    for seed in range(70):
        rng = random.Random(seed)
        request = part_way(rng, random_deal(rng, watched=True))
        try:
            ways[endings_hold(request)] += 1
        except pokerrules.PokerError as error:
            assert "no longer show" in error.message or "no showdown" in error.message, request
    assert min(ways[True], ways[False]) > 15


def test_the_orders_and_the_cards_that_are_not_counted_change_nothing():
    """Half the cards of a showdown are hidden. Those that matter come back, shuffled within their runs."""
    for seed in range(60):
        rng = random.Random(seed)
        outcome = random_deal(rng).outcome
        rules, position = outcome.rules, outcome.position
        if rules.is_race:
            continue
        whole, names = Blanks(rules, position, ()), [seat.name for seat in position.seats]
        kept = {card for seat in position.seats for card in seat.unpaid}
        hidden = [card if card in kept or rng.random() < 0.5 else UNSEEN for card in whole.cards]
        blanks = Blanks(rules, whole.laid_out(hidden), ())
        cards = (whole.cards[place] for place in blanks.places)
        row = bytes(card for size in blanks.sizes for card in rng.sample(list(islice(cards, size)), size))
        if row:
            assert paid_by(settle(rules, blanks.filled(row)), names) == paid_by(outcome, names), seed


@pytest.mark.parametrize("game", [game for game in all_games() if game.recipe.deal.steps], ids=lambda game: game.id)
def test_every_game_has_chances_that_end_as_its_verdict(game):
    rules, rng = rules_for(game), random.Random(1)
    if not has_chances(rules):
        with pytest.raises(pokerrules.PokerError, match="no showdown"):
            pokerrules.chances(asking(game.id, "", ""))
        return
    played = play(rules, 3, Choices(rng, folding=False), watched=True)
    endings_hold(part_way(rng, played))
    if not rules.options.declare and not rules.series:
        found, pot = pokerrules.chances(played.request), played.outcome.position.pot
        assert (found.exact, found.deals) == (True, 1)
        for name, chance in found.chances.items():  # but for odd chips
            assert abs(chance * pot - played.outcome.payouts.get(name, 0)) < 2 * played.outcome.position.chip


def test_a_sample_has_every_order_of_different_cards_about_as_often():
    pack = pokerrules.parse_cards("As Kd Qc Jh Ts")
    counts = Counter(islice(random_rows(random.Random(0), pack, 3), 30_000))
    assert len(counts) == 5 * 4 * 3
    assert all(len(set(row)) == 3 and 420 < count < 580 for row, count in counts.items())
