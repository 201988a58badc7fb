"""The examples of the README and the manual are run, and the manual lists all that there is."""

import doctest
import json
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import get_args

import pytest
from pypdf import PdfReader
from typer.testing import CliRunner

from generator.cli import COMMANDS, make_app
from pokerrules import judge
from pokerrules.basics.errors import Code
from pokerrules.games.catalogue import find_game
from pokerrules.games.recipe import RECIPE_KEYS
from pokerrules.games.rules import rules_for
from pokerrules.options.declared import OPTION_IDS
from pokerrules.parts.effects import EFFECT_KEYS, EFFECTS
from pokerrules.parts.option_text import CHOICES
from pokerrules.parts.rankings import RANKINGS
from pokerrules.parts.shares import SHARE_KEYS
from pokerrules.parts.steps import KINDS, LETTERS
from tests.following_the_manual import follow

ROOT = Path(__file__).parents[1]
MANUAL = ROOT / "docs" / "manual"
PAGES = [ROOT / "README.md", *sorted(MANUAL.glob("*.md"))]
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


def with_blocks(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


@with_blocks("pycon")
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page.name, str(page), 0)
    results = doctest.DocTestRunner(optionflags=LOOSELY).run(examples)
    assert results.attempted and not results.failed


@with_blocks("console")
def test_command_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for example in blocks(page, "console"):
        command, _, shown = example.partition("\n")
        result = CliRunner().invoke(make_app(), shlex.split(command.removeprefix("$ pokerrules ")))
        assert result.exit_code == 0, command
        assert doctest.OutputChecker().check_output(shown, result.stdout, LOOSELY), result.stdout


def test_the_example_request():
    payouts = [judge(json.loads(request)).payouts for request in blocks(MANUAL / "requests.md", "json")]
    assert payouts == [{"Ann": 300}, {"Ann": 100}]


def test_every_option_error_and_command_is_listed():
    values = [value for choices in CHOICES.values() for value in choices if isinstance(value, str)]
    requests, commands = ((MANUAL / name).read_text("utf-8") for name in ("requests.md", "commands.md"))
    assert [word for word in (*OPTION_IDS, *values, *get_args(Code)) if f"`{word}`" not in requests] == []
    assert [name for name in COMMANDS if f"pokerrules {name} " not in commands.replace("`", " ")] == []


def test_the_index_links_every_page():
    index = (MANUAL / "index.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"({page.name})" not in index] == ["index.md"]


def test_the_new_option_takes_three_files(tmp_path):
    changed, run = follow("house-rules.md", tmp_path)
    assert len(set(changed)) == 3
    asked = """
import json
from pokerrules import browser, reference
from pokerrules.options.declared import OPTIONS
from pokerrules.views.choices import choices
on = {"fours-on-top": True}
assert reference.judge({**OPTIONS["fours-on-top"].example, "options": on})["winners"] == {"high": ["Bob"]}
assert "fours-on-top" in choices()["folds"]["Straights and flushes"]
print(browser.call("builder.answer", json.dumps({"draft": {"name": "Ours", "start": "omaha", "options": on}})))
"""
    draft = json.loads(subprocess.check_output([sys.executable, "-c", asked], cwd=tmp_path))["result"]
    assert "fours-on-top" in draft["form"]["shown"]
    assert "We play four of a kind above a straight flush." in draft["preview"]
    hands = ("Ann: 9h 8h 7h 6h 5h", "Bob: Qs Qh Qd Qc 4d")
    assert run("judge", "custom", *hands, "--option", "fours on top=yes").startswith("Bob wins")


def test_a_new_ranking_or_effect_takes_four_source_files_at_most(tmp_path):
    changed, run = follow("adding-a-part.md", tmp_path)
    assert [sum(kind in path for path in changed) for kind in ("rankings", "effects", ".py")] == [4, 3, 7]
    hands = ("Ann: [Jc Jd] Ks 4h 5d 9c [2s]", "Bob: [Qs Kh] Js 7h 7d 3c [2d]")
    verdict = json.loads(run("judge", "portraits.toml", *hands, "--json"))
    assert verdict["winners"] == {"high": ["Bob"], "faces": ["Bob"]}
    assert "Jacks are dead: one came face up." in verdict["why"]
    assert "Faces: " in run("deal", "portraits.toml", "--seed", "1")
    # Each puzzle is solved again by the reference.
    puzzles = run("quiz", "portraits.toml", "--seed", "1", "--level", "2", "--count", "8", "--json")
    assert '"ace-has-a-face"' in puzzles and '"kill-overlooked"' in puzzles
    offered = "import pokerrules.house.building.offers as builder; print(builder.offers())"
    labels = subprocess.check_output([sys.executable, "-c", offered], cwd=tmp_path, encoding="utf-8")
    assert "Most face cards" in labels and "A queen face up kills its rank." in labels
    run("sheet", "portraits.toml", "--out", "portraits.pdf")
    assert "A jack face up kills its rank." in " ".join(
        PdfReader(tmp_path / "portraits.pdf").pages[0].extract_text().split()
    )


def test_the_recipes_page_lists_every_key_step_ranking_and_effect():
    page = (MANUAL / "recipes.md").read_text("utf-8")
    steps = (f"{{{name}" for name in KINDS if name not in LETTERS.values())
    effects = (f"`{each.on}` | `{each.do}`" for each in EFFECTS)
    keys = (f"`{key}`" for key in (*RECIPE_KEYS, *SHARE_KEYS, *EFFECT_KEYS, *(each.id for each in RANKINGS)))
    assert [words for words in (*steps, *effects, *keys) if words not in page] == []
    (example,) = re.findall(r"```toml.*?\n(.*?)```", page, re.DOTALL)
    assert len(rules_for(find_game(tomllib.loads(example))).shares) == 3


@pytest.mark.usefixtures("site_dir")  # whose build leaves the art and the bytecode in the cache
@pytest.mark.exhaustive
def test_the_new_freak_is_judged_and_gets_its_page(tmp_path):
    _, run = follow("adding-a-freak.md", tmp_path)
    verdict = run("judge", "custom", "Ann: Ts 9h 7d 6c 4h", "Bob: As Kd Qc Jh Td", "--option", "freaks=ten-four")
    assert "Ann's ten-four beats Bob's ace-high straight." in verdict
    run("build", "--out", "site", "--only", "hands/ten-four")
    assert "Ten on top, four at the bottom" in (tmp_path / "site/hands/ten-four/index.html").read_text("utf-8")
