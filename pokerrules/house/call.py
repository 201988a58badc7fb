"""The words that a dealer says aloud to call an invented game, or a game that the house has changed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from pokerrules.basics.cards import RANK_NAMES
from pokerrules.basics.words import capital, counted, listed, money, number
from pokerrules.games.rules import Rules
from pokerrules.hands.examples import perfect_low
from pokerrules.hands.packs import PACKS
from pokerrules.hands.wild import PERSONAL, wild_words
from pokerrules.house.bearing import plays
from pokerrules.house.house import OwnGame, differences
from pokerrules.house.settings import SETTINGS, freak_words, phrase
from pokerrules.house.summary import differences_in_words, sentence
from pokerrules.options.declared import DEFAULTS, value_of
from pokerrules.parts.steps import Step

_STEPS = {
    "down": "{n} down",
    "up": "{n} up",
    "up-or-down": "{n} up or down as you like",
    "table": "{n} to the table",
    "draw": "draw up to {n}",
    "pass": "pass {n} to the left",
    "keep": "keep {n}",
    "roll": "turn them up one at a time",
    "take-one-or-two": "take one, or throw one and take two",
    "keep-or-pass": "{n} rounds face up, where you keep the card or pass it left and take the next",
    "turn-to-beat": "no looking: turn cards until you beat the best hand showing",
    "replace": "swap cards one at a time, as often as you like",
    "knock": "take from the stock or the waste and throw one, until somebody knocks",
    "widow": "{n} for the widow, and trade with it until somebody knocks",
    "blinds": "two blind bets",
    "stake": "{stake} each in the pot",
    "extra-hand": "{n} to an extra hand",
    "hold-or-drop": "hold or drop together",
}
_SAID_ELSEWHERE = (
    "pack",
    "jokers",
    "wild",
    "freaks",
    "hand-size",
    "split",
    "low",
    "low-limit",
    "declare",
    "form",
    "draw",
)


def call(game: OwnGame) -> str:
    rules = game.rules
    name = game.name if game.name[-1] in ".!?" else f"{game.name}."
    said = [name, *_the_deal(rules), what_is_wild(rules) + ".", *_the_twists(rules), *_the_pot(rules)]
    return " ".join([*said, *_the_fine_print(rules)])


def as_played(rules: Rules) -> Rules:
    """The same rules, with words that are still true under their options."""
    game = rules.game
    if not (changes := "; ".join(differences_in_words(rules))):
        return rules
    if rules.has_own_ranking:  # the generated call knows only poker hands
        but = f"But we play {changes}."
        said = " ".join([game.call, but, *_the_low(rules)])
        return replace(rules, game=replace(game, call=said, wins=f"{game.wins}. {but}"))
    own = OwnGame(game.name, game, differences(rules))
    return as_invented(own, f"As we play it: {changes}.")


def as_invented(own: OwnGame, summary: str = "") -> Rules:
    rules = own.rules
    game = replace(
        own.deal,
        name=own.name,
        summary=summary or " ".join(own.notes.split()),
        call=call(own),
        wild=capital(what_is_wild(rules).removeprefix("Wild: ")),
        wins=who_wins(rules),
        trap="",  # the deal's own trap may be no trap under other options
    )
    return replace(rules, game=game)


def _the_deal(rules: Rules) -> Iterator[str]:
    options = rules.options
    if options.pack != DEFAULTS.pack:
        yield f"We use the {PACKS[options.pack].name}."
    steps = (step for step in rules.deal.steps if step.name != "bet")
    runs = [Step(name, sum(step.n for step in run)) for name, run in groupby(steps, key=lambda step: step.name)]
    said = ", ".join(_STEPS[name].format(n=number(n), stake=money(options.stake)) for name, n, _ in runs)
    bets = rules.deal.total("bet")
    betting = "" if not bets else ", then we bet" if bets == 1 and len(runs) == 1 else ", betting as we go"
    yield capital(said + betting + ".")
    if rules.layout.centre:
        yield "The table cards make a cross: use the row or the column."
    if options.hand_size != DEFAULTS.hand_size:
        yield f"A hand is {counted(options.hand_size, 'card')}."
    if options.freaks and SETTINGS["freaks"].acts(rules):
        yield f"We count {freak_words(options.freaks)}."


def what_is_wild(rules: Rules) -> str:
    options = rules.options
    entries = [wild_words(entry) for entry in rules.always_wild]
    entries += [("the joker", "both jokers")[options.jokers - 1]] if options.jokers else []
    if dealt := [effect.what_is_wild for effect in rules.effects if effect.what_is_wild]:
        return "Wild: " + "; and ".join([*dealt, *([listed(entries)] if entries else [])])
    if not entries:
        return "Nothing is wild"
    several = len(entries) > 1 or (entries[0].endswith("s") and not set(options.wild) & set(PERSONAL))
    return f"{capital(listed(entries))} {'are' if several else 'is'} wild"


def _the_twists(rules: Rules) -> Iterator[str]:
    return (effect.rule for effect in rules.effects)


def who_wins(rules: Rules) -> str:
    return {
        "high": "High hand wins",
        "low": "Low hand wins",
        "high-low": "High and low split the pot",
        "high-spade": "High hand splits with the highest spade in the hole",
    }[rules.options.split]


def _the_pot(rules: Rules) -> Iterator[str]:
    options = rules.options
    yield who_wins(rules) + "."
    yield from _the_low(rules)
    if options.split == "high-low":
        if options.low_limit:
            yield f"A low must be {RANK_NAMES[options.low_limit]} or better."
        yield "We declare: one coin low, two high, three both." if options.declare else "Cards speak."


def _the_low(rules: Rules) -> Iterator[str]:
    if plays("low", rules):
        yield f"The best low is {', '.join(RANK_NAMES[card.rank] for card in perfect_low(rules.options).plays_as)}."


def _the_fine_print(rules: Rules) -> Iterator[str]:
    """Whatever else is not plain poker. The centre of a cross is always said, since it so often decides the low."""
    said = [
        phrase(id, value)
        for id, setting in SETTINGS.items()
        if id not in (*_SAID_ELSEWHERE, "queens-wild", "centre-card")
        and setting.kind != "price"
        and setting.acts(rules)
        if (value := value_of(rules.options, id)) != value_of(DEFAULTS, id) or id == "centre-in-low"
    ]
    if said:
        yield sentence([f"we play {said[0]}", *said[1:]])
