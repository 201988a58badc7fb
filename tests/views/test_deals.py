"""The pictures of a deal: its diagram, its walkthrough and what usually wins."""

import re
from xml.etree import ElementTree

import pytest

from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.rules import rules_for
from pokerrules.play.tally import NOBODY, tally
from pokerrules.play.highlights import deal_worth_showing, highlights
from pokerrules.views.commentary import commentary
from pokerrules.views.diagram import diagram, diagram_svg
from pokerrules.views.walkthrough import walkthrough
from pokerrules.views.winning import usual_winners
from tests.play.deals import rules, stacked


def texts(svg):
    return [each.text for each in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_a_diagram_follows_the_steps():
    assert sorted(texts(diagram_svg(rules("five-card-stud")))) == ["= a betting round"] + ["down"] * 2 + ["up"] * 3
    assert texts(diagram_svg(rules("criss-cross")))[1:7] == [*"12345", "Turn the cross"]
    invented = rules_for(find_game({"deal": "dduu|ttt|{draw 2}|"}))
    spoken = "Two cards each, face up. A bet. Three table cards turned up. A bet. Each may exchange up to two cards."
    assert spoken in diagram(invented)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_every_game_is_drawn_walked_through_and_charted(game):
    svg = diagram_svg(rules_for(game))
    assert texts(svg) and "currentColor" not in svg and "var(" not in svg
    assert walkthrough(rules_for(game), 0, tries=1).count("<li>") > 3
    assert "From 5 deals" in usual_winners(rules_for(game), 5)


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
    after_the_deal = walkthrough(rules("blind-baseball"), 0, tries=1).split("<li>")[2]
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
    lessons = "Worth remembering: (a hand may use the row or the column|the centre card)"
    assert re.search(lessons, walkthrough(rules("criss-cross"), 0, tries=20))


def test_a_tally_counts_every_hand_once_a_side():
    counted = tally(rules("omaha-high-low"), 40)
    assert {counts.total() + counted.unshown for counts in counted.sides.values()} == {40}
    assert counted.sides["low"][NOBODY] and not counted.sides["high"][NOBODY]
    assert max(counted.sides["low"]).name in ("five high", "six high")
