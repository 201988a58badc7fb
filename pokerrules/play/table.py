"""The cards and money of a deal in progress."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import gcd
from typing import NamedTuple

from pokerrules.basics.cards import JOKER, Card
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import Hand
from pokerrules.hands.holding import Holding
from pokerrules.hands.showing import name_showing, showing, strength_showing
from pokerrules.hands.wild import IN_PLAIN_VIEW, of_rank
from pokerrules.options.declared import Options
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.exposed import TABLE, Exposed
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.shares import Share
from pokerrules.parts.steps import Step
from pokerrules.play.stakes import Stakes


class HandCard(NamedTuple):
    card: Card
    down: bool  # a hole card, which it stays if it is only rolled over
    shown: bool  # as it lies now
    on_forehead: bool = False


@dataclass(eq=False)
class Player:
    name: str
    hand: list[HandCard] = field(default_factory=list)
    unpaid: tuple[Card, ...] = ()
    folded: bool = False
    out: bool = False  # put out by the cards, which the judge sees for itself
    declare: str | None = None
    named: int | None = None
    legs: int = 0
    lives: int | None = None
    bet: int | None = None  # against the pot
    extra_cards: int = 0
    drew: tuple[int, ...] = ()  # how many cards they threw away in each draw so far
    in_front: int = 0  # put in during this round of betting, or blind before it
    put_in: int = 0  # in all the bets of this hand
    is_all_in: bool = False
    net: int = 0  # winnings less payments
    bought: int = 0  # chips, at a table that plays for them
    stacked: list[Card | None] = field(default_factory=list)  # the next cards that they will get

    @property
    def is_in(self) -> bool:
        return not self.folded and not self.out

    @property
    def chips(self) -> int:
        return self.bought + self.net

    @property
    def cards(self) -> list[Card]:
        return [held.card for held in self.hand]

    @property
    def shown(self) -> list[Card]:
        return [held.card for held in self.hand if held.shown]

    @property
    def hidden(self) -> list[Card]:
        return [held.card for held in self.hand if not held.shown]

    @property
    def seat(self) -> Seat:
        cards, down, *_ = zip(*self.hand, strict=True) if self.hand else ((), ())
        said = self.folded, self.declare, self.unpaid, self.named
        return Seat(self.name, cards, down, *said, legs=self.legs, lives=self.lives, bet=self.bet)

    def receive(self, cards: Iterable[Card], up: bool = False) -> None:
        self.hand += [HandCard(card, not up, up) for card in cards]

    def place_of(self, card: Card) -> int:
        """Of two copies, that of one face down."""
        return min((held.shown, at) for at, held in enumerate(self.hand) if held.card == card)[1]

    def give_up(self, cards: Iterable[Card]) -> None:
        for card in cards:
            del self.hand[self.place_of(card)]
            self.forget_unpaid(card, self.cards.count(card))

    def forget_unpaid(self, card: Card, but: int) -> None:
        """All but so many copies of it."""
        if self.unpaid.count(card) > but:
            at = self.unpaid.index(card)
            self.unpaid = self.unpaid[:at] + self.unpaid[at + 1 :]

    def turn(self) -> Card:
        at = [held.shown for held in self.hand].index(False)
        self.hand[at] = self.hand[at]._replace(shown=True)
        return self.hand[at].card

    def flip(self, card: Card) -> None:
        """A hole card becomes the newest up card."""
        del self.hand[self.place_of(card)]
        self.receive([card], up=True)

    def copy(self) -> "Player":
        twin = object.__new__(Player)  # five times as quick as `replace`, and players imagine many hands
        vars(twin).update(vars(self), hand=self.hand[:])
        return twin


@dataclass(eq=False)
class Table:
    rules: Rules
    players: list[Player]  # from the dealer's left
    pack: list[Card]  # its top card last
    pot: int = 0
    chip: int = 1
    stakes: Stakes = field(default_factory=Stakes)
    for_chips: bool = False  # players have stacks that can run out, and each turn of a bet is an event

    hand: int = 1  # which hand of the deal this is
    passes: int = 0  # how many hands in a row nobody could open
    button: int = -1  # the dealer's seat, which moves only in a game with no hands to compare
    step: int = 0  # the place in the deal's steps
    is_cut_short: bool = False  # nobody opened, or a race has been won

    now: Now = field(default_factory=Now)
    told: tuple[str, ...] | None = None  # the wild ranks, once a player has changed them
    exposed: tuple[Exposed, ...] = ()  # the cards that show, in the order that they came up
    ever_exposed: tuple[Exposed, ...] = ()  # with those since replaced or picked up

    face_down: list[Card] = field(default_factory=list)  # table cards or an extra hand, yet to be turned
    face_up: list[Card] = field(default_factory=list)  # table cards, centre cards or an extra hand
    common: Card | None = None
    on_offer: list[Card] = field(default_factory=list)  # a passed card, an auction, a turned widow or the waste pile
    for_sale: list[Card] = field(default_factory=list)  # the cheapest first
    widow: list[Card] = field(default_factory=list)  # while it is face down
    discards: list[Card] = field(default_factory=list)
    stacked: list[Card | None] = field(default_factory=list)  # the next cards for the middle

    @property
    def still_in(self) -> list[Player]:
        return [player for player in self.players if not player.folded and not player.out]

    @property
    def in_turn(self) -> list[Player]:
        """Those still in, from the left of the button."""
        first = self.button + 1
        return [player for player in self.players[first:] + self.players[:first] if player.is_in]

    @property
    def is_over(self) -> bool:
        """Where the last player in must show, that player's hand is played out."""
        recipe = self.rules.recipe
        fewest = 1 if recipe.must_show or recipe.losers else 2
        return self.is_cut_short or self.now.void or len(self.still_in) < fewest

    @property
    def has_all_ins(self) -> bool:
        """In a game with no side pots, a player who is short of a bet buys more."""
        return self.for_chips and self.rules.has_side_pots

    @property
    def this_step(self) -> Step:
        return self.rules.deal.steps[self.step]

    @property
    def shared(self) -> list[Card]:
        """The cards in the middle that a player might use."""
        return (self.face_up if self.rules.shares_the_table else []) + ([self.common] if self.common else [])

    @property
    def wild_to_tell(self) -> tuple[str, ...]:
        """A request's `wild_now`, for when the hands no longer show it."""
        wild = (entry for each in self.now.upshots if each.effect.takes_wild_now for entry in each.wild)
        return tuple(dict.fromkeys(wild))

    def player(self, name: str) -> Player:
        return next(player for player in self.players if player.name == name)

    def clear(self) -> None:
        """For a new hand."""
        self.face_down, self.face_up, self.on_offer, self.for_sale, self.discards, self.stacked = [], [], [], [], [], []
        self.exposed = self.ever_exposed = ()
        self.common = self.told = None
        self.step, self.is_cut_short = 0, False
        self.now = self.work_out_now()

    def take(self, player: Player | None = None) -> Card:
        """The next card of the pack, for a player or for the middle."""
        stacked = player.stacked if player else self.stacked
        if stacked and (card := stacked.pop(0)) and card in self.pack:
            self.pack.remove(card)
            return card
        return self.pack.pop()

    def pay(self, players: Iterable[Player], each: int) -> None:
        """Whoever hasn't enough buys more."""
        self.chip = gcd(self.chip, each)
        for player in players:
            player.net -= each
            self.pot += each
            if self.for_chips and player.chips < 0:
                player.bought -= player.chips // self.stakes.stack * self.stakes.stack

    def stake(self, player: Player, cents: int) -> None:
        """Money that the others must match."""
        self.pay((player,), cents)
        player.in_front += cents
        player.put_in += cents

    def claim(self, put_in: int) -> int:
        """How much of the pot a player can win who has bet so much. Antes and prices are for anyone to win."""
        return self.pot - sum(max(0, each.put_in - put_in) for each in self.players)

    def expose(self, card: Card, owner: str = TABLE) -> Exposed:
        new = Exposed(card, owner, (*(each.card for each in self.exposed if each.owner == owner), card))
        self.exposed += (new,)
        self.ever_exposed += (new,)
        return new

    def cover(self, player: Player, cards: Iterable[Card]) -> None:
        """These up cards no longer show."""
        for card in cards:
            at = [each[:2] for each in self.exposed].index((card, player.name))
            self.exposed = self.exposed[:at] + self.exposed[at + 1 :]

    def work_out_now(self) -> Now:
        return self.rules.now(self.position(), self.exposed, self.ever_exposed) if self.rules.effects else self.now

    def position(self) -> Position:
        seats = tuple([player.seat for player in self.players])
        return Position(seats, tuple(self.face_up), self.common, self.told, self.pot, self.chip)

    def wild_for(self, player: Player, share: Share | None = None) -> frozenset[Card]:
        wild = self.rules.wild_cards(self.now, player.seat, share)
        return wild | {JOKER} if not share or "jokers" in share.ranking.heeds else wild

    def wild_for_all(self) -> frozenset[Card]:
        """What everyone can see is wild for them all."""
        return self.rules.wild_for_all(self.now)

    def showing(self, player: Player, share: Share | None = None) -> Hand | None:
        """As a poker hand: for one share, or else for high."""
        return showing(*self._up_cards(player, share))

    def strength_showing(self, player: Player, share: Share | None = None) -> int | None:
        return strength_showing(*self._up_cards(player, share))

    def name_showing(self, player: Player, share: Share | None = None) -> str:
        return name_showing(*self._up_cards(player, share))

    def _up_cards(self, player: Player, share: Share | None) -> tuple[Holding, Options, str]:
        share = share or self.rules.poker_share("high")
        wild = self.rules.wild_for_all(self.now, share)
        if share and IN_PLAIN_VIEW in share.options.wild and share.ranking.uses_wild and player.shown:
            wild |= of_rank(self.rules.personal_ranks(player.seat, self.now, [IN_PLAIN_VIEW])[IN_PLAIN_VIEW])
        return self._as_poker(player, player.shown, wild, share)

    def poker_hand(
        self, player: Player, cards: Iterable[Card], wild: frozenset[Card], share: Share | None
    ) -> Hand | None:
        return showing(*self._as_poker(player, cards, wild, share))

    def _as_poker(
        self, player: Player, cards: Iterable[Card], wild: frozenset[Card], share: Share | None
    ) -> tuple[Holding, Options, str]:
        options, side = (share.options, share.ranking.side) if share else (self.rules.options, "high")
        bug = side == "high" and options.joker != "wild"
        return Holding(self.now.living(tuple(cards)), (), wild, bug, None, player.unpaid), options, side

    def copy(self) -> "Table":
        """The table as it is now, untouched by the rest of the deal."""
        twin = object.__new__(Table)
        vars(twin).update({name: value[:] if type(value) is list else value for name, value in vars(self).items()})
        twin.players = [player.copy() for player in self.players]
        return twin


def names(players: Sequence[Player]) -> tuple[str, ...]:
    return tuple([player.name for player in players])
