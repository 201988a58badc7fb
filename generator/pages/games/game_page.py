"""A game's page."""

import re

from generator.computed.data_files import parent_of
from generator.computed.deals import Played, played
from generator.computed.quizzes import QUIZ_COMING, SCRIPT, quiz_block
from generator.pages.games.advice import Line, advice_view, read_advice
from generator.pages.games.facts import COSTS, DIFFICULTIES, Prose, other_forms
from generator.site.drafts import Unfinished, coming, when_ready
from generator.site.section import Site, page
from pokerrules.basics.words import number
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
_RUN_IN_HEAD = re.compile(r"^\*\*(.+?)\*\*", re.MULTILINE)
_LINK = re.compile(r"\[(.*?)\]\(.*?\)")
_FITS_A_LINE = 34  # letters, with room for "two more"


def game_page(site: Site, game: Game, written: Prose) -> str | Unfinished:
    lines = read_advice(site, game.id)
    claims = [line.claim for line in lines]
    return when_ready(
        lambda: _page(site, game, written, lines, played(game.id, claims), quiz_block(game.id)),
        lambda: _page(site, game, written, lines, None, coming(QUIZ_COMING)),
    )


def _page(site: Site, game: Game, written: Prose, lines: list[Line], dealt: Played | None, quiz: str) -> str:
    rules, forms = with_words(rules_for(game)), list(other_forms(game))
    remade = [(each.name, rules_for(game, each.options)) for each in game.variations if each.id]
    limits = [(other.most_players, how) for how, other in forms + remade]
    body = site.render(
        "game.md",
        game=game,
        parent=parent_of(game.id),
        family=FAMILIES[game.family],
        source=_SOURCES.get(game.source),
        words={field: prose(getattr(rules.game, field)) for field in ("summary", "call", "wild", "wins", "trap")},
        but=prose(written.but),
        players=f"{FEWEST_PLAYERS} to {rules.most_players}",
        other_limits=[(most, how) for most, how in limits if most != rules.most_players],
        cost=COSTS[game.cost - 1],
        difficulty=DIFFICULTIES[game.difficulty - 1],
        diagram=diagram(rules),
        other_diagrams=[(words, diagram(form)) for words, form in forms if form.deal != rules.deal],
        other_calls=[(how, prose(call(other)), _other_diagram(other, rules)) for how, other in remade],
        written=written,
        dealt=dealt,
        takes_turns=rules.takes_turns,
        has_advice=bool(lines),
        advice=dealt and lines and advice_view(rules, lines, dealt.records),
        gist=gist,
        quiz=quiz,
    )
    description = game.summary or rules.game.call
    tags = [*game.aliases, *written.remembered_as]
    scripts = ["folds.js", "walk.js", SCRIPT, "house-note.js", "ready-mark.js"]
    return page(body, title=game.name, description=description, tags=tags, scripts=scripts)


def gist(section: str) -> str:
    """What a folded section holds, by the bold words that open its paragraphs: as many as fit a line."""
    heads = [_LINK.sub(r"\1", head).rstrip(".:") for head in _RUN_IN_HEAD.findall(section)]
    named = max(count for count in range(len(heads) + 1) if len(" · ".join(heads[:count])) <= _FITS_A_LINE) or 1
    return " · ".join([*heads[:named], *([f"{number(len(heads) - named)} more"] if heads[named:] else [])])


def _other_diagram(other: Rules, usual: Rules) -> str:
    return diagram(other) if (other.deal, other.layout) != (usual.deal, usual.layout) else ""
