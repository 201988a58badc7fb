"""The cards and money of a deal in progress."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pokerrules.basics.cards import JOKER, Card
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import Hand
from pokerrules.hands.holding import holding
from pokerrules.hands.showing import showing
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.shares import Share


class Dealt(NamedTuple):
    card: Card
    down: bool  # as it was dealt
    shown: bool  # as it lies now


@dataclass(eq=False)
class Player:
    name: str
    hand: list[Dealt] = field(default_factory=list)
    unpaid: tuple[Card, ...] = ()
    folded: bool = False
    out: bool = False  # put out by the cards, which the judge sees for itself
    declare: str | None = None
    named: int | None = None
    blind: int = 0  # already paid towards the first bet
    net: int = 0  # winnings less payments
    stacked: list[Card | None] = field(default_factory=list)  # the next cards that they will get

    @property
    def cards(self) -> list[Card]:
        return [dealt.card for dealt in self.hand]

    @property
    def shown(self) -> list[Card]:
        return [dealt.card for dealt in self.hand if dealt.shown]

    @property
    def hidden(self) -> list[Card]:
        return [dealt.card for dealt in self.hand if not dealt.shown]

    @property
    def seat(self) -> Seat:
        down = tuple([dealt.down for dealt in self.hand])
        return Seat(self.name, tuple(self.cards), down, self.folded, self.declare, self.unpaid, self.named)

    def receive(self, cards: Iterable[Card], up: bool = False) -> None:
        self.hand += [Dealt(card, not up, up) for card in cards]

    def give_up(self, cards: Iterable[Card]) -> None:
        for card in cards:
            del self.hand[self.cards.index(card)]

    def turn(self) -> Card:
        at = [dealt.shown for dealt in self.hand].index(False)
        self.hand[at] = self.hand[at]._replace(shown=True)
        return self.hand[at].card


@dataclass(eq=False)
class Table:
    rules: Rules
    players: list[Player]  # from the dealer's left
    pack: list[Card]  # its top card last
    pot: int = 0
    chip: int = 1
    now: Now = field(default_factory=Now)
    told: tuple[str, ...] | None = None  # the wild ranks, once a player has changed them
    face_down: list[Card] = field(default_factory=list)  # table cards, an extra hand or a widow, yet to be turned
    face_up: list[Card] = field(default_factory=list)  # table cards, centre cards or an extra hand
    common: Card | None = None
    on_offer: list[Card] = field(default_factory=list)  # a passed card, a turned widow or the waste pile
    discards: list[Card] = field(default_factory=list)
    stacked: list[Card | None] = field(default_factory=list)  # the next cards for the middle
    step: int = 0  # the place in the deal's steps

    @property
    def still_in(self) -> list[Player]:
        return [player for player in self.players if not player.folded and not player.out]

    @property
    def is_won(self) -> bool:
        return len(self.still_in) < 2

    @property
    def shared(self) -> list[Card]:
        """The cards in the middle that a player might use."""
        return (self.face_up if self.rules.shares_the_table else []) + ([self.common] if self.common else [])

    def take(self, player: Player | None = None) -> Card:
        """The next card of the pack, for a player or for the middle."""
        stacked = player.stacked if player else self.stacked
        if stacked and (card := stacked.pop(0)) and card in self.pack:
            self.pack.remove(card)
            return card
        return self.pack.pop()

    def pay(self, players: Iterable[Player], each: int) -> None:
        for player in players:
            player.net -= each
            self.pot += each

    def position(self) -> Position:
        seats = tuple([player.seat for player in self.players if player.hand or player.folded])
        return Position(seats, tuple(self.face_up), self.common, self.told, self.pot, self.chip)

    def wild_for(self, player: Player, share: Share | None = None) -> frozenset[Card]:
        return self.rules.wild_cards(self.now, player.seat, share) | {JOKER}

    def wild_for_all(self) -> frozenset[Card]:
        """What everyone can see is wild. A player's own wild rank is a secret."""
        return self.rules.wild_for_all(self.now)

    def showing(self, player: Player, share: Share | None = None) -> Hand | None:
        """As a poker hand: for one share, or else for high."""
        share = share or self.rules.poker_share("high")
        options, side = (share.options, share.ranking.side) if share else (self.rules.options, "high")
        wild, bug = self.rules.wild_for_all(self.now, share), side == "high" and options.joker != "wild"
        return showing(holding(self.now.living(tuple(player.shown)), wild, bug, player.unpaid), options, side)

    def copy(self) -> "Table":
        """The table as it is now, untouched by the rest of the deal."""
        players = [replace(player, hand=player.hand[:]) for player in self.players]
        return replace(
            self,
            players=players,
            pack=self.pack[:],
            face_down=self.face_down[:],
            face_up=self.face_up[:],
            on_offer=self.on_offer[:],
            discards=self.discards[:],
        )


def names(players: Sequence[Player]) -> tuple[str, ...]:
    return tuple([player.name for player in players])
