"""For each choice, a small showdown whose result it changes; for each price, one in which it is paid."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, NamedTuple

from pokerrules.basics.cards import ACE, RANK_LETTERS, STANDARD_PACK, Card, write_cards
from pokerrules.basics.words import money
from pokerrules.games.rules import rules_for
from pokerrules.hands.examples import home_options, random_example
from pokerrules.hands.ladder import FREAK_GROUPS, FREAKS, rungs
from pokerrules.hands.packs import PACKS, copies_in_pack
from pokerrules.hands.wild import FIXED
from pokerrules.options.declaration import Request, showdown
from pokerrules.options.declared import OPTIONS, value_of
from pokerrules.parts.option_layers import combine, write_options
from pokerrules.parts.option_text import read_options
from pokerrules.showdown.settle import Outcome, settle
from pokerrules.showdown.verdict import outcome_of

_TRIES = 2000
# For those of the packs and wild cards in hands/ whose examples can't be dealt by rule.
_WRITTEN = {
    "italian": showdown("Kh Qc Jd 7s 6h", "As Ad Ac 5d 2c"),
    "twenty": showdown("Ah Kc Qd Js Th", "As Ad Kh Qc Tc"),
    "pinochle": showdown("Qh Qh Jh Th 9h", "As Ks Js Ts 9s"),
    "lowest-rank": showdown("Kh 9s 6d 3c 3h", "Qs Qd Jc 8h 5s"),
    "lowest-hole-rank": showdown("[8c] 8h Ks 6d 3c", "[5s] Qs Qd Jc 9h"),
    "first-up-rank": showdown("[8c] 8h Ks 6d 3c", "[Qs] 5s Qd Jc 9h"),
    "named-rank": showdown({"cards": "Kh 9s 6d 3c 3h", "named": "3"}, {"cards": "Qs Qd Jc 8h 5s", "named": "5"}),
}


class Illustration(NamedTuple):
    """The same cards, judged twice."""

    usual: Outcome | None  # with the option at its default; None where the usual pack could not deal them
    chosen: Outcome

    @property
    def changes_the_result(self) -> bool:
        return not self.usual or self.usual.payouts != self.chosen.payouts


def illustrate(id: str, value: Any) -> Illustration | None:
    """For a choice other than the default, or one entry of `wild` or `freaks`. None where no showdown can differ."""
    given = read_options({id: value})
    judged = (judge_twice(request, given) for request in _requests(id, value))
    return next((each for each in judged if each.changes_the_result), None)


def judge_twice(request: Request, given: Mapping[str, Any]) -> Illustration:
    chosen = outcome_of({**request, "options": {**request["options"], **given}})
    rules = rules_for(chosen.rules.game, read_options(request["options"]))
    cards = [card for seat in chosen.position.seats for card in seat.cards]
    pack = copies_in_pack(rules.options)
    dealable = all(cards.count(card) <= pack[card] for card in cards)
    return Illustration(settle(rules, chosen.position) if dealable else None, chosen)


def _requests(id: str, value: Any) -> Iterator[Request]:
    own = next((choice.example for choice in OPTIONS[id].choices if choice.value == value), None)
    if written := own or OPTIONS[id].example or _WRITTEN.get(value):
        yield written
    elif id == "wild":
        yield from _wild_deals(value)
    elif id == "freaks":
        yield from _freak_deals(FREAK_GROUPS.get(value, [value])[0])
    elif id == "pack":
        run = [RANK_LETTERS[rank] for rank in (ACE, *PACKS[value].ranks[-4:])]
        yield showdown(" ".join(map(str.__add__, run, "hcdsh")), "Ks Kd Kc Ad Qh")


def _sorted(cards: list[Card]) -> str:
    return write_cards(sorted(cards, reverse=True))


def _wild_deals(entry: str) -> Iterator[Request]:
    """Ann holds one such card, and Bob none."""
    rng, wild = Random(entry), FIXED[entry][1]
    plain = [card for card in STANDARD_PACK if card not in wild]
    for _ in range(_TRIES):
        cards = rng.sample(plain, 9)
        yield showdown(_sorted([*cards[:4], rng.choice(sorted(wild))]), _sorted(cards[4:]))


def _freak_deals(id: str) -> Iterator[Request]:
    """Ann holds the freak, and Bob the best of the standard hands that it can overtake."""
    rng, options = Random(id), home_options(id)
    others = {key: value for key, value in write_options(options).items() if key != "freaks"}
    classes = rungs(options)
    for rival in classes[classes.index(FREAKS[id]) + 1 :]:
        for _ in range(10):
            ann = random_example(FREAKS[id], options, rng)
            if bob := ann and random_example(rival, options, rng, gone=ann.cards):
                yield showdown(write_cards(ann.cards), write_cards(bob.cards), **others)


def bill(id: str, price: Any, pot: int) -> str:
    """What somebody pays at this price, in the option's example."""
    option = OPTIONS[id]
    assert option.bill and option.example
    options = combine(read_options(option.example["options"]), {id: price})
    amount = options.cents(value_of(options, option.bill.caps or id), pot) * option.bill.times
    return option.bill.paid.format(amount=money(amount) if amount else "nothing")
