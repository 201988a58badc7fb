"""What a correction says is true under the rules in play, and is said only of a mistake that the cards show."""

import json
import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

import pokerrules
from pokerrules.basics.cards import ACE, JOKER, LOW_ACE
from pokerrules.hands.examples import best_example, random_example, worst_example
from pokerrules.hands.ladder import CLASSES
from pokerrules.parts.option_text import read_options
from pokerrules.puzzles.kinds import KINDS
from pokerrules.puzzles.links import read_link
from pokerrules.puzzles.misreadings import misreadings
from pokerrules.puzzles.sets import puzzles
from pokerrules.puzzles.topics import find_topic
from tests.puzzles.test_misreadings import posed, tags


def ranks(cards):
    return sorted((card.rank for card in cards if card is not JOKER), reverse=True)


def held(times):
    return lambda cards: [rank for rank in dict.fromkeys(ranks(cards)) if ranks(cards).count(rank) == times]


def by_groups(cards):
    return len(held(2)(cards)), held(2)(cards), held(1)(cards)


def top_of(run):
    """An ace beside a deuce or a three plays low."""
    tops = ranks(run)
    return tops[1] if tops[0] == ACE and tops[-1] <= 3 else tops[0]


def zebra_ranks(cards):
    return [LOW_ACE if at and card.rank == ACE else card.rank for at, card in enumerate(cards)]


# A reader who knows no tie-break: each phrase is something to compare, in the order that a rule gives them.
READER = {
    r"top card wins\. An ace that plays low": top_of,
    r"top card wins\. If those are the same, the second cards decide, and so on down\.$": ranks,
    r"top card wins\. If those .* and so on down\. An ace that plays low": zebra_ranks,
    r"higher rank wins|other three cards from the top down": ranks,
    r"higher four of a kind": held(4),
    r"higher three of a kind": held(3),
    r"higher (top )?pair wins|The pair counts only": lambda cards: held(2)(cards)[:1],
    r"(lower|middle) pair decides": lambda cards: held(2)(cards)[1],
    r"then the lowest": lambda cards: held(2)(cards)[2],
    r"[Oo]dd card": held(1),
    r"fifth card pairs one of the other four beats": lambda cards: cards[4].rank in ranks(cards[:4]),
    r"higher run wins": lambda cards: top_of(cards[:4]),
    r"four suited cards from the top down": lambda cards: ranks(cards[:4]),
    r"higher fifth card|fifth card last": lambda cards: cards[4].rank,
    r"higher run of three": lambda cards: top_of(cards[:3]),
    r"more pairs": lambda cards: len(held(2)(cards)),
    r"higher pairs": held(2),
    r"higher cards outside the run": lambda cards: ranks(cards[3:]),
    r"other four cards as poker hands": by_groups,
    r"4-3-2-A-K is the best, then 3-2-A-K-Q, then 2-A-K-Q-J": lambda cards: sum(rank < 5 for rank in ranks(cards)),
}


def corrections(id, options=None):
    topic = find_topic(id, read_options(options))
    return {each.id: each for rules in topic.all_rules for each in misreadings(rules, topic.focus)}


@pytest.mark.exhaustive
@pytest.mark.parametrize("id", [id for id in CLASSES if id != "high-card"])
def test_following_a_tie_breaks_words_gives_the_right_winner(id):
    rule, options, rng = corrections(id)["same-class-ties"].rule, find_topic(id).rules.options, Random(1)
    steps = sorted((found.start(), phrase) for phrase in READER if (found := re.search(phrase, rule)))
    hands = [best_example(CLASSES[id], options), worst_example(CLASSES[id], options)]
    hands += filter(None, (random_example(CLASSES[id], options, rng, []) for _ in range(60)))

    def as_read(hand):
        cards = hand.cards if id == "flash" else hand.plays_as
        return [READER[phrase](cards) for _, phrase in steps]

    assert len({hand.strength for hand in hands}) > 2
    for one, other in combinations(hands, 2):
        said = (as_read(one) > as_read(other), as_read(one) == as_read(other))
        assert said == (one.strength > other.strength, one.strength == other.strength), (rule, one, other)


