"""The order of the classes, and how the options change it."""

from collections.abc import Sequence

from pokerrules.hands import freaks, standard
from pokerrules.hands.hand import HandClass
from pokerrules.hands.packs import PACKS
from pokerrules.options.declared import Options

LADDER = (
    freaks.THREE_PAIRS,
    standard.NATURAL_ROYAL,
    standard.ROYAL_FLUSH,
    standard.FIVE_OF_A_KIND,
    standard.STRAIGHT_FLUSH,
    freaks.SKEET_FLUSH,
    freaks.SKIP_FLUSH,
    standard.FOUR_ACES,
    freaks.BLAZE_FOURS,
    standard.FOUR_OF_A_KIND,
    freaks.BIG_BOBTAIL,
    freaks.BLAZE_FULL,
    standard.FULL_HOUSE,
    freaks.DOUBLE_ACE_FLUSH,
    standard.TWO_PAIR_FLUSH,
    standard.ONE_PAIR_FLUSH,
    standard.FLUSH,
    freaks.BIG_CAT,
    freaks.LITTLE_CAT,
    freaks.BIG_DOG,
    freaks.LITTLE_DOG,
    freaks.FIVE_AND_TEN,
    freaks.STRAIGHT_ZEBRA,
    standard.STRAIGHT,
    freaks.ROUND_THE_CORNER,
    freaks.SKIP_STRAIGHT,
    freaks.SKEET,
    freaks.KILTER,
    freaks.ZEBRA,
    freaks.BLAZE_THREES,
    standard.THREE_OF_A_KIND,
    freaks.LITTLE_BOBTAIL,
    freaks.FLASH,
    freaks.BLAZE,
    standard.TWO_PAIRS,
    freaks.FOUR_FLUSH,
    freaks.FOUR_STRAIGHT,
    standard.ONE_PAIR,
    standard.HIGH_CARD,
)

# For hands of under five cards: each class, with the fewest cards that can make it.
SHORT_LADDER = {
    standard.FOUR_OF_A_KIND: 4,
    standard.STRAIGHT_FLUSH: 3,
    standard.THREE_OF_A_KIND: 3,
    standard.FLUSH: 3,
    standard.STRAIGHT: 3,
    standard.TWO_PAIRS: 4,
    standard.ONE_PAIR: 2,
    standard.HIGH_CARD: 1,
}

# These are rungs, but share their ids with the classes that they top.
TOPS = (standard.NATURAL_ROYAL, standard.ROYAL_FLUSH, standard.FOUR_ACES)
CLASSES = {rung.id: rung for rung in LADDER if rung not in TOPS}
FREAKS = {id: rung for id, rung in CLASSES.items() if rung in vars(freaks).values()}

_CATS = (freaks.BIG_CAT, freaks.LITTLE_CAT)
_DOGS = (freaks.BIG_DOG, freaks.LITTLE_DOG)
_PINOCHLE_FLUSHES = (standard.TWO_PAIR_FLUSH, standard.ONE_PAIR_FLUSH)
PLAIN_FLUSHES = (freaks.DOUBLE_ACE_FLUSH, *_PINOCHLE_FLUSHES, standard.FLUSH)

FREAK_GROUPS = {
    "all": tuple(FREAKS),
    "cats-and-dogs": tuple(rung.id for rung in _CATS + _DOGS),
    "canadian": (freaks.FOUR_FLUSH.id, freaks.FOUR_STRAIGHT.id),
}


def rungs(options: Options, straights_and_flushes: bool = True) -> tuple[HandClass, ...]:
    """The classes in play, best first."""
    order = _five_card_order(options) if options.hand_size == 5 else _short_order(options)
    if not (straights_and_flushes and PACKS[options.pack].straights_and_flushes):
        order = [rung for rung in order if not rung.suited and rung is not standard.STRAIGHT]
    return tuple(order)


def _five_card_order(options: Options) -> list[HandClass]:
    order = list(LADDER)
    if options.dogs_beat_cats:
        order = _moved(order, _DOGS, above=freaks.BIG_CAT)
    if options.flush_beats_full_house:
        order = _moved(order, PLAIN_FLUSHES, above=freaks.BLAZE_FULL)
    if options.trips_beat_straight:
        order = _moved(order, (freaks.BLAZE_THREES, standard.THREE_OF_A_KIND), above=standard.STRAIGHT)
    return [rung for rung in order if _in_play(rung, options)]


def _short_order(options: Options) -> list[HandClass]:
    order = list(SHORT_LADDER)
    if options.straight_beats_flush:
        order = _moved(order, [standard.STRAIGHT], above=standard.FLUSH)
    return [rung for rung in order if SHORT_LADDER[rung] <= options.hand_size]


def _moved(order: list[HandClass], movers: Sequence[HandClass], above: HandClass) -> list[HandClass]:
    rest = [rung for rung in order if rung not in movers]
    place = rest.index(above)
    return [*rest[:place], *movers, *rest[place:]]


def _in_play(rung: HandClass, options: Options) -> bool:
    if rung is standard.NATURAL_ROYAL:
        return options.natural_royal_on_top
    if rung is standard.ROYAL_FLUSH:
        return options.royal_beats_five_of_a_kind
    if rung is standard.FOUR_ACES:
        return freaks.BLAZE_FOURS.id in options.freaks
    if rung in _PINOCHLE_FLUSHES:
        return PACKS[options.pack].copies > 1
    if rung is freaks.FLASH and not options.jokers:
        return False
    return rung.id not in FREAKS or rung.id in options.freaks
