"""Chances as the site shows them."""

import re
from html import unescape

import pytest

from pokerrules.browser import chances
from pokerrules.chances.asking import estimate_of
from pokerrules.chances.result import Chances
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.views.chance_steps import WON, request_in
from pokerrules.views.chances import how_sure
from pokerrules.views.walkthrough import walkthrough
from tests.chances.unfinished import asking


def final(request, unknown=0):
    while not (answer := chances.more(request, unknown))["done"]:
        pass
    return answer


@pytest.mark.parametrize("id", ["chameleon", "kentrel", "beat-the-deck", "butcher-boy", "scarney", "dirty-schultz"])
def test_the_steps_of_a_watched_deal_can_be_asked(id):
    rules = rules_for(find_game(id))
    lines = [unescape(line) for line in re.findall('data-cards="([^"]*)"', walkthrough(rules, 1, tries=1))]
    assert lines[-1].startswith(WON)
    for line in lines[:12] + lines[-4:]:
        if line.startswith(WON):
            assert sum(chances.step(id, None, line)["chances"]) < 1.01
        else:
            estimate_of({"game": id, **request_in(line)})


def test_a_step_gives_each_seat_its_chance():
    point = chances.step("texas-holdem", None, "As Ah;-2d 3d;Kh Qh|Jh 7h 2c 3s")
    assert point["chances"] == pytest.approx([34 / 42, 0, 8 / 42])
    assert (point["words"], point["margin"], point["isOpen"]) == (["81%", "0%", "19%"], 0, True)


def test_a_split_pot_lists_what_each_card_brings():
    request = asking("omaha-high-low", "Ks Kd Qc Jc", "Ah 2h 9s 9c", table="Kh 7h 4c Td")
    said = re.findall("<p>(.*?):</p>", final(request)["html"])
    assert said == ["Bob wins with seven cards", "Bob takes half with twelve cards"]


def test_unknown_players_share_a_bar_and_names_stay_text():
    players = [{"name": name, "cards": cards} for name, cards in (("<b>", "As"), ("Unknown 1", "2c"))]
    html = final({"game": "one-card-poker", "players": players}, unknown=2)["html"]
    assert re.findall('scope="row">(.*?)</th>', html) == ["&lt;b&gt;", "Unknown 1", "Two unknown players"]


def test_the_bar_that_is_lit_is_the_best_players_and_not_the_longest():
    html = final(asking("one-card-poker", "Js"), unknown=3)["html"]
    assert re.findall('class="lit"><th scope="row">(.*?)</th>', html) == ["Ann"]


@pytest.mark.parametrize(("deals", "points"), [(4500, "2 points"), (10_000, "1 point,"), (100_000, "0.32 points")])
def test_a_margin_is_never_said_to_be_less_than_it_is(deals, points):
    assert f"within {points}" in how_sure(Chances({}, deals, False, deals**-0.5))


def test_an_unknown_player_has_matched_the_highest_stake():
    request = asking("one-card-poker", {"cards": "As", "put_in": 10}, {"cards": "2c", "put_in": 50}, pot=60)
    ann = re.search("<td>([0-9]+)%", final(request, unknown=1)["html"])[1]
    assert int(ann) == round(100 * 30 / 110 * 48.5 / 50)


def test_a_table_too_full_is_refused_in_a_players_words():
    assert "can't finish this deal for nine players" in final(asking("razz", "As"), unknown=8)["fault"]["message"]
