"""`pokerrules deal`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from pokerrules import judge


def deal(*words):
    command = [sys.executable, "-m", "generator", "deal", *words]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, encoding="utf-8")


def test_json_is_a_line_a_deal_and_repeats_with_its_seed():
    words = ("dirty schultz", "--players", "4", "--seed", "9", "--count", "3", "--option", "centre-card=true", "--json")
    lines = deal(*words).stdout.splitlines()
    assert len(set(lines)) == 3 and lines == deal(*words).stdout.splitlines()
    for played in map(json.loads, lines):
        assert list(played) == ["events", "request", "verdict"]
        assert played["request"]["options"] == {"centre-card": True}
        assert judge(played["request"]).to_json() == played["verdict"]
        shuffle, ante, first_card = played["events"][:3]
        assert shuffle == {"event": "shuffle", "hand": 1, "reshuffle": False}
        assert ante == {"event": "pay", "players": ["Ann", "Bob", "Cy", "Dee"], "each": 5, "reason": "ante"}
        assert first_card["card"] == played["request"]["players"][0]["cards"][1:3]


def test_people_read_the_same_deal(run):
    words = ("five-card-draw", "--players", "2", "--seed", "-4")
    text, played = run("deal", *words)[1], json.loads(run("deal", *words, "--json")[1])
    assert text.startswith("Five-Card Draw, seed -4\nBob shuffles and deals.")
    assert all(line in text for line in played["verdict"]["why"])


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("baseball --players 8", "Baseball takes 2 to 7 players under these rules, not 8."),
        (f"razz --players {10**40}", "not a huge number"),
        (f"razz --count {10**40}", "--count must be from 1 to 1,000,000"),
        ("custom", "has no fixed deal"),
        ("basebal", "did you mean"),
        (f"bloody-sevens --option stake={10**12}", "past the limit"),
    ],
)
def test_what_cannot_be_dealt_gets_one_sentence(run, words, message):
    status, out, errors = run("deal", *words.split())
    assert (status, out, errors.count("\n")) == (2, "", 1)
    assert message in errors
