"""Puzzles follow from the parts of any recipe, and each part brings its own mistakes."""

import re
from dataclasses import dataclass
from pathlib import Path
from random import Random

import pytest

from pokerrules import PokerError
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.hands.standard import HIGH_CARD
from pokerrules.parts.effects import EFFECTS
from pokerrules.parts.effects.effect import Effect, Upshot
from pokerrules.parts.rankings import RANKINGS
from pokerrules.parts.rankings.ranking import ShareRanking, plain_hand
from pokerrules.parts.shares import plain_share
from pokerrules.puzzles.baits import spelt
from pokerrules.puzzles.examples import worked_examples
from pokerrules.puzzles.kinds import KINDS, WHO_WINS
from pokerrules.puzzles.links import puzzle_link, read_link
from pokerrules.puzzles.misreadings import misreadings
from pokerrules.puzzles.misreadings.misreading import of_effect, of_ranking
from pokerrules.puzzles.puzzle import LEVELS
from pokerrules.puzzles.sets import kinds_of, nth_puzzle, teaching
from pokerrules.puzzles.topics import Topic, find_topic, game_topic
from pokerrules.puzzles.verify import verified
from pokerrules.views.puzzle import puzzle_view
from tests.puzzles.test_misreadings import posed, tags
from tests.random_recipes import random_rules
from tests.views.recipes import ELEVATOR, GUTS, MEXICAN, SEVEN_TWENTY_SEVEN, STUD, TRAPDOOR

HIGH = {"ranking": "high"}


def game(deal, *shares, **keys):
    return {"deal": deal, "shares": list(shares or [HIGH]), **{key.replace("_", "-"): to for key, to in keys.items()}}


def at_spot(do):
    return [{"on": "table", "spots": [1], "do": do}]


BADUGI = game("dddd|", {"ranking": "badugi"})
LOW_SPADE = game(STUD, HIGH, {"ranking": "card", "of": "spades", "best": "lowest"})
NEAREST = {"ranking": "points", "goal": 21, "values": {"A": [1, 11]}}
TWENTY_ONE, BLACKJACK = game("ddd|", NEAREST), game("ddd|", {**NEAREST, "over": "busts"})
KILL = game("ddddd|t|", lines=[], effects=at_spot("kill"))
FOLD = game("dduuut|u|d|", lines=[], effects=at_spot("fold"))
REDEAL = game("duuuu|", effects=[{"on": "up", "cards": ["Qs"], "do": "redeal"}])
SCOOP = game("ddddd|", effects=[{"on": "showdown", "cards": ["7"], "count": 2, "do": "scoop"}], options={"wild": ["2"]})
TRIPS = game("ddddd|", {**HIGH, "needs": "three-of-a-kind"}, must_show=True)
ANYWAY = game("ddddd|", {**HIGH, "needs": "three-of-a-kind"}, unwon="best")
SECOND = game("ddddd|", {**HIGH, "place": 2})
OWN_WILDS = game("ddddd|", {**HIGH, "options": {"wild": ["3"]}}, {"ranking": "low", "options": {"wild": ["K"]}})
THREE_OWN = game("dddd|ttttt|", {**HIGH, "own": [3]})
NOBODY, ANN, BOB = "Nobody wins", "Ann wins", "Bob wins"
FOLDED = {"cards": "2c 3d 5h 8s Jc", "folded": True}
SPADES = "[As Kd] Kh Kc 9d 4h [6c]", "[3s 8d] Jh 7c 2d Qh [Tc]"
KNOWN_HANDS = [
    ("paired-badugi", ANN, BOB, BADUGI, "Kc 9h 6d 3s", "2h 2s 3d 4c", ""),
    ("suited-badugi", ANN, BOB, BADUGI, "Kc 9h 6d 3s", "Ah 2h 3d 4c", ""),
    ("ace-high-in-badugi", ANN, BOB, BADUGI, "Ac 3h 5d 7s", "2c 4h 6d 9s", ""),
    ("ace-low-in-its-suit", "Ann wins high; Bob wins the low spade", "Ann takes the whole pot", LOW_SPADE, *SPADES, ""),
    ("choice-always-least", ANN, BOB, TWENTY_ONE, "As 6d 4c", "Kh 5s 3d", ""),
    ("choice-always-most", ANN, BOB, TWENTY_ONE, "As Kd Qc", "Kh 5s 3d", ""),
    ("over-is-a-bust", ANN, BOB, TWENTY_ONE, "Ks Qd 2c", "Kh 5s 3d", ""),
    ("over-ties-under", ANN, "Ann and Bob split the pot", TWENTY_ONE, "Kh 7s 3d", "Ks Qd 2c", ""),
    ("bust-overlooked", BOB, ANN, BLACKJACK, "Ks Qd 2c", "Kh 5s 3d", ""),
    ("best-hand-wins", BOB, ANN, SECOND, "Kh Kd 9c 7s 2d", "9h 8c Qd 5s 3c", ""),
    ("dead-card-plays", BOB, ANN, KILL, "Kh Kd Kc 7s 2d", "9h 9c Qd 5s 3c", "Ks"),
    ("short-hand-loses", ANN, BOB, KILL, "Ah Ad Kc 7s 2d", "9h 9c Qd 5s 3c", "Ks"),
    ("hole-card-folds", ANN, BOB, FOLD, "[Kh Kd] 9c 7s 2d 4h [5c]", "[9h 8c] Qd 5s 3c 2h [Jd]", "Ks"),
    ("redeal-overlooked", NOBODY, ANN, REDEAL, "[Kh] Kd 9c 7s 2d", "[9h] 8c 5s 3c Qs", ""),
    ("hole-card-redeals", ANN, NOBODY, REDEAL, "[Kh] Kd 9c 7s 2d", "[Qs] 8c 5s 3c 9h", ""),
    ("scoop-overlooked", BOB, ANN, SCOOP, "Kh Kd Kc 8s 4d", "7h 7c Qd 5s 3c", ""),
    ("wild-card-scoops", ANN, BOB, SCOOP, "Kh Kd Kc 8s 4d", "7h 2c Qd 5s 3c", ""),
    ("qualifier-forgotten", NOBODY, ANN, TRIPS, "Kh Kd 9c 9s 2d", "9h 8c Qd 5s 3c", ""),
    ("last-in-need-not-show", NOBODY, ANN, TRIPS, "Kh Kd 9c 9s 2d", FOLDED, ""),
    ("unwon-pot-stays", ANN, NOBODY, ANYWAY, "Kh Kd 9c 9s 2d", "9h 8c Qd 5s 3c", ""),
    ("dummy-overlooked", NOBODY, ANN, GUTS, "Kh 9d 4c", "Qh 8c 2d", "As 7h 3d"),
    ("tie-with-the-dummy-wins", NOBODY, ANN, GUTS, "Kh 9d 4c", "Qh 8c 2d", "Ks 9h 4d"),
    ("lines-mixed", ANN, BOB, ELEVATOR, "Ac Ad 3h 5s", "Kc Qd Jh 8s", "Kd 2c Kh 7d 9c 9h 6s"),
    ("too-few-own-cards", ANN, BOB, THREE_OWN, "Kc Kd 5s 6s", "Ah Qh 9d 3c", "Jh 4h 7h 2d 8s"),
    (
        "wild-in-another-share",
        "Ann high, Bob low",
        "Bob high, Bob low",
        OWN_WILDS,
        "8h 8d 2c 4s 6d",
        "Kc Qd 7s Jh 9c",
        "",
    ),
]


