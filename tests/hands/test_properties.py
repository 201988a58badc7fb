"""What must hold for any hand, however many wild cards it has."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pokerrules
from pokerrules import PokerError, parse_cards, reference
from pokerrules.basics.cards import (
    ACE,
    CLUBS,
    DIAMONDS,
    HEARTS,
    JOKER,
    RANK_LETTERS,
    RANKS,
    SPADES,
    SUITS,
    card_of,
    write_cards,
)
from pokerrules.hands import tables
from pokerrules.hands.index import index_of
from pokerrules.hands.ladder import LADDER
from pokerrules.hands.patterns import Scale, cards_of
from tests.differences import best_hand
from tests.random_showdowns import pack_of, random_hand, random_options

randoms = st.randoms(use_true_random=True)
sides = pytest.mark.parametrize("side", ["high", "low"])
HANDS = 6  # for each set of options, whose ladder takes longer to set up than a hand takes to rank


def with_wild_ranks(rng):
    options = random_options(rng)
    ranks = sorted({card.rank for card in pack_of(options)} - {JOKER.rank})
    return options | {"wild": [RANK_LETTERS[rank] for rank in rng.sample(ranks, rng.randint(0, 2))]}


def strength(cards, options, side):
    return best_hand(write_cards(cards), options, side).strength


@sides
@given(randoms)
def test_neither_order_nor_a_swap_of_suits_within_a_colour_matters(side, rng):
    options = with_wild_ranks(rng)
    for _ in range(HANDS):
        cards = random_hand(rng, options, most=11)
        swap = dict(zip((CLUBS, SPADES), rng.sample((CLUBS, SPADES), 2), strict=True))
        swap |= dict(zip((DIAMONDS, HEARTS), rng.sample((DIAMONDS, HEARTS), 2), strict=True))
        changed = [card if card is JOKER else card_of(card.rank, swap[card.suit]) for card in cards]
        rng.shuffle(changed)
        assert strength(changed, options, side) == strength(cards, options, side), (options, cards, changed)


@sides
@given(randoms)
def test_one_more_card_never_makes_a_hand_worse(side, rng):
    options = with_wild_ranks(rng)
    cards = random_hand(rng, options, most=11)
    strengths = [strength(cards[:size], options, side) for size in range(options["hand-size"], len(cards) + 1)]
    assert strengths == sorted(strengths), (options, cards)


@sides
@given(randoms)
def test_the_cards_reported_make_the_class_reported(side, rng):
    options = random_options(rng)
    for _ in range(HANDS):
        cards = random_hand(rng, options, most=11)
        hand = best_hand(write_cards(cards), options, side)
        assert Counter(hand.cards) <= Counter(cards)
        assert all(
            wild or card is plays for card, plays, wild in zip(hand.cards, hand.plays_as, hand.wild, strict=True)
        )

        copies = Counter(hand.plays_as) - Counter(pack_of(options))
        if hand.class_id == "double-ace-flush":
            assert [card.rank for card in copies.elements()] == [ACE]
            assert len({card.suit for card in hand.plays_as}) == 1
            continue
        assert not copies or hand.class_id == "five-of-a-kind"
        plain = options | {"wild": [], "joker": "narrow-bug"}  # the least that a flash's joker can be
        played = write_cards(hand.plays_as)
        value = reference.best_high(played, plain) if side == "high" else reference.best_low(played, plain).value
        assert value.class_id == hand.class_id, (options, cards, played)


@given(randoms)
def test_the_fast_strength_is_the_verdicts(rng):
    options = random_options(rng)
    for _ in range(5 * HANDS):
        cards = random_hand(rng, options, most=11)
        assert pokerrules.ranking(options).strength(cards) == strength(cards, options, "high"), (options, cards)


@pytest.mark.parametrize("rung", LADDER, ids=lambda rung: rung.name)
def test_one_pattern_speaks_for_its_class(rung):
    """The index reads how many cards must share a suit from the first pattern alone."""
    index = index_of(rung, Scale(RANKS))
    for _, slots in index.patterns:
        suits = [cards[0].suit for cards in map(cards_of, slots) if len(cards) == 1]
        assert max(map(suits.count, SUITS)) == index.needs.of_a_suit


def test_the_tables_are_bounded_and_forgetting_changes_nothing(monkeypatch):
    hands = [parse_cards(f"As Ks Qs 9s {rank}s 8d") for rank in "234567TJ"]
    expected = [pokerrules.ranking().strength(hand) for hand in hands]
    monkeypatch.setattr(tables, "MOST_REMEMBERED", 3)
    fresh = pokerrules.Ranking(pokerrules.ranking()._options)
    assert [fresh.strength(hand) for hand in hands] == expected
    assert max(len(fresh._by_ranks), len(fresh._by_suit)) <= 3


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        (parse_cards("As Kd Qh Jc"), "card-count"),
        (parse_cards("As Kd Qh Jc") + parse_cards("As"), "duplicate-card"),
        (parse_cards("As Kd Qh Jc Jk"), "not-in-pack"),
        ([8, 13, 20, 30, 41], "bad-card"),
    ],
)
def test_a_ranking_refuses_what_is_no_hand(cards, code):
    with pytest.raises(PokerError) as refusal:
        pokerrules.ranking({"wild": ["J"], "dogs-beat-cats": True}).strength(cards)
    assert refusal.value.code == code
