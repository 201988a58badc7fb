"""Mistakes about up cards that cost money."""

from collections.abc import Iterator
from dataclasses import replace

from pokerrules.games.rules import Rules
from pokerrules.parts.effects.prices import ChangeWild, PayForWild, PayOrFold
from pokerrules.puzzles.baits import WILD, Bait, any_of
from pokerrules.puzzles.misreadings.bends import claiming, in_turn, making_wild
from pokerrules.puzzles.misreadings.misreading import Misreading, of_effect, taught_at


@of_effect.register
def _pay_or_fold(effect: PayOrFold, rules: Rules) -> Iterator[Misreading]:
    """Whoever is at the showdown has paid, and nothing is left to misread."""
    return iter(())


@of_effect.register
def _pay_for_wild(effect: PayForWild, rules: Rules) -> Iterator[Misreading]:
    is_first = effect is next(each for each in rules.effects if isinstance(each, PayForWild))
    if is_first and rules.options.wild_price and any(share.ranking.uses_wild for share in rules.shares):
        yield Misreading(
            "unpaid-card-wild",
            "counting an unpaid card as wild",
            "A card that has a price is wild only once it is paid for. Unpaid, it is worth only what it says.",
            "rules/wild-cards/#paying-for-wilds",
            in_turn(*(claiming(share, lambda seat, cards: replace(cards, unpaid=())) for share in rules.shares)),
            "hand",
            (Bait(rival=(any_of(effect.triggers).up,)),),
        )


@of_effect.register
def _change_wild(effect: ChangeWild, rules: Rules) -> Iterator[Misreading]:
    if any(share.ranking.uses_wild for share in rules.shares):
        yield Misreading(
            "old-rank-stays-wild",
            "keeping a rank wild after it was replaced",
            "A rank that has been replaced is no longer wild for anyone, paid for or not.",
            taught_at(rules, "the-play"),
            making_wild(effect, lambda position, upshot: (*upshot.wild, *effect.start)),
            "wild",
            (Bait((any_of(effect.triggers).up,), (WILD,)),),
        )
