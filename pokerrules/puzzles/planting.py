"""Planting a bait in a draft, since the hands that teach are too rare to wait for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum
from itertools import permutations
from random import Random

from pokerrules.basics.cards import ACE, JOKER, SUITS, Card, card_of
from pokerrules.hands import standard as std
from pokerrules.hands.examples import best_example, random_example, worst_example
from pokerrules.hands.hand import HandClass
from pokerrules.hands.high import high_ladder
from pokerrules.hands.ladder import FREAKS
from pokerrules.hands.lows import low_ladder
from pokerrules.hands.wild import fixed_wild_cards
from pokerrules.parts.shares import Share
from pokerrules.puzzles.baits import CARD, FOLDED, GOOD, Cards, OfClass, Shape, Twin, Wanted, of
from pokerrules.puzzles.drafts import Draft

_PAIRS = (std.ONE_PAIR, std.TWO_PAIRS)
_EVERYDAY = (std.HIGH_CARD, *_PAIRS, *_PAIRS, std.THREE_OF_A_KIND, std.STRAIGHT, std.FLUSH, std.FULL_HOUSE)
_SAME_COLOURS = (3, 2, 1, 0)  # for each suit, the other of its colour

Found = tuple[Card, Wanted]


class Planter:
    """Plants one hand after another for one share, leaving alone what is planted already."""

    def __init__(self, draft: Draft, share: Share, focus: HandClass | None, rng: Random) -> None:
        self.draft = draft
        self._share = share
        self._focus = focus
        self._rng = rng
        self._fixed: set[int] = set()
        self._planted: list[Card] = []  # the latest shape's cards, the weightiest first

    def plant(self, seat: int, shape: Shape, like: int) -> None:
        """`like` is the seat that a twin copies."""
        if shape is FOLDED:
            self.draft = replace(self.draft, folded=seat)
        elif not self.draft.faces:
            return
        elif isinstance(shape, Twin):
            self._plant_twin(seat, shape, like)
        else:
            found = list(self._cards(shape))
            self._planted = [card for card, _ in found]
            usable = self._usable_places(seat, whole_hand=len(found) >= self._share.ranking.size)
            for card, wanted in found:
                if free := [at for at in self._marked(seat, wanted) or usable if at not in self._fixed]:
                    self._put(card, free[0])

    def _put(self, card: Card, place: int) -> None:
        for at, held in enumerate(self.draft.pack):
            if held is card and at not in self._fixed:
                self.draft = self.draft.swapped(place, at)
                self._fixed.add(place)
                return

    def _left(self) -> list[Card]:
        return [card for at, card in enumerate(self.draft.pack) if at not in self._fixed]

    def _mixed(self, places: Sequence[int]) -> list[int]:
        return self._rng.sample(places, len(places))

    def _lying(self, seat: int, faces: str) -> list[int]:
        """The places of a player's cards that lie so. Those that are turned over count as up."""
        draft, turned = self.draft, self.draft.rules.deal.turned
        lie = ("u" * turned).ljust(len(draft.faces), "d") if turned and faces == "u" else draft.faces
        return [at for at, face in zip(draft.places(seat), lie, strict=False) if face in faces]

    def _line(self) -> list[int]:
        """The places of some table cards that play together."""
        table, lines = list(self.draft.table_places), self._share.lines
        if self._share.source != "any" or lines == ():
            return []
        return table if lines is None else [table[spot - 1] for spot in self._rng.choice(lines)]

    def _usable_places(self, seat: int, whole_hand: bool) -> list[int]:
        share = self._share
        own = self._mixed(self._lying(seat, "d?" if share.source == "hole" else "du?"))
        if not whole_hand:
            return own
        if share.own:
            count = self._rng.choice(share.own)
            return self._mixed(own[:count] + self._mixed(self._line())[: share.ranking.size - count])
        return self._mixed(own + self._line())

    def _marked(self, seat: int, wanted: Wanted) -> list[int]:
        if wanted.lies == "anywhere":
            return []
        if wanted.lies == "table":
            table = self.draft.table_places
            return self._mixed([table[spot - 1] for spot in wanted.spots] or self._line() or table)
        places = self._lying(seat, "d" if wanted.lies == "down" else "u")
        return places[-1:] if wanted.lies == "last up" else self._mixed(places)

    def _cards(self, shape: Shape) -> Iterator[Found]:
        if isinstance(shape, Enum):
            return self._a_good_hand() if shape is GOOD else iter(())
        if isinstance(shape, OfClass):
            return ((card, CARD) for card in self._example(shape))
        return self._matching(shape)

    def _a_good_hand(self) -> Iterator[Found]:
        ranking, options, rng = self._share.ranking, self._share.options, self._rng
        if ranking.side == "high":
            everyday = [rung for rung in _EVERYDAY if rung in high_ladder(options).rungs]
            return self._cards(OfClass(self._focus or rng.choice(everyday)))
        if ranking.side == "low":
            ranks = rng.sample(low_ladder(options).ladder.scale.ranks[-ranking.size - 4 :], ranking.size)
            return self._matching(tuple(of(card_of(rank, 0).rank) for rank in sorted(ranks, reverse=True)))
        left = [card for card in self._left() if card.rank]
        some = rng.sample(left, min(len(left), 3 * ranking.size))
        return ((card, CARD) for card in ranking.keeps(some)[: ranking.size][::-1])

    def _example(self, shape: OfClass) -> Sequence[Card]:
        (rung, end), options = shape, self._share.options
        if rung.id in FREAKS and rung.id not in options.freaks:
            options = replace(options, freaks=(rung.id,))
        if end == "worst":
            hand = worst_example(rung, options)
            return self._resuited(hand.cards) if hand else ()
        if end == "best":
            hand = best_example(rung, options)
            return self._resuited([card for card in hand.cards if card.rank == hand.cards[0].rank]) if hand else ()
        hand = random_example(rung, options, self._rng, [self.draft.pack[at] for at in sorted(self._fixed)])
        return hand.cards if hand else ()

    def _matching(self, shape: Cards) -> Iterator[Found]:
        left, one_suit, wild = self._left(), self._rng.choice(SUITS), self._wild()
        self._rng.shuffle(left)
        highest, used = ACE - sum(each.above or 0 for each in shape), [0]
        for wanted in shape:
            if wanted.is_wild:
                fits = [card for card in left if card is JOKER or card in wild]
            elif wanted.among is not None:
                fits = [card for card in left if card in wanted.among]
            elif wanted.above is not None:
                fits = [card for card in left if card.rank == used[-1] + wanted.above]
            else:
                fits = [card for card in left if card.rank <= highest and card.rank not in used]
            if card := next((card for card in fits if card.suit == one_suit or not wanted.is_suited), None):
                left.remove(card)
                used.append(card.rank)
                yield card, wanted

    def _wild(self) -> frozenset[Card]:
        return fixed_wild_cards(self.draft.rules.standing_wild + self._share.options.wild)

    def _resuited(self, cards: Sequence[Card], first: Sequence[Sequence[int]] = ()) -> list[Card]:
        """The same ranks in other suits, changed throughout where the pack allows, so that a flush stays one."""
        left, orders = self._left(), list(permutations(SUITS))
        self._rng.shuffle(orders)
        for suits in (*first, *orders):
            changed = [card_of(card.rank, suits[card.suit]) if card.rank else card for card in cards]
            if all(card in left for card in changed):
                return changed
        changed = []
        for card in cards[: len(left)]:
            changed.append(next((each for each in left if each.rank == card.rank), left[0]))
            left.remove(changed[-1])
        return changed

    def _plant_twin(self, seat: int, twin: Twin, like: int) -> None:
        draft, rng = self.draft, self._rng
        places = list(draft.table_places if twin is Twin.OF_THE_TABLE else draft.places(like))
        planted = [at for at in places if draft.pack[at] in self._planted]
        if planted and twin not in (Twin.EXACT, Twin.OF_THE_TABLE):
            places = sorted(planted, key=lambda at: self._planted.index(draft.pack[at]))
        self._fixed.update(draft.places(like), draft.table_places)
        cards = self._resuited([draft.pack[at] for at in places], [_SAME_COLOURS])
        others = [card for card in self._left() if card not in cards]
        if twin is Twin.NEAR and others:
            at = rng.randrange(len(cards) // 2, len(cards))
            near = [card for card in others if card.suit == cards[at].suit and abs(card.rank - cards[at].rank) < 4]
            cards[at] = rng.choice(near or others)
        elif twin is Twin.WILD:
            cards[0] = rng.choice([card for card in others if card is JOKER or card in self._wild()] or cards[:1])
        in_place = twin is Twin.EXACT and draft.rules.faces_matter
        for card, place in zip(
            cards, draft.places(seat) if in_place else self._mixed(draft.places(seat)), strict=False
        ):
            self._put(card, place)
