"""The checker's form, the felt and the pictured verdict, for games that are only recipes."""

import json
from itertools import combinations
from pathlib import Path

import pytest

from pokerrules.basics.card_text import read_cards
from pokerrules.browser import table, tracker
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.parts.position import Position
from pokerrules.showdown.effect_checks import check_told
from pokerrules.showdown.verdict import outcome_of
from pokerrules.views.cards import Shown
from pokerrules.views.grid import MOST_ACROSS, cells, extent, table_cards
from pokerrules.views.played import line_of
from pokerrules.views.position import middle_rows, position_view
from pokerrules.views.verdict import headline, verdict_view
from tests.views import recipes
from tests.views.test_cards import Parsed
from tests.views.test_form import request
from tests.views.test_verdict import outcome, spoken

CASES = (Path(__file__).parents[1] / "cases" / "recipes.jsonl").read_text("utf-8").splitlines()
TRAPDOOR = outcome(*recipes.TRAPDOOR_HANDS, game=recipes.TRAPDOOR, table=recipes.TRAPDOOR_TABLE)


def laid_out(*rows):
    count = sum(word != "." for row in rows for word in row.split())
    return rules_for(find_game({"deal": "ddddd" + "t" * count, "layout": list(rows)})).layout


def test_every_random_recipe_has_a_form_and_a_verdict_that_shows_each_card_and_line():
    for case in map(json.loads, CASES[::2]):
        opened = table.link(json.dumps(case["request"]))
        result = outcome_of(case["request"])
        assert len((opened["form"]["table"] or {"spots": []})["spots"]) == result.rules.table_size
        drawn = {attributes.get("data-card") for _, attributes in Parsed(opened["answer"]["html"]).tags}
        held = [card for seat in result.position.seats for card in seat.cards]
        assert drawn >= {card.text for card in (*held, *result.position.table)}
        for seat in result.left:
            for id, hand in result.hands.get(seat.name, {}).items():
                share, borrowed = result.rules.share(id), set(hand.cards) - {*seat.cards, result.position.common}
                if borrowed and share.lines:
                    assert borrowed <= {result.position.table[at - 1] for at in line_of(result, seat, share, hand)}


@pytest.mark.parametrize(
    ("rows", "size"),
    [
        (("1 . 2", "3 7 4", "5 . 6"), (3, 3)),
        ((". . 6 . .", ". 4 . 5 .", "1 . 2 . 3"), (3, 3)),
        (("1 2 3 . .", ". . . 10 .", "4 5 6 . 12", ". . . 11 .", "7 8 9 . ."), (3, 5)),
        ((" ".join(map(str, range(1, 20))), "20"), (3, MOST_ACROSS)),
    ],
)
def test_a_grid_is_as_small_as_its_layout_allows_and_no_card_covers_another(rows, size):
    found = cells(laid_out(*rows)).values()
    assert tuple(halves / 2 for halves in extent(found)) == size
    assert all(max(abs(one[0] - other[0]), abs(one[1] - other[1])) >= 2 for one, other in combinations(found, 2))


def test_a_table_that_is_partly_turned_numbers_the_spots_to_come():
    view = table_cards(laid_out("1 . 2", "3 5 4"), [Shown(card) for card in read_cards("As Kd").cards])
    assert (spoken(view), Parsed(view).text) == (["ace of spades", "king of diamonds"], "345")


def test_without_a_grid_the_table_is_given_by_its_lines_or_its_rows():
    def names(game):
        return [name for name, _ in middle_rows(rules_for(find_game(game)), TRAPDOOR.position.table)]

    assert (names("criss-cross"), names(recipes.ELEVATOR)) == (
        ["Row", "Column"],
        ["Top row", "Middle row", "Bottom row"],
    )


def test_three_shares_say_who_won_what_and_with_which_cards():
    assert headline(TRAPDOOR) == "Ann wins high and the high spade; Bob wins the badugi."
    view = verdict_view(TRAPDOOR)
    assert Parsed(view).text.startswith("Ann and Bob share the pot.high Ann full house")
    assert "From the top row" in Parsed(view).text and "From the bottom row" in Parsed(view).text
    assert {"five of spades, dead, kills", "five of diamonds, dead", "queen of hearts, not played"} <= {*spoken(view)}


def test_a_position_does_not_say_what_is_dead_unless_asked():
    views = (position_view(TRAPDOOR.rules, TRAPDOOR.position, show_wild=asked) for asked in (False, True))
    assert [("dead" in view, "kills" in view) for view in views] == [(False, False), (True, True)]


