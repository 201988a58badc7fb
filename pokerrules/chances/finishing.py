"""Making the moves that are left in a deal, and dealing whatever their cards call for."""

from collections.abc import Callable
from dataclasses import dataclass

from pokerrules.basics.cards import UNSEEN, Card
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import counted
from pokerrules.chances.choosing import Choice
from pokerrules.chances.gathering import gathered
from pokerrules.chances.moves import MIDDLE, Move, Rest
from pokerrules.chances.stages import Stage
from pokerrules.chances.told import by_the_cards, wild_now
from pokerrules.games.rules import NOTHING_YET, still_in
from pokerrules.parts.effects.demands import CentreCard
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.position import Position, Seat, changed
from pokerrules.parts.steps import MOST_HELD
from pokerrules.showdown.limits import MOST_CENTRE_CARDS
from pokerrules.showdown.settle import is_shown

Draw = Callable[[], Card]


def leave_blank() -> Card:
    return UNSEEN


@dataclass
class _Hand:
    at: int
    seat: Seat
    cards: list[Card]
    down: list[bool]
    is_in: bool
    extras: int  # the extra cards that it holds, less those that its answered cards have earned
    answered: int = 0  # how many of its cards that show have had what they call for

    @property
    def as_seat(self) -> Seat:
        return changed(self.seat, cards=tuple(self.cards), down=tuple(self.down))


