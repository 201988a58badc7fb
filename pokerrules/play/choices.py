"""The players' choices. They are simple and sensible, and know only the cards that a player could see."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from pokerrules.basics.cards import KING, RANK_LETTERS, Card
from pokerrules.hands.packs import PACKS
from pokerrules.hands.wild import lowest_rank
from pokerrules.parts.effects.demands import ChangeWild
from pokerrules.parts.position import BOTH
from pokerrules.parts.rankings.ranking import qualifies
from pokerrules.play.appraisal import aim, is_hopeless, score_of, sorted_out, standing
from pokerrules.play.table import Player, Table

_SECOND_THOUGHTS = 0.25  # how often a player with a poor hand lets it go, as few do at a friendly table
_THRIFT = 0.15  # how often a player saves the price of a wild card


@dataclass(frozen=True)
class Choices:
    """Subclass this to script a choice."""

    rng: Random
    folding: bool = True  # False: nobody folds or drops
    pat: bool = False  # True: everybody keeps the cards that they were dealt first, wherever the game allows

    def folds(self, table: Table, player: Player) -> bool:
        if not self.folding or self.rng.random() > _SECOND_THOUGHTS:
            return False
        rules = table.rules
        if rules.deal.total("beat-the-card"):
            best = max(card.rank for each in table.players for card in each.shown)
            return best >= KING and all(card.rank < best for card in player.shown) and self.rng.random() < 0.5
        if rules.deal.total("gather"):
            return len(player.hand) > 1 and _largest_group(player) + 2 <= max(map(_largest_group, table.still_in))
        if rules.deal.total("turn-to-beat"):
            return len(player.hidden) < 2 and is_hopeless(table, player, player.shown)
        return bool(player.hand) and is_hopeless(table, player, player.cards)

    def discards(self, table: Table, player: Player, most: int) -> list[Card]:
        return [] if self.pat else sorted_out(table, player, player.cards)[1][-most:]

    def worst(self, table: Table, player: Player, count: int, cards: Sequence[Card] = ()) -> list[Card]:
        """The cards that must go, from the player's hand or from these."""
        cards = cards or player.cards
        kept, rest = (list(cards), []) if self.pat else sorted_out(table, player, cards)
        return (kept + rest)[len(cards) - count :]

    def keeps(self, table: Table, player: Player, card: Card) -> bool:
        """A card that is wild, makes a pair, or is near the end of the pack that wins."""
        ranks, sides = PACKS[table.rules.options.pack].ranks, [share.ranking.side for share in table.rules.shares]
        few = len(ranks) // 3
        good = ranks[:few] * ("high" in sides) + ranks[-few:] * ("low" in sides)
        if any(each.rank == card.rank for each in player.cards):
            return self.pat or "high" in sides
        return self.pat or card.rank in good or card in table.wild_for(player)

    def takes_the_waste(self, table: Table, player: Player, card: Card) -> bool:
        """Only a card that makes a pair or better is worth more than an unknown one."""
        cards = [*player.cards, card]
        if self.pat or card in self.worst(table, player, 1, cards):
            return False
        kept, _ = sorted_out(table, player, cards)
        return card in kept and (len(kept) > 2 or len({each.rank for each in kept}) < len(kept))

    def takes_up(self, table: Table, player: Player) -> bool:
        """Face up protects a wild rank in the hole; face down may bring a high spade."""
        options, hole = table.rules.options, player.hidden
        rank = lowest_rank(hole, options.ace_is_lowest)
        if "lowest-hole-rank" in options.wild and [card.rank for card in player.cards].count(rank) > 1:
            return True
        if shares := [share for share in table.rules.shares if share.source == "hole"]:
            return any(share.ranking.has_a_start(hole) for share in shares)
        return self.rng.random() < 0.5

    def takes_bonus_up(self, table: Table, player: Player) -> bool:
        return self.rng.random() < 0.3

    def buys_wild(self, table: Table, player: Player) -> bool:
        return self.rng.random() > _THRIFT

    def new_wild_rank(self, table: Table, player: Player, offer: ChangeWild) -> tuple[str, str] | None:
        """The wild rank to replace and its replacement, if that gives the player more wild cards."""
        shown = [RANK_LETTERS[card.rank] for card in player.shown]
        barred = (*offer.wild, *offer.barred)
        ranks = [RANK_LETTERS[rank] for rank in reversed(PACKS[table.rules.options.pack].ranks)]
        new = max((rank for rank in ranks if rank not in barred), key=shown.count)
        rivals = [RANK_LETTERS[card.rank] for each in table.still_in for card in each.shown]
        old = min(offer.wild, key=lambda rank: (shown.count(rank), -rivals.count(rank)))
        return (old, new) if shown.count(new) > shown.count(old) else None

    def holds(self, table: Table, player: Player) -> bool:
        """About one hand at the table is worth holding, and a bold player holds a little more."""
        nerve = self.rng.uniform(0.6, 2) / len(table.players)
        if not self.folding or self.rng.random() < 0.02:
            return True
        return max(standing(table, player, share) for share in table.rules.shares) >= 1 - nerve

    def swaps_for_the_widow(self, table: Table, player: Player) -> bool:
        return not self.pat and standing(table, player, aim(table, player.cards)) < 0.25

    def knocks(self, table: Table, player: Player, turns: int) -> bool:
        """A player settles for less as the turns go by."""
        return self.pat or standing(table, player, aim(table, player.cards)) > 1.02 - 0.05 * turns

    def declares(self, table: Table, player: Player) -> str:
        standings = {
            share.id: standing(table, player, share) / (1 if qualifies(score_of(table, player, share)) else 2)
            for share in table.rules.shares
        }
        return BOTH if min(standings.values()) > 0.6 else max(standings, key=standings.__getitem__)

    def names_a_rank(self, table: Table, player: Player) -> int:
        share = next(share for share in table.rules.shares if "named-rank" in share.options.wild)
        ranks = sorted({card.rank for card in player.cards + table.shared if card.rank}) or [KING]
        return max(ranks, key=lambda rank: score_of(table, replace(player, named=rank), share))


def _largest_group(player: Player) -> int:
    ranks = [card.rank for card in player.cards]
    return max(map(ranks.count, ranks), default=0)
