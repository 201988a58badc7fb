"""Mistakes about what falls between two posts, and what it pays."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pokerrules.basics.cards import ACE, LOW_ACE, Card
from pokerrules.parts.rankings.between import BETWEEN, OUTSIDE, POST, Between, Fall
from pokerrules.puzzles.baits import CARD, NEXT_RANK, SAME_RANK, Bait, spelt
from pokerrules.puzzles.misreadings.bends import recast, sharing
from pokerrules.puzzles.misreadings.misreading import Bend, Misreading, Subject, of_ranking

_HOW_TO_PLAY, _FINE_PRINT = "games/in-between/#how-to-play", "games/in-between/#the-fine-print"
_A_MATCH = Bait((CARD, SAME_RANK))


@dataclass(frozen=True)
class _AceLow(Between):
    def height(self, card: Card) -> int:
        return LOW_ACE if card.rank == ACE else card.rank


@dataclass(frozen=True)
class _PostsAre(Between):
    taken_for: Fall = POST

    def pays(self, fall: Fall) -> int:
        return (self.taken_for if fall is POST else fall).pays


@dataclass(frozen=True)
class _CountingThePosts(Between):
    def odds(self, posts: Sequence[Card]) -> Counter[Fall]:
        return Counter(BETWEEN if fall is POST else fall for fall in super().odds(posts).elements())


@dataclass(frozen=True)
class _AlwaysABet(Between):
    def has_room(self, posts: Sequence[Card]) -> bool:
        return True


@of_ranking.register
def _between(ranking: Between, subject: Subject) -> Iterator[Misreading]:
    def reading(kind: type[Between], **fields: Fall) -> Bend:
        return sharing(subject.share, ranking=recast(ranking, kind, **fields))

    yield Misreading(
        "ace-low-post",
        "counting the ace as the lowest card",
        "The ace is always high, above the king, even beside a deuce.",
        _FINE_PRINT,
        reading(_AceLow),
        "order",
        (Bait(spelt("A")),),
    )
    yield Misreading(
        "bet-with-no-room",
        "playing out posts that have no room between them",
        "With a pair or neighbors the turn passes. Any bet goes back, and a third card counts for nothing.",
        _FINE_PRINT,
        reading(_AlwaysABet),
        "pot",
        (Bait((CARD, NEXT_RANK)), _A_MATCH),
    )
    for id, mistake, taken_for in (
        ("post-pays-single", "charging only the bet for hitting a post", OUTSIDE),
        ("post-is-between", "counting a post as between", BETWEEN),
    ):
        rule = "A card of the same rank as either post loses, and costs twice the bet."
        bend = reading(_PostsAre, taken_for=taken_for)
        yield Misreading(id, mistake, rule, _HOW_TO_PLAY, bend, "pot", (_A_MATCH,), tie_break=True)
    yield Misreading(
        "posts-counted-as-winners",
        "counting the cards that match a post",
        "Only the ranks strictly between the posts win. A card that matches one costs double.",
        _FINE_PRINT,
        reading(_CountingThePosts),
        "hand",
    )
