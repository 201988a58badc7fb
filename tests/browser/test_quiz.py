"""Quizzes on a game's page and at quiz/."""

import json

import pytest
from playwright.sync_api import expect

from pokerrules.browser import quiz
from pokerrules.puzzles.kinds import KINDS
from pokerrules.puzzles.links import read_link
from tests.browser.answering import answer_rightly, fall_for_it
from tests.puzzles.test_links import VERSION_1

PROGRESS_1 = (
    '{"v":1,"data":{"answered":7,"right":4,"mistakes":'
    '[{"topic":"lowball","id":"wheel-is-best","words":"ignoring a straight or a flush in a low","owed":1}]}}'
)
KEY = "pokerrules:/friday/poker/:quiz"


def press(page, name):
    page.get_by_role("button", name=name).tap()


@pytest.mark.main_path
def test_a_game_page_explains_a_wrong_answer_and_deals_more(page):
    loaded = []
    page.context.on("request", lambda request: loaded.append(request.url))
    page.goto("games/follow-the-queen/#quiz")
    expect(page.locator(".puzzle-result")).to_be_hidden()
    answer_rightly(page)
    press(page, "Next puzzle")

    slip = fall_for_it(page)
    expect(page.locator(".puzzle-result")).to_contain_text("Not quite.")
    expect(slip).to_contain_text("comes from")
    assert "/friday/poker/" in slip.get_by_role("link", name="See the rule").evaluate("link => link.href")
    expect(page.locator(".puzzle-answer .felt .card.dim").first).to_be_visible()
    expect(page.locator("poker-quiz .spoken")).to_contain_text("comes from")
    mistake = slip.locator("b").inner_text()

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, "Copy a link to this puzzle")
    expect(page.get_by_text("Copied.")).to_be_in_viewport()
    link = page.evaluate("navigator.clipboard.readText()")
    assert "/friday/poker/quiz/#" in link and read_link(link).id == page.locator(".puzzle").get_attribute("data-id")
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error('no')) }")
    press(page, "Copy a link to this puzzle")
    expect(page.get_by_label("The link", exact=True)).to_have_value(link)

    for _ in range(3):
        press(page, "Next puzzle")
        answer_rightly(page)
    press(page, "How did I do?")
    expect(page.locator(".quiz-score")).to_contain_text("4 out of 5")
    expect(page.locator(".quiz-score a")).to_have_text(mistake)
    assert not [url for url in loaded if "pyodide" in url]

    press(page, "More puzzles")
    ids = set()
    for _ in range(3):
        expect(page.locator(".puzzle:not(.answered)")).to_have_attribute("data-topic", "follow-the-queen")
        ids.add(page.locator(".puzzle").get_attribute("data-id"))
        answer_rightly(page)
        press(page, "Next puzzle")
    assert len(ids) == 3


