"""Wild cards that the order of the up cards decides."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from pokerrules.basics.cards import RANK_LETTERS, RANKS, UNSEEN, Card, rank_plural
from pokerrules.basics.errors import PokerError
from pokerrules.basics.persons import whose
from pokerrules.basics.words import a, counted, listed
from pokerrules.hands.packs import full_pack
from pokerrules.hands.wild import of_rank, rank_entries, wild_words
from pokerrules.parts.asks import CARDS, Ask
from pokerrules.parts.deal import Deal
from pokerrules.parts.effects.demands import CentreCard, Demand
from pokerrules.parts.effects.effect import Effect, Entries, Now, Upshot
from pokerrules.parts.exposed import Exposed
from pokerrules.parts.keys import Keys
from pokerrules.parts.position import Position


@dataclass(frozen=True)
class Triggered(Effect):
    """Certain up cards are triggers."""

    on = "up"
    makes_wild = turns_up_wild = takes_wild_now = sees_faces = is_forgetful = True

    def is_trigger(self, so_far: tuple[Card, ...]) -> bool | None:
        """Of a player's up cards, the newest last. None: an unseen card hides the answer."""
        return None if so_far[-1] is UNSEEN else so_far[-1] in self.triggers

    @property
    def heeds(self) -> tuple[str, ...]:
        return ("queens-wild",) if self.cards == ("Q",) else ()

    @property
    def always_wild(self) -> Entries:
        return self.cards if "queens-wild" in self.heeds and self.options.queens_wild else ()

    def is_for_good(self, upshot: Upshot) -> bool:
        """Whether no other player's cards could change it."""
        return False

    def check(self, upshot: Upshot, exposed: Iterable[Exposed], position: Position, deal: Deal) -> None:
        if upshot.told or self.is_for_good(upshot):
            return
        if names := [*upshot.unseen_by, *(seat.name for seat in position.seats if not seat.cards)]:
            whose = f"What is wild depends on the up cards of {listed(names)}"
            raise PokerError("unknown-card", f"{whose}: enter them, or say what is wild (wild_now).", names, [UNSEEN])
        if not deal.keeps_order:
            lost = "What is wild depends on the order of the up cards, which these hands no longer show"
            raise PokerError("unknown-card", f"{lost}: say what is wild (wild_now).")


@dataclass(frozen=True)
class Follow(Triggered):
    """The rank of the up card after the latest trigger is wild."""

    do = "follow"
    label = "The card after an up card is wild"
    keys: ClassVar[tuple[str, ...]] = ("cards",)

    def upshot(self, now: Now, exposed: Iterable[Exposed], position: Position) -> Upshot:
        trigger = follower = None
        unseen: list[str] = []
        for each in exposed:
            if not each.owner:
                continue
            if triggers := self.is_trigger(each.so_far):
                trigger, follower, unseen = each, None, []
                continue
            follows = trigger and not follower
            if triggers is None or (follows and each.card is UNSEEN):
                unseen.append(each.owner)
            follower = each.card if follows else follower
        if follower:
            return Upshot(self, (follower,), trigger, rank_entries(follower), unseen_by=tuple(dict.fromkeys(unseen)))
        return Upshot(self, (), trigger, waiting=bool(trigger), unseen_by=tuple(dict.fromkeys(unseen)))

    @property
    def wild_answers(self) -> list[Entries]:
        return [*((RANK_LETTERS[rank],) for rank in reversed(RANKS) if not of_rank(rank) <= self.triggers), ()]

    @property
    def wild_answers_in_words(self) -> str:
        never = [rank_plural(rank) for rank in RANKS if of_rank(rank) <= self.triggers]
        advice = " (the option queens-wild does that)" * ("queens-wild" in self.heeds)
        return "one rank at most" + (f", and never {listed(never, 'or')}{advice}" if never else "")

    @property
    def rule(self) -> str:
        return f"The next card up after {a(self.one)} makes its rank wild, until another {self.one} starts it over."

    @property
    def what_is_wild(self) -> str:
        return f"the rank dealt face up after the latest {self.one}"

    def wild_because(self, upshot: Upshot) -> str:
        if not upshot.trigger:
            return self._untriggered
        follower = f"the {upshot.cards[0].symbol}" if upshot.cards else "no up card"
        return f"{follower} followed {self._the(upshot.trigger)}"

    @property
    def _untriggered(self) -> str:
        return f"no {self.one} came face up"

    def _the(self, trigger: Exposed) -> str:
        return f"the {trigger.card.symbol}"


