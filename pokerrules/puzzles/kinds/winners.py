"""Questions about a whole showdown: who wins it, in what order, and what would change that."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from random import Random

from pokerrules.cards import Card
from pokerrules.games.position import Position
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import HandClass
from pokerrules.hands.packs import full_pack
from pokerrules.puzzles.drafts import most_seats
from pokerrules.puzzles.kinds.kind import MOST_CHOICES, Kind, Scene, first_few
from pokerrules.showdown.explain_hands import called, decider
from pokerrules.showdown.explain_wild import explain_wild
from pokerrules.showdown.settle import LAST_IN, Outcome
from pokerrules.words import capital, listed, money

Names = tuple[str, ...]
Winners = tuple[Names, ...]  # for each side that the pot is played for
_MOST_DECOY_TRIALS = 120


def winners_of(scene: Scene) -> Winners:
    won = scene.outcome.winners
    return tuple(won.get(side, won.get(LAST_IN, ())) for side in scene.rules.options.sides)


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
        elif misled and (scene.rules.game.bust_rank or not all(_qualifying(scene))):
            unusual.append(((),))
        return [*(((name,),) for name in names), *list(dict.fromkeys(unusual))[:2]]

    def question(self, scene: Scene) -> str:
        return "Who wins?" if len(scene.rules.options.sides) == 1 else "Who wins each half?"

    def text(self, scene: Scene, choice: Winners) -> str:
        if len(choice) > 1:
            sides = zip(scene.rules.options.sides, choice, strict=True)
            return capital(", ".join(f"{listed(names) or 'no'} {side}" for side, names in sides))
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
        why = list(explain_wild(scene.rules, scene.position, outcome.wild_now, outcome.left))
        why.append(f"{right[0]} is first, with {called(hands[0])}.")
        for name, place, above, hand in zip(right[1:], ("next", "last"), hands, hands[1:], strict=False):
            step = decider(above, hand)
            behind = f", behind on {step.what}: {step.losing} against {step.winning}" if step else ""
            why.append(f"{name} is {place}, with {called(hand)}{behind}.")
        return why


class WhichCard(Kind[Card]):
    id, name = "which-card", "Which card would change the winner?"

    def applies(self, rules: Rules) -> bool:
        """Where the last card is just a card: it earns nothing, and nobody's declaration rests on it."""
        return not (rules.is_race or rules.game.bonus_rank or rules.options.declare or rules.deal.faces[-1] == "u")

    def seats(self, rules: Rules, wanted: int) -> int:
        return 2

    def answer(self, scene: Scene) -> Winners:
        return winners_of(scene)

    def staged(self, scene: Scene, rng: Random) -> Scene:
        """The card that misleads is taken from the loser, to come back among the choices."""
        losers = [at for at, seat in enumerate(scene.position.seats) if seat.name not in scene.outcome.payouts]
        return self.resolved(scene._replace(hero=losers[0]), rng.choice(_undealt(scene))) if losers else scene

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[Card]:
        if not scene.seat.down[-1] or not scene.hand or scene.seat.name in scene.outcome.payouts:
            return []
        cards = _undealt(scene)
        rng.shuffle(cards)
        changes = dict(zip(cards, self.marks(scene, cards), strict=True))
        duds = [card for card in cards if not changes[card]]
        if len(duds) == len(cards) or len(duds) < MOST_CHOICES - 1:
            return []
        agreeing = [each for each in misread if winners_of(each) == winners_of(scene)]
        trials = [(each, card) for each in agreeing for card in duds][:_MOST_DECOY_TRIALS]
        decoy = next(([card] for each, card in trials if self.marks(each, [card])[0]), [])
        return first_few([next(card for card in cards if changes[card]), *decoy, *duds], rng)

    def marks(self, scene: Scene, choices: Sequence[Card]) -> list[bool]:
        return [winners_of(self.resolved(scene, card)) != winners_of(scene) for card in choices]

    def question(self, scene: Scene) -> str:
        seat = scene.seat
        return f"Which card, in place of {seat.name}'s {seat.cards[-1].symbol}, would change the result?"

    def text(self, scene: Scene, choice: Card) -> str:
        return choice.symbol

    def cards(self, choice: Card) -> tuple[Card, ...]:
        return (choice,)

    def lit(self, scene: Scene) -> tuple[Card, ...]:
        return scene.seat.cards[-1:]

    def resolved(self, scene: Scene, right: Card) -> Scene:
        return scene.with_seat(cards=(*scene.seat.cards[:-1], right))

    def why(self, scene: Scene, right: Card) -> list[str]:
        now = WhoWins().text(scene, winners_of(scene))
        return [
            f"As the cards lie, the result is “{now}”. Now give {scene.seat.name} the {right.symbol}.",
            *super().why(scene, right),
        ]


def _undealt(scene: Scene) -> list[Card]:
    cards = list(full_pack(scene.rules.options))
    for card in (*(card for seat in scene.position.seats for card in seat.cards), *scene.position.table):
        cards.remove(card)
    return list(dict.fromkeys(cards))


class Declare(Kind[str]):
    id, name = "declare", "What should you declare?"
    compares_hands = False
    _WAYS = ("high", "low", "both")

    def applies(self, rules: Rules) -> bool:
        return rules.options.declare

    def _takings(self, scene: Scene) -> list[int]:
        return [self.resolved(scene, way).outcome.payouts.get(scene.seat.name, 0) for way in self._WAYS]

    def answer(self, scene: Scene) -> str:
        """Nothing, unless one way pays best."""
        takings = self._takings(scene)
        return self._WAYS[takings.index(max(takings))] if takings.count(max(takings)) == 1 else ""

    def staged(self, scene: Scene, rng: Random) -> Scene:
        return self.resolved(scene, self.answer(scene) or "high")

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[str]:
        return rng.sample(self._WAYS, len(self._WAYS))

    def question(self, scene: Scene) -> str:
        return f"Seeing all the cards and how the others declare, what should {scene.seat.name} declare to win most?"

    def text(self, scene: Scene, choice: str) -> str:
        return capital(choice)

    def shown(self, scene: Scene) -> Position:
        return scene.with_seat(declare=None).position

    def resolved(self, scene: Scene, right: str) -> Scene:
        return scene.with_seat(declare=right)

    def why(self, scene: Scene, right: str) -> list[str]:
        takings = zip(self._WAYS, self._takings(scene), strict=True)
        each = listed(f"{money(cents) if cents else 'nothing'} going {way}" for way, cents in takings)
        sums = (
            f"From a pot of {money(scene.position.pot)}, {scene.seat.name} takes {each.replace('both', 'both ways')}."
        )
        return [sums, *super().why(scene, right)]
