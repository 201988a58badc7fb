"""An edit redoes the work that stands on it, and no other."""

import json
import subprocess
import sys
import uuid

import pytest

from generator.computed import data_files as data_files_module
from generator.computed.data_files import data_files
from generator.computed.deals import _play
from generator.tools.folders import GAMES
from generator.tools.sources import code_behind
from tests.covering import files_of
from tests.following_the_manual import ROOT, copy_project

TO_REDO = """
import json, sys
from generator.book.assemble import manuscript
from generator.cli.build import prefixes
unfinished = manuscript(prefixes(sys.argv[1])).unfinished
print(json.dumps({path: [job.function.__name__ for job in each.needs] for path, each in unfinished.items()}))
"""

WORK_ON_BASEBALL = """
import hashlib
from generator.computed.deals import played
from generator.computed.quizzes import quiz_block
from generator.pages.print import _file
work = played("baseball"), quiz_block("baseball")
for each in (*work, _file("game-baseball", "print/game-baseball-a4.pdf")):
    print(hashlib.sha256(ascii(each).encode()).hexdigest())
"""

LOADED = r"""
import importlib, pathlib, re, sys
importlib.import_module(sys.argv[1])
seen = set()
while ours := {name for name in sys.modules if name.startswith(("generator.", "pokerrules."))} - seen:
    seen |= ours
    for file in [sys.modules[name].__file__ for name in ours]:
        print(file)
        for later in re.findall(r"(?m)^ +from (pokerrules\S+) import", pathlib.Path(file).read_text("utf-8")):
            importlib.import_module(later)
"""


def python_in(folder, script, *arguments):
    return subprocess.check_output([sys.executable, "-c", script, *arguments], cwd=folder, text=True)


def to_redo(copy, only, *edited):
    """The files that a build can't make from the cache after those edits, and the jobs that each begins with."""
    copy_project(copy)
    for path in edited:
        with (copy / path).open("a") as file:
            file.write(f"\n# {uuid.uuid4()}\n")
    return json.loads(python_in(copy, TO_REDO, only))


@pytest.mark.exhaustive
@pytest.mark.usefixtures("site_dir")  # which fills the cache
def test_editing_a_games_data_redoes_that_game_and_editing_its_prose_redoes_none(tmp_path, site_only, games):
    found = to_redo(tmp_path, site_only, "pokerrules/games/data/criss-cross.toml", "docs/games/baseball.md")
    touched = [game for game in games if GAMES / "criss-cross.toml" in data_files(game.id)]
    assert 0 < len(touched) < len(games) / 2
    of_every_game = [f"print/{name}{end}" for name in ("menu", "cards") for end in (".webp", "-a4.pdf", "-letter.pdf")]
    own = [path for game in touched for path in (f"games/{game.id}.md", *files_of(game)[1:])]
    assert sorted(found) == sorted([*own, *of_every_game])


@pytest.mark.usefixtures("site_dir")
def test_editing_a_view_counts_no_odds_again(tmp_path):
    found = to_redo(tmp_path, "rules/odds,hands/flush.md", "pokerrules/views/cards.py")
    core = {f"assets/runtime/{name}": ["_core"] for name in ("core.zip", "size.js")}
    assert found == {"hands/flush.md": ["_quiz"], **core}


@pytest.mark.exhaustive
@pytest.mark.usefixtures("site_dir")
def test_a_games_work_is_the_same_without_the_games_that_it_is_said_not_to_read(tmp_path):
    copy_project(tmp_path)
    needed = [file.name for file in data_files("baseball")]
    for file in (tmp_path / "pokerrules/games/data").iterdir():
        if file.name not in needed:
            file.unlink()
    afresh = "from generator.tools import cache\ncache._read = cache._write = lambda *_: None\n" + WORK_ON_BASEBALL
    assert python_in(tmp_path, afresh) == python_in(ROOT, WORK_ON_BASEBALL)


def test_a_game_stands_on_those_that_it_is_like(tmp_path, monkeypatch):
    texts = {"custom": "", "omaha": "", "lowball": "", "baseball": 'like = "lowball"', "razz": 'like = "Baseball"'}
    for id, text in texts.items():
        (tmp_path / f"{id}.toml").write_text(text)
    monkeypatch.setattr(data_files_module, "GAMES", tmp_path)
    assert [file.stem for file in data_files("razz")] == ["custom", "razz", "baseball", "lowball"]
    assert [file.stem for file in data_files("lowball", "flush")] == ["custom", "lowball"]


def test_the_code_behind_a_job_is_what_python_loads_for_it():
    """But for what only the core's public names bring in."""
    loaded, public = (set(python_in(ROOT, LOADED, name).splitlines()) for name in (_play.__module__, "pokerrules"))
    assert loaded - public < set(map(str, code_behind(_play))) <= loaded
