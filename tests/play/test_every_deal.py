"""What holds for any deal of any game."""

from contextlib import suppress

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from pokerrules import PokerError, reference
from pokerrules.games.catalogue import all_games
from pokerrules.games.rules import rules_for
from pokerrules.hands.packs import PACKS
from pokerrules.parts.steps import KINDS
from pokerrules.play.dealer import STEPS, play
from pokerrules.play.events import Settle
from pokerrules.views.commentary import commentary
from tests.play.deals import check_deal, of_kind, rules

GAMES = [game.id for game in all_games()]
OPTIONS = st.dictionaries(st.just("pack"), st.sampled_from(list(PACKS)), max_size=1).flatmap(
    lambda pack: st.lists(
        st.sampled_from(
            [
                {"jokers": 2},
                {"jokers": 1, "joker": "bug"},
                *({"wild": wild} for wild in ("2", "A", "hearts", "lowest-rank", "lowest-hole-rank", "named-rank")),
                *({"split": split} for split in ("high", "low", "high-low", "high-spade")),
                {"split": "high-low", "declare": True, "low-limit": 8},
                {"freaks": "all"},
                {"hand-size": 3},
                {"use": "two-and-three"},
                {"form": "stud"},
                {"draw": True},
                {"centre-card": True},
                {"queens-wild": True},
                {"wilds-in-low": False},
                {"wild-price": 3, "change-price": 0, "stake": 7, "penalty": 11},
                {"penalty": 0},
            ]
        ),
        max_size=3,
    ).map(lambda layers: {key: value for layer in (pack, *layers) for key, value in layer.items()})
)


@settings(max_examples=settings().max_examples * 10)
@given(st.sampled_from(GAMES), OPTIONS, st.integers(0, 10), st.integers())
def test_a_deal_ends_and_conserves_cards_and_money_under_any_options(game, options, empty_seats, seed):
    chosen = None
    with suppress(PokerError):
        chosen = rules(game, **options)
    assume(chosen and chosen.most_players > 1)
    played = play(chosen, max(2, chosen.most_players - empty_seats), seed, watched=True)
    check_deal(played)
    assert all(moment.words.endswith(".") for moment in commentary(played))


@pytest.mark.parametrize("game", all_games(), ids=GAMES)
def test_every_form_is_played_at_every_head_count(game):
    for form in (rules_for(game), *(rules_for(game, form.when) for form in game.forms)):
        for players in range(2, form.most_players + 1):
            check_deal(play(form, players, players, watched=True))


@pytest.mark.parametrize("game", GAMES)
def test_the_reference_engine_agrees_with_seeded_deals(game):
    deals = (play(rules(game), 3, seed) for seed in range(400))
    # Each wild card costs the reference ten times the work.
    shown = (played for played in deals if len(played.outcome.hands) > 1 or played.outcome.owes is not None)
    tame = (played for played in shown if most_wild_cards(played.table) <= 2)
    for _ in range(3):
        played = next(tame)
        verdict, expected = played.to_json()["verdict"], reference.judge(played.request)
        for field in ("winners", "payouts", "carried"):
            assert verdict[field] == expected[field], played.request


def most_wild_cards(table):
    return max(
        (sum(card in table.wild_for(player) for card in player.cards + table.shared) for player in table.still_in),
        default=0,
    )


def test_every_step_of_the_notation_can_be_played():
    assert set(STEPS) == set(KINDS)


def test_a_seed_gives_one_deal():
    first, again, other = (play(rules("chameleon"), 5, seed).to_json() for seed in (1, 1, 2))
    assert first == again != other


def test_bloody_sevens_goes_on_until_the_pot_is_empty():
    deals = [play(rules("bloody-sevens"), 6, seed) for seed in range(20)]
    assert max(len(of_kind(played, Settle)) for played in deals) > 2
    for played in deals:
        *earlier, last = (event.outcome for event in of_kind(played, Settle))
        assert all(outcome.owes or outcome.carried for outcome in earlier)
        assert last.winners and not last.owes and played.table.pot == 0


@pytest.mark.parametrize(
    ("game", "most"),
    {
        "seven-card-stud": 8,
        "baseball": 7,
        "five-card-draw": 9,
        "five-card-stud": 10,
        "six-card-stud": 8,
        "anaconda": 7,
        "criss-cross": 11,
        "four-by-four": 8,
        "whisky-poker": 9,
        "beat-your-neighbour": 10,
        "texas-holdem": 12,
    }.items(),
)
def test_head_counts(game, most):
    assert len(play(rules(game), most, 0).table.players) == most
    for wrong in (1, most + 1):
        with pytest.raises(PokerError, match=f"takes 2 to {most} players"):
            play(rules(game), wrong, 0)
