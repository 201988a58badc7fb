"""What the house-rules editor shows: the choices, those that bear on one game, and the hand that each changes."""

from collections.abc import Mapping
from typing import Any

from pokerrules.basics.cards import RANK_LETTERS, RANKS, STANDARD_PACK, rank_index
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import capital, money
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.game import CUSTOM, FAMILIES, Game
from pokerrules.games.live_options import acts
from pokerrules.games.rules import rules_for
from pokerrules.hands.examples import home_options, perfect_low
from pokerrules.hands.ladder import FREAK_GROUPS, FREAKS
from pokerrules.hands.wild import FIXED, PERSONAL, wild_words
from pokerrules.house.advice import cautions, playable
from pokerrules.house.document import LONGEST_NOTES
from pokerrules.house.house import House, options_for, rules_under
from pokerrules.house.illustrations import Illustration, bill, illustrate
from pokerrules.options.declaration import FOLDS, POT, UP_FRONT, Choice, Request
from pokerrules.options.declared import DEFAULTS, LISTS, OPTION_IDS, OPTIONS, Options, value_of
from pokerrules.parts.option_text import choices_of
from pokerrules.parts.option_words import freak_words, phrase
from pokerrules.showdown.limits import LONGEST_NAME
from pokerrules.showdown.settle import Outcome
from pokerrules.showdown.verdict import outcome_of
from pokerrules.views.cards import prose, row
from pokerrules.views.definitions import DEFINITIONS
from pokerrules.views.diagram import diagram
from pokerrules.views.ladder import example, goes_by_colour
from pokerrules.views.markup import Html, tag
from pokerrules.views.verdict import hands_view, headline

_EXAMPLE_POT = 300


def choices() -> dict[str, Any]:
    """All that the editor needs before the runtime has loaded."""
    lists_first = sorted(OPTIONS, key=lambda id: id not in LISTS)
    ranks = {RANK_LETTERS[rank]: rank_index(rank) for rank in reversed(RANKS)}
    return {
        "settings": {id: _setting(id) for id in OPTIONS},
        "upFront": [id for id in OPTIONS if OPTIONS[id].fold == UP_FRONT],
        "folds": {fold: [id for id in lists_first if OPTIONS[id].fold == fold] for fold in FOLDS},
        "wild": {
            "ranks": [{"value": id, "label": index, "name": wild_words(id)} for id, index in ranks.items()],
            "groups": [
                {"value": id, "label": capital(wild_words(id)), "isPersonal": id in PERSONAL}
                for id in (*FIXED, *PERSONAL)
                if len(id) > 2
            ],
            "cards": [{"value": card.text, "label": capital(card.name)} for card in reversed(STANDARD_PACK)],
        },
        "freaks": [_freak(id) for id in FREAKS],
        "freakGroups": [{"value": id, "label": _group_name(id), "members": ids} for id, ids in FREAK_GROUPS.items()],
        "families": _families(all_games()),
        "bestKnownFirst": [game.id for game in all_games()],
        "anyGame": _named(find_game(CUSTOM)),
        "longest": {"name": LONGEST_NAME, "notes": LONGEST_NOTES},
    }


def _setting(id: str) -> dict[str, Any]:
    def described(choice: Choice) -> dict[str, Any]:
        said = {"value": choice.value, "label": choice.label}
        if id == "low":
            best = row(perfect_low(Options(low=choice.value)).cards, "tiny")
            said |= {"picture": best, "what": DEFINITIONS[choice.value].what}
        return said

    option = OPTIONS[id]
    said = {"title": option.title, "kind": option.kind, "usual": value_of(DEFAULTS, id)}
    if option.bill:
        return said | {"mayBeZero": not option.bill.least, "mayBeThePot": option.bill.may_be_the_pot}
    return said | {"choices": [*map(described, choices_of(id))]}


def _freak(id: str) -> dict[str, str]:
    picture = row(example(FREAKS[id], home_options(id)), "tiny", red_and_black=goes_by_colour(FREAKS[id]))
    return {"value": id, "label": FREAKS[id].name, "what": DEFINITIONS[id].what, "picture": picture}


def _group_name(id: str) -> str:
    return capital(freak_words([id]) if id == "all" else id.replace("-", " "))


