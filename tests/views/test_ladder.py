import pytest

from pokerrules.basics.card_text import parse_cards
from pokerrules.hands.ladder import CLASSES, rungs
from pokerrules.hands.lows import LOWS
from pokerrules.parts.option_layers import combine
from pokerrules.parts.option_text import read_options
from pokerrules.reference import best_high
from pokerrules.views.definitions import DEFINITIONS
from pokerrules.views.ladder import example, ladder
from tests.views.test_cards import Parsed


def options_of(given):
    return combine(read_options(given))


def names(given):
    view = Parsed(ladder(options_of(given)))
    return [attributes["href"].split("/")[2] for name, attributes in view.tags if name == "a"]


def test_every_class_and_low_is_defined():
    assert DEFINITIONS.keys() == CLASSES.keys() | LOWS.keys()


@pytest.mark.parametrize(
    "given",
    [
        {"jokers": 1, "freaks": ["all"], "loose-skeet": True, "royal-beats-five-of-a-kind": True},
        {"wild": ["9"], "freaks": ["four-flush", "four-straight"]},
        {"pack": "stripped-32", "jokers": 1},
        {"pack": "pinochle"},
        {"hand-size": 3},
    ],
)
def test_the_reference_agrees_with_every_picture(given):
    options = options_of(given)
    asked = {**given, "freaks": list(options.freaks)}
    for rung in rungs(options):
        cards = [shown.card for shown in example(rung, options)]
        assert best_high(" ".join(map(str, cards)), asked).class_id == rung.id


def test_the_books_own_examples_hold_whichever_freaks_are_called():
    options = options_of({"jokers": 1, "freaks": "all", "loose-skeet": True})
    for rung in rungs(options):
        if rung is CLASSES[rung.id]:
            cards = tuple(shown.card for shown in example(rung, options))
            assert cards == parse_cards(DEFINITIONS[rung.id].example.replace("|", ""))


def test_a_ladder_holds_just_what_can_be_made_in_the_houses_order():
    assert len(names({})) == 10
    assert names({"flush-beats-full-house": True})[3:5] == ["flush", "full-house"]
    assert "little-dog" not in names({"pack": "stripped-32", "freaks": "cats-and-dogs"})
    assert names({"hand-size": 2}) == ["one-pair", "high-card"]
