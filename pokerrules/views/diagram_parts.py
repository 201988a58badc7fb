"""A picture for each step of a deal: a small figure with a caption, or a panel with a few sentences."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from pokerrules.basics.words import capital, counted, money, number
from pokerrules.games.rules import Rules
from pokerrules.parts.steps import Step
from pokerrules.views.markup import Child
from pokerrules.views.sketch import CARD_HEIGHT, CARD_WIDTH, Pen

A_BET = "A bet."
PITCH = CARD_WIDTH + 2
_FACES = {"down": "d", "up": "u", "up-or-down": "?"}
_CROSS = ((0, 1), (1, 0), (2, 1), (1, 2), (1, 1))  # column and row of each card, in the order turned


class Figure(NamedTuple):
    shapes: Child
    width: float
    caption: str  # lines parted by "/"
    spoken: str


class Panel(NamedTuple):
    shapes: Child
    width: float
    height: float
    title: str
    words: str


def parts(rules: Rules, pen: Pen) -> Iterator[Figure | Panel]:
    steps, turned = rules.deal.steps, 0
    if is_cross := rules.layout.centre:
        steps = steps[: [step.name for step in steps].index("table")]
    for step, run in groupby(steps):
        count = len(list(run))
        if step.name in _FACES:
            yield _dealt(pen, _FACES[step.name], count)
        elif step.name in ("table", "roll"):
            turned += count
            yield _turned(pen, step.name, range(turned - count + 1, turned + 1))
        else:
            yield from _other(rules, pen, step, count)
    if is_cross:
        yield _cross(rules, pen)
    if rules.options.declare:
        coins = [pen.chip(x, y) for x, y in ((0, 19), (19, 19), (9.5, 2))]
        yield Figure(coins, 37, "declare", "Everyone declares high, low or both.")


def _dealt(pen: Pen, face: str, count: int) -> Figure:
    way = {"d": "down", "u": "up", "?": "up or/down"}[face]
    spoken = f"{capital(counted(count, 'card'))} each, face {way.replace('/', ' ')}."
    return Figure(pen.cards(0, 0, face * count), count * PITCH - 2, f"{count} {way}" if count > 1 else way, spoken)


def _turned(pen: Pen, step: str, places: range) -> Figure:
    cards = [pen.card(at * PITCH, 0, "u", str(place)) for at, place in enumerate(places)]
    width = len(places) * PITCH - 2
    if step == "roll":
        return Figure(cards, width, "turn", "Everyone turns a card.")
    mat = pen.outline(-3, -3, width + 6, CARD_HEIGHT + 6)
    return Figure([mat, cards], width, "table", f"{capital(counted(len(places), 'table card'))} turned up.")


def _other(rules: Rules, pen: Pen, step: Step, count: int) -> Iterator[Figure | Panel]:  # noqa: C901 (a case a step)
    n, options = step.n, rules.options
    fan = CARD_WIDTH + 9 * (n - 1)

    def swap(out: str, into: str) -> list[Child]:
        left = CARD_WIDTH + 9 * (len(out) - 1) + 4
        arrows = [pen.arrow(left + 16, 14, -16), pen.arrow(left, 25, 16)]
        return [pen.cards(0, 0, out, 9), arrows, pen.cards(left + 20, 0, into, 9)]

    match step.name:
        case "bet":
            yield Figure(pen.chip(0, 10), 18, "", A_BET)
        case "blinds":
            yield Figure(pen.chip(0, 10), 18, "blind", "The first player bets blind.")
            yield Figure([pen.chip(0, 15), pen.chip(0, 6)], 18, "straddle", "The second doubles it.")
        case "stake":
            price = money(options.stake)
            yield Figure([pen.chip(0, y) for y in (19, 10, 1)], 18, f"{price}/each", f"Each puts in {price}.")
        case "draw":
            caption = f"draw up to {n}" if n > 1 else "draw 1/or none"
            yield Figure(
                swap("-", "d" * n), fan + 51, caption, f"Each may exchange {'up to ' * (n > 1)}{counted(n, 'card')}."
            )
        case "take-one-or-two":
            spoken = "Each takes one card, or throws one away and takes two."
            yield Figure(swap("-", "dd"), 87, "take 1, or throw 1/and take 2", spoken)
        case "pass":
            shapes = [pen.arrow(18, 19, -18), pen.cards(22, 0, "d" * n, 9)]
            yield Figure(shapes, fan + 22, f"pass {n} left", f"Each passes {counted(n, 'card')} to the left.")
        case "keep":
            yield Figure(pen.cards(0, 0, "d" * n, 9), fan, f"keep {n}", f"Each keeps {counted(n, 'card')}.")
        case "extra-hand":
            shapes = [pen.outline(-3, -3, fan + 6, CARD_HEIGHT + 6), pen.cards(0, 0, "d" * n, 9)]
            yield Figure(shapes, fan, "extra hand", f"{capital(counted(n, 'card'))} to an extra hand.")
        case "replace":
            spoken = "Each replaces one card at a time, as often as they like: up for up, down for down."
            yield Figure(swap("-", "?"), 78, "replace one at a time,/as often as you like", spoken)
        case "hold-or-drop":
            words = " ".join(["All at once, on three.", *(effect.rule for effect in rules.effects)])
            shapes = [pen.cards(0, 0, "ddd", 9), pen.line("M62 4v28m-5 -6l5 6l5 -6")]
            yield Panel(shapes, 70, CARD_HEIGHT, "Hold or drop", words)
        case "keep-or-pass":
            shapes = [pen.arrow(18, 19, -18), pen.card(22, 0, "u"), pen.chip(55, 10)]
            words = "Or pass it left, and keep the next from the pack. Bet after every card that is kept."
            for place in range(1, count + 1):
                yield Figure([pen.card(0, 0, "u", str(place)), pen.chip(32, 10)], 50, f"round {place}", "")
            yield Panel(shapes, 73, CARD_HEIGHT, "Keep the card you are offered", words)
        case "turn-to-beat" | "beat-the-card":
            goal = "show the best high hand" if step.name == "turn-to-beat" else "turn the highest card yet"
            shapes = [pen.cards(0, 0, "ddd", 3), pen.arrow(37, 19, 14), pen.card(55, 0, "u"), pen.chip(86, 10)]
            words = f"In turn, one card at a time, until you {goal}. Then there is a bet."
            yield Panel(shapes, 104, CARD_HEIGHT, "Don't look: turn", words)
        case "gather":
            shapes = [*(pen.card(at * 19, 0, "u", "8") for at in range(4)), pen.chip(89, 10)]
            words = "A rank that somebody holds goes to them, and they open a bet. Four of a kind wins."
            yield Panel(shapes, 107, CARD_HEIGHT, "Deal face up, round and round", words)
        case "knock":
            labels = [pen.text(16, 53, "stock"), pen.text(58, 53, "waste")]
            words = "In turn, from either pile. Knock, and each other player has one more turn."
            yield Panel(
                [pen.cards(0, 0, "ddd", 3), pen.card(44, 0, "u"), labels], 76, 56, "Take one, discard one", words
            )
        case "widow":
            shapes = [pen.outline(-3, -3, fan + 6, CARD_HEIGHT + 6), pen.cards(0, 0, "d" * n, 9)]
            yield Figure(shapes, fan, "the widow", f"{capital(number(n))} more make the widow.")
            words = "One player may take it whole. Then it lies face up: exchange in turn until somebody knocks."
            yield Panel(swap("d", "uuu"), 96, CARD_HEIGHT, "Swap with the widow", words)


def _cross(rules: Rules, pen: Pen) -> Panel:
    across, down = CARD_WIDTH + 6, CARD_HEIGHT + 6
    shapes = [
        pen.outline(0, down, 3 * across, down),
        pen.outline(across, 0, across, 3 * down),
        *(pen.card(x * across + 3, y * down + 3, "u", str(place)) for place, (x, y) in enumerate(_CROSS, 1)),
    ]
    words = "Left, top, right, bottom, centre, with a bet after each. A hand may use the row or the column, not both."
    wild = " The centre card's rank is wild" + ("." if rules.options.wilds_in_low else " for high.")
    return Panel(shapes, 3 * across, 3 * down, "Turn the cross", words + wild * rules.deal_makes_wild)
