"""What a guest should know before sitting down at a house: each of its games, and each way in which it differs."""

import json
from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from pokerrules.basics.words import capital
from pokerrules.games.catalogue import all_games
from pokerrules.games.game import Game
from pokerrules.games.rules import Rules, rules_for
from pokerrules.house.house import House, OwnGame, differences, rules_under
from pokerrules.house.reach import games_played
from pokerrules.options.declared import DEFAULTS, LISTS, OPTIONS, value_of
from pokerrules.parts.option_words import phrase

ENOUGH_GAMES = 5  # for a house that has chosen none
_NOT_RULES = ("name", "aliases", "source", "family", "summary", "call", "wild", "wins", "trap", "cost", "difficulty")


class Check(NamedTuple):
    id: str  # in a link
    name: str
    mark: str  # what passing it earns
    game: str  # the name of the game that its questions are on
    rules: Rules
    difference: str = ""  # the id of the option that they turn on, if any


def ready_mark(rules: Rules) -> str:
    """A game's id, and a digest of whatever makes it play otherwise than in the book. Players' progress stores it."""
    game, changed = rules.game, differences(rules)
    if not isinstance(game.written, str):
        changed |= {"recipe": {key: value for key, value in game.written.items() if key not in _NOT_RULES}}
    return _marked(game.id, changed) if changed else game.id


def _marked(what: str, changed: dict[str, object]) -> str:
    in_order = {id: sorted(value) if isinstance(value, list) else value for id, value in changed.items()}
    return f"{what}:{crc32(json.dumps(in_order, sort_keys=True).encode()):08x}"


def game_check(house: House, game: Game) -> Check:
    rules = rules_under(house, game)
    return Check(game.id, game.name, ready_mark(rules), game.name, rules)


def own_check(house: House, game: OwnGame) -> Check:
    return Check(f"own-{house.own_games.index(game) + 1}", game.name, ready_mark(game.rules), game.name, game.rules)


def games_to_know(house: House) -> list[Game]:
    """Those that it has chosen. Failing that, any that it has rules for, and the best known to make up the number."""
    if house.games:
        return list(house.games)
    singled_out = [game for game in all_games() if game.id in house.by_game]
    best_known = [game for game in all_games() if game not in singled_out]
    return singled_out + best_known[: max(0, ENOUGH_GAMES - len(singled_out) - len(house.judged_games))]


def difference_checks(house: House) -> dict[str, Check]:
    """For each choice for all games, the plainest game that it changes."""
    left = [id for id in OPTIONS if house.options.get(id, []) not in ([], value_of(DEFAULTS, id)) and _can_decide(id)]
    found: dict[str, Check] = {}
    for game, rules, own_options in _plainest_first(house):
        if len(found) == len(left):
            break
        changed = differences(rules)
        for id in (id for id in left if id in changed and id not in own_options and id not in found):
            value = house.options[id]
            mark = _marked("rule", {id: value})
            found[id] = Check(f"rule-{id}", capital(phrase(id, value)), mark, game, rules, id)
    return {id: found[id] for id in left if id in found}


def _can_decide(id: str) -> bool:
    """A price, or a way to deal, wins no showdown, and so leaves nothing to ask."""
    option = OPTIONS[id]
    has_example = bool(option.example) or any(each.example for each in option.choices)
    return option.kind != "price" and (has_example or id in LISTS)


def _plainness(game: Game) -> tuple[int, ...]:
    rules = rules_for(game)
    is_short = rules.options.hand_size < DEFAULTS.hand_size
    twists = len(rules.shares), len(rules.effects), len(game.options)
    return is_short, rules.faces_matter, game.difficulty, rules.usable_cards, *twists


def _plainest_first(house: House) -> Iterator[tuple[str, Rules, set[str]]]:
    """Each game's name, its rules, and the options that it has in place of the house's."""
    for game in sorted(games_played(house), key=_plainness):
        yield game.name, rules_under(house, game), set(house.by_game.get(game.id, ()))
    yield from ((own.name, own.rules, set(own.options)) for own in house.judged_games if own.follows_house)


def checklist(house: House) -> list[Check]:
    games = (game_check(house, game) for game in games_to_know(house))
    return [*difference_checks(house).values(), *games, *(own_check(house, own) for own in house.judged_games)]
