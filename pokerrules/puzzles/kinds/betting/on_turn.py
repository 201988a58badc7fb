"""One turn in a round of betting: what it costs to call, and what may be done."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from pokerrules.basics.words import capital, counted, listed, money
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import HandClass
from pokerrules.parts.position import Position, Seat
from pokerrules.play.events import Wager
from pokerrules.play.wagers import able_to_bet
from pokerrules.puzzles.betting_round import (
    Stacks,
    Turn,
    has_blinds,
    turn_in,
)
from pokerrules.puzzles.effort import A_POSING
from pokerrules.puzzles.kinds.betting.mid_hand import MidHand, about, betting_of, of_the_round
from pokerrules.puzzles.kinds.kind import Scene, T, Wanted
from pokerrules.puzzles.misreadings import wagering
from pokerrules.puzzles.misreadings.slip import Slip
from pokerrules.puzzles.misreadings.wagering import TO_OFFER, Moves
from pokerrules.showdown.explain_hands import called

_MOST_MOVES = 7
_EAGERNESS = {1: (0,), 2: (0.3, 0.6, 0.9), 3: (0.9,)}  # to raise, by level


class OnTurn(MidHand[T]):
    """The moves so far are dealt too: any that the round allows."""

    def is_asked(self, turn: Turn) -> bool:
        return True

    def turn(self, scene: Scene) -> Turn | None:
        betting = betting_of(scene)
        turn = None if betting.bet_last else turn_in(scene.rules, scene.position, betting)
        return turn if turn and turn.player.name == scene.seat.name and self.is_asked(turn) else None

    def facts(self, scene: Scene) -> Turn:
        turn = self.turn(scene)
        assert turn
        return turn

    def scenes(self, wanted: Wanted, rng: Random) -> Iterator[Scene]:
        if not (begun := self.begun(wanted, rng)):
            return
        level = 2 if wanted.lesson is wagering.raise_overlooked else wanted.level
        rules, is_plain = begun.rules, level == 1
        betting = betting_of(begun)._replace(raises=3 if is_plain else rng.choice((2, 3)))
        eagerness, found = rng.choice(_EAGERNESS[level or 2]), []
        while len(betting.moves) <= _MOST_MOVES and (turn := turn_in(rules, begun.position, betting)):
            wanted.effort.left -= A_POSING // 2
            stacks = _short_stacks(turn, rng) if rules.has_side_pots and not is_plain else []
            found += [about(begun, turn.player.name, betting._replace(chips=each)) for each in ((), *stacks)]
            betting = betting._replace(moves=(*betting.moves, _a_move(turn, eagerness, rng)))
        rng.shuffle(found)
        # A stack is mostly told only where it is the lesson.
        found.sort(key=lambda scene: bool(betting_of(scene).chips and rng.randrange(4)))
        yield from (scene for scene in found if self.turn(scene))

    def terms(self, scene: Scene) -> list[str]:
        return list(of_the_round(self.facts(scene).table))

    def told(self, scene: Scene) -> list[str]:
        turn = self.facts(scene)
        said = [f"{each.player}: “{words(each)}”" for each in turn.said] or [
            f"{turn.player.name} is the first to speak."
        ]
        return [*said, *(f"{name} has {money(cents)} left." for name, cents in self.stacks(scene).items() if cents)]

    def stacks(self, scene: Scene) -> dict[str, int]:
        """What is left of those that are told."""
        return {name: self.facts(scene).table.player(name).chips for name, _ in betting_of(scene).chips}

    def shown(self, scene: Scene) -> Position:
        """No cards, since none matter."""
        players = self.facts(scene).table.players
        return Position(tuple(Seat(each.name, (), (), each.folded, put_in=each.in_front or None) for each in players))


def words(wager: Wager) -> str:
    """As the player says it."""
    return f"{capital(wager.move)}{f' {money(wager.added)}' * bool(wager.added)}{', all in' * wager.all_in}."


def _a_move(turn: Turn, eagerness: float, rng: Random) -> int | None:
    """Nobody raises after a check, which some houses forbid. With no eagerness, nobody raises or folds."""
    terms = turn.terms
    if terms.more and rng.random() < (eagerness * (not _has_checked(turn)) if terms.bets else 0.7):
        least, most, chip = terms.more
        return rng.randrange(least + chip * (not terms.bets), most + 1, chip)  # no guess is under a bet of one chip
    return None if terms.to_call and eagerness and not rng.randrange(3) else terms.to_call


def _has_checked(turn: Turn) -> bool:
    return Wager(turn.player.name, "check") in turn.said


def _short_stacks(turn: Turn, rng: Random) -> list[Stacks]:
    """Ways for the same moves to have left somebody with few chips: the player, or a last opponent."""
    player, chip = turn.player, turn.table.stakes.chip
    if not turn.owed:
        return []
    stacks: list[Stacks] = [((player.name, player.in_front + rng.randrange(chip, turn.owed + 3 * chip, chip)),)]
    others = [each for each in turn.table.still_in if each is not player]
    if len(others) == 1 and turn.said:
        stacks.append(((others[0].name, others[0].in_front),))
    return stacks


class CostToCall(OnTurn[int]):
    id, name = "cost-to-call", "What does it cost to call?"

    def levels_in(self, rules: Rules) -> tuple[int, ...]:
        return 1, 2, 3

    def slips(self, rules: Rules) -> Sequence[Slip]:
        return (
            *[wagering.blind_forgotten] * bool(rules.deal.total("blinds")),
            *[wagering.pays_in_full] * rules.has_side_pots,
            wagering.own_chips_forgotten,
            wagering.only_the_raise,
            wagering.raise_overlooked,
            wagering.bets_added_up,
            wagering.ante_counts,
            wagering.staying_is_free,
        )

    def is_asked(self, turn: Turn) -> bool:
        return turn.owed > 0

    def answer(self, scene: Scene) -> int:
        return self.facts(scene).terms.to_call

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[int]:
        if not self.turn(scene):
            return []
        near = (self.answer(scene) + chips * betting_of(scene).stakes.chip for chips in rng.sample(range(-3, 4), 7))
        return sorted(self.offered(scene, misread, (cents for cents in near if cents > 0), rng))

    def size(self, scene: Scene, choice: int) -> int:
        return choice

    def terms(self, scene: Scene) -> list[str]:
        return [f"Each player's {money(betting_of(scene).stakes.ante)} ante is in the pot.", *super().terms(scene)]

    def question(self, scene: Scene) -> str:
        return f"How much must {scene.seat.name} put in now to stay in?"

    def text(self, scene: Scene, choice: int) -> str:
        return money(choice) if choice else "Nothing"

    def why(self, scene: Scene, right: int) -> list[str]:
        turn, name = self.facts(scene), scene.seat.name
        raises = [money(each.added) for each in turn.said if each.move == "raise"]
        bet = turn.level - sum(each.added for each in turn.said if each.move == "raise")
        raised = f", and raises of {listed(raises)}" if len(raises) > 1 else f", and a raise of {listed(raises)}"
        why = [f"There is a bet of {money(bet)}{f'{raised}: {money(turn.level)} in all' * bool(raises)}."]
        if in_front := turn.player.in_front:
            why.append(f"{name} has put in {money(in_front)} of that, which leaves {money(turn.owed)}.")
        if turn.is_short:
            return [*why, f"{name} has only {money(right)}, so puts that in, and is all in."]
        return [*why, f"So {name} calls by putting in {money(right)}."]


class WhatMayBeDone(OnTurn[Moves]):
    id, name = "what-may-be-done", "What may you do now?"

    def levels_in(self, rules: Rules) -> tuple[int, ...]:
        """Two traps at once take a short stack."""
        return (1, 2, 3) if rules.has_side_pots else (1, 2)

    def slips(self, rules: Rules) -> Sequence[Slip]:
        for_openers = (wagering.opens_without_openers, wagering.only_high_cards_open, wagering.openers_needed_to_call)
        return (
            *for_openers * bool(rules.deal.total("open")),
            wagering.raise_past_the_cap,
            wagering.bet_counted_as_a_raise,
            *(wagering.short_stack_must_fold, wagering.raise_against_all_in) * rules.has_side_pots,
            wagering.check_after_a_bet,
            wagering.call_with_no_bet,
            wagering.must_bet,
        )

    def is_asked(self, turn: Turn) -> bool:
        """Not of a blind who owes nothing, whose move some would name a check and some a call."""
        return bool(turn.owed or not turn.terms.bets)

    def answer(self, scene: Scene) -> Moves:
        return wagering.allowed(self.facts(scene))

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[Moves]:
        return self.offered(scene, misread, rng.sample(TO_OFFER, len(TO_OFFER)), rng) if self.turn(scene) else []

    def terms(self, scene: Scene) -> list[str]:
        turn, stakes = self.facts(scene), betting_of(scene).stakes
        limits = f"A bet or a raise is {money(stakes.min_bet)} to {money(stakes.max_bet)}"
        said = [f"{limits}, with up to {counted(stakes.raises, 'raise')} a round.", *super().terms(scene)]
        said += ["The blinds are the round's first bet."] * has_blinds(scene.rules, turn.table.step)
        return said + ["A player who has checked may still raise."] * _has_checked(turn)

    def question(self, scene: Scene) -> str:
        return f"It is {scene.seat.name}'s turn. What are all the choices?"

    def text(self, scene: Scene, choice: Moves) -> str:
        turn = self.facts(scene)
        call = "go all in" if turn.is_short else "call"
        moves = listed((call if move == "call" else move for move in choice), "or")
        return capital(moves) if len(choice) > 1 else f"Only {moves}"

    def shown(self, scene: Scene) -> Position:
        """Where it takes openers, with the player's own cards."""
        position, turn = super().shown(scene), self.facts(scene)
        if not wagering.is_for_openers(turn):
            return position
        cards = tuple(sorted(scene.seat.cards, reverse=True))
        own = scene._replace(position=position, effort=None).with_seat(cards=cards, down=(True,) * len(cards))
        return replace(own.position, table=scene.position.table)

    def why(self, scene: Scene, right: Moves) -> list[str]:
        turn, name = self.facts(scene), scene.seat.name
        terms, cap = turn.terms, turn.table.stakes.raises
        if terms.to_call:
            why = [f"There is {money(turn.owed)} to match, so {name} can't check.", _on_raising(turn, cap)]
        else:
            why = [f"Nobody has bet, so there is nothing to call. {name} may check, and stay in for nothing."]
            why.append(_on_betting(turn))
        return [*why, "A player may fold on any turn."]


def _on_betting(turn: Turn) -> str:
    name = turn.player.name
    if not wagering.is_for_openers(turn):
        return f"Or {name} may bet, and make the others pay to stay in."
    hand = wagering.openers_held(turn)
    return f"{name} has {called(hand)}, and so may bet." if hand else f"{name} has no openers, and so can't bet."


def _on_raising(turn: Turn, cap: int) -> str:
    name, raises = turn.player.name, turn.terms.bets - 1
    if turn.is_short:
        return (
            f"{name} has only {money(turn.terms.to_call)}, and may go all in with that, but has nothing to raise with."
        )
    if turn.terms.more:
        so_far = f": the round has had {counted(raises, 'raise')}, and may have {counted(cap, 'raise')}" * bool(raises)
        return f"{name} may call by matching it, or raise by adding more{so_far}."
    if raises >= cap:
        return f"{name} may call, but not raise: the round has had its {counted(cap, 'raise')}."
    if len(able_to_bet(turn.table)) == 1:
        return f"{name} may call, but not raise: nobody else has chips to match a raise."
    return f"{name} may call, but that takes every chip, and leaves nothing to raise with."
