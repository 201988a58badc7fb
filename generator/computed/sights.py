"""What one player can see at one moment of a deal: the words in which a line of advice says which hands it means."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from generator.tools.errors import BuildError
from pokerrules.basics.cards import RANK_LETTERS, SUIT_LETTERS, SUITS, Card, card_of, rank_of
from pokerrules.hands.hand import Hand
from pokerrules.parts.rankings.ranking import Band
from pokerrules.parts.shares import Share
from pokerrules.play.appraisal import score_of
from pokerrules.play.table import Player, Table
from pokerrules.play.tally import Showdown

WORDS = ("mine", "hole", "up", "table", "both", "others", "matches", "has", "at_least")  # of a `Sight`


class Cards:
    """Wild cards count in `size` and `wild`, and in nothing else."""

    def __init__(self, cards: Sequence[Card], wild_cards: frozenset[Card]) -> None:
        self.cards, self.wild_cards = cards, wild_cards
        self._ranks = [card.rank for card in cards if card not in wild_cards]
        self.size, self.wild = len(cards), len(cards) - len(self._ranks)

    def of(self, ranks: str, suits: str = SUIT_LETTERS) -> "Cards":
        """Just those of one rank, or of a range such as "A-5" or "T-A"."""
        wanted = _named(ranks, suits)
        return Cards([card for card in self.cards if card in wanted], self.wild_cards)

    @property
    def ranks(self) -> int:
        return len(set(self._ranks))

    @property
    def high(self) -> int:
        return max(self._ranks, default=0)

    @property
    def low(self) -> int:
        return min(self._ranks, default=0)

    @property
    def pair(self) -> int:
        """The rank of the highest, or 0."""
        return max([rank for rank in self._ranks if self._ranks.count(rank) > 1], default=0)

    @property
    def alike(self) -> int:
        return max(map(self._ranks.count, self._ranks), default=0)

    @property
    def run(self) -> int:
        """The most ranks in a row, with the ace high."""
        return max(map(len, f"{sum({1 << rank for rank in self._ranks}):b}".split("0")))

    @property
    def suits(self) -> int:
        return len(set(self._suits))

    @property
    def suited(self) -> int:
        return max(map(self._suits.count, SUITS))

    @property
    def _suits(self) -> list[int]:
        return [card.suit for card in self.cards if card not in self.wild_cards]


@cache
def _named(ranks: str, suits: str) -> frozenset[Card]:
    first, _, last = ranks.partition("-")
    span = range(RANK_LETTERS.index(first), rank_of(last) + 1) if last else [rank_of(first)]
    return frozenset(card_of(rank, SUIT_LETTERS.index(suit)) for rank in span for suit in suits)


class Bands:
    """The bar of the chart that each score falls in. Naming a hand is slow, and a score between two alike is alike."""

    def __init__(self, share: Share, showdowns: Sequence[Showdown]) -> None:
        self.share, self._showdowns = share, showdowns
        self._scores: list[int] = []
        self._bands: list[Band | None] = []

    def of(self, sight: "Sight") -> Band | None:
        score = sight.score
        at = bisect_left(self._scores, score)
        if at < len(self._scores) and (self._scores[at] == score or (at and self._bands[at - 1] == self._bands[at])):
            return self._bands[at]
        hand = sight.hand
        self._scores.insert(at, score)
        self._bands.insert(at, self.share.ranking.band(hand) if hand and (hand.qualifies or hand.key) else None)
        return self._bands[at]

    def named(self, name: str) -> Band:
        if name not in self._shown_down:
            raise BuildError(f'no hand was "{name}": say one of {", ".join(self._shown_down)}')
        return self._shown_down[name]

    @cached_property
    def _shown_down(self) -> dict[str, Band]:
        sights = (Sight(each, each.table, player, self) for each in self._showdowns for player in each.table.still_in)
        return {band.name.lower(): band for band in map(self.of, sights) if band}


@dataclass
class Sight:
    showdown: Showdown  # which the player is yet to come to
    scene: Table
    player: Player
    bands: Bands

    @cached_property
    def score(self) -> int:
        share = self.bands.share
        shown = self.showdown.outcome.scores.get(share.id, {}) if self.scene is self.showdown.table else {}
        return shown[self.player.name] if self.player.name in shown else score_of(self.scene, self.player, share)

    @property
    def hand(self) -> Hand | None:
        scene = self.scene
        return scene.rules.best_hand(scene.position(), scene.now, self.player.seat, self.bands.share)

    # The words

    @property
    def mine(self) -> Cards:
        return self._cards(self.player.cards)

    @property
    def hole(self) -> Cards:
        return self._cards(self.player.hidden)

    @property
    def up(self) -> Cards:
        return self._cards(self.player.shown)

    @property
    def table(self) -> Cards:
        return Cards(self.scene.face_up, self.scene.wild_for_all())

    @property
    def both(self) -> Cards:
        return self._cards(self.player.cards + self.scene.shared)

    @property
    def others(self) -> Cards:
        seen = [held.card for each in self._rivals for held in each.hand if held.shown or held.on_forehead]
        return Cards(seen, self.scene.wild_for_all())

    @property
    def matches(self) -> int:
        """How many of the player's cards pair one on the table."""
        ranks = {card.rank for card in self.scene.face_up}
        return sum(card.rank in ranks for card in self.player.cards)

    def has(self, *names: str) -> bool:
        return self.bands.of(self) in [self.bands.named(name) for name in names]

    def at_least(self, name: str) -> bool:
        least, band = self.bands.named(name), self.bands.of(self)
        return band is not None and band >= least

    @property
    def _rivals(self) -> list[Player]:
        return [each for each in self.scene.still_in if each is not self.player]

    def _cards(self, cards: Sequence[Card]) -> Cards:
        scene, player = self.scene, self.player
        wild = scene.wild_for(player, self.bands.share).difference(player.unpaid)
        return Cards(scene.now.living(tuple(cards)), wild)
