import re

import pytest

from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.rules import rules_for
from pokerrules.hands.ladder import FREAK_GROUPS, FREAKS
from pokerrules.hands.wild import FIXED, PERSONAL
from pokerrules.house.illustrations import BILLS, illustrate
from pokerrules.house.settings import SETTINGS, phrase
from pokerrules.options.declared import OPTION_IDS
from pokerrules.reference import judge
from pokerrules.showdown.request import write_request
from pokerrules.showdown.verdict import outcome_of
from pokerrules.views.choices import illustration

ONLY_CHANGE_THE_DEAL = ("form", "draw")
CHOICES = [
    *((id, choice.value) for id in SETTINGS if id not in ONLY_CHANGE_THE_DEAL for choice in SETTINGS[id].choices[1:]),
    *(("wild", entry) for entry in (*FIXED, *PERSONAL)),
    *(("freaks", entry) for entry in (*FREAKS, *FREAK_GROUPS)),
]


def test_every_option_has_its_words():
    assert tuple(SETTINGS) == OPTION_IDS
    phrases = [choice.phrase for setting in SETTINGS.values() for choice in setting.choices]
    assert len(set(phrases)) == len(phrases)


@pytest.mark.parametrize(("id", "value"), CHOICES)
def test_a_choice_changes_its_showdown(id, value):
    usual, chosen = illustrate(id, value)
    assert SETTINGS[id].acts(chosen.rules)
    assert judge(write_request(chosen.rules, chosen.position))["payouts"] == chosen.payouts
    if usual is None:
        assert id == "jokers" or value == "pinochle", "only more cards can make a deal impossible before"
    else:
        assert usual.position == chosen.position
        assert usual.payouts != chosen.payouts


def words_of(markup):
    return re.sub("<[^>]*>", "", markup)


def test_each_price_is_shown_being_paid():
    assert set(BILLS) == {id for id, setting in SETTINGS.items() if setting.kind == "price"}
    assert all(SETTINGS[id].acts(outcome_of(bill.request).rules) for id, bill in BILLS.items())
    assert all(judge(bill.request)["winners"]["high"] == ["Ann"] for bill in BILLS.values())
    assert judge(BILLS["penalty"].request | {"options": {"penalty": 100}})["owes"] == {"Bob": 100}
    assert re.findall(r"he pays (\S+)", words_of(illustration("penalty", 100))) == ["$1.00", "75¢"]
    assert re.findall(r"Ann pays (\S+)", words_of(illustration("wild-price", 0))) == ["nothing", "10¢"]
    assert re.findall(r"stakes, (\S+)", words_of(illustration("stake", 50))) == ["$1.00"]


@pytest.mark.parametrize("id", ONLY_CHANGE_THE_DEAL)
def test_a_choice_of_deal_is_drawn_each_way(id):
    for choice in SETTINGS[id].choices[1:]:
        assert len(set(re.findall('aria-label="The deal[^"]*', illustration(id, choice.value)))) == 2


@pytest.mark.parametrize(
    ("id", "game", "expected"),
    [
        ("low", "razz", True),
        ("low", "omaha", False),
        ("freaks", "lowball", False),
        ("freaks", "two-card-poker", False),
        ("wild", "red-and-black", False),
        ("flush-beats-full-house", "lowball", True),
        ("flush-beats-full-house", "razz", False),
        ("natural-beats-wild", "follow-the-queen", True),
        ("natural-beats-wild", "texas-holdem", False),
        ("royal-beats-five-of-a-kind", "pinochle-poker", True),
        ("ace-low-runs", "twenty-card-poker", False),
        ("change-price", "baseball", False),
    ],
)
def test_where_an_option_acts(id, game, expected):
    assert SETTINGS[id].acts(rules_for(find_game(game))) is expected


def test_every_variation_in_the_book_acts():
    for game in all_games():
        for variation in game.variations:
            rules = rules_for(game, variation.options)
            assert all(SETTINGS[id].acts(rules) for id in variation.options), (game.id, variation.name)


def test_lists_and_prices_in_words():
    assert phrase("wild", ["2", "one-eyed-jacks"]) == "deuces and one-eyed jacks wild"
    assert phrase("freaks", ["skeet", "cats-and-dogs"]) == "the skeet and cats and dogs"
    assert phrase("freaks", [id for id in FREAKS if id != "three-pairs"]) == "every freak hand but three pairs"
    assert phrase("penalty", 150) == "$1.50 for holding and losing"
    assert phrase("wild-price", 0) == "no charge for a wild card dealt face up"
