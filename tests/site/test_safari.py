"""The site asks nothing of a phone that Safari 16.4 lacks. The browser tests run in Chromium, and would not notice."""

import re

import pytest

from generator.site.styles import style_sheet
from generator.tools.folders import GENERATOR, read_tree
from tests.site.safari import Safari

# A page loses nothing that matters without these.
HARMLESS = {
    ":details-content",  # folds.js opens a fold for a link and for the printer
    ":selection",
    "@page",
    "break-after: avoid",
    "break-before: avoid",
    "content-visibility",  # only with :details-content
    "font-variant-emoji",
    "forced-color-adjust",
    "text-size-adjust",  # the theme sets it, with Safari's prefix, for the whole page
    "text-wrap",
}
PYODIDES_NAMES = {"destroy"}


@pytest.fixture(scope="module")
def safari():
    return Safari()


@pytest.fixture(scope="module")
def sources():
    kinds = (".css", ".js", ".html", ".md")
    files = {path: text for path, text in read_tree(GENERATOR).items() if path.endswith(kinds)}
    return {path: text.decode() for path, text in files.items()}


@pytest.mark.parametrize(
    ("language", "text", "lacking"),
    [
        ("css", ":root { --ink: light-dark(#000, #fff); }", "light-dark()"),
        ("css", 'a::before { color: red; content: "*" / ""; }', "alternative text with no fallback"),
        ("css", "a { color: red; b { color: blue; } }", "nesting"),
        ("css", "a { counter-set: rung 3; }", "counter-set"),
        ("css", "a { text-decoration: underline dotted; }", "text-decoration: dotted"),
        ("css", "a { backdrop-filter: blur(2px); }", "backdrop-filter"),
        ("css", "a { width: 3cap; }", "cap"),
        ("css", "input:user-invalid { color: red; }", ":user-invalid"),
        ("css", "@starting-style { a { opacity: 0; } }", "@starting-style"),
        ("css", "@media (scripting: none) { a { opacity: 0; } }", "@media (scripting)"),
        ("js", "const hands = Object.groupBy(cards, suit);", "Object.groupBy"),
        ("js", "if (URL.canParse(link)) open();", "URL.canParse"),
        ("js", "wild.isSubsetOf(held);", ".isSubsetOf()"),
        ("js", "seats.values().map(name);", "iterator helpers"),
        ("js", "requestIdleCallback(warm);", "requestIdleCallback"),
        ("js", "name.match(/[\\p{L}--x]/v);", "the v flag"),
        ("html", "<div popover>", "<div popover>"),
        ("html", '<details name="rules">', "<details name>"),
    ],
)
def test_the_check_finds_each_kind_of_newer_feature(safari, language, text, lacking):
    assert lacking in getattr(safari, f"lacks_in_{language}")(text)


def test_styles_need_no_newer_safari(safari, sources):
    sheets = {path: style_sheet([text.encode()]).decode() for path, text in sources.items() if path.endswith(".css")}
    found = {(path, each) for path, text in sheets.items() for each in safari.lacks_in_css(text) - HARMLESS}
    assert sheets
    assert [(path, each) for path, each in sorted(found) if not each.startswith("cursor")] == []


def test_scripts_and_pages_need_no_newer_safari(safari, sources):
    scripts = {path: text for path, text in sources.items() if path.endswith(".js")}
    defined = r"\b(?:function|const|let|async) (\w+)|^\s*(\w+)(?::|\(.*\) \{$)|[{,] (\w+)(?=[,:]| \})"
    own = {"".join(names) for names in re.findall(defined, "\n".join(scripts.values()), re.M)} | PYODIDES_NAMES
    found = {(path, each) for path, text in scripts.items() for each in safari.lacks_in_js(text, own)}
    found |= {(path, each) for path, text in sources.items() for each in safari.lacks_in_html(text)}
    assert scripts
    assert sorted(found) == []
