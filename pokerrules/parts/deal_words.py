"""A deal as the dealer says it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pokerrules.basics.cards import rank_plural
from pokerrules.basics.words import capital, money, number
from pokerrules.options.declared import Options
from pokerrules.parts.deal import Deal
from pokerrules.parts.steps import Step

_LONGEST_REPEAT = 3  # phrases
_OFTEN = {1: "", 2: " (twice)"}


class Words(NamedTuple):
    """{n} is a step's number or, if it takes none, how many such steps come together."""

    said: str  # in the list of steps
    how: str = ""  # a sentence, where that is not enough
    in_its_manner: str = ""  # in place of `how`
    of_one: str = ""  # in place of `said`, where the number is one


_ON_OFFER = "Keep the card you're offered, or pass it left and take the next"
_MARKET = "The cards for sale cost {price}, twice that and so on; the top of the deck"
_NO_OPENER = "If nobody opens, we all ante and deal again"
WORDS = {
    "down": Words("{n} down"),
    "up": Words("{n} up"),
    "up-or-down": Words("{n} up or down as you like"),
    "forehead": Words("{n} on your forehead without looking"),
    "table": Words("{n} to the table"),
    "extra-hand": Words("{n} to an extra hand"),
    "bet": Words(""),
    "blinds": Words("two blind bets"),
    "stake": Words("{stake} each in the pot"),
    "open": Words("{pair} or better to open", f"{_NO_OPENER}.", f"{_NO_OPENER}, and it takes the next pair up."),
    "hold-or-drop": Words("hold or drop together"),
    "draw": Words("draw up to {n}", of_one="draw one or none"),
    "take-one-or-two": Words("take one or swap one for two"),
    "replace": Words("swap cards one at a time as often as you like"),
    "twist": Words("a twist", "A twist costs {price} and replaces one card, up for up or down for down."),
    "pass": Words("pass {n} to the left"),
    "keep": Words("keep {n}"),
    "discard": Words("throw {n} away"),
    "knock": Words("take one and throw one until somebody knocks", "Take from the stock or the waste."),
    "widow": Words("{n} for the widow", "Trade with the widow in turn until somebody knocks."),
    "keep-or-pass": Words("{n} up on offer", f"{_ON_OFFER}, with a bet after each."),
    "push": Words("{n} up on offer", f"{_ON_OFFER}."),
    "offer": Words("one up out of {n} offers", "You see the offers one at a time, and must keep the last."),
    "auction": Words(
        "{n} up by auction", "I lay out a card each. Sealed bids go in the pot, and the highest picks first."
    ),
    "buy": Words("one up from {n} for sale", f"{_MARKET} is free.", f"{_MARKET} costs the most."),
    "hit": Words("more up as you like", "Take a card or stand in turn, and bet, until nobody takes one."),
    "flip": Words("flip {n}", "You choose which to flip face up."),
    "roll": Words("turn up {n} in order"),
    "turn-to-beat": Words("no looking", "In turn, turn cards until you beat the best hand showing; then we bet."),
    "beat-the-card": Words(
        "no looking", "In turn, turn cards until one is the highest yet, and bet. Run out and you're out."
    ),
    "gather": Words("cards face up, around the table", "A rank that somebody holds goes to them, and they open a bet."),
    "keep-or-swap": Words(
        "keep it or swap it",
        "In turn, swap with the player on your left, unless they show a king; the dealer swaps with the deck.",
    ),
    "in-between": Words(
        "two posts up for each in turn, then a third card",
        "Bet up to the pot, unless your posts are a pair or neighbors.",
    ),
}


def deal_in_words(deal: Deal, options: Options) -> Iterator[str]:
    """A sentence of its steps, and one more for each that needs explaining."""
    if not deal.steps:
        return
    repeats = list(_repeats([step_in_words(words, n, options) for words, n in _runs(deal)]))
    phrases = [", then ".join(unit) + _OFTEN.get(times, f" ({number(times)} times)") for unit, times in repeats]
    bets = deal.total("bet")
    is_last = bets == 1 and deal.steps[-1].name == "bet"
    betting = ["then we bet" if is_last else "betting as we go"] if bets else []
    between = "; " if any(len(unit) > 1 for unit, _ in repeats) else ", "
    yield capital(between.join(phrases + betting) + ".")
    hows = (WORDS[step.name].in_its_manner if step.manner else WORDS[step.name].how for step in deal.steps)
    yield from dict.fromkeys(step_in_words(how, 0, options) for how in hows if how)


def step_in_words(words: str, n: int, options: Options) -> str:
    price = money(options.change_price) if options.change_price else "nothing"
    pair = rank_plural(n) if "{pair}" in words else ""
    return words.format(n=number(n), pair=pair, price=price, stake=money(options.stake) if options.stake else "nothing")


def _runs(deal: Deal) -> Iterator[tuple[str, int]]:
    """The words for each step, with its number. Steps that give a card each are counted as one."""
    placed = [(at, step) for at, step in enumerate(deal.steps) if WORDS[step.name].said]
    for name, group in groupby(placed, key=lambda each: each[1].name):
        run, said = list(group), WORDS[name].said
        if run[0][1].kind.takes or "{n}" not in said:
            yield from ((WORDS[name].of_one * (step.n == 1) or said, step.n) for _, step in run)
        else:
            yield said + (_streets(run) if name in ("table", "roll") else ""), len(run)


def _streets(run: Sequence[tuple[int, Step]]) -> str:
    """How many cards come between one bet and the next."""
    sizes = [len(list(each)) for _, each in groupby(at - place for place, (at, _) in enumerate(run))]
    if len(sizes) == 1:
        return ""
    return f" ({number(sizes[0])} at a time)" if len(set(sizes)) == 1 else f" ({', then '.join(map(number, sizes))})"


def _repeats(phrases: list[str]) -> Iterator[tuple[list[str], int]]:
    """The same phrases, as short runs and how often each comes in a row."""
    while phrases:
        repeats = {size: _times(phrases, size) for size in range(1, _LONGEST_REPEAT + 1)}
        size = max(repeats, key=repeats.__getitem__)
        yield phrases[:size], repeats[size]
        phrases = phrases[size * repeats[size] :]


def _times(phrases: list[str], size: int) -> int:
    """How often the first so many come in a row."""
    times = 1
    while phrases[times * size : (times + 1) * size] == phrases[:size]:
        times += 1
    return times
