"""Playing one deal of any game, step by step."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from pokerrules.basics.cards import Card
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import quoted
from pokerrules.games.rules import Rules
from pokerrules.hands.packs import PACKS, full_pack
from pokerrules.parts.option_text import MOST_MONEY
from pokerrules.play import betting, dealing, exchanges, handless, knocking, offers, turning
from pokerrules.play.choices import Choices
from pokerrules.play.closing import announcements, close
from pokerrules.play.events import Event, Settle, Shuffle, event_json
from pokerrules.play.stakes import ANTE
from pokerrules.play.table import Player, Table
from pokerrules.showdown.request import write_request
from pokerrules.showdown.settle import Outcome
from pokerrules.showdown.verdict import verdict_of

NAMES = ("Ann", "Bob", "Cy", "Dee", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou")
FEWEST_PLAYERS = 2
MOST_HANDS = 60  # of a game that repeats
MOST_VOID = 12

# By the name of a step in a game's `deal`.
STEPS: dict[str, Callable[[Table, Choices, int], Iterator[Event]]] = {
    "down": dealing.down,
    "up": dealing.up,
    "up-or-down": dealing.up_or_down,
    "forehead": dealing.forehead,
    "hit": dealing.hit,
    "table": dealing.table_card,
    "extra-hand": dealing.extra_hand,
    "bet": betting.bet,
    "blinds": betting.blinds,
    "stake": betting.stake,
    "open": betting.open_with_a_pair,
    "hold-or-drop": betting.hold_or_drop,
    "draw": exchanges.draw,
    "take-one-or-two": exchanges.take_one_or_two,
    "replace": exchanges.replace_singly,
    "twist": exchanges.twist,
    "discard": exchanges.discard,
    "pass": exchanges.pass_left,
    "keep": exchanges.keep_some,
    "keep-or-pass": offers.keep_or_pass,
    "push": offers.push,
    "offer": offers.offer,
    "auction": offers.auction,
    "buy": offers.buy,
    "knock": knocking.knock,
    "widow": knocking.widow,
    "flip": turning.flip,
    "roll": turning.roll,
    "turn-to-beat": turning.turn_to_beat,
    "beat-the-card": turning.beat_the_card,
    "gather": turning.gather,
    "keep-or-swap": handless.keep_or_swap,
    "in-between": handless.in_between,
}


@dataclass(frozen=True)
class Stack:
    """Cards fixed beforehand for the first hand; the rest are shuffled. None leaves one place to chance."""

    hands: Sequence[Sequence[Card | None]] = ()  # by seat, in the order that each gets them from the pack
    table: Sequence[Card | None] = ()  # table cards, centre cards, an extra hand, a widow or a common card
    top: Sequence[Card] = ()  # the top of what is left


class Scene(NamedTuple):
    event: Event
    before: Table
    table: Table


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
    """One deal, or as many hands as it takes to win the pot. The same seed gives the same deal."""
    choices = seed if isinstance(seed, Choices) else Choices(seed if isinstance(seed, Random) else Random(seed))
    table, playing = sit_down(rules, players, choices, stack)
    events, scenes = [], []
    for event in playing:
        events.append(event)
        if watched:
            scenes.append(table.copy())
    outcome = next(event.outcome for event in reversed(events) if isinstance(event, Settle))
    return Played(tuple(events), table, outcome, tuple(scenes))


def sit_down(rules: Rules, players: int, choices: Choices, stack: Stack | None = None) -> tuple[Table, Iterator[Event]]:
    """A new table, and the events of its deal. The table changes as each is taken."""
    check_players(rules, players)
    table = Table(rules, [Player(name) for name in NAMES[:players]], [], chip=ANTE)
    return table, deal_at(table, choices, stack)


def check_players(rules: Rules, players: int) -> None:
    name, most = rules.game.name, rules.most_players
    if not rules.deal.steps:
        raise PokerError("bad-request", f"{name} has no fixed deal to play: choose a named game.")
    if most < FEWEST_PLAYERS:
        raise PokerError("conflict", f"The {PACKS[rules.options.pack].name} is too small for {name}: use a larger one.")
    if not FEWEST_PLAYERS <= players <= most:
        allowed = f"{FEWEST_PLAYERS} to {most}" if most > FEWEST_PLAYERS else str(most)
        raise PokerError("limit", f"{name} takes {allowed} players under these rules, not {quoted(players)}.")


def deal_at(table: Table, choices: Choices, stack: Stack | None) -> Iterator[Event]:
    """As many hands as it takes to win the pot."""
    rounds, series = table.rules.rounds, table.rules.series
    if series and series.counter:
        for player in table.players:
            setattr(player, series.counter, series.counts[0])
    showdowns = void = 0
    while True:
        table.rules, passes = rounds[0], table.passes
        yield from _gather_the_cards(table, choices, stack if table.hand == 1 else None)
        if table.hand == 1 or passes or (not void and _antes_again(table.rules)):
            yield from betting.antes(table)
        first = 0
        for rules in rounds:
            yield from _round(table, choices, rules, first, has_staked=bool(showdowns))
            if table.passes > passes:
                break
            yield from close(table, choices)
            showdowns, void, table.passes = showdowns + 1, void + 1 if table.now.void else 0, 0
            first = len(rules.deal.steps)
            if not table.pot or (rules is rounds[-1] and (choices.pat or not _goes_on(table, choices, void))):
                return
        table.hand += 1


def _round(table: Table, choices: Choices, rules: Rules, first: int, has_staked: bool) -> Iterator[Event]:
    """The steps from `first` to the next showdown. Whoever dropped in the round before is in again."""
    table.rules = rules
    for player in table.players:
        player.folded, player.named, player.declare = False, None, None
    for at, step in enumerate(rules.deal.steps[first:], first):
        if not table.is_over and not (has_staked and step.name == "stake"):
            table.step = at
            if at == len(rules.deal.steps) - 1 and rules.deal.ends_with_a_roll:
                yield from announcements(table, choices)
            yield from STEPS[step.name](table, choices, step.n)


def _antes_again(rules: Rules) -> bool:
    """After a showdown that has left a pot."""
    return rules.series.antes_again if rules.series else not rules.is_guts


def _goes_on(table: Table, choices: Choices, void: int) -> bool:
    """Players who never fold play one hand, since in Guts they would never empty the pot."""
    if table.hand >= MOST_HANDS or table.pot >= MOST_MONEY // 100:
        return False
    if void:
        return void < MOST_VOID
    return choices.folding and (not table.rules.is_guts or bool(table.rules.deal.total("hold-or-drop")))


def _gather_the_cards(table: Table, choices: Choices, stack: Stack | None) -> Iterator[Event]:
    """Turns against the pot go on through the deck."""
    held = [card for player in table.players for card in player.cards]
    table.players = [
        Player(each.name, net=each.net, bought=each.bought, legs=each.legs, lives=each.lives, out=each.lives == 0)
        for each in table.players
    ]
    if table.rules.handless and table.hand > 1:
        table.button = table.players.index(table.in_turn[0])
    if table.rules.takes_turns and len(table.pack) >= table.rules.deal.most_held:
        table.discards += held
    else:
        _shuffle(table, choices, stack)
        yield Shuffle(table.hand)


def _shuffle(table: Table, choices: Choices, stack: Stack | None) -> None:
    table.pack = list(full_pack(table.rules.options))
    choices.shuffle(table.pack)
    table.clear()
    if stack:
        reserved = [card for cards in (*stack.hands, stack.table) for card in cards if card]
        if missing := Counter([*reserved, *stack.top]) - Counter(table.pack):
            raise PokerError("not-in-pack", f"The deck can't supply the stacked {min(missing).symbol}.", cards=missing)
        for card in (*reserved, *stack.top):
            table.pack.remove(card)
        table.pack = [*reserved, *table.pack, *reversed(stack.top)]
        table.stacked = list(stack.table)
        for player, cards in zip(table.players, stack.hands, strict=False):
            player.stacked = list(cards)
