"""The tables are only caches: each gives the very number that the ladder's search does."""

from random import Random

import pytest

from pokerrules.basics.cards import RANK_LETTERS, RANKS
from pokerrules.hands import tables
from pokerrules.hands.high import high_ladder
from pokerrules.hands.holding import Holding
from pokerrules.hands.ladder import CLASSES
from pokerrules.hands.lows import low_ladder
from pokerrules.hands.patterns import Scale
from pokerrules.hands.strengths import HighStrengths, high_strengths, low_strengths
from pokerrules.hands.wild import fixed_wild_cards
from pokerrules.options.declared import Options
from pokerrules.parts.option_layers import combine
from tests.random_showdowns import chance, crowded, pack_of, random_options, some


def random_holding(rng, given, options):
    size, pack = options.hand_size, pack_of(given)
    own, shared = rng.randint(1, 7), rng.choice([0, 3, 5, 5, 9])
    cards = crowded(rng, pack, own + shared)
    wild = fixed_wild_cards((*options.wild, *some(rng, [RANK_LETTERS[cards[0].rank or 2]], 40)))
    counts = tuple(some(rng, range(size + 1), 35)) if shared and "three-pairs" not in options.freaks else ()
    unpaid = tuple(some(rng, [card for card in cards[:own] if card in wild], 20))
    return Holding(
        tuple(cards[:own]), tuple(cards[own:][:shared]), wild, options.joker != "wild", counts or None, unpaid
    )


@pytest.mark.parametrize("seed", range(4))
def test_the_tables_agree_with_the_search(seed):
    rng, compared = Random(seed), 0
    for _ in range(12):
        given = random_options(rng, **({"freaks": []} if chance(rng, 60) else {}))
        given |= dict.fromkeys(some(rng, ["trips-beat-straight", "natural-royal-on-top"], 30), True)
        options = combine(given)
        high, low = high_ladder(options), low_ladder(options, options.low_limit)
        for cards in (random_holding(rng, given, options) for _ in range(40)):
            if cards.makes(options.hand_size):
                compared += 1
                assert high_strengths(high).of(cards) == high.best(cards).strength, (given, cards)
                cards = Holding(cards.own, cards.table, cards.wild, False, cards.own_to_play, cards.unpaid)
                assert low_strengths(low).of(cards) == low.best(cards).strength, (given, cards)
    assert compared > 200


def test_a_class_that_ignores_rulings_has_the_same_patterns_under_others():
    other = Scale(RANKS, ace_low_runs=False, loose_skeet=True)
    alike = {id for id, each in CLASSES.items() if list(each.patterns(other)) == list(each.patterns(other.by_the_book))}
    assert {"flash"} < {id for id, each in CLASSES.items() if each.ignores_rulings} < alike
    assert not alike & {"skeet", "straight"}


def test_a_table_is_bounded_and_forgetting_changes_nothing(monkeypatch):
    rng, ladder = Random(0), high_ladder(Options())
    hands = [Holding(tuple(rng.sample(pack_of({}), 7))) for _ in range(50)]
    monkeypatch.setattr(tables, "MOST_REMEMBERED", 3)
    fresh = HighStrengths(ladder)
    assert [fresh.of(cards) for cards in hands] == [ladder.best(cards).strength for cards in hands]
    assert len(fresh.by_ranks) <= 3
