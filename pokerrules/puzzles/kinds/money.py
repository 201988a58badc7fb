"""The question that every game of Guts comes down to."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from pokerrules.basics.words import listed, money
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import HandClass
from pokerrules.puzzles.kinds.kind import Kind, Scene, first_few

_POTS = (30, 40, 60, 80, 120, 150)


class NextPot(Kind[int]):
    id, name = "next-pot", "How big is the next pot?"
    reach = ()  # it is about the money: misreading the cards is for other questions
    compares_hands = False

    def applies(self, rules: Rules) -> bool:
        return rules.recipe.losers == "match" and not rules.series

    def levels(self, focus: HandClass | None) -> tuple[int, ...]:
        return (1,)

    def answer(self, scene: Scene) -> int:
        return scene.outcome.next_pot

    def staged(self, scene: Scene, focus: HandClass | None, rng: Random) -> Scene:
        """Where there is a cap, a pot that has passed it."""
        return scene._replace(position=replace(scene.position, pot=(scene.rules.options.cap or 0) + rng.choice(_POTS)))

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[int]:
        pot, cap = scene.position.pot, scene.rules.options.cap
        prices = (pot, cap) if cap and cap < pot else (pot,)
        sums = [price * losers for losers in range(4) for price in prices]
        return sorted(first_few([self.answer(scene), *sums], rng))

    def question(self, scene: Scene) -> str:
        cap = scene.rules.options.cap
        capped = f", and the cap is {money(cap)}" if cap else ""
        return f"These players held. The pot is {money(scene.position.pot)}{capped}. How big is the next pot?"

    def text(self, scene: Scene, choice: int) -> str:
        return money(choice) if choice else "Nothing"

    def why(self, scene: Scene, right: int) -> list[str]:
        outcome = scene.outcome
        sums = [f"{money(outcome.carried)} that stays"] * bool(outcome.carried)
        sums += [f"{money(cents)} from {name}" for name, cents in (outcome.owes or {}).items()]
        total = f"So the next pot is {money(right)}{f': {listed(sums)}' * (len(sums) > 1)}."
        return [*super().why(scene, right), total if right else "Nobody pays, so the game is over."]
