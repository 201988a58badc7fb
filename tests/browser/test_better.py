""" "Which is better?", by taps and typed into a search box."""

from itertools import permutations

import pytest
from playwright.sync_api import expect

from pokerrules.hands.ladder import FREAKS, rungs
from pokerrules.parts.option_layers import combine
from pokerrules.parts.option_text import read_options
from tests.browser.host import Host
from tests.browser.test_finder import save_house

TYPED = {
    "flush vs straight": "A flush beats a straight.",
    "does a big cat beat three aces": "A big cat beats three aces.",
    "Does my big cat beat his straight?": "A big cat beats a straight.",
    "what's better, 2 pair or 3 of a kind": "Three of a kind beats two pair.",
    "is a strait higher than a ful house": "A full house beats a straight.",
    "do flushes beat straights in Texas Hold'em": "A flush beats a straight.",
    "trips v. one pair, who wins?": "Three of a kind beats a pair.",
    "pair of 9s or a pair of jacks": "A pair of jacks beats a pair of nines.",
    "straight flush against a royal": "A royal flush beats a straight flush.",
    "quad aces vs blaze fours": "Four aces beat blaze fours.",
    "9 high straight vs straight to the nine": "They tie.",
    "flush vs king-high flush": "It depends on the ranks.",
}
NO_COMPARISON = ("jacks or better", "eight or better", "beat the deck", "stud or draw", "high or low", "flush vs")
HEADLINES = """async (queries) => {
    const { answerTo } = await import("../assets/js/compare/typed.js");
    const said = [];
    for (const query of queries) {
        const [answer] = await answerTo(query, /\\bvs\\b/, () => false);
        said.push(answer.querySelector(".winner .seat-name").textContent);
    }
    return said;
}"""
IS_IDLE = """async (root) => {
    let state;
    (await import(`${root}assets/js/runtime.js`)).watchRuntime((status) => { state = status.state; });
    return state === "idle";
}"""


def headline(page):
    return page.locator(".better-headline")


def test_any_search_box_answers_the_plain_cases_without_the_runtime(page, site_url):
    page.goto("./")
    for words, answer in TYPED.items():
        page.get_by_role("searchbox").fill(words)
        expect(headline(page)).to_have_text(answer)
    for words in NO_COMPARISON:
        page.get_by_role("searchbox").fill(words)
        expect(page.locator("quick-answer")).to_be_empty()
    for address in ("search/", "games/", "nowhere/", "quiz/", "print/", "table/"):
        page.goto(address)
        page.get_by_role("searchbox").first.fill("does a big cat beat three aces")
        answer = page.locator(".better-answer")
        expect(answer).to_contain_text(
            "only if the dealer called it. If not, the hand shown is just king high, and loses"
        )
        cards = answer.locator(".card").evaluate_all("cards => cards.map(card => card.dataset.card)")
        assert len(set(cards)) == 10
        assert address in ("quiz/", "table/") or page.evaluate(IS_IDLE, site_url)  # those two want it anyway


@pytest.mark.main_path
def test_five_taps_from_the_cover_and_more_only_while_the_hands_are_level(page):
    host = Host(page)
    page.goto("./")
    host.tap(page.get_by_role("link", name="Which is better?"))
    for name in ("Full house", "Full house", "Nines", "Kings"):
        host.press(name)
    expect(headline(page)).to_have_text("Kings full beat nines full.")
    assert host.taps == 5
    host.press("Undo")
    host.press("Nines")
    expect(page.locator(".better-prompt")).to_have_text("The first hand: the pair?", timeout=60_000)
    expect(host.button("Nines")).to_have_count(0)
    host.press("Aces")
    host.press("Fours")
    page.reload()
    expect(page.locator(".better-answer")).to_contain_text("The first hand wins")
    expect(page.locator(".better-answer")).to_contain_text("aces against fours")


def test_both_ways_follow_the_houses_ladder(page):
    options = {"freaks": ["cats-and-dogs"], "dogs-beat-cats": True, "flush-beats-full-house": True}
    save_house(page, {"options": options})
    page.goto("hands/better/")
    ours = [rung.name for rung in rungs(combine(read_options(options)))]
    expect(page.locator(".better-classes b:visible")).to_have_text([ours[0], "Royal flush", *ours[1:]])
    Host(page).press("Full house")
    Host(page).press("Flush")
    expect(page.locator(".better-answer")).to_contain_text("A flush beats a full house.")
    expect(page.locator(".better-answer")).to_contain_text("your house’s rule")

    page.goto("search/?q=does 9 9 9 K K beat a flush in stud hi-lo")
    expect(headline(page)).to_contain_text("a flush beats a full house (nines over kings)", timeout=60_000)
    expect(page.locator(".better-answer .card")).to_have_count(10)
    expect(page.locator("#search-results")).to_contain_text("What beats what")

    page.goto("hands/")
    every = [rung.name for rung in rungs(combine(read_options({**options, "freaks": list(FREAKS), "jokers": 1})))]
    pairs = list(permutations(every, 2))[::5]
    winners = page.evaluate(HEADLINES, [f"{one} vs {other}" for one, other in pairs])
    for pair, winner in zip(pairs, winners, strict=True):
        assert min(pair, key=every.index).lower().removeprefix("one ") in winner.lower().replace("-the-", " the "), pair
