"""A link to a puzzle. It holds the position itself, so it outlives any change in how puzzles are made."""

import json
import re
from typing import Any
from urllib.parse import parse_qs, quote

from pokerrules.basics.cards import UNSEEN
from pokerrules.basics.errors import PokerError
from pokerrules.games.rules import Rules
from pokerrules.parts.position import Position
from pokerrules.puzzles.betting_round import read_betting
from pokerrules.puzzles.drafts import MOST_SEATS
from pokerrules.puzzles.kinds import KIND_NAMES, WHO_WINS
from pokerrules.puzzles.kinds.kind import Kind
from pokerrules.puzzles.puzzle import Puzzle, pose
from pokerrules.puzzles.topics import Topic, find_topic, game_topic, with_a_deal
from pokerrules.showdown.checks import check
from pokerrules.showdown.json_text import read_json
from pokerrules.showdown.limits import LARGEST_REQUEST
from pokerrules.showdown.request import read_request
from pokerrules.showdown.settle import settle

VERSION = "1"
_LONGEST = LARGEST_REQUEST  # since it may hold a recipe
_PUNCTUATION = re.compile(r"[^0-9A-Za-z}]+$")  # of the sentence that a link was sent in
_DAMAGED = "Part of this puzzle's link is missing or damaged: ask for it to be sent again."


def puzzle_link(puzzle: Puzzle) -> str:
    """From the site's root."""
    betting = f"&betting={_quoted(puzzle.scene.betting.to_json())}" if puzzle.scene.betting else ""
    topic = "" if puzzle.topic.is_game else f"&topic={puzzle.topic.id}"
    share = f"&share={puzzle.scene.about + 1}" * bool(puzzle.scene.about)
    about = f"{topic}{share}{betting}&seat={puzzle.scene.hero + 1}"
    return f"quiz/#v={VERSION}&kind={puzzle.kind.id}{about}&request={_quoted(puzzle.request)}"


def _quoted(value: object) -> str:
    return quote(json.dumps(value, separators=(",", ":")), safe=":,")


def read_link(link: str) -> Puzzle:
    """The puzzle in a link, or in the part of one after its `#`."""
    if len(link) > _LONGEST:
        raise PokerError("limit", "This link is too long to be a puzzle's.")
    fields = {name: _PUNCTUATION.sub("", values[0]) for name, values in parse_qs(link.rpartition("#")[2]).items()}
    if fields.get("v", VERSION) != VERSION:
        raise PokerError("bad-request", "This link is from a newer edition of the book: reload the page and try again.")
    if not {"v", "kind", "seat", "request"} <= fields.keys():
        raise PokerError("bad-request", _DAMAGED)
    try:
        kind = KIND_NAMES.find(fields["kind"])
        rules, position = read_request(read_json(fields["request"]))
        seats = position.seats
        rules = with_a_deal(rules, max(len(seats[0].cards), rules.options.hand_size))
        check(rules, position)
        topic = find_topic(fields["topic"]) if "topic" in fields else game_topic(rules)
        betting = read_betting(read_json(fields.get("betting", "")), rules, position) if kind.is_mid_hand else None
    except PokerError as error:  # its words are for somebody who wrote the request, and no player did
        raise PokerError(error.code, _DAMAGED) from error

    hero, about = _place(fields["seat"], len(seats)), _place(fields.get("share", "1"), len(rules.shares))
    if (
        hero is not None
        and about is not None
        and topic.fits(rules)
        and _can_be_asked(topic, kind, rules, position, about)
    ):
        puzzle = pose(topic, kind, rules, position, hero, about, betting=betting)
        if puzzle:
            return puzzle
    raise PokerError("bad-request", "The cards in this link don't make a puzzle with one right answer.")


def _place(written: str, count: int) -> int | None:
    return {str(at + 1): at for at in range(count)}.get(written)


def _can_be_asked(topic: Topic, kind: Kind[Any], rules: Rules, position: Position, about: int) -> bool:
    if kind.is_about_chips:  # which offers no choices where the scene is unfit
        return topic.is_game and kind.applies(rules) and not about
    seats, may_fold = position.seats, kind is WHO_WINS and rules.recipe.must_show
    if not kind.applies(rules) or not (
        kind.asks_about(rules, rules.shares[about]) if kind.is_about_one_share else not about
    ):
        return False
    all_seen = all(UNSEEN not in (*seat.cards, *position.table) and not seat.all_in for seat in seats)
    if position.common or not all_seen or (any(seat.folded for seat in seats) and not may_fold):
        return False
    outcome = settle(rules, position)
    return kind.suited_to(rules).seats(rules, 2) <= len(seats) <= MOST_SEATS and bool(
        outcome.scores or (outcome.now.void and kind is WHO_WINS)
    )