class Finish:
    """One way to finish a deal. Cards that may steer it are drawn by `exposed`, and all others by `hidden`.

    With every card left blank, its `position` is the shape of the finished deal.
    """

    def __init__(
        self, rest: Rest, exposed: Draw = leave_blank, hidden: Draw = leave_blank, pack: list[Card] | None = None
    ) -> None:
        """If it runs out, the discards go into the `pack` that they draw from."""
        self.may_earn = False  # a card that it drew may have earned an extra card
        self.is_steered = False  # the cards decide what else is dealt, or what becomes of `wild_now`
        self.is_a_guess = False  # a player had to choose, or there is no telling how many cards will come
        self.choices: list[list[Choice]] = [[] for _ in rest.position.seats]
        self.left = len(rest.pack)  # how many cards are still in the pack

        self._rest, self._rules, self._exposed, self._hidden = rest, rest.rules, exposed, hidden
        self._made, self._is_over = 0, not rest.progress
        position = rest.position
        self._hands = [
            _Hand(at, seat, [], list(seat.down), bool(found := rest.progress.get(at)), found.extras if found else 0)
            for at, seat in enumerate(position.seats)
        ]
        self._pack, self._discards, self._table = [] if pack is None else pack, list[Card](), list[Card]()
        self._common, self._told = position.common, position.wild_now
        self._when_told: Now | None = None
        self._centre_cards = len(position.table)  # less those that the answered cards have brought
        self.position = self._finish() if rest.progress else position

    def _finish(self) -> Position:
        rules = self._rules
        if rules.is_race and rules.deal.grows:
            position = gathered(self._rest.position, self._while_it_lasts)
            self.is_steered = self.is_a_guess = self.left < len(self._rest.pack)
            return position
        self._fill_in()
        for move in self._rest.moves:
            if not self._is_over:
                self._make(move)
        if rules.deal.turned and self._rest.brings_cards:
            for hand in self._hands:
                self._turn_over(hand)
        if self._when_told:
            self._told = wild_now(rules, self._so_far(), self._when_told)
        return self._so_far()

    def _fill_in(self) -> None:
        """The cards that have been dealt, but that nobody saw."""
        rest = self._rest
        for hand in self._hands:
            steers = hand.is_in or rest.sees_faces
            hand.cards = [
                self._take(steers and not down) if card is UNSEEN else card
                for card, down in zip(hand.seat.cards, hand.down, strict=True)
            ]
        self._table = [self._take(rest.sees_faces) if card is UNSEEN else card for card in rest.position.table]
        self._common = self._take(False) if self._common is UNSEEN else self._common
        if rest.fatal:
            self._see_who_is_in()
        for hand in self._hands:
            self._answer(hand)

    def _make(self, move: Move) -> None:
        rest, hand, card = self._rest, self._hands[move.seat], None
        self._made += 1
        if self._told is not None and not self._when_told and (move.at, move.seat) > rest.reached:
            self._when_told = by_the_cards(self._rules, self._so_far())
        if move.seat == MIDDLE:
            self._table.append(card := self._take(rest.sees_faces))
        elif hand.is_in and move.takes_a_card:
            if move.at != rest.last_card or not self._has_a_common_card():
                card = self._deal(hand, move.deed == "up")
                self._answer(hand)
        elif hand.is_in and move.deed == "pick-up":
            self._pick_up(hand)
        elif hand.is_in:
            self._give_up(hand, move)
        if rest.fatal and self._may_put_out(move, card):
            self._see_who_is_in()

    # The pack

    def _take(self, may_steer: bool) -> Card:
        if not self.left:
            self._pack += self._discards
            self.left, self._discards, self.is_steered = len(self._discards), [], True
        self.left -= 1
        if self.left < 0:
            players = counted(len(self._hands), "player")
            raise PokerError("card-count", f"The deck can't finish this deal for {players}: leave a player out.")
        return self._expose() if may_steer else self._hidden()

    def _expose(self) -> Card:
        rest = self._rest
        overturns = rest.sees_faces and (self._when_told or self._rules.deal.picks_up)
        self.is_steered = self.is_steered or bool(rest.has_centre_cards or rest.fatal or overturns)
        self.may_earn = bool(rest.earners)
        return self._exposed()

    def _while_it_lasts(self) -> Card:
        return self._take(True) if self.left else UNSEEN

    def _deal(self, hand: _Hand, is_up: bool) -> Card:
        hand.cards.append(self._take(is_up))
        hand.down.append(not is_up)
        return hand.cards[-1]

    def _cards_to_come(self) -> list[Move]:
        moves = self._rest.moves[self._made :]
        return [move for move in moves if move.takes_a_card and (move.seat == MIDDLE or self._hands[move.seat].is_in)]

    def _has_a_spare(self, may_turn_common: bool) -> bool:
        """Whether the deal could be finished with one card fewer."""
        to_come = self._cards_to_come()
        last = sum(move.at == self._rest.last_card for move in to_come)
        may_turn_common = may_turn_common and last == sum(hand.is_in for hand in self._hands)
        return self.left + len(self._discards) > len(to_come) - (last if self._common else (last - 1) * may_turn_common)

    def _has_a_common_card(self) -> bool:
        """One is turned in place of the last card, if nobody has had theirs and the pack can't serve everyone."""
        players = sum(hand.is_in for hand in self._hands)
        if not self._common and self.left < players and len(self._cards_to_come()) == players - 1:
            self._common = self._take(False)
        return bool(self._common)

    # Cards that bring others

    def _answer(self, hand: _Hand) -> None:
        if self._rest.brings_cards and not self._rules.deal.turned:
            showing = tuple([card for card, down in zip(hand.cards, hand.down, strict=True) if not down])
            while hand.answered < len(showing):
                self._answer_the_next(hand, showing)

    def _turn_over(self, hand: _Hand) -> None:
        """Where players turn their own cards, an extra card is turned like the rest."""
        while hand.answered < min(len(hand.cards), self._rules.deal.turned):
            if hand.is_in and hand.cards[hand.answered] is UNSEEN:
                hand.cards[hand.answered] = self._expose()
            self._answer_the_next(hand, tuple(hand.cards))

    def _answer_the_next(self, hand: _Hand, showing: tuple[Card, ...]) -> None:
        hand.answered += 1
        so_far = showing[: hand.answered]
        if hand.is_in and so_far[-1] in self._rules.earners:
            hand.extras -= 1
            has_room = len(hand.cards) + sum(move.seat == hand.at for move in self._cards_to_come()) < MOST_HELD
            if hand.extras < 0 and has_room and self._has_a_spare(may_turn_common=True):
                self._deal(hand, is_up=False)  # where its owner may choose, down is never paid for
        if self._rest.has_centre_cards and CentreCard() in self._rules.demands(so_far, NOTHING_YET):
            self._centre_cards -= 1
            has_room = len(self._table) < MOST_CENTRE_CARDS
            if self._centre_cards < 0 and has_room and self._has_a_spare(may_turn_common=False):
                self._table.append(self._take(self._told is not None))

    # Changing a hand

    def _give_up(self, hand: _Hand, move: Move) -> None:
        """The player sees only the table cards that had been turned by then."""
        rest, rules = self._rest, self._rules
        table = tuple(self._table[: sum([at < move.at for at in rest.table_steps])])
        choice = Choice(hand.as_seat, table, move.how_many, to_show=move.deed == "flip")
        places = tuple([at for at, down in enumerate(hand.down) if down][-move.how_many :])
        if rest.has_choices:
            self.is_a_guess = True
            self.choices[hand.at].append(choice)
            if UNSEEN not in (cards := (*hand.cards, *table)):
                stage = Stage(rules, rules.now(self._so_far()))
                [places] = rest.chooser.places(choice, [bytes([card]) for card in cards], stage)
        self._discards += [hand.cards[at] for at in places if not choice.to_show]
        hand.cards, hand.down = choice.after(places, hand.cards), choice.down_after
        self._answer(hand)

    def _pick_up(self, hand: _Hand) -> None:
        """Everyone does so at once. What the up cards did stands, though they no longer show."""
        rules = self._rules
        if all(hand.down):
            return
        self._see_who_is_in()
        if rules.takes_wild_now:
            self._told = wild_now(rules, self._so_far(), self._when_told)
        for each in self._hands:
            if each.is_in and not self._is_over:
                each.down, each.answered = [True] * len(each.down), 0
        self._when_told = by_the_cards(rules, self._so_far()) if rules.takes_wild_now else None

    # Who is in

    def _may_put_out(self, move: Move, card: Card | None) -> bool:
        """Cards that come up together count together."""
        if move.deed == "down":
            return False
        if move.seat != MIDDLE and self._rules.deal.steps[move.at].kind.together:
            return all(later.at != move.at for later in self._rest.moves[self._made :])
        for effect, first_spot in self._rest.fatal:
            if len(self._table) >= first_spot and (not effect.triggers or card in effect.triggers):
                return True
        return False

    def _see_who_is_in(self) -> None:
        position = self._so_far()
        now = self._rules.now(position)
        for hand in self._hands:
            hand.is_in = hand.is_in and hand.seat.name not in now.out
        self._is_over = not is_shown(self._rules, position, now, still_in(position, now))

    def _so_far(self) -> Position:
        seats, table = tuple([hand.as_seat for hand in self._hands]), tuple(self._table)
        return changed(self._rest.position, seats=seats, table=table, common=self._common, wild_now=self._told)


def dealt_out(rest: Rest, random: Callable[[], float]) -> Position:
    """With every card drawn from the pack. `random` says where, from 0 up to 1."""
    pack = rest.pack[:]

    def draw() -> Card:
        return pack.pop(int(random() * len(pack)))

    return Finish(rest, draw, draw, pack).position
