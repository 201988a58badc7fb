"""Questions about chips: sharing out a pot, and a round of betting."""

import json
import re
from functools import partial
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest

import pokerrules
from generator.sheets.worksheet import written
from pokerrules import PokerError
from pokerrules.parts.option_text import read_options
from pokerrules.puzzles.kinds import KINDS
from pokerrules.puzzles.links import puzzle_link, read_link
from pokerrules.puzzles.misreadings import opening, sharing, wagering
from pokerrules.puzzles.misreadings.slip import Slip
from pokerrules.puzzles.offers import offers
from pokerrules.puzzles.sets import kinds_of, nth_puzzle, teaching
from pokerrules.puzzles.topics import find_topic
from pokerrules.puzzles.verify import verified
from pokerrules.views.puzzle import puzzle_view, question_felt
from tests.puzzles.guessing import edge

ON_CHIPS = [kind for kind in KINDS.values() if kind.is_about_chips]
NAMES = ("Ann", "Bob", "Cy", "Dee")
FROZEN = json.loads((Path(__file__).parent / "samples" / "chips-v1.json").read_text(encoding="utf-8"))


def link(kind, game, players, seat=1, betting=None, **fields):
    request = {"game": game, "players": [{"name": name, **each} for name, each in zip(NAMES, players, strict=False)]}
    round = f"&betting={quote(json.dumps(betting))}" if betting else ""
    return f"v=1&kind={kind}{round}&seat={seat}&request={quote(json.dumps(request | fields))}"


def mistakes(puzzle):
    """By id, the wrong answers that each leads to, offered or not."""
    found = {}
    for each in (*puzzle.choices, *puzzle.made):
        for mistake in each.misreadings:
            found.setdefault(mistake.id, set()).add(each.value)
    return found


def offered_or_not(puzzle, id):
    (misread,) = (scene for mistake, scene in puzzle.misread.items() if mistake.id == id)
    return set(puzzle.kind.answers(misread))


KINGS, LOW, SAME_LOW, NOTHING = "Ks Kh Kd 9c 9d", "7s 5h 4c 3d 2s", "7h 5d 4s 3c 2h", "Qs Jh 9s 8c 6d"
HIGH_LOW = {"split": "high-low"}


@pytest.mark.parametrize(
    ("mistake", "options", "hands", "pot", "right", "wrong"),
    [
        ("tie-has-one-winner", {}, [LOW, SAME_LOW], 40, (20, 20), (40, 0)),
        ("beaten-hand-shares", {}, [KINGS, LOW], 40, (40, 0), (20, 20)),
        ("odd-chip-to-the-wrong-seat", {}, [LOW, SAME_LOW], 35, (20, 15), (15, 20)),
        ("split-forgotten", HIGH_LOW, [KINGS, LOW], 40, (20, 20), (40, 0)),
        ("odd-chip-to-the-wrong-share", HIGH_LOW, [LOW, KINGS], 35, (15, 20), (20, 15)),
        ("winners-share-alike", HIGH_LOW, [KINGS, LOW, SAME_LOW], 60, (30, 15, 15), (20, 20, 20)),
        ("one-half-each", {**HIGH_LOW, "low": "ace-to-five"}, ["As 2d 3h 4d 5c", NOTHING], 40, (40, 0), (20, 20)),
        ("qualifier-forgotten", {**HIGH_LOW, "low-limit": 8}, [KINGS, NOTHING], 40, (40, 0), (20, 20)),
    ],
)
def test_a_pot_is_shared_by_the_book(mistake, options, hands, pot, right, wrong):
    players = [{"cards": each} for each in hands]
    puzzle = verified(read_link(link("share-the-pot", "five-card-draw", players, options=options, pot=pot, chip=5)))
    assert puzzle.right.value == right and wrong in mistakes(puzzle)[mistake]


