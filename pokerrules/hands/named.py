"""The worst and the best hands that a name may mean."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from pokerrules.basics.cards import ACE, JOKER, LOW_ACE, RANK_NAMES, RANKS, Card, rank_index, rank_plural
from pokerrules.basics.words import a
from pokerrules.hands import standard
from pokerrules.hands.hand import CARD_BY_CARD, Hand, HandClass
from pokerrules.hands.hand_names import IN_ORDER, WHEEL, HandName
from pokerrules.hands.high import Ladder
from pokerrules.hands.holding import holding
from pokerrules.hands.patterns import Key, Pattern, Scale, Slot, cards_of

_HALF_NAMED = {standard.FULL_HOUSE: "full house ({} full)", standard.TWO_PAIRS: "two pair ({} up)"}


@lru_cache(maxsize=32)
def extremes(name: HandName, ladder: Ladder, may_be_wild: bool, is_low: bool) -> tuple[Hand, Hand] | None:
    """The lowest and the highest on this ladder, neither with any cards; None if the name fits no hand there."""
    if name.ranks == WHEEL and is_low:
        if LOW_ACE not in ladder.scale.ranks:  # where the ace is high, some call 7-5-4-3-2 the wheel
            return None
        name = name if name.hand_class in ladder.rungs else name._replace(hand_class=standard.HIGH_CARD)
    if name.is_natural is None and not may_be_wild:
        name = name._replace(is_natural=True)
    # A name is not checked against the pack, so a rank that this one lacks is looked for in a full one.
    full = replace(ladder.scale, ranks=RANKS if ACE in ladder.scale.ranks else (*RANKS[1:], LOW_ACE))
    fits = _fitting(name, ladder, ladder.scale) or _fitting(name, ladder, full)
    worst, best = (
        next((each for each in ends if _is_no_more(*each, name, ladder)), None) for ends in (fits, fits[::-1])
    )
    if not worst or not best or (name.is_low and not is_low):
        return None
    size = ladder.scale.size
    naturals = (size * bool(name.is_natural), size - (name.is_natural is False))
    known = shared_start(worst[1][0], best[1][0])
    called = _called(name.hand_class, known, size, is_low)
    low, high = (
        Hand(called, (), (), (), ladder.strength(rung, key, count * ladder.natural_beats_wild), rung, key)
        for (rung, (key, _)), count in zip((worst, best), naturals, strict=True)
    )
    return low, high


def shared_start(one: Key, other: Key) -> Key:
    return tuple(place for place, _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))


def _fitting(name: HandName, ladder: Ladder, scale: Scale) -> list[tuple[HandClass, Pattern]]:
    """From the worst. The top of a class may have a rung of its own."""
    rungs = [rung for rung in ladder.rungs if rung.id == name.hand_class.id]
    rungs = [rung for rung in rungs if rung is not standard.NATURAL_ROYAL or name.is_natural is not False]
    return [(rung, each) for rung in rungs[::-1] for each in sorted(rung.patterns(scale)) if _fits(name, each[1])]


def _fits(name: HandName, slots: Sequence[Slot]) -> bool:
    if not name.ranks and not name.kickers:
        return True
    ranks, said, groups = (
        list(dict.fromkeys(cards_of(mask)[0].rank for mask in slots)),
        name.ranks,
        name.hand_class.groups,
    )
    if name.hand_class in IN_ORDER and tuple(ranks[: len(said)]) != said:
        return False
    is_a_run = len(name.hand_class.tie_breaks) == 1 and not groups
    leads = {*ranks[: len(said)]} == {*said} or (is_a_run and {ranks[0], ranks[-1]} == {*said})
    return leads and {*ranks[groups:][: len(name.kickers)]} == {*name.kickers}


def _is_no_more(rung: HandClass, pattern: Pattern, name: HandName, ladder: Ladder) -> bool:
    """A pattern needn't exclude better hands, but whoever says "six high" doesn't hold a straight."""
    cards = _filled(pattern[1])
    higher = [
        each
        for each in ladder.rungs[: ladder.rungs.index(rung)]
        if (rung.suited if each.suited else not each.sees_suits(ladder.scale))
        and (each is not standard.NATURAL_ROYAL or name.is_natural)
    ]
    return JOKER in cards or not ladder.strength_of(higher, holding(cards))


def _filled(slots: Iterable[Slot]) -> list[Card]:
    cards: list[Card] = []
    for mask in slots:
        cards.append(min(cards_of(mask), key=cards.count))
    return cards


def _called(hand_class: HandClass, key: Key, size: int, is_low: bool) -> str:
    """As much of its usual name as is known."""
    if hand_class is standard.STRAIGHT_FLUSH and key == (ACE,) and size == 5:
        return "royal flush"
    if hand_class is standard.HIGH_CARD and is_low and key and size > 1:
        return RANK_NAMES[key[0]] + " low" if len(key) == 1 else _spelt(key) + " low" * (len(key) < size)
    try:
        return hand_class.call(key)
    except IndexError:
        if key and hand_class in _HALF_NAMED:
            return _HALF_NAMED[hand_class].format(rank_plural(key[0]))
        return hand_class.name.lower().removeprefix("one ")


def one_step_fuller(hand: Hand, known: int, size: int, is_low: bool) -> str:
    """How to name this hand as far as one more tie-break; nothing where those aren't simply its ranks."""
    hand_class, key = hand.hand_class, hand.key[: known + 1]
    if hand_class.groups:
        kickers = [a(RANK_NAMES[rank]) for rank in key[hand_class.groups :]]
        name = _called(hand_class, key, size, is_low).replace(" (", ", ").removesuffix(")")
        return f"{name} with {' and '.join(kickers)}" if kickers else name
    if hand_class.tie_breaks != CARD_BY_CARD[: len(hand_class.tie_breaks)]:
        return ""
    if len(key) == 1 or (is_low and hand_class is standard.HIGH_CARD):
        return _called(hand_class, key, size, is_low)
    return f"{_spelt(key)} high" + f" {hand_class.name.lower()}" * (hand_class is not standard.HIGH_CARD)


def _spelt(key: Key) -> str:
    return "-".join(map(rank_index, key))
