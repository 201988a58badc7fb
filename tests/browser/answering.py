"""Answering whatever puzzle is open, whether its answer is picked or made."""

import json
from itertools import combinations

from playwright.sync_api import expect

OPEN = ".puzzle:not(.answered):visible"


def answer_rightly(page):
    rights, _ = answers(page)
    give(page, rights[0])
    expect(page.locator(".puzzle-result:visible").last).to_contain_text("Right.")


def answer_wrongly(page):
    rights, others = answers(page)
    give(page, next(each for each in others if each not in rights))
    expect(page.locator(".puzzle-result:visible").last).to_contain_text("Not quite.")


def fall_for_it(page):
    """Gives the answer that a known mistake leads to, and returns what the page then says about it."""
    give(page, page.locator(f"{OPEN} .puzzle-slip").first.get_attribute("data-choice").split("|")[0])
    return page.locator(".puzzle-slip:visible").first


def making(page):
    """The settings and the right answers of a puzzle whose answer is made."""
    made = page.locator(OPEN).evaluate("puzzle => ({ ...puzzle.querySelector('.puzzle-making')?.dataset })")
    return (json.loads(made["settings"]), made["right"].split("|")) if made else (None, [])


def answers(page):
    """Every right answer, and some that can be given, as the puzzle writes them."""
    settings, rights = making(page)
    if not settings:
        marks = page.locator(f"{OPEN} .puzzle-choices button").evaluate_all(
            "all => all.map((b) => 'correct' in b.dataset)"
        )
        return [str(marks.index(True))], map(str, range(len(marks)))
    words = rights[0].split()
    if settings["control"] == "cards":
        others = combinations(sorted(settings["names"]), settings["count"] or (2 if len(words) == 1 else 1))
    elif settings["control"] == "order":
        others = [words[::-1]]
    else:
        others = ([str(settings["pot"] * (at == to)) for at in range(len(words))] for to in (0, 1))
    return rights, map(" ".join, others)


def give(page, answer):
    puzzle, (settings, _) = page.locator(OPEN), making(page)
    if not settings:
        return puzzle.locator(".puzzle-choices button").nth(int(answer)).tap()
    seats = puzzle.locator(".felt").first.locator(".seat:not(.middle)")
    for at, word in enumerate(answer.split()):
        if settings["control"] == "cards":
            puzzle.locator(f"button[data-card='{word}'][aria-pressed=false]").first.tap(position={"x": 12, "y": 20})
        elif settings["control"] == "order":
            seats.nth(int(word)).tap()
        else:
            cents = int(word)
            for place, step in reversed(list(enumerate(settings["steps"], 1))):
                for _ in range(cents // step):
                    puzzle.locator(".making-share").nth(at).locator("button").nth(place).tap()
                cents %= step
    if not answer:
        puzzle.get_by_role("button", name="None", exact=True).tap()
    return puzzle.get_by_role("button", name="Check", exact=True).tap()
