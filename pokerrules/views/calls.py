"""What a dealer may call for one hand at the checker: each option that has something to act on."""

from typing import Any

from pokerrules.basics.words import capital, listed, money
from pokerrules.games.call import who_takes_the_pot
from pokerrules.games.live_options import acts
from pokerrules.games.rounds import round_terms
from pokerrules.games.rules import Rules, rules_for
from pokerrules.hands.examples import perfect_low
from pokerrules.hands.ladder import FREAKS
from pokerrules.hands.wild import FIXED, PERSONAL, wild_words
from pokerrules.house.summary import sentence
from pokerrules.options.declaration import POT
from pokerrules.options.declared import OPTIONS, value_of
from pokerrules.parts.option_text import choices_of
from pokerrules.parts.option_words import phrase

# The prices that a verdict depends on, with amounts to offer besides the game's own and the house's.
_OWED = {"penalty": (25, 50, 100, 200, POT), "cap": (None, 100, 200, 500, 1000)}


def terms_of(rules: Rules) -> str:
    """What the cards will be judged by, so that a host notices if the dealer called something else."""
    options = rules.options
    is_plain = acts("split", rules) and not rules.has_own_ranking and rules.shares[0].place == 1
    terms = [phrase("split", options.split) if is_plain else who_takes_the_pot(rules)]
    if rules.recipe.legs and options.split == "high":
        terms = ["losers pay the winner"]
    if low := rules.poker_share("low"):
        terms.append(f"best low {perfect_low(low.options).name.removesuffix(' high')}")
    is_known = not rules.deal_makes_wild or (rules.has_paid_wild_cards and not rules.takes_wild_now)
    if is_known and acts("wild", rules):
        jokers = [("the joker", "both jokers")[options.jokers - 1]] if options.jokers else []
        wild = [*map(wild_words, rules.standing_wild), *jokers]
        own = {each.name: [entry for entry in each.options.wild if entry not in options.wild] for each in rules.shares}
        for_one = [f"{phrase('wild', entries)} for {name}" for name, entries in own.items() if entries]
        terms += [f"{listed(wild)} wild", *for_one] if wild else for_one or ["nothing wild"]
    return sentence([*terms, *round_terms(rules.recipe, "wild")])


def calls_of(rules: Rules) -> list[dict[str, Any]]:
    """What changes the deal comes first. `usual` is the game's own choice; in a list, it can't be taken away."""
    usual = rules_for(rules.game, {"variations": rules.options.variations}).options
    offered = {id: choices for id in OPTIONS if acts(id, rules) and (choices := _choices(id, rules))}
    return [
        {
            "id": id,
            "title": OPTIONS[id].title,
            "choices": offered[id],
            "value": value_of(rules.options, id),
            "usual": value_of(usual, id),
        }
        for id in sorted(offered, key=lambda id: (id not in ("wild", "split"), OPTIONS[id].kind != "deal"))
    ]


def _choices(id: str, rules: Rules) -> list[tuple[Any, str]]:
    """None for the game's variations, which the dialog offers first of all."""
    if id == "wild":
        return [(entry, capital(wild_words(entry))) for entry in sorted((*FIXED, *PERSONAL), key=_is_one_card)]
    if id == "freaks":
        return [(id, freak.name) for id, freak in FREAKS.items()]
    if id in _OWED and rules.is_guts:
        prices = {*_OWED[id], value_of(rules.options, id), value_of(rules_for(rules.game).options, id)}
        amounts = [(cents, money(cents)) for cents in sorted(each for each in prices if isinstance(each, int))]
        return [(None, "No limit")] * (None in prices) + amounts + [(POT, "The pot")] * (POT in prices)
    return [(choice.value, choice.label) for choice in choices_of(id)]


def _is_one_card(entry: str) -> bool:
    return entry in FIXED and len(FIXED[entry][1]) == 1
