"""The ladder in pictures, for any options."""

from collections import Counter
from dataclasses import replace

from pokerrules.basics.card_text import parse_cards
from pokerrules.basics.cards import JOKER
from pokerrules.hands.examples import typical_example
from pokerrules.hands.hand import HandClass
from pokerrules.hands.high import high_ladder
from pokerrules.hands.holding import holding
from pokerrules.hands.ladder import FREAKS, rungs
from pokerrules.hands.packs import copies_in_pack
from pokerrules.hands.standard import ROYAL_FLUSH
from pokerrules.hands.wild import fixed_wild_cards
from pokerrules.options.declared import Options
from pokerrules.views.cards import Shown, played, row
from pokerrules.views.definitions import definition
from pokerrules.views.markup import Attribute, Html, classes, tag


def ladder(options: Options) -> Html:
    """The classes in play, best first, each with an example that is right under these options."""
    return tag("ol.ladder", (step(rung, options) for rung in rungs(options)))


def step(rung: HandClass, options: Options, **attributes: Attribute) -> Html | None:
    """One rung, or None if nobody could hold it."""
    if not (cards := example(rung, options)):
        return None
    is_freak = rung.id in FREAKS
    name = tag("a.rung-name", rung.name, href=f"~/hands/{rung.id}/")
    head = tag("div.rung-head", name, " ", tag("span.badge", "freak") if is_freak else None)
    what = tag("div.rung-what", definition(rung, options).what)
    picture = row(cards, "small", red_and_black=goes_by_colour(rung))
    return tag("li.rung", head, " ", what, picture, class_=classes(freak=is_freak), **attributes)


def example(rung: HandClass, options: Options) -> list[Shown]:
    """The book's own example where it holds good, or else one that does. Empty if nobody could hold the class."""
    if rung is ROYAL_FLUSH and options.natural_royal_on_top:  # only a wild one is left on this rung
        natural = example(rung, replace(options, natural_royal_on_top=False))
        return [*natural[:-1], *(Shown(JOKER, plays_as=last.plays_as or last.card) for last in natural[-1:])]
    if rung.may_copy and not options.jokers and not typical_example(rung, options):
        options = replace(options, jokers=1, joker="wild")  # the deal itself may make cards wild
    main, _, odd = definition(rung, options).example.partition("|")
    cards = parse_cards(main + odd)
    in_pack = Counter(cards) <= copies_in_pack(options)
    if in_pack and options.hand_size == 5 and not fixed_wild_cards(options.wild).intersection(cards):
        hand = high_ladder(options).best(holding(cards, bug=options.joker != "wild"))
        if hand.hand_class is rung:
            stand_ins = {each.card: each for each in played(hand)}
            return [replace(stand_ins[card], apart=at == len(main.split())) for at, card in enumerate(cards)]
    typical = typical_example(rung, options)
    return played(typical) if typical else []


def goes_by_colour(rung: HandClass) -> bool:
    return "zebra" in rung.id
