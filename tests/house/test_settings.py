import re

import pytest

from pokerrules.basics.words import money
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.live_options import acts
from pokerrules.games.rules import rules_for
from pokerrules.hands.ladder import FREAK_GROUPS, FREAKS
from pokerrules.hands.wild import FIXED, PERSONAL
from pokerrules.house.illustrations import illustrate
from pokerrules.options.declared import OPTIONS
from pokerrules.parts.option_text import PRICES, choices_of
from pokerrules.parts.option_words import phrase
from pokerrules.reference import judge
from pokerrules.showdown.request import write_request
from pokerrules.showdown.verdict import outcome_of
from pokerrules.views.choices import illustration

ONLY_CHANGE_THE_DEAL = ("form", "draw")
CHOICES = [
    *((id, choice.value) for id in OPTIONS if id not in ONLY_CHANGE_THE_DEAL for choice in choices_of(id)[1:]),
    *(("wild", entry) for entry in (*FIXED, *PERSONAL)),
    *(("freaks", entry) for entry in (*FREAKS, *FREAK_GROUPS)),
]


def test_no_two_choices_have_the_same_words():
    phrases = [choice.phrase for id in OPTIONS for choice in choices_of(id)]
    assert len(set(phrases)) == len(phrases)


@pytest.mark.parametrize(("id", "value"), CHOICES)
def test_a_choice_changes_its_showdown(id, value):
    usual, chosen = illustrate(id, value)
    assert acts(id, chosen.rules)
    assert judge(write_request(chosen.rules, chosen.position))["payouts"] == chosen.payouts
    if usual is None:
        assert id == "jokers" or value == "pinochle", "only more cards can make a deal impossible before"
    else:
        assert usual.position == chosen.position
        assert usual.payouts != chosen.payouts


def words_of(markup):
    return re.sub("<[^>]*>", "", markup)


def test_each_price_is_shown_being_paid():
    for id in PRICES:
        assert acts(id, outcome_of(OPTIONS[id].example).rules)
        assert judge(OPTIONS[id].example)["winners"]["high"] == ["Ann"]
    for id, price, pot in (("penalty", 100, 300), ("penalty", "pot", 300), ("cap", 200, 400), ("cap", None, 300)):
        example = OPTIONS[id].example
        owed = judge(example | {"pot": pot, "options": example["options"] | {id: price}})["owes"]["Bob"]
        assert f"he pays {money(owed)} " in words_of(illustration(id, price))
    assert re.findall(r"he pays (\S+)", words_of(illustration("penalty", 100))) == ["$1.00", "75¢"]
    assert re.findall(r"Ann pays (\S+)", words_of(illustration("wild-price", 0))) == ["nothing", "5¢"]
    assert re.findall(r"stakes, (\S+)", words_of(illustration("stake", 50))) == ["$1.00"]


@pytest.mark.parametrize("id", ONLY_CHANGE_THE_DEAL)
def test_a_choice_of_deal_is_drawn_each_way(id):
    for choice in choices_of(id)[1:]:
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
        ("change-price", {"deal": "du|u|u|u|{twist}|"}, True),
        ("trips-beat-straight", "three-card-poker", False),
        ("straights-and-flushes", "two-card-poker", False),
        ("natural-royal-on-top", "texas-holdem", False),
        ("cap", "bloody-sevens", False),
        ("cap", {"like": "bloody-sevens", "losers": "match"}, True),
        ("variations", "baseball", True),
        ("low", {"shares": [{"ranking": "low", "options": {"low": "deuce-to-seven"}}]}, False),
        ("split", {"shares": [{"ranking": "badugi"}]}, False),
        ("wild", {"shares": [{"ranking": "points", "goal": 7}]}, False),
        ("use", {"like": "texas-holdem", "shares": [{"ranking": "high", "own": [2]}]}, False),
    ],
)
def test_where_an_option_acts(id, game, expected):
    assert acts(id, rules_for(find_game(game))) is expected


def test_every_variation_in_the_book_acts():
    for game in all_games():
        for variation in game.variations:
            rules = rules_for(game, variation.options)
            assert all(acts(id, rules) for id in variation.options), (game.id, variation.name)


def test_lists_and_prices_in_words():
    assert phrase("wild", ["2", "one-eyed-jacks"]) == "deuces and one-eyed jacks wild"
    assert phrase("freaks", ["skeet", "cats-and-dogs"]) == "the skeet and cats and dogs"
    assert phrase("freaks", [id for id in FREAKS if id != "three-pairs"]) == "every freak hand but three pair"
    assert phrase("penalty", 150) == "$1.50 for holding and losing"
    assert phrase("wild-price", 0) == "no charge for a wild card dealt face up"