@pytest.mark.parametrize(
    ("mistake", "stakes", "right", "wrong"),
    [
        ("all-in-wins-everything", (10, 30, 30), (30, 40, 0), (70, 0, 0)),
        ("all-in-wins-own-chips", (10, 30, 30), (30, 40, 0), (10, 60, 0)),
        ("all-in-cannot-win", (10, 30, 30), (30, 40, 0), (0, 70, 0)),
        ("side-pot-handed-back", (10, 30, 30), (30, 40, 0), (30, 20, 20)),
        ("unmatched-bet-is-won", (10, 20, 30), (30, 20, 10), (30, 30, 0)),
        ("one-side-pot-for-all", (10, 20, 30, 30), (40, 30, 20, 0), (40, 50, 0, 0)),
        ("folded-chips-left-out", (10, 30, 30, -20), (40, 50, 0, 0), (30, 40, 0, 20)),
        ("folded-chips-left-out", (10, 30, 30, -20), (40, 50, 0, 0), (30, 60, 0, 0)),
    ],
)
def test_a_side_pot_is_shared_by_the_book(mistake, stakes, right, wrong):
    """The hands run from the best down, and a stake below nothing is a folded player's."""
    hands = zip((KINGS, "Ah Ad Tc 8d 6c", NOTHING, LOW), stakes, strict=False)
    players = [{"cards": cards, "put_in": abs(cents), "folded": cents < 0} for cards, cents in hands]
    puzzle = verified(read_link(link("side-pot", "five-card-draw", players, chip=5)))
    assert puzzle.right.value == right and wrong in mistakes(puzzle)[mistake]


def mid_hand(kind, game, hands, seat=1, options=None, **betting):
    players = [{"cards": cards, "folded": at != seat} for at, cards in enumerate(hands, 1)]
    return link(kind, game, players, seat, betting, options=options)


def showing(*hands):
    return [f"[?? ??] {each}" for each in hands]


UNSEEN = ["?? ?? ?? ?? ??"] * 3
SMALL_PAIR, JACKS, TWO_PAIR = "9h 9d Ac 7c 2d", "Js Jd 8h 6h 3s", "5s 5c 4h 4d Th"
STUD = "seven-card-stud"


@pytest.mark.parametrize(
    ("mistake", "game", "hands", "round", "right", "wrong"),
    [
        ("dealer-opens", "five-card-draw", UNSEEN, {"step": 6}, "Ann", "Cy"),
        ("betting-goes-right", "five-card-draw", UNSEEN, {"step": 6}, "Ann", "Bob"),
        ("last-bettor-opens", "five-card-draw", UNSEEN, {"step": 8, "folded": ["Ann"], "bet_last": "Cy"}, "Bob", "Cy"),
        ("blinds-are-skipped", "blind-and-straddle", UNSEEN, {"step": 7}, "Ann", "Cy"),
        ("next-in-line-forgotten", "four-by-four", UNSEEN, {"step": 11}, "Bob", "Ann"),
        ("first-seat-opens-in-stud", STUD, showing("9s", "Kd", "2c"), {"step": 4}, "Bob", "Ann"),
        ("lowest-opens", STUD, showing("9s", "Kd", "2c"), {"step": 4}, "Bob", "Cy"),
        ("suit-picks-the-opener", STUD, showing("9s", "Kd", "Ks"), {"step": 4}, "Bob", "Cy"),
        ("highest-card-opens", STUD, showing("As Kd", "4s 4d", "9c 2h"), {"step": 6}, "Bob", "Ann"),
        ("part-of-a-hand-opens", STUD, showing("Qh Jh Th", "Ks 4d 2c", "9c 2h 5d"), {"step": 8}, "Bob", "Ann"),
        ("wild-cards-do-not-open", "baseball", showing("As Kd", "9s 5d", "8c 2h"), {"step": 6}, "Bob", "Ann"),
        ("highest-opens-in-low", "razz", showing("9s", "Kd", "2c"), {"step": 4}, "Cy", "Bob"),
        ("lowest-card-opens", "razz", showing("2s Kd", "7s 6d", "9c 8h"), {"step": 6}, "Bob", "Ann"),
        ("ace-shows-high", "razz", showing("3s", "Ad", "9c"), {"step": 4}, "Bob", "Ann"),
        ("any-pair-opens", "jacks-or-better", [SMALL_PAIR, JACKS, TWO_PAIR], {"step": 6}, "Bob", "Ann"),
        ("best-hand-opens", "jacks-or-better", [SMALL_PAIR, JACKS, TWO_PAIR], {"step": 6}, "Bob", "Cy"),
    ],
)
def test_who_opens(mistake, game, hands, round, right, wrong):
    puzzle = verified(read_link(mid_hand("who-opens", game, hands, 3, **round)))
    assert (puzzle.right.value, mistakes(puzzle)[mistake]) == (right, {wrong})


