"""A host at the checker, who counts their taps."""

import json
from urllib.parse import quote

from playwright.sync_api import expect


def link_to(request):
    text = request if isinstance(request, str) else json.dumps(request)
    return f"table/#v=1&request={quote(text)}"


class Host:
    def __init__(self, page):
        self.page = page
        self.taps = 0
        self.cards = 0

    def tap(self, target):
        target.tap()
        self.taps += 1

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True).first

    def press(self, name, within=None):
        self.tap(self.button(name, within))

    def seat(self, name):
        return self.page.get_by_role("group", name=name, exact=True)

    def enter(self, cards):
        """Tap cards on the pad, which is open: one tap each, or two on a small screen."""
        in_two = self.page.locator(".pad-ranks").count()
        for card in cards.split():
            if in_two:
                self.tap(self.page.locator(f'[data-rank="{card[0]}"]'))
            self.tap(self.page.locator(f'[data-key="{card}"]'))
            self.cards += 1

    def name_players(self, *names):
        for seat, name in enumerate(names, 1):
            if seat > self.page.locator("input.seat-name").count():
                self.press("Add a player")
            self.page.get_by_label(f"Name in seat {seat}").fill(name)

    def start_at(self, name):
        self.tap(self.seat(name).locator(".slot").first)

    def verdict(self):
        return json.loads(self.page.locator("#verdict").get_attribute("data-verdict", timeout=60_000))

    def settle(self):
        self.press("Who wins?")
        return self.verdict()

    def next_hand(self):
        self.tap(self.page.get_by_role("button", name="Next hand"))

    def names(self):
        expect(self.page.locator("input.seat-name").first).to_be_visible()
        return self.page.locator("input.seat-name").evaluate_all("inputs => inputs.map(input => input.value)")

    def cards_on_the_felt(self):
        return " ".join(self.page.locator(".slot .card").evaluate_all("all => all.map(card => card.dataset.card)"))
