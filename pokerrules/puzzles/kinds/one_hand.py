"""Questions about one player's cards: what is wild, which of them play, and what they make."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from pokerrules.basics.cards import Card
from pokerrules.basics.words import capital, listed, number
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import HandClass
from pokerrules.hands.high import high_ladder
from pokerrules.hands.holding import Holding
from pokerrules.hands.ladder import CLASSES
from pokerrules.hands.wild import FIXED, PERSONAL, fixed_wild_cards, of_rank
from pokerrules.puzzles.kinds.kind import Kind, Scene, T, first_few
from pokerrules.puzzles.misreadings.misreading import Reach
from pokerrules.showdown.explain_hands import called
from pokerrules.showdown.explain_wild import explain_wild

Cards = tuple[Card, ...]  # from the top down
_MOST_SETS_TRIED = 24


def _from_the_top(cards: Sequence[Card] | frozenset[Card]) -> Cards:
    return tuple(sorted(cards, reverse=True))


class OneHand(Kind[T]):
    reach: tuple[Reach, ...] = ("wild", "hand")
    compares_hands = False
    is_about_one_side = True

    def seats(self, rules: Rules, wanted: int) -> int:
        """Other players matter only where their cards can change what is wild."""
        return wanted if rules.takes_wild_now else 1

    def staged(self, scene: Scene, focus: HandClass | None, rng: Random) -> Scene:
        return scene.with_seat(declare=scene.side) if scene.seat.declare else scene

    def why(self, scene: Scene, right: T) -> list[str]:
        why = list(explain_wild(scene.rules, scene.position, scene.outcome.now, [scene.seat]))
        if scene.rules.options.use == "two-and-three":
            why.append("Exactly two of a player's own cards play, with three from the table.")
        if hand := scene.hand:
            standing_in = zip(hand.cards, hand.plays_as, strict=True)
            wild = listed(f"the {card.symbol} as the {as_.symbol}" for card, as_ in standing_in if card is not as_)
            why.append(f"{scene.seat.name} has {called(hand)}{f', playing {wild}' if wild else ''}.")
        return why


class WhatIsWild(OneHand[Cards]):
    id, name = "what-is-wild", "What is wild now?"
    reach = ("wild",)

    def applies(self, rules: Rules) -> bool:
        return (rules.deal_makes_wild and not rules.has_paid_wild_cards) or _is_personal(rules)

    def answer(self, scene: Scene) -> Cards:
        rules = scene.rules
        return _from_the_top(rules.wild_cards(rules.now(scene.position), scene.seat))

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[Cards]:
        seen = [
            *scene.seat.cards,
            *scene.position.table,
            *(card for seat in scene.position.seats for card in seat.up_cards),
        ]
        always = fixed_wild_cards(scene.rules.always_wild)
        others = [_from_the_top(always | of_rank(card.rank)) for card in rng.sample(seen, len(seen))]
        # An answer that differs only in cards which nobody holds is no different to the player.
        distinct: dict[tuple[bool, ...], Cards] = {}
        seats = [scene.seat] if _is_personal(scene.rules) else scene.position.seats
        everywhere = [*scene.position.table, *(card for seat in seats for card in seat.cards)]
        for choice in (self.answer(scene), *map(self.answer, misread), *others):
            distinct.setdefault(tuple(card in choice for card in everywhere), choice)
        return first_few(distinct.values(), rng)

    def question(self, scene: Scene) -> str:
        return f"What is wild for {scene.seat.name}?" if _is_personal(scene.rules) else "What is wild now?"

    def text(self, scene: Scene, choice: Cards) -> str:
        left, words = set(choice), []
        for called_, cards in sorted(FIXED.values(), key=lambda entry: -len(entry[1])):
            if cards <= left:
                left -= cards
                words.append(called_)
        only = " alone" if len(choice) == 1 else ""
        return capital(listed(words) + only) or ("No rank" if scene.rules.options.jokers else "Nothing")

    def why(self, scene: Scene, right: Cards) -> list[str]:
        return list(explain_wild(scene.rules, scene.position, scene.outcome.now, [scene.seat]))


def _is_personal(rules: Rules) -> bool:
    return any(entry in PERSONAL and entry != "named-rank" for entry in rules.always_wild)


class NameTheHand(OneHand[str]):
    id, name = "name-the-hand", "Name this hand"
    stays_on_the_class = False

    def applies(self, rules: Rules) -> bool:
        return bool(rules.poker_share("high")) and rules.options.hand_size > 2

    def answer(self, scene: Scene) -> str:
        return scene.hand.class_id if scene.hand else ""

    def staged(self, scene: Scene, focus: HandClass | None, rng: Random) -> Scene:
        """A quiz on one class would always have that answer, so more often than not a card is changed to spoil it."""
        scene = super().staged(scene, focus, rng)
        if not focus or rng.randrange(5) < 2:
            return scene
        return next((near for near in _one_card_away(scene, rng) if self.answer(near) != focus.id), scene)

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[str]:
        if not (right := self.answer(scene)):
            return []
        wild = scene.rules.has_wild_cards
        order = [rung.id for rung in high_ladder(scene.rules.options).rungs if wild or not rung.may_copy]
        order = list(dict.fromkeys([*order, right]))
        near = sorted(order, key=lambda id: abs(order.index(id) - order.index(right)))[:6]
        misled = (id for id in map(self.answer, misread) if id in CLASSES)
        return first_few([right, *([focus.id] if focus else []), *misled, *rng.sample(near, len(near))], rng)

    def question(self, scene: Scene) -> str:
        for_high = " for high" if len(scene.rules.shares) > 1 else ""
        return f"What is {scene.seat.name}'s best hand{for_high}?"

    def text(self, scene: Scene, choice: str) -> str:
        return CLASSES[choice].name


def _one_card_away(scene: Scene, rng: Random) -> Iterator[Scene]:
    """The player's hand with one card changed, the least noticeable changes first."""
    held = scene.seat.cards
    changes = [(at, card) for at in range(len(held)) for card in scene.undealt]
    rng.shuffle(changes)
    changes.sort(key=lambda change: abs(held[change[0]].rank - change[1].rank) > 1)
    return (scene.with_seat(cards=(*held[:at], card, *held[at + 1 :])) for at, card in changes)


