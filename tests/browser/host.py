"""A host at the checker, who counts their taps."""

import json
from urllib.parse import quote

from playwright.sync_api import expect

from pokerrules import judge
from pokerrules.games.catalogue import all_games, find_game

STORE = "pokerrules:/friday/poker/:table"
GAMES = {game.name for game in (*all_games(), find_game("custom"))}  # most are folded away in the chooser


def verdict_of(game, *hands, names=("Player 1", "Player 2", "Player 3"), **fields):
    players = [{"cards": hand} if isinstance(hand, str) else hand for hand in hands]
    players = [{"name": name, **player} for name, player in zip(names, players, strict=False)]
    return judge({"game": game, "players": players, **fields}).to_json()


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

    def tap_twice(self, target):
        """A finger that bounces. The page's clock is held, so the second tap is 150 ms later on any machine."""
        target.tap(trial=True)
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        clock = self.page.clock
        clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 10)
        self.page.touchscreen.tap(x, y)
        clock.run_for(150)
        self.page.touchscreen.tap(x + 3, y - 3)
        clock.run_for(500)
        clock.resume()

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True).first

    def press(self, name, within=None):
        if name in GAMES and not within:
            self.page.get_by_label("Find a game").fill(name)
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

    def refusal(self):
        return self.settle()["error"]["message"]

    def choose(self, game):
        self.press("Change game")
        self.press(game)

    def type_cards(self, *rows):
        """Fills the fields of "Type the cards" from the top."""
        self.press("Type the cards")
        dialog = self.page.get_by_role("dialog")
        for at, text in enumerate(rows):
            dialog.get_by_role("textbox").nth(at).fill(text)
        self.press("Use these cards")
        expect(dialog).to_be_hidden()

    def next_hand(self):
        self.tap(self.page.get_by_role("button", name="Next hand"))

    def names(self):
        expect(self.page.locator("input.seat-name").first).to_be_visible()
        return self.page.locator("input.seat-name").evaluate_all("inputs => inputs.map(input => input.value)")

    def cards_on_the_felt(self):
        return " ".join(self.page.locator(".slot .card").evaluate_all("all => all.map(card => card.dataset.card)"))
