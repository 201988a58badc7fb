"""The primer and the lessons' worksheets, read back from the site's PDFs."""

import re

import pytest

from generator.computed.course import lessons
from generator.sheets.course import lesson_puzzles
from generator.sheets.worksheet import written
from pokerrules.puzzles.links import read_link
from tests.sheets.test_sheets import SIZES, assert_in_order, texts


def bare(text):
    """Lines may break anywhere, and a PDF's text has its own idea of where the spaces are."""
    return re.sub(r"\W", "", text)


@pytest.mark.parametrize("paper", SIZES)
def test_the_primer_has_the_ladder_the_deal_the_words_and_the_questions(site_files, paper):
    (text,) = texts(site_files[f"print/primer-{paper}.pdf"])
    assert_in_order(
        text, "Straight flush", "Four of a kind", "Full house", "Flush", "Straight", "Two pair", "High card"
    )
    assert_in_order(text, "The ante", "The showdown", "Check", "Bet", "Call", "Raise", "Fold", "anything wild")


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_a_worksheet_has_six_exercises_and_keeps_their_answers_apart(site_files, lesson, paper):
    questions, answers = texts(site_files[f"print/lesson-{lesson.id}-{paper}.pdf"])
    assert f"print/lesson-{lesson.id}-{paper}.pdf".encode() in site_files[f"learn/{lesson.id}/index.html"]
    assert bare(lesson.idea) in bare(questions)
    assert len(re.findall(r"\?|best first\.", questions.partition("REMEMBER")[2])) == 6
    assert answers.startswith("DEALER’S CHOICE") and "Answers" in answers and "comes from" not in questions


@pytest.mark.parametrize(
    ("id", "words"),
    [("ladder", "Number them"), ("stud", "Circle them"), ("split-pots", "Write each"), ("betting", "“Bet ")],
)
def test_a_worksheet_asks_its_lessons_exercises_and_its_key_answers_them(site_files, id, words):
    (lesson,) = (each for each in lessons() if each.id == id)
    questions, answers = texts(site_files[f"print/lesson-{id}-letter.pdf"])
    made = lesson_puzzles(lesson)
    assert bare(words) in bare(questions)
    assert len({puzzle.id for _, puzzle in made}) == 6
    assert {each.kind for each in lesson.exercises} == {puzzle.kind.id for _, puzzle in made}
    for number, (_, puzzle) in enumerate(made, 1):
        assert bare(puzzle.ask) in bare(questions)
        assert bare(f"{number} {puzzle.right.text}") in bare(answers)
        assert bare(puzzle.why[-1]) in bare(answers) and bare(puzzle.why[-1]) not in bare(questions)
    assert questions.count("☐") == sum(len(puzzle.choices) for _, puzzle in made if not puzzle.kind.made_of)


def test_a_key_allows_either_of_two_cards_that_are_as_good():
    request = '{"game":"seven-card-stud","players":[{"cards":"9s 9h 8d 7c 6s 5h 2d"}]}'
    answer = written(read_link(f"v=1&kind=which-cards-play&seat=1&request={request}"))["answer"]
    assert sorted(answer.split("; or ")) == ["9♠ 8♦ 7♣ 6♠ 5♥", "9♥ 8♦ 7♣ 6♠ 5♥"]
