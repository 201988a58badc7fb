"""What is still to happen in a deal, if nobody folds, draws or passes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from pokerrules.chances.choosing import Chooser
from pokerrules.chances.progress import progress, table_steps, unlisted
from pokerrules.games.rules import Rules, still_in
from pokerrules.parts.deal import Deal
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.position import Position
from pokerrules.showdown.settle import is_shown

MIDDLE = -1  # in place of a seat


class Move(NamedTuple):
    at: int  # the place of its step in the deal
    seat: int
    deed: Literal["down", "up", "table", "discard", "flip", "pick-up"]
    how_many: int = 1

    @property
    def takes_a_card(self) -> bool:
        return self.deed in ("down", "up", "table")


class Rest:
    """The rest of a deal: its `moves` in order, from a `position` in which no hand has a gap."""

    def __init__(self, rules: Rules, position: Position, now: Now) -> None:
        deal = rules.deal
        is_on = is_shown(rules, position, now, still_in(position, now))
        found = progress(rules, position, now) if is_on else {}
        self.rules = rules
        self.progress = {at: found[seat.name] for at, seat in enumerate(position.seats) if seat.name in found}
        seats = [found[seat.name].seat if seat.name in found else seat for seat in position.seats]
        self.position = replace(position, seats=tuple(seats))
        self.pack = unlisted(rules, self.position)

        self.table_steps = table_steps(rules)
        moves = [Move(at, MIDDLE, "table") for at in self.table_steps[len(position.table) :] if is_on]
        moves += [move for seat, each in self.progress.items() for move in _for_a_hand(deal, seat, each.steps)]
        self.moves = sorted(moves)
        # A move before the latest that the cards show has been made already, though nobody listed its card.
        self.reached = max([(each.steps - 1, seat) for seat, each in self.progress.items()], default=(0, 0))
        self.last_card = (
            max(at for at, step in enumerate(deal.steps) if step.kind.gains) if deal.has_common_card else -1
        )

        fatal = [each for each in rules.effects if each.may_put_out and not deal.turned]
        self.fatal = [(each, min(each.spots, default=0)) for each in fatal]  # with how many table cards each waits for
        self.sees_faces = any(each.sees_faces for each in rules.effects)
        self.has_centre_cards = rules.has_centre_cards
        self.earners = [card for card in self.pack if card in rules.earners]  # those that may yet earn an extra card
        self.brings_cards = bool(rules.earners) or self.has_centre_cards
        deeds = {move.deed for move in moves}
        self.has_choices = "discard" in deeds or ("flip" in deeds and (rules.faces_matter or self.brings_cards))
        self.chooser = Chooser(rules)


def _for_a_hand(deal: Deal, seat: int, behind: int) -> Iterator[Move]:
    """Each step is known by what it does to the faces of a hand. A card that may be taken either way comes down."""
    for at in range(behind, len(deal.steps)):
        before, after = deal.stages[at : at + 2]
        if len(after) > len(before):
            yield Move(at, seat, "up" if after[-1] == "u" else "down")
        elif len(after) < len(before):
            yield Move(at, seat, "discard", len(before) - len(after))
        elif after.count("u") > before.count("u"):
            yield Move(at, seat, "flip", after.count("u") - before.count("u"))
        elif before.strip("d") and not after.strip("d"):
            yield Move(at, seat, "pick-up")
