"""What table cards do: make their rank wild, kill it, put out those who show it, or beat everybody."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import inf

from pokerrules.basics.cards import RANK_NAMES, Card, rank_plural
from pokerrules.basics.persons import do
from pokerrules.basics.words import a, capital, listed, ordinal
from pokerrules.hands.wild import lowest_rank, rank_entries
from pokerrules.parts.deal import Deal
from pokerrules.parts.effects.effect import Effect, Now, Upshot
from pokerrules.parts.exposed import Exposed
from pokerrules.parts.position import Position


@dataclass(frozen=True)
class AtSpots(Effect):
    on = "table"
    keys = ("spots",)

    def turned(self, exposed: Iterable[Exposed]) -> list[tuple[int, Exposed]]:
        """Its cards so far, each with its place among the exposed cards."""
        return [(at, each) for at, each in enumerate(exposed) if not each.owner and len(each.so_far) in self.spots]

    def spot_words(self, spots: Sequence[int]) -> str:
        """As they follow "the": "centre card", "second and fourth table cards"."""
        layout = self.layout
        if len(layout.places) == 1:
            return "table card"
        if len(spots) > 1 and (line := layout.line_name(tuple(spots))):
            return f"cards of the {line}"
        if layout.spot_names:
            return f"{listed(layout.spot_names[spot - 1] for spot in spots)} card{'s' * (len(spots) > 1)}"
        return f"{listed(map(ordinal, sorted(spots)))} table card{'s' * (len(spots) > 1)}"

    def does(self, verb: str, what: str) -> str:
        line = self.layout.line_name(self.spots)
        each = f"Each card of the {line}" if line else f"Each of the {self.spot_words(self.spots)}"
        return f"{each if len(self.spots) > 1 else f'The {self.spot_words(self.spots)}'} {verb}s {what}."


@dataclass(frozen=True)
class WildSpots(AtSpots):
    do = "wild"
    label = "A table card makes its rank wild"
    makes_wild = turns_up_wild = is_forgetful = True

    def upshot(self, now: Now, exposed: Iterable[Exposed], position: Position) -> Upshot:
        cards = tuple([position.table[spot - 1] for spot in sorted(self.spots) if spot <= len(position.table)])
        return Upshot(self, cards, wild=rank_entries(*now.living(cards)))

    @property
    def rule(self) -> str:
        return self.does("make", "its rank wild")

    @property
    def what_is_wild(self) -> str:
        return f"the {self.spot_words(self.spots)} and {'their ranks' if len(self.spots) > 1 else 'its rank'}"

    def wild_because(self, upshot: Upshot) -> str:
        cards = upshot.cards
        if not cards:
            return ""
        which = self.spot_words(sorted(self.spots)[: len(cards)])
        dead = ", but it is dead" * (not upshot.wild and any(card.rank for card in cards))
        return f"the {listed(card.symbol for card in cards)} {'are' if len(cards) > 1 else 'is'} the {which}{dead}"


@dataclass(frozen=True)
class LowestWild(Effect):
    on, do = "lowest-table", "wild"
    label = "The lowest table card is wild"
    makes_wild = turns_up_wild = sees_the_table = is_forgetful = True

    @property
    def heeds(self) -> tuple[str, ...]:
        return ("ace-is-lowest",)

    def upshot(self, now: Now, exposed: Iterable[Exposed], position: Position) -> Upshot:
        living = now.living(position.table)
        rank = lowest_rank(living, self.options.ace_is_lowest)
        cards = tuple([card for card in living if rank and card.rank == rank][:1])
        return Upshot(self, cards, wild=rank_entries(*cards))

    @property
    def rule(self) -> str:
        return f"The lowest rank on the table is wild, with aces {'low' if self.options.ace_is_lowest else 'high'}."

    @property
    def what_is_wild(self) -> str:
        return "the lowest rank on the table"

    def wild_because(self, upshot: Upshot) -> str:
        return f"the {upshot.cards[0].symbol} is the lowest live card on the table" if upshot.cards else ""


@dataclass(frozen=True)
class Kill(AtSpots):
    do = "kill"
    label = "A table card kills its rank"
    stage = 0
    may_kill = is_forgetful = True

    def upshot(self, now: Now, exposed: Iterable[Exposed], position: Position) -> Upshot:
        killers: dict[int, tuple[int, Card]] = {}
        for at, each in self.turned(exposed):
            if each.card.rank:
                killers.setdefault(each.card.rank, (at, each.card))
        deaths = tuple([(rank, at) for rank, (at, _) in killers.items()])
        return Upshot(self, tuple([card for _, card in killers.values()]), deaths=deaths)

    @property
    def mark(self) -> str:
        return "kills"

    @property
    def rule(self) -> str:
        return self.does("kill", "its rank, in every hand and on the table")

    def explain(self, upshot: Upshot) -> Iterator[str]:
        if cards := upshot.cards:
            ranks = capital(listed(rank_plural(card.rank) for card in cards))
            yield f"{ranks} are dead: the {listed(card.symbol for card in cards)} killed them."


@dataclass(frozen=True)
class FoldShowing(AtSpots):
    do = "fold"
    label = "A table card puts out whoever shows its rank"
    sees_faces = may_put_out = may_end_a_hand = True

    def misfit(self, deal: Deal, effects: Sequence[Effect]) -> str:
        if deal.steps and "u" not in deal.exposures:
            return "nobody ever shows a card: add a u to the deal, or leave the effect out"
        if not deal.keeps_order and any(each.may_kill and max(each.spots) > min(self.spots) for each in effects):
            return "the hands wouldn't show whether a card came up before its rank was killed: turn the killer first"
        return super().misfit(deal, effects)

    def upshot(self, now: Now, exposed: Iterable[Exposed], position: Position) -> Upshot:
        fatal = {each.card.rank: at for at, each in reversed(self.turned(exposed)) if each.card.rank}
        died = dict(sorted((death for each in now.upshots for death in each.deaths), key=lambda death: -death[1]))
        left = [seat.name for seat in position.seats if not seat.folded and seat.name not in now.out]
        caught: dict[str, Card] = {}
        for at, (card, owner, _) in enumerate(exposed):
            # A kill that comes later brings nobody back.
            if owner in left and card.rank in fatal and max(at, fatal[card.rank]) < died.get(card.rank, inf):
                caught.setdefault(owner, card)
        return Upshot(
            self, tuple(caught.values()), out=tuple(caught), pot_stays=bool(caught) and len(caught) == len(left)
        )

    @property
    def mark(self) -> str:
        return "folds"

    @property
    def rule(self) -> str:
        return self.does("put", "out anyone who shows its rank face up, then or later")

    def explain(self, upshot: Upshot) -> Iterator[str]:
        for name, card in zip(upshot.out, upshot.cards, strict=True):
            yield f"{do(name, 'are')} out, for showing {a(RANK_NAMES[card.rank])} like the one on the table."
        if upshot.pot_stays:
            yield "That leaves nobody, so the pot stays."


@dataclass(frozen=True)
class Bust(Effect):
    """Certain cards on the table beat everybody."""

    on, do = "table", "bust"
    label = "A card on the table beats everybody"
    keys = ("cards",)
    sees_the_table = is_forgetful = True

    def upshot(self, now: Now, exposed: Iterable[Exposed], position: Position) -> Upshot:
        cards = tuple([card for card in now.living(position.table) if card in self.triggers])
        return Upshot(self, cards, pot_stays=bool(cards))

    @property
    def rule(self) -> str:
        return f"If the {self.layout.name} has {a(self.one)}, everyone loses and the pot stays."

    def explain(self, upshot: Upshot) -> Iterator[str]:
        if upshot.pot_stays:
            yield f"The {self.layout.name} has {a(self.one)}, so the pot stays."
        else:
            yield f"The {self.layout.name} has no {self.one}."
