"""The ways in which a misreading bends the rules. Most keep to bare scores, since naming a hand is slow."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields, replace
from functools import lru_cache, reduce
from typing import Any, TypeVar

from pokerrules.games.rules import NOTHING_YET, Rules
from pokerrules.hands.hand import Hand
from pokerrules.hands.holding import Holding
from pokerrules.parts.effects.effect import Effect, Entries, Now, Upshot
from pokerrules.parts.exposed import Exposed
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.rankings.ranking import QUALIFIES, Claim, ShareRanking, qualifies
from pokerrules.parts.shares import Share
from pokerrules.puzzles.misreadings.misreading import Bend

T = TypeVar("T")
Scores = dict[str, int]
_ANYONE = Seat("anyone", (), ())


@dataclass(frozen=True, eq=False)
class ReadShare(Share):
    """A share as somebody reads it. It remembers hands, since most misreadings leave most of them alone."""

    reclaim: Callable[[Seat, Holding], Holding] | None = None
    reread: Callable[[Holding, int | None], Hand | None] | None = None
    rescore: Callable[[Scores, Sequence[Claim]], Scores] | None = None

    def claimed(self, claims: Sequence[Claim]) -> Sequence[Claim]:
        if not self.reclaim:
            return claims
        return [Claim(seat, [self.reclaim(seat, cards) for cards in holdings]) for seat, holdings in claims]

    def scores(self, claims: Sequence[Claim]) -> Scores:
        claims = self.claimed(claims)
        if self.ranking.race:
            scores = self.ranking.scores(claims)
        else:
            scores = {seat.name: score for seat, held in claims if (score := self._best_score(held)) is not None}
        return self.rescore(scores, claims) if self.rescore else scores

    def _best_score(self, holdings: list[Holding]) -> int | None:
        if not self.reread:
            return true_score(self.ranking, *holdings)
        return max((score for cards in holdings if (score := self._read(cards)[0]) is not None), default=None)

    def _read(self, cards: Holding) -> tuple[int | None, Hand | None]:
        score = true_score(self.ranking, cards)
        hand = self.reread(cards, score and strength_in(score)) if self.reread else None
        return self.ranking.worth(hand) if hand else score, hand

    def hands(self, claims: Sequence[Claim]) -> dict[str, Hand]:
        if self.ranking.race:
            return self.ranking.hands(claims)
        made = {seat.name: self._best_hand(holdings) for seat, holdings in self.claimed(claims)}
        return {name: hand for name, hand in made.items() if hand}

    def _best_hand(self, holdings: list[Holding]) -> Hand | None:
        if not self.reread:
            return true_hand(self.ranking, *holdings)
        cards = max(holdings, key=lambda cards: self._read(cards)[0] or -QUALIFIES)
        return self._read(cards)[1] or true_hand(self.ranking, cards)


@lru_cache(maxsize=2048)
def true_score(ranking: ShareRanking, *lines: Holding) -> int | None:
    return ranking.scores([Claim(_ANYONE, list(lines))]).get(_ANYONE.name)


@lru_cache(maxsize=512)
def true_hand(ranking: ShareRanking, *lines: Holding) -> Hand | None:
    return ranking.hands([Claim(_ANYONE, list(lines))]).get(_ANYONE.name)


def strength_in(score: int) -> int:
    return score - QUALIFIES * qualifies(score)


def recast(part: Any, kind: type[T], **changes: Any) -> T:
    """The same share, ranking or effect, as a subclass of its own."""
    return kind(**{each.name: getattr(part, each.name) for each in fields(part)} | changes)


def as_read(share: Share) -> ReadShare:
    return share if isinstance(share, ReadShare) else recast(share, ReadShare)


@lru_cache(maxsize=32)
def remembering(rules: Rules) -> Rules:
    """The same rules, for a search."""
    return replace(rules, shares=tuple(map(as_read, rules.shares)))


def in_turn(*bends: Bend) -> Bend:
    return lambda rules: reduce(lambda bent, bend: bend(bent), bends, rules)


# One share


def sharing(share: Share, **changes: Any) -> Bend:
    def bend(rules: Rules) -> Rules:
        shares = (replace(as_read(each), **changes) if each.id == share.id else each for each in rules.shares)
        return replace(rules, shares=tuple(shares))

    return bend


def ranking(share: Share, **changes: Any) -> Bend:
    return sharing(share, ranking=replace(share.ranking, **changes))


def playing(share: Share, **options: Any) -> Bend:
    return ranking(share, options=replace(share.options, **options))


def claiming(share: Share, cards: Callable[[Seat, Holding], Holding]) -> Bend:
    """The wrong cards are played, or the wrong ones are wild."""
    return sharing(share, reclaim=cards)


def reading(share: Share, hand: Callable[[Holding, int | None], Hand | None]) -> Bend:
    """`hand` is given some cards and their true strength. It says what they are taken for, or None if they aren't."""
    return sharing(share, reread=hand)


