"""Where each of a house's rules holds. All of it is read off the `Rules` that the checker judges its games by."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from pokerrules.basics.words import listed
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.game import CUSTOM, Game
from pokerrules.games.live_options import acting_on, acts
from pokerrules.games.rules import Rules
from pokerrules.hands.examples import perfect_low
from pokerrules.hands.high import high_ladder
from pokerrules.hands.packs import full_pack
from pokerrules.hands.wild import FIXED, fixed_wild_cards, wild_words
from pokerrules.house.house import FOR_HIGH_LOW, House, rules_under
from pokerrules.house.naming import FEW_GAMES, Played, named
from pokerrules.options.declared import DEFAULTS, OPTIONS, value_of
from pokerrules.parts.option_layers import combine
from pokerrules.parts.option_words import freak_words, phrase


class SharedRule(NamedTuple):
    """A choice for all games."""

    id: str
    words: str  # completes "We play ..."
    games: tuple[Played, ...]  # those that play it, be it by the book's rule or the house's
    but_not: tuple[Played, ...]  # those where a player might count on it, and would be wrong
    partly: dict[str, list[Played]]  # those of `games` that take only part of a list, by the words for that part

    @property
    def reach(self) -> str:
        """Where it holds, if that needs saying, to follow its words."""
        if not self.games:
            return "it comes up in none of our games"
        are_few = len(self.games) <= max(FEW_GAMES, len(self.but_not))
        said = [f"in {named(self.games, self.but_not)}"] if are_few else []
        if self.but_not and (not are_few or len(self.but_not) <= FEW_GAMES):
            said.append(f"not in {named(self.but_not, self.games, 'or')}")
        for part, games in self.partly.items():
            said.append(f"{part} in {named(games, [game for game in self.games if game not in games])}")
        return "; ".join(said)


class Alike(NamedTuple):
    """Games that rank one side of the pot alike, and rules that show how."""

    games: tuple[Played, ...]
    rules: Rules
    has_wild_cards: bool  # in any of them


def games_played(house: House) -> tuple[Game, ...]:
    return tuple(game for game in all_games() if not house.games or game in house.games)


def all_played(house: House) -> list[Played]:
    """The book's games that the house plays, and then its own."""
    book = [Played(game.name, rules_under(house, game)) for game in games_played(house)]
    return book + [Played(own.name, own.rules) for own in house.judged_games]


def plain_poker(house: House) -> Rules:
    """What the house makes of a game with no rules of its own."""
    return rules_under(house, find_game(CUSTOM))


def plays_wild_cards(house: House) -> bool:
    return any(game.rules.has_wild_cards for game in all_played(house))


def shared_rules(house: House) -> list[SharedRule]:
    played = all_played(house)
    said = (id for id in OPTIONS if house.options.get(id, []) not in ([], value_of(DEFAULTS, id)))
    return [_shared_rule(id, house.options[id], played) for id in said]


def _shared_rule(id: str, value: Any, played: Iterable[Played]) -> SharedRule:
    parts = combine({id: value}).freaks if id == "freaks" else value if id == "wild" else [value]
    games: list[Played] = []
    but_not: list[Played] = []
    partly: dict[str, list[Played]] = {}
    for game in (game for game in played if _is_looked_for(id, game.rules)):
        held = [part for part in parts if _holds(id, part, game.rules)]
        (games if held else but_not).append(game)
        if held and (left := [part for part in parts if part not in held]):
            lead, fewer = ("only", held) if len(held) < len(left) else ("without", left)
            words = freak_words(fewer) if id == "freaks" else listed(map(wild_words, fewer))
            partly.setdefault(f"{lead} {words}", []).append(game)
    words = phrase(id, value) + " in high-low games" * (id in FOR_HIGH_LOW)
    return SharedRule(id, words, tuple(games), tuple(but_not), partly)


def _is_looked_for(id: str, rules: Rules) -> bool:
    """A player told "deuces wild" expects it even of a game that has no room for it."""
    if id == "freaks":
        high = rules.poker_share("high")
        return high is not None and high.options.hand_size == DEFAULTS.hand_size
    if id in FOR_HIGH_LOW and not rules.is_high_low:
        return False
    return id in ("wild", "jokers") or acts(id, rules)


def _holds(id: str, part: Any, rules: Rules) -> bool:
    if id == "freaks":
        return part in rules.options.freaks
    if id != "wild":  # a share may have a rule of its own
        heeding = [share for share in rules.shares if id in acting_on(share, rules)]
        return any(value_of(each.options, id) == part for each in heeding or rules.shares[:1])
    if part not in FIXED:
        return part in rules.options.wild
    cards = FIXED[part][1].intersection(full_pack(rules.options))
    return bool(cards) and cards <= fixed_wild_cards(rules.standing_wild)


def ladders(house: House) -> list[Alike]:
    """Each order of high hands in the house's games, the commonest first."""
    return _alike(house, "high", lambda rules: high_ladder(rules.options).rungs)


def lows(house: House) -> list[Alike]:
    """Each kind of low in the house's games, the commonest first."""
    return _alike(house, "low", lambda rules: (rules.options.low, perfect_low(rules.options).name))


def _alike(house: House, side: str, key: Callable[[Rules], Hashable]) -> list[Alike]:
    """Where no game has this side, the house's rule still stands for any that a dealer calls."""
    plain = plain_poker(house)
    groups: dict[Hashable, list[Played]] = {key(plain): []}  # first, so that it wins a tie
    for game in all_played(house):
        if share := game.rules.poker_share(side):
            rules = game.rules.as_in(share)
            groups.setdefault(key(rules), []).append(Played(game.name, rules))

    def kind(games: Sequence[Played]) -> Alike:
        rules = [game.rules for game in games]
        is_plain = key(rules[0]) == key(plain) and any(each.options.pack == plain.options.pack for each in rules)
        shown = plain if is_plain and len(rules) > 1 else max(rules, key=lambda each: each.usable_cards)
        return Alike(tuple(games), shown, any(each.has_wild_cards for each in rules))

    found = sorted((kind(games) for games in groups.values() if games), key=lambda each: -len(each.games))
    return found or [Alike((), plain, plays_wild_cards(house))]


def where(kinds: Sequence[Alike]) -> list[str]:
    """For each of a house's ladders or lows, the games that use it. With only one, there is nothing to say."""
    if len(kinds) == 1:
        return [""]
    apart = [(kind.games, [game for other in kinds if other is not kind for game in other.games]) for kind in kinds]
    said = [f"in {named(games, others)}" for games, others in apart]
    usual, unusual = apart[0]
    return [f"not in {named(unusual, usual, 'or')}", *said[1:]] if len(usual) > FEW_GAMES else said
