"""The navigation: the tabs, each holding the pages of one main folder or a few."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from generator.site.section import NavEntry, front_matter

TABS = {
    **dict.fromkeys(("learn/", "quiz/", "today/", "play/"), "Learn"),
    "games/": "Games",
    "hands/": "Hands",
    "rules/": "Rules",
    "table/": "Table",
    "house/": "House",
    "print/": "Print",
    "manual/": "Manual",
}
UNORDERED = 1000


def navigation(pages: Mapping[str, str], entries: Iterable[NavEntry]) -> list[NavEntry]:
    """For each folder: its index, the entries that sections gave, then its other pages by their `order`."""
    entries = _existing(entries, pages)
    listed = {path for entry in entries for path in _paths(entry)}
    others = sorted(pages.keys() - listed, key=lambda path: (front_matter(pages[path]).get("order", UNORDERED), path))
    nav: list[NavEntry] = [("Home", "index.md")] if "index.md" in pages else []
    tabs: dict[str, list[NavEntry]] = {}
    for folder, title in TABS.items():
        under = [entry for entry in (*entries, *others) if next(_paths(entry)).startswith(folder)]
        under.sort(key=lambda entry: next(_paths(entry)) != f"{folder}index.md")
        tabs.setdefault(title, []).extend(under)
    return nav + [(title, under) for title, under in tabs.items() if under]


def _paths(entry: NavEntry) -> Iterator[str]:
    target = entry if isinstance(entry, str) else entry[1]
    if isinstance(target, str):
        yield target
    else:
        for child in target:
            yield from _paths(child)


def _existing(entries: Iterable[NavEntry], pages: Collection[str]) -> list[NavEntry]:
    """A partial build lacks some of the pages that sections list."""
    kept: list[NavEntry] = []
    for entry in entries:
        if isinstance(entry, str) or isinstance(entry[1], str):
            if next(_paths(entry)) in pages:
                kept.append(entry)
        elif children := _existing(entry[1], pages):
            kept.append((entry[0], children))
    return kept
