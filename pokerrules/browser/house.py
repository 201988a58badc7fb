"""Saving and sharing house rules."""

from typing import Any

from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.game import CUSTOM
from pokerrules.games.kinds import kinds_of
from pokerrules.games.rules import Rules, rules_for
from pokerrules.house import house as houses
from pokerrules.house.checklist import ready_mark
from pokerrules.house.document import name_key, read_house, read_own_game, write_house
from pokerrules.house.links import game_link, house_link, is_game_link, read_link
from pokerrules.house.reach import plain_poker
from pokerrules.house.summary import differences_in_words
from pokerrules.parts.option_layers import write_options
from pokerrules.parts.option_text import read_options
from pokerrules.views.night import gist


def resolve(house: object) -> dict[str, Any]:
    """What the browser keeps: the house, and all that pages without the runtime need to follow it."""
    return _resolved(read_house(house))


def adopt(house: object, game: str, options: object) -> dict[str, Any]:
    return _resolved(houses.adopt(read_house(house), find_game(game), read_options(options)))


def keep_game(house: object, game: object, instead_of: str = "") -> dict[str, Any]:
    """The house with this game of its own, in place of any named. Another name that it already has is refused.

    The game follows the house from now on, and sets for itself whatever keeps its rules as they are.
    """
    kept = read_house(house)
    old = next((own for own in kept.own_games if instead_of and name_key(own.name) == name_key(instead_of)), None)
    return resolve(write_house(houses.keep_game(kept, read_own_game(game).following(kept.options), old)))


def open_link(link: str) -> dict[str, Any]:
    """A pasted link, as this site would write it, and the house that it holds unless it is to one game."""
    house = read_link(link, for_a_player=True)
    if is_game_link(link):
        return {"link": game_link(house.own_games[0]), "house": None}
    return {"link": house_link(house), "house": write_house(house)}


def _resolved(house: houses.House) -> dict[str, Any]:
    games, anywhere = {}, plain_poker(house)
    marks = {f"own:{own.name}": ready_mark(own.rules) for own in house.judged_games}
    for game in (*all_games(), find_game(CUSTOM)):
        # With choices for all games, a game without an entry is one that the book has gained since.
        if (options := houses.options_for(house, game)) or house.options:
            rules = rules_for(game, options)
            games[game.id] = {"options": options, "differences": differences_in_words(rules)}
            if games[game.id]["differences"]:
                marks[game.id] = ready_mark(rules)
    return {
        "house": write_house(house),
        "title": house.title,
        "link": house_link(house),
        "games": games,
        "marks": marks,
        "anyGame": {"options": write_options(anywhere.options), "differences": differences_in_words(anywhere)},
        "ownGames": [_listed(own) for own in house.judged_games],
        "wordGames": [_listed(own) for own in house.own_games if not own.is_judged],
    }


def _listed(own: houses.OwnGame) -> dict[str, Any]:
    """`deal` and `options` are a request's `game` and `options`."""
    listed = {"name": own.name, "summary": gist(own), "link": game_link(own)}
    if not own.is_judged:
        return listed
    return listed | {"deal": own.deal.written, "options": dict(own.complete.options), "facts": _facts(own.rules)}


def _facts(rules: Rules) -> dict[str, Any]:
    """For the finder's filters. Only a game that is dealt like one of the book's has a cost and a difficulty."""
    game = rules.game
    return {
        "seats": dict.fromkeys(("", *kinds_of(rules)), rules.most_players),
        "wild": rules.has_wild_cards,
        "split": len(rules.shares) > 1,
        **({"cost": game.cost, "difficulty": game.difficulty} if game.in_the_book else {}),
    }