def test_puzzles_read_without_scripts(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("quiz/")
    expect(page.locator(".puzzle-question:visible")).to_have_count(10)
    page.get_by_text("Show the answer").nth(2).click()
    expect(page.locator(".puzzle-result:visible")).to_have_count(1)
    expect(page.locator(".puzzle-slip:visible").first).to_contain_text("comes from")


def test_only_what_can_be_dealt_is_offered_and_the_wait_is_on_screen(new_page):
    page, held = new_page(service_workers="block"), []
    page.context.route("**/worker*.js*", lambda route: held.append(route))
    page.goto("quiz/")

    def offered(name):
        return page.locator(f"[name={name}] option:enabled").evaluate_all("all => all.map((each) => each.value)")

    page.select_option("[name=level]", "3")
    page.select_option("[name=topic]", "baseball")
    assert "which-cards-play" in offered("kind") and not {"which-card", "declare"} & set(offered("kind"))
    page.select_option("[name=topic]", "skeet")
    page.select_option("[name=kind]", "name-the-hand")
    assert offered("level") == ["", "1"]
    expect(page.locator("[name=level]")).to_have_value("")

    press(page, "Deal puzzles")
    expect(page.get_by_text("Getting the rules ready")).to_be_in_viewport(ratio=1)
    page.context.route("**/worker*.js*", lambda route: route.abort())
    for route in held:
        route.abort()
    expect(page.get_by_role("button", name="Try again")).to_be_in_viewport(ratio=1)


def test_every_kind_can_be_played_and_pyodide_deals_what_cpython_does(page):
    page.goto("quiz/")
    for kind in KINDS:
        topic = {"declare": "four-by-four", "next-pot": "guts", "the-odds": "in-between"}.get(
            kind, "black-bottom-low-hole"
        )
        page.select_option("[name=topic]", topic)
        page.select_option("[name=kind]", kind)
        page.select_option("[name=level]", "1" if kind in ("which-card", "next-pot") else "2")
        press(page, "Deal puzzles")
        expect(page.locator(".puzzle:not(.answered)")).to_have_attribute("data-kind", kind)
        if kind in ("which-card", "next-pot"):
            answer_rightly(page)
        else:
            expect(fall_for_it(page)).to_contain_text("comes from")
        has_cards_to_show = kind not in ("cost-to-call", "what-may-be-done")
        expect(page.locator(".puzzle-answer .felt:visible")).to_have_count(int(has_cards_to_show))
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

    deals = [{"topic": id, "seed": 5, "place": at} for id in ("baseball", "omaha", "skeet", "razz") for at in (1, 2, 4)]
    deals += [{"topic": "razz", "seed": 5, "kind": id, "level": 2} for id, kind in KINDS.items() if kind.is_about_chips]
    in_pyodide = page.evaluate(
        """async (deals) => {
            const { call } = await import("../assets/js/runtime.js");
            return Promise.all(deals.map(async (deal) => (await call("quiz.deal", deal)).puzzle));
        }""",
        deals,
    )
    assert in_pyodide == [quiz.deal(**deal)["puzzle"].to_json() for deal in deals]


def test_links_to_a_puzzle_and_to_a_check(page):
    page.goto(VERSION_1[:-9])
    expect(page.get_by_role("alert")).to_contain_text("link is missing or damaged")
    press(page, "Deal a new puzzle")
    expect(page.locator(".puzzle")).to_be_visible()
    page.goto(VERSION_1 + ".")
    expect(fall_for_it(page)).to_contain_text("ignoring a straight")
    expect(page.locator(".quiz-mistakes")).to_contain_text("Lowball: ignoring a straight")

    assert "request=" in page.url
    press(page, "Next puzzle")
    expect(page.locator("#quiz-title")).to_have_text("Lowball")
    assert page.url.endswith("/quiz/")

    page.goto("quiz/#ready=dynamite.")
    expect(page.locator("#quiz-title")).to_have_text("Ready for Dynamite?")
    expect(page.locator(".quiz-place")).to_contain_text("Question 1 of 5")


def test_a_quiz_follows_the_house_rules(page):
    page.goto("games/lowball/#quiz")
    page.evaluate(
        "async () => (await import('../../assets/js/house.js')).adoptOptions('lowball', {low: 'ace-to-five'})"
    )
    page.reload()
    expect(page.locator("poker-quiz .puzzle-conditions")).to_contain_text("6-4-3-2-A")
    press(page, "Use our house rules")
    expect(page.locator("poker-quiz .puzzle-conditions")).to_contain_text("The best low is 5-4-3-2-A")


@pytest.mark.parametrize(
    "storage",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})",
        f"localStorage.setItem('{KEY}', '{{nonsense')",
        f"localStorage.setItem('{KEY}', {json.dumps(PROGRESS_1.replace('[{', '[null,{'))})",
    ],
    ids=["blocked", "not json", "wrong shape"],
)
def test_the_keyboard_is_enough_whatever_the_storage(new_page, storage):
    page = new_page(has_touch=False, is_mobile=False)
    page.add_init_script(storage)
    page.goto("quiz/")
    page.locator(".puzzle-choices button").first.focus()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Next puzzle")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".puzzle-question")).to_be_focused()
    page.keyboard.press("2")
    expect(page.locator(".puzzle.answered")).to_be_visible()
    expect(page.locator("#quiz-progress")).to_contain_text("right out of 2")
