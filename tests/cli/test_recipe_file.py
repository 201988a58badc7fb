"""A recipe file in place of a game."""

import json
from pathlib import Path

import pytest

TOML = """\
name = "Café Badugi"
deal = "dddd|"
shares = [{ ranking = "badugi" }]
"""
JSON = json.dumps({"name": "Café Badugi", "deal": "dddd|", "shares": [{"ranking": "badugi"}]}, ensure_ascii=False)
HANDS = ("Ann: As 2s 3d 4c", "Bob: Ks Qh Jd Tc")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("name", "text"), [("ours.toml", TOML), ("ours.json", JSON), ("ours.toml.txt", TOML)])
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")])
def test_a_recipe_is_read_however_it_was_saved(run, name, text, encoding, newline):
    Path(name).write_text(text, encoding, newline=newline)
    code, out, _ = run("judge", name, *HANDS, "--json")
    assert (code, json.loads(out)["winners"]) == (0, {"badugi": ["Bob"]})


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (TOML.replace("shares", "shars").encode(), ['"shars"', 'did you mean "shares"']),
        (TOML.replace('"badugi"', '"badugee"').encode(), ["the key ranking of share 1"]),
        (TOML.replace('"dddd|"', "dddd|").encode(), ['line 2, "deal = dddd|"']),
        (f"{TOML}lines = [[3]]".encode(), ["the key lines", "spot 3"]),
        (JSON[:-1].encode(), ["not valid JSON"]),
        (TOML.encode("cp1252"), ["save it as UTF-8"]),
        (b"# nothing yet", ["must hold one recipe"]),
        (b"lines = " + b"[" * 5000, ["nested too deep"]),
        (b"#" * 70_000, ["too large"]),
    ],
    ids=range(9),
)
def test_a_fault_names_the_file_and_the_place(run, content, words):
    Path("ours.toml").write_bytes(content)
    code, _, error = run("judge", "ours.toml", *HANDS)
    assert code == 2
    assert error.startswith("ours.toml: ")
    assert all(each in error for each in words), error


def test_a_missing_file_is_no_unknown_game(run):
    assert run("judge", "ours.toml", *HANDS)[::2] == (2, "No such file or directory: ours.toml\n")


def test_a_plain_word_is_a_name_whatever_files_there_are(run):
    Path("four-card-poker").write_text(TOML)
    assert json.loads(run("judge", "four-card-poker", *HANDS, "--json")[1])["winners"] == {"high": ["Bob"]}


def test_a_sheet_never_replaces_its_recipe(run):
    Path("ours.toml").write_text(TOML, "utf-8")
    Path("ours.pdf").hardlink_to("ours.toml")
    code, _, error = run("sheet", "ours.toml", "--out", "ours.pdf")
    assert (code, Path("ours.toml").read_text("utf-8")) == (2, TOML)
    assert "holds a recipe" in error


def test_a_verdict_lists_every_share_and_the_extra_hand(run):
    shares = [{"ranking": "high"}, {"ranking": "card", "of": "hearts"}]
    guts = {"deal": "dd{extra-hand 2}{hold-or-drop}", "losers": "match", "dummy": True, "options": {"hand-size": 2}}
    Path("guts.json").write_text(json.dumps({**guts, "shares": shares}))
    lines = [
        " ".join(line.split()) for line in run("judge", "guts.json", "Ann: As Ad", "--table", "Kh 2c")[1].split("\n")
    ]
    assert lines[2:6] == [
        "Ann high: pair of aces A♠ A♦",
        "high heart in the hole: nothing",
        "Extra hand high: king high K♥ 2♣",
        "high heart in the hole: K♥ K♥",
    ]
