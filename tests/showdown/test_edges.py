"""Requests at the edge of what a game allows, and reasons that could mislead."""

import pytest

from pokerrules import PokerError, judge, parse_cards
from pokerrules.basics.cards import ACE, CLUBS, SPADES, bare_card
from pokerrules.hands.holding import Holding
from pokerrules.parts.position import Seat
from pokerrules.parts.rankings.high import High
from pokerrules.parts.rankings.ranking import Claim
from pokerrules.showdown.request import read_request, write_request
from tests.showdown.requests import folded, showdown

A, B = "As Kd Qc Jh Ts", "9s 9d 4c 3h 2s"
STUD, OTHER = "[5s 5h] Qh 9c 2d Kc [3h]", "[8s 8h] Jc 8d 4c 2h [Td]"


def why(*args, **fields):
    return judge(showdown(*args, **fields)).why


def test_a_replaced_hole_card_may_be_the_newest():
    assert judge(showdown("two-card-stud-with-a-draw", "As [Ad]", "[2c] 2d")).winners == {"high": ("Ann",)}


@pytest.mark.parametrize("cards", ["9s 4s Kc Kd 7h 7d Qs 6c", "Kc 9s Kd 7h 7d Qs 6c 4s", "Kc Kd 4s 9s 7h 7d Qs 6c"])
def test_baseball_with_an_extra_card_and_no_brackets_goes_by_unpaid_alone(cards):
    request = showdown("baseball", {"cards": cards, "unpaid": "9s"}, OTHER)
    assert judge(request).hands["Ann"]["high"].class_id == "two-pairs"
    assert judge(write_request(*read_request(request))).to_json() == judge(request).to_json()


def test_baseball_still_needs_a_four_for_each_extra_card():
    with pytest.raises(PokerError, match="Ann has nine cards"):
        why("baseball", "9s 4s Kc Kd 7h 7d Qs 6c 6d", OTHER)


def test_a_folded_baseball_hand_may_end_on_an_unpaid_card():
    gone = {**folded("7s 7h 4h 6c 6d Ks 9h"), "unpaid": "9h"}
    assert judge(showdown("baseball", gone, OTHER)).winners == {"last-in": ("Bob",)}


def test_star_trek_needs_no_folded_hand_once_a_queen_is_up():
    assert why("star trek", STUD, folded(""), OTHER)[0].startswith("Deuces and one-eyed jacks are wild")


def test_star_trek_takes_the_jacks_by_name():
    assert why("star trek", STUD, OTHER, wild_now="2, Js, Jh")[0] == "Deuces, the J♠ and the J♥ are wild."


def test_a_common_card_shows_stud():
    assert judge(showdown("lowball", "", folded(""), common="As")).winners == {"last-in": ("Ann",)}


@pytest.mark.parametrize(("name", "rank"), [("Sökö", "tens"), ("canadian stud", "tens"), ("Canadian", "nines")])
def test_the_name_of_a_stud_form_chooses_it(name, rank):
    assert f"{rank} for Ann" in why(name, "As Kd 9c Jh Ts", options={"wild": "lowest-hole-rank"})[0]


def test_fields_as_other_programs_write_them():
    request = showdown("custom", {"cards": A, "folded": 0, "all_in": False}, {"cards": B, "folded": 1}, pot="$1,204.35")
    assert judge(request).payouts == {"Ann": 120435}


def test_a_rank_that_is_wild_twice_over_is_said_once():
    reasons = why("follow-the-queen", STUD, OTHER, wild_now=["Q", "5"], options={"queens-wild": True})
    assert reasons[:2] == ("Queens are wild.", "Fives are too.")


def test_the_bug_is_said_to_be_fully_wild_for_low():
    hand, bug = "Jk 2c 3c 4d 6d", {"jokers": 1, "joker": "bug"}
    assert why("lowball", hand, A, options=bug)[0] == "A joker is wild."
    assert why("custom", hand, A, options={**bug, "split": "high-low"})[0].endswith("For low it is fully wild.")


def test_an_unpaid_card_whose_rank_was_changed_is_not_mentioned():
    reasons = why("chameleon", {"cards": STUD, "unpaid": "9c Kc"}, OTHER, wild_now=["5", "K"])
    assert reasons[1] == "Ann did not pay for the K♣, so it is not wild."


@pytest.mark.parametrize(
    ("bob", "slip"),
    [("6s 4d 3c 2h Ad", "lost the low to Bob"), ("7h 5c 4d 3c 2h", "only tied with Bob for low")],
)
def test_a_piggy_is_told_what_went_wrong(bob, slip):
    hands = {"cards": "7s 5d 4c 3h 2s", "declare": "both ways"}, {"cards": bob, "declare": "low"}
    reasons = why("custom", *hands, options={"split": "high-low", "declare": True})
    assert reasons[0] == f"Ann declared both ways but {slip}, and so wins nothing."


def test_a_missing_zebra_is_called_one():
    assert why("zebra-poker", A, B)[-1] == "Bob has no zebra."
    assert why("zebra-poker", B) == ("Nobody has a zebra, so the pot stays.",)


def test_the_last_resort_does_not_blame_a_qualifier_where_there_is_none():
    hands = ({"cards": cards, "declare": "high"} for cards in (B, "2c 2d 3c 4d 5c"))
    reasons = why("zebra-poker", *hands, options={"split": "high-low", "declare": True})
    assert reasons[0] == "Nobody left can win either half, so the best hand for low takes everything."


def test_a_lone_holder_is_told_why_the_pot_is_theirs():
    reasons = why("bloody-sevens", "As Kd 2c", folded(""), table="3c 4c 5c")
    assert {"Only Ann held.", "The extra hand has no seven."} <= set(reasons)


@pytest.mark.parametrize(
    ("request_", "advice"),
    [
        (showdown("dirty-schultz", STUD, table="7c"), "centre-card"),
        (showdown("bloody-sevens", "As Kd 2c"), "extra hand"),
        (showdown("spades", "[2c 2d] 3s 4s"), "two spades"),
        (showdown("four-by-four", A, options={"split": "high"}), "declare=false"),
        (showdown("custom", {"cards": ["As", "Ks", "Qs", "Js", 7]}, "2 2 2 3 4"), "suit of Ann's 7"),
        (showdown("custom", "2c 2d", table="4d 5d", options={"use": "two-and-three"}), "with this table"),
        (showdown("custom", "As Zx"), '"Zx" is not a card'),
    ],
)
def test_a_refusal_says_what_to_do(request_, advice):
    with pytest.raises(PokerError, match=advice):
        judge(request_)


def test_one_search_of_many_lines_lends_no_cards_to_the_next():
    """A rank alone equals some real card, and the search is remembered."""
    lines = [parse_cards(f"{rank}c Kh 9d") for rank in "23456"]
    for aces in ((bare_card(ACE, CLUBS), bare_card(ACE, SPADES)), parse_cards("Ac As")):
        claim = Claim(Seat("Ann", (), ()), [Holding(tuple(aces), tuple(line)) for line in lines])
        assert sorted(map(str, High().hands([claim])["Ann"].cards[:2])) == list(map(str, aces))
