"""A house's checklist, and the marks that its checks earn."""

import re

import pytest

from pokerrules.basics.errors import PokerError
from pokerrules.browser import invent, night
from pokerrules.browser.house import resolve
from pokerrules.house.checklist import checklist
from pokerrules.house.document import read_house
from pokerrules.house.links import house_link

TWIN = {"name": "Twin Beds", "recipe": {"deal": "dddd|tt|tt|tt|"}}
HOUSE = {
    "options": {"low": "wheel", "wild-price": 10},
    "games": "lowball, five-card draw, razz",
    "own_games": [TWIN, {"name": "Guess", "notes": "In words only."}],
}


def marks(house):
    return {check.name: check.mark for check in checklist(read_house(house))}


def test_marks_are_as_players_have_stored_them():
    assert marks(HOUSE) == {
        "The wheel (5-4-3-2-A is the best low)": "rule:c902568b",
        "Lowball": "lowball:c902568b",
        "Five-Card Draw": "five-card-draw",  # the house's choices change nothing in these two
        "Razz": "razz",
        "Twin Beds": "custom:16d8d93d",
    }


def test_a_change_to_one_game_undoes_only_its_mark():
    before = marks(HOUSE)
    after = marks(HOUSE | {"name": "Renamed", "ante": 10, "by_game": {"five-card-draw": {"wild": "2"}}})
    assert [name for name in before if before[name] != after[name]] == ["Five-Card Draw"]
    renamed = {"name": "Bunks", "recipe": TWIN["recipe"] | {"name": "Bunks", "summary": "Two rows."}}
    assert marks({"own_games": [renamed]})["Bunks"] == before["Twin Beds"]
    assert marks({"own_games": [TWIN | {"options": {"wild": "2"}}]})["Twin Beds"] != before["Twin Beds"]


def test_the_page_its_checks_and_the_saved_house_agree():
    link = house_link(read_house(HOUSE))
    page, saved = night.page(link), resolve(HOUSE)["marks"]
    buttons = re.findall(r'data-check="(.*?)"><ready-mark mark="(.*?)"', page["html"])
    assert buttons == [(each["id"], each["mark"]) for each in page["checks"]]
    assert [(id, night.check(link, id)["mark"]) for id, _ in buttons] == buttons
    assert (saved["lowball"], saved["own:Twin Beds"]) == (dict(buttons)["lowball"], dict(buttons)["own-1"])
    assert invent.page(resolve(HOUSE)["ownGames"][0]["link"])["mark"] == saved["own:Twin Beds"]
    assert "razz" not in saved
    rule = night.check(link, "rule-low")
    assert (rule["difference"], rule["about"]["topic"], rule["about"]["options"]) == (
        "low",
        "lowball",
        {"low": "ace-to-five"},
    )
    with pytest.raises(PokerError, match="cut short"):
        night.check(link, "own-2")


def test_a_house_that_has_chosen_no_games_gets_a_short_list():
    house = {"options": {"freaks": "cats and dogs"}, "by_game": {"baseball": {"wild-price": 10}}, "own_games": [TWIN]}
    rule, first, *best_known, own = checklist(read_house(house))
    assert (rule.difference, rule.game) == ("freaks", "Five-Card Draw")
    assert (first.name, own.name, len(best_known)) == ("Baseball", "Twin Beds", 3)
    assert len(checklist(read_house({}))) == 5