def comparing(share: Share, scores: Callable[[Scores, Sequence[Claim]], Scores]) -> Bend:
    """`scores` is given the true ones, by player."""
    return sharing(share, rescore=scores)


def weighing(share: Share, strength: Callable[[int], int]) -> Bend:
    """The right cards are played, but given the wrong strength."""

    def weighed(score: int) -> int:
        return strength(strength_in(score)) + QUALIFIES * qualifies(score)

    return comparing(share, lambda scores, claims: {name: weighed(score) for name, score in scores.items()})


def weighing_hands(share: Share, strength: Callable[[Hand], int]) -> Bend:
    """The same, where a bare strength doesn't say enough."""

    def hand(cards: Holding, truly: int | None) -> Hand | None:
        made = true_hand(share.ranking, cards)
        return made and replace(made, strength=strength(made))

    return reading(share, hand)


def breaking_ties(share: Share, by: Callable[[Hand, Claim], int]) -> Bend:
    """`by` gives a number from 0 to 15, and the greater wins."""

    def parted(scores: Scores, claims: Sequence[Claim]) -> Scores:
        values, new = list(scores.values()), {}
        for claim in (claim for claim in claims if claim.seat.name in scores):
            score = scores[claim.seat.name]
            hand = true_hand(share.ranking, *claim.holdings) if values.count(score) > 1 else None
            new[claim.seat.name] = score + 15 * strength_in(score) + (by(hand, claim) if hand else 0)
        return new

    return comparing(share, parted)


# The whole deal


def cooking(**recipe: Any) -> Bend:
    """For the keys that no share or effect is built from."""
    return lambda rules: replace(rules, recipe=replace(rules.recipe, **recipe))


def without(effect: Effect) -> Bend:
    return lambda rules: replace(rules, effects=tuple(each for each in rules.effects if each is not effect))


@dataclass(frozen=True)
class _Afterthought(Effect):
    on = do = ""

    change: Callable[[Now, Position], Now] = lambda now, position: now

    def after(self, now: Now, exposed: Iterable[Exposed], position: Position) -> Now:
        return self.change(now, position)


def afterwards(change: Callable[[Now, Position], Now]) -> Bend:
    """`change` is given what the effects have truly done."""
    return lambda rules: replace(rules, effects=(*rules.effects, _Afterthought(change=change)))


def making_wild(effect: Effect, entries: Callable[[Position, Upshot], Entries]) -> Bend:
    """`entries` is given what this effect has truly done."""

    def change(now: Now, position: Position) -> Now:
        upshots = (
            each._replace(wild=entries(position, each)) if each.effect is effect else each for each in now.upshots
        )
        return reduce(Now.plus, upshots, NOTHING_YET)

    return afterwards(change)


def putting_out(is_out: Callable[[Seat, Now, Position], bool]) -> Bend:
    """Besides those who are truly out; but never everybody."""

    def change(now: Now, position: Position) -> Now:
        out = tuple(seat.name for seat in position.seats if seat.name in now.out or is_out(seat, now, position))
        return now._replace(out=out) if len(out) < len(position.seats) else now

    return afterwards(change)
