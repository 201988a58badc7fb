"""The worker that runs the core, its status widget, and storage."""

import pytest
from playwright.sync_api import expect

from generator.runtime import qr
from generator.tools import archive
from tests.editions import asset

pytestmark = pytest.mark.own_runtime

PLAIN_PAGE = "manual/site/"


def run(page, module, body):
    """The result of a script's body, with the module's exports as `m`."""
    return page.evaluate(f"async () => {{ const m = await import('../../assets/js/{module}.js'); {body} }}")


@pytest.mark.main_path
def test_calls_give_cpythons_answers_refusals_and_crashes(page):
    page.goto(PLAIN_PAGE)
    link = "https://example.org/#v=1&name=Zoë ♠"
    assert run(page, "runtime", f"return m.call('qr.svg', {{text: '{link}'}})") == qr.svg(link)
    refusal = (
        "return m.call('qr.svg', {text: 'x'.repeat(4000)}).catch(e => [e instanceof m.PokerError, e.code, e.cards])"
    )
    assert run(page, "runtime", refusal) == [True, "limit", []]
    crash = run(page, "runtime", "return m.call('qr.escape').catch(e => [e instanceof m.PokerError, e.message])")
    assert crash == [False, "Something went wrong in the rules engine. Reload the page and try again."]
    assert run(page, "runtime", "return m.call('qr.svg', {text: 'still here'})") == qr.svg("still here")


def test_a_module_that_was_trimmed_away_is_fetched_when_needed(page, site_files):
    module = b"def middle(numbers):\n    import statistics\n    return statistics.median(numbers)"
    core = archive.unpack(site_files[asset(site_files, "runtime/core.zip")]) | {"pokerrules/browser/sums.py": module}
    assert "statistics.pyc" not in archive.unpack(site_files[asset(site_files, "runtime/library.zip")])
    page.context.route("**/core.zip", lambda route: route.fulfill(body=archive.pack(core)))
    page.goto(PLAIN_PAGE)
    assert run(page, "runtime", "return m.call('sums.middle', {numbers: [9, 2, 5]})") == 5


@pytest.mark.parametrize(
    ("pattern", "fault"),
    [
        ("**/pyodide.asm.wasm", lambda route: route.fulfill(body="<h1>Sign in to the wifi</h1>")),
        ("**/core.zip", lambda route: route.abort()),
        ("**/worker.js", lambda route: route.fulfill(status=503)),
    ],
    ids=["garbled", "dropped", "refused"],
)
def test_a_failed_load_says_so_and_a_retry_answers_the_waiting_call(page, pattern, fault):
    page.context.route(pattern, fault)
    page.goto(PLAIN_PAGE)
    run(page, "runtime", "window.answer = m.call('qr.svg', {text: 'again'})")
    expect(page.get_by_role("alert")).to_contain_text("could not load")
    page.context.unroute(pattern)
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert page.evaluate("window.answer") == qr.svg("again")
    expect(page.locator("runtime-status")).to_be_hidden()


def test_addresses_in_fragments_point_at_the_sites_root(page, site_url):
    page.goto(PLAIN_PAGE)
    parsed = run(page, "site", """return m.parseRooted(JSON.stringify(['<a href="~/games/">~/</a>', 'href="~/']))""")
    assert parsed == [f'<a href="{site_url}games/">~/</a>', 'href="~/']


def test_preact_renders_typed_text_as_text(page):
    page.goto(PLAIN_PAGE)
    body = """const box = document.createElement('div');
        m.render(m.h(() => m.html`<p>${m.useState('<b>Ann</b>')[0]}</p>`), box); return box.innerHTML"""
    assert run(page, "ui", body) == "<p>&lt;b&gt;Ann&lt;/b&gt;</p>"


def test_storage_survives_corrupt_newer_and_blocked_data(page):
    page.goto(PLAIN_PAGE)

    def given(text, body, version=1):
        setup = f"const s = m.stored('night', {version}); localStorage.setItem(s.key, {text!r});"
        return run(page, "storage", f"{setup} return {body}")

    assert given('{"v":1,"data":{"pot":5}}', "[s.key, s.load()]") == ["pokerrules:/friday/poker/:night", {"pot": 5}]
    for corrupt in ("{", "null", "[]", '{"v":"1","data":1}'):
        assert given(corrupt, "[s.state(), s.load('none'), s.save(7), s.load()]") == ["corrupt", "none", True, 7]
    newer = '{"v":2,"data":9}'
    assert given(newer, "[s.state(), s.save(7), localStorage.getItem(s.key)]") == ["newer", False, newer]
    assert given(newer, "m.stored('night', 3, (data, v) => [data, v]).load()") == [9, 2]

    page.evaluate("Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }}) && 0")
    blocked = run(
        page, "storage", "const s = m.stored('night', 1); return [s.state(), s.load(0), s.save(1), s.clear()]"
    )
    assert blocked == ["blocked", 0, False, False]
