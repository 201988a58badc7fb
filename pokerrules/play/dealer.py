"""Playing one deal of any game, step by step."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import gcd
from random import Random
from typing import Any

from pokerrules.basics.cards import RANK_LETTERS, Card
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import quoted
from pokerrules.games.rules import Rules
from pokerrules.hands.packs import PACKS, full_pack
from pokerrules.parts.option_text import MOST_MONEY
from pokerrules.play import betting, dealing, exchanges, turning
from pokerrules.play.choices import Choices
from pokerrules.play.events import Event, Pay, Say, Settle, Shuffle, event_json
from pokerrules.play.table import Player, Table
from pokerrules.showdown.request import write_request
from pokerrules.showdown.settle import Outcome, settle
from pokerrules.showdown.verdict import verdict_of

NAMES = ("Ann", "Bob", "Cy", "Dee", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou")
FEWEST_PLAYERS = 2

# By the name of a step in a game's `deal`.
STEPS: dict[str, Callable[[Table, Choices, int], Iterator[Event]]] = {
    "down": dealing.down,
    "up": dealing.up,
    "up-or-down": dealing.up_or_down,
    "table": dealing.table_card,
    "extra-hand": dealing.extra_hand,
    "bet": betting.bet,
    "blinds": betting.blinds,
    "stake": betting.stake,
    "hold-or-drop": betting.hold_or_drop,
    "draw": exchanges.draw,
    "take-one-or-two": exchanges.take_one_or_two,
    "replace": exchanges.replace_singly,
    "pass": exchanges.pass_left,
    "keep": exchanges.keep_some,
    "keep-or-pass": exchanges.keep_or_pass,
    "knock": exchanges.knock,
    "widow": exchanges.widow,
    "roll": turning.roll,
    "turn-to-beat": turning.turn_to_beat,
    "beat-the-card": turning.beat_the_card,
    "gather": turning.gather,
}


@dataclass(frozen=True)
class Stack:
    """Cards fixed beforehand; the rest are shuffled. None leaves one place to chance."""

    hands: Sequence[Sequence[Card | None]] = ()  # by seat, in the order that each gets them from the pack
    table: Sequence[Card | None] = ()  # table cards, centre cards, an extra hand, a widow or a common card
    top: Sequence[Card] = ()  # the top of what is left


@dataclass(frozen=True)
class Played:
    events: tuple[Event, ...]
    table: Table  # as it was left
    outcome: Outcome  # of the last showdown
    scenes: tuple[Table, ...]  # if watched, the table after each event

    @property
    def request(self) -> dict[str, Any]:
        return write_request(self.outcome.rules, self.outcome.position)

    def to_json(self) -> dict[str, Any]:
        events = [event_json(event) for event in self.events]
        return {"events": events, "request": self.request, "verdict": verdict_of(self.outcome).to_json()}


def play(
    rules: Rules, players: int, seed: int | str | Random | Choices, stack: Stack | None = None, watched: bool = False
) -> Played:
    """One deal, or as many hands as empty the pot where a game repeats. The same seed gives the same deal."""
    check_players(rules, players)
    choices = seed if isinstance(seed, Choices) else Choices(seed if isinstance(seed, Random) else Random(seed))
    options = rules.options
    amounts = (options.wild_price, options.change_price, options.stake, options.penalty, options.cap)
    prices = (price for price in amounts if isinstance(price, int))
    table = Table(rules, [Player(name) for name in NAMES[:players]], [], chip=gcd(betting.ANTE, *prices))
    events, scenes = [], []
    for event in _hands(table, choices, stack):
        events.append(event)
        if watched:
            scenes.append(table.copy())
    outcome = next(event.outcome for event in reversed(events) if isinstance(event, Settle))
    return Played(tuple(events), table, outcome, tuple(scenes))


def check_players(rules: Rules, players: int) -> None:
    name, most = rules.game.name, rules.most_players
    if not rules.deal.steps:
        raise PokerError("bad-request", f"{name} has no fixed deal to play: choose a named game.")
    if most < FEWEST_PLAYERS:
        raise PokerError("conflict", f"The {PACKS[rules.options.pack].name} is too small for {name}: use a larger one.")
    if not FEWEST_PLAYERS <= players <= most:
        allowed = f"{FEWEST_PLAYERS} to {most}" if most > FEWEST_PLAYERS else str(most)
        raise PokerError("limit", f"{name} takes {allowed} players under these rules, not {quoted(players)}.")


def _hands(table: Table, choices: Choices, stack: Stack | None) -> Iterator[Event]:
    hand = 1
    _shuffle(table, choices.rng, stack)
    yield Shuffle(hand)
    yield from betting.antes(table)
    yield from _hand(table, choices, hand)
    while table.pot and table.rules.is_guts and choices.folding:  # where nobody drops, it would never end
        hand += 1
        _shuffle(table, choices.rng, None)
        yield Shuffle(hand)
        yield from _hand(table, choices, hand)


def _hand(table: Table, choices: Choices, hand: int) -> Iterator[Event]:
    for at, step in enumerate(table.rules.deal.steps):
        table.step = at
        if not table.is_won and (hand == 1 or step.name != "stake"):
            yield from STEPS[step.name](table, choices, step.n)
    if not table.is_won or table.rules.is_guts:
        yield from _announcements(table, choices)
    yield from _showdown(table)


def _shuffle(table: Table, rng: Random, stack: Stack | None) -> None:
    table.players = [Player(player.name, net=player.net) for player in table.players]
    table.face_up, table.face_down, table.discards = [], [], []
    table.told = None
    table.pack = list(full_pack(table.rules.options))
    rng.shuffle(table.pack)
    table.now = table.rules.now(table.position())
    if stack:
        reserved = [card for cards in (*stack.hands, stack.table) for card in cards if card]
        if missing := Counter([*reserved, *stack.top]) - Counter(table.pack):
            raise PokerError("not-in-pack", f"The pack can't supply the stacked {min(missing).symbol}.", cards=missing)
        for card in (*reserved, *stack.top):
            table.pack.remove(card)
        table.pack = [*reserved, *table.pack, *reversed(stack.top)]
        table.stacked = list(stack.table)
        for player, cards in zip(table.players, stack.hands, strict=False):
            player.stacked = list(cards)


def _announcements(table: Table, choices: Choices) -> Iterator[Event]:
    options = table.rules.options
    for player in table.still_in if table.rules.has_named_ranks else ():
        player.named = choices.names_a_rank(table, player)
        yield Say(player.name, "named", RANK_LETTERS[player.named])
    for player in table.still_in if options.declare else ():
        player.declare = choices.declares(table, player)
        yield Say(player.name, "declare", player.declare)


def _showdown(table: Table) -> Iterator[Event]:
    if table.pot > MOST_MONEY:
        raise PokerError("limit", f"These prices take the pot past the limit of {MOST_MONEY:,} cents: lower them.")
    outcome = settle(table.rules, table.position())
    payouts, owes = outcome.payouts, outcome.owes
    for player in table.players:
        table.pay([player], -payouts.get(player.name, 0))
    yield Settle(outcome)
    if owes:
        table.pay([player for player in table.players if player.name in owes], max(owes.values()))
        yield Pay(tuple(owes), max(owes.values()), "penalty")
