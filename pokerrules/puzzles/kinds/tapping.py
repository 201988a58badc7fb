"""Questions that are answered with some of one player's cards: those that play, and those that are wild."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, combinations
from random import Random
from typing import NamedTuple

from pokerrules.basics.cards import JOKER
from pokerrules.basics.words import capital, counted, listed, number
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import HandClass
from pokerrules.hands.holding import NATURAL, Holding, pooled
from pokerrules.parts.rankings.ranking import ShareRanking
from pokerrules.parts.shares import Share
from pokerrules.puzzles.kinds.kind import Scene, first_few
from pokerrules.puzzles.kinds.one_hand import Cards, OneHand
from pokerrules.puzzles.sorting import from_the_top

_MOST_SETS_TRIED = 24


class ToTap(NamedTuple):
    table: Cards  # those that may be tapped, besides the player's own
    how_many: int | None = None  # make an answer
    sought: str = ""  # where that would give it away, what the cards must be


class Tapping(OneHand[Cards]):
    made_of = "cards"

    @abstractmethod
    def to_tap(self, scene: Scene) -> ToTap: ...


class WhichPlay(Tapping):
    id, name = "which-cards-play", "Pick the cards that play"

    def asks_about(self, rules: Rules, share: Share) -> bool:
        """Where a hand is so many cards, chosen from more that all differ."""
        plain = "three-pairs" not in share.options.freaks and rules.options.pack != "pinochle"
        to_hand = len(rules.deal.faces) + rules.deal.table_size * rules.shares_the_table
        return plain and "any" in share.ranking.sources and to_hand > share.ranking.size

    def to_tap(self, scene: Scene) -> ToTap:
        """All the table, since which of its cards may play is part of the question."""
        return ToTap(scene.position.table, scene.share.ranking.size)

    def is_worth_asking(self, scene: Scene) -> bool:
        """Nobody plays a hand that doesn't qualify."""
        return not scene.share.ranking.has_qualifier or bool((hand := scene.hand) and hand.qualifies)

    def answer(self, scene: Scene) -> Cards:
        return from_the_top(hand.cards) if (hand := scene.hand) else ()

    def answers(self, scene: Scene) -> list[Cards]:
        """Any cards that may be played together, and are as good as the best."""
        ranking, best = scene.share.ranking, scene.hand
        if not best or len(best.cards) != ranking.size:
            return []
        as_good = (_worth_exactly(ranking, line, ranking.worth(best)) for line in scene.holdings)
        return list(dict.fromkeys(chain([from_the_top(best.cards)], *as_good)))

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[Cards]:
        if not (right := self.answers(scene)):
            return []
        wrong = (cards for cards in self._rivals(scene, misread, right[0], rng) if cards not in right)
        return first_few(chain(right[:1], wrong), rng)

    def _rivals(self, scene: Scene, misread: Sequence[Scene], right: Cards, rng: Random) -> Iterator[Cards]:
        yield from (cards for cards in map(self.answer, misread) if len(cards) == len(right))
        table = scene.position.table if scene.rules.shares_the_table else ()
        spare = from_the_top([card for card in (*scene.seat.cards, *table) if card not in right])
        swaps = [
            (kept, new)
            for n in (1, 2)
            if n <= len(right)
            for kept in combinations(right, len(right) - n)
            for new in combinations(spare, n)
        ]
        yield from (from_the_top(kept + new) for kept, new in rng.sample(swaps, min(len(swaps), _MOST_SETS_TRIED)))

    def question(self, scene: Scene) -> str:
        size = scene.share.ranking.size
        cards = "card" if size == 1 else f"{number(size)} cards"
        return f"Which {cards} does {scene.seat.name} play{scene.for_the_share}?"

    def text(self, scene: Scene, choice: Cards) -> str:
        return " ".join(card.symbol for card in choice)

    def cards(self, choice: Cards) -> Cards:
        return choice


@lru_cache(maxsize=256)  # most misreadings leave a hand alone
def _worth_exactly(ranking: ShareRanking, line: Holding, worth: int) -> tuple[Cards, ...]:
    """Each whole hand of that worth. Cards are put aside one by one, for as long as the rest are worth no less."""

    def within(cards: Holding, kept: int) -> Iterator[Cards]:
        score = ranking.score(cards) if cards.makes(ranking.size) else None
        if score is None or score < worth:
            return
        own, table = cards.own, cards.table
        if len(own + table) > ranking.size:
            for at in range(kept, ranking.size + 1):
                fewer = replace(cards, own=_without(own, at), table=_without(table, at - len(own)))
                yield from within(fewer, at)
        elif score == worth:
            yield from_the_top(own + table)

    return tuple(within(line, 0))


def _without(cards: Cards, place: int) -> Cards:
    return tuple([card for at, card in enumerate(cards) if at != place])


class TapTheWilds(Tapping):
    id, name = "tap-the-wilds", "Find the wild cards"
    reach = ("wild",)

    def asks_about(self, rules: Rules, share: Share) -> bool:
        """Where there is more to find than a joker, and a card is either wild or not, wherever it lies."""
        has_some = bool(rules.always_wild or share.options.wild) or rules.deal_makes_wild
        has_twins = rules.has_paid_wild_cards and rules.options.pack == "pinochle"
        is_unclear = has_twins or share.ranking.has_bug or share.source == "hole" or rules.is_race
        return share.ranking.uses_wild and has_some and not is_unclear

    def to_tap(self, scene: Scene) -> ToTap:
        return ToTap(tuple(dict.fromkeys(chain(*scene.share.table_lines(scene.position)))), sought="wild")

    def answer(self, scene: Scene) -> Cards:
        return from_the_top(held.card for held in pooled(scene.holdings).cards if held.power != NATURAL)

    def choices(self, scene: Scene, misread: Sequence[Scene], focus: HandClass | None, rng: Random) -> list[Cards]:
        right, misled = self.answer(scene), [self.answer(each) for each in misread]
        if not scene.hand or not (right or any(misled)):
            return []
        cards = (*scene.seat.cards, *self.to_tap(scene).table)
        ranks = list(dict.fromkeys(card.rank for card in rng.sample(cards, len(cards))))
        one, other = ({card for card in cards if card.rank == rank} for rank in (ranks[0], ranks[-1]))
        # These differ from each other as they do from the right answer, so that their pattern gives nothing away.
        near = (from_the_top(set(right) ^ change) for change in (one, other, one ^ other))
        return first_few(chain([right], misled, near, [()]), rng)

    def question(self, scene: Scene) -> str:
        name = scene.seat.name
        whose = f"the cards that {name} can use" if self.to_tap(scene).table else f"{name}'s cards"
        return f"Which of {whose} are wild{scene.for_the_share}?"

    def text(self, scene: Scene, choice: Cards) -> str:
        jokers, words = choice.count(JOKER), [card.symbol for card in choice if card is not JOKER]
        words[:0] = ["the joker" if jokers == 1 else counted(jokers, "joker")] * bool(jokers)
        return capital(listed(words)) + " alone" * (len(choice) == 1) or "None of them"
