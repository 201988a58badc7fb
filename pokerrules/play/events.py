"""What happens in a deal. An event is data; `views.commentary` puts it into words."""

import re
from typing import Any, Literal, NamedTuple, TypeAlias

from pokerrules.basics.cards import Card
from pokerrules.parts.effects.effect import Now, Upshot
from pokerrules.showdown.settle import Outcome

Cards: TypeAlias = tuple[Card, ...]
Pile: TypeAlias = Literal["pack", "passed", "waste", "table", "extra-hand", "widow", "auction", "for-sale"]
Opening: TypeAlias = Literal[
    "first-seat", "best-showing", "lowest-showing", "next-in-line", "leader", "matched", "openers"
]


class Shuffle(NamedTuple):
    hand: int  # from 1; another follows any hand that leaves a pot
    reshuffle: bool = False  # of the discards, in the middle of a hand


class Pay(NamedTuple):
    players: tuple[str, ...]
    each: int
    reason: Literal["ante", "stake", "blind", "straddle", "penalty"]


class DealCard(NamedTuple):
    player: str
    card: Card
    up: bool
    reason: Literal["", "chosen", "bonus", "hit", "forehead", "third"] = ""
    earned_by: Card | None = None  # of a bonus


class Lay(NamedTuple):
    """Cards go face down in the middle."""

    pile: Pile
    cards: Cards


class Reveal(NamedTuple):
    """Cards in the middle come face up."""

    pile: Pile | Literal["centre", "common"]
    cards: Cards


class Bet(NamedTuple):
    """A whole round among simple players. At a table that plays for chips, the next three tell it turn by turn."""

    opener: str
    reason: Opening
    showing: str  # the opener's hand so far, where that is the reason
    amount: int  # what staying in costs
    called: tuple[str, ...]
    folded: tuple[str, ...]


class Opens(NamedTuple):
    opener: str
    reason: Opening
    showing: str


class Wager(NamedTuple):
    player: str
    move: Literal["check", "bet", "call", "raise", "fold"]
    called: int = 0
    added: int = 0
    all_in: bool = False


class Unmatched(NamedTuple):
    """So much of a bet goes back."""

    player: str
    amount: int


class WildChange(NamedTuple):
    now: Now
    upshot: Upshot  # the one that has changed


class Kill(NamedTuple):
    ranks: tuple[str, ...]


class PotStays(NamedTuple):
    """A card has made the deal void, or has seen to it that nobody wins."""

    upshot: Upshot


class PayOrFold(NamedTuple):
    player: str
    card: Card
    paid: bool
    price: int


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
    reason: Literal["up-cards", "out-of-cards"]


class Exchange(NamedTuple):
    player: str
    gave: Cards
    took: Cards
    pile: Pile = "pack"


class PickUp(NamedTuple):
    """Up cards go back into the hand, for a draw."""

    players: tuple[str, ...]


class Twist(NamedTuple):
    player: str
    gave: Card
    took: Card
    up: bool
    price: int


class Pass(NamedTuple):
    player: str
    to: str | None  # None: nobody is left to take it, so it is dead
    cards: Cards


class Keep(NamedTuple):
    player: str
    card: Card
    pile: Pile
    forced: bool


class Bids(NamedTuple):
    players: tuple[str, ...]
    amounts: tuple[int, ...]


class Buy(NamedTuple):
    player: str
    card: Card
    price: int
    replacement: Card | None  # None: the card was the top of the pack


class Stand(NamedTuple):
    """A player takes no card this round, or keeps the one they have."""

    player: str


class Swap(NamedTuple):
    player: str
    neighbor: str | None  # None: the dealer swaps with the deck
    gave: Card
    took: Card
    blocked: bool = False  # `took` is a king, and each keeps their card


class Posts(NamedTuple):
    player: str
    cards: Cards
    bet: int  # 0: there is no room between them


class NobodyOpens(NamedTuple):
    needed: str  # the rank of the pair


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


_Dealing: TypeAlias = Shuffle | DealCard | Lay | Reveal | Turn | Match | Replay | PickUp
_Betting: TypeAlias = Bet | Opens | Wager | Unmatched
_Paying: TypeAlias = Pay | PayOrFold | BuyWild | ChangeRank | Twist | Bids | Buy | Posts
_Choosing: TypeAlias = Exchange | Pass | Keep | Swap | Stand | Knock | HoldOrDrop | Say
_Resulting: TypeAlias = WildChange | Kill | PotStays | Out | Lead | ShowAll | NobodyOpens | Settle
Event: TypeAlias = _Dealing | _Betting | _Paying | _Choosing | _Resulting


def event_json(event: Event) -> dict[str, Any]:
    kind = re.sub("(?<=.)(?=[A-Z])", "-", type(event).__name__).lower()
    fields: dict[str, Any] = event._asdict()
    if isinstance(event, Settle):
        fields = {name: getattr(event.outcome, name) for name in ("winners", "payouts", "carried")}
        fields |= series.fields(event.outcome.played) if (series := event.outcome.rules.series) else {}
    elif isinstance(event, WildChange):
        fields = {"wild_now": event.now.wild}
    elif isinstance(event, PotStays):
        fields = {"void": event.upshot.void}
    elif isinstance(event, DealCard):
        kind = "deal"
        del fields["earned_by"]
    return {"event": kind, **_plain(fields)}


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    return value.text if isinstance(value, Card) else value
