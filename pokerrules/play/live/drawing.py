"""A chance in a plain game of draw, where the draws count for more than the cards that are dealt."""

from random import Random

from pokerrules.chances.deals import GRAINS, paid_by
from pokerrules.games.rules import Rules
from pokerrules.hands.packs import full_pack
from pokerrules.play.choices import Choices
from pokerrules.play.exchanges import draw
from pokerrules.play.table import Player, Table
from pokerrules.showdown.settle import settle

_PLAIN = {"down", "draw", "bet", "open", "blinds", "stake", "hold-or-drop"}


def is_plain_draw(rules: Rules) -> bool:
    steps = {step.name for step in rules.deal.steps}
    return "draw" in steps and steps <= _PLAIN and not (rules.effects or rules.has_named_ranks or rules.series)


def chance_with_draws(table: Table, player: Player, deals: int) -> float:
    """Everyone draws as a simple player would. Of the table, it looks only at who is in."""
    rules, rng = table.rules.with_options(declare=False), Random(sum(player.cards))
    draws, choices, won = [step.n for step in rules.deal.steps if step.name == "draw"], Choices(rng), 0
    unseen = list(full_pack(rules.options))
    for card in player.cards:
        unseen.remove(card)
    for _ in range(deals):
        trial = Table(rules, [Player(each.name) for each in table.still_in], rng.sample(unseen, len(unseen)), pot=1)
        me = trial.player(player.name)
        me.receive(player.cards)
        for each in trial.players:
            each.receive([trial.take() for _ in rules.deal.faces[len(each.hand) :]])
        for done, most in enumerate(draws):
            me.folded = done < player.draws  # they sit out those that they have had
            list(draw(trial, choices, most))
        me.folded = False
        position = trial.position()
        won += paid_by(settle(rules, position), [seat.name for seat in position.seats])[trial.players.index(me)]
    return won / (GRAINS * deals)
