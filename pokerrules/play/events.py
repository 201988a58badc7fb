"""What happens in a deal. An event is data; `views.commentary` puts it into words."""

import re
from typing import Any, Literal, NamedTuple, TypeAlias

from pokerrules.basics.cards import Card
from pokerrules.parts.effects.effect import Now, Upshot
from pokerrules.showdown.settle import Outcome

Cards: TypeAlias = tuple[Card, ...]
Pile: TypeAlias = Literal["pack", "passed", "waste", "table", "extra-hand", "widow"]
Opening: TypeAlias = Literal["first-seat", "best-showing", "lowest-showing", "next-in-line", "leader", "matched"]


class Shuffle(NamedTuple):
    hand: int  # from 1; only a game that repeats has a second
    reshuffle: bool = False  # of the discards, in the middle of a draw


class Pay(NamedTuple):
    players: tuple[str, ...]
    each: int
    reason: Literal["ante", "stake", "blind", "straddle", "penalty"]


class Deal(NamedTuple):
    player: str
    card: Card
    up: bool
    reason: Literal["", "chosen", "bonus"] = ""


class Lay(NamedTuple):
    """Cards go face down in the middle."""

    pile: Pile
    cards: Cards


class Reveal(NamedTuple):
    """Cards in the middle come face up."""

    pile: Pile | Literal["centre", "common"]
    cards: Cards


class Bet(NamedTuple):
    opener: str
    reason: Opening
    showing: str  # the opener's hand so far, where that is the reason
    amount: int  # what staying in costs
    called: tuple[str, ...]
    folded: tuple[str, ...]


class WildChange(NamedTuple):
    now: Now
    upshot: Upshot  # the one that has changed


class BuyWild(NamedTuple):
    player: str
    card: Card
    bought: bool
    price: int


class ChangeRank(NamedTuple):
    player: str
    old: str  # both are empty if the player declines
    new: str
    price: int


class Out(NamedTuple):
    player: str
    reason: Literal["second-of-the-suit", "out-of-cards"]


class Exchange(NamedTuple):
    player: str
    gave: Cards
    took: Cards
    pile: Pile = "pack"


class Pass(NamedTuple):
    player: str
    to: str | None  # None: nobody is left to take it, so it is dead
    cards: Cards


class Keep(NamedTuple):
    player: str
    card: Card
    pile: Pile
    forced: bool


class Turn(NamedTuple):
    """A player turns one of their own cards face up."""

    player: str
    card: Card


class Lead(NamedTuple):
    player: str
    showing: str


class Replay(NamedTuple):
    """The cards are turned back, to be turned again without those who folded."""

    without: tuple[str, ...]


class Match(NamedTuple):
    """A card due to `player` has a rank that `holder` collects, or collected before folding."""

    player: str
    card: Card
    holder: str
    dead: bool


class Knock(NamedTuple):
    player: str


class ShowAll(NamedTuple):
    reason: Literal["empty-stock", "ten-rounds"]


class HoldOrDrop(NamedTuple):
    held: tuple[str, ...]
    dropped: tuple[str, ...]


class Say(NamedTuple):
    """What a player announces before the showdown."""

    player: str
    field: Literal["declare", "named"]
    value: str


class Settle(NamedTuple):
    outcome: Outcome


_Dealing: TypeAlias = Shuffle | Deal | Lay | Reveal | Turn | Match | Replay
_Choosing: TypeAlias = Bet | BuyWild | ChangeRank | Exchange | Pass | Keep | Knock | HoldOrDrop | Say
Event: TypeAlias = _Dealing | _Choosing | Pay | WildChange | Out | Lead | ShowAll | Settle


def event_json(event: Event) -> dict[str, Any]:
    kind = re.sub("(?<=.)(?=[A-Z])", "-", type(event).__name__).lower()
    fields: dict[str, Any] = event._asdict()
    if isinstance(event, Settle):
        fields = {name: getattr(event.outcome, name) for name in ("winners", "payouts", "carried")}
    elif isinstance(event, WildChange):
        fields = {"wild_now": event.now.wild}
    return {"event": kind, **_plain(fields)}


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    return value.text if isinstance(value, Card) else value
