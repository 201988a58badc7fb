"""Keeping the book on a phone, and replacing it whole. "No signal" here is a host that has stopped."""

import threading

import pytest
from playwright.sync_api import expect

from generator.runtime import qr
from generator.site.offline import offline_files
from generator.site.server import serving
from tests.browser.test_play import link, loose, tap
from tests.editions import asset, next_edition

PAGE = "manual/site/index.html"


def keep(page):
    page.goto("offline/")
    page.get_by_role("button", name="Keep this on my phone").click()
    expect(page.get_by_role("status")).to_contain_text("The book is on this phone", timeout=90_000)


def serving_part(site_files, *folders):
    """A book of only these folders, which is far quicker to keep than the whole."""
    files = {path: file for path, file in site_files.items() if path.startswith(("assets/", "offline/", *folders))}
    return serving(files | offline_files(files), "/poker/")


@pytest.fixture
def small_site(site_files):
    """Enough of the site to keep, and quickly."""
    wanted = [path for path in site_files if path.startswith(("assets/", "offline/", PAGE)) and "/runtime/" not in path]
    return {path: site_files[path] for path in wanted}


def test_every_page_search_and_the_runtime_work_with_no_signal(new_page, site_files):
    with serving(site_files, "/poker/") as server:
        page = new_page(base_url=server.url)
        keep(page)
        assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    addresses = [path.removesuffix("index.html") for path in site_files if not path.endswith((".pdf", ".xml"))]
    addresses = [address for address in addresses if address != "keeper.js"]
    unreachable = """async (addresses) => {
        const found = await Promise.all(addresses.map((each) => fetch('../' + each).then((r) => r.ok, () => false)));
        return addresses.filter((_, at) => !found[at]);
    }"""
    assert page.evaluate(unreachable, [*addresses, "sitemap.xml"]) == ["sitemap.xml"]

    page.goto("search?q=publishing")
    expect(page.get_by_role("searchbox")).to_have_value("publishing")
    page.get_by_role("link", name="Publishing").first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Publishing")
    assert page.evaluate("import('../../assets/js/runtime.js').then(m => m.call('qr.svg', {text: 'a'}))") == qr.svg("a")
    page.goto("today/#v=1&day=2025-01-06")
    expect(page.locator("#today .puzzle-question")).to_be_visible()
    page.goto(link("straight-poker", {"cards": "As Ad Ac Ah 2c"}, loose("3d", "5")))
    expect(page.locator(".play-coach")).to_contain_text("You hold four aces.", timeout=90_000)
    tap(page, "Bet 5¢")
    expect(tap(page, "You")).to_contain_text("You win 10¢ on this deal.")
    expect(page.locator(".play-debrief")).to_contain_text("The moment that mattered")
    page.goto("manual/site")
    expect(page.get_by_role("heading", level=1)).to_have_text("Working on the site")
    page.goto("print/anything.pdf")
    expect(page.get_by_role("heading", level=1)).to_have_text("No signal")


@pytest.mark.main_path
def test_an_update_arrives_whole_or_not_at_all(new_page, small_site):
    first, second = next_edition(small_site, "first"), next_edition(small_site, "second")
    script = asset(second, "js/site.js")
    check_for_update = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        return installing && new Promise((resolve) => { installing.onstatechange = () => resolve(installing.state) });
    }"""

    def reads(tab, word):
        expect(tab.get_by_role("heading", level=1)).to_contain_text(word)
        tab.wait_for_load_state()
        assert tab.evaluate("window.edition") == word

    with serving(first, "/poker/") as server:
        page = new_page(base_url=server.url)
        keep(page)
        page.goto("manual/site/")

        server.files = second | {PAGE: first[PAGE]}  # the host is halfway through publishing
        assert page.evaluate(check_for_update) == "redundant"
        page.reload()
        reads(page, "first")
        expect(page.locator("#new-edition")).to_have_count(0)

        # Only what changed is needed, although every script has moved.
        server.files = {path: second[path] for path in ("keeper.js", "offline/index.html", PAGE, script)}
        page.evaluate(check_for_update)
        expect(page.locator("#new-edition")).to_be_visible()

    other_tab = page.context.new_page()
    other_tab.goto("manual/site/")
    reads(other_tab, "first")
    other_tab.get_by_role("button", name="Open it").click()
    reads(other_tab, "second")
    reads(page, "second")
    stored = page.evaluate("caches.keys().then(([name]) => caches.open(name)).then(c => c.keys()).then(k => k.length)")
    assert stored == len(small_site) + 1  # and the list of them


def test_a_broken_download_is_explained_and_the_book_can_be_removed(new_page, small_site):
    files = next_edition(small_site, "first")
    with serving(files | {PAGE: b"Sign in to the wifi"}, "/poker/") as server:
        page = new_page(base_url=server.url)
        page.goto("offline/")
        button = page.get_by_role("button", name="Keep this on my phone")
        button.click()
        expect(page.get_by_role("status")).to_contain_text("arrived changed")
        server.files = files
        button.click()
        page.get_by_role("button", name="Remove it").click()
        expect(button).to_be_visible()
        assert page.evaluate("caches.keys()") == []
        button.click()
        expect(page.get_by_role("status")).to_contain_text("The book is on this phone")
    page.goto("manual/site/")
    expect(page.get_by_role("heading", level=1)).to_contain_text("first")


def test_a_book_that_the_phone_has_cleared_says_so_and_can_be_kept_again(new_page, small_site):
    clear_one_file = "caches.keys().then(([name]) => caches.open(name)).then(async c => c.delete((await c.keys())[0]))"
    clear_all = "caches.keys().then(([name]) => caches.delete(name))"
    with serving(next_edition(small_site, "first"), "/poker/") as server:
        page = new_page(base_url=server.url)
        keep(page)
        for clear in (clear_one_file, clear_all):
            assert page.evaluate(clear)
            page.reload()
            expect(page.get_by_role("status")).to_contain_text("has cleared")
            with page.expect_navigation():  # as the new worker takes over
                page.get_by_role("button", name="Keep this on my phone").tap()
            expect(page.get_by_role("status")).to_contain_text("The book is on this phone")
    page.goto("manual/site/")
    expect(page.get_by_role("heading", level=1)).to_contain_text("first")


class Stalling(dict):
    """A host that leaves the next request for one file unanswered, each time that it is armed."""

    def __init__(self, files, path):
        super().__init__(files)
        self.path, self.is_armed, self.stalled, self.over = path, True, threading.Semaphore(0), threading.Event()

    def __getitem__(self, path):
        if path == self.path and self.is_armed:
            self.is_armed = False
            self.stalled.release()
            self.over.wait()
        return super().__getitem__(path)


def test_a_stalled_download_can_be_stopped_gives_up_by_itself_and_resumes(new_page, small_site):
    files = Stalling(next_edition(small_site, "first"), PAGE)
    with serving(files, "/poker/") as server:
        page = new_page(base_url=server.url)
        page.clock.install()
        page.goto("offline/")
        button, status = page.get_by_role("button", name="Keep this on my phone"), page.get_by_role("status")
        button.tap()
        assert files.stalled.acquire(timeout=60)
        page.get_by_role("button", name="Stop").tap()
        expect(status).to_contain_text("Stopped")

        files.is_armed = True
        button.tap()
        assert files.stalled.acquire(timeout=60)
        for _ in range(100):  # any other file that arrives starts the wait again
            if not button.is_visible():
                page.clock.fast_forward("00:31")
        expect(status).to_contain_text("Check your signal")

        button.tap()
        expect(status).to_contain_text("The book is on this phone")
        files.over.set()
