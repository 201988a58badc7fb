"""Two cards are the posts, and their owner bets against the pot that a third falls between them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pokerrules.basics.cards import ACE, UNSEEN, Card
from pokerrules.basics.errors import PokerError
from pokerrules.basics.persons import do, verb
from pokerrules.basics.words import capital, counted, money
from pokerrules.hands.hand import Hand, HandClass
from pokerrules.hands.holding import Holding
from pokerrules.hands.packs import full_pack
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.rankings.ranking import QUALIFIES, ShareRanking, plain_hand
from pokerrules.parts.series import Handless, Played, Reckoning, Result


class Fall(NamedTuple):
    """What can come of a turn."""

    id: str
    name: str
    pays: int  # the player, in bets


BETWEEN, OUTSIDE, POST = Fall("between", "between", 1), Fall("outside", "outside", -1), Fall("post", "on a post", -2)
NO_ROOM, WAITING = Fall("no-room", "no room between", 0), Fall("posts", "waiting for the third card", 0)
_CLASSES = {each: HandClass(each.id, each.name, "", ()) for each in (BETWEEN, OUTSIDE, POST, NO_ROOM, WAITING)}


@dataclass(frozen=True)
class Between(ShareRanking):
    id = "between"
    label = "A third card between two posts"
    sources = ("own",)
    plain_pack_only = True
    race, whole_deal = "in-between", "{in-between}"
    how_to_enter = "Enter the two posts to see the odds, then the third card."

    @property
    def series(self) -> "Turns":
        return Turns(self)

    @property
    def size(self) -> int:
        return 2

    def height(self, card: Card) -> int:
        return card.rank

    def lands(self, posts: Sequence[Card], third: Card) -> Fall:
        (low, high), height = sorted(map(self.height, posts)), self.height(third)
        return POST if height in (low, high) else BETWEEN if low < height < high else OUTSIDE

    def has_room(self, posts: Sequence[Card]) -> bool:
        low, high = sorted(map(self.height, posts))
        return any(low < self.height(card) < high for card in full_pack(self.options))

    def odds(self, posts: Sequence[Card]) -> Counter[Fall]:
        """Over all the other cards."""
        return Counter(
            self.lands(posts, card) for card in (Counter(full_pack(self.options)) - Counter(posts)).elements()
        )

    def fall(self, cards: Sequence[Card]) -> Fall:
        if not self.has_room(cards[:2]):
            return NO_ROOM
        return WAITING if cards[2:] in ((), (UNSEEN,)) else self.lands(cards[:2], cards[2])

    def pays(self, fall: Fall) -> int:
        return fall.pays

    def best(self, cards: Holding) -> Hand | None:
        fall = self.fall(cards.own)
        played = sorted(cards.own if fall.pays else cards.own[:2], key=self.height)
        return plain_hand(_CLASSES[fall], fall.name, played, (), self.pays(fall))

    def worth(self, hand: Hand | None) -> int | None:
        return hand.strength + QUALIFIES * (hand.strength > 0) if hand else None

    def needed(self, left: Sequence[Seat]) -> Iterator[tuple[Seat, Card]]:
        return ((seat, card) for seat in left for card in seat.cards[:2])

    @property
    def winner(self) -> str:
        return "card that falls between the posts"

    @property
    def rules(self) -> tuple[str, ...]:
        return ("The ace is high.",)


@dataclass(frozen=True)
class Turns(Handless):
    unit = "turn"
    takes_turns = True
    charted = (
        "How often the third card wins, by the ranks between the posts, and what a bet of $1 makes in the long run."
    )

    ranking: Between

    def reckon(self, hand: Played) -> Reckoning:
        (seat,) = hand.left
        cents = _bet(hand.position) * self.ranking.pays(self.ranking.fall(seat.cards))
        return Reckoning({seat.name: cents} if cents > 0 else {}, {seat.name: -cents} if cents < 0 else {})

    def edge(self, cards: Sequence[Card]) -> float | None:
        odds = self.ranking.odds(cards)
        return sum(fall.pays * count for fall, count in odds.items()) / odds.total() if odds[BETWEEN] else None

    def check(self, position: Position) -> None:
        seat, *others = position.seats
        if others:
            message = "A turn is one player's: enter their two posts and the third card, and leave the others out."
            raise PokerError("bad-request", message, [each.name for each in others])
        if seat.bet and (seat.bet > position.pot or seat.bet % position.chip):
            fault = f"more than the pot of {money(position.pot)}"
            fault = fault if seat.bet > position.pot else f"not whole chips of {money(position.chip)}"
            raise PokerError("bad-pot", f"{seat.name}'s bet of {money(seat.bet)} is {fault}: correct it.", [seat.name])

    def fields(self, hand: Played) -> dict[str, Any]:
        cards = hand.left[0].cards
        odds = self.ranking.odds(cards[:2])
        return {
            "result": self.ranking.fall(cards).id,
            "odds": {each.id: odds[each] for each in (BETWEEN, OUTSIDE, POST)},
        }

    @property
    def rule(self) -> str:
        return "It wins your bet from the pot. Outside, you pay your bet; on a post, double."

    def headline(self, hand: Played) -> str:
        cards = hand.left[0].cards
        odds = self.ranking.odds(cards[:2])
        is_waiting = self.ranking.fall(cards) is WAITING
        return f"{odds[BETWEEN]} of {odds.total()} cards win." if is_waiting else super().headline(hand)

    def explain(self, hand: Played) -> Iterator[str]:
        (seat,) = hand.left
        fall, (low, high) = self.ranking.fall(seat.cards), sorted(seat.cards[:2], key=self.ranking.height)
        posts = f"the {low.symbol} and the {high.symbol}"
        if any(card.rank == ACE for card in seat.cards):
            yield from self.ranking.rules
        if fall is NO_ROOM:
            kin = "a pair" if low.rank == high.rank else "neighbors"
            yield capital(f"{posts} are {kin}. No card can fall between them, so there is no bet.")
            return
        if fall is not WAITING:
            lands = {
                BETWEEN: f"falls between {posts}, which wins the bet from the pot",
                OUTSIDE: f"falls outside {posts}, so the bet goes into the pot",
                POST: "hits a post. That is not between, and it costs twice the bet",
            }
            yield f"The {seat.cards[2].symbol} {lands[fall]}."
            yield from ["No bet is given, so it counts as the whole pot."] * (not seat.bet)
            yield from ["That empties the pot, and the game is over."] * (
                seat.bet == hand.position.pot and fall is BETWEEN
            )
        yield self._odds(seat.cards[:2], is_past=fall is not WAITING)

    def outlook(self, position: Position) -> str:
        posts = position.seats[0].cards[:2]
        if len(posts) < 2 or UNSEEN in posts:
            return ""
        return self._odds(posts) if self.ranking.has_room(posts) else "No card can fall between those: the turn passes."

    def _worth(self, posts: Sequence[Card]) -> str:
        gain = round(100 * (self.edge(posts) or 0))
        return f"{'wins' if gain > 0 else 'loses'} {money(abs(gain))}" if gain else "breaks even"

    def _odds(self, posts: Sequence[Card], is_past: bool = False) -> str:
        odds = self.ranking.odds(posts)
        worth = self._worth(posts) + " on the dollar" * bool(self.edge(posts))
        would = "would have " * is_past
        win, lose, cost = ("won", "lost", "cost") if is_past else ("win", "lose", "cost")
        chances = (
            f"{odds[BETWEEN]} {would}{win}, {odds[OUTSIDE] or 'none'} {lose} the bet and {odds[POST]} {cost} double"
        )
        return f"Of the {odds.total()} cards besides the posts, {chances}. In the long run, that bet {worth}."

    def badge(self, hand: Played, seat: Seat) -> str:
        words = {POST: "Pay double", NO_ROOM: "Pass"}.get(self.ranking.fall(seat.cards))
        return verb(seat.name, words) if words else ""

    def question(self, position: Position) -> str:
        (seat,) = position.seats
        first, second, *third = (card.symbol for card in seat.cards)
        then = "".join(f", and the third card is the {card}" for card in third)
        return f"{seat.name}'s posts are the {first} and the {second}{then}. What happens?"

    def result(self, position: Position, reckoning: Reckoning) -> Result:
        gain = sum(reckoning.payouts.values()) - sum(reckoning.owes.values())
        return _paid(position, gain // _bet(position))

    def results(self, position: Position) -> Iterator[Result]:
        return (_paid(position, fall.pays) for fall in (BETWEEN, OUTSIDE, POST, NO_ROOM))

    def is_close(self, position: Position) -> bool:
        return self.ranking.fall(position.seats[0].cards) is POST

    def chances(self, players: int) -> dict[str, float]:
        lowest, _, *higher = sorted({card.rank: card for card in full_pack(self.ranking.options)}.values())
        return {
            f"{counted(gap, 'rank')}: {self._worth((lowest, post))}": odds[BETWEEN] / odds.total()
            for gap, post in reversed(list(enumerate(higher, 1)))
            for odds in [self.ranking.odds((lowest, post))]
        }


def _bet(position: Position) -> int:
    return position.seats[0].bet or position.pot


def _paid(position: Position, bets: int) -> Result:
    (seat,) = position.seats
    if not bets:
        return Result("The turn passes", ())
    amount = money(abs(bets) * seat.bet) if seat.bet else "the bet" if abs(bets) == 1 else "double"
    return Result(f"{do(seat.name, 'win' if bets > 0 else 'pay')} {amount}", (seat.name,) * (bets > 0))
