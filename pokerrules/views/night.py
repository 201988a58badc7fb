"""A house's rules as a newcomer reads them: "Our night"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pokerrules.basics.cards import Card
from pokerrules.basics.words import capital
from pokerrules.games.call import who_takes_the_pot
from pokerrules.games.game import CUSTOM, Game
from pokerrules.games.rules import Rules
from pokerrules.hands.examples import perfect_low
from pokerrules.hands.ladder import rungs
from pokerrules.house.as_played import as_invented, as_played
from pokerrules.house.checklist import Check, difference_checks, game_check, games_to_know, own_check
from pokerrules.house.house import House, OwnGame, differences
from pokerrules.house.links import game_link, house_link, play_link
from pokerrules.house.reach import games_played, ladders, lows, plain_poker, shared_rules, where
from pokerrules.house.summary import differences_in_words, game_rules, sentence, stakes
from pokerrules.options.declared import OPTIONS, Options
from pokerrules.parts.deal_words import deal_in_words
from pokerrules.views.cards import prose, row
from pokerrules.views.choices import illustration
from pokerrules.views.definitions import DEFINITIONS, definition
from pokerrules.views.ladder import example, goes_by_colour, ladder
from pokerrules.views.markup import Child, Html, join, tag
from pokerrules.views.sheet_ladder import FEW_LADDERS

_FEW_FREAKS = 6
FEW_OWN_GAMES = 4  # more are listed, and not written out
_LONG_LINK = 3000


class BestLow(NamedTuple):
    name: str
    cards: tuple[Card, ...]
    what: str
    where: str

    @property
    def words(self) -> str:
        return f"{self.what} {self.where}".strip()


def night(house: House) -> Html:
    link = house_link(house)
    return join(
        facts(stakes(house)),
        tag("div.callout.house-notes", paragraphs(house.notes)) if house.notes else None,
        _section("How we play", _shared(house) or tag("p", "By the book, unless a game below says otherwise.")),
        _section("The best low", map(_low, best_lows(house))),
        _section("Game by game", _by_game(house, link)),
        _section("The games we play", _games(house, link)),
        _section("Games of our own", list(_own_games(house))),
        _section("What beats what", _ladders(house)),
    )


def best_lows(house: House) -> list[BestLow]:
    kinds = lows(house)
    said = where(kinds)
    if said[0].startswith("not in"):  # the others are always listed under it, with their games
        said[0] = "in every game not named below"
    return [
        BestLow(
            best.name.removesuffix(" high"), best.cards, DEFINITIONS[kind.rules.options.low].what, sentence([games])
        )
        for kind, games in zip(kinds, said, strict=True)
        for best in [perfect_low(kind.rules.options)]
    ]


def facts(pairs: Sequence[tuple[str, str]]) -> Html | None:
    items = (tag("div", tag("dt", label), tag("dd", prose(value))) for label, value in pairs)
    return tag("dl.facts", items) if pairs else None


def paragraphs(notes: str) -> list[Html]:
    return [tag("p", line) for line in notes.splitlines()]


def head_count(rules: Rules) -> str:
    return f"2 to {rules.most_players}" if rules.most_players > 2 else "2"


def summary_under(rules: Rules) -> str:
    """A line for one of the book's games. The book's own may be untrue of a game that the house has remade."""
    is_remade = any(id in rules.game.options or OPTIONS[id].per_game for id in differences(rules))
    return (as_played(rules) if is_remade else rules).game.summary


def gist(game: OwnGame) -> str:
    """A line for a list of games: the start of its notes, or else what sort of game it is."""
    words, rules = as_invented(game).game, game.rules
    if words.summary:
        return words.summary
    if game.deal.in_the_book:
        changes = "; ".join(differences_in_words(rules))
        return f"Like {game.deal.name}{f', but we play {changes}' * bool(changes)}."
    wild = f" Wild: {words.wild[0].lower()}{words.wild[1:]}." * rules.has_wild_cards
    return f"{next(deal_in_words(rules.deal, rules.options))} {capital(who_takes_the_pot(rules))}.{wild}"


def _section(title: str, content: Child) -> Html | None:
    return join(tag("h2", title), content) if content else None


def _shared(house: House) -> Html | None:
    items, checks = [], difference_checks(house)
    for rule in shared_rules(house):
        value = house.options[rule.id]
        picture = illustration(rule.id, value[0] if isinstance(value, list) else value)
        shown = tag("details", tag("summary", "See what it changes"), picture)
        freaks = _freaks(plain_poker(house).options) if rule.id == "freaks" else None
        said = tag("b", prose(sentence([rule.words])))
        button = _check_button(checks[rule.id]) if rule.id in checks else None
        head = tag("div.house-rule", tag("div", said, " ", tag("span.aside", sentence([rule.reach]))), button)
        items.append(tag("li", head, freaks, shown))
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


def _low(low: BestLow) -> Html:
    return tag("div.house-low", row(low.cards, "small"), tag("p", low.what, " ", tag("span.aside", low.where)))


def _ladders(house: House) -> Iterator[Html]:
    """Where there are many, only the usual one is pictured: each game's own page has its ladder."""
    kinds = ladders(house)
    for kind, games in zip(kinds if len(kinds) <= 1 + FEW_LADDERS else kinds[:1], where(kinds), strict=False):
        usual = tag("span", "Our ladder, best first", tag("small.hint", sentence([games])) if games else None)
        title = usual if kind is kinds[0] else f"Our ladder {games}"
        yield tag("details.house-ladder", tag("summary", title), ladder(kind.rules.options))


