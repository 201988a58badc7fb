"""Playing a record from its start, up to the first question that the person has yet to answer."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import gcd
from random import Random
from typing import NamedTuple

from pokerrules.basics.cards import Card, card_named
from pokerrules.basics.errors import PokerError
from pokerrules.basics.persons import YOU
from pokerrules.play.choices import Choices
from pokerrules.play.dealer import Scene, deal_at
from pokerrules.play.events import Event
from pokerrules.play.live.minds import mind_of
from pokerrules.play.live.questions import Asking, Question, Think
from pokerrules.play.live.record import Record
from pokerrules.play.live.sight import imagined
from pokerrules.play.table import Player, Table


class Decision(NamedTuple):
    """One of the person's."""

    at: int  # how many scenes came before it
    table: Table
    question: Question
    answer: str


class Replay(NamedTuple):
    scenes: list[Scene]
    table: Table  # as it stands
    decisions: list[Decision]
    question: Question | None  # None: the deal is over
    think: Think | None = None  # how an opponent would answer it


class _Waiting(Exception):
    def __init__(self, question: Question, think: Think) -> None:
        self.question, self.think = question, think


@dataclass(frozen=True, kw_only=True)
class Recorded(Asking):
    """Shuffles and answers come from the record. Past its end they are made, by the `minds`, and added to it."""

    record: Record
    minds: Mapping[str, Choices]
    scenes: list[Scene] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)
    used: Counter[str] = field(default_factory=Counter)  # answers by a player's name, and shuffles under ""

    def deal(self) -> tuple[Table, Iterator[Event]]:
        record = self.record
        players = [Player(each.name if each.name in self.minds else YOU, bought=each.chips) for each in record.seats]
        chip = gcd(record.stakes.chip, record.pot)
        table = Table(record.rules, players, [], record.pot, chip, record.stakes, for_chips=True)
        return table, deal_at(table, self, record.stack)

    def shuffle(self, cards: list[Card]) -> None:
        decks = self.record.decks
        if self.used[""] == len(decks):
            super().shuffle(cards)
            decks.append("".join(map(str, reversed(cards))))
        deck = decks[self._next("")]
        texts = [deck[at : at + 2] for at in range(0, len(deck), 2)]
        if sorted(texts) != sorted(map(str, cards)):
            raise _misfit()
        cards[:] = map(card_named, reversed(texts))

    def answer(self, table: Table, player: Player, question: Question, think: Think) -> str:
        if (only := question.only_answer) is not None:
            return only
        name, mind = player.name, self.minds.get(player.name)
        moves = (next(each for each in self.record.seats if each.name == name) if mind else self.record.person).moves
        if self.used[name] == len(moves):
            if not mind:
                raise _Waiting(question, think)
            seen = imagined(table, name, mind.rng)
            moves.append(think(mind, seen, seen.player(name)))
        if not question.allows(answer := moves[self._next(name)]):
            raise _misfit()
        if not mind:
            self.decisions.append(Decision(len(self.scenes), table.copy(), question, answer))
        return answer

    def _next(self, name: str) -> int:
        self.used[name] += 1
        return self.used[name] - 1


def replay(record: Record, rng: Random) -> Replay:
    """The record gains whatever is shuffled, and whatever opponents decide, on the way."""
    minds = {each.name: mind_of(each.style, rng) for each in record.seats if each.style}
    choices = Recorded(rng, record=record, minds=minds)
    (table, events), scenes = choices.deal(), choices.scenes
    try:
        for event in events:
            after = table.copy()
            scenes.append(Scene(event, scenes[-1].table if scenes else after, after))
    except _Waiting as waiting:
        return Replay(scenes, table, choices.decisions, waiting.question, waiting.think)
    if len(choices.decisions) < len(record.person.moves):
        raise _misfit()
    return Replay(scenes, table, choices.decisions, None)


def _misfit() -> PokerError:
    return PokerError("bad-request", "This hand can't be played as it is written: a card or a move doesn't fit.")