def test_a_rank_that_is_wild_for_one_player_is_kept_secret():
    hands = ["[2c Kd] 2s 5d", "[9h 9d] As 7h"]
    puzzle = verified(read_link(mid_hand("who-opens", "low-hole-wild", hands, step=6)))
    assert puzzle.right.value == "Bob" and not re.search("wild|2c|9h", question_felt(puzzle))


CHECK, BET, CALL, RAISE, FOLD = "check", "bet", "call", "raise", "fold"
DRAW, BLINDS, OPENERS = "five-card-draw", "blind-and-straddle", "jacks-or-better"


@pytest.mark.parametrize(
    ("mistake", "game", "seat", "moves", "chips", "right", "wrong"),
    [
        ("staying-is-free", DRAW, 2, [10], {}, 10, 0),
        ("ante-counts-toward-a-bet", DRAW, 2, [15], {}, 15, 10),
        ("bets-added-up", DRAW, 3, [10, 10], {}, 10, 20),
        ("raise-overlooked", DRAW, 3, [10, 25], {}, 25, 10),
        ("only-the-raise-matched", DRAW, 3, [10, 25], {}, 25, 15),
        ("own-chips-forgotten", DRAW, 1, [10, 25, FOLD], {}, 15, 25),
        ("short-stack-pays-in-full", DRAW, 1, [10, 25, 25], {"Ann": 15}, 5, 15),
        ("blind-forgotten", BLINDS, 1, [], {}, 5, 10),
        ("check-after-a-bet", DRAW, 2, [10], {}, (CALL, RAISE, FOLD), (CHECK, CALL, RAISE, FOLD)),
        ("call-with-no-bet", DRAW, 2, [0], {}, (CHECK, BET, FOLD), (CALL, RAISE, FOLD)),
        ("must-bet-to-stay", DRAW, 1, [], {}, (CHECK, BET, FOLD), (BET, FOLD)),
        ("bet-counted-as-a-raise", DRAW, 1, [5, 10, 15], {}, (CALL, RAISE, FOLD), (CALL, FOLD)),
        ("raise-past-the-cap", DRAW, 2, [5, 10, 15, 15], {}, (CALL, FOLD), (CALL, RAISE, FOLD)),
        ("raise-past-the-cap", BLINDS, 1, [10, 10, 25], {}, (CALL, FOLD), (CALL, RAISE, FOLD)),
        ("short-stack-must-fold", DRAW, 2, [20], {"Bob": 10}, (CALL, FOLD), (FOLD,)),
        ("raise-against-all-in", DRAW, 3, [20, FOLD], {"Ann": 20}, (CALL, FOLD), (CALL, RAISE, FOLD)),
        ("opens-without-openers", OPENERS, 1, [], {}, (CHECK, FOLD), (CHECK, BET, FOLD)),
        ("only-high-cards-open", OPENERS, 3, [0, 0], {}, (CHECK, BET, FOLD), (CHECK, FOLD)),
        ("openers-needed-to-call", OPENERS, 1, [0, 10, FOLD], {}, (CALL, RAISE, FOLD), (FOLD,)),
    ],
)
def test_a_turn_of_betting(mistake, game, seat, moves, chips, right, wrong):
    kind = "cost-to-call" if isinstance(right, int) else "what-may-be-done"
    round = {"step": 7 if game == BLINDS else 6, "opener": "Ann", "moves": moves, "chips": chips, "raises": 3}
    hands, round = [SMALL_PAIR, JACKS, TWO_PAIR], {name: value for name, value in round.items() if value}
    puzzle = verified(read_link(mid_hand(kind, game, hands, seat, **round)))
    assert puzzle.right.value == right and wrong in offered_or_not(puzzle, mistake)


