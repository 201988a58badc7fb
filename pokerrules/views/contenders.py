"""Hands as "Which is better?" sets them against each other: a class, with only as many ranks as have been asked for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pokerrules.basics.cards import ACE, RANK_NAMES, SUITS, Card, card_of, rank_plural
from pokerrules.basics.words import ORDINALS, a, capital
from pokerrules.hands import freaks, standard
from pokerrules.hands.examples import example_from, home_options, next_values
from pokerrules.hands.hand import Hand, HandClass, TieBreak, key_number
from pokerrules.hands.ladder import CLASSES, TOPS
from pokerrules.hands.patterns import Key
from pokerrules.options.declared import Options
from pokerrules.parts.shares import Share
from pokerrules.showdown.explain_hands import called
from pokerrules.showdown.settle import Outcome
from pokerrules.views.cards import Shown, played, row
from pokerrules.views.markup import Html

Contender = dict[str, Any]

# A standard class with its leading rank, as players say it. The first is how the book does.
LEAD_NAMES = {
    standard.FIVE_OF_A_KIND: ("five {many}",),
    standard.STRAIGHT_FLUSH: ("{a_one}-high straight flush", "straight flush to the {one}"),
    standard.FOUR_OF_A_KIND: ("four {many}", "quad {many}"),
    standard.FULL_HOUSE: ("{many} full",),
    standard.FLUSH: ("{a_one}-high flush",),
    standard.STRAIGHT: ("{a_one}-high straight", "straight to the {one}"),
    standard.THREE_OF_A_KIND: ("three {many}", "trip {many}", "set of {many}"),
    standard.TWO_PAIRS: ("{many} up",),
    standard.ONE_PAIR: ("a pair of {many}", "two {many}"),
    standard.HIGH_CARD: ("{one} high",),
}
_SAID = {
    standard.ONE_PAIR: "a pair",
    standard.HIGH_CARD: "high card",
    freaks.ROUND_THE_CORNER: "a round-the-corner straight",
}


def lead_names(rung: HandClass, rank: int) -> list[str]:
    one = RANK_NAMES[rank]
    return [name.format(one=one, a_one=a(one), many=rank_plural(rank)) for name in LEAD_NAMES[rung]]


def contender(rung: HandClass, cards: Sequence[Shown], key: Key = ()) -> Contender:
    """`rungs` are where it may stand: on the first of them that a ladder has."""
    whole, is_top = CLASSES[rung.id], rung in TOPS
    key = (ACE,) if is_top else key
    tops = [top for top in TOPS if top.id == rung.id and key[:1] == (ACE,)]
    tops = [top for top in tops if top is rung or top is not standard.NATURAL_ROYAL]
    said, is_plural = _said(tops[0] if tops else rung, key)
    return {
        "id": rung.id,
        "said": said,
        "beats": "beat" if is_plural else "beats",
        "rungs": [each.name for each in (*tops, whole)],
        "isTop": bool(tops),
        "key": key,
        "strength": key_number(key),
        "isWhole": len(key) == len(rung.tie_breaks),
        "lastRank": key and [rung.tie_breaks[len(key) - 1].what, rung.tie_breaks[len(key) - 1].say(key[-1])],
        "pictures": _pictures(rung, cards),
    }


def _said(rung: HandClass, key: Key) -> tuple[str, bool]:
    """Its name in a sentence, and whether that is a plural."""
    if key and rung in LEAD_NAMES:
        return lead_names(rung, key[0])[0], rung.plural or rung is standard.FULL_HOUSE
    name = rung.name.lower()
    is_plural = name.endswith("s")
    return _SAID.get(rung) or (name if is_plural or rung.plural else a(name)), is_plural


def _pictures(rung: HandClass, cards: Sequence[Shown]) -> list[Html]:
    """In each arrangement of the suits that keeps the colors apart, so that two hands needn't show the same card."""

    def swapped(card: Card, swap: int) -> Card:
        return card_of(card.rank, card.suit ^ swap) if card.rank else card

    def arranged(each: Shown, swap: int) -> Shown:
        return replace(each, card=swapped(each.card, swap), plays_as=each.plays_as and swapped(each.plays_as, swap))

    return [row((arranged(each, swap) for each in cards), red_and_black=rung.sees_colours) for swap in SUITS]


def next_question(rung: HandClass, options: Options, known: Key = ()) -> dict[str, Any] | None:
    """The next thing that can tell apart two hands whose keys start alike, and each answer. None if they must tie."""
    while len(known) < len(rung.tie_breaks):
        keys = ((*known, value) for value in next_values(rung, options, known))
        hands = {key: hand for key in keys if (hand := example_from(rung, options, key))}
        if len(hands) > 1:
            what, say = rung.tie_breaks[len(known)]
            answers = [
                contender(rung, played(hand), key)
                | {"label": capital(say(key[-1]).removeprefix("a ").removeprefix("an "))}
                for key, hand in hands.items()
            ]
            return {"what": what, "answers": answers}
        if not hands:
            break
        (known,) = hands
    return None


def judged(outcome: Outcome) -> dict[str, Any] | None:
    """A showdown of two, in the shape that the page's script gives its own answers. None unless poker hands decide."""
    (share, *others), game = outcome.rules.shares, outcome.rules.game
    hands = [each[share.id] for each in outcome.hands.values() if share.id in each]
    winners = [at for at, name in enumerate(outcome.hands) if name in outcome.winners.get(share.id, ())]
    if others or not share.ranking.side or len(hands) != 2 or not winners:
        return None
    headline, lines = "they tie", []
    if len(winners) == 1:
        won, lost = hands[winners[0]], hands[1 - winners[0]]
        beats = f"{called(won)} {'beat' if won.hand_class.plural else 'beats'} {called(lost)}"
        headline = f"the {ORDINALS[winners[0]]} hand wins" if won.name == lost.name else beats
        steps = zip(won.hand_class.tie_breaks, won.key, lost.key, strict=False) if won.class_id == lost.class_id else ()
        lines = [_comes_down_to(step, ours, theirs) for step, ours, theirs in steps if ours != theirs][:1]
    return {
        "headline": f"In {game.name}, {headline}" if game.in_the_book else capital(headline),
        "hands": [{"id": hand.class_id, "said": called(hand), "pictures": _pictures_of(hand, share)} for hand in hands],
        "winner": winners[0] if len(winners) == 1 else None,
        "lines": lines,
    }


def _comes_down_to(step: TieBreak, ours: int, theirs: int) -> str:
    return f"It comes down to {step.what}: {step.say(ours)} against {step.say(theirs)}."


def _pictures_of(hand: Hand, share: Share) -> list[Html]:
    """Its own cards; or for a high hand that was only named, cards that fit the name."""
    if hand.cards or share.ranking.side != "high":
        return [row(played(hand))]
    rung = hand.hand_class
    options = replace(home_options(rung.id), pack=share.options.pack, hand_size=share.options.hand_size)
    fitting = example_from(CLASSES[rung.id], options, hand.key)
    return _pictures(rung, played(fitting) if fitting else [])
