"""A watched deal as a run of moments, each with its line of commentary."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pokerrules.basics.cards import Card, rank_plural
from pokerrules.basics.words import capital, listed
from pokerrules.play import events as happened
from pokerrules.play.dealer import Played
from pokerrules.play.events import Event
from pokerrules.play.table import Table
from pokerrules.showdown.settle import Outcome
from pokerrules.views.event_words import say, say_together

_CONSEQUENCES = (
    happened.WildChange,
    happened.BuyWild,
    happened.ChangeRank,
    happened.Out,
    happened.PotStays,
    happened.Lead,
    happened.Knock,
    happened.Pay,
)


class Moment(NamedTuple):
    words: str
    table: Table  # afterwards
    new_cards: tuple[Card, ...]  # where to look
    outcome: Outcome | None  # at a showdown


def commentary(played: Played) -> Iterator[Moment]:
    """Cards dealt face down go by in one moment, and what a card sets off belongs to that card's moment."""
    events, scenes, at = played.events, played.scenes, 0
    while at < len(events):
        first, before = at, scenes[max(at - 1, 0)]
        at += 1
        while at < len(events) and _at_once(events[first], events[at], scenes[at]):
            at += 1
        run = events[first:at]
        together = _at_once(run[0], run[0], scenes[first])
        sentences = [say_together(run, scenes[at - 1]) if together else say(run[0], before, scenes[first])]
        while at < len(events) and _follows(events[at], events[at - 1]):
            if isinstance(bet := events[at], happened.Bet) and bet.reason == "leader":
                sentences.pop()  # the bet says who has taken the lead
            sentences.append(say(events[at], scenes[at - 1], scenes[at]))
            at += 1
        if not isinstance(run[0], happened.Say):
            sentences += _own_wild_ranks(before, scenes[at - 1])
        outcome = run[0].outcome if isinstance(run[0], happened.Settle) else None
        yield Moment(" ".join(filter(None, sentences)), scenes[at - 1], tuple(_new_cards(run)), outcome)


def _follows(event: Event, previous: Event) -> bool:
    if isinstance(event, happened.Bet):
        return isinstance(previous, happened.Keep | happened.Match | happened.Lead)
    return isinstance(event, _CONSEQUENCES) or (isinstance(event, happened.Reveal) and event.pile == "centre")


def _at_once(first: Event, event: Event, table: Table) -> bool:
    return bool(kind := _kind_of_run(first, table)) and kind == _kind_of_run(event, table)


def _kind_of_run(event: Event, table: Table) -> str:
    step = table.rules.deal.steps[table.step].name
    match event:
        case happened.DealCard(up=False, reason="") | happened.Lay():
            return "dealing"
        case happened.Reveal(pile="table"):
            return "turning the table"
        case happened.Pass() | happened.Turn() if step in ("pass", "roll"):
            return step
        case happened.Say(field=field):
            return field
    return ""


def _new_cards(run: Sequence[Event]) -> Iterator[Card]:
    for event in run:
        match event:
            case happened.DealCard(card=card) if len(run) == 1:
                yield card
            case happened.Turn(card=card) | happened.Keep(card=card) | happened.Match(card=card):
                yield card
            case happened.Reveal(cards=cards) | happened.Pass(cards=cards) | happened.Exchange(took=cards):
                yield from cards


def _own_wild_ranks(before: Table, after: Table) -> Iterator[str]:
    if after.rules.deal.total("turn-to-beat"):  # nobody knows theirs yet
        return
    changes = []
    for was, player in zip(before.players, after.players, strict=True):
        old, new = (after.rules.personal_ranks(each.seat, after.now) for each in (was, player))
        for entry, rank in new.items():
            if rank and rank != old.get(entry):
                lost = f" in place of {rank_plural(old[entry])}" if old.get(entry) else ""
                changes.append((rank_plural(rank), f"for {player.name}{lost}"))
    if changes:
        said = [f"{rank} {'' if at else 'are now wild '}{whose}" for at, (rank, whose) in enumerate(changes)]
        yield f"{capital(listed(said))}."
