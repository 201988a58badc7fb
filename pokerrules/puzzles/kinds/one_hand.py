"""Questions about one player's cards: what is wild for them, and what they make."""

from collections.abc import Iterator, Sequence
from random import Random

from pokerrules.basics.cards import Card
from pokerrules.basics.words import capital, listed
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import HandClass
from pokerrules.hands.high import high_ladder
from pokerrules.hands.ladder import CLASSES
from pokerrules.hands.wild import FIXED, PERSONAL, fixed_wild_cards, of_rank
from pokerrules.parts.shares import Share
from pokerrules.puzzles.kinds.kind import Kind, Scene, T, cards_in_play, first_few
from pokerrules.puzzles.misreadings.misreading import Reach
from pokerrules.puzzles.sorting import from_the_top
from pokerrules.showdown.explain_hands import called

Cards = tuple[Card, ...]  # from the top down


class OneHand(Kind[T]):
    reach: tuple[Reach, ...] = ("wild", "hand")
    compares_hands = False
    is_about_one_share = True

    def seats(self, rules: Rules, wanted: int) -> int:
        """Other players matter only where their cards can change what is wild."""
        return wanted if rules.takes_wild_now else 1

    def staged(self, scene: Scene, focus: HandClass | None, rng: Random) -> Scene:
        return scene.with_seat(declare=scene.share.id) if scene.seat.declare else scene

    def why(self, scene: Scene, right: T) -> list[str]:
        why = list(cards_in_play(scene, [scene.seat]))
        if hand := scene.hand:
            standing_in = zip(hand.cards, hand.plays_as, strict=True)
            wild = listed(f"the {card.symbol} as the {as_.symbol}" for card, as_ in standing_in if card is not as_)
            why.append(f"{scene.seat.name} has {called(hand)}{f', playing {wild}' if wild else ''}.")
        return why


class WhatIsWild(OneHand[Cards]):
    id, name = "what-is-wild", "What is wild now?"
    reach = ("wild",)

    def asks_about(self, rules: Rules, share: Share) -> bool:
        """Where the cards say it, and the question needn't."""
        can_be_read = rules.deal.keeps_order or not rules.takes_wild_now
        is_dealt = rules.deal_makes_wild and not rules.has_paid_wild_cards
        return share.ranking.uses_wild and can_be_read and (is_dealt or _is_personal(share))

    def answer(self, scene: Scene) -> Cards:
        return from_the_top(scene.outcome.now.living(tuple(scene.holdings[0].wild)))

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[Cards]:
        seen = [
            *scene.seat.cards,
            *scene.position.table,
            *(card for seat in scene.position.seats for card in seat.up_cards),
        ]
        always = fixed_wild_cards(scene.rules.always_wild + scene.share.options.wild)
        others = [from_the_top(always | of_rank(card.rank)) for card in rng.sample(seen, len(seen))]
        # An answer that differs only in cards which nobody holds is no different to the player.
        distinct: dict[tuple[bool, ...], Cards] = {}
        seats = [scene.seat] if _is_personal(scene.share) else scene.position.seats
        everywhere = [*scene.position.table, *(card for seat in seats for card in seat.cards)]
        for choice in (self.answer(scene), *map(self.answer, misread), *others):
            distinct.setdefault(tuple(card in choice for card in everywhere), choice)
        return first_few(distinct.values(), rng)

    def question(self, scene: Scene) -> str:
        differs = len({(each.options.wild, each.ranking.uses_wild) for each in scene.rules.shares}) > 1
        whom = f"for {scene.seat.name}" if _is_personal(scene.share) else "now"
        return f"What is wild {whom}{f',{scene.for_the_share}' * differs}?"

    def text(self, scene: Scene, choice: Cards) -> str:
        left, words = set(choice), []
        for called_, cards in sorted(FIXED.values(), key=lambda entry: -len(entry[1])):
            if cards <= left:
                left -= cards
                words.append(called_)
        only = " alone" if len(choice) == 1 else ""
        return capital(listed(words) + only) or ("No rank" if scene.rules.options.jokers else "Nothing")

    def why(self, scene: Scene, right: Cards) -> list[str]:
        return list(cards_in_play(scene, [scene.seat], usable=False))


def _is_personal(share: Share) -> bool:
    return any(entry in PERSONAL and entry != "named-rank" for entry in share.options.wild)


class NameTheHand(OneHand[str]):
    id, name = "name-the-hand", "Name this hand"
    stays_on_the_class = False

    def asks_about(self, rules: Rules, share: Share) -> bool:
        return share.ranking.side == "high" and share.ranking.size > 2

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
        order = [rung.id for rung in high_ladder(scene.share.options).rungs if wild or not rung.may_copy]
        order = list(dict.fromkeys([*order, right]))
        near = sorted(order, key=lambda id: abs(order.index(id) - order.index(right)))[:6]
        misled = (id for id in map(self.answer, misread) if id in CLASSES)
        return first_few([right, *([focus.id] if focus else []), *misled, *rng.sample(near, len(near))], rng)

    def question(self, scene: Scene) -> str:
        return f"What is {scene.seat.name}'s best hand{scene.for_the_share}?"

    def text(self, scene: Scene, choice: str) -> str:
        return CLASSES[choice].name


def _one_card_away(scene: Scene, rng: Random) -> Iterator[Scene]:
    """The player's hand with one card changed, the least noticeable changes first."""
    held = scene.seat.cards
    changes = [(at, card) for at in range(len(held)) for card in scene.undealt]
    rng.shuffle(changes)
    changes.sort(key=lambda change: abs(held[change[0]].rank - change[1].rank) > 1)
    return (scene.with_seat(cards=(*held[:at], card, *held[at + 1 :])) for at, card in changes)
