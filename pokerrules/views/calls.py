"""What a dealer may call for one hand at the checker: each option that has something to act on."""

from typing import Any

from pokerrules.basics.words import capital, listed
from pokerrules.games.rules import Rules, rules_for
from pokerrules.hands.examples import perfect_low
from pokerrules.hands.ladder import FREAKS
from pokerrules.hands.wild import FIXED, PERSONAL, wild_words
from pokerrules.house.bearing import plays
from pokerrules.house.settings import SETTINGS, Setting
from pokerrules.house.summary import sentence
from pokerrules.options.declared import value_of


def terms_of(rules: Rules) -> str:
    """What the cards will be judged by, so that a host notices if the dealer called something else."""
    game, options = rules.game, rules.options
    split = SETTINGS["split"].choice(options.split).phrase
    low = [f"best low {perfect_low(options).name.removesuffix(' high')}"] if plays("low", rules) else []
    if rules.has_own_ranking:
        return f"{game.wins}." + (f" {sentence([split, *low])}" if options.split != "high" else "")
    terms = [split, *low]
    if not rules.deal_makes_wild or (rules.has_paid_wild_cards and not rules.takes_wild_now):
        jokers = [("the joker", "both jokers")[options.jokers - 1]] if options.jokers else []
        terms.append(f"{listed([*map(wild_words, rules.standing_wild), *jokers]) or 'nothing'} wild")
    return sentence(terms)


def calls_of(rules: Rules) -> list[dict[str, Any]]:
    """What changes the deal comes first. `usual` is the game's own choice; in a list, it can't be taken away."""
    usual = rules_for(rules.game).options
    offered = (each for each in SETTINGS.values() if each.kind != "price" and each.acts(rules))
    return [
        {
            "id": setting.id,
            "title": setting.title,
            "choices": _choices(setting),
            "value": value_of(rules.options, setting.id),
            "usual": value_of(usual, setting.id),
        }
        for setting in sorted(offered, key=lambda each: (each.id not in ("wild", "split"), each.kind != "deal"))
    ]


def _choices(setting: Setting) -> list[tuple[Any, str]]:
    if setting.id == "wild":
        return [(entry, capital(wild_words(entry))) for entry in sorted((*FIXED, *PERSONAL), key=_is_one_card)]
    if setting.id == "freaks":
        return [(id, freak.name) for id, freak in FREAKS.items()]
    return [(choice.value, choice.label) for choice in setting.choices]


def _is_one_card(entry: str) -> bool:
    return entry in FIXED and len(FIXED[entry][1]) == 1
