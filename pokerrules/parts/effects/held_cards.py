"""What a player's own cards do to their fortunes: earn a card, put them out, spoil the deal or take the whole pot."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from pokerrules.basics.cards import Card
from pokerrules.basics.persons import do
from pokerrules.basics.words import a, capital, number
from pokerrules.hands.packs import full_pack
from pokerrules.hands.wild import several_of
from pokerrules.parts.asks import CARDS, Ask
from pokerrules.parts.deal import Deal
from pokerrules.parts.effects import demands
from pokerrules.parts.effects.demands import Demand
from pokerrules.parts.effects.effect import Effect, Now, Upshot
from pokerrules.parts.exposed import Exposed
from pokerrules.parts.keys import Keys
from pokerrules.parts.position import Position
from pokerrules.parts.steps import MOST_HELD


@dataclass(frozen=True)
class ExtraCard(Effect):
    on, do = "up", "extra-card"
    keys = ("cards", "face")
    label = "An up card earns an extra card"
    asks = (CARDS, Ask("face", "The extra card is", [(None, "Face down"), ("either", "Up or down")]))

    face: str = "d"

    @classmethod
    def read(cls, keys: Keys) -> Self:
        return replace(
            super().read(keys), face="d" if keys.choice("face", ("down", "either"), "down") == "down" else "?"
        )

    def misfit(self, deal: Deal, effects: Sequence[Effect]) -> str:
        if any(each is not self and isinstance(each, ExtraCard) and each.triggers & self.triggers for each in effects):
            return "a card can earn only one extra card: list it in one effect"
        if self.face == "?" and any(each.do == "follow" for each in effects):
            return 'an extra card face up would muddle which card follows: set face = "down"'
        if deal.picks_up or any(map(deal.total, ("hit", "roll", "twist", "replace"))):
            return "with this deal, nobody could check who had earned a card: leave the effect out"
        return super().misfit(deal, effects)

    def demands(self, so_far: tuple[Card, ...], now: Now) -> Iterator[Demand]:
        if so_far[-1] in self.triggers:
            yield demands.ExtraCard(self.face)

    @property
    def rule(self) -> str:
        return capital(f"{a(self.one)} face up earns an extra card{', face down' * (self.face == 'd')}.")


@dataclass(frozen=True)
class Counted(Effect):
    """It takes so many of its cards in one hand."""

    keys = ("cards", "count")
    asks = (CARDS, Ask("count", "How many does it take?", [(None, "1"), (2, "2"), (3, "3"), (4, "4")]))

    count: int = 1

    @classmethod
    def read(cls, keys: Keys) -> Self:
        return replace(super().read(keys), count=keys.whole("count", 1, MOST_HELD, default=1))

    def misfit(self, deal: Deal, effects: Sequence[Effect]) -> str:
        in_pack = sum(card in self.triggers for card in full_pack(self.options))
        in_hand = MOST_HELD if deal.grows or not deal.steps else len(deal.faces)
        if in_pack and self.count > min(in_pack, in_hand):
            return f"nobody could hold {self.so_many}: lower its count"
        return super().misfit(deal, effects)

    @property
    def so_many(self) -> str:
        return a(self.one) if self.count == 1 else f"{number(self.count)} {several_of(self.cards)}"


@dataclass(frozen=True)
class KnockOut(Counted):
    on, do = "up", "out"
    label = "Up cards put a player out"
    sees_faces = may_put_out = may_end_a_hand = True

    def upshot(self, now: Now, exposed: Iterable[Exposed], position: Position) -> Upshot:
        left = {seat.name: seat for seat in position.seats if not seat.folded and seat.name not in now.out}
        fatal: dict[str, int] = {}  # how many up cards each had when they went
        for card, owner, so_far in exposed:
            if (
                card in self.triggers
                and owner in left
                and sum([each in self.triggers for each in so_far]) == self.count
            ):
                fatal.setdefault(owner, len(so_far))
        out = list(fatal)
        if out and len(out) == len(left) and len(position.seats) > 1:
            # The last to go had won already, unless somebody who later folded was still being dealt cards.
            folded = [seat.name for seat in position.seats if seat.folded]
            out = (
                out
                if any(each.owner in folded and len(each.so_far) >= fatal[out[-1]] for each in exposed)
                else out[:-1]
            )
        return Upshot(self, out=tuple(out))

    @property
    def rule(self) -> str:
        return capital(f"{self.so_many} face up, and you're out.")

    def explain(self, upshot: Upshot) -> Iterator[str]:
        return (f"{do(name, 'are')} out, with {self.so_many} face up." for name in upshot.out)


@dataclass(frozen=True)
class Redeal(Effect):
    on, do = "up", "redeal"
    label = "An up card starts the deal over"
    sees_faces = is_forgetful = may_end_a_hand = True
    keys = ("cards",)

    def upshot(self, now: Now, exposed: Iterable[Exposed], position: Position) -> Upshot:
        trigger = next((each for each in exposed if each.owner and each.card in self.triggers), None)
        return Upshot(self, trigger=trigger, void=bool(trigger))

    @property
    def rule(self) -> str:
        which = f"the {self.one}" if len(self.triggers) == 1 else a(self.one)
        return f"If {which} comes face up, the pot stays and we deal again."

    def explain(self, upshot: Upshot) -> Iterator[str]:
        if trigger := upshot.trigger:
            yield f"{trigger.owner} got the {trigger.card.symbol} face up, so the deal is void and the pot stays."


@dataclass(frozen=True)
class Scoop(Counted):
    on, do = "showdown", "scoop"
    label = "Holding certain cards takes the whole pot"
    stage = 2
    may_scoop = True

    def upshot(self, now: Now, exposed: Iterable[Exposed], position: Position) -> Upshot:
        left = (seat for seat in position.seats if not seat.folded and seat.name not in now.out)
        held = {seat.name: [card for card in now.living(seat.cards) if card in self.triggers] for seat in left}
        scoopers = tuple(name for name, cards in held.items() if len(cards) >= self.count)
        return Upshot(self, tuple(card for name in scoopers for card in held[name]), scoopers=scoopers)

    @property
    def rule(self) -> str:
        return f"Whoever holds {self.so_many} at the showdown takes the whole pot; wild cards don't stand in."

    def explain(self, upshot: Upshot) -> Iterator[str]:
        if names := upshot.scoopers:
            yield f"{do(names, 'each hold' if len(names) > 1 else 'hold')} {self.so_many}, which beats any hand."
