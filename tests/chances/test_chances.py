"""Chances that can be worked out by hand, or by the reference engine."""

import json
from itertools import islice
from pathlib import Path

import pytest

import pokerrules
from pokerrules.chances.asking import estimate_of
from pokerrules.chances.outs import outs
from tests.chances.unfinished import asking, by_the_reference

CASES = [json.loads(line) for line in (Path(__file__).parents[1] / "cases/chances.jsonl").read_text().splitlines()]
FLUSH_DRAW = asking("texas-holdem", "As Ah", "Kh Qh", table="Jh 7h 2c 3s")
FIVE_CARDS = "du|u|u|u|"


def chances(*args, **fields):
    return pokerrules.chances(asking(*args, **fields), deals=400)


def endings(request, count=60):
    """Finished one by one, and as many from a sample's rows, where there is one."""
    deals = estimate_of(request).deals
    rows = deals.sample.rows(list(islice(deals.drawn, count))) if deals.sample else []
    return [deals.at_random() for _ in range(count)] + list(map(deals.blanks.filled, rows))


def folded(cards):
    return {"cards": cards, "folded": True}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["request"]["game"])
def test_the_cases(case):
    found = pokerrules.chances(case["request"])
    assert found.exact == ("note" not in case)
    assert found.margin <= 0.01
    assert found.chances == pytest.approx(case["expect"]["chances"], abs=found.margin or 1e-6)


def test_the_answer_as_json():
    exact = {"chances": {"Ann": 0.818182, "Bob": 0.181818}, "deals": 44, "exact": True}
    assert pokerrules.chances(FLUSH_DRAW).to_json() == exact
    assert list(chances("texas-holdem", "As Ah", "").to_json().items())[1:] == [
        ("deals", 400),
        ("exact", False),
        ("margin", 0.05),
    ]


