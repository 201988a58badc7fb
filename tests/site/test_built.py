"""The finished site: its links, titles, notices and bytes."""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from generator.tools import packages
from generator.tools.fetch import Package
from generator.tools.folders import GENERATOR, read_tree
from tests.conftest import PUBLISHED_AT
from tests.editions import HASHED_FOLDER


class Page(HTMLParser):
    """The addresses and anchors in some HTML."""

    def __init__(self, html):
        super().__init__()
        self.links, self.loads, self.ids, self.description = set(), set(), [], None
        self.title = "".join(re.findall("<title>(.*?)</title>", html, re.S)[:1])
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        values = dict(attributes)
        addresses = {values[name] for name in ("href", "src", "data-src", "action", "xlink:href") if name in values}
        (self.links if tag == "a" else self.loads).update(addresses)
        if "id" in values:
            self.ids.append(values["id"])
        if tag == "meta" and values.get("name") == "description":
            self.description = values["content"]


def parsed(files):
    return {path: Page(content.decode()) for path, content in files.items() if path.endswith(".html")}


def fault(address, source, files, pages, may_leave=False):
    """What is wrong with an address in the file `source`, if anything."""
    whole = urljoin(PUBLISHED_AT + source, address.replace("~/", PUBLISHED_AT) if source.endswith(".json") else address)
    if whole.startswith("data:"):
        return None
    if not whole.startswith(PUBLISHED_AT):
        return None if may_leave and urlsplit(address).scheme else "outside the site"
    target = urlsplit(whole.removeprefix(PUBLISHED_AT))
    path = unquote(target.path)
    path += "index.html" if path.endswith("/") or not path else ""
    if path not in files:
        return "no such file"
    # A fragment with an "=" is a position or a setting, for the page's script.
    if target.fragment and "=" not in target.fragment and path in pages and target.fragment not in pages[path].ids:
        return "no such anchor"
    return None


def broken(files, pages, left_out=()):
    found = [(path, each, True) for path, page in pages.items() for each in page.links]
    found += [(path, each, False) for path, page in pages.items() for each in page.loads]
    patterns = {
        ".css": r"""url\(["']?(?!["']?data:|["']?#|["']?%23)([^"')]+)""",
        ".js": r"""(?:\bfrom ?|\bimport ?\(?)"(\.[^"]+)\"""",
        ".json": r'(?:href|src)=\\"(~/[^"\\]*)',
    }
    for path, content in files.items():
        if pattern := patterns.get(path[path.rfind(".") :]):
            found += [(path, each, False) for each in set(re.findall(pattern, content.decode()))]
    known = {*files, *left_out}
    faults = {(path, each): fault(each, path, known, pages, may_leave) for path, each, may_leave in found}
    return sorted(f"{path}: {each[:100]}: {why}" for (path, each), why in faults.items() if why)


@pytest.fixture(scope="module")
def pages(site_files):
    return parsed(site_files)


def test_the_link_check_finds_each_kind_of_fault():
    files = {
        "a/index.html": b'<h1 id="top"></h1><a href="#top"></a><a href="#end"></a><a href="/a/"></a>'
        b'<a href="https://example.com/"></a><img src="https://example.com/a.png"><img src="b.png">',
        "a.css": b"a { background: url(c.svg) }",
        "a.js": b'import { b } from "./b.js";',
        "a.json": rb'["<a href=\"~/a/#top\">", "<a href=\"~/b/\">"]',
    }
    assert broken(files, parsed(files)) == [
        "a.css: c.svg: no such file",
        "a.js: ./b.js: no such file",
        "a.json: ~/b/: no such file",
        "a/index.html: #end: no such anchor",
        "a/index.html: /a/: outside the site",
        "a/index.html: b.png: no such file",
        "a/index.html: https://example.com/a.png: outside the site",
    ]


def test_every_link_anchor_and_image_is_there(site_files, pages, left_out):
    faults = broken(site_files, pages, left_out)
    one_page_each = {line.split(": ", 1)[1].lstrip("./"): line for line in faults}
    assert not faults, "\n".join(one_page_each.values())


def test_whatever_a_page_runs_on_has_a_hashed_address(site_files):
    run_on = [path for path in site_files if path.endswith((".js", ".mjs", ".css", ".zip", ".wasm", ".json"))]
    unhashed = [path for path in run_on if not (HASHED_FOLDER.match(path) or re.search(r"\.[0-9a-f]{12}\.json$", path))]
    assert unhashed == ["keeper.js"]  # a browser asks the host for a service worker afresh


def test_every_page_has_its_own_title_description_and_anchors(pages):
    pages = {path: page for path, page in pages.items() if path != "404.html"}
    for field in ("title", "description"):
        uses = Counter(getattr(page, field) for page in pages.values())
        assert [
            path for path, page in pages.items() if not getattr(page, field) or uses[getattr(page, field)] > 1
        ] == []
    assert [(path, id) for path, page in pages.items() for id, uses in Counter(page.ids).items() if uses > 1] == []


def test_the_sitemap_lists_every_page(site_files, pages):
    expected = {PUBLISHED_AT + path.removesuffix("index.html") for path in pages if path != "404.html"}
    assert set(re.findall("<loc>(.*?)</loc>", site_files["sitemap.xml"].decode())) == expected


def test_the_manifests_icons_and_shortcuts_are_there(site_files):
    manifest = json.loads(site_files["manifest.webmanifest"])
    for icon in manifest["icons"]:
        width = int.from_bytes(site_files[icon["src"]][16:20])
        assert icon["sizes"] == f"{width}x{width}"
    assert all(f"{shortcut['url']}index.html" in site_files for shortcut in manifest["shortcuts"])


def test_all_that_is_handed_on_has_its_notice(site_files):
    notices = site_files["notices/index.html"].decode()
    fetched = [each for each in vars(packages).values() if isinstance(each, Package) and each != packages.LICENCES]
    assert all(f"{package.name} {package.version}" in notices for package in fetched)
    texts = {path: text for path, text in site_files.items() if path.startswith("notices/") and path.endswith(".txt")}
    assert min(map(len, texts.values())) > 800  # zlib's is the shortest
    assert b"Mozilla Public License" in texts["notices/pyodide.txt"]


@pytest.mark.exhaustive
def test_a_second_build_that_redoes_part_of_every_job_gives_the_same_bytes(site_files, site_only, tmp_path):
    command = [sys.executable, "-m", "tests.site.second_build", "build", "--out", tmp_path, "--site-url", PUBLISHED_AT]
    elsewhen = {"PYTHONHASHSEED": "52", "SOURCE_DATE_EPOCH": "86400", "POKERRULES_ONLY": site_only}
    redone = subprocess.check_output(command, cwd=GENERATOR.parent, env=os.environ | elsewhen, text=True).split()
    assert {"convert", "index", "generator.look.portraits.portrait"} < set(redone)
    again = read_tree(tmp_path)
    assert sorted(path for path in again | site_files if again.get(path) != site_files.get(path)) == []
