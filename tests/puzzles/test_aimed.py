"""Puzzles on a player's old mistake, and on one of a table's differences."""

import json

import pytest

from pokerrules import reference
from pokerrules.browser import night, quiz
from pokerrules.house.document import read_house
from pokerrules.house.links import house_link
from pokerrules.puzzles.verify import verified


@pytest.mark.parametrize(
    ("topic", "kind", "rules"),
    [
        ("follow-the-queen", "what-is-wild", {}),
        ("omaha", "which-cards-play", {}),
        ("seven-card-stud", "cost-to-call", {}),
        ("five-card-draw", "side-pot", {}),
        ("flush", "in-order", {"options": {"wild": ["2"]}}),
        ("lowball", "who-wins", {"options": {"low": "ace-to-five"}, "name": "Our Low"}),
        ({"name": "Twin", "deal": "ddddd|"}, "name-the-hand", {"options": {"wild": ["2"]}}),
    ],
    ids=str,
)
def test_a_mistake_comes_back_as_its_own_kind_under_its_own_rules(topic, kind, rules):
    made = quiz.deal(topic, 1, kind=kind, level=2, **rules)["puzzle"]
    kept = json.loads(json.dumps(made.topic.written))
    asked = {"topic": kept.pop("recipe", made.topic.id), "kind": kind, "level": 2, "seed": 2, **kept}
    again = verified(quiz.revise(mistake=made.lessons[0], **asked)["puzzle"])
    assert again.id != made.id and made.lessons[0] in again.lessons
    assert (again.kind.id, again.topic.name, again.request.get("options")) == (
        kind,
        made.topic.name,
        made.request.get("options"),
    )
    assert quiz.revise(mistake=kind, **asked)["puzzle"].kind.id == kind, "a slip that no misreading explains"


@pytest.mark.parametrize(
    "asked",
    [
        {"topic": "razz", "mistake": "no-such-mistake"},
        {"topic": "no-such-game", "mistake": "wheel-is-best"},
        {"topic": "lowball", "mistake": "wheel-is-best", "options": {"low": "ace-to-five"}},
        {"topic": "lowball", "mistake": "wheel-is-best", "options": {"no-such-option": 1}},
        {"topic": "razz", "mistake": "declare", "kind": "declare"},
        {"topic": "razz", "mistake": "no-such-kind", "kind": "no-such-kind"},
    ],
    ids=str,
)
def test_a_mistake_that_cannot_be_dealt_gives_nothing(asked):
    assert quiz.revise(seed=1, **asked) is None


@pytest.mark.parametrize(
    "options",
    [
        {"low": "ace-to-five"},
        {"freaks": "cats-and-dogs"},
        {"wild": ["2"], "natural-beats-wild": True},
        {"natural-royal-on-top": True},
        {"ace-low-runs": False},
        {"ace-is-lowest": True},
    ],
    ids=str,
)
def test_each_question_of_a_check_on_a_difference_turns_on_it(options):
    *_, option = options
    about, seen = night.check(house_link(read_house({"options": options})), f"rule-{option}")["about"], []
    for place in range(3):
        dealt = quiz.deal(seed=1, place=place, difference=option, seen=seen, **about)
        seen.append(dealt["likeness"])
        request = verified(dealt["puzzle"]).request
        by_the_book = request | {"options": {id: value for id, value in request["options"].items() if id != option}}
        assert reference.judge(request)["winners"] != reference.judge(by_the_book)["winners"]
    assert len(set(seen)) == 3
