"""Planting cards in a draft, since the hands that teach are too rare to wait for.

A shape is a class's id, perhaps after `best` or `worst`; `any`; `low`; one of the `TWINS` of the hand planted
before; or cards.

A card is a rank, `.` for any rank, `=` for the rank before, `+` for the next rank up, `*` for a wild card, or `Jk`.
A suit may follow, or `x` for one suit throughout. Last may come where it lies: `^` face up, `$` the last face up,
`_` face down, `t` on the table, or `!` the last on the table.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from random import Random

from pokerrules.basics.cards import JOKER, RANK_LETTERS, SUIT_LETTERS, SUITS, Card, card_of, rank_of
from pokerrules.hands.examples import best_example, random_example, worst_example
from pokerrules.hands.hand import HandClass
from pokerrules.hands.high import high_ladder
from pokerrules.hands.ladder import CLASSES, FREAKS
from pokerrules.hands.lows import low_ladder
from pokerrules.hands.wild import fixed_wild_cards
from pokerrules.parts.position import Position
from pokerrules.puzzles.drafts import Draft

TWINS = ("twin", "near-twin", "wild-twin", "twin-but-spares")
_CARD = re.compile(r"(Jk|[2-9TJQKA.=+*])([cdhsx]?)([\^$_t!]?)")
_EVERYDAY = ("high-card", *("one-pair", "two-pairs") * 2, "three-of-a-kind", "straight", "flush", "full-house")
_SAME_COLOURS = (3, 2, 1, 0)  # for each suit, the other of its colour

Wanted = tuple[Card, str]  # a card, and where it is to lie


class Planter:
    """Plants one hand after another, leaving alone what is planted already."""

    def __init__(self, draft: Draft, focus: HandClass | None, rng: Random) -> None:
        self.draft = draft
        self._options = draft.rules.options
        self._focus = focus
        self._rng = rng
        self._fixed: list[int] = []
        self._planted: list[Card] = []  # the latest shape's cards, most telling first

    def plant(self, seat: int, shape: str, like: int) -> None:
        """`like` is the seat that a twin copies."""
        if not self.draft.rules.deal.faces:
            return
        if shape in TWINS:
            self._plant_twin(seat, shape, like)
            return
        wanted = list(self._cards(shape))
        self._planted = [card for card, _ in wanted]
        usable = self._usable_places(seat, whole_hand=len(wanted) >= self._options.hand_size)
        for card, where in wanted:
            if free := [at for at in self._marked(seat, where) or usable if at not in self._fixed]:
                self._put(card, free[0])

    def _put(self, card: Card, place: int) -> None:
        for at, held in enumerate(self.draft.pack):
            if held is card and at not in self._fixed:
                self.draft = self.draft.swapped(place, at)
                self._fixed.append(place)
                return

    def _left(self) -> list[Card]:
        return [card for at, card in enumerate(self.draft.pack) if at not in self._fixed]

    def _mixed(self, places: Sequence[int]) -> list[int]:
        return self._rng.sample(places, len(places))

    def _usable_places(self, seat: int, whole_hand: bool) -> list[int]:
        draft = self.draft
        own, table = self._mixed(draft.places(seat)), list(draft.table_places)
        if not whole_hand or not draft.rules.shares_the_table:
            return own
        if draft.rules.layout.lines:
            table = [table[spot - 1] for spot in self._rng.choice(draft.rules.layout.lines)]
        if self._options.use == "two-and-three":
            return self._mixed(own[:2] + self._mixed(table)[:3])
        return self._mixed(own + table)

    def _marked(self, seat: int, where: str) -> list[int]:
        faces = list(zip(self.draft.places(seat), self.draft.rules.deal.faces, strict=True))
        up, table = [at for at, face in faces if face == "u"], list(self.draft.table_places)
        down = [at for at, face in faces if face == "d"]
        return self._mixed({"^": up, "$": up[-1:], "_": down, "t": table, "!": table[-1:], "": []}[where])

    def _cards(self, shape: str) -> Iterator[Wanted]:
        if shape == "any":
            shape = self._any()
        if shape == "low":
            ranks = low_ladder(self._options).ladder.scale.ranks[-self._options.hand_size - 4 :]
            picked = self._rng.sample(ranks, self._options.hand_size)
            shape = " ".join(RANK_LETTERS[rank] for rank in sorted(picked))
        if shape.rpartition(" ")[2] in CLASSES:
            return ((card, "") for card in self._example(shape))
        return self._spelt(shape)

    def _any(self) -> str:
        if self._focus:
            return self._focus.id
        if self.draft.rules.shares[0].ranking.plain_pack_only:
            return "zebra" if "zebra" in self.draft.rules.shares[0].ranking.id else ""
        if self.draft.rules.poker_share("low") and (self._options.split == "low" or self._rng.randrange(2)):
            return "low"
        in_play = [rung.id for rung in high_ladder(self._options).rungs]
        return self._rng.choice([id for id in _EVERYDAY if id in in_play])

    def _example(self, shape: str) -> Sequence[Card]:
        (end, _, id), options = shape.rpartition(" "), self._options
        if id in FREAKS and id not in options.freaks:
            options = replace(options, freaks=(id,))
        if end == "worst":
            hand = worst_example(CLASSES[id], options)
            return self._resuited(hand.cards) if hand else ()
        if end == "best":  # only its leading rank: the rest is left to chance
            hand = best_example(CLASSES[id], options)
            return self._resuited([card for card in hand.cards if card.rank == hand.cards[0].rank]) if hand else ()
        hand = random_example(CLASSES[id], options, self._rng, [self.draft.pack[at] for at in self._fixed])
        return hand.cards if hand else ()

    def _spelt(self, shape: str) -> Iterator[Wanted]:
        left, rank, one_suit = self._left(), 0, self._rng.choice(SUITS)
        self._rng.shuffle(left)
        wild, used = self._wild(), []
        for letter, suit, where in _CARD.findall(shape):
            if letter in ("*", "Jk"):
                fits = [card for card in left if card is JOKER or (letter == "*" and card in wild)]
            elif letter == ".":
                room = rank_of("A") - shape.count("+")
                fits = [card for card in left if 0 < card.rank <= room and card.rank not in used]
            else:
                rank = rank if letter == "=" else rank + 1 if letter == "+" else rank_of(letter)
                fits = [card for card in left if card.rank == rank]
            if suit:
                fits = [card for card in fits if card.suit == (one_suit if suit == "x" else SUIT_LETTERS.index(suit))]
            if fits:
                left.remove(fits[0])
                used.append(rank := fits[0].rank)
                yield fits[0], where

    def _wild(self) -> frozenset[Card]:
        return fixed_wild_cards(self.draft.rules.always_wild + self.draft.rules.now(Position(())).wild)

    def _resuited(self, cards: Sequence[Card], first: Sequence[Sequence[int]] = ()) -> list[Card]:
        """The same ranks in other suits, changed throughout where the pack allows, so that a flush stays one."""
        left, orders = self._left(), list(permutations(SUITS))
        self._rng.shuffle(orders)
        for suits in (*first, *orders):
            changed = [card_of(card.rank, suits[card.suit]) if card.rank else card for card in cards]
            if all(card in left for card in changed):
                return changed
        changed = []
        for card in cards:
            changed.append(next((each for each in left if each.rank == card.rank), left[0]))
            left.remove(changed[-1])
        return changed

    def _plant_twin(self, seat: int, shape: str, like: int) -> None:
        draft, rng = self.draft, self._rng
        places = list(draft.places(like))
        if shape != "twin" and (telling := [at for at in places if draft.pack[at] in self._planted]):
            places = sorted(telling, key=lambda at: self._planted.index(draft.pack[at]))
        self._fixed += [at for at in (*draft.places(like), *draft.table_places) if at not in self._fixed]
        cards = self._resuited([draft.pack[at] for at in places], [_SAME_COLOURS])
        others = [card for card in self._left() if card not in cards]
        if shape == "near-twin":
            at = rng.randrange(len(cards) // 2, len(cards))
            near = [card for card in others if card.suit == cards[at].suit and abs(card.rank - cards[at].rank) < 4]
            cards[at] = rng.choice(near or others)
        elif shape == "wild-twin":
            cards[0] = rng.choice([card for card in others if card is JOKER or card in self._wild()] or cards[:1])
        for card, place in zip(cards, self._mixed(draft.places(seat)), strict=False):
            self._put(card, place)
