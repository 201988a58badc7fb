"""Which sheets somebody has asked for, from their games, options and house rules."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from generator.sheets.games import four_to_a_page, game_sheet, menu_sheet
from generator.sheets.house import house_sheet, own_game_sheet
from generator.sheets.ladders import house_ladder_sheet, ladder_sheet
from generator.sheets.ready_made import CHEAT_SHEETS, READY_MADE
from generator.sheets.typeset import Sheet
from generator.sheets.worksheet import worksheet
from pokerrules.basics.errors import PokerError
from pokerrules.basics.spelling import Names
from pokerrules.basics.words import listed
from pokerrules.games.catalogue import as_called
from pokerrules.games.game import CUSTOM, Game
from pokerrules.games.rules import Rules, rules_for
from pokerrules.house.as_played import as_invented, as_played
from pokerrules.house.document import name_key
from pokerrules.house.house import House, OwnGame, options_for
from pokerrules.house.reach import games_played, plays_wild_cards
from pokerrules.parts.option_layers import merge_layers
from pokerrules.parts.shares import Share
from pokerrules.puzzles.topics import find_topic, game_topic

Called = str | Mapping[str, Any]  # a name, or a recipe


@dataclass(frozen=True)
class Order:
    names: list[Called]  # of games, a house's own among them; for a worksheet, of any topics
    options: dict[str, Any]
    house: House | None = None
    link: str | None = None  # to the house's page
    seed: int | None = None
    level: int | None = None

    def rules(self, name: Called) -> Rules:
        game, in_its_name, _ = as_called(name)
        return rules_for(game, options_for(self.house or House(), game), in_its_name, self.options)

    def own(self, name: Called) -> OwnGame | None:
        games = self.house.own_games if self.house and isinstance(name, str) else ()
        return next((own for own in games if name_key(own.name) == name_key(str(name))), None)

    def invented(self, name: Called) -> Rules | None:
        if not (own := self.own(name)):
            return None
        return as_invented(replace(own.complete, options=merge_layers([own.complete.options, self.options])))

    def games(self) -> list[Rules]:
        """Those named, or else all that the house plays, each with the options wherever they fit."""
        if self.names:
            return [self.invented(name) or as_played(self.rules(name)) for name in self.names]
        house = self.house or House()
        house = replace(house, options=merge_layers([house.options, self.options]))
        played = [as_played(rules_for(game, options_for(house, game))) for game in games_played(house)]
        return played + [as_invented(own) for own in house.own_games]


def sheets_for(kind: str | None, order: Order) -> list[Sheet]:
    if kind is None:
        kind, order = _usual_kind(order)
    kind = _KINDS.find(kind)
    uses = (
        ("GAME", order.names, kind in _MAKERS and kind != "house"),
        ("--option", order.options, kind in _MAKERS),
        ("--house", order.house, kind in _MAKERS),
        ("--seed", order.seed is not None, kind == "worksheet"),
        ("--level", order.level, kind == "worksheet"),
    )
    if flags := [flag for flag, given, used in uses if given and not used]:
        raise PokerError("bad-request", f"Leave out {listed(flags)}: the sheet {kind} has no use for that.")
    return _MAKERS[kind](order) if kind in _MAKERS else READY_MADE[kind].sheets()


def _usual_kind(order: Order) -> tuple[str, Order]:
    house = order.house
    if house and not order.names and len(house.own_games) == 1 and house == House(own_games=house.own_games):
        return "games", replace(order, names=[house.own_games[0].name])  # the link of one invented game
    return "games" if order.names else "house" if house else "ladder", order


def _ladders(order: Order) -> list[Sheet]:
    if not order.names:
        rules, house = order.rules(CUSTOM), order.house
        if house and not order.options:
            return [house_ladder_sheet(house)]
        if house:  # --option may name a pack or a size of hand, which no house can choose for all its games
            return [ladder_sheet(rules, house.title, wild_elsewhere=plays_wild_cards(house))]
        return [ladder_sheet(rules, CHEAT_SHEETS["standard"].title)]
    _refuse_words_only(order)
    games = order.games()
    if unranked := [rules.game.name for rules in games if rules.has_own_ranking or not _poker_shares(rules)]:
        raise PokerError("bad-request", f"There is no ladder of poker hands in {listed(unranked)}: use --kind games.")
    return [sheet for rules in games for sheet in _ladders_of(rules)]


def _poker_shares(rules: Rules) -> list[Share]:
    """Those for high, or failing any, those for low."""
    return next(filter(None, ([s for s in rules.shares if s.ranking.side == side] for side in ("high", "low"))), [])


def _ladders_of(rules: Rules) -> list[Sheet]:
    apart = list({share.options: share for share in _poker_shares(rules)}.values())
    name = rules.game.name
    return [ladder_sheet(rules.as_in(share), f"{name}: {share.title}" if apart[1:] else name) for share in apart]


def _pages(order: Order) -> list[Sheet]:
    """The dealer's own game has no deal to draw, so its page is its ladder."""

    def page(rules: Rules) -> Sheet:
        if own := _own_game(order, rules):
            return own_game_sheet(own, rules)
        return ladder_sheet(rules, rules.game.name) if rules.game.written == CUSTOM else game_sheet(rules)

    return list(map(page, order.games()))


def _own_game(order: Order, rules: Rules) -> OwnGame | None:
    """The house's game that these are the rules of, and not one of the book's that has the same name."""
    return order.own(rules.game.name) if rules.game.source == Game.source else None


def _cards(order: Order) -> list[Sheet]:
    games = order.games()
    if undealt := [rules.game.name for rules in games if not rules.deal.steps and not _own_game(order, rules)]:
        raise PokerError("bad-request", f"{undealt[0]} has no deal to put on a card: use --kind games.")
    return four_to_a_page(games)


def _refuse_words_only(order: Order) -> None:
    for own in filter(None, map(order.own, order.names)):
        if not own.is_judged:
            raise PokerError("bad-request", f"{own.name} is in words only, so it has no hands: use --kind games.")


def _menu(order: Order) -> list[Sheet]:
    return [menu_sheet(order.games(), order.house.name if order.house else "")]


def _house(order: Order) -> list[Sheet]:
    if order.link and order.options:
        raise PokerError(
            "bad-request", "With --option the sheet would differ from its QR code: change the link instead."
        )
    house = order.house or House()
    return [house_sheet(replace(house, options=merge_layers([house.options, order.options])), order.link)]


def _worksheets(order: Order) -> list[Sheet]:
    if not order.names:
        raise PokerError("bad-request", "A worksheet needs a topic: name a game, a hand or a low.")
    _refuse_words_only(order)
    topics = []
    for name in order.names:
        if own := order.invented(name):
            topics.append(game_topic(own))
        elif isinstance(name, Mapping):
            topics.append(game_topic(order.rules(name)))
        else:
            topic = find_topic(name)
            housed = options_for(order.house, topic.rules.game) if order.house and topic.is_game else {}
            topics.append(find_topic(name, housed, order.options))
    return [worksheet(topic, 1 if order.seed is None else order.seed, order.level) for topic in topics]


_MAKERS: dict[str, Callable[[Order], list[Sheet]]] = {
    "ladder": _ladders,
    "games": _pages,
    "cards": _cards,
    "menu": _menu,
    "house": _house,
    "worksheet": _worksheets,
}
_READY = (*CHEAT_SHEETS, "trouble", "pots", "primer")
_KINDS = Names("a kind of sheet", "bad-request", [(kind, [kind]) for kind in (*_MAKERS, *_READY)])
