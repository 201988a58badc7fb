"""How often each class is dealt, for its page."""

from dataclasses import replace
from typing import NamedTuple

from generator.computed.odds import dealt_odds, plainest_deal
from generator.tools.errors import BuildError
from pokerrules.basics.words import number
from pokerrules.hands.hand import HandClass
from pokerrules.hands.odds import Odds
from pokerrules.options.declared import Options
from pokerrules.views.charts import Bar, bar_chart, class_name, one_in
from pokerrules.views.markup import Html

STUD_CARDS = 7


class Rarity(NamedTuple):
    cards: str
    dealt: str
    ways: str
    in_stud: str | None
    chart: Html


def rarity(rung: HandClass, conditions: str) -> Rarity:
    options, cards = plainest_deal(rung)
    odds = _odds(options, cards)
    rungs = odds.by_rung
    bars = (Bar(class_name(id), rungs.share(id), lit=id == rung.id) for id, count in rungs.counts.items() if count)
    caption = f"The best hand in {number(cards)} cards, with {conditions}. The bars are on a log scale."
    return Rarity(
        cards=number(cards),
        dealt=one_in(odds.share(rung.id)),
        ways=f"{odds.counts[rung.id]:,} of the {odds.total:,} possible hands",
        in_stud=one_in(_odds(options, STUD_CARDS).share(rung.id)) if options == Options() else None,
        chart=bar_chart(bars, caption, "one-in", "log"),
    )


def check_no_wild_card_makes(rung: HandClass) -> None:
    """Adding a joker to the pack must add no hand of the class."""
    options, cards = plainest_deal(rung)
    if _odds(replace(options, jokers=1), cards).counts[rung.id] != _odds(options, cards).counts[rung.id]:
        raise BuildError(f"docs/hands/{rung.id}.md: a wild card can make this hand, so show one that does.")


def _odds(options: Options, cards: int) -> Odds:
    (odds,) = dealt_odds([(options, cards)])
    assert not odds.sampled, "the page gives these counts as exact"
    return odds
