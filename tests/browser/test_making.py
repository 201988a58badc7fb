"""Answers that are made on the felt."""

import pytest
from playwright.sync_api import expect

from pokerrules.puzzles.links import puzzle_link, read_link
from pokerrules.views.puzzle import puzzle_view
from tests.browser.answering import give
from tests.browser.axe import serious_faults
from tests.puzzles.test_made import TWO_SIXES, link

ORDER = link("in-order", "five-card-draw", "Kc Kd 4s 3h 2c", "Qs Ks Ah 2d 3d", "9c 9d 9s 5h 7c")
TIED = link("in-order", "five-card-draw", "Kc Kd 9s 4h 2c", "Ks Kh 9d 4d 2d", "Qc Qd 8s 4c 3c")
WILD = link("tap-the-wilds", "football", "[4c 2d] As 6h 7c Kd [Ks]")
STAKES = {"Ac Ad 9s 5h 2c": 10, "Kc Kd 8s 4h 3c": 30, "Qc Qd 7s 6h 2d": 30}
SIDE_POT = link("side-pot", "five-card-draw", *({"cards": k, "put_in": v} for k, v in STAKES.items()), chip=5)


def ask(page, asked, answer=None):
    html = puzzle_view(read_link(asked))
    page.evaluate(
        "([html, answer]) => document.querySelector('poker-quiz').ask(() => html, { answer })", [html, answer]
    )


@pytest.mark.main_path
def test_answers_are_made_changed_and_marked_with_no_runtime(new_page):
    page, loaded = new_page(viewport={"width": 320, "height": 640}, reduced_motion="reduce"), []
    page.context.on("request", lambda request: loaded.append(request.url))
    page.goto("quiz/")
    page.evaluate("""() => { window.heard = [];
        for (const name of ["quiz-answer", "quiz-end"]) addEventListener(name, ({ detail }) => heard.push(detail)) }""")
    check, state, result = map(page.locator, (".making-bar .primary", ".making-state", ".puzzle-result"))

    ask(page, TWO_SIXES)
    check.dispatch_event("click")  # too soon
    for card in ("9c", "8d", "7h", "6d", "Kh", "5c"):
        page.locator(f"button[data-card='{card}']").tap()
    check.dispatch_event("click")
    expect(state).to_have_text("6 chosen: put 1 back")
    assert serious_faults(page) == []
    page.get_by_role("button", name="king of hearts, on the table", pressed=True).tap()
    check.tap()
    expect(result).to_contain_text("Right. More than one answer is right")
    answer = {"correct": True, "topic": "omaha", "kind": "which-cards-play", "level": 1, "answer": "5c 6d 7h 8d 9c"}
    assert page.evaluate("heard") == [answer, {"right": 1, "count": 1}]
    expect(page.locator(".quiz-foot button, .quiz-head:visible")).to_have_count(0)

    ask(page, TWO_SIXES, "6d 7h 8d 9c Kh")  # as it was answered before, so nothing more is heard
    expect(result).to_have_text("Not quite. Play the five of clubs in place of the king of hearts.")
    expect(page.locator(".puzzle button.card[aria-pressed=true]")).to_have_count(5)
    assert page.evaluate("heard.length") == 2
    ask(page, TWO_SIXES, "2h 2s 6d 6s Kh")
    expect(result).to_have_text("Not quite. 4 of those cards don't play.")

    ask(page, WILD)
    check.dispatch_event("click")
    give(page, "2d 4c")
    expect(result).to_contain_text("The six of hearts is wild. The two of diamonds is not wild.")
    expect(page.locator(".puzzle-slip:visible")).to_have_count(0)
    ask(page, WILD)
    give(page, "")
    expect(page.locator(".making-sides > div").first).to_contain_text("None")

    ask(page, ORDER)
    give(page, "1 2 0")
    expect(result).to_contain_text("Cy's hand is better than Bob's.")
    expect(page.locator(".puzzle-slip:visible")).to_contain_text("Your answer comes from letting a straight run around")
    expect(page.locator(".making-sides li")).to_have_text(["Bob", "Cy", "Ann", "Cy", "Ann", "Bob"])
    ask(page, TIED, "1 2 0")
    expect(result).to_contain_text("Ann's hand is better than Cy's.")  # and no better than Bob's

    ask(page, SIDE_POT)
    for name in ("−5¢: take from Ann", "+25¢: give to Ann", "+25¢: give to Ann", "−5¢: take from Ann"):
        page.get_by_role("button", name=name).tap()
    check.dispatch_event("click")
    expect(state).to_have_text("25¢ to give")
    page.get_by_role("button", name="Start over").tap()
    for name in ("Rest: give to Ann", "+5¢: give to Bob"):  # there is none left for Bob
        page.get_by_role("button", name=name).tap()
    expect(page.locator(".making-pile")).to_have_text(["Ann 70¢", "Bob 0¢", "Cy 0¢"])
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert len({tool.bounding_box()["y"] for tool in page.locator(".masthead .tool").all()}) == 1
    assert page.locator(".making-bar").bounding_box()["y"] - page.locator(".felt").first.bounding_box()["y"] < 560
    assert serious_faults(page) == []
    check.tap()
    expect(result).to_contain_text("You gave Ann 40¢ too much and Bob 40¢ too little.")
    expect(page.locator(".puzzle-slip:visible")).to_have_attribute("data-mistake", "all-in-wins-everything")
    ask(page, SIDE_POT)
    give(page, "30 40 0")
    expect(result).to_contain_text("Right.")
    assert not [url for url in loaded if "pyodide" in url]


def test_a_linked_puzzle_is_answered_from_the_keyboard(new_page):
    page = new_page(has_touch=False, is_mobile=False)
    page.goto(puzzle_link(read_link(ORDER)))
    expect(page.locator(".puzzle[data-kind=in-order] .puzzle-question")).to_be_focused()
    for key in ("Tab", "Space", "3", "1", "1", "2"):  # Ann, Cy, Ann out again, Ann, Bob
        page.keyboard.press(key)
    expect(page.locator(".making-state")).to_have_text("Cy, then Ann, then Bob")
    expect(page.get_by_role("button", name="Bob's hand 3rd")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("poker-quiz > .spoken")).to_contain_text("Right.")
    expect(page.get_by_role("button", name="Next puzzle")).to_be_focused()