@pytest.mark.parametrize("sample", FROZEN, ids=lambda sample: sample["answer"])
def test_a_version_1_link_opens(sample):
    assert verified(read_link(sample["link"])).right.text == sample["answer"]


@pytest.mark.parametrize(
    "change",
    [
        *({"step": each} for each in (1, 0, 99, "6", 6.0, True, None)),
        *({"moves": each} for each in ([10, 5], [7], [500], [-5], [10, 10, 10], ["raise"], [[10]], [None], 10, [10.0])),
        *({"chips": each} for each in ({"Zed": 10}, {"Bob": 0}, {"Bob": "x"}, {"Ann": 5}, [10])),
        *({"opener": each} for each in ("Zed", "Bob", 1, ["Ann"])),
        *({"folded": each} for each in (["Ann"], ["Bob", "Cy"], ["Zed"], ["Cy", "Cy"], "Cy", [["Cy"]])),
        *({"raises": each} for each in (0, 99, "3")),
        {"bet_last": "Cy"},
        {"stakes": 1},
    ],
    ids=json.dumps,
)
def test_a_round_that_could_not_be_bet_is_refused(change):
    round = {"step": 6, "opener": "Ann", "moves": [10], "raises": 3}
    assert read_link(mid_hand("cost-to-call", DRAW, UNSEEN, 2, **round)).right.value == 10
    with pytest.raises(PokerError, match=r"damaged|don't make a puzzle"):
        read_link(mid_hand("cost-to-call", DRAW, UNSEEN, 2, **round | change))


@pytest.mark.parametrize("kind", ON_CHIPS, ids=lambda kind: kind.id)
def test_a_link_that_holds_no_such_question_is_refused(kind):
    with pytest.raises(PokerError, match=r"damaged|don't make a puzzle"):
        read_link(link(kind.id, DRAW, [{"cards": KINGS}, {"cards": LOW}], pot=10**12))


def test_openers_are_not_read_from_unseen_cards():
    with pytest.raises(PokerError, match="don't make a puzzle"):
        read_link(mid_hand("what-may-be-done", OPENERS, UNSEEN, step=6, opener="Ann", raises=3))


def test_a_name_stays_text():
    for sample in FROZEN:
        html = puzzle_view(read_link(sample["link"].replace("Ann", quote("<img src=x>"))))
        assert "<img" not in html and "&lt;img src=x&gt;" in html


MUST_SHOW = {"deal": "du|u|u|u|", "shares": [{"ranking": "high", "needs": "one-pair"}], "must-show": True}


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("follow-the-queen", {}),
        ("anaconda", {}),
        ("mexican-stud", {}),
        ("four-by-four", {}),
        ("butcher-boy", {}),
        ("seven-twenty-seven", {}),
        ("razz", {"low": "deuce-to-seven", "jokers": 1}),
        ("trips-to-win", {"split": "high-low", "declare": True}),
        (MUST_SHOW, {}),
    ],
    ids=str,
)
def test_what_is_offered_is_sound_everywhere_that_a_puzzle_goes(game, options):
    topic = find_topic(game, read_options(options))
    asked = [(KINDS[id], levels) for id, levels in offers(topic).items() if KINDS[id].is_about_chips]
    assert asked
    for kind, levels in asked:
        for level in levels if isinstance(game, str) else [1]:
            puzzle = verified(nth_puzzle(topic, 1, 0, kind, level))
            as_json = json.loads(json.dumps(puzzle.to_json()))
            assert (puzzle.level, [each["correct"] for each in as_json["choices"]].count(True)) == (level, 1)
            assert pokerrules.judge(as_json["request"]) and read_link(puzzle_link(puzzle)).to_json() == as_json
            assert len({each.text for each in puzzle.choices}) == len(puzzle.choices)
            assert written(puzzle)["answer"] == puzzle.right.text and puzzle_view(puzzle).count("data-correct") == 1


