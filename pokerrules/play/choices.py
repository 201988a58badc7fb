"""The players' choices. They are simple and sensible, and know only the cards that a player could see."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random

from pokerrules.basics.cards import KING, RANK_LETTERS, RANKS, Card
from pokerrules.hands.holding import holding
from pokerrules.hands.packs import PACKS
from pokerrules.hands.wild import lowest_rank
from pokerrules.parts.effects.demands import ChangeWild
from pokerrules.parts.position import BOTH
from pokerrules.parts.rankings.ranking import qualifies
from pokerrules.parts.steps import MOST_HELD
from pokerrules.play.appraisal import (
    aim,
    appeal,
    is_hopeless,
    is_wanted,
    odds_of_a_card,
    promise,
    prospects,
    score_of,
    sorted_out,
    standing,
)
from pokerrules.play.stakes import ANTE, BET, PURSE, Terms
from pokerrules.play.table import Player, Table

_SECOND_THOUGHTS = 0.25  # how often a player with a poor hand lets it go, as few do at a friendly table
_THRIFT = 0.15  # how often a player saves the price of a card that would help
_PATIENCE = 3  # the most cards that a player replaces one at a time


@dataclass(frozen=True)
class Choices:
    """Subclass this to script a choice."""

    rng: Random
    folding: bool = True  # False: nobody folds or drops
    pat: bool = False  # True: one hand, in which all keep the cards that they were dealt first, if they may

    def shuffle(self, cards: list[Card]) -> None:
        self.rng.shuffle(cards)

    def wagers(self, table: Table, player: Player, terms: Terms) -> int | None:
        """What they put in, or None to fold. They bet if nobody has, and never raise."""
        if terms.more and not terms.bets:
            return terms.more.nearest(BET)
        return None if terms.to_call and not terms.is_first and self.folds(table, player) else terms.to_call

    def folds(self, table: Table, player: Player) -> bool:
        if not self.folding or self.rng.random() > _SECOND_THOUGHTS:
            return False
        rules = table.rules
        if rules.deal.total("beat-the-card"):
            best = max((card.rank for each in table.players for card in each.shown), default=0)
            return best >= KING and all(card.rank < best for card in player.shown) and self.rng.random() < 0.5
        if rules.deal.total("gather"):
            return len(player.hand) > 1 and _largest_group(player) + 2 <= max(map(_largest_group, table.still_in))
        if rules.deal.total("turn-to-beat"):
            return len(player.hidden) < 2 and is_hopeless(table, player, player.shown)
        if any(held.on_forehead for held in player.hand):
            return prospects(table, player) < 0.25
        return bool(player.hand) and is_hopeless(table, player, player.cards)

    def discards(self, table: Table, player: Player, most: int) -> list[Card]:
        return [] if self.pat else sorted_out(table, player, player.cards)[1][-most:]

    def worst(self, table: Table, player: Player, count: int, cards: Sequence[Card] = ()) -> list[Card]:
        """The cards that must go, from the player's hand or from these."""
        cards = cards or player.cards
        kept, rest = (list(cards), []) if self.pat else sorted_out(table, player, cards)
        return (kept + rest)[len(cards) - count :]

    def replaces(self, table: Table, player: Player, so_far: int) -> list[Card]:
        """One card or none."""
        return self.discards(table, player, 1) if so_far < _PATIENCE else []

    def stacks(self, table: Table, player: Player) -> list[Card]:
        """In the order to be turned: the best cards last."""
        return self.worst(table, player, len(player.hand))[::-1]

    def leaves_in_the_widow(self, table: Table, player: Player) -> list[Card]:
        return self.worst(table, player, len(table.on_offer), player.cards + table.on_offer)

    def throws_away(self, table: Table, player: Player, count: int) -> list[Card]:
        """The down cards that the hand can best do without."""

        def without(cards: Sequence[Card]) -> float:
            imagined = player.copy()
            imagined.give_up(cards)
            return promise(table, imagined)

        poorest = self._poorest_hole_cards(table, player)
        by_score = not self.pat and (table.shared or table.rules.faces_matter)
        return list(max(combinations(poorest[: count + 3], count), key=without)) if by_score else poorest[:count]

    def flips(self, table: Table, player: Player, count: int) -> list[Card]:
        """The cards that give least away, unless it matters to the hand which are up."""

        def showing(cards: Sequence[Card]) -> float:
            imagined = player.copy()
            for card in cards:
                imagined.flip(card)
            return promise(table, imagined)

        poorest = self._poorest_hole_cards(table, player)
        if self.pat or not table.rules.faces_matter:
            return poorest[:count][::-1]
        return list(max(combinations(poorest[: count + 3], count), key=showing))

    def _poorest_hole_cards(self, table: Table, player: Player) -> list[Card]:
        if self.pat:
            return player.hidden[::-1]
        order = self.worst(table, player, len(player.hand))
        return sorted(player.hidden, key=order.index, reverse=True)

    def twists(self, table: Table, player: Player, price: int) -> Card | None:
        spare = self.discards(table, player, 1)
        return spare[0] if spare and price <= PURSE and self.rng.random() > _THRIFT else None

    def hits(self, table: Table, player: Player) -> bool:
        """A card is taken if it is likelier to help than to hurt, unless the hand is good as it is."""
        if self.pat:
            return bool(player.stacked)
        if not player.hand or len(player.hand) >= MOST_HELD:
            return not player.hand
        wants = False
        for share in table.rules.shares:
            helps, hurts = odds_of_a_card(table, player, share)
            if helps < 0.5 and standing(table, player, share) >= 0.7:
                return False
            is_short = len(player.hand) < share.ranking.size
            wants = wants or is_short or (helps > hurts and helps > 0.25)
        return wants

    def keeps(self, table: Table, player: Player, card: Card) -> bool:
        """An up card that is offered."""
        return self.pat or (is_wanted(table, player, card) and appeal(table, player, card) > 0)

    def bids(self, table: Table, player: Player) -> int:
        """More, the more that the best card on offer stands out from the rest."""
        if self.pat:
            return 0
        appeals = [appeal(table, player, card) for card in table.on_offer]
        edge = max(appeals) - sum(appeals) / len(appeals)
        return ANTE * round(edge * self.rng.uniform(3, 9))

    def picks(self, table: Table, player: Player) -> Card:
        return table.on_offer[0] if self.pat else max(table.on_offer, key=lambda card: appeal(table, player, card))

    def buys(self, table: Table, player: Player, prices: Sequence[int], top_price: int) -> int | None:
        """The place of the card on sale that is the best value, or None for the top of the pack."""
        if self.pat:
            return None
        values: dict[int | None, float] = {None: 0.5 - top_price / (10 * BET)}
        for place, (card, price) in enumerate(zip(table.for_sale, prices, strict=True)):
            values[place] = appeal(table, player, card) - price / (10 * BET)
        return max(values, key=values.__getitem__)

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
        options = table.rules.options
        return options.cents(options.wild_price, table.pot) <= PURSE and self.rng.random() > _THRIFT

    def pays_to_stay(self, table: Table, player: Player, price: int) -> bool:
        """The dearer it is, the better the hand must be."""
        if price > PURSE or not self.folding:
            return price <= PURSE
        return price <= BET or prospects(table, player) > self.rng.uniform(0.4, 1) * price / (price + 3 * BET)

    def new_wild_rank(self, table: Table, player: Player, offer: ChangeWild) -> tuple[str, str] | None:
        """The wild rank to replace and its replacement, if that gives the player more wild cards."""
        shown = [RANK_LETTERS[card.rank] for card in player.shown]
        barred = (*offer.wild, *offer.barred)
        ranks = [RANK_LETTERS[rank] for rank in reversed(PACKS[table.rules.options.pack].ranks)]
        new = max((rank for rank in ranks if rank not in barred), key=shown.count, default="")
        rivals = [RANK_LETTERS[card.rank] for each in table.still_in for card in each.shown]
        old = min(offer.wild, key=lambda rank: (shown.count(rank), -rivals.count(rank)))
        return (old, new) if new and shown.count(new) > shown.count(old) and offer.price <= PURSE else None

    def holds(self, table: Table, player: Player) -> bool:
        """About one hand at the table is worth holding, and a bold player holds a little more."""
        nerve = self.rng.uniform(0.6, 2) / len(table.still_in)
        if not self.folding or self.rng.random() < 0.02:
            return True
        return prospects(table, player) >= 1 - nerve

    def swaps(self, table: Table, player: Player, gave_up: Card | None) -> bool:
        """The more players, the lower a card can be and still be safe. It is sure to be, above one just given up."""
        ranking = table.rules.shares[0].ranking
        held, *known = (ranking.best(holding([card])) for card in (*player.cards, *filter(None, [gave_up])))
        if self.pat or not held or any(each and each.strength < held.strength for each in known):
            return False
        return held.key[0] < 1 + len(RANKS) / len(table.still_in)

    def bets_against_the_pot(self, table: Table, edge: float) -> int:
        """All of it with the odds clearly on their side, half with the odds about even, and otherwise the least."""
        half = max(ANTE, table.pot // 2 // ANTE * ANTE)
        return min(table.pot, PURSE, table.pot if edge > 0.1 else half if edge > -0.2 else ANTE)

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