@pytest.mark.parametrize(
    ("request_", "deals"),
    [
        (asking("texas-holdem", "As Ah", "Kh Qh", table="Jh 7h 2c"), 990),
        (asking("texas-holdem", "As Ah", "?? ??", table="Jh 7h 2c 3s 9d"), 990),
        (asking("texas-holdem", "As Ah", "Kh Qh", folded("?? ??"), folded("2h 3h"), table="Jh ?? 2c 3s 9d"), 42),
        (asking("short-deck-holdem", "As Ah", "Kh Qh", table="Jh 7h"), 4060),
        (asking("criss-cross", "6s Td 3d 7c", "9d 5d Qs 3h", table="8s Kc Kh"), 41 * 40),
        (asking("criss-cross", "6s Td 3d 7c", "9d 5d Qs 3h", table="?? Kc ?? 7d 2s"), 41 * 20),
        (asking({"deal": "ddddd|ttt", "lines": [[1]]}, "As Ah 2c 3c 4c", "Kh Qh 9d 9c 2s"), 42),
        (asking("seven-card-stud", "[?? Ah] 2c 3c 4c 9s", "[Kh Qh] 9d 9c 2s 3s [Td]"), 40 * 39 // 2),
        (asking("kankakee", "[As Ah] ?? ?? 4c 9s [7d]", "[Kh Qh] 9d 9c 2s 3s [Td]"), 40 * 39),
        (asking("beat-your-neighbour", "As ?? ?? ?? ??", "2c 3c 4c 5c 6c"), 1),
    ],
)
def test_orders_and_cards_that_cannot_matter_are_not_counted(request_, deals):
    estimate = estimate_of(request_)
    assert estimate.deals.total == deals


FOLLOW = {"deal": FIVE_CARDS, "effects": [{"on": "up", "cards": ["Q"], "do": "follow"}]}
SECOND = {"like": "texas-holdem", "shares": [{"ranking": "high", "place": 2}]}
SHORT = {"pack": "stripped-24"}


@pytest.mark.parametrize(
    "request_",
    [
        # The order dealt, and a folded player's unseen up card.
        asking(FOLLOW, "[As] 9d Qc Td _", "[Ks] Kd Jc 9c _", options=SHORT),
        asking(FOLLOW, "[As] 9d Qc Td Th", folded("[9s] Jh ??"), "[Ks] Kd Jc 9c _", options=SHORT),
        # A kill, side pots, a qualifier that leaves the pot, second place, a dummy, a scoop and a redeal.
        asking("heaven-and-hell", "As Ad 9c 9d 4h", "Ks Kd Kh 2c 3c", table="2d 5s 7h 8s Jd Qc 4s 6d Th _"),
        asking("texas-holdem", {"cards": "Kh Qh", "all_in": 420}, "As Ah", "Jc Td", table="Jh 7h 2c 3s _", pot=1200),
        asking("trips-to-win", "As Ad 9c 9d ??", folded("")),
        asking(SECOND, "As Ah", "Kh Qh", "7c 8c", table="Jh 7h 2c 3s _"),
        asking("beat-the-deck", "9s 9d 2c", "Kh Qh 3d", table="As 8d _"),
        asking("deuces-jacks-and-the-axe", "7s 3d 4c 9h Ts Qc _", "[2s Jd] Ac Ah 5d 6c [Ks]"),
        asking("black-mariah", "[7s 3d] 4c 9h Ts ?? [7d]", "[2s Jd] Ac Ah 5d 6c [Ks]"),
    ],
)
def test_every_deal_comes_to_what_the_reference_says(request_):
    """A _ is a card to come."""
    found = pokerrules.chances(json.loads(json.dumps(request_).replace(" _", "")))
    assert found.exact
    assert found.chances == pytest.approx(by_the_reference(request_))


def test_what_the_host_says_is_wild_stands_until_a_queen_overturns_it():
    hands = "[5s] 8d 7c 6d 4h", "[Ks] Kd Kc 5c"  # four kings, until a queen leaves three against a straight
    found = chances(FOLLOW, *hands, wild_now=["5"])
    assert found.exact
    assert found.chances["Ann"] == pytest.approx(4 / 43)


def test_an_extra_card_is_dealt_for_a_card_to_come_and_weighed_rightly():
    game = {"deal": "du|u|", "options": {"hand-size": 1}, "effects": [{"on": "up", "cards": ["2"], "do": "extra-card"}]}
    found = chances(game, "[Ks] 3d 4d", "[9s] 5c")
    # Bob needs an ace, or a king to tie; after any of four deuces he gets another try.
    assert found.exact
    assert found.deals == 43 + 4 * 46
    assert found.chances["Bob"] == pytest.approx(5.5 / 47 + 4 / 47 * 5.5 / 46)


@pytest.mark.parametrize(
    ("game", "hands"),
    [
        ("baseball", ("[As Kd] 4c", "[2c 2d] 9h")),
        ("baseball", ("As Kd 4c 7d 8d", "2c 2d 9h 5s")),
        ("baseball", ("[As Kd] 4c [7d] 8d 9d Td", "[?? ??] ?? 5s 6s 7s")),
        ("blind-baseball", ("4c 4d", "")),
    ],
)
def test_each_four_that_shows_earns_one_card(game, hands):
    for position in endings(asking(game, *hands)):
        for seat in position.seats:
            showing = seat.cards if game == "blind-baseball" else seat.up_cards
            assert len(seat.cards) == 7 + sum(card.rank == 4 for card in showing)


def test_a_short_deck_turns_a_common_card_or_is_refused():
    for position in endings(asking("seven-card-stud", *[""] * 8), 3):
        assert position.common
        assert {len(seat.cards) for seat in position.seats} == {6}
    assert not endings(asking("seven-card-stud", *[""] * 7, folded("?? ?? ??")), 1)[0].common
    for position in endings(asking("super-stud", *[""] * 7), 3):  # by dealing the discards again
        assert len({card for seat in position.seats for card in seat.cards}) == 7 * 7
    for game in ("baseball", "blind-baseball"):
        for position in endings(asking(game, *[""] * 7)):
            assert sum(len(seat.cards) for seat in position.seats) + bool(position.common) <= 52
    with pytest.raises(pokerrules.PokerError, match="can't finish this deal for nine players"):
        chances("seven-card-stud", *[""] * 9)


def test_the_deal_ends_when_the_cards_leave_one_player():
    game = {"deal": FIVE_CARDS, "effects": [{"on": "up", "cards": ["spades"], "count": 2, "do": "out"}]}
    found = chances(game, "[Ad] Ac Ah 2s", "[3d] 7c 9h 4s")
    assert found.exact
    assert found.deals == 11 + 33 * 43
    assert found.chances == pytest.approx({"Ann": 33 / 44, "Bob": 11 / 44})


def test_a_center_card_answers_each_pair():
    for position in endings(asking("dirty-schultz", "[As Kd] 7c 7d", "[2c 2d] 9h", options={"centre-card": True})):
        ranks = [[card.rank for card in seat.up_cards] for seat in position.seats]
        assert len(position.table) == sum(each.count(rank) > 1 for each in ranks for rank in set(each))


def test_a_discard_is_chosen_before_the_cards_to_come():
    request = asking("pineapple", "As 2c Ah", "Kh Qh")
    assert {position.seats[0].cards for position in endings(request, 10)} == {pokerrules.parse_cards("As Ah")}
    request = asking("crazy-pineapple", "As 2c Kd", "Kh Qh", table="2d 2h 9c Ks Kc")
    assert {position.seats[0].cards for position in endings(request, 10)} == {pokerrules.parse_cards("As 2c")}
    assert not pokerrules.chances(request, deals=10).exact


def test_cards_still_to_be_discarded_are_not_taken_for_extra_cards():
    game = {"deal": "ddddd{discard 3}u", "effects": [{"on": "up", "cards": ["K"], "do": "extra-card"}]}
    for position in endings(asking(game | {"options": {"hand-size": 2}}, "8c 8d 2h 7c Kd", ""), 3):
        assert position.seats[0].cards[:2] == pokerrules.parse_cards("8c 8d")


def test_a_hand_too_short_for_a_low_keeps_its_low_cards():
    for position in endings(asking("kentrel", "[As 2c Kd 3h]", ""), 5):
        assert set(position.seats[0].cards[:3]) == set(pokerrules.parse_cards("As 2c 3h"))


def test_a_table_that_is_partly_turned_may_be_given_as_it_lies():
    hands = "As Ah", "Kh Qh"
    in_rows = chances("double-board-holdem", *hands, table="Jh 7h 2c 9d / 3s 4s Kd Qs")
    assert in_rows == chances("double-board-holdem", *hands, table="Jh 7h 2c 3s 4s Kd 9d Qs")


def test_a_rank_alone_will_do_where_no_suit_can_count():
    assert chances("guts", "K K", "") == chances("guts", "Kc Kd", "")
    assert chances("razz", "A 2 3 4 9 K Q", "5 6 7 8 8 K").chances["Bob"] == pytest.approx(12 / 39)


def test_dead_cards_may_be_left_out_as_at_a_showdown():
    table = "2d 5s 7h 8s Jd Qc 4s 6d Th"
    short = chances("heaven-and-hell", "As Ad 9c 9d", "Ks Kd Kh 2c 3c", table=table)
    assert short == chances("heaven-and-hell", "As Ad 9c 9d 5h", "Ks Kd Kh 2c 3c", table=table)


def test_a_hand_that_is_over():
    assert chances("texas-holdem", "", folded("As Ah")).to_json() == {"chances": {"Ann": 1}, "deals": 1, "exact": True}
    assert chances("black-mariah", "[As Ah] Qs", "[2c 2d]").chances == {"Ann": 0, "Bob": 0}
    assert chances("spades", "[As Ah] 2s 3s", "[2c 2d] 4h").chances == {"Bob": 1}


def test_stakes_make_side_pots_and_an_unmatched_bet_goes_back():
    hands = {"cards": "As Ah", "put_in": 300}, {"cards": "Kh Qh", "put_in": 100}
    assert chances("texas-holdem", *hands, table="Jh 7h 2c 3s").chances["Bob"] == pytest.approx(8 / 44 / 2)


def test_wild_now_may_repeat_what_the_table_says():
    request = asking("cincinnati-liz", "Ac 5s 2s 5d 5h", "Kd 3s 6c Ah Qc", table="3c 8s Qd Ks")
    assert pokerrules.chances(request | {"wild_now": "3"}) == pokerrules.chances(request)


def test_a_round_of_three_five_seven_is_told_by_the_cards():
    assert chances("three-five-seven", "3s 9d 9c", "Ks Kd Ac").chances == {"Ann": 1, "Bob": 0}
    assert chances("three-five-seven", "3s 9d 9c 2h ??", "Ks Kd Ac 7h 8h").chances["Ann"] == pytest.approx(12 / 43)


def test_cards_speak_and_a_rank_is_named_at_its_best():
    hands = {"cards": "As Ah Ad Kc Kd", "declare": "low"}, "2c 3d 4h 6s 7c"
    assert chances("five-card-draw", *hands, options={"split": "high-low", "declare": True}).chances["Ann"] == 0.5
    named = {"options": {"wild": ["named-rank"]}}
    assert (
        chances("five-card-draw", "2s 2h 2d Kc Kd", {"cards": "As Ah Ad Ac 9d", "named": "5"}, **named).chances["Ann"]
        == 1
    )


def test_a_seed_fixes_the_answer_however_the_work_is_cut_up():
    for game in ("follow-the-queen", "baseball", "dakota", "spades"):
        request = asking(game, "[As Ks] 7d", "[9d 9c] 5h")
        estimate = estimate_of(request, 300, seed=7)
        while not estimate.is_done:
            estimate.advance(37)
            assert estimate.so_far.margin == pytest.approx(estimate.tried**-0.5)
        assert estimate.so_far == pokerrules.chances(request, deals=300, seed=7) != pokerrules.chances(request, 300, 8)


def test_the_cards_that_would_win():
    def hoped(request):
        estimate = estimate_of(request)
        estimate.finish()
        return [(name, " ".join(map(str, cards)), part) for name, cards, part in outs(estimate)]

    assert hoped(FLUSH_DRAW) == [("Bob", "Th 9h 8h 6h 5h 4h 3h 2h", 1)]
    assert hoped(asking("texas-holdem", "As Ah", "Kh Qh", table="Jh 7h 2c")) == []
    assert hoped(asking("five-card-draw", "2s 3d 4c 5h", "Kc Kh 5d 9s Ts")) == [("Ann", "As Ah Ad Ac 6s 6h 6d 6c", 1)]
    stud = asking("seven-card-stud", "[As Ah] 2c 3d 9s Kd", "[5h 6c] 7d 8s Qc Jd")
    assert hoped(stud) == [("Bob", "9h 9d 9c 4s 4h 4d 4c", None)]


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        ("As Ah", "bad-request"),
        (asking("texas-holdum", "As Ah"), "unknown-game"),
        (asking("texas-holdem", "As Ah", "As"), "duplicate-card"),
        (asking("texas-holdem", "As Ah Ad", ""), "card-count"),
        (asking("texas-holdem", "As Ah", "", table="2c 3c 4c 5c 6c 7c"), "card-count"),
        (asking("texas-holdem", folded("As Ah")), "nobody-in"),
        (asking("texas-holdem", {"declare": "high"}, ""), "bad-request"),
        (asking("texas-holdem", {"all_in": 500}, ""), "bad-pot"),
        (asking("short-deck-holdem", "2s", ""), "not-in-pack"),
        (asking("follow-the-queen", "", "", wild_now=["5", "9"]), "bad-request"),
        (asking("follow-the-queen", "[As Ks] Qd", folded(""), "[2c 2d] 9h"), "unknown-card"),
        (asking("wild-widow", "As Ah", "", wild_now="5"), "unknown-card"),
        (asking("double-board-holdem", "As Ah", "", table="2c 3c 4c 5c / 6c 7c"), "card-count"),
        (asking("custom", "As Ah", "Kd Kc"), "card-count"),
        (asking("butcher-boy", "As", "Ad"), "bad-request"),
    ],
)
def test_a_bad_request_gets_the_judges_kind_of_error(request_, code):
    with pytest.raises(pokerrules.PokerError) as caught:
        pokerrules.chances(request_)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        (asking("texas-holdem", "K K", ""), "Add the suits of Ann's K and K"),
        (asking("razz", "As 2d J", "", options={"wild": ["one-eyed-jacks"]}), "Add the suit of Ann's J"),
        (asking("texas-holdem", "a flush", "As Kd"), "Enter the cards of Ann"),
        (asking("baseball", "[As Ks] ?? [7c] 8c", "[2c 2h] 3d 5h"), "Ann has an extra card"),
    ],
)
def test_what_cannot_be_assumed_is_asked_for(request_, words):
    with pytest.raises(pokerrules.PokerError, match=words) as caught:
        pokerrules.chances(request_)
    assert list(caught.value.players) == ["Ann"]


@pytest.mark.parametrize("sample", [{"deals": 0}, {"deals": 10**9}, {"deals": 1.5}, {"deals": True}, {"seed": "x"}])
def test_a_bad_sample_is_refused(sample):
    with pytest.raises(pokerrules.PokerError, match="must be"):
        pokerrules.chances(FLUSH_DRAW, **sample)
