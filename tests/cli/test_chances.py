"""`pokerrules chances`. The manual's example shows its readable form."""

import json

import pytest

import pokerrules
from tests.chances.unfinished import asking


def test_a_file_gets_a_line_for_each_request(run, tmp_path):
    good, file = asking("razz", "[As 2s] 7d", ""), tmp_path / "requests.jsonl"
    file.write_text(f"{json.dumps(good)}\n{json.dumps(asking('razz', 'Zz'))}")
    status, out, _ = run("chances", "--json", "--deals", "200", "--seed", "3", str(file))
    first, second = map(json.loads, out.splitlines())
    assert first == pokerrules.chances(good, deals=200, seed=3).to_json()
    assert (second["error"]["code"], status) == ("bad-card", 2)


def test_a_sample_says_how_sure_it_is_and_what_it_assumes(run):
    _, said, _ = run("chances", "trips-to-win", "[b]Ann: As Ad 9c 5d 2h", "Bob:", "--deals", "400")
    for words in ("[b]Ann", "The pot stays", "From 400 deals", "within 5 points", "Nobody draws"):
        assert words in said


@pytest.mark.parametrize("flags", [("--deals", "0"), ("--deals", "many"), ("--seed", "1.5")])
def test_a_bad_flag_is_refused(run, flags):
    status, out, error = run("chances", "razz", "As", "Ad", *flags)
    assert (status, out) == (2, "")
    assert "must be" in error
