"""An invented game's page and its sheet, from its rules alone."""

from pokerrules.games.rules import Rules
from pokerrules.house.advice import cautions
from pokerrules.house.call import call, what_is_wild, who_wins
from pokerrules.house.house import OwnGame
from pokerrules.views.cards import prose
from pokerrules.views.diagram import diagram, diagram_svg
from pokerrules.views.house_sheets import order_of_hands, part, sheet
from pokerrules.views.ladder import ladder
from pokerrules.views.markup import Html, join, tag
from pokerrules.views.night import facts
from pokerrules.views.sheet_ladder import pictured_rungs
from pokerrules.words import capital


def introduction(game: OwnGame) -> Html:
    rules = game.rules
    dealt_like = tag("a", game.deal.name, href=f"~/games/{game.deal.id}/")
    return join(
        the_call(game),
        tag("p", game.notes) if game.notes else None,
        _facts(rules),
        (tag("p.notice", prose(words)) for words in cautions(rules)),
        tag("h2", "The deal"),
        diagram(rules),
        tag("p.aside", "It is dealt like ", dealt_like, ", whose page has the fine print."),
        tag("details", tag("summary", "What beats what"), ladder(rules.options)) if _has_ladder(rules) else None,
    )


def the_call(game: OwnGame) -> Html:
    return tag("div.callout.call", tag("p.kicker", "Say this"), tag("p", prose(call(game))))


def game_sheet(game: OwnGame) -> Html:
    rules = game.rules
    return sheet(
        "A game of our own",
        game.name,
        _facts(rules),
        tag("p.sheet-call", call(game)),
        tag("div.sheet-diagram", Html(diagram_svg(rules))),
        part("Notes", [game.notes] if game.notes else []),
        order_of_hands(pictured_rungs(rules), rules.options) if _has_ladder(rules) else None,
    )


def _has_ladder(rules: Rules) -> bool:
    return "high" in rules.options.sides


def _facts(rules: Rules) -> Html | None:
    players = f"2 to {rules.most_players}" if rules.most_players > 2 else "2"
    wild = capital(what_is_wild(rules).removeprefix("Wild: "))
    return facts([("Players", players), ("Wild", wild), ("The pot", who_wins(rules))])
