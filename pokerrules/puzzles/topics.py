"""What a quiz can be about: a game, a class of hand or a low."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.basics.spelling import Names
from pokerrules.games import misfits
from pokerrules.games.call import call
from pokerrules.games.catalogue import all_games, as_called, find_game, names_of
from pokerrules.games.game import CUSTOM
from pokerrules.games.rules import Rules, rules_for
from pokerrules.hands.examples import home_options, typical_example
from pokerrules.hands.freaks import THREE_PAIRS
from pokerrules.hands.hand import HandClass
from pokerrules.hands.ladder import CLASSES, rungs
from pokerrules.hands.lows import LOWS
from pokerrules.house.house import live_options
from pokerrules.parts.deal import read_deal
from pokerrules.parts.option_layers import conflict, write_options

_PLAIN_HAND, _LONG_HAND = 5, 7


@dataclass(frozen=True, eq=False)
class Topic:
    id: str
    name: str
    rules: Rules
    focus: HandClass | None = None  # the class that decides every puzzle
    longer: Rules | None = None  # the same with cards to spare, for some of the harder puzzles
    is_plain: bool = False  # its puzzles have as few cards and hands as their kind allows

    @property
    def plain(self) -> "Topic":
        return replace(self, is_plain=True)

    @property
    def all_rules(self) -> tuple[Rules, ...]:
        return (self.rules, self.longer) if self.longer else self.rules.rounds

    @property
    def is_game(self) -> bool:
        return self.id == self.rules.game.id

    @property
    def is_a_recipe(self) -> bool:
        return not isinstance(self.rules.game.written, str)

    @cached_property
    def call(self) -> str:
        """A recipe's name and rules, since its player has no page to go by. Nothing for any other topic."""
        return call(self.rules) if self.is_a_recipe else ""

    @cached_property
    def written(self) -> dict[str, Any]:
        """What it takes, besides the id, to find this topic again: any `recipe`, `options` and `name` of its own."""
        game = self.rules.game
        if not self.is_game:
            options = write_options(self.rules.options, base=find_topic(self.id).rules.options)
            return {"options": options} if options else {}
        parts = {
            "recipe": self.is_a_recipe and game.written,
            "options": live_options(self.rules),
            "name": (self.name != game.name or self.is_a_recipe) and self.name,
        }
        return {part: value for part, value in parts.items() if value}

    @property
    def address(self) -> str:
        """Its page."""
        return "house/" if self.id == CUSTOM else f"{'games' if self.is_game else 'hands'}/{self.id}/"

    def fits(self, rules: Rules) -> bool:
        """Whether a puzzle under these rules can be about this topic."""
        options = rules.options
        if self.focus:
            return bool(rules.poker_share("high")) and self.focus in rungs(options)
        return rules.game is self.rules.game and (
            self.is_game or (bool(rules.poker_share("low")) and options.low == self.id)
        )


def topic_ids() -> tuple[str, ...]:
    return (*(game.id for game in all_games()), *CLASSES, *LOWS)


def find_topic(name: object, *options: Mapping[str, Any]) -> Topic:
    """A topic by any of its names or from its recipe, under layers of options as `read_options` gives them."""
    if isinstance(name, Mapping):
        return game_topic(rules_for(find_game(name), *options))
    id = name if isinstance(name, str) and (name in CLASSES or name in LOWS) else _topic_id(name)
    if id not in CLASSES and id not in LOWS:
        game, in_its_name, _ = as_called(name)
        return game_topic(rules_for(game, in_its_name, *options))
    focus = CLASSES.get(id)
    rules = rules_for(find_game(CUSTOM), _home(focus) if focus else {"split": "low", "low": id}, *options)
    usual, longer = with_a_deal(rules), with_a_deal(rules, _LONG_HAND)
    if focus is THREE_PAIRS:  # the one hand of six cards
        usual = longer
    has_both = usual is not longer and rules.options.hand_size == 5 and rules.options.use == "any"
    topic = Topic(id, (focus or LOWS[id]).name, usual, focus, longer if has_both else None)
    if not topic.fits(rules) or (focus and any(options) and not typical_example(focus, rules.options)):
        raise conflict(f"a quiz on {topic.name.lower()}", "these options", "it does not count under them")
    return topic


def _home(focus: HandClass) -> dict[str, Any]:
    options = home_options(focus.id)
    return write_options(replace(options, jokers=2 * options.jokers))  # one each, so that two such hands can meet


def game_topic(rules: Rules, name: str = "") -> Topic:
    """The topic of any rules at all, such as a house's or a game that somebody has just invented."""
    return Topic(rules.game.id, name or rules.game.name, with_a_deal(rules))


def _topic_id(name: object) -> str:
    try:
        return as_called(name).game.id  # the usual case reads one game's file
    except PokerError:
        return _names().find(name)


@cache
def _names() -> Names[str]:
    things = [(each.id, names_of(each)) for each in all_games()]
    things += [(each.id, (each.id, each.name, *each.aliases)) for each in CLASSES.values()]
    things += [(each.id, (each.id, each.name, *each.aliases)) for each in LOWS.values()]
    things.append(("straight-flush", ("straight-flush", "royal flush")))
    return Names("a game, a hand or a low", "unknown-game", things)


def with_a_deal(rules: Rules, cards: int = 0) -> Rules:
    """Where cards are free, a puzzle still needs a deal: the plainest that the game's parts fit."""
    if rules.deal.steps:
        return rules
    own = cards or max(share.ranking.size for share in rules.shares) or _PLAIN_HAND
    table = rules.table_size or _PLAIN_HAND
    counts_own = any(share.own for share in rules.shares)
    hands = ["d" * max(4, *(max(share.own or [0]) for share in rules.shares))] * counts_own + ["d" * own, "dduuuud"]
    if any("first-up-rank" in share.options.wild for share in rules.shares):
        hands.reverse()
    for deal in (hand + "t" * size for hand in hands for size in (rules.table_size, table)):
        dealt = rules.with_recipe(deal=read_deal(deal))
        with suppress(PokerError):
            misfits.check(dealt.game, dealt.recipe, dealt.options, dealt.layout, dealt.shares, dealt.effects)
            return dealt
    raise PokerError("bad-recipe", f"No puzzles can be dealt for {rules.game.name} as it is: give its recipe a deal.")
