"""Questions about a whole showdown: who wins it, and in what order."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, pairwise, permutations, product
from operator import ne
from random import Random
from typing import Any

from pokerrules.basics.words import capital, listed, number
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import Hand, HandClass
from pokerrules.parts.position import BOTH
from pokerrules.parts.rankings.ranking import NO_HAND, qualifies
from pokerrules.parts.shares import LAST_IN, SCOOP, Share
from pokerrules.puzzles.drafts import most_seats
from pokerrules.puzzles.kinds.handless import WhatHappens
from pokerrules.puzzles.kinds.kind import Kind, Scene, cards_in_play, first_few
from pokerrules.showdown.explain_hands import called, decider
from pokerrules.showdown.settle import Outcome

Names = tuple[str, ...]
Winners = tuple[Names, ...]  # for each share
_WHAT_HAPPENS = WhatHappens()


def winners_of(scene: Scene) -> Winners:
    return by_share(scene.rules, scene.outcome.winners)


def by_share(rules: Rules, won: Mapping[str, Sequence[str]]) -> Winners:
    """Whoever takes the whole pot in some other way has every share."""
    whole_pot = won.get(SCOOP) or won.get(LAST_IN, ())
    return tuple([tuple(won.get(share.id, whole_pot)) for share in rules.shares])


def comes_to_a_tie_break(outcome: Outcome, within: HandClass | None = None) -> bool:
    """Whether a share is tied, or won only on a later card. In a quiz on one class, two such hands are enough."""
    if series := outcome.rules.handless:
        return series.is_close(outcome.position)
    for contest in outcome.parts[0].split.contests:
        if len(contest.winners) > 1 or len(contest.too_good) > 1:
            return True
        if contest.side not in outcome.scores or len(contest.rivals) < 2:
            continue
        scores, share = outcome.scores[contest.side], outcome.rules.share(contest.side)
        best_two = sorted(contest.rivals, key=scores.__getitem__)[:-3:-1]
        seats = [seat for seat in outcome.left if seat.name in best_two or outcome.rules.is_race]
        hands = share.hands(outcome.rules.claims(outcome.position, outcome.now, seats, share))
        if _is_close(hands[best_two[0]], hands[best_two[1]], outcome.rules.is_race, within):
            return True
    return False


def _is_close(best: Hand, second: Hand, is_race: bool, within: HandClass | None) -> bool:
    if is_race:
        return best.cards[0].rank == second.cards[0].rank and len(best.cards) == len(second.cards)
    if not (step := decider(best, second)):
        return False
    counts_cards = any(first.say is number for first in best.hand_class.tie_breaks[:1])  # which is like a class
    return step.place > counts_cards or bool(within and within.id != "high-card")


class WhoWins(Kind[Winners]):
    id, name = "who-wins", "Who wins?"

    def suited_to(self, rules: Rules) -> Kind[Any]:
        return _WHAT_HAPPENS if rules.handless else self

    def answer(self, scene: Scene) -> Winners:
        return winners_of(scene)

    def winners(self, scene: Scene, choice: Winners) -> dict[str, Names]:
        if choice == winners_of(scene):
            return scene.outcome.winners
        return {share.id: names for share, names in zip(scene.rules.shares, choice, strict=True) if names}

    def offers_only_some_traps(self, rules: Rules) -> bool:
        return len(rules.shares) > 2

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[Winners]:
        right = winners_of(scene)
        misled = [answer for answer in dict.fromkeys(map(winners_of, misread)) if answer != right]
        names = [seat.name for seat in scene.position.seats if not seat.folded]
        if len(right) > 1:
            offered = misled[:2]
            if self.offers_only_some_traps(scene.rules):
                offered = rng.sample(misled, min(len(misled), rng.choice((0, 1, 1, 2))))
            answers = _for_several_shares(right, offered, misled, names, rng)
            if scene.rules.options.declare:
                others = _for_several_shares(right, [], [], names, rng)
                answers = chain([right], misled[:2], _as_declared(scene, rng), others)
            return first_few((each for each in answers if not _comes_to_the_same(scene, each)), rng)
        # A split or "nobody" is offered only where it is in question, so that it is right as often as any other choice.
        unusual = [answer for answer in (right, *misled) if len(answer[0]) != 1]
        if len(names) == 2 and not scene.rules.is_race and comes_to_a_tie_break(scene.outcome, focus):
            unusual.append((tuple(names),))
        elif len(names) == 1 or (misled and _may_go_unwon(scene)):
            unusual.append(((),))
        return [*(((name,),) for name in names), *list(dict.fromkeys(unusual))[:2]]

    def question(self, scene: Scene) -> str:
        return {1: "Who wins?", 2: "Who wins each half?"}.get(len(scene.rules.shares), "Who wins each share?")

    def text(self, scene: Scene, choice: Winners) -> str:
        rules, first = scene.rules, choice[0]
        if not any(choice):
            return "Nobody wins"
        if len(choice) == 1:
            return f"{listed(first)} {'wins' if len(first) == 1 else 'tie' if rules.series else 'split the pot'}"
        shares = list(zip(rules.shares, choice, strict=True))
        is_plain = all(share.name == share.id in ("high", "low") or share.is_shorthand for share in rules.shares)
        if len(set(choice)) == 1 and (not is_plain or any(each.may_scoop for each in rules.effects)):
            return f"{listed(first)} {'split' if len(first) > 1 else 'takes'} the whole pot"
        if is_plain:
            return capital(", ".join(f"{listed(names) or 'no'} {share.id}" for share, names in shares))
        if len(shares) == 2:
            return capital("; ".join(_wins(names, share) for share, names in shares))
        return capital("; ".join(f"{share.title}: {listed(names) or 'nobody'}" for share, names in shares))


def _wins(names: Names, share: Share) -> str:
    return f"{listed(names) or 'nobody'} {'share' if len(names) > 1 else 'wins'} {share.name}"


def _may_go_unwon(scene: Scene) -> bool:
    """To a player who looks at these cards."""
    outcome = scene.outcome
    has_a_hand = all(qualifies(each.get(seat.name, 0)) for each in outcome.scores.values() for seat in outcome.left)
    return not has_a_hand or (scene.rules.is_guts and bool(scene.position.table))


def _comes_to_the_same(scene: Scene, answer: Winners) -> bool:
    """Where no hands are compared for the shares, an answer that pays the same players is no wrong one."""
    right, is_whole = winners_of(scene), not scene.outcome.winners.keys().isdisjoint((SCOOP, LAST_IN))
    return is_whole and answer != right and set(filter(None, answer)) == set(right)


def _as_declared(scene: Scene, rng: Random) -> list[Winners]:
    """The results that the declarations alone leave open."""
    seats = scene.position.seats
    firsts, seconds = (
        [(seat.name,) for seat in seats if seat.declare in (share.id, BOTH)] for share in scene.rules.shares
    )
    answers: list[Winners] = list(product(firsts, seconds))
    one_half: list[Winners] = [*product(firsts, [()]), *product([()], seconds)]
    return rng.sample(answers, len(answers)) + rng.sample(one_half, len(one_half))


def _for_several_shares(
    right: Winners, offered: list[Winners], misled: list[Winners], names: list[str], rng: Random
) -> Iterator[Winners]:
    """Each answer comes with its mirror image, so that the pattern of the choices gives nothing away."""

    def mirrored(answer: Winners, pair: list[str]) -> Winners:
        mirror = dict(zip(pair, pair[::-1], strict=True))
        return tuple(tuple(name for name in names if mirror.get(name, name) in won) for won in answer)

    def as_a_decoy(answer: Winners) -> tuple[bool, int]:
        return answer in misled or mirrored(answer, names[:2]) in misled, sum(map(ne, answer, right))

    singles: list[Winners] = list(product([(name,) for name in names], repeat=len(right)))
    rng.shuffle(singles)
    answers = [right, *(offered or sorted((each for each in singles if each != right), key=as_a_decoy)[:1])]
    yield from answers
    differing = (
        name for shares in zip(*answers, strict=True) if len(set(shares)) > 1 for won in shares for name in won
    )
    pair = list(dict.fromkeys([*differing, *names]))[:2]
    images = [mirrored(answer, pair) for answer in answers]
    yield from rng.sample(images, len(images))
    yield from sorted(singles, key=misled.__contains__)


class InOrder(Kind[Names]):
    id, name = "in-order", "Put them in order"
    reach = ("wild", "hand", "order")
    is_about_one_share = True
    made_of = "order"

    def asks_about(self, rules: Rules, share: Share) -> bool:
        """Where the best hand wins, and three players can each have one."""
        is_an_order = share.place == 1 and (share.source != "hole" or share.ranking.size != 1)
        return is_an_order and most_seats(rules) > 2 and not (rules.is_race or rules.options.declare)

    def seats(self, rules: Rules, wanted: int) -> int:
        return 3

    def answer(self, scene: Scene) -> tuple[Names, ...]:
        return self.answers(scene)

    def answers(self, scene: Scene) -> tuple[Names, ...]:
        """Two hands that tie, or that both fail to qualify, may go in either order. None, if all three are level."""
        scores = scene.outcome.scores.get(scene.share.id, {})
        heights = {name: score if qualifies(score) else NO_HAND for name, score in scores.items()}
        if len(scores) < len(scene.position.seats) or len(set(heights.values())) < 2:
            return ()
        orders = permutations(sorted(scores, key=lambda name: -scores[name]))
        return tuple(order for order in orders if all(heights[one] >= heights[other] for one, other in pairwise(order)))

    def blames(self, scene: Scene, misread: Scene) -> bool:
        """Whoever takes two hands for level is led to neither order."""
        return len(self.answers(misread)) <= len(self.answers(scene))

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[Names]:
        if not (right := self.answers(scene)) or scene.share.id not in scene.outcome.winners:
            return []
        orders = list(permutations(right[0]))
        misled = (order for each in misread if self.blames(scene, each) for order in self.answers(each)[:1])
        wrong = (order for order in chain(misled, rng.sample(orders, len(orders))) if order not in right)
        return first_few(chain(right[:1], wrong), rng)

    def question(self, scene: Scene) -> str:
        for_what = f" for {scene.share.name}" * ([share.name for share in scene.rules.shares] != ["high"])
        return f"Put the hands in order{for_what}, best first."

    def text(self, scene: Scene, choice: Names) -> str:
        return ", then ".join(choice)

    def why(self, scene: Scene, right: Names) -> list[str]:
        outcome = scene.outcome
        hands = [outcome.hands[name][scene.share.id] for name in right]
        why = list(cards_in_play(scene, outcome.left))
        why.append(f"{right[0]} is first, with {_as_placed(hands[0])}.")
        for at, place in enumerate(("next", "last"), 1):
            name, hand, above = right[at], hands[at], hands[at - 1]
            if above.qualifies == hand.qualifies and (above.strength == hand.strength or not hand.qualifies):
                level = f"ties with {right[at - 1]}" if hand.qualifies else "doesn't qualify either"
                why.append(f"{name}, with {called(hand)}, {level}, so those two may go in either order.")
            else:
                step = decider(above, hand) if hand.qualifies else None
                behind = f", behind on {step.what}: {step.losing} against {step.winning}" if step else ""
                why.append(f"{name} is {place}, with {_as_placed(hand)}{behind}.")
        return why


def _as_placed(hand: Hand) -> str:
    return called(hand) + ", which doesn't qualify" * (not hand.qualifies)
