"""A game's page."""

from generator.computed.deals import Played, played
from generator.computed.quizzes import QUIZ_COMING, SCRIPT, example_block, quiz_block
from generator.pages.games.facts import COSTS, DIFFICULTIES, Prose, other_forms
from generator.site.drafts import Unfinished, coming, when_ready
from generator.site.section import Site, page
from pokerrules.games.call import call, with_words
from pokerrules.games.game import FAMILIES, Game
from pokerrules.games.rules import Rules, rules_for
from pokerrules.play.dealer import FEWEST_PLAYERS
from pokerrules.views.cards import prose
from pokerrules.views.diagram import diagram

_SOURCES = {
    "home": "From the home game",
    "parlett": "From Parlett",
    "card-room": "From the card room",
    "usual": "These are the usual rules, and tables differ",
}


def game_page(site: Site, game: Game, written: Prose) -> str | Unfinished:
    return when_ready(
        lambda: _page(site, game, written, played(game.id), example_block(game.id), quiz_block(game.id)),
        lambda: _page(site, game, written, None, coming("The examples are being worked out."), coming(QUIZ_COMING)),
    )


def _page(site: Site, game: Game, written: Prose, dealt: Played | None, examples: str, quiz: str) -> str:
    rules, forms = with_words(rules_for(game)), list(other_forms(game))
    remade = [(each.name, rules_for(game, each.options)) for each in game.variations if each.id]
    limits = [(other.most_players, how) for how, other in forms + remade]
    body = site.render(
        "game.md",
        game=game,
        family=FAMILIES[game.family],
        source=_SOURCES.get(game.source),
        words={field: prose(getattr(rules.game, field)) for field in ("summary", "call", "wild", "wins", "trap")},
        players=f"{FEWEST_PLAYERS} to {rules.most_players}",
        other_limits=[(most, how) for most, how in limits if most != rules.most_players],
        cost=COSTS[game.cost - 1],
        difficulty=DIFFICULTIES[game.difficulty - 1],
        diagram=diagram(rules),
        other_diagrams=[(words, diagram(form)) for words, form in forms if form.deal != rules.deal],
        other_calls=[(how, prose(call(other)), _other_diagram(other, rules)) for how, other in remade],
        written=written,
        dealt=dealt,
        examples=examples,
        quiz=quiz,
    )
    description = game.summary or rules.game.call
    tags = [*game.aliases, *written.remembered_as]
    return page(body, title=game.name, description=description, tags=tags, scripts=["walk.js", SCRIPT, "house-note.js"])


def _other_diagram(other: Rules, usual: Rules) -> str:
    return diagram(other) if (other.deal, other.layout) != (usual.deal, usual.layout) else ""
