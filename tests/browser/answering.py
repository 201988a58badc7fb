"""Answering whatever puzzle is open, whether its answer is picked or made. Tests tap nothing in a puzzle themselves."""

from playwright.sync_api import expect

OPEN = ".puzzle:not(.answered):visible"


def answer_rightly(page):
    page.locator(f"{OPEN} [data-correct]").tap()
    expect(page.locator(".puzzle-result:visible").last).to_contain_text("Right.")


def answer_wrongly(page):
    page.locator(f"{OPEN} .puzzle-choices button:not([data-correct])").first.tap()
    expect(page.locator(".puzzle-result:visible").last).to_contain_text("Not quite.")


def fall_for_it(page):
    """Gives the answer that a known mistake leads to, and returns what the page then says about it."""
    slip = page.locator(f"{OPEN} .puzzle-slip").first
    page.locator(f"{OPEN} .puzzle-choices button").nth(int(slip.get_attribute("data-choice"))).tap()
    return page.locator(".puzzle-slip:visible").first
