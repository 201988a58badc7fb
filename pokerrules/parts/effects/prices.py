"""Up cards that cost money."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Self

from pokerrules.basics.cards import RANK_LETTERS, RANKS, Card
from pokerrules.basics.words import a, capital, counted, listed, money
from pokerrules.hands.wild import fixed_wild_cards, wild_words
from pokerrules.options.declaration import POT, Price
from pokerrules.parts.asks import CARDS, Ask
from pokerrules.parts.deal import Deal
from pokerrules.parts.effects import demands
from pokerrules.parts.effects.demands import Demand
from pokerrules.parts.effects.effect import Effect, Entries, Now, Upshot
from pokerrules.parts.exposed import Exposed
from pokerrules.parts.keys import Keys
from pokerrules.parts.option_text import read_price
from pokerrules.parts.position import Position

_PRICES = (5, 10, 25, 50, 100, 200)  # those that the builder offers


def costs(price: Price) -> str:
    """As it follows "must": "pay 5¢", "match the pot"."""
    return f"pay {money(price)}" if isinstance(price, int) else "match the pot"


@dataclass(frozen=True)
class PayOrFold(Effect):
    on, do = "up", "pay-or-fold"
    keys = ("cards", "price")
    label = "An up card must be paid for, or you fold"
    asks = (CARDS, Ask("price", "It costs", [*((cents, money(cents)) for cents in _PRICES), (POT, "The whole pot")]))

    price: Price = 0

    @classmethod
    def read(cls, keys: Keys) -> Self:
        return replace(
            super().read(keys), price=read_price(keys["price"], f"{keys.within('price')}it", "bad-recipe", 1)
        )

    @property
    def heeds(self) -> tuple[str, ...]:
        return () if isinstance(self.price, int) else ("cap",)

    def demands(self, so_far: tuple[Card, ...], now: Now) -> Iterator[Demand]:
        if so_far[-1] in self.triggers:
            yield demands.PayOrFold(self.price)

    @property
    def rule(self) -> str:
        return f"Whoever gets {a(self.one)} face up must {costs(self.price)} or fold."


@dataclass(frozen=True)
class PayForWild(Effect):
    """Its cards are wild, but one that comes face up only if it is paid for."""

    on, do = "up", "pay-for-wild"
    label = "Wild cards cost money face up"
    keys = ("cards",)
    makes_wild = True

    may_change: bool = False  # then `ChangeWild` answers for what is wild
    tolled: frozenset[Card] = frozenset()  # whoever won't pay for one of these folds

    def among(self, effects: Sequence[Effect]) -> Effect:
        tolled = frozenset(card for each in effects if isinstance(each, PayOrFold) for card in each.triggers)
        return replace(self, may_change=any(isinstance(each, ChangeWild) for each in effects), tolled=tolled)

    @property
    def heeds(self) -> tuple[str, ...]:
        return ("wild-price",) if isinstance(self.options.wild_price, int) else ("wild-price", "cap")

    def upshot(self, now: Now, exposed: Iterable[Exposed], position: Position) -> Upshot:
        return Upshot(self, wild=() if self.may_change else self.cards)

    def demands(self, so_far: tuple[Card, ...], now: Now) -> Iterator[Demand]:
        wild = fixed_wild_cards(_changing(now)) if self.may_change else self.triggers
        if so_far[-1] in wild - fixed_wild_cards(self.options.wild):
            yield demands.PayForWild(self.options.wild_price)

    def may_go_unpaid(self, card: Card) -> bool:
        return card in self.triggers or (RANK_LETTERS[card.rank] in self.options.wild and card not in self.tolled)

    @property
    def rule(self) -> str:
        price = self.options.wild_price
        wild = f"We play {listed(map(wild_words, self.cards))} wild"
        return f"{wild}, but for one that comes face up you must {costs(price)}." if price else f"{wild}."

    @property
    def what_is_wild(self) -> str:
        wild = listed(map(wild_words, self.cards)) + " at first" * self.may_change
        return wild + ", if those that come face up are paid for" * bool(self.options.wild_price)


@dataclass(frozen=True)
class ChangeWild(Effect):
    """Its owner may replace one of the ranks that `PayForWild` makes wild. Only the host can say what they became."""

    on, do = "up", "change-wild"
    label = "An up card lets you change a wild rank"
    keys = ("cards",)
    makes_wild = takes_wild_now = True

    start: Entries = ()
    barred: Entries = ()  # ranks that do something else

    def among(self, effects: Sequence[Effect]) -> Effect:
        start = tuple(entry for each in effects if isinstance(each, PayForWild) for entry in each.cards)
        busy = (entry for each in effects if each.on == "up" for entry in each.cards)
        barred = tuple(dict.fromkeys(entry for entry in busy if len(entry) == 1 and entry not in start))
        return replace(self, start=start, barred=barred)

    def misfit(self, deal: Deal, effects: Sequence[Effect]) -> str:
        paid = [each for each in effects if isinstance(each, PayForWild)]
        if len(paid) != 1 or not all(len(entry) == 1 for entry in self.start):
            return "it changes the ranks of one pay-for-wild effect: give the game exactly one, with whole ranks"
        if sum(each.takes_wild_now for each in effects) > 1:
            return "no other up card may decide what is wild: leave one of the two effects out"
        return super().misfit(deal, effects)

    @property
    def heeds(self) -> tuple[str, ...]:
        return ("change-price",)

    def upshot(self, now: Now, exposed: Iterable[Exposed], position: Position) -> Upshot:
        return Upshot(self, wild=self.start)

    def demands(self, so_far: tuple[Card, ...], now: Now) -> Iterator[Demand]:
        if so_far[-1] in self.triggers:
            yield demands.ChangeWild(self.options.change_price, _changing(now), self.barred)

    def may_go_unpaid(self, card: Card) -> bool:
        """Any other rank may have been wild for a while."""
        return bool(card.rank) and RANK_LETTERS[card.rank] not in self.barred

    @property
    def wild_answers(self) -> list[Entries]:
        ranks = (RANK_LETTERS[rank] for rank in reversed(RANKS))
        return list(combinations((rank for rank in ranks if rank not in self.barred), len(self.start)))

    @property
    def wild_answers_in_words(self) -> str:
        return counted(len(self.start), "rank") + f", but not {listed(self.barred, 'or')}" * bool(self.barred)

    @property
    def rule(self) -> str:
        price = self.options.change_price
        return capital(f"{a(self.one)} face up lets you change a wild rank{f', for {money(price)}' * bool(price)}.")


def _changing(now: Now) -> Entries:
    return next((each.wild for each in now.upshots if isinstance(each.effect, ChangeWild)), ())