def test_a_scoop_and_a_void_deal_point_at_their_cards():
    sevens = {"deal": "ddddd|", "effects": [{"on": "showdown", "cards": ["7"], "count": 2, "do": "scoop"}]}
    scooped = outcome("7c 7d 2h 3s 9c", "Ac Ad Ah Ks Kc", game=sevens)
    void = outcome("[Ac] 7d", "", game=recipes.PITFALLS)
    assert [headline(scooped), headline(void)] == ["Ann scoops the pot.", "The deal is void. The pot stays."]
    lit = [[card for card in spoken(verdict_view(each)) if "highlighted" in card] for each in (scooped, void)]
    assert [len(cards) for cards in lit] == [2, 1]


def test_guts_names_no_amount_that_nobody_gave():
    hand = request(recipes.GUTS, "Ah Ad 2c", "Kh Kd 3c", table="Qh Qd 4c")
    unknown, known = table.settle(hand), table.settle(hand | {"pot": 300, "options": {"cap": 200}})
    assert "$" not in unknown["html"] and "Pair of queens" in unknown["html"]
    assert [(each["next"]["pot"], each["next"]["dealStays"]) for each in (unknown, known)] == [
        (None, True),
        (200, True),
    ]


def test_the_cards_so_far_kill_put_out_or_spoil():
    assert tracker.so_far(request(recipes.TRAPDOOR, "Ks", "", table=recipes.TRAPDOOR_TABLE))["dead"] == ["5"]
    assert tracker.so_far(request(recipes.PITFALLS, "[Ac] 3d", "[Kc] 9d", table="9h"))["out"] == [1]
    assert "Bob got the 7♦" in tracker.so_far(request(recipes.PITFALLS, "", "[Kc] 7d"))["void"]


def test_the_start_of_a_hand_is_read_although_the_deal_never_left_it_so():
    kentrel = {"deal": "dddd{discard 1}{flip 1}|u|u|u|d|"}
    hand = {"game": kentrel, "players": [{"cards": "[?? ?? ??] 5c", "folded": True}, {}]}
    assert table.settle(hand)["headline"] == "Player 2 wins."


def test_each_trigger_has_its_own_question_and_any_answers_are_accepted_together():
    queens, kings = table.form(recipes.TWO_TRIGGERS, {})["wild"]["asks"]
    assert "queen" in queens["about"] and "king" in kings["about"]
    rules = rules_for(find_game(recipes.TWO_TRIGGERS))
    for one in queens["choices"]:
        for other in kings["choices"]:
            check_told(rules, Position((), wild_now=tuple({*one["entries"], *other["entries"]})))


def test_up_cards_are_tracked_among_the_table_cards_and_only_where_their_order_is_kept():
    follow = recipes.TWO_TRIGGERS["effects"][:1]
    form = table.form({"deal": "ddu|tt|u|t|", "effects": follow}, {})
    assert (form["hand"]["turns"], [spot["turn"] for spot in form["table"]["spots"]]) == ([None, None, 0, 3], [1, 2, 4])
    assert form["wild"]["tracks"]
    assert not table.form({"deal": "du|u|u|u|{twist}|", "effects": follow}, {})["wild"]["tracks"]


def test_declaring_offers_the_shares_by_their_names():
    asked = table.form(recipes.SEVEN_TWENTY_SEVEN, {"declare": True})["declare"]
    assert asked == [("high", "The 27"), ("low", "The 7"), ("both", "Both")]


def test_a_three_that_matches_the_pot_is_never_unpaid():
    (matching,) = (each for each in table.game("baseball")["variations"] if "variations" in each["options"])
    assert {card[0] for card in table.form("baseball", matching["options"])["payFor"]} == {"9"}


def test_dropping_high_low_drops_declaring_but_only_meanwhile():
    assert table.form("four-by-four", {"split": "high"})["implied"] == {"declare": False}
    assert table.settings("four-by-four", {"split": "high"})["options"] == {"split": "high"}


@pytest.mark.parametrize("recipe", [{"deal": "ddx"}, {"like": "snap"}, {"shares": 7}, {"deal": "d" * 12}, {"x": 1}])
def test_a_bad_recipe_in_a_link_is_refused_in_a_players_words(recipe):
    opened = table.link(json.dumps({"game": recipe, "players": [{}]}))["answer"]
    assert opened == table.recipe_link(json.dumps(recipe), None)["refused"]
    assert opened["fault"]["message"].startswith("This link ") and "recipe" not in opened["fault"]["message"]


def test_a_recipes_own_words_stay_text():
    tricky = "<img src=x>"
    shares = [{"ranking": "high", "id": id, "name": tricky + id} for id in "abc"]
    recipe = {"name": tricky, "deal": "ddddd|", "shares": shares, "call": "Ann always wins."}
    views = table.settle(request(recipe, "Ks Kh 9d 8c 7h", "6s 4h 3d 2c Ah"))["html"], table.call(recipe, {})
    for view in views:
        assert "<img" not in view and tricky in Parsed(view).text and "always" not in view
