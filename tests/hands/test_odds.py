import json
from collections import Counter
from itertools import combinations
from math import comb
from pathlib import Path

import pytest
from typer.testing import CliRunner

import pokerrules
from generator.cli import make_app
from pokerrules import PokerError
from pokerrules.hands import odds
from pokerrules.hands.high import high_ladder
from pokerrules.hands.odds import high_odds, low_odds
from pokerrules.hands.packs import full_pack
from pokerrules.options.declared import Options
from pokerrules.parts.option_layers import combine

COUNTS = (Path(__file__).parents[1] / "cases" / "counts.jsonl").read_text(encoding="utf-8").splitlines()


def dealt(found):
    return {label: count for label, count in found.counts.items() if count}


@pytest.mark.parametrize(
    "case", [json.loads(line) for line in COUNTS], ids=lambda case: f"{case['cards']} {case['options']}"
)
def test_full_counts(case):
    found = high_odds(combine(case["options"]), case["cards"])
    assert {"total": found.total, "counts": dealt(found)} == case["expect"]
    assert not found.sampled


@pytest.mark.parametrize(
    ("cards", "ranks", "stated"),
    [
        (5, "AKQJ", {"freaks": ["all"], "jokers": 2, "joker": "bug", "wild": ["Kh"]}),
        (5, "A5432", {"freaks": ["zebra", "straight-zebra", "little-bobtail"], "wild": ["hearts"]}),
        (5, "A432", {"wild": ["lowest-rank", "4s"], "ace-is-lowest": True, "jokers": 1}),
        (5, "AK9", {"pack": "pinochle", "wild": ["9h"]}),
        (6, "AKQ", {"freaks": ["three-pairs", "double-ace-flush"], "jokers": 2}),
        (7, "AKQJ", {"wild": ["one-eyed-courts"]}),
        (6, "AKQ2", {"hand-size": 3, "wild": ["Qc"]}),
        (2, "AKQ2", {"hand-size": 2, "jokers": 2, "wild": ["lowest-rank"]}),
    ],
)
def test_counting_by_kinds_equals_ranking_every_hand(cards, ranks, stated, monkeypatch):
    """With a few ranks only, so that every hand can be ranked."""
    options = combine(stated)
    pack = [card for card in full_pack(options) if card.text[0] in ranks or not card.rank]
    monkeypatch.setattr(odds, "full_pack", lambda _: pack)
    strength, rung_of = pokerrules.ranking(stated).strength, high_ladder(options).rung_of
    each = Counter(combinations(sorted(pack), cards))
    expected = Counter()
    for hand, ways in each.items():
        expected[rung_of(strength(hand)).id] += ways
    found = high_odds.__wrapped__(options, cards)
    assert not found.sampled
    assert dealt(found) == expected


def test_lows_by_arithmetic():
    """An n-high wheel low is its top rank and any four below it, in any suits; straights and flushes spoil others."""
    wheel, six = low_odds(Options(low="ace-to-five")), low_odds(Options())
    assert list(wheel.counts)[:2] == ["five-high", "six-high"]
    assert wheel.counts["eight-high"] == comb(7, 4) * 4**5
    assert six.counts["eight-high"] == (comb(7, 4) - 1) * (4**5 - 4)
    assert six.total == comb(52, 5)


def test_a_sample_is_seeded_marked_and_near_the_truth():
    options = Options(pack="twenty", wild=("lowest-rank",))
    sample = odds.Odds(odds._sample(options, 5, 3000, odds._high_class), sampled=True)
    exact = high_odds(options)
    assert all(abs(sample.share(label) - exact.share(label)) <= sample.margin for label in exact.counts)

    eight = high_odds(Options(), 8, sample_size=400)
    assert eight == high_odds.__wrapped__(Options(), 8, sample_size=400)
    assert (eight.to_json()["sampled"], eight.to_json()["margin"]) == (400, 0.049)


@pytest.mark.parametrize(
    ("options", "cards", "code"),
    [(Options(), 4, "card-count"), (Options(), 21, "card-count"), (Options(wild=("named-rank",)), 5, "bad-option")],
)
def test_what_cannot_be_counted_is_refused(options, cards, code):
    with pytest.raises(PokerError) as refusal:
        high_odds(options, cards)
    assert refusal.value.code == code


def test_the_command():
    def run(*arguments):
        return CliRunner().invoke(make_app(["odds"]), ["odds", "--option", "hand-size=3", *arguments]).stdout

    assert json.loads(run("--json")) == high_odds(Options(hand_size=3), 3).to_json()
    assert "All 22,100 hands of three cards." in run()
    assert "1 in 425" in next(line for line in run().splitlines() if line.startswith("Three of a kind"))