class WhichPlay(OneHand[Cards]):
    id, name = "which-cards-play", "Pick the cards that play"

    def applies(self, rules: Rules) -> bool:
        options = rules.options
        plain = (
            bool(rules.shares[0].ranking.side) and "three-pairs" not in options.freaks and options.pack != "pinochle"
        )
        return plain and rules.usable_cards > options.hand_size

    def answer(self, scene: Scene) -> Cards:
        return _from_the_top(scene.hand.cards) if scene.hand else ()

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[Cards]:
        if not (right := self.answer(scene)):
            return []
        wrong = (cards for cards in self._rivals(scene, misread, right, rng) if not self.marks(scene, [cards])[0])
        return first_few((cards for some in ([right], wrong) for cards in some), rng)

    def _rivals(self, scene: Scene, misread: Sequence[Scene], right: Cards, rng: Random) -> Iterator[Cards]:
        yield from (cards for cards in map(self.answer, misread) if len(cards) == len(right))
        table = scene.position.table if scene.rules.shares_the_table else ()
        sets = list(combinations(_from_the_top((*scene.seat.cards, *table)), len(right)))
        near = [cards for cards in sets if 0 < len(set(cards) - set(right)) <= 2]
        yield from rng.sample(near, min(len(near), _MOST_SETS_TRIED))

    def marks(self, scene: Scene, choices: Sequence[Cards]) -> list[bool]:
        """Any cards that may be played together, and are as good as the best, are right."""
        rules, best = scene.rules, scene.hand
        if not best:
            return [False] * len(choices)
        held = rules.claims(scene.position, scene.outcome.now, [scene.seat], scene.share)[0].holdings

        def as_good(cards: Cards, line: Holding) -> bool:
            own, table = (tuple(card for card in some if card in cards) for some in (line.own, line.table))
            if len(own + table) != len(cards):
                return False
            return scene.share.ranking.score(replace(line, own=own, table=table)) == scene.share.ranking.worth(best)

        return [cards == self.answer(scene) or any(as_good(cards, line) for line in held) for cards in choices]

    def question(self, scene: Scene) -> str:
        options = scene.rules.options
        cards = "card plays" if options.hand_size == 1 else f"{number(options.hand_size)} cards play"
        return f"Which {cards} for {scene.seat.name}{f', for {scene.side}' if len(scene.rules.shares) > 1 else ''}?"

    def text(self, scene: Scene, choice: Cards) -> str:
        return " ".join(card.symbol for card in choice)

    def cards(self, choice: Cards) -> Cards:
        return choice