def test_every_slip_can_be_asked_for_and_links_to_its_rule():
    docs, taught = Path(__file__).parents[2] / "docs", set()
    games = (DRAW, "stud-eight-or-better", "razz", "baseball", BLINDS, OPENERS, "four-by-four", "three-card-monty")
    slips = {each.id: each for id in games for kind in ON_CHIPS for each in kind.slips(find_topic(id).rules)}
    for topic in map(find_topic, games):
        for kind in ON_CHIPS:
            for id in (each.id for each in kind.slips(topic.rules) if each.id not in taught):
                puzzle = teaching(topic, id, Random(1), kind=kind)
                assert puzzle and id in puzzle.lessons and len(puzzle.traps) < 2, id
                taught.add(id)
    every = (each for module in (opening, sharing, wagering) for each in vars(module).values() if type(each) is Slip)
    assert sorted(taught) == sorted(each.id for each in every)
    for page, _, anchor in (each.address.partition("/#") for each in slips.values()):
        assert f"{{#{anchor}}}" in (docs / f"{page}.md").read_text(encoding="utf-8")


def test_a_first_question_has_one_idea():
    topic = find_topic(DRAW).plain
    for seed in range(12):
        for id in ("cost-to-call", "what-may-be-done"):
            assert not re.search("Raise|Fold|left", nth_puzzle(topic, seed, 0, KINDS[id], 1).question)
        assert len(nth_puzzle(topic, seed, 0, KINDS["share-the-pot"], 1).shown.seats) == 2
        assert len(nth_puzzle(topic, seed, 0, KINDS["side-pot"], 1).outcome.parts) == 2


@pytest.mark.parametrize(
    ("id", "has"),
    [
        ("guts", ["share-the-pot"]),
        ("butcher-boy", ["cost-to-call", "what-may-be-done"]),
        ("in-between", []),
        ("flush", []),
        ("ace-to-five", []),
    ],
)
def test_only_a_game_that_has_the_thing_is_asked_about_it(id, has):
    assert [kind.id for kind in kinds_of(find_topic(id)) if kind.is_about_chips] == has
    with pytest.raises(PokerError, match="has no “Share out a side pot” puzzles"):
        nth_puzzle(find_topic(id), 1, 0, KINDS["side-pot"])


def test_they_turn_up_now_and_then_in_a_games_quiz():
    third = [nth_puzzle(find_topic("straight-poker"), seed, 2).kind.is_about_chips for seed in range(16)]
    assert 1 <= sum(third) <= 7


@pytest.mark.exhaustive
@pytest.mark.parametrize("kind", ON_CHIPS, ids=lambda kind: kind.id)
def test_guessing_does_no_better_than_chance(kind):
    topic = find_topic("five-card-stud", {"split": "high-low"} if kind.id == "share-the-pot" else {})
    made = [nth_puzzle(topic, seed, 0, kind, 1 + seed % 2).to_json() for seed in range(100)]
    measures = {
        "first": lambda text: 0,
        "longest": len,
        "largest": lambda text: max(map(int, re.findall(r"\d+", text.replace(".", ""))), default=0),
    }

    def guess(measure, puzzle):
        return max(puzzle["choices"], key=lambda each: measure(each["text"]))

    edges = {name: edge(made, partial(guess, measure)) for name, measure in measures.items()}
    assert max(edges.values()) < 9, edges  # two standard errors