@pytest.mark.parametrize(("mistake", "right", "wrong", "recipe", "ann", "bob", "table"), KNOWN_HANDS)
def test_a_parts_mistake_leads_to_its_wrong_answer(mistake, right, wrong, recipe, ann, bob, table):
    puzzle = verified(posed(recipe, ann, bob, table=table))
    assert (puzzle.right.text, tags(puzzle).get(mistake)) == (right, wrong)
    assert read_link(puzzle_link(puzzle)).to_json() == puzzle.to_json()


@pytest.mark.parametrize(
    ("mistake", "recipe"),
    [
        *((row[0], row[3]) for row in KNOWN_HANDS),
        ("fold-overlooked", FOLD),
        ("tie-fills-two-places", SECOND),
        ("up-card-sets-the-wild", MEXICAN),
        ("courts-worth-ten", SEVEN_TWENTY_SEVEN),
        ("only-the-first-up-card-wild", game(STUD, options={"wild": ["first-up-rank"]})),
        ("first-king-stays", game(STUD, effects=[{"on": "up", "cards": ["K"], "do": "follow"}])),
        ("piggy-keeps-a-half", {**LOW_SPADE, "options": {"declare": True}}),
    ],
)
def test_a_search_finds_a_hand_for_each_mistake(mistake, recipe):
    assert mistake in verified(teaching(find_topic(recipe), mistake, Random(1))).lessons


@pytest.mark.parametrize("level", LEVELS)
def test_a_grid_a_kill_and_three_shares_at_every_level(level):
    puzzle = verified(nth_puzzle(find_topic(TRAPDOOR), 1, 0, WHO_WINS, level))
    killer = puzzle.scene.position.table[6].symbol
    assert puzzle.level == level and puzzle.request["game"] == TRAPDOOR
    for words in ("kills its rank", f"seventh table card is the {killer}", "top row or the bottom row", "A badugi is"):
        assert words in puzzle.question and words.replace(killer, "") in puzzle_view(read_link(puzzle_link(puzzle)))
    assert "<b>." not in puzzle_view(puzzle)


def test_lines_that_have_no_name_are_spelt_out():
    puzzle = posed(ELEVATOR, "Ac Ad 3h 5s", "Kc Qd Jh 8s", table="Kd 2c Kh 7d 9c 9h 6s")
    assert "The lines are K♦ 2♣ 6♠; K♥ 7♦ 6♠;" in puzzle.question


