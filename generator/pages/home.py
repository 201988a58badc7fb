"""The cover."""

from typing import NamedTuple

from generator.computed.course import lessons
from generator.site.section import Section, Site, page
from pokerrules.basics.cards import card_named
from pokerrules.games.catalogue import all_games
from pokerrules.hands.ladder import FREAKS
from pokerrules.showdown.verdict import outcome_of
from pokerrules.views.cards import card
from pokerrules.views.markup import Html
from pokerrules.views.position import position_view
from pokerrules.views.verdict import verdict_view


class Way(NamedTuple):
    address: str
    title: str
    line: str
    cards: str


WAYS = (
    Way("table/", "Settle a hand", "Tap in the cards. Get the winner, and the reason.", "Kd Ks"),
    Way("play/", "Take a seat", "Play any game for pretend nickels, with a coach.", "?? Ac"),
    Way("hands/better/", "Which is better?", "A flush or a straight? Tap two hands, and see.", "Ah As"),
    Way("games/", "Find a game", "By players, by cost, or by what you half remember.", "?? Qh"),
    Way("hands/", "What beats what", "The ladder in pictures, cats and dogs included.", "Ts Js"),
    Way("learn/", "Learn to play", "Short lessons, from nothing to ready for Friday.", "?? 2c"),
    Way("quiz/", "Take a quiz", "The hands that people get wrong, and why.", "?? ??"),
    Way("house/", "Fix your house rules", "Agree once. Share them as one link.", "2h Jk"),
    Way("print/", "Print a sheet", "Cheat sheets and game cards worth laminating.", "Ad Ac"),
)
FAN = "Jk As Jh Qc Kd"
RIDDLE = {
    "game": "follow-the-queen",
    "players": [
        {"name": "Ann", "cards": "[Ah 8c] Qs Ad 4c Kh [8d]"},
        {"name": "Bob", "cards": "[4d 4s] 8h Qh 9c 9d [2c]"},
    ],
}


def build(site: Site) -> Section:
    if not site.wants("index.md"):
        return Section({})
    outcome = outcome_of(RIDDLE)
    riddle = {
        "game": outcome.rules.game,
        "position": position_view(outcome.rules, outcome.position),
        "answer": verdict_view(outcome),
    }
    games = len(all_games())
    body = site.render(
        "home.html",
        fan=_pictures(FAN),
        ways=WAYS,
        pictures=_pictures,
        riddle=riddle,
        games=games,
        freaks=len(FREAKS),
        lessons=[(each.id, each.title) for each in lessons()],
    )
    description = (
        f"The illustrated rulebook of home poker: {games} games, every freak hand, quizzes and a showdown checker."
    )
    return Section(
        {"index.md": page(body, description=description, wide=True, scripts=["home.js"], search={"exclude": True})}
    )


def _pictures(cards: str) -> list[Html]:
    return [card(card_named(text)) for text in cards.split()]
