"""Sharing out the chips: of a pot that is split, and of one that somebody is all in for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import permutations
from random import Random

from pokerrules.basics.cards import UNSEEN
from pokerrules.basics.words import counted, listed, money, number
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import HandClass
from pokerrules.parts.position import Position, Seat
from pokerrules.puzzles.baits import GOOD, Bait
from pokerrules.puzzles.betting_round import betting_steps
from pokerrules.puzzles.drafts import most_seats, shuffled
from pokerrules.puzzles.effort import A_BAIT
from pokerrules.puzzles.kinds.chips import ChipKind
from pokerrules.puzzles.kinds.kind import Scene, Wanted
from pokerrules.puzzles.laying_out import laid_out
from pokerrules.puzzles.misreadings import pots, sharing
from pokerrules.puzzles.misreadings.bends import remembering
from pokerrules.puzzles.misreadings.misreading import Misreading, Reach, Subject
from pokerrules.puzzles.misreadings.sharing import Takings, by_seat
from pokerrules.puzzles.misreadings.slip import Slip
from pokerrules.puzzles.planting import Planter
from pokerrules.showdown.pots import divide
from pokerrules.showdown.settle import Outcome
from pokerrules.showdown.stakes import with_stakes

CHIP = 5
_MOST_CHIPS, _MOST_SEATS = 40, 4
_POTS = range(4, 17)  # in chips: few enough to share out one at a time


class ShareOut(ChipKind[Takings]):
    made_of = "chips"

    def facts(self, scene: Scene) -> Outcome:
        return scene.outcome

    def answer(self, scene: Scene) -> Takings:
        return by_seat(scene.position, scene.outcome.payouts)

    def is_fit(self, scene: Scene) -> bool:
        """Everyone still in shows a hand, and every chip is won."""
        position, outcome = scene.position, scene.outcome
        is_small = position.whole_pot <= _MOST_CHIPS * position.chip and len(position.seats) <= _MOST_SEATS
        all_seen = UNSEEN not in (*position.table, *(card for seat in outcome.left for card in seat.cards))
        return is_small and all_seen and len(outcome.left) > 1 and not outcome.carried and not position.common

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[Takings]:
        if not self.is_fit(scene):
            return []
        return self.offered(scene, misread, _decoys(scene.outcome, self.answer(scene), rng), rng)

    def blames(self, scene: Scene, misread: Scene) -> bool:
        """Every answer gives away all the chips."""
        return not misread.outcome.carried

    def text(self, scene: Scene, choice: Takings) -> str:
        paid = [(seat.name, cents) for seat, cents in zip(scene.position.seats, choice, strict=True) if cents]
        takes = " takes all" * (len(paid) == 1)
        return ", ".join(f"{name}{takes} {money(cents)}" for name, cents in paid)

    def showdown(self, wanted: Wanted, seats: int, baits: Sequence[Bait], rng: Random) -> Scene | None:
        """Hands with one of these baits planted, and no money yet."""
        rules = wanted.rules
        wanted.effort.left -= A_BAIT
        if seats > most_seats(rules):
            return None
        share = rules.shares[rng.choice(self.shares_for(rules, wanted.lesson))]
        planter, (one, other) = Planter(shuffled(rules, seats, rng), share, None, rng), rng.sample(range(seats), 2)
        for seat, shape in zip((one, other), rng.choice(baits), strict=True):
            planter.plant(seat, shape, one)
        if not (position := laid_out(planter.draft, wanted.effort)):
            return None
        scene = Scene(remembering(rules), position, effort=wanted.effort)
        return scene if len(scene.outcome.left) == seats and scene.outcome.winners else None


def _decoys(outcome: Outcome, right: Takings, rng: Random) -> Iterator[Takings]:
    """Two players' amounts are swapped, or one has some or all of the other's."""
    position = outcome.position
    pairs = list(permutations([at for at, seat in enumerate(position.seats) if seat in outcome.left], 2))
    quarter = max(1, position.pot // position.chip // 4) * position.chip
    pairs = rng.sample(pairs, len(pairs))
    moves = [(one, other, right[one] - right[other]) for one, other in pairs]
    moves += [(one, other, min(cents, right[one])) for one, other in pairs[:6] for cents in (position.pot, quarter)]
    for one, other, cents in moves:
        yield tuple(each + cents * ((at == other) - (at == one)) for at, each in enumerate(right))


def _takings(outcome: Outcome) -> str:
    return f"So {listed(f'{name} takes {money(cents)}' for name, cents in outcome.payouts.items())}."


def _is_even(outcome: Outcome) -> bool:
    """Whether it leaves no odd chip."""
    parts = ((part.amount // outcome.position.chip, part.split.winners.values()) for part in outcome.parts)
    return not any(chips % (len(shares) * len(names)) for chips, shares in parts for names in shares)


class ShareThePot(ShareOut):
    id, name = "share-the-pot", "Share out the pot"
    reach: tuple[Reach, ...] = ("pot",)

    def applies(self, rules: Rules) -> bool:
        """Where two players can be paid from one showdown."""
        return not (rules.series or rules.is_race)

    def levels_in(self, rules: Rules) -> tuple[int, ...]:
        return (1, 2, 3) if len(rules.shares) > 1 and most_seats(rules) > 2 else (1, 2)

    def shares_for(self, rules: Rules, lesson: Misreading | None) -> list[int]:
        is_off = lesson and not isinstance(lesson, Slip) and (lesson.no_winner or lesson.id not in _on_claims(rules))
        return [] if is_off else super().shares_for(rules, lesson)

    def can_teach(self, mistake: Misreading, scene: Scene) -> bool:
        return mistake.id in _on_claims(scene.rules)

    def slips(self, rules: Rules) -> Sequence[Slip]:
        anywhere = (sharing.odd_chip_to_the_last_seat, sharing.all_share)
        if len(rules.shares) == 1:
            return *anywhere, sharing.tie_broken
        scooping = [sharing.no_scooping] * (len(rules.shares) == 2 and not rules.options.declare)
        return sharing.not_quartered, sharing.odd_chip_to_the_last_share, *scooping, sharing.not_split, *anywhere

    def scenes(self, wanted: Wanted, rng: Random) -> Iterator[Scene]:
        plain = (sharing.not_split,) if len(wanted.rules.shares) > 1 else (sharing.all_share, sharing.tie_broken)
        lesson = sharing.not_quartered if wanted.level == 3 else wanted.lesson or rng.choice(plain)
        seats = min(max(wanted.seats, lesson.fewest_seats), most_seats(wanted.rules))
        if not (found := self.showdown(wanted, seats, lesson.baits, rng)):
            return
        for chips in rng.sample(_POTS, 4):
            scene = found._replace(position=replace(found.position, pot=chips * CHIP, chip=CHIP))
            if wanted.level != 1 or _is_even(scene.outcome):
                yield scene

    def is_fit(self, scene: Scene) -> bool:
        return super().is_fit(scene) and not scene.position.has_stakes and len(scene.outcome.parts) == 1

    def terms(self, scene: Scene) -> list[str]:
        first = scene.position.seats[0].name
        return [] if _is_even(scene.outcome) else [f"{first} is on the dealer's left, and the others follow in order."]

    def question(self, scene: Scene) -> str:
        return f"The pot is {money(scene.position.pot)}, in {money(scene.position.chip)} chips. Who gets what?"

    def why(self, scene: Scene, right: Takings) -> list[str]:
        return [*super().why(scene, right), *_counting_out(scene.outcome), _takings(scene.outcome)]


@lru_cache(maxsize=32)
def _on_claims(rules: Rules) -> set[str]:
    """The misreadings of who has a claim on a share. Those of the cards are for other questions."""
    of_shares = (each for share in rules.shares for each in pots.of_a_share(Subject(rules, share, None)))
    return {each.id for each in (*pots.of_the_pot(rules), *of_shares)}


def _counting_out(outcome: Outcome) -> Iterator[str]:
    position, won = outcome.position, outcome.winners
    whole = position.pot // position.chip
    parts = divide(whole, 1, [[id] for id in won])
    if len(won) > 1:
        each = listed(f"{number(chips)} for {outcome.rules.share(id).name}" for id, chips in parts.items())
        odd = f" The odd chip goes to {outcome.rules.share(next(iter(won))).name}." * (whole % len(won) == 1)
        yield f"The pot is {counted(whole, 'chip')}: {each}.{odd}"
    for id, names in won.items():
        if len(names) > 1:
            least, spare = divmod(parts[id], len(names))
            odd = f", and one more for {listed(names[:spare])}, nearest the dealer's left" * bool(spare)
            yield f"{listed(names)} share {counted(parts[id], 'chip')}: {number(least)} each{odd}."


class SidePot(ShareOut):
    id, name = "side-pot", "Share out a side pot"

    def applies(self, rules: Rules) -> bool:
        return rules.has_side_pots and bool(betting_steps(rules)) and not rules.series and most_seats(rules) > 2

    def levels_in(self, rules: Rules) -> tuple[int, ...]:
        return (1, 2, 3) if _with_a_fourth_seat(rules) else (1, 2)

    def slips(self, rules: Rules) -> Sequence[Slip]:
        return (
            sharing.unmatched_bet_is_won,
            *_with_a_fourth_seat(rules),
            sharing.all_in_wins_everything,
            sharing.all_in_wins_own_chips,
            sharing.all_in_cannot_win,
            sharing.side_pot_handed_back,
        )

    def scenes(self, wanted: Wanted, rng: Random) -> Iterator[Scene]:
        rules, lesson = wanted.rules, wanted.lesson
        twists = [lesson] if lesson and not lesson.basic else []
        if wanted.level == 3 and _with_a_fourth_seat(rules):
            twists = [sharing.unmatched_bet_is_won, rng.choice(_with_a_fourth_seat(rules))]
        seats = max([3, *(each.fewest_seats for each in twists)])
        if not (found := self.showdown(wanted, seats, [Bait(GOOD, GOOD)], rng)):
            return
        if sharing.folded_chips_left_out in twists:
            found = found._replace(hero=rng.randrange(seats)).with_seat(folded=True, declare=None, named=None)
            found = found._replace(hero=0)
        # Mostly it is a winner who ran out, or there would be nothing to work out.
        order = rng.sample(found.outcome.left, len(found.outcome.left))
        if rng.randrange(4):
            order.sort(key=lambda seat: seat.name not in found.outcome.payouts)
        for _ in range(2):
            scene = found._replace(position=_staked(rules, found.position, order, twists, rng))
            if _is_even(scene.outcome):
                yield scene

    def is_fit(self, scene: Scene) -> bool:
        position = scene.position
        is_all_bets = position.whole_pot == sum(seat.put_in or 0 for seat in position.seats)
        return is_all_bets and super().is_fit(scene) and len(scene.outcome.parts) > 1 and _is_even(scene.outcome)

    def question(self, scene: Scene) -> str:
        short = [seat.name for seat in all_in(scene.position)]
        return f"{listed(short)} ran out of chips, and {'are' if len(short) > 1 else 'is'} all in. Who gets what?"

    def why(self, scene: Scene, right: Takings) -> list[str]:
        seats = scene.position.seats

        def claim(seat: Seat) -> str:
            most = seat.put_in or 0
            sums = " + ".join(money(min(most, each.put_in)) for each in seats if each.put_in)
            return f"{seat.name} put in {money(most)}, so plays for up to that much of everyone's: {sums}."

        claims = [claim(seat) for seat in all_in(scene.position) if seat.all_in]
        return [*claims, *super().why(scene, right), _takings(scene.outcome)]


def all_in(position: Position) -> list[Seat]:
    """Those who are still in for less than the largest stake, the least first."""
    most = max(seat.put_in or 0 for seat in position.seats)
    short = (seat for seat in position.seats if not seat.folded and (seat.put_in or 0) < most)
    return sorted(short, key=lambda seat: seat.put_in or 0)


def _with_a_fourth_seat(rules: Rules) -> list[Slip]:
    """Three pots that are each split would be too much to read."""
    traps = [sharing.folded_chips_left_out, *[sharing.one_side_pot] * (len(rules.shares) == 1)]
    return traps if most_seats(rules) >= _MOST_SEATS else []


def _staked(rules: Rules, position: Position, order: list[Seat], twists: Sequence[Misreading], rng: Random) -> Position:
    """With what each put in, rising in that order. Stakes go up in steps that every share can divide."""
    step = CHIP * len(rules.shares)
    heights = len(order) - (sharing.unmatched_bet_is_won not in twists)
    steps = sorted(rng.sample(range(1, max(heights, 6 // len(rules.shares)) + 2), heights))
    stakes = {seat.name: step * steps[min(at, heights - 1)] for at, seat in enumerate(order)}
    given_up = rng.randrange(step, stakes[order[-2].name], step)
    seats = tuple(replace(seat, put_in=stakes.get(seat.name, given_up)) for seat in position.seats)
    return with_stakes(rules, replace(position, seats=seats, chip=CHIP), gives_pot=False)