def _link(game: Game, night: str) -> Html:
    return tag("a", game.name, **_playing(game, night))


def _playing(game: Game, night: str) -> dict[str, str]:
    """A long link is not repeated for every game: the page's script adds the game to it."""
    return {"href": f"~/{play_link(night, game)}"} if len(night) < _LONG_LINK else {"href": "#", "data_play": game.id}


def _by_game(house: House, night: str) -> Html | None:
    items = [
        tag("li", tag("b", game.name if game.id == CUSTOM else _link(game, night), ":"), " ", prose(sentence(words)))
        for game, words in game_rules(house)
    ]
    return tag("ul.house-rules", items) if items else None


def _check_button(check: Check) -> Html:
    """The page's scripts say whether it has been passed, and start it."""
    mark = tag("ready-mark", mark=check.mark, otherwise="Check me")
    name = tag("span.spoken", f": {check.name}")
    return tag("button.button.ready-check.no-print", mark, name, type="button", data_check=check.id)


def _row(name: Html, words: str, check: Check | None) -> Html:
    return tag("li", tag("div", name, " ", tag("span", prose(words))), check and _check_button(check))


def _games(house: House, night: str) -> Html:
    checks = {game: game_check(house, game) for game in games_to_know(house)}
    rows = [_row(_link(game, night), summary_under(check.rules), check) for game, check in checks.items()]
    listed = tag("ul.house-checklist", rows) if rows else None
    if house.games:
        return join(listed)
    opening = tag("p", "Any that the dealer calls.", " Start with these:" if rows else "")
    return join(opening, listed, _any_game(house, night))


def _any_game(house: House, night: str) -> Html:
    games = sorted(games_played(house), key=lambda game: game.name)
    chips = (tag("a.chip", game.name, **_playing(game, night)) for game in games)
    return tag("details", tag("summary", "Any other game: look it up, as we play it"), tag("div.chips", chips))


def _own_games(house: House) -> Iterator[Html]:
    checks = [(game, own_check(house, game) if game.is_judged else None) for game in house.own_games]
    if len(checks) > FEW_OWN_GAMES:
        rows = (_row(tag("a", game.name, href=f"~/{game_link(game)}"), gist(game), check) for game, check in checks)
        yield tag("ul.house-checklist", rows)
        return
    for game, check in checks:
        more = tag("a.button", capital(f"more about {game.name}"), href=f"~/{game_link(game)}")
        call = tag("p", tag("i", prose(as_invented(game).game.call))) if game.is_judged else None
        buttons = tag("div.buttons", more, check and _check_button(check))
        yield tag("div.panel", tag("h3", game.name), call, paragraphs(game.notes), buttons)
