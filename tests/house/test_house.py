import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerrules import PokerError
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.house.document import read_house, write_house
from pokerrules.house.house import House, adopt, differences, options_for, rules_under
from pokerrules.house.reach import shared_rules
from pokerrules.house.summary import differences_in_words, game_rules, stakes
from pokerrules.options.declared import OPTIONS, value_of
from pokerrules.parts.option_text import CHOICES
from tests.house.samples import FRIDAY


def changes(game, **plain):
    return differences(rules_under(read_house(plain), find_game(game)))


@pytest.mark.parametrize(
    ("options", "game", "expected"),
    [
        ({"low": "deuce-to-seven"}, "lowball", {"low": "deuce-to-seven"}),
        ({"low": "deuce-to-seven"}, "razz", {}),
        ({"low": "deuce-to-seven"}, "texas-holdem", {}),
        ({"freaks": "skeet", "wild": "2"}, "two-card-poker", {"wild": ["2"]}),
        ({"freaks": "skeet, three-pairs"}, "omaha", {"freaks": ["skeet"]}),
        ({"wild": "2", "jokers": 1, "freaks": "all"}, "red-and-black", {}),
        ({"wild": "2, K", "jokers": 1}, "twenty-card-poker", {"wild": ["K"]}),
        ({"wild": "2"}, "kings-and-little-ones", {"wild": ["2"]}),
        ({"declare": True}, "baseball", {"declare": True}),
        ({"declare": True}, "five-card-draw", {}),
        ({"low-limit": 9}, "stud-eight-or-better", {}),
        ({"flush-beats-full-house": False}, "short-pack-poker", {}),
    ],
)
def test_a_choice_for_all_games_holds_only_where_it_fits(options, game, expected):
    assert changes(game, options=options) == expected


HIGH, BADUGI, STUD = {"ranking": "high"}, {"ranking": "badugi"}, "ddu|u|u|u|d|"
STRICT = {"declare": True, "low-limit": 8, "low": "wheel", "wilds-in-low": False, "wild": ["2"], "jokers": 1}
WILD = {"wild", "jokers"}


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ({"deal": STUD, "options": {"split": "high-low"}}, set(STRICT)),
        ({"deal": STUD, "shares": [HIGH, {"ranking": "low"}]}, set(STRICT)),
        ({"deal": STUD, "options": {"split": "high-spade"}}, WILD),
        ({"deal": STUD, "shares": [HIGH, {"ranking": "card", "of": "hearts"}]}, WILD),
        (
            {"deal": "ddddd|", "shares": [{"ranking": "low", "options": {"low": "deuce-to-seven"}}, BADUGI]},
            WILD | {"wilds-in-low"},
        ),
        (
            {"deal": STUD, "shares": [HIGH, {"ranking": "low", "options": {"wild": "K"}}]},
            set(STRICT) - {"wilds-in-low"},
        ),
        ({"deal": "du|{hit}", "shares": [{"ranking": "points", "goal": n, "id": f"{n}"} for n in (27, 7)]}, set()),
        ({"deal": "dd{hold-or-drop}", "losers": "match", "options": {"hand-size": 2}}, WILD),
    ],
)
def test_a_choice_for_all_games_leaves_a_games_own_shares_as_they_are(game, expected):
    assert set(changes(game, options=STRICT)) == expected


def test_a_variation_is_one_rule_with_all_that_it_brings():
    baseball = find_game("baseball")
    house = adopt(House(), baseball, baseball.variations[-1].options)
    assert write_house(house)["by_game"] == {"baseball": {"variations": ["threes-match-the-pot"]}}
    assert game_rules(house) == [(baseball, ["that a three face up matches the pot or folds"])]
    assert differences_in_words(rules_under(house, baseball)) == game_rules(house)[0][1]


def test_a_choice_for_one_game_overrides():
    assert changes("razz", by_game={"razz": {"low": "ace-to-six"}}) == {"low": "ace-to-six"}
    assert changes("lowball", options={"wild": "2"}, by_game={"lowball": {"wild": "none"}}) == {}
    assert changes("omaha", options={"wild": "2"}, by_game={"omaha": {"wild": "3"}}) == {"wild": ["3"]}
    split = changes("omaha", options={"low": "wheel", "declare": True}, by_game={"omaha": {"split": "high-low"}})
    assert split == {"split": "high-low", "low": "ace-to-five", "declare": True}


SHARED = st.fixed_dictionaries(
    {},
    optional={
        **{id: st.sampled_from(values) for id, values in CHOICES.items() if not OPTIONS[id].per_game},
        "wild": st.lists(st.sampled_from(["2", "Kh", "spades", "lowest-rank"]), max_size=2),
        "freaks": st.lists(st.sampled_from(["all", "three-pairs", "skeet", "canadian"]), max_size=2),
    },
)


@pytest.mark.exhaustive
@given(SHARED)
def test_no_house_spoils_or_redefines_a_game(options):
    house = read_house({"options": options})
    for game in all_games():
        played = rules_under(house, game).options
        assert all(value_of(played, id) == own for id, own in game.options.items() if not isinstance(own, list))


def test_adopting_a_ruling():
    razz, lowball = find_game("razz"), find_game("lowball")
    here = adopt(House(), razz, {"low": "deuce-to-seven"})
    assert (options_for(here, razz), options_for(here, lowball)) == ({"low": "deuce-to-seven"}, {})
    friday = adopt(read_house(FRIDAY), lowball, {"form": "stud"})
    by_game = {**FRIDAY["by_game"], "lowball": {"low": "deuce-to-seven", "form": "stud"}}
    assert write_house(friday) == {**FRIDAY, "by_game": by_game}
    added = adopt(read_house({"options": {"wild": "2"}}), razz, {"wild": ["K"]})
    assert options_for(added, razz) == {"wild": ["2", "K"]}
    with pytest.raises(PokerError, match="can't be played with"):
        adopt(House(), razz, {"declare": True})


def test_a_house_in_words():
    house = read_house(FRIDAY)
    assert stakes(house)[2:4] == [("Largest bet", "25¢"), ("Raises a round", "3")]
    low = next(rule for rule in shared_rules(house) if rule.id == "low")
    assert low.reach == "in Baseball; not in Lowball, Three Card Monty or Dog’s Dinner"
    assert {game.id: words[-1] for game, words in game_rules(house)} == {
        "lowball": "deuce-to-seven low (aces are high, so 7-5-4-3-2 is best)",
        "baseball": "10¢ for a wild card dealt face up",
    }


def test_the_words_never_hide_a_games_own_wild_cards():
    house = read_house({"options": {"wild": "2"}, "by_game": {"spades": {"wild": []}}})
    assert differences_in_words(rules_under(house, find_game("baseball"))) == ["deuces wild as well"]
    assert game_rules(house) == [(find_game("spades"), ["only the game's own wild cards"])]
