"""Fixtures for the built site and for a browser on it. docs/manual/site.md says how to use them."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from generator.site.server import serving
from generator.tools.folders import read_tree
from tests.chromium import launch

settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=2000, derandomize=False)
settings.load_profile("quick")

# A shell's background job ignores Ctrl-C, and the commands that the tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

SUB_PATH = "/friday/poker/"
PUBLISHED_AT = f"https://example.org{SUB_PATH}"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# So that every run deals the same puzzles and hands.
SEEDED = "{ let state = 1; Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647; }"


def pytest_collection_modifyitems(items):
    """Tests that need the site run last, so that a quick failure comes quickly."""
    items.sort(key=lambda item: "site_dir" in item.fixturenames)


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    """The site, built once for all of xdist's workers, or the earlier build that POKERRULES_SITE names."""
    if built := os.environ.get("POKERRULES_SITE"):
        with FileLock(f"{Path(built)}.lock"):  # whoever is still building it holds this
            return Path(built)
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    out, failure = shared / "site", shared / "site-failure.txt"
    with FileLock(shared / "site.lock"):
        if not out.exists() and not failure.exists():
            command = [sys.executable, "-m", "generator", "build", "--out", out, "--site-url", PUBLISHED_AT]
            build = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True)
            if build.returncode:
                failure.write_bytes(build.stderr)
    if failure.exists():
        pytest.fail(f"The site did not build:\n{failure.read_text('utf-8')}", pytrace=False)
    return out


@pytest.fixture(scope="session")
def site_files(site_dir):
    return read_tree(site_dir)


@pytest.fixture(scope="session")
def site_url(site_files):
    """The site's address on loopback, under a sub-path and ending in a slash."""
    with serving(site_files, SUB_PATH) as server:
        yield server.url


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)  # Pyodide starts slowly on a busy machine
    with sync_playwright() as playwright:
        # A test ends before optimising Pyodide would pay, and that takes two fifths of the processor's time.
        chromium = launch(playwright, "--js-flags=--liftoff-only")
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser, site_url):
    """Opens a page in a profile of its own: a phone, unless Playwright's context options say otherwise.

    A script's uncaught error, or a request to another host, fails the test.
    """
    contexts, problems = [], []

    def open_page(**options):
        options = {**PHONE, "base_url": site_url, **options}
        host = "/".join(options["base_url"].split("/")[:3]) + "/"

        def check(request):
            if request.url.startswith("http") and not request.url.startswith(host):
                problems.append(f"request to another host: {request.url}")

        context = browser.new_context(**options)
        contexts.append(context)
        context.add_init_script(SEEDED)
        context.on("request", check)
        context.on("weberror", lambda error: problems.append(f"uncaught: {error.error.stack or error.error}"))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture
def page(new_page):
    """A phone. `page.goto("table/")` is relative to the site's root."""
    return new_page()
