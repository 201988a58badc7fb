"""Each game's own procedure, on a stacked pack."""

from random import Random

import pytest

from pokerrules import PokerError
from pokerrules.play import events
from pokerrules.play.choices import Choices
from pokerrules.play.dealer import play
from tests.play.deals import always, cards, of_kind, rules, stacked


def folding(*names):
    return lambda choices, table, player: player.name in names


def openers(played):
    return " ".join(bet.opener for bet in of_kind(played, events.Bet))


def turned(played):
    return " ".join(turn.card.text for turn in of_kind(played, events.Turn))


def test_cards_go_round_one_at_a_time_and_none_is_burnt():
    played = stacked("texas-holdem", "", "", top="2c 3c 4c 5c 6c 7c 8c 9c Tc")
    assert [player["cards"] for player in played.request["players"]] == ["2c 4c", "3c 5c"]
    assert played.request["table"] == "6c 7c 8c 9c Tc"


def test_the_cross_is_dealt_before_the_players_in_each_round():
    played = stacked("criss-cross", "", "", top="Ah 2c 3c Kh 4c 5c Qh 6c 7c Jh 8c 9c Th")
    assert played.request["table"] == "Ah Kh Qh Jh Th"


@pytest.mark.parametrize(
    ("game", "options", "expected"),
    [
        ("five-card-stud", {}, "Ann Bob Bob Bob"),
        ("five-card-stud", {"split": "low"}, "Bob Ann Ann Ann"),
        ("five-card-stud", {"wild": "9"}, "Ann Ann Ann Ann"),
        ("five-card-draw", {}, "Ann Ann"),
    ],
)
def test_who_opens(game, options, expected):
    assert openers(stacked(game, "2c Kd 9c 4h 3s", "2d 5d 5c 7h 3h", options=options)) == expected


def test_the_next_in_line_opens_after_the_new_cards_of_four_by_four():
    assert openers(stacked("four-by-four", "", "", "")) == "Ann Ann Ann Bob Ann Ann"


def test_blinds_count_towards_the_first_bet():
    played = stacked("blind-and-straddle", "", "", "")
    assert [pay.reason for pay in of_kind(played, events.Pay)] == ["ante", "blind", "straddle"]
    assert played.outcome.position.pot == 3 * (5 + 10 + 10)


def test_the_wild_rank_follows_each_queen():
    played = stacked("follow-the-queen", "2c 2d Qh 7c Qs 8d 3c", "3d 3h 5c 7d 9h Jd 4c")
    assert [change.now.wild for change in of_kind(played, events.WildChange)] == [(), ("5",), (), ("9",)]


def test_a_pair_is_answered_by_a_centre_card():
    hands = "2c 2d 8h 8c 8s Kd 3c", "3d 3h 5c 7d 9h 5d 4c"
    played = stacked("dirty-schultz", *hands, table="Jh Ts", options={"centre-card": True})
    assert (played.request["table"], played.outcome.now.wild) == ("Jh Ts", ("T",))


def test_a_short_pack_turns_one_common_card():
    played = stacked("seven-card-stud", *[""] * 8)
    assert played.outcome.position.common and {len(player.hand) for player in played.table.players} == {6}


def test_a_second_spade_ends_the_deal_there_and_then():
    played = stacked("spades", "2c 3c 4s 5s", "2d 3d 4d 5d")
    assert played.outcome.winners == {"last-in": ("Bob",)}
    assert [len(player.hand) for player in played.table.players] == [4, 3]


def test_an_extra_card_dealt_up_is_like_any_other():
    hands = "2c 3c 4s 4d 9c Kd Qd Jd 8d", "2d 5d 6d 7d 8c Tc Jc"
    played = stacked("baseball", *hands, takes_bonus_up=always(True), buys_wild=always(False))
    assert played.request["players"][0] == {"name": "Ann", "cards": "[2c 3c] 4s 4d 9c Kd Qd Jd [8d]", "unpaid": "9c"}


def test_blind_players_turn_until_they_strictly_lead_and_the_leader_finishes():
    played = stacked("blind-baseball", "Kc 2c 5d 6d 8d Td Jd", "Kd Ah Ac 2h 5h 6h 8h")
    assert turned(played) == "Kc Kd Ah 2c 5d 6d 8d Td Jd Ac 2h 5h 6h 8h"
    assert openers(played) == "Ann Bob Ann Bob"


