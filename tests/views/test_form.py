"""What the checker asks, and what it says after a verdict."""

import json
from itertools import pairwise

import pytest

from pokerrules import PokerError
from pokerrules.basics.cards import write_cards
from pokerrules.browser import table, tracker
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.game import CUSTOM
from pokerrules.games.rules import rules_for
from pokerrules.play.dealer import NAMES, play
from pokerrules.play.events import Turn


def request(game, ann, bob, **fields):
    return {"game": game, "players": [{"name": "Ann", "cards": ann}, {"name": "Bob", "cards": bob}], **fields}


def signs(game, **options):
    wild = table.form(game, options)["wild"]
    return [choice["sign"] for choice in (wild["swaps"] if wild["start"] else wild["asks"][0]["choices"])]


def test_a_form_asks_only_what_decides_something():
    def asking(question):
        return {game.id for game in all_games() if question(table.form(game.id, {}))}

    assert asking(lambda form: "?" in form["hand"]["faces"] and form["hand"]["asks"]) == {"black-bottom-low-hole"}
    paid_for = "baseball blind-baseball chameleon rainout-baseball"
    assert asking(lambda form: form["payFor"] is not None) == set(paid_for.split())
    declared = "dakota four-by-four howdy-doody option-alley rockleigh wall-street"
    assert asking(lambda form: form["declare"]) == set(declared.split())
    guts = "beat-the-deck bloody-sevens five-card-guts guts three-card-guts three-five-seven two-plus-one"
    others = "beat-your-neighbour butcher-boy in-between screw-your-neighbour"
    assert asking(lambda form: not form["allIn"]) == {*guts.split(), *others.split()}


def test_options_change_the_form():
    assert table.form("lowball", {"form": "stud"})["hand"]["faces"] == "dduuuud"
    assert table.form(CUSTOM, {"split": "high-spade"})["hand"]["asks"]
    assert table.form("baseball", {"wild-price": 0})["payFor"] is None
    pinochle = table.form("five-card-draw", {"pack": "pinochle", "jokers": 1})
    assert (pinochle["ranks"], pinochle["copies"], pinochle["jokers"]) == ("AKQJT9", 2, 1)


def test_what_is_wild_offers_only_what_the_game_can_make_wild():
    assert " ".join(signs("follow-the-queen")) == "2 3 4 5 6 7 8 9 10 J K A Nothing"
    assert " ".join(signs("dirty-schultz", pack="twenty")) == "10 J Q K A Nothing"
    assert " ".join(signs("chameleon")) == "2 3 5 6 8 9 10 J Q K A"
    assert signs("follow-the-queen-star-trek") == ["2 + one-eyed jacks", "Nothing"]


@pytest.mark.parametrize(
    ("hands", "turner", "due"),
    [
        (("Kh", "Kd", ""), 1, 1),  # a tie is not enough
        (("Kh", "Kd 2c", ""), 1, 2),
        (("Kh", {"cards": "", "folded": True}, ""), 0, 2),
        (("Ah Ad", "2c", "Kd Qc Js 8h 6d 5c 2h"), 2, 1),  # out of cards, and the leader is passed over
        (("Ah Ad", "Kd Qc Js 8h 6d 4c 2h"), 1, 1),  # a four earned one more
        (("Ah Ad", "Kd Qc Js 8h 6d 5c 2h"), 1, 0),
    ],
)
def test_whose_turn_it_is_to_turn(hands, turner, due):
    players = [{"cards": hand} if isinstance(hand, str) else hand for hand in hands]
    assert tracker.turning({"game": "chameleon", "players": players}, turner)["due"] == due


@pytest.mark.parametrize("seed", range(8))
def test_the_tracker_asks_for_each_card_from_the_player_who_turns_it_in_a_deal(seed):
    deal = play(rules_for(find_game("chameleon")), 4, seed, watched=True)
    turns = [(at, NAMES.index(event.player)) for at, event in enumerate(deal.events) if isinstance(event, Turn)]
    assert len(turns) > 3
    for (_, turner), (at, due) in pairwise(turns):
        scene = deal.scenes[at - 1]
        players = [
            {"cards": write_cards(each.shown), "unpaid": write_cards(each.unpaid), "folded": each.folded}
            for each in scene.players
        ]
        so_far = {"game": "chameleon", "players": players, "wild_now": list(scene.now.wild)}
        assert tracker.turning(so_far, turner)["due"] == due


def test_a_refusal_speaks_of_what_a_host_can_see():
    said = table.settle(request("five-card-draw", "Jk 4h 3d 2c Ad", "8c 6d 4s 3h 2d"))["fault"]["message"]
    assert said.endswith("add one under Variations.")
    said = table.settle(request("twenty-card-poker", "2c Ah Kd Qc Jd", "Ac Kh Qs Jh Td"))["fault"]["message"]
    assert said.startswith("The 2♣ in Ann's hand") and said.endswith("or the deck under Variations.")
    with pytest.raises(PokerError, match="with the Pinochle deck together with three-card hands"):
        table.form("five-card-draw", {"pack": "pinochle", "hand-size": 3})


def test_a_link_with_no_pot_brings_no_chip():
    hand = request("lowball", "5c 4h 3d 2c Ad", "8c 6d 4s 3h 2d")
    assert [table.link(json.dumps(hand | money))["sheet"]["chip"] for money in ({}, {"pot": 7})] == [None, 1]


