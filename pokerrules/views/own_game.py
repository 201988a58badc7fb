"""The page of an invented game, or of a game as a house plays it, from its rules alone."""

from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import Rules
from pokerrules.house.advice import cautions
from pokerrules.house.as_played import as_invented, as_played
from pokerrules.house.house import OwnGame
from pokerrules.house.summary import differences_in_words
from pokerrules.views.cards import prose
from pokerrules.views.diagram import diagram, diagram_svg
from pokerrules.views.house_sheets import order_of_hands, part, sheet
from pokerrules.views.ladder import ladder
from pokerrules.views.markup import Html, join, tag
from pokerrules.views.night import facts, head_count, paragraphs
from pokerrules.views.sheet_ladder import pictured_rungs

_UNJUDGED = "This game is in words only, so the book can't settle its hands."


def introduction(game: OwnGame) -> Html:
    if not game.is_judged:
        return join(tag("div.callout.house-notes", paragraphs(game.notes)), tag("p.aside", _UNJUDGED))
    return _introduction(as_invented(game), game.notes, "It is dealt like ", ", whose page has the fine print.")


def as_the_house_plays(rules: Rules) -> Html:
    """One of the book's games."""
    changes = differences_in_words(rules)
    lead = f"We play {'; '.join(changes)}." if changes else "We play it by the book."
    after = " has its fine print, under the book’s own rules." if changes else " has its fine print."
    return join(tag("p.notice", prose(lead)), _introduction(as_played(rules), "", "The book’s page on ", after))


def _introduction(rules: Rules, notes: str, before_link: str, after_link: str) -> Html:
    game, high = rules.game, rules.poker_share("high")
    book = tag("a", find_game(game.id).name, href=f"~/games/{game.id}/")
    return join(
        _say(game.call),
        paragraphs(notes),
        _facts(rules),
        (tag("p.notice", prose(words)) for words in cautions(rules)),
        tag("div.callout.trap", tag("p.kicker", "The trap"), tag("p", prose(game.trap))) if game.trap else None,
        tag("h2", "The deal"),
        diagram(rules),
        tag("p.aside", before_link, book, after_link) if game.in_the_book else None,
        tag("details", tag("summary", "What beats what"), ladder(high.options)) if high else None,
    )


def preview(game: OwnGame) -> Html:
    """What the builder shows after every change."""
    rules = as_invented(game)
    return join(_say(rules.game.call), diagram(rules))


def _say(words: str) -> Html:
    return tag("div.callout.call", tag("p.kicker", "Say this"), tag("p", prose(words)))


def game_sheet(game: OwnGame) -> Html:
    if not game.is_judged:
        return sheet("A game of our own", game.name, None, part("How to play", game.notes.splitlines()))
    rules = as_invented(game)
    high = rules.poker_share("high")
    return sheet(
        "A game of our own",
        game.name,
        _facts(rules),
        tag("p.sheet-call", rules.game.call),
        tag("div.sheet-diagram", Html(diagram_svg(rules))),
        part("Notes", game.notes.splitlines()),
        order_of_hands(pictured_rungs(rules.as_in(high)), high.options) if high else None,
    )


def _facts(rules: Rules) -> Html | None:
    return facts([("Players", head_count(rules)), ("Wild", rules.game.wild), ("The pot", rules.game.wins)])
