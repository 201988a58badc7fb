"""What a page costs to read, and the page that isn't there."""

import gzip
from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

BUDGET = 300_000

PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done, 200))))"


def compressed(content):
    return min(len(content), len(gzip.compress(content, 6)))


def test_the_heaviest_rule_pages_are_light_and_load_no_runtime_or_search(page, site_url, site_files):
    """Court portraits are the heaviest thing that a page may add, so the page with most of them is tried too."""
    loaded = set()
    page.context.on("request", lambda request: loaded.add(request.url.removeprefix(site_url).split("#")[0]))

    def courts(path):
        return sum(f'data-card="{rank}{suit}"'.encode() in site_files[path] for rank in "JQK" for suit in "cdhs")

    tried = set()
    for folder in ("games/", "hands/", "rules/"):
        paths = [path for path in site_files if path.startswith(folder) and path.endswith(".html")]
        sizes = {path: compressed(site_files[path]) for path in paths}
        tried |= {max(paths, key=sizes.get), max(paths, key=lambda path: (courts(path), sizes[path]))}
    for path in sorted(tried):
        loaded.clear()
        page.goto(path, wait_until="networkidle")
        page.evaluate("document.querySelectorAll('details.fold').forEach((each) => { each.open = true; })")
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        page.evaluate(PAINTED)  # by then it has asked for every picture and font that it shows
        fetched = {each for each in loaded if not each.startswith("data:")}
        assert path in fetched
        assert [each for each in fetched if "/runtime/" in each or each.startswith("search/")] == [], path
        assert sum(compressed(site_files[each]) for each in fetched) < BUDGET, path


def test_a_missing_page_deep_under_a_sub_path_leads_to_a_search(page, site_url):
    assert page.goto("games/old/folow-the-queen/").status == 404
    expect(page.get_by_role("searchbox")).to_have_value("folow the queen")
    page.get_by_role("button", name="Search").click()
    expect(page.locator("#search-results a").first).to_contain_text("Follow the Queen")
    assert page.url.startswith(f"{site_url}search/")


def test_game_and_hand_pages_print_their_rules_and_nothing_to_press(page):
    for address, rule, most_pages in (
        ("games/baseball/", "Paying for a wild", 8),
        ("hands/skeet/", "Close, but no", 3),
    ):
        page.goto(address)
        pages = PdfReader(BytesIO(page.pdf(format="A4"))).pages
        text = "".join("".join(each.extract_text().split()) for each in pages)
        assert len(pages) <= most_pages
        assert rule.replace(" ", "") in text
        assert [words for words in ("Watchadeal", "Whowins?", "Settleahand", "Backtothetop") if words in text] == []


def test_a_search_keeps_its_words_without_the_slash_and_after_back(page):
    page.goto("search?q=publishing")
    expect(page.locator("#search-results")).to_contain_text("Publishing")
    page.get_by_role("searchbox").fill("skeet")
    page.get_by_role("link", name="Back to the top").tap()
    page.locator("#search-results a").first.tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Skeet")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("skeet")


def test_on_an_iphones_home_screen_a_file_opens_over_the_page_and_a_sheet_can_be_printed(page, site_url, site_files):
    page.add_init_script("""navigator.standalone = true;
        navigator.share = async ({ files: [file] }) => {
            window.shared = [file.name, file.type, file.size, navigator.userActivation.isActive];
        };""")
    dialog, sheet = page.get_by_role("dialog"), "print/standard-a4.pdf"
    page.goto("hands/", wait_until="networkidle")
    page.get_by_role("link", name="Its sheet: A4").tap()
    expect(dialog.get_by_role("img")).to_have_js_property("complete", True)
    dialog.get_by_role("button", name="Print or save").tap()
    assert page.evaluate("window.shared") == ["standard-a4.pdf", "application/pdf", len(site_files[sheet]), True]
    dialog.get_by_role("button", name="Close").tap()
    expect(dialog).to_have_count(0)
    assert page.url == f"{site_url}hands/"

    page.route(f"**/{sheet}", lambda route: route.abort())
    page.get_by_role("link", name="Its sheet: A4").tap()
    expect(dialog.get_by_role("status")).to_contain_text("Check your signal")
    expect(dialog.get_by_role("button", name="Print or save")).to_be_disabled()

    page.goto("notices/", wait_until="networkidle")
    page.locator("a[href$='pyodide.txt']").first.tap()
    expect(dialog).to_contain_text("Mozilla Public License")
    expect(dialog.get_by_role("button", name="Close")).to_be_in_viewport()
