"""For the shortcut: what the effects have done in each deal of a batch. Deals in which they did alike share a stage."""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import repeat
from operator import add, eq

from pokerrules.basics.cards import Card
from pokerrules.chances.blanks import CARDS, GAP, Blanks
from pokerrules.games.rules import Rules
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.exposed import TABLE, Exposed, Exposures
from pokerrules.parts.position import changed

RANKS = bytes(CARDS[number].rank if number in CARDS else 0 for number in range(256))  # by a card's number
_FEW_DEALS = 100  # too few for many steps to come twice
_MOST_REMEMBERED = 20_000


class Stage:
    def __init__(self, rules: Rules, now: Now) -> None:
        self.now = now
        self.wild = [rules.wild_for_all(now, share) for share in rules.shares]
        self.living = _living(now.dead)
        self.ending = now.pot_stays, now.scoopers
        self.next: dict[Hashable, Stage] = {}  # by the next card exposed


@lru_cache(maxsize=256)
def _living(dead: tuple[int, ...]) -> bytes:
    """By a card's number: the same, or a gap if it is dead."""
    return bytes([GAP if RANKS[number] in dead else number for number in range(256)])


class Stages:
    """Forgetful effects are followed card by card, and asked only about a new step. Others are shown each deal."""

    def __init__(self, blanks: Blanks) -> None:
        rules, self._blanks = blanks.rules, blanks
        by_effect = {each: places for each in rules.effects if (places := blanks.watched_by(each))}
        watched = set().union(*by_effect.values())
        self._steps = [
            (at, each) for at, each in enumerate(Exposures(rules.deal, blanks.numbered)) if each.card in watched
        ]
        self._is_fixed = watched.isdisjoint(blanks.places)
        # A kill would send an effect that sees the whole table back to look again.
        self._is_forgetful = watched.isdisjoint(blanks.spare) and all(
            each.is_forgetful and not (each.sees_the_table and rules.may_kill) for each in by_effect
        )
        self._sees_pairs = any(each.sees_pairs for each in by_effect)
        self._known: dict[Hashable, Stage] = {}
        # To an effect, cards of one rank are alike unless only some of them set it off.
        alike: dict[Hashable, Card] = {}
        self._stand_ins = bytearray(256)
        for card in CARDS.values() if watched else ():
            self._stand_ins[card] = alike.setdefault((card.rank, *[card in each.triggers for each in by_effect]), card)

    def of(self, rows: Sequence[bytes], columns: list[bytes]) -> list[Stage]:
        blanks = self._blanks
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        if self._is_fixed:
            return [self._stage(blanks.now)] * len(rows)
        if not self._is_forgetful or len(rows) < _FEW_DEALS:
            return [self._stage(blanks.rules.now(blanks.filled(row))) for row in rows]
        first = next(nth for nth, (_, each) in enumerate(self._steps) if each.card in blanks.places)
        stages = [self._after(rows[0], self._steps[first][0])] * len(rows)
        for at, exposed in self._steps[first:]:
            stages = [
                stage.next.get(card) or stage.next.setdefault(card, self._after(row, at + 1))
                for stage, card, row in zip(stages, self._as_seen(exposed, columns), rows, strict=False)
            ]
        return stages

    def _as_seen(self, exposed: Exposed, columns: list[bytes]) -> Iterable[Hashable]:
        """For each deal, all that an effect can tell of the card in this place."""
        cards = columns[exposed.card].translate(self._stand_ins)
        if exposed.owner == TABLE:
            return zip(cards, repeat(tuple(len(exposed.so_far) in each.spots for each in self._blanks.rules.effects)))
        if not self._sees_pairs:
            return cards
        *earlier, ranks = [columns[place].translate(RANKS) for place in exposed.so_far]
        alike: Iterable[int] = repeat(0)
        for column in earlier:
            alike = map(add, alike, map(eq, column, ranks))
        return zip(cards, alike, strict=False)

    def _after(self, row: bytes, count: int) -> Stage:
        """When so many cards of this deal have been exposed."""
        rules, position = self._blanks.rules, self._blanks.filled(row)
        exposed = list(Exposures(rules.deal, position))[:count]
        turned = sum([each.owner == TABLE for each in exposed])
        return self._stage(rules.now(changed(position, table=position.table[:turned]), exposed))

    def _stage(self, now: Now) -> Stage:
        done = [(frozenset(each.wild), each.waiting, each.void, each.pot_stays) for each in now.upshots]
        key = (frozenset(now.dead), now.scoopers, tuple(done))
        return self._known.get(key) or self._known.setdefault(key, Stage(self._blanks.rules, now))
