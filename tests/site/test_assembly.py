"""Written pages, template calls, the nav and addresses."""

import pytest

from generator.book.assemble import merged, rooted, written_pages
from generator.site.editions import hashed
from generator.site.material import themed
from generator.site.nav import navigation
from generator.site.section import Section, Site, front_matter, page
from generator.tools.errors import BuildError
from generator.tools.folders import read_tree, write_tree


def beats(winner, loser):
    if winner < loser:
        raise ValueError(f"{winner} does not beat {loser}")
    return "<b>true</b>"


def site_of(folder, docs, only=()):
    write_tree({path: text.encode() for path, text in docs.items()}, folder)
    return Site({"beats": beats}, only, docs=folder)


def test_written_pages_run_their_calls_but_the_manual_and_claimed_files_are_left_alone(tmp_path):
    docs = {
        "rules/ties.md": '## Ties {#ties}\n{% include "snippets/note.md" %} {{ beats(9, 2) }}',
        "snippets/note.md": "Note:",
        "manual/calls.md": "{{ beats(2, 9) }}",
        "games/lowball.md": "{{ name }}",
    }
    site = site_of(tmp_path, docs)
    assert site.prose("games/lowball.md", name="Lowball") == "Lowball"
    expected = {"manual/calls.md": "{{ beats(2, 9) }}", "rules/ties.md": "## Ties {#ties}\nNote: <b>true</b>"}
    assert written_pages(site).files == expected


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        ("{{ beats(2, 9) }}", "2 does not beat 9"),
        ("{{ baets(9, 2) }}", "'baets' is undefined"),
        ("{{ beats | default(5) }}", "beats is a template call"),
        ("{{ 9 9 }}", "expected"),
    ],
)
def test_a_failing_call_names_its_page_and_line(tmp_path, call, reason):
    with pytest.raises(BuildError, match=f"docs/rules/ties.md, line 3: {reason}"):
        written_pages(site_of(tmp_path, {"rules/ties.md": f"# Ties\n\n{call}\n"}))


def test_a_partial_build_wants_its_pages_and_their_folders(tmp_path):
    site = site_of(tmp_path, {}, only=["games/low", "table"])
    asked = ["games/", "games/lowball.md", "games/omaha.md", "table/index.md", "print/", "index.md"]
    assert list(filter(site.wants, asked)) == ["games/", "games/lowball.md", "table/index.md"]


def test_two_sections_may_not_make_one_file():
    with pytest.raises(BuildError, match=r"both make a\.json"):
        merged([Section({"a.json": "1"}), Section({"a.json": "2"})])


def test_front_matter_holds_any_title():
    title = 'Yes: "no" #1 ♠\n---\n'
    assert front_matter(page("Body", title=title)) == {"title": title}


def test_the_nav_has_its_tabs_in_order_each_with_its_index_first():
    pages = dict.fromkeys(["manual/a.md", "games/omaha.md", "games/index.md", "index.md", "notices.md"], "")
    pages |= {"rules/a.md": page("", order=2), "rules/b.md": page("", order=1)}
    assert navigation(pages, [("Stud", ["games/unbuilt.md"]), ("Table cards", ["games/omaha.md"])]) == [
        ("Home", "index.md"),
        ("Games", ["games/index.md", ("Table cards", ["games/omaha.md"])]),
        ("Rules", ["rules/b.md", "rules/a.md"]),
        ("Manual", ["manual/a.md"]),
    ]


def test_root_marks_become_relative_in_attributes_only():
    html = rb'<a href="~/quiz/">~/</a> "<img src=\"~/a.svg\">"'
    assert rooted("games/omaha/index.html", html) == rb'<a href="../../quiz/">~/</a> "<img src=\"../../a.svg\">"'
    assert rooted("index.html", html).startswith(b'<a href="./quiz/">')


UNHASHED = {
    "a/index.html": b'<script src="../assets/js/a.js"></script> <code>assets/js/a.js</code> "../assets/@edition/js/"',
    "b/index.html": b'<link href="/assets/assets/css/site.css"><ol data-src="~/b/words.json"></ol><a href="~/a.pdf">',
    "assets/js/a.js": b'import "./b.js";',
    "assets/js/b.js": b"",
    "assets/css/site.css": b"",
    "assets/runtime/core.zip": b"",
    "a/choices.json": b"{}",
    "b/words.json": b"[]",
    "a.pdf": b"",
}


def test_pages_and_sheets_keep_their_addresses_and_point_at_hashed_files():
    site = hashed(UNHASHED)
    assert site.keys() & UNHASHED.keys() == {"a/index.html", "b/index.html", "a.pdf"}
    [folder] = {path.removesuffix("js/a.js") for path in site if path.endswith("js/a.js")}
    [words] = [path for path in site if path.startswith("b/words.")]
    assert {f"{folder}js/b.js", f"{folder}runtime/core.zip", f"{folder}a/choices.json"} < site.keys()
    assert site["a/index.html"].decode() == (
        f'<script src="../{folder}js/a.js"></script> <code>assets/js/a.js</code> "../{folder}js/"'
    )
    assert site["b/index.html"].decode() == (
        f'<link href="/assets/{folder}css/site.css"><ol data-src="~/{words}"></ol><a href="~/a.pdf">'
    )


@pytest.mark.parametrize("path", [path for path in UNHASHED if not path.endswith((".html", ".pdf"))])
def test_a_changed_file_never_takes_the_address_of_its_earlier_self(path):
    before, after = hashed(UNHASHED), hashed(UNHASHED | {path: b"changed"})
    changed = {each for each in before.keys() & after.keys() if before[each] != after[each]}
    assert changed == ({"b/index.html"} if path == "b/words.json" else {"a/index.html", "b/index.html"})


def test_a_rebuild_reuses_unchanged_pages_and_shows_changed_ones(empty_cache):
    files = {"rules/a.md": b"# Antes\n\n[Next](b.md)\n\n## Who pays", "rules/b.md": b"# Bets\n\nA nickel."}
    nav = [("Rules", list(files))]
    first = themed(files, nav, None)
    entries = set(read_tree(empty_cache))
    assert themed(files, nav, None) == first
    changed = themed(files | {"rules/b.md": b"# Bets\n\nA dime."}, nav, None)
    assert {path for path in changed if b"A dime." in changed[path]} == {
        "rules/b/index.html",
        "search/search_index.json",
    }
    assert b'<a href="../b/">Next</a>' in changed["rules/a/index.html"]
    assert len(set(read_tree(empty_cache)) - entries) == len(entries) / 2
