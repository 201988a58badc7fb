"""Each step and demand that a recipe may use, on a stacked pack."""

from random import Random

import pytest

from pokerrules import PokerError
from pokerrules.play import events
from pokerrules.play.betting import MOST_PASSES
from pokerrules.play.choices import Choices
from pokerrules.play.dealer import MOST_VOID, Stack, play
from tests.differences import differences
from tests.play.deals import always, cards, check_deal, of_kind, rules, stacked

STUD = "ddu|u|u|u|d|"


def game(deal, *effects, size=5, **more):
    return {"deal": deal, "effects": list(effects), "options": {"hand-size": size}, **more}


def up(do, card, **more):
    return {"on": "up", "do": do, "cards": [card], **more}


def at(spot, do):
    return {"on": "table", "do": do, "spots": [spot]}


def hands(played):
    return [player["cards"] for player in played.request["players"]]


def test_flipped_cards_follow_the_hole_cards_in_the_order_that_they_came_up():
    played = stacked(
        game("ddd{flip 1}d{flip 2}d"), "2c 3c 4c 5c 6c", "", flips=lambda _, __, player, n: player.hidden[:n]
    )
    assert hands(played)[0] == "[5c 6c] 2c 3c 4c"


def test_a_flip_keeps_a_pair_in_the_hole_where_the_hole_card_is_wild():
    recipe = game("ddddd{flip 4}") | {"options": {"wild": "lowest-hole-rank"}}
    assert hands(stacked(recipe, "Ac Kd Qh 3c 3d", "", pat=False))[0].startswith("[3")


def test_a_discard_goes_by_the_table():
    played = stacked(game("dddttt{discard 1}"), "Ac 7d 2h", "", table="7c 7h 2s", pat=False)
    assert hands(played)[0] == "7d 2h"


def test_a_twist_is_paid_for_and_the_request_says_what_followed_the_queen():
    recipe = game("duuuu{twist}", up("follow", "Q"))
    played = stacked(
        recipe, "2c 3c 4c 5c 6c Qh", "2d 3d 4d 5d 6d 9s", twists=lambda _, __, player, price: player.cards[1]
    )
    assert hands(played) == ["[2c] Qh 4c 5c 6c", "[2d] 9s 4d 5d 6d"]
    assert (played.request["wild_now"], played.request["pot"]) == (["9"], 20)


def test_a_draw_picks_up_the_hand_but_what_was_wild_stays_wild():
    played = stacked(
        game("ddduu{draw 1}t", up("follow", "Q"), at(1, "fold")), "2c 3c 4c Qc 5c", "2d 3d 4d 8d 9d", table="5h"
    )
    assert hands(played) == ["2c 3c 4c Qc 5c", "2d 3d 4d 8d 9d"]
    assert played.request["wild_now"] == ["8"] and len(played.outcome.left) == 2


def test_a_push_has_no_bets_inside_it():
    played = stacked(
        game("{push}", size=1), "", "", top="8c 2c", keeps=lambda _, __, player, card: player.name == "Bob"
    )
    assert hands(played) == ["2c", "8c"] and not of_kind(played, events.Bet)


def test_the_last_card_offered_must_be_kept():
    played = stacked(game("{offer 3}", size=1), "", "", top="2c 3c 4c 5c 6c 7c", keeps=always(False))
    assert hands(played) == ["4c", "7c"] and played.table.discards == cards("2c 3c 5c 6c")


def test_the_highest_bid_picks_first_and_every_bid_is_paid():
    bids = {"Ann": 5, "Bob": 20, "Cy": 5}
    played = stacked(
        game("{auction}", size=1), "", "", "", top="9c 2c Ac", pat=False, bids=lambda _, __, who: bids[who.name]
    )
    assert hands(played) == ["9c", "Ac", "2c"] and played.request["pot"] == 15 + 30


@pytest.mark.parametrize(("step", "top_price"), [("{buy 2}", 0), ("{buy 2 top-costs-most}", 15)])
def test_a_bought_card_is_replaced_at_its_price(step, top_price):
    places = {"Ann": 1, "Bob": None, "Cy": 1}
    played = stacked(
        game(step, size=1), "", "", "", top="2c 3c 4c 5c", buys=lambda _, __, who, *prices: places[who.name]
    )
    assert hands(played) == ["3c", "5c", "4c"]
    assert [each.price for each in of_kind(played, events.Buy)] == [10, top_price, 10]


