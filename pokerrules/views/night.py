"""A house's rules as a newcomer reads them: "Our night"."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from pokerrules.games.catalogue import CUSTOM, find_game
from pokerrules.games.game import Game
from pokerrules.hands.examples import perfect_low
from pokerrules.hands.ladder import rungs
from pokerrules.house.call import call
from pokerrules.house.house import House, rules_under
from pokerrules.house.links import game_link
from pokerrules.house.summary import SharedRule, game_rules, sentence, shared_rules, stakes
from pokerrules.options import Options
from pokerrules.views.cards import prose, row
from pokerrules.views.choices import illustration
from pokerrules.views.definitions import DEFINITIONS, definition
from pokerrules.views.ladder import example, goes_by_colour, ladder
from pokerrules.views.markup import Child, Html, join, tag
from pokerrules.words import capital, listed

_FEW_GAMES = 4
_FEW_FREAKS = 6


def night(house: House) -> Html:
    options = house_options(house)
    return join(
        facts(stakes(house)),
        tag("div.callout.house-notes", map(_paragraph, house.notes.splitlines())) if house.notes else None,
        _section("How we play", _shared(house) or tag("p", "By the book, unless a game below says otherwise.")),
        _section("The best low", _low(options)),
        _section("Game by game", _by_game(house)),
        _section("The games we play", _tiles(house.games)),
        _section("Games of our own", list(_own_games(house))),
        _section("What beats what", tag("details", tag("summary", "Our ladder, best first"), ladder(options))),
    )


def house_options(house: House) -> Options:
    """The options of a game with no rules of its own: those that the house's ladder shows."""
    return rules_under(house, find_game(CUSTOM)).options


def facts(pairs: Sequence[tuple[str, str]]) -> Html | None:
    items = (tag("div", tag("dt", label), tag("dd", prose(value))) for label, value in pairs)
    return tag("dl.facts", items) if pairs else None


def reach(rule: SharedRule) -> str:
    """Where a choice for all games holds, if that needs saying."""
    if 0 < len(rule.games) <= _FEW_GAMES:
        return f"In {_names(rule.games)}."
    return f"Not in {_names(rule.but_not)}." if rule.but_not else ""


def _names(games: Iterable[Game]) -> str:
    return listed(game.name for game in games)


def _paragraph(text: str) -> Html:
    return tag("p", text)


def _section(title: str, content: Child) -> Html | None:
    return join(tag("h2", title), content) if content else None


def _shared(house: House) -> Html | None:
    items = []
    for rule in shared_rules(house):
        value = house.options[rule.id]
        picture = illustration(rule.id, value[0] if isinstance(value, list) else value)
        shown = tag("details", tag("summary", "See what it changes"), picture)
        freaks = _freaks(house_options(house)) if rule.id == "freaks" else None
        said = tag("b", prose(sentence([rule.words])))
        items.append(tag("li", said, " ", tag("span.aside", reach(rule)), freaks, shown))
    return tag("ul.house-rules", items) if items else None


def _freaks(options: Options) -> Html | None:
    """A few are pictured on the spot, each with its place. Many are left to the ladder."""
    order = rungs(options)
    pictured = [
        tag(
            "div",
            row(cards, "small", red_and_black=goes_by_colour(rung)),
            tag(
                "p", tag("b", rung.name), ". ", definition(rung, options).what, f" It ranks just above “{below.name}”."
            ),
        )
        for rung, below in pairwise(order)
        if rung.id in options.freaks and (cards := example(rung, options))
    ]
    return tag("div.house-freaks", pictured) if len(pictured) <= _FEW_FREAKS else None


def _low(options: Options) -> Html:
    words = f"{DEFINITIONS[options.low].what} A game with a low of its own keeps it."
    return tag("div.house-low", row(perfect_low(options).cards, "small"), tag("p", words))


def _link(game: Game) -> Html:
    return tag("a", game.name, href="~/table/" if game.id == CUSTOM else f"~/games/{game.id}/")


def _by_game(house: House) -> Html | None:
    items = [tag("li", tag("b", _link(game), ":"), " ", prose(sentence(words))) for game, words in game_rules(house)]
    return tag("ul.house-rules", items) if items else None


def _tiles(games: Sequence[Game]) -> Html | None:
    tiles = (
        tag("a.tile", tag("span.tile-title", game.name), " ", tag("span", game.summary), href=f"~/games/{game.id}/")
        for game in games
    )
    return tag("div.tiles", tiles) if games else None


def _own_games(house: House) -> Iterator[Html]:
    for game in house.own_games:
        more = tag("a.button", capital(f"more about {game.name}"), href=f"~/{game_link(game)}")
        notes = _paragraph(game.notes) if game.notes else None
        yield tag("div.panel", tag("h3", game.name), tag("p", tag("i", prose(call(game)))), notes, more)
