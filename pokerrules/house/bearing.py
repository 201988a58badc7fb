"""Whether an option has anything to act on in a game."""

from collections.abc import Callable

from pokerrules.games.rules import Rules
from pokerrules.hands.ladder import rungs
from pokerrules.hands.lows import LOWS
from pokerrules.hands.packs import PACKS


def acts(id: str, rules: Rules) -> bool:
    return bool(_BEARING[id](rules))


def _poker(rules: Rules) -> bool:
    return not rules.recipe.shares[0].ranking.plain_pack_only


def plays(side: str, rules: Rules) -> bool:
    """Whether poker hands decide this side of the pot, as they do the low even in Flush Poker."""
    return rules.poker_share(side) is not None


def _wild_ranks(rules: Rules) -> bool:
    return bool(rules.options.wild or rules.deal_makes_wild)


def _wild_cards(rules: Rules) -> bool:
    return _wild_ranks(rules) or rules.options.jokers > 0


def _high_has(rules: Rules, *ids: str) -> bool:
    """Whether any of these classes is on the ladder of high hands."""
    return plays("high", rules) and any(rung.id in ids for rung in rungs(rules.options))


def _flush_meets(id: str, rules: Rules) -> bool:
    counted = plays("high", rules) or (plays("low", rules) and LOWS[rules.options.low].straights_and_flushes)
    return counted and {"flush", id} <= {rung.id for rung in rungs(rules.options)}


def _royal_meets_five_of_a_kind(rules: Rules) -> bool:
    five_alike = _wild_cards(rules) or PACKS[rules.options.pack].copies > 1
    return five_alike and _high_has(rules, "five-of-a-kind") and _high_has(rules, "straight-flush")


def _room_for_freaks(rules: Rules) -> bool:
    pack = PACKS[rules.options.pack]
    return _high_has(rules, "full-house") and pack.straights_and_flushes and pack.copies == 1


def _has_form(id: str) -> Callable[[Rules], bool]:
    return lambda rules: any(id in form.when for form in rules.game.forms)


def _heeded(id: str) -> Callable[[Rules], bool]:
    return lambda rules: any(id in effect.heeds for effect in rules.effects)


_BEARING: dict[str, Callable[[Rules], object]] = {
    "pack": lambda rules: True,
    "jokers": _poker,
    "joker": lambda rules: rules.options.jokers and plays("high", rules),
    "wild": _poker,
    "ace-is-lowest": lambda rules: {"lowest-rank", "lowest-hole-rank"} & set(rules.options.wild),
    "natural-beats-wild": lambda rules: plays("high", rules) and _wild_cards(rules),
    "freaks": _room_for_freaks,
    "royal-beats-five-of-a-kind": _royal_meets_five_of_a_kind,
    "dogs-beat-cats": lambda r: _high_has(r, "big-cat", "little-cat") and _high_has(r, "big-dog", "little-dog"),
    "flush-beats-full-house": lambda rules: _flush_meets("full-house", rules),
    "straight-beats-flush": lambda rules: rules.options.hand_size < 5 and _flush_meets("straight", rules),
    "loose-skeet": lambda rules: _high_has(rules, "skeet", "skeet-flush"),
    "ace-low-runs": lambda rules: _high_has(rules, "straight"),
    "hand-size": lambda rules: plays("high", rules) or plays("low", rules),
    "use": lambda rules: not rules.deal.steps or rules.deal.total("table") >= 3,
    "split": lambda rules: not rules.is_race,
    "low": lambda rules: plays("low", rules),
    "low-limit": lambda rules: plays("low", rules) and rules.options.split == "high-low",
    "wilds-in-low": lambda rules: plays("low", rules) and _wild_ranks(rules),
    "declare": lambda rules: rules.options.split == "high-low",
    "piggy-ties": lambda rules: rules.options.declare,
    "lone-declarer": lambda rules: rules.options.declare and rules.options.low_limit and plays("low", rules),
    "queens-wild": _heeded("queens-wild"),
    "centre-card": _heeded("centre-card"),
    "centre-in-low": lambda rules: rules.layout.centre and plays("low", rules),
    "form": _has_form("form"),
    "draw": _has_form("draw"),
    "wild-price": _heeded("wild-price"),
    "change-price": _heeded("change-price"),
    "stake": lambda rules: rules.deal.total("stake"),
    "penalty": lambda rules: rules.recipe.losers == "penalty",
    "cap": lambda rules: rules.penalty == "pot" or _heeded("cap")(rules),
    "variations": lambda rules: any(each.id for each in rules.game.variations),
    "trips-beat-straight": lambda rules: rules.options.hand_size == 5 and _flush_meets("straight", rules),
    "straights-and-flushes": lambda rules: plays("high", rules) and rules.options.hand_size > 2,
    "natural-royal-on-top": _royal_meets_five_of_a_kind,
}
