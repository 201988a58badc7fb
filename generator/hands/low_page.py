"""The page of one low."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations_with_replacement
from math import comb, prod

from generator.cache import cached_map
from generator.errors import BuildError
from generator.hands.figures import as_written, figure
from generator.hands.lesson import hand_of, read_lesson, showdown
from generator.site.section import Site, page
from pokerrules.cards import RANK_NAMES, RANKS, SPADES, SUITS, TEN, Card, card_of, write_cards
from pokerrules.hands.hand import Hand
from pokerrules.hands.holding import holding
from pokerrules.hands.lows import LOWS, Low, low_ladder
from pokerrules.hands.standard import HIGH_CARD
from pokerrules.options import Options
from pokerrules.views.cards import played, row
from pokerrules.views.charts import Bar, bar_chart
from pokerrules.views.definitions import DEFINITIONS
from pokerrules.views.verdict import hands_view, reasons
from pokerrules.words import capital

_BEST_SHOWN = 6


@dataclass(frozen=True)
class Survey:
    """Every five-card hand, ranked for one low. Hands are text, so that the build can cache them."""

    best: list[str]
    best_of_each_class: list[str]
    worst: str
    unpaired: dict[int, int]  # how many hands there are with nothing against them, by their top card
    total: int


def low_page(site: Site, low: Low) -> str:
    options, words = Options(split="low", low=low.id), DEFINITIONS[low.id]
    lesson = read_lesson(site, low.id, options, HIGH_CARD.id)
    (found,) = cached_map(survey, [(low.id,)], low.name)

    def hand(cards: str) -> Hand:
        return hand_of(showdown(options, cards))

    best = hand(words.example)
    if best.strength != hand(found.best[0]).strength:
        raise BuildError(f"The example that defines {low.id} is not its best hand.")
    body = site.render(
        "low.md",
        id=low.id,
        name=low.name,
        aliases=low.aliases,
        words=words,
        picture=row(played(best), "large"),
        pictured=best.name,
        prose=lesson.prose,
        best=[hand(cards) for cards in found.best],
        classes=[hand(cards) for cards in found.best_of_each_class],
        worst=figure(hand(found.worst), "Every other hand beats it.", kicker="The worst"),
        near_misses=[as_written(each) for each in lesson.near_misses],
        tie_break=[hands_view(lesson.tie_break), reasons(lesson.tie_break)],
        wild=as_written(lesson.wild),
        chart=bar_chart(_bars(found), f"Exact, from all {found.total:,} five-card hands of a pack of 52.", "one-in"),
        others=[other for other in LOWS.values() if other is not low],
        cards=lambda each: row(played(each), "small"),
    )
    description = f"{low.name}: {words.what} The best hand is {best.name}."
    return page(body, title=low.name, description=description, tags=[*low.aliases, best.name])


def survey(low_id: str) -> Survey:
    ladder = low_ladder(Options(split="low", low=low_id))
    ranked = sorted(
        ((ladder.best(holding(cards)), ways) for cards, ways in _kinds()), key=lambda each: -each[0].strength
    )
    distinct: dict[int, Hand] = {}
    by_class: dict[str, Hand] = {}
    unpaired: Counter[int] = Counter()
    for hand, ways in ranked:
        distinct.setdefault(hand.strength, hand)
        by_class.setdefault(hand.class_id, hand)
        if hand.hand_class is HIGH_CARD:
            unpaired[hand.key[0]] += ways
    return Survey(
        best=[write_cards(hand.cards) for hand in list(distinct.values())[:_BEST_SHOWN]],
        best_of_each_class=[write_cards(hand.cards) for hand in by_class.values()],
        worst=write_cards(ranked[-1][0].cards),
        unpaired=dict(unpaired),
        total=sum(ways for _, ways in ranked),
    )


def _kinds() -> Iterator[tuple[list[Card], int]]:
    """One hand for each set of ranks, suited and not, with the number of hands that it stands for."""
    for ranks in combinations_with_replacement(RANKS, 5):
        ways = prod(comb(len(SUITS), count) for count in Counter(ranks).values())
        flushes = len(SUITS) if len(set(ranks)) == 5 else 0
        if ways:
            yield [card_of(rank, (SPADES - at) % len(SUITS)) for at, rank in enumerate(ranks)], ways - flushes
        if flushes:
            yield [card_of(rank, SPADES) for rank in ranks], flushes


def _bars(found: Survey) -> Iterator[Bar]:
    tops = sorted(found.unpaired)
    for top in (top for top in tops if top <= TEN):
        label = f"{capital(RANK_NAMES[top])}-low{' or better' * (top != tops[0])}"
        yield Bar(label, sum(found.unpaired[each] for each in tops if each <= top) / found.total)