@pytest.mark.parametrize(
    ("id", "options", "mistake", "words"),
    [
        ("three-pairs", {}, "spare-card-breaks-tie", "Three pair takes six cards"),
        ("seven-card-stud", {"freaks": "all"}, "spare-card-breaks-tie", "Three pair takes six cards"),
        ("blaze-fours", {}, "blaze-fours-forgotten", "below four aces and above four of a kind"),
        ("double-ace-flush", {}, "full-house-under-flush", "full house, double ace flush, flush"),
        ("pinochle-poker", {}, "straight-flush-under-four-of-a-kind", "five of a kind, straight flush"),
        ("five-card-draw", {"ace-low-runs": False}, "straight-wraps", "only at the top"),
        ("round-the-corner", {"pack": "stripped-32"}, "same-class-ties", "9-8-7-A-K is the best"),
        ("four-by-four", {}, "wheel-is-best", "lose to any other low that qualifies"),
        ("four-by-four", {}, "qualifier-forgotten", "exception is a player who goes low alone"),
        ("four-by-four", {"lone-declarer": "must-qualify"}, "qualifier-forgotten", "holds even for"),
        ("four-by-four", {"piggy-ties": "share"}, "piggy-keeps-a-half", "win or tie"),
        ("criss-cross", {"jokers": 1}, "wild-for-low", "unless it is a joker"),
        ("zebra-poker", {"split": "high-low"}, "poker-hands-count", "the high half"),
    ],
)
def test_a_rule_is_told_as_it_stands_at_this_table(id, options, mistake, words):
    assert words in corrections(id, options)[mistake].rule


@pytest.mark.parametrize("id", ["follow-the-queen", "follow-the-queen-star-trek", "dirty-schultz"])
def test_no_rule_says_that_nothing_is_wild_where_something_always_is(id):
    said = " ".join(each.rule for each in corrections(id, {"wild": "7"}).values())
    assert "face up" in said and not re.search("(nothing|no rank) is wild", said)


@pytest.mark.parametrize(
    ("mistake", "game", "options", "ann", "bob"),
    [
        ("two-pairs-added-up", "five-card-draw", {}, "Kc Kd 5s 5h 9c", "Ks Kh 5c 5d 8s"),
        (
            "top-card-only",
            "five-card-draw",
            {"wild": "2", "natural-beats-wild": True},
            "Ah Kh 9h 7h 4h",
            "2s Ks 9s 7s 4s",
        ),
        ("ace-counts-one", "beat-your-neighbour", {}, "Kc 2d 5s 6h 9c", "Ks 3h 5c 7d 8s"),
        ("poker-hands-count", "flush-poker", {"split": "high-low"}, "Ac 2c 4c 6c 8d", "Ks Qh 9d 7d 3s"),
        (
            "short-pack-run-missed",
            "canadian-poker",
            {"pack": "stripped-32"},
            "Ac 7d 8s 9h Qc",
            "Ks Kh Jd 8d 7s",
        ),
        (
            "same-cards-both-ways",
            "baseball",
            {},
            "[Ac 2d] 5h 6s 7d Kc [Qh]",
            {"cards": "[Ad 2c] 9h 9d 8s 7c [5s]", "unpaid": "9h 9d"},
        ),
    ],
)
def test_a_mistake_is_not_blamed_for_what_it_would_not_do(mistake, game, options, ann, bob):
    assert mistake in corrections(game, options)
    assert mistake not in tags(posed(game, ann, bob, options=options))


def test_a_card_is_blamed_on_a_two_card_flush_or_run_only_if_it_makes_or_breaks_one():
    blamed = Counter()
    for puzzle in puzzles(find_topic("hurricane"), 1, 8, KINDS["which-card"], 2):
        kept, replaced = puzzle.scene.seat.cards
        for choice in puzzle.choices:
            for mistake in (each.id for each in choice.misreadings if each.id.startswith("two-card")):
                blamed[mistake] += 1
                fits = (
                    card.suit == kept.suit if mistake == "two-card-flush" else abs(card.rank - kept.rank) == 1
                    for card in (choice.value, replaced)
                )
                assert any(fits), (puzzle.request, choice.text, mistake)
    assert len(blamed) == 2


def test_a_piggy_is_blamed_only_where_one_would_be_paid():
    hands = {"both": "Kc Qd 9s Jh Js", "low": "Ks Qh Td 9c 9d", "high": "Ac Ad Ah Jc Qc"}
    players = [{"cards": cards, "declare": way} for way, cards in hands.items()]
    request = {"game": "four-by-four", "players": players, "table": "As Kd 2c 7h"}
    assert pokerrules.judge(request).to_json()["winners"] == {"high": ["Player 3"], "low": ["Player 2"]}
    assert "piggy-keeps-a-half" not in read_link(f"v=1&kind=who-wins&seat=1&request={json.dumps(request)}").lessons
