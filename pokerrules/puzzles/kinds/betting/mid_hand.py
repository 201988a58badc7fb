"""What the questions about a round of betting have in common."""

from collections.abc import Iterator
from random import Random

from pokerrules.basics.cards import rank_plural
from pokerrules.basics.words import money
from pokerrules.games.rules import Rules
from pokerrules.play.betting import openers_needed
from pokerrules.play.table import Player, Table
from pokerrules.puzzles.betting_round import (
    Betting,
    betting_steps,
    can_be_given_up,
    dealt_to,
    given_up,
    has_blinds,
    needs_openers,
)
from pokerrules.puzzles.effort import A_DEAL
from pokerrules.puzzles.kinds.chips import ChipKind
from pokerrules.puzzles.kinds.kind import Scene, T, Wanted
from pokerrules.puzzles.misreadings.bends import remembering


def betting_of(scene: Scene) -> Betting:
    assert scene.betting
    return scene.betting


def round_the_table(table: Table) -> list[Player]:
    """Clockwise from the first by name, so that the dealer may be anywhere."""
    at = table.players.index(min(table.players, key=lambda each: each.name))
    return table.players[at:] + table.players[:at]


class MidHand(ChipKind[T]):
    is_mid_hand = True

    def steps(self, rules: Rules) -> list[int]:
        return [at for at in betting_steps(rules) if not rules.recipe.rounds and can_be_given_up(rules, at)]

    def applies(self, rules: Rules) -> bool:
        return bool(self.steps(rules))

    def begun(self, wanted: Wanted, rng: Random, fold: bool = False) -> Scene | None:
        """A round that is about to begin. At level 1 it is an early one, with no rule of its own."""
        rules, steps = wanted.rules, self.steps(wanted.rules)
        if wanted.level == 1:
            steps = [at for at in steps if not has_blinds(rules, at) and not needs_openers(rules, at)][:2] or steps
        seats = min(rules.most_players, 4 if fold else rng.choice((3, 4)))
        wanted.effort.left -= A_DEAL * seats * (1 + len(rules.deal.exposures) // 4)
        found = dealt_to(rules, seats, rng.choice(steps), rng, fold and seats > 2)
        return found and Scene(remembering(rules), found[0], effort=wanted.effort, betting=found[1])


def about(scene: Scene, name: str, betting: Betting) -> Scene:
    hero = [seat.name for seat in scene.position.seats].index(name)
    return scene._replace(position=given_up(scene.rules, scene.position, hero), hero=hero, betting=betting)


def of_the_round(table: Table) -> Iterator[str]:
    """The rules that it has of its own."""
    if has_blinds(table.rules, table.step):
        (blind, straddle, *_), least = table.still_in, table.stakes.min_bet
        yield f"Before the deal, {blind.name} bet {money(least)} blind, and {straddle.name} {money(2 * least)}."
    if needs_openers(table.rules, table.step):
        yield f"It takes a pair of {rank_plural(openers_needed(table))} or better to open."
