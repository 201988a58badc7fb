"""House rules: the editor, "Our night", and calling your own game. Their scripts draw them, from the core."""

import json

from generator.site.section import Section, Site, page
from pokerrules.views.builder import builder_data
from pokerrules.views.choices import choices

PAGES = {
    "house/index.md": {
        "title": "House rules",
        "kicker": "Agree once",
        "lede": "Say how your table plays. The whole book will follow, and one link tells everyone.",
        "script": "house/editor.js",
        "tags": ["ante", "limits", "raises", "smallest chip", "our rules"],
    },
    "house/night.md": {
        "title": "Our night",
        "kicker": "Our night",
        "lede": "How we play, for anyone who is sitting down with us.",
        "script": "house/night.js",
        "tags": ["print house rules"],
    },
    "house/invent.md": {
        "title": "Call your own game",
        "kicker": "Dealer’s choice",
        "lede": "Start from any game and change what you like. The book writes the rest.",
        "script": "house/invent.js",
        "tags": ["invent a game", "make up a game", "custom game", "build a game", "surprise us"],
    },
}


def build(site: Site) -> Section:
    if not site.wants("house/"):
        return Section({})
    pages = {
        path: page(
            site.render("house.md", **said),
            title=said["title"],
            description=said["lede"],
            tags=said["tags"],
            scripts=[said["script"]],
        )
        for path, said in PAGES.items()
    }
    data = {"house/choices.json": choices(), "house/builder.json": builder_data()}
    return Section(
        pages | {path: json.dumps(each, separators=(",", ":")) for path, each in data.items()}, nav=list(pages)
    )
