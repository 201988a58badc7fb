"""Flags as people type them, and flags that would otherwise be dropped."""

import re

import pytest


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("deal omaha --players Three --seed 1,000 --count two", "deal omaha --players 3 --seed 1000 --count 2"),
        ("deal Sökö --seed 1", "deal canadian-poker --seed 1 --option form=stud"),
        ("quiz royal_flush --seed 1 --count one --level one", "quiz straight-flush --seed 1 --count 1 --level 1"),
        ("odds --cards two --option hand-size=two", "odds --cards 2 --option hand-size=2"),
        ("judge custom Ann:AsKdQcJhTs/folded:yes/ 2c3c4c5c6c", "judge custom Ann:AsKdQcJhTs/folded 2c3c4c5c6c"),
    ],
)
def test_an_ordinary_spelling_gives_the_plain_result(run, typed, plain):
    expected = run(*plain.split(), "--json")
    assert expected[0] == 0
    assert run(*typed.split(), "--json") == expected


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("deal omaha --seed abc", "--seed"),
        ("deal omaha --players 2 --players=3", "--players"),
        ("judge holdem AsKd --table 2c3c4c --table 5d9h", "--table"),
        ("quiz omaha --level hard", "--level"),
        ("odds --cards 5.5", "--cards"),
        ("sheet --out never.pdf --level 7", "--level"),
        ("sheet --out never.pdf --site-url https://example.org/", "--house"),
    ],
)
def test_a_bad_flag_gets_one_sentence(run, words, fault):
    code, out, error = run(*words.split())
    assert (code, out, error.count("\n")) == (2, "", 1)
    assert fault in error


def test_naming_the_chip_shows_the_money(run):
    assert "takes $1.00" in run("judge", "custom", "AsKdQcJhTs", "--chip", "25c")[1]


@pytest.mark.parametrize(
    "words",
    [
        "judge --json X",
        "judge --json X.empty",
        "sheet --house X --out a.pdf",
        "sheet --out X.folder",
        "sheet --out X.empty/a.pdf",
        "build --out X.empty",
        "build --out X.empty/site",
        "build --out X.folder",
        "games X",
        "games --X",
        "X",
    ],
)
def test_a_name_cannot_steer_the_terminal(run, tmp_path, monkeypatch, words):
    name = "a\x1b]0;title\x07\x9b2Jb"
    monkeypatch.chdir(tmp_path)
    (tmp_path / f"{name}.empty").touch()
    (tmp_path / f"{name}.folder" / name).mkdir(parents=True)
    code, out, error = run(*words.replace("X", name).split())
    assert code == 2
    assert set(out + error).isdisjoint("\x1b\x07\x9b")


def test_odds_are_charted_by_rung_and_given_to_programs_by_class(run):
    words = ("odds", "--option", "freaks=blaze-fours", "--option", "pack=stripped-24")
    fours = re.findall(r"(Four aces|Blaze fours|Four of a kind) +(\d+)", run(*words)[1])
    assert fours == [("Four aces", "20"), ("Blaze fours", "24"), ("Four of a kind", "76")]
    assert '"blaze-fours": 24, "four-of-a-kind": 96' in run(*words, "--json")[1]
