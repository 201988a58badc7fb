"""A page that outlives its edition, on a host that lets browsers keep files for ten minutes, as GitHub Pages does."""

from http.server import BaseHTTPRequestHandler

import pytest
from playwright.sync_api import expect

from generator.site.server import serving
from tests.editions import asset, next_edition

PAGE = "manual/site/"
START_THE_RULES = "import('../../assets/js/runtime.js').then((runtime) => runtime.warmUp())"


@pytest.fixture
def host(site_files, monkeypatch):
    send_response = BaseHTTPRequestHandler.send_response

    def to_be_kept(handler, status):
        send_response(handler, status)
        if status == 200:
            handler.send_header("Cache-Control", "max-age=600")

    monkeypatch.setattr(BaseHTTPRequestHandler, "send_response", to_be_kept)
    with serving(next_edition(site_files, "first"), "/poker/") as server:
        yield server


def reads(page, word):
    expect(page.get_by_role("heading", level=1)).to_contain_text(word)
    page.wait_for_function("(word) => window.edition === word", arg=word)


@pytest.mark.main_path
def test_a_cached_page_whose_files_are_gone_opens_the_next_edition(new_page, host, site_files):
    page = new_page(base_url=host.url)
    page.goto(PAGE)
    page.evaluate("Promise.all(['table/', 'search/'].map((each) => fetch('../../' + each).then((r) => r.text())))")
    host.files = next_edition(site_files, "second")

    page.goto("table/#v=1&game=baseball", wait_until="commit")
    page.wait_for_function("window.edition === 'second'")
    expect(page.get_by_text("Baseball").first).to_be_visible()
    page.goto("search/?q=publishing", wait_until="commit")
    reads(page, "second")
    expect(page.locator("#search-results")).to_contain_text("Publishing")


def test_an_open_page_catches_up_by_itself_only_until_it_is_used(new_page, host, site_files):
    unread = new_page(base_url=host.url)
    in_use = unread.context.new_page()
    for page in (unread, in_use):
        page.goto(PAGE)
        page.evaluate("import('../../assets/js/runtime.js').then(() => {})")
    in_use.get_by_role("heading", level=1).tap()
    host.files = next_edition(site_files, "second")

    unread.evaluate(START_THE_RULES)
    reads(unread, "second")
    in_use.evaluate(START_THE_RULES)
    expect(in_use.get_by_role("alert")).to_contain_text("A new edition")
    reads(in_use, "first")
    in_use.get_by_role("button", name="Open it").tap()
    reads(in_use, "second")


def test_a_file_missing_from_the_hosts_own_edition_reloads_nothing(new_page, host):
    del host.files[asset(host.files, "js/look.js")]
    page = new_page(base_url=host.url)
    with page.expect_request(lambda request: request.resource_type == "fetch"):
        page.goto(PAGE)
    assert page.evaluate("catchUp(true).then(() => performance.getEntriesByType('navigation')[0].type)") == "navigate"
