"""The table at play/. A `hand` is a record, which each call plays from its start; a `seed` only decides what is new."""

from random import Random
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import counted, money
from pokerrules.games.call import call
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.house.document import read_house
from pokerrules.house.house import differences
from pokerrules.parts.option_text import read_options
from pokerrules.play.live.minds import HABITS
from pokerrules.play.live.record import Record, read_record
from pokerrules.play.live.replay import replay
from pokerrules.play.live.seating import seated, stacks_after, stakes_of
from pokerrules.views.cards import prose
from pokerrules.views.live.coach import coach_view
from pokerrules.views.live.debrief import debrief_view
from pokerrules.views.live.frames import Json, frames, question_view, result


def deal(
    game: Any,
    seed: int,
    options: object = None,
    name: str = "",
    stakes: object = None,
    opponents: int = 3,
    chips: dict[str, int] | None = None,
    pot: int = 0,
) -> Json:
    """`stakes` are those fields of a house. `chips` and `pot` are as the last deal's `ending` gave them."""
    rules = rules_for(find_game(game), read_options(options))
    record = seated(rules, stakes_of(read_house(stakes or {})), opponents, chips or {})
    return turn(record.to_json() | {"name": name, "pot": pot}, seed)


def turn(hand: object, seed: int, move: str | None = None, resume: bool = False) -> Json:
    """What follows the `move`. With none, the deal from its start or, to `resume` it, from that of its latest hand."""
    record = read_record(hand)
    record.person.moves += [] if move is None else [move]
    played = replay(record, Random(seed))
    table, since = played.table, 0 if move is None else played.decisions[-1].at
    if resume:
        since = next(at for at, each in enumerate(played.scenes) if each.table.hand == table.hand)
    ending = {"words": result(table), "chips": stacks_after(record, table), "pot": table.pot}
    return {
        "hand": record.to_json(),
        "about": _about(record),
        "frames": list(frames(played, since)),
        **({"question": question_view(table, played.question)} if played.question else {"ending": ending}),
    }


def coach(hand: object) -> str:
    return coach_view(replay(read_record(hand), Random(0)))


def debrief(hand: object) -> str:
    played = replay(read_record(hand), Random(0))
    if played.question:
        raise PokerError("bad-request", "This hand isn't over yet.")
    return debrief_view(played)


def _about(record: Record) -> Json:
    rules, stakes = record.rules, record.stakes
    game = rules.game
    bets = money(stakes.min_bet) + f" to {money(stakes.max_bet)}" * (stakes.max_bet > stakes.min_bet)
    return {
        "name": record.name or game.name,
        "call": prose(game.call if game.in_the_book and not differences(rules) else call(rules)),
        "page": game.in_the_book and f"games/{game.id}/",
        "stakes": f"The ante is {money(stakes.ante)}. A bet or a raise is {bets}, with "
        f"{counted(stakes.raises, 'raise')} a round. Whoever runs out buys {money(stakes.stack)} more.",
        "opponents": [f"{each.name} {HABITS[each.style]}." for each in record.seats if each.style],
        "mostOpponents": rules.most_players - 1,
    }