def test_a_seven_changes_the_wild_rank_and_so_the_leader():
    hands = "9c 3d Qh 5d 6d 8d Td", "2h Kh 2s 7c Jc 5c 6c"
    played = stacked("chameleon", *hands, buys_wild=always(False), new_wild_rank=always(("9", "K")))
    assert played.request["wild_now"] == ["3", "K"]
    assert played.request["players"][0]["unpaid"] == "3d"
    assert "unpaid" not in played.request["players"][1]  # the king was showing already


def test_a_draw_never_gives_back_the_drawers_own_discards():
    class Greedy(Choices):
        def discards(self, table, player, most):
            return player.cards[:most]

    for seed in range(20):
        played = play(rules("five-card-draw"), 9, Greedy(Random(seed), folding=False))
        assert any(shuffle.reshuffle for shuffle in of_kind(played, events.Shuffle))
        assert all(len(each.took) == 3 and not {*each.gave} & {*each.took} for each in of_kind(played, events.Exchange))


def test_garbage_goes_left_all_at_once():
    played = stacked("pass-the-garbage", "Ac Ad Ah As 2c 3c 4c", "Kc Kd Kh Ks 2d 3d 4d", "Qc Qd Qh Qs 2h 3h 4h")
    assert [player["cards"][-2:] for player in played.request["players"]] == ["2h", "2c", "2d"]


def test_a_refused_card_travels_left_and_then_dies():
    played = stacked("three-card-monty", "", "", top="8c 2c 3c", keeps=lambda _, table, player, card: card.rank != 8)
    assert of_kind(played, events.Pass)[:2] == [("Ann", "Bob", (*cards("8c"),)), ("Bob", None, (*cards("8c"),))]
    assert len(of_kind(played, events.Bet)) == len(of_kind(played, events.Keep)) == 6


def test_a_replacement_lies_the_same_way_up():
    played = stacked("two-card-stud-with-a-draw", "2c 3d Ah As", "Kc Kd", pat=False)
    assert played.request["players"][0]["cards"] == "[Ah] As"


def test_a_fold_replays_the_turning():
    hands = "9c 2c 3c 4c 5c", "9d Td 2d 3d 4d", "Th 2h Jh 3h 4h"

    def folds(choices, table, player):
        return player.name == "Bob" and len(player.shown) == 2

    played = stacked("beat-your-neighbour", *hands, folds=folds)
    assert turned(played) == "9c 9d Td 9c Th 2c 3c 4c 5c"
    assert played.outcome.winners == {"high": ("Cy",)}


def test_a_matched_card_goes_to_its_holder_and_a_folded_rank_is_dead():
    played = stacked("butcher-boy", "", "", "", top="2c 3c 4c 2d 3d 5c 2h 2s", folds=folding("Bob"))
    assert [(match.player, match.holder, match.dead) for match in of_kind(played, events.Match)] == [
        ("Ann", "Ann", False),
        ("Ann", "Bob", True),
        ("Cy", "Ann", False),
        ("Cy", "Ann", False),
    ]
    assert played.outcome.winners == {"high": ("Ann",)}


@pytest.mark.parametrize("game", ["knock-poker", "whisky-poker"])
def test_after_a_knock_each_other_player_has_one_turn(game):
    played = stacked(game, "", "", "", knocks=lambda _, table, player, turns: player.name == "Bob")
    assert [turn.player for turn in of_kind(played, events.Exchange)] == ["Ann", "Bob", "Cy", "Ann"]
    assert not of_kind(played, events.Bet)


@pytest.mark.parametrize(("game", "turns"), [("knock-poker", 52 - 15), ("whisky-poker", 30)])
def test_with_no_knock_all_show_in_the_end(game, turns):
    played = stacked(game, "", "", "", knocks=always(False))
    assert len(of_kind(played, events.Exchange)) == turns and of_kind(played, events.ShowAll)


def test_sensible_players_keep_what_matters():
    hands = "Ac Ad 9h 5s 2c", "Kh Qh 7h 3h 8c", "9c 8d 7c 6s 5d"
    drawn = of_kind(stacked("five-card-draw", *hands, pat=False), events.Exchange)
    assert [list(each.gave) for each in drawn] == [cards("9h 5s 2c"), cards("8c"), []]
    drawn = of_kind(stacked("lowball", "Ac 2d 4h Ks Kc", "7c 5d 4s 3h 2s", pat=False), events.Exchange)
    assert [sorted(each.gave) for each in drawn] == [cards("Kc Ks"), []]


def test_a_stack_must_come_from_the_pack():
    with pytest.raises(PokerError, match="can't supply the stacked A♠"):
        stacked("razz", "As", "As")
