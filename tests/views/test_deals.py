"""The pictures of a deal: its diagram, its walkthrough and what usually wins."""

import re
from xml.etree import ElementTree

import pytest

from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.rules import rules_for
from pokerrules.parts.deal import read_deal
from pokerrules.parts.steps import KINDS, Step
from pokerrules.play.highlights import deal_worth_showing, highlights
from pokerrules.play.tally import NOBODY, tally
from pokerrules.views.commentary import commentary
from pokerrules.views.diagram import diagram, diagram_svg
from pokerrules.views.walkthrough import walkthrough
from pokerrules.views.winning import usual_winners
from tests.play.deals import rules, stacked

ELEVATOR = {
    "deal": "dddd|tt|tt|tt|t|",
    "layout": "1 . 2 / 3 7 4 / 5 . 6",
    "lines": [[1, 7, 2], [3, 7, 4], [5, 7, 6]],
    "effects": [{"on": "table", "spots": [7], "do": "kill"}],
}


def texts(svg):
    return [each.text for each in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_a_diagram_follows_the_steps():
    assert sorted(texts(diagram_svg(rules("five-card-stud")))) == ["= a betting round"] + ["down"] * 2 + ["up"] * 3
    assert texts(diagram_svg(rules("criss-cross")))[1:8] == [*"12345", "wild", "The cross"]
    invented = rules_for(find_game({"deal": "dduu|ttt|{draw 2}|"}))
    spoken = "Two cards each, face up. A bet. Three table cards turned up. A bet. Each may exchange up to two cards."
    assert spoken in diagram(invented)


@pytest.mark.parametrize("name", KINDS)
def test_every_step_has_a_picture(name):
    step = Step(name, 3 if KINDS[name].takes else 1)
    deal = (
        f"{step}"
        if KINDS[name].first and KINDS[name].final
        else f"{step}ddddd"
        if KINDS[name].first
        else f"ddd{'dd' * (name != 'widow')}{step}"
    )
    plain = rules_for(find_game({"deal": "ddddd"}))
    drawn = plain.with_recipe(deal=read_deal(deal))
    assert diagram_svg(drawn) not in (diagram_svg(plain), diagram_svg(plain.with_recipe(deal=read_deal("ddd"))))


def test_a_layout_is_drawn_with_its_order_its_lines_and_its_marks():
    svg = diagram_svg(rules(ELEVATOR))
    assert texts(svg)[-9 - texts(svg)[::-1].index("The table") :][:8] == [*"1234567", "kills"]
    assert "The cards that play together: 1, 7 and 2. 3, 7 and 4. 5, 7 and 6." in svg
    assert "The seventh table card kills its rank" in svg


def test_a_kill_is_told_and_shown():
    played = stacked(ELEVATOR, "9c 9d 2c 3c", "Ah Kh Qh 9s", table="4d 5d 6d 7d 8d Td 9h")
    told = "The 9♥ is turned up in the middle row. That kills the nines: Ann loses the 9♣ and 9♦; Bob the 9♠."
    assert told in [moment.words for moment in commentary(played)]
    last_table = walkthrough(rules(ELEVATOR), 0, tries=6).split("<ol")[0]
    assert last_table.count('class="spot"') == 7 and "dead" in last_table and "kills" in last_table


def test_a_void_deal_is_not_charted_as_a_win():
    redealt = rules({"like": "seven-card-stud", "effects": [{"on": "up", "do": "redeal", "cards": "Qs"}]})
    counted = tally(redealt, 20, 5)
    assert counted.sides["high"].total() == 20 and not counted.sides["high"][NOBODY]
    assert any(each.table.hand > 1 for each in counted.showdowns)
    assert {len(each.rounds) for each in counted.showdowns} == {5}


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_every_game_is_drawn_walked_through_and_charted(game):
    svg = diagram_svg(rules_for(game))
    assert texts(svg) and "currentColor" not in svg and "var(" not in svg
    assert walkthrough(rules_for(game), 0, tries=1).count("</li>") > 3
    assert ("are exact" if rules_for(game).handless else "From 5 deals") in usual_winners(rules_for(game), 5)


def test_commentary_says_how_the_wild_rank_moves():
    played = stacked("follow-the-queen", "2c 2d Qh 7c 8s 8d 3c", "3d 3h 5c 7d 9h Qd 4c")
    lines = [moment.words for moment in commentary(played)]
    assert lines[1:4] == [
        "Two cards each, face down.",
        "Ann gets the Q♥ face up. A queen! The next up card will set the wild rank.",
        "Bob gets the 5♣ face up. It follows the queen, so fives are wild for everyone.",
    ]
    assert "Bob gets the Q♦ face up. A queen! Fives stop being wild, and no up card is left to follow it." in lines


def test_a_blind_game_shows_no_card_before_it_is_turned():
    after_the_deal = walkthrough(rules("blind-baseball"), 0, tries=1).split("<li")[2]
    assert re.findall('data-card="(..)"', after_the_deal) == ["??"] * 28


@pytest.mark.parametrize(
    ("game", "twist"),
    [
        ("follow-the-queen", "a second wild rank"),
        ("chameleon", "a wild rank changed"),
        ("baseball", "an extra card"),
        ("spades", "a player put out"),
        ("bloody-sevens", "a bust"),
        ("canadian-poker", "a freak wins"),
    ],
)
def test_the_deal_that_is_shown_has_the_games_twist(game, twist):
    assert twist in highlights(deal_worth_showing(rules(game), 4, game, tries=20))


def test_the_deal_that_is_shown_turns_on_the_games_own_rule():
    lessons = "Worth remembering: (a hand may use the row or the column|the center card)"
    assert re.search(lessons, walkthrough(rules("criss-cross"), 0, tries=20))


def test_a_tally_counts_every_hand_once_a_side():
    counted = tally(rules("omaha-high-low"), 40, 5)
    assert {counts.total() for counts in counted.sides.values()} == {40}
    assert counted.sides["low"][NOBODY] and not counted.sides["high"][NOBODY]
    assert max(counted.sides["low"]).name in ("five high", "six high")
