"""Trying a line of advice on the deals that were played: which hands it means, and how they fared."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.computed.sights import WORDS, Bands, Sight
from generator.tools.errors import BuildError
from pokerrules.basics.cards import UNSEEN, rank_of
from pokerrules.games.rules import Rules
from pokerrules.play.table import Table
from pokerrules.play.tally import Showdown, Tally
from pokerrules.views.cards import Shown, played, row
from pokerrules.views.markup import Html, tag
from pokerrules.views.played import cards_played
from pokerrules.views.position import by_colour, middle_name, on_the_table

ANY_ROUND = "any"
_OF_THE_HAND = {"has", "at_least"}
_OF_THE_TABLE = {"table", "both", "matches", *_OF_THE_HAND}
_MOST_PICTURED = 9
_YOURS = "Yours"


class Claim(NamedTuple):
    hands: str  # an expression in the words of `Sight`
    round: int | str | None = None  # of betting, from 1; None is the showdown
    share: str | None = None  # None: to win any part of the pot is to win


class Record(NamedTuple):
    hands: int
    won: int
    average: float  # how often any hand wins
    picture: str  # one of those hands


def records(rules: Rules, counted: Tally, claims: list[Claim]) -> list[Record]:
    shares = {claim.share: rules.share(claim.share) if claim.share else rules.shares[0] for claim in claims}
    bands = {share: Bands(share, counted.showdowns) for share in shares.values()}
    return [_record(counted, claim, bands[shares[claim.share]]) for claim in claims]


def _record(counted: Tally, claim: Claim, bands: Bands) -> Record:
    try:
        words, fits = _read(claim.hands)
        firsts = (
            next(filter(fits, sights), None) for each in counted.showdowns for sights in _by_player(each, claim, bands)
        )
        meant = [sight for sight in firsts if sight]
    except (SyntaxError, NameError, AttributeError, TypeError, ValueError, BuildError) as error:
        raise BuildError(f'In the advice on "{claim.hands}": {error}') from None
    won = [sight for sight in meant if sight.player.name in _winners(sight.showdown, claim)]
    winners = sum(len(_winners(showdown, claim)) for showdown in counted.showdowns)
    playing = 1 if counted.showdowns[0].outcome.rules.takes_turns else counted.players
    average = winners / (len(counted.showdowns) * playing)
    picture = _picture(meant[len(meant) // 2], words) if meant else ""
    return Record(len(meant), len(won), average, str(picture))


def _read(hands: str) -> tuple[set[str], Callable[[Sight], object]]:
    """The words that it uses, and its test. It is the book's own source, as much as a page's template calls are."""
    code = compile(hands, "<advice>", "eval")
    names = {"__builtins__": {}, **{letter: rank_of(letter) for letter in "TJQKA"}}
    return set(code.co_names), lambda sight: eval(code, names, _Words(sight))


class _Words(dict[str, object]):
    """Each is worked out only if the expression gets as far as it."""

    def __init__(self, sight: Sight) -> None:
        self._sight = sight

    def __missing__(self, word: str) -> object:
        if word not in WORDS:
            raise KeyError(word)
        return self.setdefault(word, getattr(self._sight, word))


def _by_player(showdown: Showdown, claim: Claim, bands: Bands) -> Iterator[Iterator[Sight]]:
    scenes = _scenes(showdown, claim.round)
    for at in range(len(showdown.table.players)):
        yield (Sight(showdown, scene, scene.players[at], bands) for scene in scenes if scene.players[at].is_in)


def _scenes(showdown: Showdown, round: int | str | None) -> tuple[Table, ...]:
    if isinstance(round, int):
        return showdown.rounds[round - 1 : round]
    return showdown.rounds if round == ANY_ROUND else (showdown.table,)


def _winners(showdown: Showdown, claim: Claim) -> set[str]:
    return {name for id, names in showdown.outcome.winners.items() if claim.share in (None, id) for name in names}


def _picture(sight: Sight, words: set[str]) -> Html:
    groups = _pictured(sight, words)
    rows = (
        tag(
            "div",
            row(cards, "small", red_and_black=by_colour(sight.scene.rules)),
            tag("small", name) if list(groups) != [_YOURS] else None,
        )
        for name, cards in groups.items()
    )
    return tag("div.advice-cards", rows, data_search_exclude=True)


def _pictured(sight: Sight, words: set[str]) -> dict[str, list[Shown]]:
    """The player's cards, and whatever else the line looks at, if there is room."""
    scene, rules = sight.scene, sight.scene.rules
    own, more = _own_cards(sight), {}
    if words & _OF_THE_TABLE and scene.face_up and (rules.shares_the_table or "table" in words):
        more[f"The {middle_name(rules)}"] = on_the_table(rules, scene.face_up, scene.now)
    if "others" in words and sight.others.size < _MOST_PICTURED:
        more["Against you"] = [Shown(card) for card in sight.others.cards]
    if more and len(own) + sum(map(len, more.values())) <= _MOST_PICTURED:
        return {_YOURS: own, **more}
    hand = sight.hand if words & _OF_THE_HAND else None
    if hand and scene.shared:
        return {"Your best, with the table": played(hand)}
    is_shown_down = scene is sight.showdown.table
    return {_YOURS: cards_played(sight.player.seat, hand, as_dealt=False) if hand and is_shown_down else own}


def _own_cards(sight: Sight) -> list[Shown]:
    scene, player = sight.scene, sight.player
    is_blind = scene.rules.deal.is_played_blind
    wild = sight.mine.wild_cards
    return [
        Shown(UNSEEN)
        if held.on_forehead or (is_blind and not held.shown)
        else Shown(
            held.card,
            down=bool(player.shown) and not held.shown,
            wild=held.card in wild,
            dead=held.card.rank in scene.now.dead,
        )
        for held in player.hand
    ]
