"""What `serve` shows before the book is finished."""

import threading
import uuid

import pytest
from playwright.sync_api import expect

from generator.book.assemble import assemble, manuscript
from generator.book.live import LiveBook
from generator.runtime.bundle import COMPILERS
from generator.tools import cache
from generator.tools.folders import GAMES


@pytest.fixture
def drafted(site_dir, monkeypatch):
    """Serves a part of the book as if the cache lacked all that stands on one file."""
    first_seen, edit = cache._as_first_seen, str(uuid.uuid4())
    monkeypatch.setenv("POKERRULES_JOBS", "1")

    with LiveBook(0) as book, book.in_the_background():

        def begin(only, edited):
            with monkeypatch.context() as patch:
                patch.setattr(cache, "_as_first_seen", lambda path: edit if path == edited else first_seen(path))
                book.begin(manuscript(only))
            return book

        yield begin


def test_a_draft_is_readable_is_not_kept_and_fills_itself_in(drafted, new_page):
    only = ["games/lowball.md", "print/game-lowball-a4", "offline", "search"]
    book = drafted(only, GAMES / "lowball.toml")
    page, keeping = new_page(base_url=book.url), new_page(base_url=book.url)
    assert page.goto("games/lowball/").headers["cache-control"] == "no-store"
    expect(page.locator(".call")).to_contain_text("read it aloud")
    expect(page.locator(".coming").first).to_contain_text("will fill itself in")
    keeping.goto("offline/")
    expect(keeping.locator(".coming")).to_contain_text("can be kept as soon as")
    assert keeping.request.get("keeper.js").status == 404

    # The book is held just short of its end, so what arrives is the work of the reader's own asking.
    may_end, work = threading.Event(), book._finisher.finish

    def held():
        yield from work()
        may_end.wait()

    book._finisher.finish = held
    finishing = threading.Thread(target=book.finish, daemon=True)
    finishing.start()
    assert page.request.get("print/game-lowball-a4.pdf", timeout=120_000).body().startswith(b"%PDF")
    expect(page.locator(".walk-controls")).to_be_attached(timeout=120_000)
    expect(page.locator(".coming")).to_have_count(0)
    alone = book.files["games/lowball/index.html"]
    assert book.is_draft

    may_end.set()
    expect(keeping.get_by_role("button", name="Keep this on my phone")).to_be_visible()
    built = assemble(only=only)
    assert {path: book.files[path] for path in built} == built
    assert alone == built["games/lowball/index.html"]
    assert "cache-control" not in page.reload().headers


def test_the_rules_run_before_they_are_compiled_and_a_draft_says_when_its_book_has_stopped(drafted, new_page):
    book = drafted(["offline"], COMPILERS[0])
    page = new_page(base_url=book.url)
    page.goto("offline/")
    deal = """import("../assets/js/runtime.js")
        .then(({ call }) => call("games.deal", { game: "lowball", options: {}, seed: 1 }))"""
    assert 'class="walk' in page.evaluate(deal)
    page.route(
        "**/offline/*", lambda route: route.continue_() if route.request.is_navigation_request() else route.abort()
    )
    page.reload()
    expect(page.locator(".coming")).to_contain_text("The book stopped")
