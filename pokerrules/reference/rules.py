"""The options that bear on what beats what, and the ladder that they make."""

from dataclasses import dataclass
from functools import cached_property

from pokerrules.basics.cards import EIGHT, NINE, STANDARD_PACK, TEN, Card
from pokerrules.reference.notation import Json, listed

# Best first. "natural-royal", "royal" and "four-aces" are places on the ladder, not classes of their own.
FIVE_CARD_LADDER = """
    three-pairs natural-royal five-of-a-kind royal straight-flush skeet-flush skip-flush four-aces blaze-fours
    four-of-a-kind big-bobtail blaze-full full-house two-pair-flush one-pair-flush double-ace-flush flush
    big-cat little-cat big-dog little-dog five-and-ten straight-zebra straight round-the-corner skip-straight
    skeet kilter zebra blaze-threes three-of-a-kind little-bobtail flash blaze two-pairs four-flush four-straight
    one-pair high-card"""
SHORT_LADDER = "four-of-a-kind straight-flush three-of-a-kind flush straight two-pairs one-pair high-card"
GROUPS = {"five-of-a-kind", "four-of-a-kind", "full-house", "three-of-a-kind", "two-pairs", "one-pair", "high-card"}
STRAIGHTS_AND_FLUSHES = {"royal", "straight-flush", "two-pair-flush", "one-pair-flush", "flush", "straight"}
FREAKS = set(FIVE_CARD_LADDER.split()) - GROUPS - STRAIGHTS_AND_FLUSHES - {"natural-royal", "four-aces"}
FREAK_SETS = {
    "all": FREAKS,
    "cats-and-dogs": {"big-cat", "little-cat", "big-dog", "little-dog"},
    "canadian": {"four-flush", "four-straight"},
}


@dataclass(frozen=True)
class HandRules:
    """Each field is the option of that name, with its default."""

    pack: str = "standard"
    joker: str = "wild"
    freaks: frozenset[str] = frozenset()
    natural_beats_wild: bool = False
    royal_beats_five_of_a_kind: bool = False
    dogs_beat_cats: bool = False
    flush_beats_full_house: bool = False
    straight_beats_flush: bool = False
    trips_beat_straight: bool = False
    natural_royal_on_top: bool = False
    straights_and_flushes: bool = True
    loose_skeet: bool = False
    ace_low_runs: bool = True
    hand_size: int = 5
    low: str = "ace-to-six"
    low_limit: int | None = None

    def __hash__(self) -> int:
        """Enough to tell most rules apart, and far quicker than every field."""
        return hash((self.pack, self.freaks, self.hand_size, self.low))

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The pack, jokers aside."""
        if self.pack == "italian":
            return tuple(card for card in STANDARD_PACK if card.rank not in (EIGHT, NINE, TEN))
        if self.pack == "pinochle":
            return STANDARD_PACK[-24:] * 2
        size = {"standard": 52, "twenty": 20}.get(self.pack) or int(self.pack.removeprefix("stripped-"))
        return STANDARD_PACK[-size:]

    @cached_property
    def ranks(self) -> list[int]:
        """The pack's ranks, from the ace down."""
        return sorted({card.rank for card in self.cards}, reverse=True)

    @cached_property
    def ladder(self) -> list[str]:
        """The places in play, best first."""
        in_play = GROUPS | self.freaks
        if self.hand_size > 2 and self.pack != "twenty" and self.straights_and_flushes:
            in_play |= STRAIGHTS_AND_FLUSHES
        if "blaze-fours" in self.freaks:
            in_play |= {"four-aces"}
        return [place for place in self.order if place in in_play]

    @cached_property
    def order(self) -> list[str]:
        """Every place, in play or not, best first."""
        if self.hand_size < 5:
            order = SHORT_LADDER.split()
            return move(order, "straight", above="flush") if self.straight_beats_flush else order
        order = FIVE_CARD_LADDER.split()
        if self.royal_beats_five_of_a_kind:
            order = move(order, "royal", above="five-of-a-kind")
        if self.dogs_beat_cats:
            order = move(order, "big-dog", "little-dog", above="big-cat")
        if self.flush_beats_full_house:
            order = move(order, "two-pair-flush", "one-pair-flush", "double-ace-flush", "flush", above="blaze-full")
        if self.trips_beat_straight:
            order = move(order, "blaze-threes", "three-of-a-kind", above="straight")
        return order


def move(order: list[str], *places: str, above: str) -> list[str]:
    rest = [place for place in order if place not in places]
    return [*rest[: rest.index(above)], *places, *rest[rest.index(above) :]]


def rules_of(options: Json) -> HandRules:
    stated = {key.replace("-", "_"): value for key, value in options.items()}
    freaks = listed(options.get("freaks"))
    stated["freaks"] = frozenset(freak for entry in freaks for freak in FREAK_SETS.get(entry, {entry}))
    return HandRules(**{name: value for name, value in stated.items() if name in HandRules.__dataclass_fields__})
