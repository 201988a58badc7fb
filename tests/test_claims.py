"""Written pages can't state a wrong hand."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from generator.book.assemble import written_pages
from generator.pages.rules import CALLS
from generator.prose.rulings import hand_it_changes, rulings
from generator.site.section import Site, front_matter
from generator.tools.errors import BuildError
from generator.tools.folders import DOCS
from pokerrules.games.catalogue import all_games
from pokerrules.games.rules import rules_for
from pokerrules.options.declared import OPTIONS
from pokerrules.parts.option_text import read_options

ANN_AND_BOB = '"custom", {"Ann": "As Ad 9c 7h 4s", "Bob": "Ks Kd 9d 7s 4h"}'
QUEENS = '"follow-the-queen", {"Ann": "[Jh 4d] Qs 9c 6d 3h [7d]", "Bob": "[Ks 8s] 5c 2s Kd 7c [4h]"}'
GUTS = '"guts", {"Ann": "As Ad", "Bob": "Ks Kd"}, {"high": "Ann"}'


def built(folder: Path, call: str) -> str:
    (folder / "tale.md").write_text(f"# A tale\n\n{{{{ {call} }}}}\n", encoding="utf-8")
    return written_pages(Site(CALLS, docs=folder)).files["tale.md"]


@pytest.mark.parametrize(
    ("true", "false", "complaint"),
    [
        ('hand("Kh Qh 2c Th 9h", "straight-flush", wild="2")', 'hand("Kh Qh 2c Th 9h", "straight-flush")', "high-card"),
        (
            'beats("5s 4h 3d 2c Ah", "Ks Kh Qd Jc 9s")',
            'beats("5s 4h 3d 2c Ah", "Ks Kh Qd Jc 9s", side="low")',
            "said to beat",
        ),
        ('speaks_first("Cy", "Bob")', 'speaks_first("Ann", "Bob")', "but Cy does"),
        ('betting("bet 10, raise 5", 15)', 'betting("bet 10, raise 5", 5)', "it costs 15"),
        ('betting("check, bet 10", 10)', 'betting("bet 10, check", 10)', "can't be said"),
        ('outs("9s 8h 7d 6c", "straight", 8)', 'outs("9s 8h 7d 5c", "straight", 8)', "but 4 do"),
        (
            'draws("Js Jh 9d 7c 3s", "9d 7c 3s", "Jd 5s 4h", "three-of-a-kind")',
            'draws("Js Jh 9d 7c 3s", "Js Jh 3s", "Jd 5s 4h", "high-card")',
            "said to throw",
        ),
        (f'wild_now({QUEENS}, "5")', f'wild_now({QUEENS}, "Q")', "said to be wild"),
        ('ties("As", "Ac", hand_size=1)', 'beats("As", "Ac", hand_size=1)', "said to beat"),
        ('beats("As", "Kc", hand_size=1)', 'ties("As", "Kc", hand_size=1)', "said to tie"),
        ('in_order(["As", "Ks", "Qs"], hand_size=1)', 'in_order(["As", "Qs", "Ks"], hand_size=1)', "Qs .* to beat Ks"),
        ('best_low("5s 4h 3d 2c Ah", low="ace-to-five")', 'best_low("6s 5h 3d 2c Ah")', "6-4-3-2-A beats it"),
        (
            'ranked("badugi", ["Ks Qh Jd Tc", "As 2h 3d 4d"])',
            'ranked("badugi", ["Ks Qh Jd Td", "As 2h 3d 4d"])',
            "to beat",
        ),
        (f"showdown({GUTS}, pot=60, leaves=60)", f"showdown({GUTS}, pot=60, leaves=120)", "next pot"),
        ('opens("4s 4d", "Ah Kh")', 'opens("Ah Kh", "4s 4d")', "said to beat"),
        (f'showdown({ANN_AND_BOB}, {{"high": "Ann"}})', f'showdown({ANN_AND_BOB}, {{"high": "Bob"}})', "winners"),
        (
            f'showdown({ANN_AND_BOB}, {{"high": "Ann"}}, pays={{"Ann": 10}})',
            f'showdown({ANN_AND_BOB}, {{"high": "Ann"}}, pays={{"Ann": 5, "Bob": 5}})',
            "said to pay",
        ),
        ('beats("As Ad", "Ac Kd", hand_size=2)', 'beats("As Ad", "As Kd", hand_size=2)', "A♠"),
    ],
)
def test_a_true_claim_is_pictured_and_a_false_one_stops_the_build(tmp_path, true, false, complaint):
    assert re.search('data-card="|class="pile', built(tmp_path, true))
    with pytest.raises(BuildError, match=rf"docs/tale\.md, line 3: .*{complaint}"):
        built(tmp_path, false)


def test_a_cited_ruling_tells_its_alternative_and_must_exist(tmp_path):
    assert "leave odd chips in the middle" in built(tmp_path, 'ruling("odd-chips")')
    with pytest.raises(BuildError, match=r"docs/tale\.md.*no ruling"):
        built(tmp_path, 'ruling("even-chips")')


def test_every_ruling_stands_once_on_its_page():
    page = Site(CALLS).prose("rules/rulings.md")
    assert sorted(re.findall(r"^### .* \{#(.*)\}$", page, re.MULTILINE)) == sorted({each.id for each in rulings()})
    switches = {id for id, option in OPTIONS.items() if option.kind == "ruling"}
    assert {each.id for each in rulings() if each.id == each.option} == switches


def test_a_rulings_example_must_be_one_that_it_changes():
    hurricane = next(each for each in rulings() if each.id == "hurricane-ace")
    assert "Ann wins high; Bob wins low." in hand_it_changes(hurricane)
    no_ace = {"game": "hurricane", "players": [{"cards": "Ks Qh"}, {"cards": "5d 4c"}]}
    with pytest.raises(BuildError, match="no example"):
        hand_it_changes(replace(hurricane, example=no_ace))


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_games_prose_has_its_parts_and_marks_no_source(game):
    prose = Site(CALLS).prose(f"games/{game.id}.md")
    assert front_matter(prose).keys() - {"but"} == {"costs", "remembered_as"}
    assert re.findall("^## (.*)", prose, re.MULTILINE) == ["How to play", "The fine print", "Variations"]
    steps = re.findall(r"^1\. .*", prose, re.MULTILINE)
    assert len(steps) >= 3
    assert 'class="mark source"' not in prose


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_call_takes_about_fifteen_seconds_and_names_the_best_low(game):
    assert 30 <= len(game.call.split()) <= 50
    if "low" in game.options.get("split", ""):
        assert re.search("two[-,] ?ace|three[-,] ?two", game.call)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_every_variation_is_playable_and_changes_something(game):
    for variation in game.variations:
        assert rules_for(game, read_options(variation.options)).options != rules_for(game).options


def test_every_snippet_is_used():
    written = "".join(path.read_text(encoding="utf-8") for path in DOCS.rglob("*.md"))
    assert [path.name for path in (DOCS / "snippets").iterdir() if f"snippets/{path.name}" not in written] == []