@dataclass(frozen=True)
class FollowThePair(Follow):
    """The trigger is a card that gives its owner exactly two up cards of its rank."""

    on = "pair"
    label = "The card after a pair is wild"
    keys = ()
    sees_pairs = True

    def among(self, effects: Sequence[Effect]) -> Effect:
        return CentreCardWild(options=self.options) if self.options.centre_card else self

    @property
    def heeds(self) -> tuple[str, ...]:
        return ("centre-card",)

    def is_trigger(self, so_far: tuple[Card, ...]) -> bool | None:
        if UNSEEN in so_far and len(so_far) > 1:
            return None
        rank = so_far[-1].rank
        return bool(rank) and [card.rank for card in so_far].count(rank) == 2

    @property
    def one(self) -> str:
        return "pair"

    @property
    def _untriggered(self) -> str:
        return "nobody showed a pair"

    def _the(self, trigger: Exposed) -> str:
        return f"{whose(trigger.owner)} pair of {rank_plural(trigger.card.rank)}"


@dataclass(frozen=True)
class CentreCardWild(FollowThePair):
    """Each pair is answered by a card dealt to the middle, and the top one's rank is wild."""

    deals_to_the_centre = sees_the_table = True
    is_forgetful = False

    def misfit(self, deal: Deal, effects: Sequence[Effect]) -> str:
        crowded = deal.table_size or not deal.steps
        return (
            "center cards need a deal with no table cards: set centre-card=false"
            if crowded
            else super().misfit(deal, effects)
        )

    def upshot(self, now: Now, exposed: Iterable[Exposed], position: Position) -> Upshot:
        top = position.table[-1:]
        waiting = len(self._pairs(exposed)) > len(position.table)
        return Upshot(self, top, wild=rank_entries(*top), waiting=waiting)

    def _pairs(self, exposed: Iterable[Exposed]) -> list[str]:
        return [each.owner for each in exposed if self.is_trigger(each.so_far)]

    def demands(self, so_far: tuple[Card, ...], now: Now) -> Iterator[Demand]:
        if self.is_trigger(so_far):
            yield CentreCard()

    def check(self, upshot: Upshot, exposed: Iterable[Exposed], position: Position, deal: Deal) -> None:
        if UNSEEN in upshot.cards:
            raise PokerError(
                "unknown-card", "An unseen card (??) on the table could decide this: enter it.", (), [UNSEEN]
            )
        to_finish = len(position.seats) * len(deal.faces) + len(position.table)
        if upshot.waiting and to_finish < len(full_pack(self.options)):
            pairs = self._pairs(exposed)
            names = list(dict.fromkeys(pairs))
            raise PokerError(
                "card-count",
                f"{listed(names)} showed {counted(len(pairs), 'pair')}, but the table has "
                f"{counted(len(position.table), 'centre card')}: "
                "enter one for each pair, or say what is wild (wild_now).",
                names,
            )

    @property
    def rule(self) -> str:
        return "Each pair showing brings a card to the center, and the latest one's rank is wild."

    @property
    def what_is_wild(self) -> str:
        return "the latest center card's rank"

    def wild_because(self, upshot: Upshot) -> str:
        return f"the {upshot.cards[0].symbol} is the top center card" if upshot.cards else self._untriggered


@dataclass(frozen=True)
class WildOnceSeen(Triggered):
    """The first trigger makes certain cards wild for good."""

    do = "wild"
    keys = ("cards", "wild")
    label = "An up card turns other cards wild"
    asks = (CARDS, Ask("wild", "Which cards are then wild?", kind="cards"))

    wild: Entries = ()

    @classmethod
    def read(cls, keys: Keys) -> Self:
        return replace(super().read(keys), wild=keys.cards("wild"))

    def upshot(self, now: Now, exposed: Iterable[Exposed], position: Position) -> Upshot:
        if trigger := next((each for each in exposed if each.owner and each.card in self.triggers), None):
            return Upshot(self, trigger=trigger, wild=self.wild)
        unseen = [each.owner for each in exposed if each.card is UNSEEN]
        return Upshot(self, unseen_by=tuple(seat.name for seat in position.seats if seat.name in unseen))

    def is_for_good(self, upshot: Upshot) -> bool:
        return bool(upshot.trigger)

    @property
    def wild_answers(self) -> list[Entries]:
        return [self.wild, ()]

    @property
    def wild_answers_in_words(self) -> str:
        return f"{listed(map(wild_words, self.wild))}, or nothing"

    @property
    def rule(self) -> str:
        return f"Once {a(self.one)} comes face up, we play {listed(map(wild_words, self.wild))} wild."

    @property
    def what_is_wild(self) -> str:
        return f"{listed(map(wild_words, self.wild))}, from the first {self.one} dealt up"

    def wild_because(self, upshot: Upshot) -> str:
        return f"{f'the {upshot.trigger.card.symbol}' if upshot.trigger else f'no {self.one}'} came face up"
