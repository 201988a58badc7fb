"""A share of the pot: how its hands rank, and which cards they may use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pokerrules.basics.cards import Card
from pokerrules.basics.errors import PokerError
from pokerrules.basics.spelling import folded
from pokerrules.basics.words import listed, printable, quoted
from pokerrules.hands.hand import Hand
from pokerrules.options.declared import Options
from pokerrules.parts.keys import Keys, Line
from pokerrules.parts.option_text import read_options
from pokerrules.parts.position import BOTH, Position
from pokerrules.parts.rankings import RANKINGS
from pokerrules.parts.rankings.ranking import Claim, ShareRanking

MOST_SHARES = 4
LONGEST_NAME = 40
LAST_IN, SCOOP = "last-in", "scoop"  # ways to win that are no share
_KEYS = ("ranking", "id", "name", "options", "from", "own", "lines", "place")
SHARE_KEYS = tuple(dict.fromkeys((*_KEYS, *(key for each in RANKINGS for key in each.keys))))
_LARGEST_HAND = 5


@dataclass(frozen=True, eq=False)
class Share:
    ranking: ShareRanking
    id: str
    source: str  # "any", "own" or "hole"
    own: tuple[int, ...] | None = None  # how many of a hand's cards may be the player's own
    lines: tuple[Line, ...] | None = None  # in a recipe, None is the game's; in `Rules`, all the table
    place: int = 1
    given_name: str = ""
    own_options: Mapping[str, Any] = field(default_factory=dict)
    is_shorthand: bool = False  # the spade that the option `split` adds, which a verdict's `hands` never list

    @property
    def options(self) -> Options:
        return self.ranking.options

    @property
    def name(self) -> str:
        """As it follows "wins": "high", "the high spade"."""
        return self.given_name or self._placed(self.ranking.name)

    @property
    def title(self) -> str:
        return self.given_name or self._placed(self.ranking.title)

    @property
    def way(self) -> str:
        """As it follows "goes": "high", "for the badugi"."""
        return self.name if self.name in ("high", "low") else f"for {self.name}"

    @property
    def winner(self) -> str:
        """What wins it, as it follows "the"."""
        return self._placed(self.ranking.winner.removeprefix("best ") if self.place > 1 else self.ranking.winner)

    def _placed(self, words: str) -> str:
        return f"second-best {words.removeprefix('the ')}" if self.place > 1 else words

    def hands(self, claims: Sequence[Claim]) -> dict[str, Hand]:
        return self.ranking.hands(claims)

    def scores(self, claims: Sequence[Claim]) -> dict[str, int]:
        return self.ranking.scores(claims)

    def table_lines(self, position: Position) -> list[tuple[Card, ...]]:
        """Each set of table cards that a hand may draw on, as far as they have been turned."""
        if self.source != "any":
            return [()]
        table, common = position.table, (position.common,) if position.common else ()
        if self.lines is None:
            return [table + common]
        return [tuple([table[spot - 1] for spot in line if spot <= len(table)]) + common for line in self.lines or [()]]


def plain_share(ranking: ShareRanking) -> Share:
    return Share(ranking, ranking.share_id, ranking.sources[0])


def read_shares(recipe: Keys) -> tuple[Share, ...]:
    given = recipe.items("shares", MOST_SHARES)
    if not given:
        raise recipe.fault("shares", 'needs a share at least, as in [{"ranking": "high"}]')
    shares = tuple(_read_share(each, f"share {place} of {recipe.where}") for place, each in enumerate(given, 1))
    ids = [folded(share.id) or share.id for share in shares]
    if twice := [share.id for share, id in zip(shares, ids, strict=True) if ids.count(id) > 1]:
        raise recipe.fault("shares", f"has two with the id {quoted(twice[0])}: give each an id of its own")
    return shares


def _read_share(given: object, where: str) -> Share:
    keys = Keys(given, where, SHARE_KEYS)
    by_id = {each.id: each for each in RANKINGS}
    kind = by_id[keys.choice("ranking", by_id)]
    source = keys.choice("from", kind.sources, kind.sources[0])
    unused = {"own", "lines"} if source != "any" else set()
    keys.allow_only(
        {*_KEYS, *kind.keys} - unused, f"a {kind.id} share from {source} cards" if unused else f"a {kind.id} share"
    )
    ranking = kind.read(keys)
    id = keys.text("id", LONGEST_NAME, ranking.share_id)
    if folded(id) in map(folded, (BOTH, LAST_IN, SCOOP)) or printable(id) != id:
        raise keys.fault("id", f"can't be {quoted(id)}: choose another")
    return Share(
        ranking,
        id,
        source,
        own=tuple(sorted(keys.wholes("own", 0, _LARGEST_HAND))) if "own" in keys else None,
        lines=keys.lines(),
        place=keys.whole("place", 1, 2, default=1),
        given_name=keys.text("name", LONGEST_NAME, "" if id == ranking.share_id else id.replace("-", " ")),
        own_options=_read_own_options(keys, kind),
    )


def _read_own_options(keys: Keys, kind: type[ShareRanking]) -> dict[str, Any]:
    options = read_recipe_options(keys)
    if idle := [id for id in options if id not in kind.share_options]:
        advice = f"it takes {listed(kind.share_options, 'or')}" if kind.share_options else "it takes none"
        raise keys.fault("options", f"sets {idle[0]}, which a {kind.id} share can't set for itself: {advice}")
    return options


def read_recipe_options(keys: Keys, key: str = "options") -> dict[str, Any]:
    try:
        return read_options(keys.given.get(key))
    except PokerError as error:
        raise PokerError(error.code, f"{keys.within(key)}{error.message[0].lower()}{error.message[1:]}") from None
