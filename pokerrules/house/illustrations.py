"""For each choice, a small showdown whose result it changes; for each price, one in which it is paid."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, NamedTuple

from pokerrules.basics.cards import ACE, RANK_LETTERS, STANDARD_PACK, Card, write_cards
from pokerrules.games.rules import rules_for
from pokerrules.hands.examples import home_options, random_example
from pokerrules.hands.ladder import FREAK_GROUPS, FREAKS, rungs
from pokerrules.hands.packs import PACKS, copies_in_pack
from pokerrules.hands.wild import FIXED
from pokerrules.parts.option_layers import write_options
from pokerrules.parts.option_text import read_options
from pokerrules.showdown.settle import Outcome, settle
from pokerrules.showdown.verdict import outcome_of

Request = dict[str, Any]
_TRIES = 2000


class Illustration(NamedTuple):
    """The same cards, judged twice."""

    usual: Outcome | None  # with the option at its default; None where the usual pack could not deal them
    chosen: Outcome

    @property
    def changes_the_result(self) -> bool:
        return not self.usual or self.usual.payouts != self.chosen.payouts


class Bill(NamedTuple):
    request: Request
    words: str  # with a place for the amount
    times: int = 1  # how often the price is paid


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
    if written := _WRITTEN.get(f"{id}={value}") or _WRITTEN.get(id):
        yield written
    elif id == "wild":
        yield from _wild_deals(value)
    elif id == "freaks":
        yield from _freak_deals(FREAK_GROUPS.get(value, [value])[0])
    elif id == "pack":
        run = [RANK_LETTERS[rank] for rank in (ACE, *PACKS[value].ranks[-4:])]
        yield _hands(" ".join(map(str.__add__, run, "hcdsh")), "Ks Kd Kc Ad Qh")
    elif id == "low-limit":
        yield _hands(f"{RANK_LETTERS[value + 1]}d 5c 4h 2s Ad", "Ks Kd Qc Qh Js", split="high-low")


def _hands(*hands: str | Request, game: str = "custom", table: str = "", **options: Any) -> Request:
    players = [
        {"name": name, **({"cards": hand} if isinstance(hand, str) else hand)}
        for name, hand in zip(("Ann", "Bob", "Cy"), hands, strict=False)
    ]
    return {"game": game, "players": players, "table": table, "options": options}


def _sorted(cards: list[Card]) -> str:
    return write_cards(sorted(cards, reverse=True))


def _wild_deals(entry: str) -> Iterator[Request]:
    """Ann holds one such card, and Bob none."""
    rng, wild = Random(entry), FIXED[entry][1]
    plain = [card for card in STANDARD_PACK if card not in wild]
    for _ in range(_TRIES):
        cards = rng.sample(plain, 9)
        yield _hands(_sorted([*cards[:4], rng.choice(sorted(wild))]), _sorted(cards[4:]))


def _freak_deals(id: str) -> Iterator[Request]:
    """Ann holds the freak, and Bob the best of the standard hands that it can overtake."""
    rng, options = Random(id), home_options(id)
    others = {key: value for key, value in write_options(options).items() if key != "freaks"}
    classes = rungs(options)
    for rival in classes[classes.index(FREAKS[id]) + 1 :]:
        for _ in range(10):
            ann = random_example(FREAKS[id], options, rng)
            if bob := ann and random_example(rival, options, rng, gone=ann.cards):
                yield _hands(write_cards(ann.cards), write_cards(bob.cards), **others)


def _declares(side: str, cards: str) -> Request:
    return {"cards": cards, "declare": side}


# By "option" or, where each choice needs its own, by "option=value".
_WRITTEN = {
    "pack=italian": _hands("Kh Qc Jd 7s 6h", "As Ad Ac 5d 2c"),
    "pack=twenty": _hands("Ah Kc Qd Js Th", "As Ad Kh Qc Tc"),
    "pack=pinochle": _hands("Qh Qh Jh Th 9h", "As Ks Js Ts 9s"),
    "jokers=1": _hands("9s 9d Jk 6c 3h", "Ks Kd 7c 7h 4s"),
    "jokers=2": _hands("9s 9d Jk Jk 3h", "Ks Kd Kc 7h 7s"),
    "joker=bug": _hands("9s 9d Jk 6c 3h", "Ks Kd 7c 7h 4s", jokers=1),
    "joker=narrow-bug": _hands("9s 8d Jk 6c 5h", "Ks Kd 7c 7h 4s", jokers=1),
    "wild=lowest-rank": _hands("Kh 9s 6d 3c 3h", "Qs Qd Jc 8h 5s"),
    "wild=lowest-hole-rank": _hands("[8c] 8h Ks 6d 3c", "[5s] Qs Qd Jc 9h"),
    "wild=named-rank": _hands({"cards": "Kh 9s 6d 3c 3h", "named": "3"}, {"cards": "Qs Qd Jc 8h 5s", "named": "5"}),
    "ace-is-lowest": _hands("As Ad 9c 8h 6s", "8s 7d 6c 5h 2c", wild="lowest-rank"),
    "natural-beats-wild": _hands("9s 8d 7c 6h 5s", "9h 8c 2d 6s 5d", wild="2"),
    "royal-beats-five-of-a-kind": _hands("Ah Kh Qh Jh Th", "8s 8d 8c 2h 2s", wild="2"),
    "dogs-beat-cats": _hands("Ks Qd Jc 9h 8s", "Ah Qc Jd Ts 9d", freaks="cats-and-dogs"),
    "flush-beats-full-house": _hands("Ks Kd Kc 9d 9s", "Ah Qh Th 8h 7h"),
    "straight-beats-flush": _hands("Kh 9h 4h", "8s 7d 6c", game="three-card-poker"),
    "loose-skeet": _hands("9s 8d 7c 5h 2s", "Qs Qd Qc 6h 4d", freaks="skeet"),
    "ace-low-runs": _hands("5s 4d 3c 2h As", "Qs Qd Qc 9h 7d"),
    "hand-size": _hands("Ah Kh Qh Jh 3c", "9s 8d 7c 6h 5s"),
    "hand-size=2": _hands("Ah Ad 9c 6s 3c", "8s 8d 8c Kh 4s"),
    "use": _hands("Ah Kc 8d 3s", "Qs Qd 7c 4s", table="Qh 9h 6h 2h Jc"),
    "split": _hands("Kh Kd Kc 9s 6h", "As 7d 5c 3h 2d"),
    "low": _hands("6s 4d 3c 2h As", "5h 4c 3d 2s Ah", "7d 5c 4s 3h 2d", split="low"),
    "wilds-in-low": _hands("Ks 6d 4c 3h As", "8h 7c 5d 3s 2d", split="low", wild="K"),
    "declare": _hands(_declares("low", "Ah 7h 5h 3h 2h"), _declares("low", "8s 6d 4c 3s 2d"), split="high-low"),
    "piggy-ties": _hands(
        _declares("both", "Kh 9h 6h 4h 3h 2c Ad"),
        _declares("low", "Qs Jd 6c 4s 3d 2s Ac"),
        _declares("high", "Ts Td Tc 8d 7s 5c 2d"),
        split="high-low",
        declare=True,
    ),
    "lone-declarer": _hands(
        _declares("low", "Js 7d 5c 3h 2s"),
        _declares("high", "Ks Kd 9c 9h 4s"),
        split="high-low",
        declare=True,
        low_limit=8,
    ),
    "queens-wild": _hands("[As Ad] Qh Kc 7d 3s [8h]", "[9s 9d] 5c Kh 3d 4h [2c]", game="follow-the-queen"),
    "centre-card": _hands("[Ks 6d] 8h 8c Jd 3s [2h]", "[As 9d] 5c 4h Qs Td [7c]", game="dirty-schultz", table="6c"),
    "centre-in-low": _hands("6s 4d 3c Kh", "8h 7c 5d 3s", game="criss-cross", table="As Qd Kc Jh 2d"),
}

_TWO_HOLD = _hands("As Ad 4c", "Ks Qd 9h", game="bloody-sevens", table="Jc 8d 3s")
BILLS = {
    "wild-price": Bill(
        _hands("[Ks Kd] 3h 9c 6d 2s [Jh]", "[As Ad] Qc Qh 8d 5s [7c]", game="baseball", split="high"),
        "Ann pays {} for the 3♥ and the 9♣.",
        times=2,
    ),
    "change-price": Bill(
        _hands("Ks Kd 7h Jc 6d 2s Jh", "3s 3d Qc Qh 8d 5s Tc", game="chameleon", split="high")
        | {"wild_now": ["K", "9"]},
        "Ann turns the 7♥, and pays {} to make kings wild in place of threes.",
    ),
    "stake": Bill(_TWO_HOLD, "Ann takes the two stakes, {} in all.", times=2),
    "penalty": Bill(_TWO_HOLD, "Bob held and lost, so he pays {} into the next pot."),
}
