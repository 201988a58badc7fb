"""The end of a hand: what players announce, what the judge is shown, and who is paid."""

from collections.abc import Iterator
from dataclasses import replace

from pokerrules.basics.cards import RANK_LETTERS, UNSEEN
from pokerrules.basics.errors import PokerError
from pokerrules.parts.option_text import MOST_MONEY
from pokerrules.parts.position import Position, Seat
from pokerrules.play.choices import Choices
from pokerrules.play.dealing import turn_the_extra_hand
from pokerrules.play.events import Event, Pay, Say, Settle
from pokerrules.play.table import Player, Table
from pokerrules.showdown.effect_checks import check_knowable
from pokerrules.showdown.settle import settle


def close(table: Table, choices: Choices) -> Iterator[Event]:
    if not table.is_over:
        yield from announcements(table, choices)
    if not table.now.void and (table.rules.is_guts or not table.is_over):
        yield from turn_the_extra_hand(table)
    if table.pot > MOST_MONEY:
        raise PokerError("limit", f"These prices take the pot past the limit of {MOST_MONEY:,} cents: lower them.")
    outcome = settle(table.rules, _for_the_judge(table))
    payouts, owes = outcome.payouts, outcome.owes
    for player in table.players:
        table.pay([player], -payouts.get(player.name, 0))
        if (series := table.rules.series) and outcome.reckoning and player.name in outcome.reckoning.counters:
            setattr(player, series.counter, outcome.reckoning.counters[player.name])
    yield Settle(outcome)
    if owes:
        table.pay([player for player in table.players if player.name in owes], max(owes.values()))
        for name, cents in outcome.collects.items():
            table.pay([table.player(name)], -cents)
        yield Pay(tuple(owes), max(owes.values()), "penalty")


def announcements(table: Table, choices: Choices) -> Iterator[Event]:
    if any(player.named or player.declare for player in table.still_in):  # before the last card was rolled
        return
    for player in table.still_in if table.rules.has_named_ranks else ():
        player.named = choices.names_a_rank(table, player)
        yield Say(player.name, "named", RANK_LETTERS[player.named])
    declaring = table.still_in if table.rules.options.declare else []
    for player, way in [(each, choices.declares(table, each)) for each in declaring]:  # all at once
        player.declare = way
        yield Say(player.name, "declare", way)


def _for_the_judge(table: Table) -> Position:
    rules = table.rules
    # A race may be won before everybody has had a card.
    seats = tuple([_as_listed(table, each) for each in table.players if each.hand or each.folded or not rules.is_race])
    position = replace(table.position(), seats=seats)
    if rules.takes_wild_now and not table.is_over and not _says_what_is_wild(table, position):
        return replace(position, wild_now=table.wild_to_tell)
    return position


def _as_listed(table: Table, player: Player) -> Seat:
    deal, hand = table.rules.deal, player.hand
    if deal.total("flip"):
        hand = sorted(hand, key=lambda held: not held.down)
    if deal.turned and any(each.sees_faces for each in table.rules.effects):  # the judge takes these to have shown
        hand = [
            held._replace(card=UNSEEN) if at < deal.turned and not held.shown else held for at, held in enumerate(hand)
        ]
    seat = (player if hand is player.hand else replace(player, hand=hand)).seat
    is_short = player.is_all_in and player.is_in and any(each.put_in > player.put_in for each in table.still_in)
    return replace(seat, all_in=table.claim(player.put_in)) if is_short else seat


def _says_what_is_wild(table: Table, position: Position) -> bool:
    now = table.rules.now(position)
    try:
        check_knowable(table.rules, position, now)
    except PokerError:
        return False
    return now.wild == table.now.wild
