import pytest

from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.rules import rules_for
from pokerrules.hands.ladder import FREAK_GROUPS, FREAKS
from pokerrules.hands.wild import FIXED, PERSONAL
from pokerrules.house.illustrations import illustrate
from pokerrules.house.settings import SETTINGS, phrase
from pokerrules.options import OPTION_IDS
from pokerrules.reference import judge
from pokerrules.showdown.request import write_request

ONLY_CHANGE_THE_DEAL = ("form", "draw")
CHOICES = [
    *((id, choice.value) for id in SETTINGS if id not in ONLY_CHANGE_THE_DEAL for choice in SETTINGS[id].choices[1:]),
    *(("wild", entry) for entry in (*FIXED, *PERSONAL)),
    *(("freaks", entry) for entry in (*FREAKS, *FREAK_GROUPS)),
    ("penalty", 100),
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
        assert (usual.payouts, usual.owes) != (chosen.payouts, chosen.owes)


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
