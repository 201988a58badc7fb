"""A house's rules in words, for its page and its sheet."""

from typing import Any

from pokerrules.basics.words import capital, money
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.game import CUSTOM, Game
from pokerrules.games.live_options import acts
from pokerrules.games.rules import Rules, rules_for
from pokerrules.house.house import House, OwnGame, differences, rules_under
from pokerrules.options.declared import LISTS, OPTIONS
from pokerrules.parts.option_words import phrase


def stakes(house: House) -> list[tuple[str, str]]:
    """Each thing that the house says about money, as a label and its value."""
    amounts = {"Ante": house.ante, "Smallest bet": house.min_bet, "Largest bet": house.max_bet}
    said = [(label, money(cents) if cents else "None") for label, cents in amounts.items() if cents is not None]
    if house.raises is not None:
        said.append(("Raises a round", str(house.raises or "None")))
    return [*said, ("Smallest chip", money(house.chip))] if house.chip else said


def differences_in_words(rules: Rules) -> list[str]:
    """Each completes "We play ..."."""
    return [_words(rules.game, id, value) for id, value in differences(rules).items()]


def from_the_house(game: OwnGame) -> list[str]:
    """Sentences on which of its house's rules a game follows, and where it has its own."""
    if (shared := game.house_options) is None:
        return ["It keeps the rules that it was made with, whatever your house rules become."]
    rules, own = game.rules, {**game.deal.options, **game.options}
    taken = [
        _words(game.deal, id, value)
        for id, value in differences(rules).items()
        if id in shared and id not in game.options
    ]
    instead = [
        _words(game.deal, id, own[id])
        for id in shared
        if id in (game.options if id in LISTS else own) and own[id] != shared[id] and acts(id, rules)
    ]
    said = [f"From your house rules: {'; '.join(taken)}."] * bool(taken)
    said += [f"In place of your house rules: {'; '.join(instead)}."] * bool(instead)
    return said or ["It follows your house rules, and so far none of them changes it."]


def game_rules(house: House) -> list[tuple[Game, list[str]]]:
    """The games with choices of their own, each choice completing "We play ..."."""
    said = []
    for game in (game for game in (*all_games(), find_game(CUSTOM)) if game.id in house.by_game):
        rules, own = rules_under(house, game), house.by_game[game.id]
        changed = differences(rules)
        words = [
            _words(game, id, own[id])
            for id in OPTIONS
            if id in own and acts(id, rules) and (id in changed or id in house.options)
        ]
        if words:
            said.append((game, words))
    return said


def _words(game: Game, id: str, value: Any) -> str:
    """A list adds to what the game has of its own, and the words must not hide that."""
    adds = (id == "wild" and rules_for(game).deal_makes_wild) or (isinstance(value, list) and id in game.options)
    if not adds:
        return game.phrase(id, value)
    return f"{phrase(id, value)} as well" if value else f"only the game's own {OPTIONS[id].title.lower()}"


def sentence(phrases: list[str]) -> str:
    """Nothing, where there is nothing to say."""
    return capital("; ".join(phrases)) + "." if any(phrases) else ""