def _families(games: tuple[Game, ...] | list[Game]) -> list[dict[str, Any]]:
    families = {name: [_named(game) for game in games if game.family == id] for id, name in FAMILIES.items()}
    return [{"name": name, "games": members} for name, members in families.items() if members]


def _named(game: Game) -> dict[str, Any]:
    return {"id": game.id, "name": game.name, "aliases": game.aliases, "summary": game.summary}


def game_choices(house: House, game: Game, chosen: Mapping[str, Any]) -> dict[str, Any]:
    """Which settings to show for one game, and what each is when left alone. `chosen` may be unplayable.

    The `likely` ones are the game's prices and known variations, and the house's choices for all games.
    """
    book = rules_for(game)
    try:
        playable(game, chosen)
        standing, problem = chosen, ""
    except PokerError as error:
        standing, problem = {}, error.message
    rules = rules_under(House(options=house.options, by_game={game.id: standing}), game)
    inherited = {id: value for id in house.options for value in _left_alone(house, game, standing, id)}
    usual: dict[str, Any] = {id: value_of(book.options, id) for id in OPTION_IDS} | {id: [] for id in LISTS}
    shown = [id for id in OPTIONS if id in chosen or acts(id, rules)]
    built_in = rules_for(game, {"variations": rules.options.variations}).options
    varied = {id for variation in game.variations for id in variation.options}
    return {
        "shown": shown,
        "likely": [id for id in shown if id in varied or id in house.options or OPTIONS[id].kind == "price"],
        "usual": usual | inherited,
        "builtIn": {id: value_of(built_in, id) for id in ("wild", "freaks")},
        "variations": variations_of(game),
        "problem": problem,
        "cautions": [] if problem else cautions(rules),
    }


def variations_of(game: Game) -> list[dict[str, str]]:
    """Those that change its recipe."""
    return [{"value": each.id, "label": f"We play {each.name}"} for each in game.variations if each.id]


def _left_alone(house: House, game: Game, chosen: Mapping[str, Any], id: str) -> list[Any]:
    """The house's choice, if it fits beside the others made: declaring does once the pot is split."""
    others = {other: value for other, value in chosen.items() if other != id}
    options = options_for(House(options=house.options, by_game={game.id: others}), game)
    return [options[id]] if id in options else []


def illustration(id: str, value: Any) -> Html:
    """What a choice does. Where it leaves every showdown as it was, that is a change to the deal."""
    if request := OPTIONS[id].bill and OPTIONS[id].example:
        return _bill(id, value, request)
    return _showdown(id, value, judged) if (judged := illustrate(id, value)) else _deals_each_way(id)


def _showdown(id: str, value: Any, judged: Illustration) -> Html:
    usual, chosen = judged
    is_list = isinstance(value_of(DEFAULTS, id), tuple)
    results = {f"With {phrase(id, [value] if is_list else value)}": headline(chosen)}
    if usual:
        results["Without" if is_list else f"With {phrase(id, value_of(usual.rules.options, id))}"] = headline(usual)
    return _example(chosen, results)


def _bill(id: str, price: Any, request: Request) -> Html:
    """A limit is shown with a pot that is over it."""
    usual = value_of(DEFAULTS, id)
    prices = (price or _EXAMPLE_POT // 2, usual) if usual is None else (price, usual)
    pot = 2 * prices[0] if usual is None else _EXAMPLE_POT
    of_pot = f", and {money(pot)} in the pot" * bool({POT, None}.intersection(prices))
    return _example(outcome_of(request), {f"With {phrase(id, each)}{of_pot}": bill(id, each, pot) for each in prices})


def _example(outcome: Outcome, results: Mapping[str, str]) -> Html:
    lines = (tag("li", tag("span", f"{label}: "), tag("b", prose(result))) for label, result in results.items())
    return tag("div.house-example", hands_view(outcome, as_dealt=True), tag("ul.house-results", lines))


def _deals_each_way(id: str) -> Html:
    game = next(game for game in all_games() if acts(id, rules_for(game)))
    deals = (
        [tag("p.hint", f"{game.name}: {choice.label.lower()}."), diagram(rules_for(game, {id: choice.value}))]
        for choice in choices_of(id)
        if choice.value is not None
    )
    return tag("div.house-example", deals)
