"""A round of betting in a puzzle: what a link holds of it, and what the dealer's own round makes of that.

The judge takes only a hand that is over, so in the puzzle's position the players have folded, all or all but one.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from pokerrules.basics.cards import ACE, UNSEEN
from pokerrules.basics.errors import PokerError
from pokerrules.games.rules import Rules
from pokerrules.parts.position import Position, Seat
from pokerrules.play import betting as dealer
from pokerrules.play.choices import Choices
from pokerrules.play.dealer import NAMES, STEPS, sit_down
from pokerrules.play.events import Bet, Event, Opening, Settle, Wager
from pokerrules.play.stakes import Stakes, Terms
from pokerrules.play.table import HandCard, Player, Table
from pokerrules.play.wagers import wagers

Stacks = tuple[tuple[str, int], ...]  # cents, by name
FOLD = "fold"
_STAKES = Stakes(ante=5, min_bet=5, max_bet=25, chip=5)  # links don't hold these, so they never change
_PLENTY = 10_000
_MOST_RAISES, _MOST_SEATS = 5, 4
_BY_THE_USUAL_RULE = ("bet", "open", "hit", "keep-or-pass")
_BY_THE_PLAY = ("turn-to-beat", "beat-the-card", "gather")  # the cards that lie there don't show who opens


class Betting(NamedTuple):
    step: int  # the round's place in the deal
    folded: tuple[str, ...] = ()  # in earlier rounds
    bet_last: str = ""  # who made the last bet of the round before, if that is told
    opener: str = ""  # unless that is the question
    moves: tuple[int | None, ...] = ()  # in turn: the cents put in, or None for a fold
    chips: Stacks = ()  # what some players began the round with; the others have plenty
    raises: int = 3

    @property
    def stakes(self) -> Stakes:
        return _STAKES._replace(raises=self.raises)

    def to_json(self) -> dict[str, Any]:
        written = {
            "step": self.step + 1,
            "folded": list(self.folded),
            "bet_last": self.bet_last,
            "opener": self.opener,
            "moves": [FOLD if cents is None else cents for cents in self.moves],
            "chips": dict(self.chips),
            "raises": self.opener and self.raises,
        }
        return {name: value for name, value in written.items() if value}


def read_betting(given: Any, rules: Rules, position: Position) -> Betting:
    """As `to_json` wrote it. Whether the moves can be made is for `turn_in` to say."""
    names = [seat.name for seat in position.seats]
    with suppress(AttributeError, KeyError, TypeError):
        read = Betting(
            given["step"] - 1,
            tuple(given.get("folded", ())),
            given.get("bet_last", ""),
            given.get("opener", ""),
            tuple(None if each == FOLD else each for each in given.get("moves", ())),
            tuple(given.get("chips", {}).items()),
            given.get("raises", 3),
        )
        amounts = [*(cents for cents in read.moves if cents is not None), *dict(read.chips).values()]
        still_in = [name for name in names if name not in read.folded]
        if (
            read.to_json() == given
            and all(type(each) is int for each in (read.step, read.raises, *amounts))
            and all(cents in range(0, _PLENTY, _STAKES.chip) for cents in amounts)
            and all(name in still_in for name in (read.bet_last, read.opener, *dict(read.chips)) if name != "")
            and len(names) - len(read.folded) == len(still_in) > 1
            and len(names) <= _MOST_SEATS
            and read.step in betting_steps(rules)
            and 0 < read.raises <= _MOST_RAISES
        ):
            return read
    raise PokerError("bad-request", "This round of betting doesn't fit its cards.")


def betting_steps(rules: Rules, *, by_rule: bool = False) -> list[int]:
    """The places of the steps that have a round of betting; `by_rule`, of those where a rule says who opens it."""
    names = _BY_THE_USUAL_RULE if by_rule else (*_BY_THE_USUAL_RULE, *_BY_THE_PLAY)
    return [at for at, step in enumerate(rules.deal.steps) if step.name in names]


def has_blinds(rules: Rules, step: int) -> bool:
    return bool(rules.deal.total("blinds")) and step == betting_steps(rules)[0]


def needs_openers(rules: Rules, step: int) -> bool:
    return rules.deal.steps[step].name == "open"


# Dealing as far as a round


class _Reached(Exception):
    def __init__(self, player: Player, terms: Terms) -> None:
        self.player, self.terms = player, terms


@dataclass(frozen=True)
class _Checking(Choices):
    """They check their way to a round of that step, but for one who may fold at the first chance."""

    step: int = field(kw_only=True)
    quitter: str = field(kw_only=True)

    def wagers(self, table: Table, player: Player, terms: Terms) -> int | None:
        is_the_only_round = table.this_step.name in ("bet", "open")
        if table.step == self.step and terms.is_first and (is_the_only_round or self.rng.randrange(2)):
            raise _Reached(player, terms)
        return None if player.name == self.quitter else terms.to_call

    def hits(self, table: Table, player: Player) -> bool:
        return len(player.shown) < 4 and bool(self.rng.randrange(3))


def dealt_to(rules: Rules, seats: int, step: int, rng: Random, fold: bool = False) -> tuple[Position, Betting] | None:
    """The cards as a round of that step begins, and who opens it. Anybody may be the dealer."""
    turned = rng.randrange(seats)
    names = [*NAMES[turned:seats], *NAMES[:turned]]
    choices = _Checking(rng, folding=False, pat=True, step=step, quitter=rng.choice(names[:2]) * fold)
    table, events = sit_down(rules, seats, choices)
    table.players = [Player(name) for name in names]
    try:
        any(isinstance(event, Settle) for event in events)
    except _Reached as reached:
        position = Position(tuple(_as_it_lies(table, each) for each in table.players), tuple(table.face_up))
        position = replace(position, wild_now=table.told)
        if rules.now(position).wild == table.now.wild and not (table.common or any(each.out for each in table.players)):
            folded = tuple(each.name for each in table.players if each.folded)
            return position, Betting(step, folded, opener=reached.player.name)
    except PokerError:  # a price took the pot past its limit
        pass
    return None


def _as_it_lies(table: Table, player: Player) -> Seat:
    """Where hole cards are turned over, only `??` says that one has yet to be."""
    hidden = table.rules.deal.turned
    return replace(player.seat, cards=tuple(UNSEEN if hidden and not held.shown else held.card for held in player.hand))


def given_up(rules: Rules, position: Position, hero: int) -> Position:
    """The hand as it would end if the others folded now. Where a lone holder must show, nobody holds."""
    seats = [replace(seat, folded=at != hero or rules.is_guts) for at, seat in enumerate(position.seats)]
    if rules.recipe.must_show:
        said = rules.shares[0].id if rules.options.declare else None, ACE if rules.has_named_ranks else None
        seats[hero] = replace(seats[hero], declare=said[0], named=said[1])
    return replace(position, seats=tuple(seats))


def can_be_given_up(rules: Rules, step: int) -> bool:
    """Where the last player in must show, only once every card is out."""
    deal = rules.deal
    is_dealt = len(deal.stages[step]) == len(deal.faces) and not any(each.name == "table" for each in deal.steps[step:])
    return rules.is_guts or not rules.recipe.must_show or (is_dealt and not deal.turned)


# Taking it up again


def _table(rules: Rules, position: Position, betting: Betting, for_chips: bool) -> Table | None:
    """None if the cards have already ended the hand for somebody, or one that matters is unseen."""
    held = (card for seat in position.seats for card in seat.cards if needs_openers(rules, betting.step))
    if UNSEEN in (*position.table, *held):
        return None

    def player(seat: Seat) -> Player:
        lying = zip(seat.cards, seat.down, strict=True)
        hand = [
            HandCard(card, down, card is not UNSEEN and bool(rules.deal.turned or not down)) for card, down in lying
        ]
        chips = dict(betting.chips).get(seat.name, _PLENTY)
        return Player(seat.name, hand, seat.unpaid, folded=seat.name in betting.folded, bought=chips)

    table = Table(rules, list(map(player, position.seats)), [], stakes=betting.stakes, for_chips=for_chips)
    table.step, table.face_up, table.told = betting.step, list(position.table), position.wild_now
    table.now = rules.now(table.position())
    if has_blinds(rules, betting.step):
        list(dealer.blinds(table, Choices(Random(0)), 1))
    return None if table.now.out or table.now.void or table.now.pot_stays else table


class Start(NamedTuple):
    """Of a round."""

    table: Table
    opener: Player
    reason: Opening
    bet_last: str


@lru_cache(maxsize=32)
def start_of(rules: Rules, position: Position, betting: Betting) -> Start | None:
    """None if nobody opens."""
    if not (table := _table(rules, position, betting, for_chips=False)):
        return None
    playing = STEPS["open" if needs_openers(rules, betting.step) else "bet"]
    event = next(playing(table.copy(), Choices(Random(0), folding=False), table.this_step.n), None)
    return Start(table, table.player(event.opener), event.reason, betting.bet_last) if isinstance(event, Bet) else None


class Turn(NamedTuple):
    table: Table
    player: Player
    terms: Terms
    said: tuple[Wager, ...]

    @property
    def level(self) -> int:
        """The most that anybody has put in."""
        return max(each.in_front for each in self.table.players)

    @property
    def owed(self) -> int:
        return self.level - self.player.in_front

    @property
    def is_short(self) -> bool:
        return self.terms.to_call < self.owed


@dataclass(frozen=True)
class _Scripted(Choices):
    moves: list[int | None] = field(kw_only=True)

    def wagers(self, table: Table, player: Player, terms: Terms) -> int | None:
        if not self.moves or not _is_allowed(self.moves[0], terms):
            raise _Reached(player, terms)
        return self.moves.pop(0)


def _is_allowed(cents: int | None, terms: Terms) -> bool:
    return cents is None or cents == terms.to_call or bool(terms.more and terms.more.nearest(cents) == cents)


@lru_cache(maxsize=32)
def turn_in(rules: Rules, position: Position, betting: Betting) -> Turn | None:
    """The one that follows the moves. None if they can't be made, or end the round."""
    table, script = _table(rules, position, betting, for_chips=True), _Scripted(Random(0), moves=list(betting.moves))
    if not table or not betting.opener or (betting.chips and not table.has_all_ins):
        return None
    if any(table.player(name).bought != cents or not table.player(name).chips for name, cents in betting.chips):
        return None  # a blind took all they had
    events: Iterator[Event] = wagers(table, script, table.player(betting.opener))
    if needs_openers(rules, betting.step):
        events = dealer.open_with_a_pair(table, script, table.this_step.n)
    said: list[Wager] = []
    try:
        said.extend(event for event in events if isinstance(event, Wager))
    except _Reached as reached:
        return None if script.moves else Turn(table, reached.player, reached.terms, tuple(said))
    return None