@pytest.mark.parametrize(
    "kind", [each for each in KINDS.values() if each.reach and each.id != "the-odds"], ids=lambda kind: kind.id
)
def test_every_kind_can_be_asked_of_a_second_share(kind):
    second = {**HIGH, "id": "draw", "from": "own", "options": {"wild": ["lowest-rank"]}}
    recipe = game(
        "dddddd|ttt|", {"ranking": "points", "goal": "most"}, second, options={"declare": kind.id == "declare"}
    )
    puzzle = verified(nth_puzzle(find_topic(recipe), 1, 0, kind, 1))
    assert kind.id not in ("what-is-wild", "name-the-hand", "which-cards-play") or "for draw" in puzzle.ask
    assert read_link(puzzle_link(puzzle)).to_json() == puzzle.to_json()


def test_a_kind_that_does_not_apply_says_so():
    with pytest.raises(PokerError, match="has no “Name this hand” puzzles"):
        nth_puzzle(find_topic(BADUGI), 1, 0, KINDS["name-the-hand"])


def test_a_scoop_is_not_offered_twice_in_other_words():
    recipe = {**SCOOP, "options": {"split": "high-low", "low-limit": 8}}
    puzzle = verified(posed(recipe, "Kh Kd Kc 8s 4d", "7h 7c Qd 5s 3c"))
    (right,) = (choice for choice in puzzle.to_json()["choices"] if choice["correct"])
    assert (right["text"], right["winners"]) == ("Bob takes the whole pot", {"scoop": ["Bob"]})
    assert "Bob high, no low" not in [choice.text for choice in puzzle.choices]


def test_a_rule_of_one_share_says_whose_it_is():
    lows = [{"ranking": "low", "id": low, "options": {"low": low}} for low in ("ace-to-five", "deuce-to-seven")]
    rules = {each.id: each.rule for each in misreadings(find_topic(game("ddddd|", *lows)).rules)}
    assert rules["ace-low-in-low"].startswith("For deuce to seven: ")
    assert rules["low-read-from-the-bottom"].startswith("Lows are compared")


@pytest.mark.parametrize("recipe", [TRAPDOOR, GUTS, {"shares": [{"ranking": "badugi"}], "effects": at_spot("kill")}])
def test_a_recipe_has_worked_examples(recipe):
    plain, trap, _ = worked_examples(find_topic(recipe))
    assert not verified(plain.puzzle).traps and trap.misreading.id in verified(trap.puzzle).lessons


@pytest.mark.parametrize("seed", range(2, 10))
def test_the_reference_agrees_on_a_puzzle_from_a_random_recipe(seed):
    rng = Random(seed)
    topic = game_topic(random_rules(rng))
    try:
        puzzle = nth_puzzle(topic, seed, 1, rng.choice(kinds_of(topic)))
    except PokerError as refusal:
        assert re.search("could be dealt|nothing to ask", refusal.message)
    else:
        assert read_link(puzzle_link(verified(puzzle))).to_json() == puzzle.to_json()


def test_every_mistake_of_a_recipe_links_to_a_section_that_is_there():
    rng, docs = Random(1), Path(__file__).parents[2] / "docs"
    recipes = [*(rules_for(find_game(row[3])) for row in KNOWN_HANDS), *(random_rules(rng) for _ in range(60))]
    found = {each for rules in recipes for each in misreadings(game_topic(rules).rules)}
    assert all(re.fullmatch("[a-z0-9-]{1,60}", each.id) for each in found)  # as stored progress needs
    for page, _, anchor in {each.address.partition("/#") for each in found}:
        text = (docs / f"{page.rstrip('/')}.md").read_text() if page.startswith(("rules", "games")) else ""
        assert not page.startswith("rules") or f"{{#{anchor}}}" in text or page == "rules/rulings", (page, anchor)


def test_every_part_has_mistakes_of_its_own():
    assert all(of_ranking.dispatch(each) is not of_ranking.dispatch(ShareRanking) for each in RANKINGS)
    assert all(of_effect.dispatch(each) is not of_effect.dispatch(Effect) for each in EFFECTS)


@dataclass(frozen=True)
class Reddest(ShareRanking):
    id = "reddest"
    winner = "hand with most red cards"

    def best(self, cards):
        red = [card for card in cards.own if card.is_red]
        return plain_hand(HIGH_CARD, f"{len(red)} red", red, (len(red),))


@dataclass(frozen=True)
class Jinx(Effect):
    on, do, rule = "showdown", "jinx", "Whoever holds the 2♣ loses."

    def upshot(self, now, exposed, position):
        return Upshot(self, out=tuple(seat.name for seat in position.seats if self.triggers & set(seat.cards)))


def test_a_part_that_registers_no_mistakes_still_gets_puzzles():
    rules = find_topic(game("ddddd|")).rules.with_recipe(shares=(plain_share(Reddest()),), effects=(Jinx(("2c",)),))
    topic = Topic("custom", "Reds", rules)
    assert [nth_puzzle(topic, 1, 0, WHO_WINS, level).level for level in LEVELS] == [1, 2, 3]
    assert all(id in teaching(topic, id, Random(1)).lessons for id in ("poker-hands-count", "jinx-overlooked"))


def test_a_bait_is_checked_where_it_is_declared():
    with pytest.raises(KeyError):
        spelt("A 2 xt")
