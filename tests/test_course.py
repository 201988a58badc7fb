"""The course: each lesson is short, uses no word before teaching it, and ends in a hand that brings up its idea."""

import html
import re
from functools import cache
from itertools import combinations, cycle
from random import Random

import pytest

from generator.computed.course import checked_puzzles, lessons, sections
from generator.pages.rules import CALLS
from generator.site.section import Site
from generator.tools.folders import DOCS
from pokerrules import PokerError
from pokerrules.basics.card_text import parse_cards
from pokerrules.basics.persons import YOU
from pokerrules.play.events import Opens, Settle, Wager
from pokerrules.play.live.questions import FOLD, Pick
from pokerrules.play.live.record import read_record
from pokerrules.play.live.replay import replay
from pokerrules.puzzles.exercises import Exercise
from pokerrules.showdown.explain_hands import decider
from pokerrules.views.exercise import exercise_view
from tests.play.sitting import call

each_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)

MOST_WORDS, MOST_IDEAS = 60, 7
WORDS_A_SECOND, A_PICTURE, AN_EXERCISE, A_HAND = 3, 5, 20, 60  # as docs/manual/course.md reckons

GLOSSARY = re.findall(r"^### (.+)", (DOCS / "rules/glossary.md").read_text("utf-8"), re.MULTILINE)
EVERYDAY_WORDS = {"dead", "face value", "low", "run"}
EVERYDAY_USES = re.compile(r"called (the best|<strong>)|you called it|calling it a tie|check</button>")


@cache
def prose_of(lesson_id):
    (lesson,) = (each for each in lessons() if each.id == lesson_id)
    return {anchor: f"{title} {text}" for title, anchor, text in sections(Site(CALLS).prose(lesson.path))}


def untaught(markup, screen):
    """The words of the glossary and of the course that are in a text, but not taught by the end of that screen."""
    course = [each for lesson in lessons() for each in lesson.screens]
    place = next(at for at, each in enumerate(course) if each is screen)
    known, later = ([word for each in some for word in each.words] for some in (course[: place + 1], course[place:]))
    stems = {word.lower().removesuffix("s") for word in (*GLOSSARY, *later)} - EVERYDAY_WORDS
    stems -= {word.lower().removesuffix("s") for word in known}
    text = html.unescape(re.sub(r"<[^>]*>", " ", EVERYDAY_USES.sub("", markup.lower())))
    return sorted(stem for stem in stems if re.search(rf"\b{re.escape(stem)}(e?[sd]|t?ing)?\b", text))


def test_an_untaught_word_is_noticed():
    assert untaught("<p>Ann folds her <b>kickers</b> to the ace.</p>", lessons()[0].screens[0]) == ["fold", "kicker"]


@each_lesson
def test_a_lesson_takes_about_five_minutes(lesson):
    *ideas, _ = lesson.screens
    texts = sections((DOCS / lesson.path).read_text("utf-8"))
    words = {anchor: len(f"{title} {re.sub('{{.*}}', '', text)}".split()) for title, anchor, text in texts}
    assert {anchor: count for anchor, count in words.items() if count > MOST_WORDS} == {}
    assert len(ideas) <= MOST_IDEAS
    assert all(each.exercises and prose_of(lesson.id)[each.id].count("<figure") == 1 for each in ideas)
    seconds = sum(words.values()) / WORDS_A_SECOND + A_PICTURE * len(words) + AN_EXERCISE * len(ideas) + A_HAND
    assert 3.5 <= seconds / 60 <= 6.1


@each_lesson
def test_its_screens_and_exercises_keep_to_the_idea_and_to_words_that_are_taught(lesson):
    for screen in lesson.screens:
        assert untaught(prose_of(lesson.id)[screen.id], screen) == [], screen.id
        for exercise in screen.exercises:
            for puzzle in checked_puzzles(exercise, f"test {screen.id}", 2):
                assert untaught(exercise_view(exercise, puzzle), screen) == [], puzzle.question
                assert puzzle.kind.id == exercise.kind and exercise.lesson in (None, *puzzle.lessons)
                hands = [list(seat.cards) for seat in puzzle.shown.seats] if lesson.number <= 2 else []
                assert all(len(cards) <= 5 and cards == sorted(cards, reverse=True) for cards in hands)


def test_an_exercise_avoids_untaught_words_and_rules_or_is_refused():
    def said(**more):
        return [" ".join(Exercise("flush", **more).puzzle(seed).why) for seed in range(6)]

    assert any("pair" in why for why in said())
    assert not any("pair" in why for why in said(untaught=["pair"]))
    lows = [Exercise("lowball", lesson="high-hand-wins", unmet=unmet) for unmet in ([], ["low-read-from-the-bottom"])]
    assert [any("low-read-from-the-bottom" in each.puzzle(seed).lessons for seed in range(6)) for each in lows] == [
        True,
        False,
    ]
    with pytest.raises(PokerError, match="good question"):
        Exercise("flush", lesson="no-such-mistake").puzzle(0)


