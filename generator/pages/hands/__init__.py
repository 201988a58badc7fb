"""The ladder, and a page for each class and each low."""

from generator.pages.hands import better_page
from generator.pages.hands.class_page import class_page, kind_of
from generator.pages.hands.ladder_page import ladder_page
from generator.pages.hands.low_page import low_page
from generator.site.section import Content, Section, Site
from pokerrules.hands.ladder import CLASSES
from pokerrules.hands.lows import LOWS

_KINDS = ("standard", "freak", "Pinochle")


def build(site: Site) -> Section:
    files: dict[str, Content] = {"hands/index.md": ladder_page(site)} if site.wants("hands/index.md") else {}
    if site.wants(better_page.PATH):
        files |= better_page.better_files(site)
    classes = sorted(CLASSES, key=lambda id: _KINDS.index(kind_of(CLASSES[id])))
    for id in (*classes, *LOWS):
        site.claim(f"hands/{id}.md")  # even where a partial build leaves it out, it is no page by itself
        if site.wants(path := f"hands/{id}.md"):
            files[path] = class_page(site, CLASSES[id]) if id in CLASSES else low_page(site, LOWS[id])
    return Section(files, nav=[path for path in files if path.endswith(".md")])
