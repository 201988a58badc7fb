import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from generator.cli import make_app, quiz
from generator.cli.terminal import console
from pokerrules import PokerError
from pokerrules.puzzles.sets import puzzles
from pokerrules.puzzles.topics import find_topic
from tests.views.recipes import TRAPDOOR


def run(*arguments):
    return CliRunner().invoke(make_app(["quiz"]), ["quiz", *arguments], catch_exceptions=False).output


def test_json_is_the_same_in_any_process():
    arguments = ["5 card draw", "--seed", "7", "--count", "6", "--option", "wild=2", "--json"]
    command, environment = (
        [sys.executable, "-m", "generator", "quiz", *arguments],
        {**os.environ, "PYTHONHASHSEED": "5"},
    )
    output = subprocess.run(command, capture_output=True, text=True, check=True, env=environment).stdout
    assert output == run(*arguments)
    assert [json.loads(line)["request"]["options"] for line in output.splitlines()] == [{"wild": ["2"]}] * 6


def test_a_pipe_gets_the_questions_and_then_the_answers():
    questions, answers = run("criss-cross", "--seed", "1", "--count", "1", "--level", "2").split("Answers")
    assert "Row" in questions and "Column" in questions and "comes from" not in questions
    assert "comes from" in answers


def test_at_a_terminal_a_wrong_answer_is_told_its_mistake(monkeypatch, capsys):
    first, second = puzzles(find_topic("lowball"), 1, 2, level=2)
    typed = iter(["?", "abcd"[first.choices.index(first.traps[0])], "q"])
    monkeypatch.setattr("builtins.input", lambda prompt: next(typed))
    quiz._play([first, second], console())
    output = capsys.readouterr().out
    assert first.traps[0].misreadings[0].mistake in output and output.endswith("0 right out of 1.\n")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["big-kat"], 'did you mean "big-cat"'),
        (["omaha", "--kind", "who-win"], 'did you mean "who-wins"'),
        (["lowball", "--kind", "declare"], "no declare puzzles: ask for who-wins, in-order, which-card, share-the-pot"),
        (["omaha", "--level", "4"], "--level must be 1, 2 or 3"),
        (["omaha", "--count", "0"], "--count must be from 1"),
        (["little-dog", "--option", "pack=stripped-32"], "does not count"),
        (["lowball", "--option", "wild=spades,hearts,clubs"], "so many cards wild"),
        (["flush", "--option", "pack=twenty"], "does not count"),
    ],
)
def test_bad_arguments_get_a_sentence(arguments, words):
    with pytest.raises(PokerError, match=words):
        run(*arguments)


def test_a_recipe_file_is_quizzed_with_its_rules_told_once(tmp_path):
    file = tmp_path / "trapdoor.json"
    file.write_text(json.dumps(TRAPDOOR))
    output = " ".join(run(str(file), "--seed", "1", "--count", "2").split())
    assert output.count("each take a third") == 1
    assert output.count("Who wins each share?") == 2
