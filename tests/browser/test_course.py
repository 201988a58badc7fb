"""The course, on a phone."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from generator.computed.course import lessons
from tests.browser.answering import OPEN, answer_rightly, answer_wrongly
from tests.browser.axe import serious_faults
from tests.browser.test_access import SMALL_TARGETS, WIDTH
from tests.browser.test_play import tap, wait

SAMPLES = Path(__file__).parent / "samples"


def narrow_phone(new_page, **options):
    return new_page(reduced_motion="reduce", viewport={"width": 320, "height": 640}, **options)


def press(page, words):
    page.locator(".current .lesson-dock").get_by_text(words, exact=True).tap()


def play_the_hand(page):
    """Checks and calls, and throws away the lowest card."""
    while not (dock := wait(page)).get_by_role("link", name="Finish the lesson").count():
        if dock.locator(".play-pick").count():
            dock.locator(".play-pick button").last.tap()
        moves = dock.locator(".play-moves button")
        tap(page, moves.first if "Who wins" in dock.inner_text() else moves.last)
    assert page.evaluate(WIDTH) == 320
    dock.get_by_role("link", name="Finish the lesson").tap()


def test_the_whole_course_by_taps_with_mistakes_and_a_reload(new_page):
    page = narrow_phone(new_page)
    page.goto("learn/")
    assert page.evaluate(WIDTH) == 320
    page.locator("next-step").get_by_text("Start lesson 1").tap()
    for lesson in lessons():
        *ideas, last = lesson.screens
        for place, screen in enumerate(ideas):
            expect(page.locator(".current h2")).to_have_id(screen.id)
            assert page.evaluate(WIDTH) == 320
            press(page, "Try it")
            if place == lesson.number % 4:
                first = page.locator(OPEN).get_attribute("data-id")
                answer_wrongly(page)
                expect(page.locator(".current .verdict-why")).to_be_visible()
                if lesson.number % 2:  # the way on is never blocked
                    press(page, "Go on")
                    continue
                press(page, "Try another")
                expect(page.locator(OPEN)).not_to_have_attribute("data-id", first)
            if (lesson.id, place) == ("stud", 2):
                page.reload()
                expect(page.locator(".current h3")).to_contain_text(screen.title)
            answer_rightly(page)
            assert page.evaluate(WIDTH) == 320
            press(page, "Next")
        expect(page.locator(".current h2")).to_have_id(last.id)
        press(page, "Play the hand")
        if lesson.number == 2:  # the coach's sums are most of a hand's cost
            page.get_by_role("checkbox", name="The coach").uncheck()
        play_the_hand(page)
        press(page, "Take a seat" if lesson is lessons()[-1] else "Next lesson")
    expect(page.get_by_role("heading", name="Seven-Card Stud")).to_be_visible()
    page.goto("learn/")
    expect(page.locator("[data-lesson] .done")).to_have_count(len(lessons()))


@pytest.mark.main_path
def test_the_first_lesson_needs_no_runtime_and_keeps_its_place(new_page):
    page = narrow_phone(new_page)
    page.route("**/*.wasm", lambda route: None)
    page.goto("learn/ladder/")
    expect(page.locator(".screen:visible")).to_have_count(1)
    page.get_by_role("link", name="Try it").press("Enter")
    expect(page.get_by_role("heading", name="Your turn")).to_be_focused()
    asked = {page.locator(OPEN).get_attribute("data-id")}
    answer_wrongly(page)
    expect(page.locator(".current .spoken[role=status]")).to_contain_text("Not quite.")
    expect(page.get_by_role("button", name="Try another")).to_be_focused()
    page.keyboard.press("Enter")
    asked.add(page.locator(OPEN).get_attribute("data-id"))
    assert len(asked) == 2
    answer_rightly(page)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Two alike make a pair")).to_be_focused()
    assert serious_faults(page) == page.evaluate(SMALL_TARGETS) == []

    page.go_back()
    expect(page.locator(".current .puzzle-result")).to_contain_text("Right.")
    page.go_forward()
    page.get_by_role("link", name="Lesson 1 of 10").tap()
    page.locator("next-step").get_by_text("Go on with lesson 1").tap()
    expect(page.locator(".current h2")).to_have_id("pairs")


def test_a_lesson_reads_without_scripts_and_goes_by_the_book_with_them(new_page):
    page = narrow_phone(new_page, java_script_enabled=False)
    page.goto("learn/lows/")
    expect(page.locator(".puzzle:visible")).to_have_count(5)
    expect(page.locator(".puzzle-result:visible")).to_have_count(0)
    page.locator(".puzzle-answer summary").first.tap()
    expect(page.locator(".puzzle-result:visible")).to_have_count(1)
    expect(page.get_by_role("link", name="Split pots and declaring")).to_be_visible()

    page = narrow_phone(new_page)
    page.goto("learn/")
    page.evaluate("""async () => {
        const { call } = await import("../assets/js/runtime.js");
        const { saveHouse } = await import("../assets/js/house.js");
        saveHouse(await call("house.resolve", { house: { options: { low: "deuce-to-seven" } } }));
    }""")
    page.goto("learn/lows/#aces-try")
    expect(page.locator(OPEN)).to_contain_text("The best low is 6-4-3-2-A.")


def test_a_frozen_link_to_a_lessons_hand_leads_back_to_its_lesson(new_page):
    page = narrow_phone(new_page)
    link = json.loads((SAMPLES / "lesson-link-v1.json").read_text("utf-8"))
    page.goto(link)
    expect(page.get_by_role("link", name="Back to the lesson")).to_have_attribute(
        "href", page.url.split("play/")[0] + "learn/ladder/#hand"
    )
    tap(page, "Throw away", "Ks")
    expect(tap(page, "You").get_by_role("link", name="Finish the lesson")).to_be_visible()
    page.goto("learn/")
    expect(page.locator("[data-lesson=ladder] .done")).to_be_visible()

    page.goto(link.replace("lesson=ladder", "lesson=nothing"))
    expect(page.get_by_role("button", name="Change game")).to_be_visible()