def high(outcome):
    """The hands, best first."""
    return sorted((each["high"] for each in outcome.hands.values()), key=lambda hand: -hand.strength)


def mine(outcome):
    (hand,) = outcome.hands[YOU].values()
    return hand


def wins(outcome):
    return list(outcome.payouts) == [YOU]


# The cards that a reasonable player keeps; those that they throw, if they draw; and what must then come of it.
IDEAS = {
    "ladder": ("", "", lambda outcome, _: len({hand.class_id for hand in high(outcome)}) == 3),
    "ties": ("Ks Kh", "", lambda outcome, _: "kicker" in decider(*high(outcome)[:2]).what),
    "betting": ("", "", lambda _, events: {"bet", "call", "check"} <= {getattr(each, "move", "") for each in events}),
    "draw": ("Qs Qh", "3s", lambda outcome, _: wins(outcome) and mine(outcome).class_id == "three-of-a-kind"),
    "stud": (
        "",
        "",
        lambda outcome, events: (
            mine(outcome).name == "two pair (kings and nines)"
            and len({each.opener for each in events if isinstance(each, Opens)}) > 1
        ),
    ),
    "table-cards": (
        "",
        "",
        lambda outcome, _: wins(outcome) and len({*mine(outcome).cards} & {*outcome.position.table}) == 4,
    ),
    "wild-cards": ("2c 8s 8h 8d", "", lambda outcome, _: wins(outcome) and any(mine(outcome).wild)),
    "lows": ("7s 5h 4d 2c", "Kh", lambda outcome, _: wins(outcome) and mine(outcome).name == "7-5-4-2-A"),
    "split-pots": ("7s 5h 4d 2c Ah", "", lambda outcome, _: len(outcome.payouts) == 2),
    "freaks": ("", "", lambda outcome, _: {"little-dog", "straight"} <= {hand.class_id for hand in high(outcome)}),
}


def card_choices(question, keeps, throws):
    may_go = [at for at, card in enumerate(question.cards) if card not in parse_cards(keeps)]
    must_go = {at for at, card in enumerate(question.cards) if card in parse_cards(throws)}
    picks = (places for count in question.counts for places in combinations(may_go, count))
    return [" ".join(map(str, places)) for places in picks if must_go <= set(places)]


def endings(hand, keeps, throws, bets, moves=()):
    """Every way to play the cards and to declare. `bets` are places among the moves that stay in, taken in turn."""
    record = read_record(hand)
    record.person.moves += moves
    played = replay(record, Random(len(moves)))
    if not (question := played.question):
        yield [scene.event for scene in played.scenes]
        return
    if isinstance(question, Pick):
        answers = card_choices(question, keeps, throws)
    else:
        answers = [each for each in question.moves if each != FOLD]
        answers = [answers[next(bets)]] if question.terms else answers
    for answer in answers:
        yield from endings(record.to_json(), keeps, throws, bets, [answer])


@each_lesson
def test_its_hand_brings_up_its_idea_on_any_reasonable_line(lesson):
    keeps, throws, idea = IDEAS[lesson.id]
    lines = [events for bets in ([0], [-1]) for events in endings(lesson.hand, keeps, throws, cycle(bets))]
    assert len(lines) >= 2
    for events in lines:
        assert not any(isinstance(each, Wager) and each.move == "fold" for each in events)
        (outcome,) = (each.outcome for each in events if isinstance(each, Settle))
        assert idea(outcome, events), outcome.position


def texts_in(value):
    """All that the page could show of the core's answer."""
    if isinstance(value, dict):
        return " ".join(texts_in(each) for key, each in value.items() if key not in ("hand", "about", "kind", "answer"))
    return " ".join(map(texts_in, value)) if isinstance(value, list) else str(value)


@each_lesson
def test_its_hand_and_the_coach_keep_to_words_that_are_taught(lesson):
    view, said = call("turn", hand=lesson.hand, seed=1), []
    while question := view.get("question"):
        said += [view, call("coach", hand=view["hand"])]
        move = question["moves"][1]["answer"] if "moves" in question else "1"
        view = call("turn", hand=view["hand"], move=move, seed=1)
    said += [view, call("debrief", hand=view["hand"])]
    assert untaught(texts_in(said), lesson.screens[-1]) == []


def test_the_basics_keep_the_anchors_that_rules_and_links_lead_to():
    anchors = re.findall(r"\{#([a-z-]+)\}", (DOCS / "rules/basics.md").read_text("utf-8"))
    assert anchors == [
        *("poker-from-nothing", "a-deal", "the-pack", "the-hands", "ties", "five-cards"),
        *("table-cards", "two-and-three", "short-hands", "freaks", "showdown"),
    ]
