"""A player's progress: mistakes that come back, levels, ready marks, the next step, and moving it all."""

import json
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from pokerrules.browser.house import resolve
from tests.browser.answering import answer_rightly, answer_wrongly, fall_for_it
from tests.browser.axe import serious_faults

SAMPLES = Path(__file__).parent / "samples"
KEY = "pokerrules:/friday/poker/:quiz"
ZONE = "America/Los_Angeles"
FULL = """const { setItem } = Storage.prototype;
Storage.prototype.setItem = function (key, text) {
    if (this === localStorage) throw new Error("full");
    setItem.call(this, key, text);
}"""
NARROW = {"viewport": {"width": 320, "height": 640}, "timezone_id": ZONE}


def sample(name):
    return (SAMPLES / name).read_text("utf-8").strip()


def press(page, name):
    page.get_by_role("button", name=name).tap()


def set_clock(page, when):
    page.clock.set_fixed_time(datetime.fromisoformat(when).replace(tzinfo=ZoneInfo(ZONE)))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def keep(page, text, key=KEY):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def kept(page):
    return page.evaluate("(key) => localStorage.getItem(key)", KEY)


def run(page, site_url, script):
    """With `p` as quiz-progress.js."""
    return page.evaluate(f"async () => {{ const p = await import('{site_url}assets/js/quiz-progress.js'); {script} }}")


