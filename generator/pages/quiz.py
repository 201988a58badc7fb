"""The page `quiz/`: ten questions on what beats what, and the way in to endless more."""

from typing import NamedTuple

from generator.computed.quizzes import mixed_block
from generator.site.section import Section, Site, page
from pokerrules.games.catalogue import all_games
from pokerrules.games.game import FAMILIES
from pokerrules.hands.ladder import FREAKS
from pokerrules.puzzles.kinds import KINDS
from pokerrules.puzzles.offers import offers
from pokerrules.puzzles.puzzle import LEVELS
from pokerrules.puzzles.topics import Topic, find_topic, topic_ids

PATH = "quiz/index.md"
_OPENING = (
    ("two-pairs", 1),
    ("three-of-a-kind", 1),
    ("flush", 2),
    ("full-house", 1, "in-order"),
    ("one-pair", 2),
    ("straight", 2),
    ("straight-flush", 2),
    ("flush", 1, "which-cards-play"),
    ("two-pairs", 3),
    ("full-house", 3),
)


class Group(NamedTuple):
    name: str
    topics: list[Topic]


def _offers(topic: Topic) -> str:
    """As `quiz-page.js` reads them: "who-wins:1 who-wins:2"."""
    return " ".join(f"{kind}:{level}" for kind, levels in offers(topic).items() for level in levels)


def build(site: Site) -> Section:
    if not site.wants(PATH):
        return Section({})
    topics = [find_topic(id) for id in topic_ids()]
    games, hands = [each for each in topics if each.is_game], [each for each in topics if each.focus]
    families = [Group(name, [each for each in games if each.rules.game.family == id]) for id, name in FAMILIES.items()]
    rankings = [
        Group(
            "What beats what",
            [each for each in hands if each.id not in FREAKS and each.rules.options.pack == "standard"],
        ),
        Group("Freak hands", [each for each in hands if each.id in FREAKS or each.rules.options.pack != "standard"]),
        Group("Lows", [each for each in topics if not each.is_game and not each.focus]),
    ]
    body = site.render(
        "quiz.html",
        opening=mixed_block(_OPENING),
        mixes=[*rankings, Group("Every game", games), *families],
        groups=[*families, *rankings],
        families=families,
        games=[{"id": game.id, "name": game.name, "aliases": game.aliases} for game in all_games()],
        kinds=KINDS.values(),
        offers=_offers,
        levels=LEVELS,
    )
    description = "Poker puzzles built from real mistakes: what beats what, and the traps of every game."
    text = page(
        body, title="Quiz", description=description, scripts=["quiz-page.js"], hide=["toc"], tags=["puzzles", "test"]
    )
    return Section({PATH: text})
