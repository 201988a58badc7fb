"""Puzzles: every topic at every level, and the wait for the next one in a browser."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from statistics import median
from time import process_time

from playwright.sync_api import Page, sync_playwright

from bench.measure import Figure, duration
from generator.book.assemble import assemble
from generator.site.server import serving
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import listed
from pokerrules.puzzles.kinds import WHO_WINS
from pokerrules.puzzles.puzzle import LEVELS, Puzzle
from pokerrules.puzzles.sets import puzzles
from pokerrules.puzzles.topics import find_topic, topic_ids
from tests.browser.answering import OPEN, answer_rightly
from tests.chromium import launch
from tests.puzzles.guessing import GUESSES, edge

EACH = 20
MOST_EDGE = 5  # points
PLAYED = 10
READING_MS = 3000
UNFELT = 0.1  # seconds

# Presses "Next puzzle", and gives the milliseconds until another puzzle stands in this one's place.
NEXT = """() => new Promise((resolve) => {
    const began = performance.now();
    new MutationObserver(() => resolve(performance.now() - began))
        .observe(document.querySelector(".quiz-stage"), {childList: true});
    document.querySelector(".quiz-foot button").click();
})"""


def run() -> Iterator[Figure]:
    made: list[Puzzle] = []
    seconds: dict[str, float] = {}
    for id in topic_ids():
        topic, before, began = find_topic(id), len(made), process_time()
        for level in LEVELS:
            with suppress(PokerError):  # the count below tells of it
                for puzzle in puzzles(topic, 1, EACH, WHO_WINS, level):
                    made.append(puzzle)
        seconds[id] = (process_time() - began) / max(1, len(made) - before)
    yield from _yield(made)
    by_time = sorted(seconds, key=lambda id: seconds[id])
    middle, slowest = by_time[len(by_time) // 2], by_time[-1]
    yield Figure("A puzzle on the median topic", duration(seconds[middle]))
    yield Figure(f"A puzzle on the slowest topic, `{slowest}`", duration(seconds[slowest]))
    yield from _in_a_browser(slowest)


def _yield(made: list[Puzzle]) -> Iterator[Figure]:
    counts = Counter((puzzle.topic.id, puzzle.level) for puzzle in made)
    for level in LEVELS:
        short = [f"`{id}`" for id in topic_ids() if counts[id, level] < EACH]
        yield Figure(
            f"Topics that yield {EACH} different `who-wins` puzzles at level {level}",
            f"{len(topic_ids()) - len(short)} of {len(topic_ids())}{f', not {listed(short)}' * bool(short)}",
            "all but a few" if level == 3 else "all",
            len(short) <= (3 if level == 3 else 0),
        )
    written = [puzzle.to_json() for puzzle in made]
    for name, guess in GUESSES.items():
        points = edge(written, guess)
        what = f"Always picking {name}, on those {len(made):,}"
        yield Figure(what, f"{points:+.1f} points from chance", f"within {MOST_EDGE}", abs(points) <= MOST_EDGE)


def _in_a_browser(topic: str) -> Iterator[Figure]:
    with serving(assemble(only=["quiz"])) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        page = browser.new_page(has_touch=True)
        page.goto(f"{server.url}quiz/")
        page.select_option("[name=topic]", topic)
        page.get_by_role("button", name="Deal puzzles").click()
        waits = [_wait_for_next(page) for _ in range(PLAYED)]
        browser.close()
    yield Figure(
        f'In Chromium, from "Next puzzle" to the next on `{topic}`, after {READING_MS // 1000} s of reading',
        f"median {duration(median(waits))}, longest of {PLAYED} {duration(max(waits))}",
        f"median under {duration(UNFELT)}",
        median(waits) < UNFELT,
    )


def _wait_for_next(page: Page) -> float:
    page.locator(OPEN).wait_for(timeout=120_000)
    answer_rightly(page)
    page.wait_for_timeout(READING_MS)
    return float(page.evaluate(NEXT)) / 1000