@pytest.mark.parametrize(("deal", "message"), [("dd{open J progresive}", "progressive"), ("dd{draw 2 fast}", "no use")])
def test_a_step_is_played_only_in_its_own_manner(deal, message):
    with pytest.raises(PokerError, match=message):
        rules(game(deal, size=2))


def test_players_hit_towards_a_total_and_stop_there():
    values = {"A": [1, 11], "courts": 0.5}
    shares = [{"ranking": "points", "id": f"near-{goal}", "goal": goal, "values": values} for goal in (27, 7)]
    played = stacked(game("du{hit}", shares=shares), "Tc 8c 9c", "3d 4d", "Th 9h 2h Ts", pat=False)
    assert hands(played) == ["[Tc] 8c 9c", "[3d] 4d", "[Th] 9h 2h Ts"]
    assert len(of_kind(played, events.Bet)) == 2


def test_hits_leave_enough_for_the_table():
    played = stacked(game("du{hit}ttt"), "", "", hits=always(True))
    assert not played.table.pack and len(played.table.face_up) == 3


@pytest.mark.parametrize(("step", "needed"), [("{open Q}", "QQQQ"), ("{open Q progressive}", "QKAA")])
def test_without_openers_all_ante_again(step, needed):
    played = stacked(game(f"dd{step}", size=1), "", "", pat=False)  # a hand of one card is never a pair
    passes = of_kind(played, events.NobodyOpens)
    assert "".join(each.needed for each in passes[:4]) == needed
    assert [pay.reason for pay in of_kind(played, events.Pay)] == ["ante"] * (MOST_PASSES + 1)


def test_the_first_with_openers_opens():
    (bet,) = of_kind(stacked(game("ddddd{open J}"), "Tc Td 2c 3d 9h", "2d 2h 3c 3h 7s", "Ac Ad"), events.Bet)
    assert (bet.opener, bet.reason) == ("Bob", "openers")


def test_a_forehead_is_played_by_the_other_cards():
    recipe = game("{forehead}{hold-or-drop}", size=1, losers="match")
    played = play(rules(recipe), 3, 1, Stack([cards("As"), cards("2c"), cards("3c")]))
    assert of_kind(played, events.HoldOrDrop)[0].held == ("Ann",)
    played = play(rules(recipe), 3, 1, Stack([cards("As"), cards("Ah"), cards("3c")]))
    assert of_kind(played, events.HoldOrDrop)[0].held == ()


@pytest.mark.parametrize(("cap", "prices"), [(None, [15, 30]), (22, [15, 22])])
def test_matching_the_pot_or_folding(cap, prices):
    recipe = game(STUD, up("pay-or-fold", "4", price="pot"), up("extra-card", "4"))
    dealt = "2c 3c 4c", "2d 3d 4d", "2h 3h 5h"
    played = stacked(recipe, *dealt, options={"cap": cap}, pays_to_stay=lambda _, __, who, price: who.name == "Ann")
    assert [(each.price, each.paid) for each in of_kind(played, events.PayOrFold)[:2]] == [
        (prices[0], True),
        (prices[1], False),
    ]
    assert played.request["players"][1] == {"name": "Bob", "cards": "[2d 3d] 4d", "folded": True}


def test_extra_cards_stop_at_eleven():
    played = stacked(game("ddddduuuu", up("extra-card", "4")), "2c 3c 5c 6c 7c 4c 8c 4d 9c 4h 4s", "")
    assert len(played.table.players[0].hand) == 11


def test_a_kill_after_a_fold_brings_nobody_back_and_one_before_puts_nobody_out():
    dealt = "2c 3c 4c 5c 9c", "2d 3d 4d 5d 8d", "2h 3h 4h 5h 7h"
    for first, second, left in (("fold", "kill", 2), ("kill", "fold", 3)):
        played = stacked(game("ddddutt", at(1, first), at(2, second)), *dealt, table="9d 9h")
        assert len(played.outcome.left) == left and differences(played.request) == {}


