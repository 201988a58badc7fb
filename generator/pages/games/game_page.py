"""A game's page."""

from typing import NamedTuple

from generator.computed.quizzes import SCRIPT
from generator.pages.games.facts import COSTS, DIFFICULTIES, Prose, other_forms
from generator.site.section import Site, page
from pokerrules.games.catalogue import find_game
from pokerrules.games.game import FAMILIES, Game
from pokerrules.games.rules import rules_for
from pokerrules.play.dealer import FEWEST_PLAYERS
from pokerrules.views.cards import prose
from pokerrules.views.diagram import diagram
from pokerrules.views.walkthrough import walkthrough
from pokerrules.views.winning import usual_winners

DEALS_CHARTED = 400
DEALS_TRIED = 40  # for the one that is shown
_SOURCES = {
    "home": "From the home game",
    "parlett": "From Parlett",
    "card-room": "From the card room",
    "usual": "These are the usual rules, and tables differ",
}


class Dealt(NamedTuple):
    walkthrough: str
    winners: str


def deal_for_the_page(id: str) -> Dealt:
    rules = rules_for(find_game(id))
    tries = DEALS_TRIED * (4 if rules.options.freaks else 1)  # a freak seldom wins
    return Dealt(str(walkthrough(rules, id, tries)), str(usual_winners(rules, DEALS_CHARTED)))


def game_page(site: Site, game: Game, written: Prose, dealt: Dealt, examples: str, quiz: str) -> str:
    rules, forms = rules_for(game), list(other_forms(game))
    body = site.render(
        "game.md",
        game=game,
        family=FAMILIES[game.family],
        source=_SOURCES.get(game.source),
        words={field: prose(getattr(game, field)) for field in ("summary", "call", "wild", "wins", "trap")},
        players=f"{FEWEST_PLAYERS} to {rules.most_players}",
        other_limits=[(form.most_players, words) for words, form in forms if form.most_players != rules.most_players],
        cost=COSTS[game.cost - 1],
        difficulty=DIFFICULTIES[game.difficulty - 1],
        diagram=diagram(rules),
        other_diagrams=[(words, diagram(form)) for words, form in forms if form.deal != rules.deal],
        written=written,
        dealt=dealt,
        examples=examples,
        quiz=quiz,
    )
    tags = [*game.aliases, *written.remembered_as]
    return page(
        body, title=game.name, description=game.summary, tags=tags, scripts=["walk.js", SCRIPT, "house-note.js"]
    )
