"""One-page sheets for the browser to print. Its script adds the QR code, and shrinks the type until the page fits.

What is marked `if-room` goes before the type gets small. On a page that is still too full, items marked `spare` are
left off, from the last one back.
"""

from collections.abc import Iterable

from pokerrules.hands.examples import perfect_low
from pokerrules.hands.ladder import FREAKS
from pokerrules.house.call import call
from pokerrules.house.house import House
from pokerrules.house.summary import game_rules, sentence, shared_rules, stakes
from pokerrules.options import Options
from pokerrules.views.cards import row
from pokerrules.views.definitions import DEFINITIONS, definition
from pokerrules.views.ladder import goes_by_colour
from pokerrules.views.markup import Child, Html, classes, join, tag
from pokerrules.views.night import facts, house_options, reach
from pokerrules.views.sheet_ladder import Pictured, house_rungs
from pokerrules.words import listed

_ONE_COLUMN = 14  # rungs


def sheet(kicker: str, title: str, lead: Child, *body: Child) -> Html:
    heading = tag("div", tag("p.kicker", kicker), tag("p.sheet-title", title), lead)
    code = tag("div.sheet-code", tag("div.sheet-qr"), tag("p", "Scan for these rules"))
    more = tag("p.sheet-more", "There is more than fits on this page: the link has it all.", hidden=True)
    return join(tag("div.sheet-head", heading, code), body, more)


def rules_sheet(house: House) -> Html:
    options = house_options(house)
    shared = [join(tag("b", sentence([rule.words])), " ", reach(rule)) for rule in shared_rules(house)]
    by_game = [join(tag("b", f"{game.name}: "), sentence(words)) for game, words in game_rules(house)]
    low = join(row(perfect_low(options).cards), DEFINITIONS[options.low].what)
    return sheet(
        "Our night",
        house.title,
        facts(stakes(house)),
        tag(
            "div.sheet-columns",
            part("How we play", shared or ["By the book."]),
            part("The best low", [low]),
            part("Game by game", by_game),
            part("Notes", house.notes.splitlines()),
            part("Games of our own", [f"{call(game)} {game.notes}" for game in house.own_games]),
            part("The games we play", [listed(game.name for game in house.games) + "."] if house.games else []),
        ),
        order_of_hands(house_rungs(house), options),
    )


def order_of_hands(rungs: Pictured, options: Options) -> Html:
    """In pictures if there is room, and else in a line of words."""
    names = ", ".join(rung.name.lower() for rung, _ in rungs)
    pictured = tag("div.if-room", _heading("What beats what, best first"), _ladder(rungs, options, in_columns=True))
    return join(pictured, part("What beats what", [f"From the top: {names}."]))


def _heading(title: str) -> Html:
    return tag("p.sheet-heading", title)


def part(title: str, items: Iterable[Child]) -> Html | None:
    paragraphs = [tag("p.spare", item) for item in items]
    return tag("div.sheet-part", _heading(title), paragraphs) if paragraphs else None


def ladder_sheet(house: House) -> Html:
    options = house_options(house)
    ranking = ("wild", "jokers", "joker", "natural-beats-wild", "ace-low-runs")  # what the order itself can't show
    said = [rule.words for rule in shared_rules(house) if rule.id in ranking]
    lead = tag(
        "p", "Best first. ", "◆ marks a freak hand. " if options.freaks else None, sentence(said) if said else None
    )
    return sheet("What beats what", house.title, lead, _ladder(house_rungs(house), options))


def _ladder(rungs: Pictured, options: Options, in_columns: bool = False) -> Html:
    steps = [
        tag(
            "li",
            row(cards, red_and_black=goes_by_colour(rung)),
            tag("p", tag("b", rung.name), " ", tag("span.sheet-what", definition(rung, options).what)),
            class_=classes(freak=rung.id in FREAKS),
        )
        for rung, cards in rungs
    ]
    return tag("ol.sheet-ladder", steps, class_=classes(long=in_columns or len(steps) > _ONE_COLUMN))
