"""What every way of ranking a share's hands answers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self

from pokerrules.basics.cards import RANK_NAMES, Card
from pokerrules.hands.hand import Hand, HandClass, key_number
from pokerrules.hands.holding import Holding, pooled
from pokerrules.hands.patterns import Key
from pokerrules.hands.unsuited import Unsuited, as_given
from pokerrules.options.declared import DEFAULTS, Options
from pokerrules.parts.asks import Ask
from pokerrules.parts.keys import Keys
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.series import Handless

if TYPE_CHECKING:  # the reader of names is loaded only when a hand is named
    from pokerrules.hands.hand_names import HandName

# A score is a hand's strength, with this added if it qualifies.
QUALIFIES = 1 << 58
NO_HAND, ANY_HAND = -QUALIFIES, 2 * QUALIFIES  # below and above every score
_FEW_LINES = 4


def qualifies(score: int) -> bool:
    return score > QUALIFIES >> 1


class Claim(NamedTuple):
    """A player's cards for one share."""

    seat: Seat
    holdings: list[Holding]  # one for each line of the table


class Bounds(NamedTuple):
    """A hand that is only partly known: what it is taken to be, and the least and the most that it may score."""

    hand: Hand | None
    least: int
    most: int
    wanted: tuple[Card, ...] = ()  # the cards whose suits would tell
    why: str = ""

    @property
    def is_sure(self) -> bool:
        return self.least == self.most


class Band(NamedTuple):
    """A bar of the chart of winning hands. The greater `height` is the better."""

    height: tuple[int, ...]
    name: str


