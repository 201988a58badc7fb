"""Fixtures for the built site and for a browser on it. docs/manual/site.md says how to use them."""

import os
import signal
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from generator.tools.folders import read_tree
from generator.tools.pool import collect_seldom
from pokerrules import PokerError
from pokerrules.games.catalogue import all_games
from pokerrules.games.game import Game
from tests import covering
from tests.chromium import launch
from tests.warm_runtime import WarmSite

settings.register_profile(
    "quick",
    max_examples=20,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("whole-book", settings.get_profile("quick"), max_examples=30)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=2000, derandomize=False)
settings.load_profile("quick")

# A shell's background job ignores Ctrl-C, and the commands that the tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of them compiles its imports again
collect_seldom()

SUB_PATH = "/friday/poker/"
PUBLISHED_AT = f"https://example.org{SUB_PATH}"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# So that every run deals the same puzzles and hands.
SEEDED = "{ let state = 1; Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647; }"


TRIED, BUILT = pytest.StashKey(), pytest.StashKey()


def pytest_addoption(parser):
    parser.addoption("--games", default="", help="games to try besides those that cover every part, as in razz,omaha")
    parser.addoption("--whole-book", action="store_true", help="every game, more examples, and the exhaustive tests")


def pytest_configure(config):
    config.addinivalue_line("markers", "own_runtime: each page starts Pyodide for itself, as a reader's does")
    config.addinivalue_line("markers", "exhaustive: slow, and run only with --whole-book or when its file is named")
    config.addinivalue_line("markers", "main_path: a browser test that always runs; the others are exhaustive")
    if config.getoption("whole_book"):
        config.stash[TRIED] = config.stash[BUILT] = all_games()
        if not config.getoption("hypothesis_profile"):
            settings.load_profile("whole-book")
        return
    try:
        config.stash[BUILT] = covering.games_to_build(config.getoption("games"))
    except PokerError as error:
        raise pytest.UsageError(f"--games: {error.message}") from None
    config.stash[TRIED] = covering.covering(config.stash[BUILT])


def pytest_report_header(config):
    tried, built = len(config.stash[TRIED]), len(config.stash[BUILT])
    return f"games: {tried} of {len(all_games())}, {built} with pages (see --games and --whole-book)"


def pytest_collection_modifyitems(config, items):
    """A test with a case for every game keeps those being tried."""
    every, tried = {game.id for game in all_games()}, {game.id for game in config.stash[TRIED]}
    named = {config.invocation_params.dir.joinpath(each.partition("::")[0]).resolve() for each in config.args}
    cases = defaultdict(set)
    for item in items:
        cases[item.path, item.originalname] |= _games_of(item) & every

    def is_wanted(item):
        if _is_exhaustive(item) and not config.getoption("whole_book") and item.path not in named:
            return False
        return cases[item.path, item.originalname] != every or _games_of(item) & every <= tried

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = sorted(filter(is_wanted, items), key=_turn)


def _is_exhaustive(item):
    in_a_browser = "browser" in item.fixturenames
    return bool(item.get_closest_marker("exhaustive") or (in_a_browser and not item.get_closest_marker("main_path")))


def _turn(item):
    """Tests that need the site run last, and the slow ones first, so that no worker is left alone with one."""
    return "site_dir" in item.fixturenames, not _is_exhaustive(item)


def _games_of(item):
    given = item.callspec.params.values() if hasattr(item, "callspec") else ()
    return {each.id if isinstance(each, Game) else each for each in given if isinstance(each, Game | str)}


@pytest.fixture(scope="session")
def games(pytestconfig):
    """The games that are sure to have their pages and sheets in the site."""
    return pytestconfig.stash[BUILT]


@pytest.fixture(scope="session")
def left_out(games):
    """The paths of the other games' pages and sheets."""
    return {path for game in all_games() if game not in games for path in covering.files_of(game)}


@pytest.fixture(scope="session")
def site_only(games):
    """The `--only` of the site."""
    return os.environ.get("POKERRULES_ONLY") or ("" if os.environ.get("POKERRULES_SITE") else covering.only(games))


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory, site_only):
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
            build = subprocess.run([*command, "--only", site_only], cwd=Path(__file__).parents[1], capture_output=True)
            if build.returncode:
                failure.write_bytes(build.stderr)
    if failure.exists():
        pytest.fail(f"The site did not build:\n{failure.read_text('utf-8')}", pytrace=False)
    return out


@pytest.fixture(scope="session")
def site_files(site_dir):
    return read_tree(site_dir)


@pytest.fixture(scope="session")
def site_server(site_files):
    with WarmSite(site_files, SUB_PATH) as server, server.in_the_background():
        yield server


@pytest.fixture(scope="session")
def site_url(site_server):
    """The site's address on loopback, under a sub-path and ending in a slash."""
    return site_server.url


@pytest.fixture(scope="session")
def playwright():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)  # Pyodide starts slowly on a busy machine
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    # A test ends before optimising its own Pyodide would pay, and that takes two fifths of the processor's time.
    with launch(playwright, "--js-flags=--liftoff-only") as chromium:
        yield chromium


@pytest.fixture(scope="session")
def warm_site(playwright, site_server):
    """The shared Pyodide lasts long enough to be worth optimising, so it has a browser of its own."""
    with launch(playwright) as chromium:
        site_server.run_in(chromium.new_page())
        yield site_server


@pytest.fixture
def new_page(browser, site_url, warm_site, request):
    """Opens a page in a profile of its own: a phone, unless Playwright's context options say otherwise.

    A script's uncaught error, or a request to another host, fails the test.
    """
    contexts, problems = [], []
    warm_site.is_sharing = not request.node.get_closest_marker("own_runtime")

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