def assert_usable(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert serious_faults(page) == []


def pass_the_check(page, count):
    for place in range(1, count + 1):
        expect(page.locator(".quiz-place")).to_contain_text(f"Question {place} of {count}", timeout=60_000)
        answer_rightly(page)
        page.locator(".quiz-foot button").tap()


def test_a_mistake_comes_back_after_a_day_and_a_week_and_then_is_gone(new_page, site_url):
    page = new_page(**NARROW)
    page.goto("quiz/")
    keep(page, sample("quiz-v1.json"))
    set_clock(page, "2027-03-12 23:50")
    page.goto("quiz/#mistakes")
    listed, news = page.locator(".quiz-mistakes li"), page.locator(".puzzle-result")
    expect(page.locator("#quiz-progress")).to_contain_text("18 right out of 20")
    expect(listed).to_contain_text(["Lowball: ignoring a straight or a flush in a low Due now", "Your own game"])
    assert run(page, site_url, "return p.levelFor('razz')") == 2

    expect(page.locator(".puzzle-slip[data-mistake=wheel-is-best]").first).to_be_attached(timeout=60_000)
    answer_wrongly(page)
    expect(news).to_contain_text("will come back tomorrow")
    press(page, "Next puzzle")
    expect(page.locator(".quiz-stage .notice").first).to_contain_text("badugi”, so it is off your list")
    wheel = listed.filter(has_text="ignoring a straight")
    expect(listed.filter(has_text="Your own game")).to_have_count(0)

    for when, due in [
        ("2027-03-13 00:10", "tomorrow"),  # the same night
        ("2026-03-13 12:00", "now"),  # a clock that is set back makes nobody wait a year
        ("2027-03-13 09:00", "now"),
    ]:
        set_clock(page, when)
        expect(wheel).to_contain_text(f"Due {due}")
    avoid = "return p.record({topic: 'lowball', kind: 'in-order', correct: true, tested: ['wheel-is-best']}).join()"
    assert "once more, in a week" in run(page, site_url, avoid)
    assert run(page, site_url, avoid) == "", "it isn't due"
    set_clock(page, "2027-03-19 23:00")  # the clocks have gone forward meanwhile
    expect(wheel).to_contain_text("Due tomorrow")
    assert_usable(page)

    set_clock(page, "2027-03-20 04:00")
    press(page, "Try those that are due")
    expect(page.locator(".puzzle:not(.answered)")).to_have_attribute("data-revises", "lowball/wheel-is-best")
    answer_rightly(page)
    expect(news).to_contain_text("That mistake is gone.")
    page.get_by_text("Mistakes that are gone").tap()
    expect(wheel).to_contain_text("Gone")
    run(page, site_url, "p.record({topic: 'lowball', correct: false, slip: {id: 'wheel-is-best', words: 'again'}})")
    expect(listed.filter(has_text="again")).to_contain_text("Due tomorrow")

    press(page, "Reset my progress")
    expect(page.get_by_role("dialog")).to_contain_text("still to come back")
    press(page, "Forget it")
    expect(page.locator("#quiz-progress")).to_contain_text("Answer a few")
    assert kept(page) is None

    page.select_option("[name=topic]", "lowball")
    press(page, "Deal puzzles")
    levels = []
    for place in range(1, 6):
        expect(page.locator(".quiz-place")).to_contain_text(f"Question {place}")
        levels.append(page.locator(".puzzle").get_attribute("data-level"))
        answer_rightly(page)
        assert ("go up to level 2" in news.inner_text()) == (place == 3)
        press(page, "Next puzzle")
    assert levels[:3] == ["1"] * 3 and levels[4] == "2"
    expect(page.locator(".quiz-place")).to_contain_text("Question 6")
    fall_for_it(page)
    assert (
        run(page, site_url, "p.record({topic: 'lowball', level: 2, correct: false}); return p.levelFor('lowball')") == 1
    )


def test_a_mark_counts_only_under_the_rules_that_it_was_earned_under(new_page, site_url):
    page = new_page(**NARROW)
    own = {"name": "<i>Low</i> Dog", "deal": "lowball", "options": {"wild": ["2"]}}
    house = {"name": "Ann’s", "options": {"low": "wheel"}, "games": "lowball, razz", "own_games": [own]}
    page.goto("games/lowball/")
    page.get_by_role("link", name="Am I ready?").tap()
    pass_the_check(page, 5)
    expect(page.locator(".quiz-score")).to_contain_text("You are ready for Lowball")
    expect(page.locator("[name=game] option[value=lowball]").last).to_have_text("Lowball ✓ Ready")
    page.go_back()
    expect(page.locator("ready-mark")).to_have_text("Ready")

    page.goto(resolve(house)["link"])
    marks = page.locator("ready-mark")
    expect(marks).to_have_text(["Check me"] * 4, timeout=60_000)
    page.get_by_role("link", name="First: The wheel").tap()
    pass_the_check(page, 3)
    press(page, "Back to the checklist")
    press(page, "Check me : Lowball")
    expect(page.locator(".puzzle-conditions")).to_contain_text("5-4-3-2-A")
    pass_the_check(page, 5)
    page.go_back()
    expect(marks).to_have_text(["Ready", "Ready", "Check me", "Check me"])
    expect(page.locator(".house-standing")).to_contain_text("2 of 4")
    assert_usable(page)

    def listed_under(rules):
        saved = resolve(rules)
        del saved["marks"]  # as an earlier edition kept it
        keep(page, json.dumps({"v": 1, "data": saved}), KEY.replace("quiz", "house"))
        page.goto("games/")
        return page.locator(".finder-book ready-mark[game=lowball]").last

    expect(listed_under({"by_game": {"lowball": {"low": "wheel"}}})).to_have_text("Ready")
    expect(listed_under({"by_game": {"razz": {"wild": "2"}}})).to_have_text("Ready")
    mark = listed_under({"by_game": {"lowball": {"wild": "2"}}})
    page.wait_for_function("(key) => localStorage.getItem(key).includes('marks')", arg=KEY.replace("quiz", "house"))
    expect(mark).to_have_text("")


@pytest.mark.main_path
def test_progress_moves_whole_and_twice_is_the_same_as_once(new_page, site_url):
    page = new_page(**NARROW)
    page.goto("quiz/")
    set_clock(page, "2026-12-25 20:00")
    keep(page, sample("quiz-v1.json"))
    dialog, panel = page.get_by_role("dialog"), page.locator("#quiz-progress")
    link, file = sample("progress-v1.link"), sample("progress-v1.json")

    page.goto(link + ").")
    held = [
        "4 right out of 6",
        "1 lesson done",
        "1 lesson begun",
        "Razz, Lowball by house rules",
        "2 mistakes",
        "1 result",
    ]
    expect(dialog.get_by_role("listitem")).to_contain_text(held)
    assert_usable(page)
    assert kept(page) == sample("quiz-v1.json")
    press(page, "Add it")
    expect(panel).to_contain_text("22 right out of 26")
    expect(panel).to_contain_text("<b>Ann’s</b>: a slip in")
    expect(panel.locator(".quiz-mistakes li")).to_have_count(3)
    once = kept(page)

    def open_file(text, encoding="utf-8"):
        page.get_by_label("Or open its file").set_input_files(
            {"name": "progress.json", "mimeType": "application/json", "buffer": text.encode(encoding)}
        )

    page.get_by_text("Move it to another browser").tap()
    open_file(file, "utf-16")
    press(page, "Add it")
    expect(panel).to_contain_text("You had all of that already.")
    for bad, words in [
        (file[:-40], "cut short"),
        (file.replace('"v": 1', '"v": 2'), "newer edition"),
        (link[:-6], "missing or damaged"),
        (file.replace('"right": 4', '"right": 7'), "cut short or changed"),
        (link.replace("v=1", "v=2"), "newer edition"),
        (json.dumps({"v": 1, "name": "A house"}), "not a file of progress"),
    ]:
        open_file(bad)
        expect(panel.locator("form [role=alert]")).to_contain_text(words)
    assert kept(page) == once

    other_tab = page.context.new_page()
    other_tab.goto("quiz/")
    answer_rightly(other_tab)
    expect(panel).to_contain_text("23 right out of 27")
    answer_rightly(page)
    expect(other_tab.locator("#quiz-progress")).to_contain_text("24 right out of 28")
    other_tab.close()
    assert_usable(page)

    full = new_page(**NARROW)
    full.goto("quiz/")
    keep(full, sample("quiz-v2.json"))
    full.add_init_script(FULL)
    full.reload()
    full.goto(page.get_by_label("The link", exact=True).input_value())
    press(full, "Add it")
    full.reload()
    expect(full.locator("#quiz-progress")).to_contain_text("24 right out of 28")
    expect(full.locator("#quiz-progress")).to_contain_text("won't keep your progress")
    assert run(full, site_url, "return [p.lessonState('ties').screen, p.dayState('2026-12-25').correct]") == [3, True]


def test_the_home_page_offers_one_next_step_and_nothing_moves(new_page, site_url):
    page = new_page(**NARROW)
    page.goto("")
    set_clock(page, "2026-12-25 20:00")
    step = page.locator("next-step a")
    place = page.locator(".ways").bounding_box()

    def offers(words, address):
        expect(step).to_contain_text(words)
        assert step.evaluate("a => a.href") == site_url + address and page.locator(".ways").bounding_box() == place

    offers("Start lesson 1", "learn/ladder/")
    keep(page, sample("quiz-v2.json"))
    set_clock(page, "2026-12-26 20:00")
    offers("Go on with lesson 2", "learn/ties/")
    run(page, site_url, "p.finishLesson('ties')")
    offers("2 mistakes to try again", "quiz/#mistakes")
    set_clock(page, "2026-12-25 20:00")
    offers("2 of 10 lessons done Start lesson 3", "learn/betting/")
    keep(page, json.dumps({"v": 2, "data": {"lessons": {"ladder": {"screen": 2, "isDone": False, "at": 0}}}}))
    set_clock(page, "2026-12-25 20:00")
    offers("The hand of the day", "today/")  # that lesson was left long ago
    run(page, site_url, "p.recordDay('2026-12-25', {correct: false})")
    offers("Play a hand", "play/")

    plain = new_page(java_script_enabled=False, **NARROW)
    plain.goto("")
    expect(plain.locator("next-step a")).to_contain_text("Start lesson 1")
    assert plain.locator("next-step").bounding_box()["height"] == page.locator("next-step").bounding_box()["height"]