@dataclass(frozen=True)
class ShareRanking:
    """A ranking overrides `best`, its words, and any other answer in which it differs from these."""

    id: ClassVar[str]
    keys: ClassVar[tuple[str, ...]] = ()  # of its own, in a share
    label: ClassVar[str] = ""  # in the builder of games, where `winner` won't do
    asks: ClassVar[tuple[Ask, ...]] = ()  # how the builder fills in those keys
    sources: ClassVar[tuple[str, ...]] = ("own", "hole")  # the values of `from`, the default first
    share_options: ClassVar[tuple[str, ...]] = ()  # those that a share may set for itself
    side: ClassVar[str] = ""  # "high" or "low", if its hands are poker hands
    splits: ClassVar[bool] = False  # the option `split` may add another share to it
    plain_pack_only: ClassVar[bool] = False  # wild cards, jokers and freaks are refused
    sees_suits: ClassVar[bool] = False  # no hand can be told without them
    sees_colours: ClassVar[bool] = False
    race: ClassVar[str] = ""  # the step that decides it, where no hands are compared
    whole_deal: ClassVar[str] = ""  # the only deal that it goes with, if there is but one
    leaves_cards_unseen: ClassVar[bool] = False  # a hand may be won with some of its cards never turned
    how_to_enter: ClassVar[str] = ""  # the checker's hint, where the usual one won't do
    beats: ClassVar[tuple[str, str]] = ("beats", "beat")

    options: Options = field(default=DEFAULTS, repr=False)  # `Rules` fills these in

    # Reading

    @classmethod
    def read(cls, keys: Keys) -> Self:
        return cls()

    def misfit(self) -> str:
        """Why nobody could win it under its options, and what to do; nothing if somebody could."""
        return ""

    @property
    def heeds(self) -> tuple[str, ...]:
        """The ids of the options that act on it."""
        return ()

    def low_half(self) -> "ShareRanking | None":
        """What `split` plays as its low, if that is not a poker low."""
        return None

    # Rules

    @property
    def size(self) -> int:
        """How many cards make a whole hand; 0 where there is no such number."""
        return 0

    @property
    def uses_wild(self) -> bool:
        return False

    @property
    def has_bug(self) -> bool:
        return False

    @property
    def has_qualifier(self) -> bool:
        return False

    @property
    def may_go_unwon(self) -> bool:
        """Whether it may well be that nobody has a hand for it."""
        return self.has_qualifier

    @property
    def classes(self) -> tuple[HandClass, ...]:
        """If it ranks poker hands: the classes that it tells apart, from the highest."""
        return ()

    @property
    def series(self) -> Handless | None:
        """Where winning its share doesn't take the pot."""
        return None

    def best(self, cards: Holding) -> Hand | None:
        raise NotImplementedError

    def score(self, cards: Holding) -> int | None:
        """`worth(best(cards))`, which a ranking may have a quicker way to."""
        return self.worth(self.best(cards))

    def score_if_at_least(self, cards: Holding, least: int) -> int | None:
        """The score, or any less than `least` if it is: a ranking may save itself the looking."""
        return self.score(cards)

    def worth(self, hand: Hand | None) -> int | None:
        """A hand's score; None if it can't win at all."""
        return hand.strength + QUALIFIES * hand.qualifies if hand else None

    def scores(self, claims: Sequence[Claim]) -> dict[str, int]:
        """By player, for those who have a hand."""
        scores: dict[str, int] = {}
        for seat, holdings in claims:
            score = self.score(holdings[0]) if len(holdings) == 1 else self._best_lines(holdings)[0]
            if score is not None:
                scores[seat.name] = score
        return scores

    def hands(self, claims: Sequence[Claim]) -> dict[str, Hand]:
        """Of equal hands from different lines, the one with the fewest wild cards."""
        hands: dict[str, Hand] = {}
        for seat, holdings in claims:
            places = [0] if len(holdings) == 1 else self._best_lines(holdings)[1][:_FEW_LINES]
            if made := [hand for at in places if (hand := self.best(holdings[at]))]:
                hands[seat.name] = min(made, key=lambda hand: sum(hand.wild))
        return hands

    def _best_lines(self, holdings: list[Holding]) -> tuple[int | None, list[int]]:
        """The best score, and the places of the lines that make it."""
        return self._search(holdings) if len(holdings) <= _FEW_LINES else _search_many(self, *holdings)

    def _search(self, holdings: Sequence[Holding], ceiling: int | None = None) -> tuple[int | None, list[int]]:
        top: int | None = None
        best: list[int] = []
        for at, cards in enumerate(holdings):
            score = self.score(cards) if top is None else self.score_if_at_least(cards, top)
            if score is not None and (top is None or score >= top):
                top, best = score, [*best, at] if score == top else [at]
                if top == ceiling:
                    break
        return top, best

    # Hands that are only partly known

    def exactly(self, hand: Hand | None) -> Bounds:
        worth = self.worth(hand)
        score = NO_HAND if worth is None else worth
        return Bounds(hand and as_given(hand), score, score)

    def unsuited(self, cards: Unsuited) -> Bounds:
        if self.sees_suits and cards.bare:
            return Bounds(None, NO_HAND, ANY_HAND, cards.wanted, f"suits decide the {self.winner}")
        return self.exactly(self.best(cards.cards))

    def named(self, name: "HandName", may_be_wild: bool) -> tuple[Hand, Hand] | None:
        """The worst and the best hands that a name may mean, if it means any."""
        return None

    # Checks

    def needed(self, left: Sequence[Seat]) -> Iterator[tuple[Seat, Card]]:
        """The cards that must have been seen."""
        return ((seat, card) for seat in left for card in seat.cards)

    def check(self, position: Position, left: Sequence[Seat]) -> None:
        """Refuse a showdown that it could not have come to."""

    # Words

    @property
    def share_id(self) -> str:
        return self.id

    @property
    def name(self) -> str:
        """Of its share, as it follows "wins": "high", "the high spade"."""
        return self.share_id

    @property
    def title(self) -> str:
        """Of its share, as a heading."""
        return self.name.removeprefix("the ")

    @property
    def winner(self) -> str:
        """What wins it, as it follows "the": "high hand"."""
        raise NotImplementedError

    @property
    def what_counts(self) -> str:
        """What a player must have, as it follows "a" or "no"."""
        return "hand"

    @property
    def rules(self) -> tuple[str, ...]:
        """Sentences that the dealer's call needs besides `winner`."""
        return ()

    def reminders(self, winning: Sequence[Hand], losing: Sequence[Hand]) -> Iterator[str]:
        """The rules that somebody is likely to dispute, after this result."""
        return iter(())

    def won_by(self, winner: str, hands: dict[str, Hand]) -> str:
        """For a race: how it was won."""
        return ""

    def band(self, hand: Hand) -> Band:
        return Band(hand.key[:1], f"{RANK_NAMES[hand.key[0]]} on top")

    # What a simple player makes of their cards

    def keeps(self, cards: Sequence[Card], wilds: int = 0) -> list[Card]:
        """Of cards that are not wild, those worth keeping, the best first."""
        return self.in_order(cards)[: (len(cards) + 1) // 2]

    def in_order(self, cards: Iterable[Card]) -> list[Card]:
        """Each by itself, the best first."""
        return from_the_top(cards)

    def has_a_start(self, own: Sequence[Card], shared: Sequence[Card] = ()) -> bool:
        return len(self.keeps(own)) * 2 >= len(own)

    def is_worth_aiming_at(self, cards: Sequence[Card]) -> bool:
        """Rather than at an earlier share."""
        return False


@lru_cache(maxsize=128)  # a verdict asks for every seat's score in every share, and then for their hands
def _search_many(ranking: ShareRanking, *lines: Holding) -> tuple[int | None, list[int]]:
    """A line that is as good as the whole table ends the search."""
    return ranking._search(lines, ceiling=ranking.score(pooled(lines)))


def from_the_top(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, reverse=True)


def plain_hand(hand_class: HandClass, name: str, cards: Iterable[Card], key: Key, strength: int | None = None) -> Hand:
    """A hand in which every card plays as itself."""
    played = tuple(cards)
    return Hand(
        name, played, played, (False,) * len(played), key_number(key) if strength is None else strength, hand_class, key
    )
