"""The ladder, and a page for each class and each low."""

from generator.hands.class_page import class_page, kind_of
from generator.hands.ladder_page import ladder_page
from generator.hands.low_page import low_page
from generator.hands.rarity import count_ahead
from generator.site.section import Section, Site
from pokerrules.hands.ladder import CLASSES
from pokerrules.hands.lows import LOWS

_KINDS = ("standard", "freak", "Pinochle")


def build(site: Site) -> Section:
    files = {"hands/index.md": ladder_page(site)} if site.wants("hands/index.md") else {}
    classes = sorted(CLASSES, key=lambda id: _KINDS.index(kind_of(CLASSES[id])))
    count_ahead([CLASSES[id] for id in classes if site.wants(f"hands/{id}.md")])
    for id in (*classes, *LOWS):
        path = f"hands/{id}.md"
        site.claim(path)
        if site.wants(path):
            files[path] = class_page(site, CLASSES[id]) if id in CLASSES else low_page(site, LOWS[id])
    return Section(files, nav=list(files))
