"""What a phone must fetch, and what search may show of it."""

import json
import zlib

from generator.site.offline import NOT_KEPT

MOST_KEPT = 20_000_000


def test_the_book_that_a_phone_keeps_is_light(site_files):
    kept = [content for path, content in site_files.items() if not path.endswith(NOT_KEPT)]
    assert sum(len(zlib.compress(content)) for content in kept) < MOST_KEPT


def test_search_quotes_no_notice_that_a_page_hides(site_files):
    (index,) = (content for path, content in site_files.items() if path.startswith("search/search_index"))
    pages = [
        each
        for each in json.loads(index)["docs"]
        if each["location"].startswith(("hands/", "table/", "house/", "play/"))
    ]
    assert len(pages) > 3
    assert [each["location"] for each in pages if "needs JavaScript" in each["text"]] == []
