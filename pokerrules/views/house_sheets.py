"""One-page sheets for the browser to print. Its script adds the QR code, and shrinks the type until the page fits.

What is marked `if-room` goes before the type gets small. On a page that is still too full, items marked `spare` are
left off, from the last one back.
"""

from collections.abc import Iterable

from pokerrules.basics.words import listed
from pokerrules.hands.ladder import FREAKS
from pokerrules.house.as_played import as_invented
from pokerrules.house.house import House
from pokerrules.house.naming import chosen_games
from pokerrules.house.reach import shared_rules
from pokerrules.house.summary import game_rules, sentence, stakes
from pokerrules.options.declared import Options
from pokerrules.views.cards import prose, row
from pokerrules.views.definitions import definition
from pokerrules.views.ladder import goes_by_colour
from pokerrules.views.markup import Child, Html, classes, join, tag
from pokerrules.views.night import FEW_OWN_GAMES, best_lows, facts
from pokerrules.views.sheet_ladder import Pictured, house_ladder, in_words, ladder_notes

_ONE_COLUMN = 14  # rungs
_LONGEST_LEAD = 400  # characters


def sheet(kicker: str, title: str, lead: Child, *body: Child) -> Html:
    heading = tag("div", tag("p.kicker", kicker), tag("p.sheet-title", title), lead)
    code = tag("div.sheet-code", tag("div.sheet-qr"), tag("p", "Scan for these rules"))
    more = tag("p.sheet-more", "There is more than fits on this page: the link has it all.", hidden=True)
    return join(tag("div.sheet-head", heading, code), body, more)


def rules_sheet(house: House) -> Html:
    shared = [
        join(tag("b", prose(sentence([rule.words]))), " ", sentence([rule.reach])) for rule in shared_rules(house)
    ]
    by_game = [join(tag("b", f"{game.name}: "), prose(sentence(words))) for game, words in game_rules(house)]
    (usual_low, *other_lows), ladder = best_lows(house), house_ladder(house)
    elsewhere = [join(tag("b", prose(low.name), ": "), low.where, " ") for low in other_lows]
    low = [join(row(usual_low.cards), usual_low.words), *([elsewhere] if elsewhere else [])]
    return sheet(
        "Our night",
        house.title,
        facts(stakes(house)),
        tag(
            "div.sheet-columns",
            part("How we play", shared or ["By the book."]),
            part("The best low", low),
            part("Game by game", by_game),
            part("Notes", house.notes.splitlines()),
            part("Games of our own", _own_games(house)),
            part("The games we play", [sentence([chosen_games(house)])] if house.games else []),
        ),
        order_of_hands(ladder.rungs, ladder.rules.options, " ".join([ladder.where, *ladder.others]).strip()),
    )


def _own_games(house: House) -> list[str]:
    """Many are only named, since each has its card."""
    if len(house.own_games) > FEW_OWN_GAMES:
        return [f"{listed(own.name for own in house.own_games)}."]
    return [f"{as_invented(own).game.call if own.is_judged else own.name + ':'} {own.notes}" for own in house.own_games]


def order_of_hands(rungs: Pictured, options: Options, where: str = "") -> Html:
    """In pictures if there is room, and else in a line of words."""
    steps, note = _ladder(rungs, options, in_columns=True), tag("p.sheet-note", where) if where else None
    pictured = tag("div.if-room", _heading("What beats what, best first"), steps, note)
    return join(pictured, part("What beats what", [f"From the top: {in_words(rungs)}. {where}"]))


def _heading(title: str) -> Html:
    return tag("p.sheet-heading", title)


def part(title: str, items: Iterable[Child]) -> Html | None:
    paragraphs = [tag("p.spare", item) for item in items]
    return tag("div.sheet-part", _heading(title), paragraphs) if paragraphs else None


def ladder_sheet(house: House) -> Html:
    ladder = house_ladder(house)
    options = ladder.rules.options
    notes = list(filter(None, (ladder.where, *ladder_notes(house))))
    at_foot = notes if len(" ".join(notes)) > _LONGEST_LEAD else []  # where they can't push the ladder off the page
    marks = "◆ marks a freak hand." if options.freaks else ""
    lead = ("Best first.", marks, *(["Some games differ."] if at_foot else notes))
    return sheet(
        "What beats what",
        house.title,
        tag("p", " ".join(filter(None, lead))),
        _ladder(ladder.rungs, options),
        part("In other games", ladder.others),
        part("Where it holds", at_foot),
    )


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
