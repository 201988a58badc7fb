"""Questions about what one player's other card, or other declaration, would do."""

from collections.abc import Sequence
from itertools import chain
from random import Random

from pokerrules.cards import Card
from pokerrules.games.position import Position
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import HandClass
from pokerrules.hands.packs import full_pack
from pokerrules.puzzles.kinds.kind import MOST_CHOICES, Kind, Scene, first_few
from pokerrules.puzzles.kinds.winners import WhoWins, Winners, winners_of
from pokerrules.words import capital, listed, money

_MOST_DECOY_TRIALS = 120
_MOST_PLAIN_TRIALS = 15


class WhichCard(Kind[Card]):
    id, name = "which-card", "Which card would change the winner?"

    def applies(self, rules: Rules) -> bool:
        """Where the last card is just a card: it earns nothing, and nobody's declaration rests on it."""
        return not (rules.is_race or rules.game.bonus_rank or rules.options.declare or rules.deal.faces[-1] == "u")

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
        return self.resolved(scene._replace(hero=hero), rng.choice(_undealt(scene)))

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[Card]:
        if not scene.seat.down[-1] or not scene.hand or list(scene.outcome.payouts) == [scene.seat.name]:
            return []
        cards = _undealt(scene)
        rng.shuffle(cards)
        changes = dict(zip(cards, self.marks(scene, cards), strict=True))
        duds = [card for card in cards if not changes[card]]
        if len(duds) == len(cards) or len(duds) < MOST_CHOICES - 1:
            return []
        right = next(card for card in cards if changes[card])
        if not rng.randrange(3):  # a plain question, with cards that no mistake points at
            plain = (
                card for card in duds[:_MOST_PLAIN_TRIALS] if not any(self._changes(bent, card) for bent in misread)
            )
            return first_few(chain([right], plain, duds), rng)
        agreeing = [each for each in misread if winners_of(each) == winners_of(scene)]
        trials = [(each, card) for each in agreeing for card in duds][:_MOST_DECOY_TRIALS]
        decoy = next(([card] for each, card in trials if self._changes(each, card)), [])
        return first_few([right, *decoy, *duds], rng)

    def _changes(self, scene: Scene, card: Card) -> bool:
        return winners_of(self.resolved(scene, card)) != winners_of(scene)

    def marks(self, scene: Scene, choices: Sequence[Card]) -> list[bool]:
        return [self._changes(scene, card) for card in choices]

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

    def staged(self, scene: Scene, focus: HandClass | None, rng: Random) -> Scene:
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
