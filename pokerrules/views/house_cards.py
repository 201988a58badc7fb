"""A house's menu and its game cards, for the browser to print on as many pages as they take."""

from pokerrules.games.game import FAMILIES, Game
from pokerrules.games.rules import Rules
from pokerrules.house.as_played import as_invented, as_played
from pokerrules.house.house import House, OwnGame, rules_under
from pokerrules.house.reach import games_played
from pokerrules.views.diagram import diagram_svg
from pokerrules.views.house_sheets import sheet
from pokerrules.views.markup import Child, Html, join, tag
from pokerrules.views.night import gist, head_count, paragraphs, summary_under


def menu_sheet(house: House) -> Html:
    def line(name: str, rules: Rules | None, words: str) -> Html:
        return tag(
            "p", tag("b", name), " ", tag("small", head_count(rules)) if rules else None, " ", tag("span", words)
        )

    def of_the_book(game: Game) -> Html:
        rules = rules_under(house, game)
        return line(game.name, rules, summary_under(rules))

    games = games_played(house)
    courses = {
        "Our own": [line(own.name, own.rules if own.is_judged else None, gist(own)) for own in house.own_games],
        **{name: [of_the_book(game) for game in games if game.family == id] for id, name in FAMILIES.items()},
    }
    listed = (join(tag("p.sheet-heading", title), lines) for title, lines in courses.items() if lines)
    lead = tag("p", "Your deal, your choice. The numbers say how many can play.")
    return sheet("Dealer’s menu", house.title, lead, tag("div.sheet-columns.sheet-menu", listed))


def card_sheets(house: House) -> Html:
    """Its own games and those that it has chosen, two abreast, to be cut apart."""
    cards = [*map(_own_card, house.own_games), *(_card(as_played(rules_under(house, game))) for game in house.games)]
    return join(tag("div.sheet-cards", cards[at : at + 2]) for at in range(0, len(cards), 2))


def _own_card(game: OwnGame) -> Html:
    if game.is_judged:
        return _card(as_invented(game), paragraphs(game.notes))
    return tag("div", tag("p.sheet-title", game.name), paragraphs(game.notes))


def _card(rules: Rules, notes: Child = None) -> Html:
    game = rules.game
    facts = {"Players": head_count(rules), "Wild": game.wild, "Wins": game.wins}
    return tag(
        "div",
        tag("p.sheet-title", game.name),
        tag("p.sheet-call", game.call),
        tag("div.sheet-diagram", Html(diagram_svg(rules, in_brief=len(rules.layout.rows) > 1))),
        (tag("p", tag("b", f"{label}: "), words) for label, words in facts.items()),
        notes,
    )
