"""From opening the table to its first verdict, against stock Pyodide's bare start; and the wait for chances."""

import json
import statistics
from collections.abc import Iterator
from urllib.parse import quote

from playwright.sync_api import Browser, sync_playwright

from bench.measure import Figure, duration
from generator.book.assemble import assemble
from generator.site.server import serving
from generator.tools.fetch import fetch
from generator.tools.packages import PYODIDE
from tests.browser.host import Host
from tests.chromium import launch

ROUNDS = 7
TARGET = 0.6
REQUEST = {
    "game": "follow-the-queen",
    "players": [
        {"name": "Ann", "cards": "[As Kd] Qh 7c 7d 2s [9h]"},
        {"name": "Bob", "cards": "[5h 5s] Jc Td 4c 3h [Ah]"},
    ],
}

UNFINISHED = {
    "texas-holdem": ("", "As Ks", "Qd Qc"),
    "follow-the-queen": ("[As Ks] 7d", "[9d 9c] 4h"),
    "spades": ("[As Ks] 7d", "[9d 9c] 4h"),
}

# Pyodide as published, in a worker as ours is, running no Python of its own.
STOCK = {
    "index.html": b"""<!doctype html><body><script>
        new Worker("worker.js", {type: "module"}).onmessage = () => { document.body.id = "started" }</script>""",
    "worker.js": b"""import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);""",
}

# Notes the time since navigation began at which `selector` first matches.
STOPWATCH = """window.stopped = new Promise((resolve) => {
    new MutationObserver(() => document.querySelector(%s) && resolve(performance.now()))
        .observe(document, {subtree: true, childList: true, attributes: true});
});"""


def run() -> Iterator[Figure]:
    files = assemble(only=["table"]) | {f"stock/{name}": file for name, file in (fetch(PYODIDE) | STOCK).items()}
    link = f"table/#v=1&request={quote(json.dumps(REQUEST))}"
    with serving(files) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        # In turns, so that a busy spell slows both.
        rounds = [
            (_time(browser, f"{server.url}stock/", "#started"), _time(browser, server.url + link, "[data-verdict]"))
            for _ in range(ROUNDS)
        ]
        waits = {game: max(_first_chance(browser, server.url, game) for _ in range(3)) for game in UNFINISHED}
        browser.close()
    stock, ours = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(ours / stock for stock, ours in rounds)
    yield Figure("Stock Pyodide, started", duration(stock))
    yield Figure("`table/` opened on a link, to its verdict", duration(ours))
    yield Figure("Ours as a share of stock", f"{ratio:.2f}", f"at most {TARGET}", ratio <= TARGET)
    for game, wait in waits.items():
        yield Figure(f'From "Chances" to the first figure, in `{game}`', duration(wait), "under 1 s", wait < 1)


def _time(browser: Browser, address: str, selector: str) -> float:
    """In a new profile, which has nothing cached."""
    with browser.new_context() as profile:
        page = profile.new_page()
        page.add_init_script(STOPWATCH % json.dumps(selector))
        page.goto(address)
        page.wait_for_selector(selector, state="attached", timeout=120_000)
        return float(page.evaluate("window.stopped")) / 1000


def _first_chance(browser: Browser, site: str, game: str) -> float:
    """The runtime is ready, but has never been asked for chances."""
    with browser.new_context(has_touch=True) as profile:
        page = profile.new_page()
        page.add_init_script(STOPWATCH % json.dumps(".chances td"))
        page.add_init_script('addEventListener("click", (event) => { window.tapped = event.timeStamp }, true)')
        page.goto(f"{site}table/#v=1&game={game}")
        host = Host(page)
        host.type_cards(*UNFINISHED[game])
        host.press("Chances")
        return float(page.evaluate("async () => await window.stopped - window.tapped")) / 1000
