"""Games that are played on until the pot is won."""

import pytest

from pokerrules.play import events
from pokerrules.play.dealer import play
from tests.play.deals import always, check_deal, of_kind, rules, stacked


def whole_games(game, players=4):
    for seed in range(4):
        played = play(rules(game), players, seed, watched=True)
        check_deal(played)
        assert played.table.pot == 0
        yield played, [each.outcome for each in of_kind(played, events.Settle)]


@pytest.mark.parametrize("game", ["trips-to-win", "zebra-poker"])
def test_a_pot_that_nobody_qualifies_for_is_dealt_for_again_with_new_antes(game):
    played = list(whole_games(game))
    assert max(len(outcomes) for _, outcomes in played) > 1
    for deal, outcomes in played:
        assert [bool(each.winners) for each in outcomes] == [False] * (len(outcomes) - 1) + [True]
        assert [each.reason for each in of_kind(deal, events.Pay)].count("ante") == deal.table.hand


def test_three_rounds_a_deal_until_somebody_has_held_alone_three_times():
    for played, outcomes in whole_games("three-five-seven"):
        sizes = [{len(seat.cards) for seat in each.position.seats} for each in outcomes]
        assert sizes == ([{3}, {5}, {7}] * played.table.hand)[: len(outcomes)]
        alone = [each.left[0].name for each in outcomes if len(each.left) == 1]
        assert max(map(alone.count, alone)) == alone.count(alone[-1]) == 3
        assert played.outcome.payouts == {alone[-1]: 4 * 5 * played.table.hand}


def test_a_low_card_travels_until_it_meets_a_king():
    played = stacked("screw-your-neighbour", "As", "9d", "5c", "Kh", top="2c", swaps=always(True))
    assert [each.blocked for each in of_kind(played, events.Swap)] == [False, False, True, False]
    assert [seat.cards[0].text for seat in played.outcome.left] == ["9d", "5c", "As", "2c"]


def test_the_deal_passes_among_the_living_until_one_is_left():
    for played, outcomes in whole_games("screw-your-neighbour"):
        dealers = [
            scene.in_turn[-1].name
            for event, scene in zip(played.events, played.scenes, strict=True)
            if isinstance(event, events.Shuffle)
        ]
        assert dealers[:3] == ["Dee", "Ann", "Bob"] and len(outcomes[-1].left) < 4
        assert [each.name for each in played.table.players if each.lives] == list(played.outcome.payouts)


def test_turns_go_round_the_table_and_on_through_the_deck():
    for played, outcomes in whole_games("in-between", 3):
        names = [each.left[0].name for each in outcomes]
        assert names == (["Ann", "Bob", "Cy"] * len(names))[: len(names)]
        seen = [card for each in outcomes[:16] for card in each.left[0].cards]
        assert len(seen) == len(set(seen)) and played.outcome.left[0].bet == played.outcome.position.pot


def test_a_wild_rank_is_named_afresh_in_each_round():
    check_deal(play(rules("three-five-seven", wild="named-rank"), 7, 0, watched=True))
