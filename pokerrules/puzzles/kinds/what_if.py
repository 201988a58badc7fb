"""Questions about what one player's other card, or other declaration, would do."""

from collections.abc import Sequence
from itertools import chain, islice, product
from random import Random

from pokerrules.basics.cards import Card
from pokerrules.basics.words import capital, listed, money
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import HandClass
from pokerrules.parts.position import BOTH, Position, Seat
from pokerrules.puzzles.kinds.kind import MOST_CHOICES, Kind, Scene, first_few
from pokerrules.puzzles.kinds.winners import WhoWins, Winners, comes_to_a_tie_break, winners_of
from pokerrules.puzzles.misreadings.misreading import Misreading

_MOST_DECOY_TRIALS = 200
_MOST_PLAIN_TRIALS = 15
_STAND_INS = 2  # cards tried in the place of each


def changeable(seat: Seat) -> int:
    """The place of the card that a question would change: the last that lies face down."""
    return max((at for at, down in enumerate(seat.down) if down), default=0)


def with_card(seat: Seat, card: Card) -> tuple[Card, ...]:
    at = changeable(seat)
    return *seat.cards[:at], card, *seat.cards[at + 1 :]


class WhichCard(Kind[Card]):
    id, name = "which-card", "Which card would change the winner?"
    changes_the_cards = True

    def applies(self, rules: Rules) -> bool:
        """Where a hole card is just a card: it sets nothing off, and nobody's declaration rests on it."""
        is_turned = rules.deal.turned and rules.effects
        return bool(rules.deal.faces.strip("u")) and not (
            rules.is_race or is_turned or rules.earners or rules.options.declare
        )

    def levels(self, focus: HandClass | None) -> tuple[int, ...]:
        """On one class, the card to find completes it, and no mistake points at another."""
        return (1, 3) if focus else super().levels(focus)

    def seats(self, rules: Rules, wanted: int) -> int:
        return 2

    def answer(self, scene: Scene) -> Winners:
        return winners_of(scene)

    def staged(self, scene: Scene, focus: HandClass | None, rng: Random) -> Scene:
        """The card that completes the class in question, or that misleads the loser, is taken to come back later."""
        paid = [scene.outcome.payouts.get(seat.name, 0) for seat in scene.position.seats]
        hero = paid.index(max(paid) if focus else min(paid))
        return self.resolved(scene._replace(hero=hero), rng.choice(scene.undealt))

    def baited(self, scene: Scene, misread: Rules, focus: HandClass | None, rng: Random) -> Scene | None:
        """A card that the mistake hangs on is taken out, to come back among the choices."""
        now, undealt = winners_of(scene), scene.undealt
        for hero, seat in enumerate(scene.position.seats):
            if list(scene.outcome.payouts) == [seat.name] or not any(seat.down):
                continue
            last = changeable(seat)
            may_move = [at for at, down in enumerate(seat.down) if down or not scene.rules.faces_matter]
            for at in may_move * _STAND_INS:
                cards = list(seat.cards)
                cards[at], cards[last] = cards[last], rng.choice(undealt)
                without = scene._replace(hero=hero).with_seat(cards=tuple(cards))
                bent = without._replace(rules=misread)
                if winners_of(without) == now and self.blames(without, bent) and self.marks(bent, [seat.cards[at]])[0]:
                    return without
        return None

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[Card]:
        outcome, seat = scene.outcome, scene.seat
        if not any(seat.down) or not outcome.scores or seat not in outcome.left or list(outcome.payouts) == [seat.name]:
            return []
        cards, now = scene.undealt, winners_of(scene)
        rng.shuffle(cards)
        given = {card: self.resolved(scene, card) for card in cards}
        duds = [card for card in cards if winners_of(given[card]) == now]
        if len(duds) == len(cards) or len(duds) < MOST_CHOICES - 1:
            return []
        rights = [card for card in cards if card not in duds]
        right = rights[0]
        if rng.randrange(4):  # left to chance, the card would mostly win by a hair
            right = next((card for card in rights if not comes_to_a_tie_break(given[card].outcome, focus)), right)
        agreeing = [each.rules for each in misread if self.blames(scene, each)]

        def misleads(rules: Rules, card: Card) -> bool:
            return winners_of(given[card]._replace(rules=rules)) != now

        plain = (card for card in duds[:_MOST_PLAIN_TRIALS] if not any(misleads(each, card) for each in agreeing))
        trials = islice(product(agreeing, duds), _MOST_DECOY_TRIALS if rng.randrange(4) else 0)
        decoy = next(([card] for each, card in trials if misleads(each, card)), [])
        return first_few(chain([right], decoy, plain, duds), rng)

    def marks(self, scene: Scene, choices: Sequence[Card]) -> list[bool]:
        now = winners_of(scene)
        return [winners_of(self.resolved(scene, card)) != now for card in choices]

    def blames(self, scene: Scene, misread: Scene) -> bool:
        """A mistake about the cards as they lie would be put down to a new card that has nothing to do with it."""
        return winners_of(misread) == winners_of(scene)

    def question(self, scene: Scene) -> str:
        (card,) = self.lit(scene)
        return f"Which card, in place of {scene.seat.name}'s {card.symbol}, would change the result?"

    def text(self, scene: Scene, choice: Card) -> str:
        return choice.symbol

    def cards(self, choice: Card) -> tuple[Card, ...]:
        return (choice,)

    def lit(self, scene: Scene) -> tuple[Card, ...]:
        return (scene.seat.cards[changeable(scene.seat)],)

    def resolved(self, scene: Scene, right: Card) -> Scene:
        return scene.with_seat(cards=with_card(scene.seat, right))

    def why(self, scene: Scene, right: Card) -> list[str]:
        now = WhoWins().text(scene, winners_of(scene))
        return [
            f"As it stands: {now}. Now give {scene.seat.name} the {right.symbol}.",
            *super().why(scene, right),
        ]