def test_another_table_is_named_only_where_the_money_would_move():
    hands = "5c 4h 3d 2c Ad", "8c 6d 4s 3h 2d"
    (wheel,) = table.others(request("lowball", *hands))
    assert (wheel["change"], wheel["options"]) == ({"low": "ace-to-five"}, {"low": "ace-to-five"})
    assert wheel["words"].endswith("would give the pot to Ann.")
    assert table.others(request("lowball", "7c 5h 4d 3c 2h", "Kc Kd 4s 3h 2d")) == []

    split = request("five-card-draw", "6c 4h 3d 2c Ad", "7c 5d 4s 3h 2d", options={"split": "high-low"})
    assert [other["words"].split("would ")[1] for other in table.others(split)] == ["give the low to Bob."]


def test_another_deal_or_another_game_is_not_a_ruling():
    assert table.others(request("five-card-draw", "2c 2h Ad Kc 9s", "8c 8d 4s 3h 7d")) == []
    assert table.others(request("texas-holdem", "Ah 2c", "Kd Kc", table="3h 7h 9h Jh Ks")) == []


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        (request("bloody-sevens", "As Ad 2c", "Kh Kd 3c", table="7c 9d Jh", pot=200), (350, True)),
        (request("bloody-sevens", "As Ad 2c", "Kh Kd 3c", table="7c 9d Jh"), (None, True)),
        (request("bloody-sevens", "As Ad 2c", "Kh Kd 3c", table="8c 9d Jh"), (75, True)),
        (request("zebra-poker", "As Ad 2c 3c 4c", "Kh Kd 3h 5h 6h", pot=40), (40, False)),
        (request("five-card-draw", "As Ad 2c 3c 4c", "Kh Kd 3h 5h 6h", pot=40), (None, False)),
    ],
)
def test_the_next_hand_starts_with_what_was_left_or_owed(hand, expected):
    following = table.settle(hand)["next"]
    assert (following["pot"], following["dealStays"]) == expected


@pytest.mark.parametrize(
    ("hand", "sign"),
    [
        (request("follow-the-queen", "[?? ??] Qh", "[?? ??] ??"), "Not known"),
        (request("follow-the-queen", "[?? ??] Qh 2c", "[?? ??] 7c ??"), "Not known"),  # it may have been a queen
        (request("follow-the-queen", "[?? ??] ?? Qh", "[?? ??] 2c 7c"), "7"),
        (request("follow-the-queen-star-trek", "[?? ??] ??", "[?? ??] 2c"), "Not known"),
        (request("dirty-schultz", "[?? ??] 8c 8d", "[?? ??] 2c ??"), "Not known"),
        (request("dirty-schultz", "[?? ??] 8c 8d", "", table="??", options={"centre-card": True}), "Not known"),
    ],
)
def test_the_tracker_does_not_guess_at_an_unseen_card(hand, sign):
    assert tracker.wild(hand)["sign"] == sign


def test_what_the_host_says_is_wild_is_doubted_only_where_the_cards_are_plain():
    def doubt(bob, *told, **options):
        return tracker.doubt(
            request("follow-the-queen", "[?? ??] Qh", f"[?? ??] {bob}", wild_now=told, options=options)
        )

    assert doubt("5c", "7").endswith("Fives are wild: the 5♣ followed the Q♥.")
    assert doubt("5c")
    assert [doubt("5c", "5"), doubt("??", "7"), doubt("2c", wild="2")] == [None] * 3


@pytest.mark.parametrize("end", [".", ",", ")", "!?", "”.", " …", "]", ">"])
def test_a_link_is_forgiven_the_punctuation_after_it(end):
    text = json.dumps(request("lowball", "5c 4h 3d 2c Ad", "8c 6d 4s 3h 2d"))
    assert table.link(text + end) == table.link(text)


@pytest.mark.parametrize(
    "text", ['{"players": [{"cards": "As"}', '{"players": [{}]} and', "[]", "{}.", '{"options": {"low": 1}}', "[" * 99]
)
def test_a_broken_link_is_refused_in_a_players_words(text):
    answer = table.link(text)["answer"]
    assert answer["fault"]["message"].startswith("This link ") and "JSON" not in answer["fault"]["message"]
    assert json.loads(answer["json"])["error"]["code"] == answer["fault"]["code"]


def test_only_the_hands_played_are_offered_where_they_can_decide():
    offered = ("seven-card-stud", "follow-the-queen", "omaha", "razz", "spit-in-the-ocean")
    refused = ("five-card-draw", "cincinnati", "chicago", "low-hole-wild", "deuces-jacks-and-the-axe", "bloody-sevens")
    assert tuple(game for game in (*offered, *refused) if table.form(game, {})["laid"]) == offered
    assert table.form("spit-in-the-ocean", {})["laid"]["wild"]["asks"]


def test_a_freak_of_the_house_is_noticed_though_it_is_little_known():
    hands = request("five-card-draw", "Ks Qs 9s 5s 2d", "8c 8d 4s 3h 7d")
    assert table.settle(hands)["freak"] is None
    assert table.settle(hands, freaks=["canadian"])["freak"]["change"] == {"freaks": ["canadian"]}
