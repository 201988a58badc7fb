"""Cards and verdicts on a terminal. Everything is printed as `Text`, so nothing a user typed is read as markup."""

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.table import Table
from rich.text import Text

from pokerrules.basics.cards import UNSEEN, Card
from pokerrules.basics.words import money, printable
from pokerrules.hands.hand import Hand
from pokerrules.showdown.settle import Outcome
from pokerrules.showdown.verdict import verdict_of
from pokerrules.views.verdict import headline

T = TypeVar("T")
_RED = "bright_red"


def console() -> Console:
    """Colour appears only on a terminal, and not under NO_COLOR. A pipe gets whole lines."""
    out = Console(highlight=False, markup=False, emoji=False, color_system=None if os.getenv("NO_COLOR") else "auto")
    if not out.is_terminal:
        out.width = 10_000
    return out


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def tallied(items: Iterable[T], label: str) -> Iterator[T]:
    """Pass the items on. Where results go to a file and someone is watching, keep count for them."""
    if sys.stdout.isatty() or not sys.stderr.isatty():
        yield from items
        return
    try:
        for done, item in enumerate(items):
            if done and done % 100 == 0:
                print(f"\r{label} {done:,}", end="", file=sys.stderr, flush=True)
            yield item
    finally:
        print("\r" + " " * 40, end="\r", file=sys.stderr, flush=True)


def sentence(text: str, style: str = "") -> Text:
    shown = Text(printable(text), style=style)
    shown.highlight_regex(re.compile(r"(10|[2-9JQKA])[♦♥]"), _RED)
    return shown


def cards_text(cards: Iterable[Card], down: Iterable[bool] | None = None) -> Text:
    cards = tuple(cards)
    marked = (
        f"[{_face(card)}]" if hidden else _face(card)
        for card, hidden in zip(cards, down or [False] * len(cards), strict=True)
    )
    return sentence(" ".join(marked).replace("] [", " "))


def _face(card: Card) -> str:
    return card.text if card is UNSEEN else card.symbol


def hand_text(hand: Hand) -> Text:
    """The cards played, with what each wild card became."""
    played = zip(hand.cards, hand.plays_as, hand.wild, strict=True)
    return sentence(
        " ".join(f"({card.symbol} as {plays.symbol})" if wild else card.symbol for card, plays, wild in played)
    )


def print_verdict(outcome: Outcome, out: Console, show_money: bool = True) -> None:
    out.print(sentence(headline(outcome), "bold"))
    hands = Table.grid(padding=(0, 2))
    rules = outcome.rules
    extra = {share.id: hand for share in rules.shares if outcome.hands and (hand := outcome.dummy_hand(share))}
    for name, held in (*outcome.hands.items(), *[("Extra hand", extra)] * bool(extra)):
        for place, share in enumerate(rules.shares):
            label = f"{share.title}: " if len(rules.shares) > 1 else ""
            hand, won = held.get(share.id), held is not extra and name in outcome.winners.get(share.id, ())
            hands.add_row(
                sentence("" if place else name),
                sentence(label + (hand.name if hand else "nothing"), "bold" * won),
                hand_text(hand) if hand else "",
            )
    if outcome.hands:
        out.print("", hands, "", sep="\n")
    for line in verdict_of(outcome).why:
        out.print(sentence(line))
    moves = {"takes": outcome.payouts, "pays": outcome.owes or {}, "collects": outcome.collects}
    said = [f"{name} {verb} {money(cents)}." for verb, amounts in moves.items() for name, cents in amounts.items()]
    if show_money and said:
        out.print(sentence(" ".join(said)))