def _ways(scene: Scene) -> list[str]:
    return [*(share.id for share in scene.rules.shares), BOTH]


def _going(scene: Scene, way: str) -> str:
    name = "both ways" if way == BOTH else scene.rules.share(way).name
    return f"going {'' if way == BOTH or name in ('high', 'low') else 'for '}{name}"


class Declare(Kind[str]):
    id, name = "declare", "What should you declare?"
    compares_hands = False

    def applies(self, rules: Rules) -> bool:
        return rules.options.declare

    def shares_for(self, rules: Rules, lesson: Misreading | None) -> list[int]:
        """The declaration is lesson enough for a plain puzzle."""
        return [] if lesson and lesson.basic else super().shares_for(rules, lesson)

    def _takings(self, scene: Scene) -> list[int]:
        return [self.resolved(scene, way).outcome.payouts.get(scene.seat.name, 0) for way in _ways(scene)]

    def answer(self, scene: Scene) -> str:
        """Nothing, unless one way pays best."""
        takings = self._takings(scene)
        return _ways(scene)[takings.index(max(takings))] if takings.count(max(takings)) == 1 else ""

    def staged(self, scene: Scene, focus: HandClass | None, rng: Random) -> Scene:
        return self.resolved(scene, self.answer(scene) or scene.share.id)

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[str]:
        return rng.sample(_ways(scene), len(_ways(scene)))

    def question(self, scene: Scene) -> str:
        return f"You can see every card, and how the others declare. What should {scene.seat.name} declare?"

    def text(self, scene: Scene, choice: str) -> str:
        return capital(choice if choice == BOTH else scene.rules.share(choice).title)

    def shown(self, scene: Scene) -> Position:
        return super().shown(scene.with_seat(declare=None))

    def resolved(self, scene: Scene, right: str) -> Scene:
        return scene.with_seat(declare=right)

    def why(self, scene: Scene, right: str) -> list[str]:
        takings = zip(_ways(scene), self._takings(scene), strict=True)
        each = listed(f"{money(cents) if cents else 'nothing'} {_going(scene, way)}" for way, cents in takings)
        sums = f"From a pot of {money(scene.position.pot)}, {scene.seat.name} takes {each}."
        return [sums, *super().why(scene, right)]