def test_a_void_deal_is_dealt_again_for_the_same_pot():
    played = stacked(game(STUD, up("redeal", "Qs")), "2c 3c 4c Qs", "", pat=False)
    void, again, *_ = (each.outcome for each in of_kind(played, events.Settle))
    assert (void.now.void, void.carried) == (True, 30) and again.position.pot > 30
    assert [pay.reason for pay in of_kind(played, events.Pay)] == ["ante"]


def test_a_deal_that_is_always_void_is_given_up():
    played = play(rules(game("uuuuu", up("redeal", "spades"))), 9, 0)
    assert len(of_kind(played, events.Settle)) == MOST_VOID and played.outcome.carried == 45


def test_a_card_that_was_never_turned_spoils_nothing():
    recipe = game("ddddd|{roll}|{roll}", up("redeal", "Qs"))
    played = stacked(recipe, "", "Qs", "", folds=lambda _, __, player: player.name == "Bob")
    assert played.outcome.winners and "Qs" not in hands(played)[1]


def test_a_lone_holder_plays_the_hand_out_against_the_dummy():
    recipe = game("dd{extra-hand 3}{hold-or-drop}d", size=3, losers="match", dummy=True)
    played = stacked(recipe, "Kc Kd 2c", "3c 4d", table="Ac Ad 5h", holds=lambda _, __, player: player.name == "Ann")
    assert hands(played) == ["Kc Kd 2c", "3c 4d"]
    assert (played.outcome.carried, played.outcome.owes, played.table.pot) == (10, {"Ann": 10}, 20)


def test_guts_that_nobody_can_win_still_ends():
    class Stubborn(Choices):
        holds = always(True)

    played = play(rules(game("dd{hold-or-drop}", size=2, losers="match")), 12, Stubborn(Random(0)), watched=True)
    check_deal(played)
    assert played.table.pot


def test_the_discards_come_back_for_cards_after_a_draw():
    greedy = {"discards": lambda _, __, player, most: player.cards[:most]}
    played = stacked(game("ddddd{draw 5}uttt"), *[""] * 7, **greedy)
    assert len(played.table.face_up) == 3 and any(each.reshuffle for each in of_kind(played, events.Shuffle))


def test_any_two_shares_are_declared_by_the_cards():
    recipe = game("ddddd", shares=[{"ranking": "badugi"}, {"ranking": "points", "goal": "most"}])
    played = stacked(recipe, "Ac 2d 3h 4s 5c", "Kc Qc Jc Tc 9c", options={"declare": True})
    assert [player["declare"] for player in played.request["players"]] == ["badugi", "points"]


def test_a_draw_keeps_what_its_ranking_wants():
    for ranking, thrown in (({"ranking": "badugi"}, "Kc 3d"), ({"ranking": "points", "goal": "most"}, "Ac 2d 3d")):
        played = stacked(game("dddd{draw 4}", shares=[ranking]), "Ac 2d 3d Kc", "", pat=False)
        assert set(of_kind(played, events.Exchange)[0].gave) == set(cards(thrown))


def test_a_wild_rank_that_everyone_can_see_counts_in_who_opens():
    def second_opener(game):
        hands = [cards("4c 9d 3s 5h"), cards("8c 8d 2h Kd"), cards("6c 7d Ac Qs")]
        happened = play(rules(game), 3, Choices(Random(1), folding=False), Stack(hands)).events
        return [(each.opener, each.showing) for each in happened if isinstance(each, events.Bet)][1]

    assert second_opener("kankakee") == ("Bob", "pair of kings")
    assert second_opener("low-hole-wild") == ("Cy", "ace high")


def test_players_declare_before_the_last_card_is_rolled():
    happened = play(rules("howdy-doody"), 2, Choices(Random(1), folding=False)).events
    order = "".join({events.Turn: "t", events.Say: "d", events.Bet: "|"}.get(type(each), "") for each in happened)
    assert order == "||tt|tt|tt|tt|ddtt"


def test_discards_are_dealt_again_so_that_seven_can_play_super_stud():
    played = play(rules("super-stud"), 7, Choices(Random(1), folding=False))
    assert [len(seat.cards) for seat in played.outcome.position.seats] == [7] * 7
    assert any(each.reshuffle for each in played.events if isinstance(each, events.Shuffle))
    assert (rules("super-stud").most_players, rules("irish").most_players) == (7, 11)
