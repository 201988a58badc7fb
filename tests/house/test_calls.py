"""What is said of any recipe: its call, its two phrases, the checker's choices and other tables' rulings."""

import re
from random import Random

import pytest

from pokerrules.games.call import call, what_is_wild, who_wins, with_words
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.house.other_tables import other_tables
from pokerrules.options.declared import OPTIONS
from pokerrules.parts.deal_words import WORDS
from pokerrules.parts.steps import KINDS
from pokerrules.showdown.verdict import outcome_of
from pokerrules.views.calls import calls_of, terms_of
from tests.random_recipes import random_deal

HIGH, STUD = {"ranking": "high"}, "ddu|u|u|u|d|"
GUTS = {"deal": "ddd{extra-hand 3}{hold-or-drop}", "losers": "match", "dummy": True}
HOWDY = {"deal": STUD, "shares": [{**HIGH, "options": {"wild": "3"}}, {"ranking": "low", "options": {"wild": "K"}}]}


def rules(**recipe):
    return rules_for(find_game(recipe))


def test_every_step_has_its_words():
    assert WORDS.keys() == KINDS.keys()


def test_a_whole_call():
    scarney = rules(
        name="Scarney",
        deal="ddddd|tttttt|tt|tt|",
        layout=["1 2 3 7 9", "4 5 6 8 10"],
        lines=[[1, 2, 3, 7, 9]],
        effects=[{"on": "table", "spots": [4, 5, 6, 8, 10], "do": "kill"}],
        shares=[HIGH, {"ranking": "points", "goal": "least"}],
    )
    assert call(scarney) == (
        "Scarney. Five down, ten to the table (six, then two, then two), betting as we go. The table cards make two "
        "rows of five. A hand may use only the top row. For fewest points, only your own cards count. Nothing is "
        f"wild. {scarney.effects[0].rule} The high hand splits with the fewest points. An ace counts 1, a face card "
        "10 and any other card its number."
    )


@pytest.mark.parametrize(
    ("recipe", "words"),
    [
        ({"deal": "ddd{flip 1}|d{flip 1}|d{flip 1}|d|"}, "Three down; flip one, then one down (three times); betting"),
        ({"deal": "ddu|{buy 2 top-costs-most}|{buy 2 top-costs-most}|"}, "the top of the deck costs the most."),
        ({"deal": "ddddd{open J}{draw 3}|"}, "jacks or better to open"),
        ({"deal": "du|u|u|u|{twist}|", "options": {"change-price": 25}}, "A twist costs 25¢"),
        ({"shares": [{**HIGH, "needs": "three-of-a-kind"}], "must-show": True}, "the pot stays. Even the last player"),
        ({"shares": [{**HIGH, "needs": "one-pair 6"}], "unwon": "best"}, "the high hand takes the pot anyway."),
        (HOWDY, "For high, threes are wild. For low, kings are wild."),
        ({**GUTS, "options": {"hand-size": 3, "cap": 200}}, "match the pot. Unless the best holder beats the extra"),
        ({**GUTS, "options": {"hand-size": 3, "cap": 200}}, "Nobody matches more than $2.00."),
        ({"options": {"split": "high-spade", "declare": True}}, "one coin for the high spade, two for high"),
        ({"options": {"straights-and-flushes": False}}, "We play no straights or flushes."),
        (
            {"shares": [{**HIGH, "options": {"flush-beats-full-house": True}}, {**HIGH, "id": "plain"}]},
            "For high, we play a flush above a full house.",
        ),
        (
            {"shares": [{"ranking": "low"}, {"ranking": "low", "id": "Kansas", "options": {"low": "2-7"}}]},
            "For Kansas: The best low is seven, five, four, three, two.",
        ),
    ],
)
def test_a_call_says_each_part(recipe, words):
    assert words in call(rules(**recipe))


def test_the_two_phrases_fill_in_only_what_a_recipe_leaves_out():
    game = with_words(rules(**HOWDY, wins="Whoever Bob says")).game
    assert (game.wild, game.wins) == ("Threes for high; kings for low", "Whoever Bob says")
    chicago = rules(deal=STUD, options={"wild": "2", "split": "high-spade"})
    assert what_is_wild(chicago) == "Deuces, for high only"
    assert who_wins(chicago) == "The high hand splits with the highest spade in the hole"


@pytest.mark.parametrize("seed", range(4))
def test_any_recipe_is_put_in_whole_sentences(seed):
    rng = Random(seed)
    for _ in range(15):
        outcome = random_deal(rng).outcome
        played = outcome.rules
        said = call(played)
        assert all(rule in said for share in played.shares for rule in share.ranking.rules)
        assert all(
            share.winner in said and share.winner in who_wins(played).lower() + who_wins(played)
            for share in played.shares
        )
        assert all(effect.rule in said for effect in played.effects if not effect.makes_wild)
        for words in (said, terms_of(played), *(other.words for other in other_tables(outcome))):
            assert words.endswith(".") and not re.search(r"[{}=]|  | [.,]|\.\.|None", words), words
        for each in calls_of(played):
            offered = [value for value, _ in each["choices"]]
            assert set(each["value"] if isinstance(each["value"], tuple) else [each["value"]]) <= set(offered)


def test_the_checker_offers_what_a_loser_pays():
    def offered(**options):
        calls = calls_of(rules_for(find_game("bloody-sevens"), options))
        return {each["id"]: [words for _, words in each["choices"]] for each in calls}

    assert offered()["penalty"] == ["25¢", "50¢", "75¢", "$1.00", "$2.00", "The pot"]
    assert "cap" not in offered()
    assert offered(penalty="pot", cap=150)["cap"][:3] == ["No limit", "$1.00", "$1.50"]


def test_another_table_rules_otherwise_on_any_share():
    def others(request):
        return [other.words for other in other_tables(outcome_of(request))]

    royal = "A table that plays a natural royal flush above five of a kind would give the pot to Ann."
    assert royal in others(OPTIONS["natural-royal-on-top"].example)
    hands = [{"name": "Ann", "cards": "Ks Kh Ad 2c 3s"}, {"name": "Bob", "cards": "9s 8h 7d 5c 5s"}]
    request = {"game": {"shares": [HIGH, {"ranking": "badugi"}]}, "options": {"wild": "K"}, "players": hands}
    assert "A table that plays wild cards at face value for low would give the share for the badugi to Bob." in others(
        request
    )
