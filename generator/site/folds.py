"""Sections that start folded: `## Title {: .fold }`, then a paragraph that says what is inside."""

import re

# The heading stays outside, where anchors, the search index and a screen reader's list of headings all find it.
_SECTION = re.compile(r'(<h2 class="fold\b[^>]*>.*?</h2>)\s*<p>(.*?)</p>(.*?)(?=<h2\b|\Z)', re.DOTALL)
# Not every browser's find looks inside a fold.
_UNFOLD = '<div class="unfold" data-search-exclude><button class="button quiet needs-js">Unfold it all</button></div>'


def folded(html: str) -> str:
    html = html.replace('<h2 class="fold', _UNFOLD + '<h2 class="fold', 1)
    return _SECTION.sub(r'\1<details class="fold"><summary data-search-exclude>\2</summary>\3</details>\n', html)
