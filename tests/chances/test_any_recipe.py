"""In any game, the rest of a deal is one that the judge accepts, and the shortcut pays what `settle` pays."""

import random
import re
import sys
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

import pokerrules
from pokerrules.basics.cards import UNSEEN
from pokerrules.chances.asking import estimate_of, has_chances
from pokerrules.chances.blanks import CARDS, Blanks
from pokerrules.chances.deals import paid_by
from pokerrules.chances.finishing import Finish
from pokerrules.chances.naming import with_ranks_named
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
    for _ in range(2):
        position = deals.at_random()
        position = with_ranks_named(rules, position) if rules.has_named_ranks else position
        seats = tuple(replace(seat, declare=None, guessed_down=False) for seat in position.seats)
        told = () if rules.takes_wild_now and not rules.deal.keeps_order else None
        check(rules, replace(position, seats=seats, wild_now=position.wild_now or told))
    return bool(deals.sorter) and sorts_as_settle_pays(deals, 25)


def sorts_as_settle_pays(deals, count):
    rules, names = deals.blanks.rules, [seat.name for seat in deals.blanks.position.seats]
    rows = deals.sample.rows(list(islice(deals.drawn, count)))
    assert deals.paid_for(rows) == [paid_by(settle(rules, deals.blanks.filled(row)), names) for row in rows]
    return True


@pytest.fixture(autouse=True)
def effects_followed_card_by_card(monkeypatch):
    """However small the batch."""
    monkeypatch.setattr(sys.modules["pokerrules.chances.stages"], "_FEW_DEALS", 0)


KILLS = {"on": "table", "spots": [2, 4], "do": "kill"}
TABLE_GAME = {"deal": "dddu|t|t|t|t|", "options": {"wild": ["first-up-rank"]}}


@pytest.mark.parametrize(
    "request_",
    [
        asking("baseball", {"cards": "[As Ks] 3d", "unpaid": "3d"}, "[2c 2d] 4h", ""),
        asking("blind-baseball", "4c", "", options={"wild": ["lowest-rank"]}),
        asking("dirty-schultz", "[As Ks] ?? 7d", "[2c 2d] 9h 9c", ""),
        asking("scarney", "As Ad 9c 9d 4h", "", table="2d 5s"),
        asking(TABLE_GAME | {"effects": [KILLS, {"on": "table", "spots": [1, 3], "do": "wild"}]}, "", ""),
        asking(TABLE_GAME | {"effects": [KILLS, {"on": "lowest-table", "do": "wild"}]}, "", ""),
        asking("deuces-jacks-and-the-axe", {"cards": "[7s 3d] 4c", "all_in": 30}, {"all_in": 60}, "", ""),
        asking("second-hand-high", "", "", "", ""),
        asking("beat-the-deck", "9s 9d 2c", ""),
    ],
)
def test_the_shortcut_serves(request_):
    assert sorts_as_settle_pays(estimate_of(request_).deals, 120)


@pytest.mark.parametrize("game", ["dakota", "monterey", "kentrel", "crazy-pineapple", "anaconda"])
def test_a_batch_of_choices_is_what_each_deal_comes_to_by_itself(game):
    """With one hand to deal, the two ways take the cards in the same order."""
    table = {"table": "2c 7d Jh Qs 9c"} if game == "crazy-pineapple" else {}
    estimate = estimate_of(asking(game, "As", **table))
    deals = estimate.deals
    drawn = list(islice(deals.drawn, 20))
    for cards, row in zip(drawn, deals.sample.rows(drawn), strict=True):
        draw = map(CARDS.get, cards).__next__
        assert deals.blanks.filled(row) == Finish(estimate.rest, draw, draw).position


def test_random_recipes():
    ways = Counter()
    for seed in range(70):
        rng = random.Random(seed)
        request = part_way(rng, random_deal(rng, watched=True))
        try:
            ways[endings_hold(request)] += 1
        except pokerrules.PokerError as error:
            assert re.search("no longer show|no showdown|that earned it", error.message), request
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
