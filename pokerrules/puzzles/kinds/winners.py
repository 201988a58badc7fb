"""Questions about a whole showdown: who wins it, and in what order."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from random import Random

from pokerrules.basics.words import capital, listed
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import HandClass
from pokerrules.parts.shares import LAST_IN
from pokerrules.puzzles.drafts import most_seats
from pokerrules.puzzles.kinds.kind import Kind, Scene, first_few
from pokerrules.showdown.explain_hands import called, decider
from pokerrules.showdown.explain_wild import explain_wild
from pokerrules.showdown.settle import Outcome

Names = tuple[str, ...]
Winners = tuple[Names, ...]  # for each side that the pot is played for


def winners_of(scene: Scene) -> Winners:
    won = scene.outcome.winners
    return tuple(won.get(share.id, won.get(LAST_IN, ())) for share in scene.rules.shares)


def comes_to_a_tie_break(outcome: Outcome, within: HandClass | None = None) -> bool:
    """Whether a side is tied, or won only on a later card. In a quiz on one class, two such hands are enough."""
    for contest in outcome.parts[0].split.contests:
        if len(contest.winners) > 1:
            return True
        hands = [outcome.hands[name][contest.side] for name in contest.rivals if name in outcome.hands]
        hands.sort(key=lambda hand: -hand.strength)
        if len(hands) > 1 and outcome.rules.is_race:
            return hands[0].cards[0].rank == hands[1].cards[0].rank and len(hands[0].cards) == len(hands[1].cards)
        step = decider(hands[0], hands[1]) if len(hands) > 1 else None
        if step and (step.place or (within and within.id != "high-card")):
            return True
    return False


class WhoWins(Kind[Winners]):
    id, name = "who-wins", "Who wins?"

    def answer(self, scene: Scene) -> Winners:
        return winners_of(scene)

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[Winners]:
        right = winners_of(scene)
        misled = [answer for answer in dict.fromkeys(map(winners_of, misread)) if answer != right]
        names = [seat.name for seat in scene.position.seats]
        if scene.rules.options.declare:
            return first_few(
                [right, *misled[:2], *_as_declared(scene, rng), *_for_two_sides(right, [], names, rng)], rng
            )
        if len(right) > 1:
            return first_few(_for_two_sides(right, misled, names, rng), rng)
        # A split or "nobody" is offered only where it is in question, so that it is right as often as any other choice.
        unusual = [answer for answer in (right, *misled) if len(answer[0]) != 1]
        if len(names) == 2 and not scene.rules.is_race and comes_to_a_tie_break(scene.outcome, focus):
            unusual.append((tuple(names),))
        elif misled and (scene.rules.is_guts or not all(_qualifying(scene))):
            unusual.append(((),))
        return [*(((name,),) for name in names), *list(dict.fromkeys(unusual))[:2]]

    def question(self, scene: Scene) -> str:
        return "Who wins?" if len(scene.rules.shares) == 1 else "Who wins each half?"

    def text(self, scene: Scene, choice: Winners) -> str:
        if len(choice) > 1:
            sides = zip(scene.rules.shares, choice, strict=True)
            return capital(", ".join(f"{listed(names) or 'no'} {side.id}" for side, names in sides))
        (names,) = choice
        return f"{listed(names)} {'split the pot' if len(names) > 1 else 'wins'}" if names else "Nobody wins"


def _qualifying(scene: Scene) -> Iterator[bool]:
    return (hand.qualifies for hands in scene.outcome.hands.values() for hand in hands.values())


def _as_declared(scene: Scene, rng: Random) -> list[Winners]:
    """The results that the declarations alone leave open."""
    seats = scene.position.seats
    highs, lows = ([(seat.name,) for seat in seats if seat.declare in (side, "both")] for side in ("high", "low"))
    answers: list[Winners] = [(high, low) for high in highs for low in lows]
    one_side: list[Winners] = [*((high, ()) for high in highs), *(((), low) for low in lows)]
    return rng.sample(answers, len(answers)) + rng.sample(one_side, len(one_side))


def _for_two_sides(right: Winners, misled: list[Winners], names: list[str], rng: Random) -> Iterator[Winners]:
    """Each answer comes with its mirror image, so that the pattern of the choices gives nothing away."""
    singles = [((high,), (low,)) for high in names for low in names]
    rng.shuffle(singles)
    near = [answer for answer in singles if answer != right and (answer[0] == right[0] or answer[1] == right[1])]
    answers = [right, *(misled[:2] or near[:1])]
    yield from answers
    differing = (name for sides in zip(*answers, strict=True) if len(set(sides)) > 1 for won in sides for name in won)
    one, other, *_ = dict.fromkeys([*differing, *names])
    mirror = {one: other, other: one}
    images = [tuple(tuple(n for n in names if mirror.get(n, n) in won) for won in answer) for answer in answers]
    yield from rng.sample(images, len(images))
    yield from singles


class InOrder(Kind[Names]):
    id, name = "in-order", "Put them in order"
    reach = ("wild", "hand", "order")
    is_about_one_side = True

    def applies(self, rules: Rules) -> bool:
        return most_seats(rules) > 2 and not (rules.is_race or rules.options.declare)

    def seats(self, rules: Rules, wanted: int) -> int:
        return 3

    def answer(self, scene: Scene) -> Names:
        """Nothing, if two hands tie."""
        strengths = {name: hands[scene.side].strength for name, hands in scene.outcome.hands.items()}
        if len(set(strengths.values())) < len(scene.position.seats):
            return ()
        return tuple(sorted(strengths, key=lambda name: -strengths[name]))

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[Names]:
        if not (right := self.answer(scene)) or not scene.outcome.winners:
            return []
        orders = list(permutations(right))
        return first_few([right, *filter(None, map(self.answer, misread)), *rng.sample(orders, len(orders))], rng)

    def question(self, scene: Scene) -> str:
        for_what = f" for {scene.side}" if scene.rules.options.split != "high" else ""
        return f"Put the hands in order{for_what}, best first."

    def text(self, scene: Scene, choice: Names) -> str:
        return ", then ".join(choice)

    def why(self, scene: Scene, right: Names) -> list[str]:
        outcome = scene.outcome
        hands = [outcome.hands[name][scene.side] for name in right]
        why = list(explain_wild(scene.rules, scene.position, outcome.now, outcome.left))
        why.append(f"{right[0]} is first, with {called(hands[0])}.")
        for name, place, above, hand in zip(right[1:], ("next", "last"), hands, hands[1:], strict=False):
            step = decider(above, hand)
            behind = f", behind on {step.what}: {step.losing} against {step.winning}" if step else ""
            why.append(f"{name} is {place}, with {called(hand)}{behind}.")
        return why
