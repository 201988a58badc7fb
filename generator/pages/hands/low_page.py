"""The page of one low."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement, groupby

from generator.computed.odds import dealt_odds
from generator.computed.quizzes import SCRIPT
from generator.pages.hands.figures import as_written, figure
from generator.pages.hands.lesson import hand_of, read_lesson, showdown
from generator.site.section import Site, page
from generator.tools.cache import cached_map
from generator.tools.errors import BuildError
from pokerrules.basics.cards import RANKS, SPADES, SUITS, Card, card_of, write_cards
from pokerrules.basics.words import capital
from pokerrules.hands.hand import Hand
from pokerrules.hands.holding import holding
from pokerrules.hands.ladder import CLASSES
from pokerrules.hands.lows import LOWS, Low, low_ladder
from pokerrules.hands.standard import HIGH_CARD
from pokerrules.options.declared import Options
from pokerrules.views.cards import played, row
from pokerrules.views.charts import Bar, bar_chart
from pokerrules.views.definitions import DEFINITIONS
from pokerrules.views.markup import Html
from pokerrules.views.verdict import hands_view, reasons

_BEST_SHOWN = 6


@dataclass(frozen=True)
class Survey:
    """Every five-card hand, ranked for one low. Hands are text, so that the build can cache them."""

    best: list[str]
    best_of_each_class: list[str]
    worst: str


def low_page(site: Site, low: Low, quiz: Html) -> str:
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
        quiz=quiz,
        best=[hand(cards) for cards in found.best],
        classes=[hand(cards) for cards in found.best_of_each_class],
        worst=figure(hand(found.worst), "Every other hand beats it.", kicker="The worst"),
        near_misses=[as_written(each) for each in lesson.near_misses],
        tie_break=[hands_view(lesson.tie_break), reasons(lesson.tie_break)],
        wild=as_written(lesson.wild),
        chart=_chart(options),
        others=[other for other in LOWS.values() if other is not low],
        cards=lambda each: row(played(each), "small"),
    )
    description = f"{low.name}: {words.what} The best hand is {best.name}."
    return page(body, title=low.name, description=description, scripts=[SCRIPT], tags=[*low.aliases, best.name])


def survey(low_id: str) -> Survey:
    ladder = low_ladder(Options(split="low", low=low_id))
    ranked = sorted((ladder.best(holding(cards)) for cards in _one_of_each_kind()), key=lambda hand: -hand.strength)
    return Survey(
        best=[write_cards(next(equals).cards) for _, equals in groupby(ranked, lambda hand: hand.strength)][
            :_BEST_SHOWN
        ],
        best_of_each_class=[write_cards(next(alike).cards) for _, alike in groupby(ranked, lambda hand: hand.class_id)],
        worst=write_cards(ranked[-1].cards),
    )


def _one_of_each_kind() -> Iterator[list[Card]]:
    """Every set of ranks in mixed suits, then every flush."""
    for ranks in combinations_with_replacement(RANKS, 5):
        if len(set(ranks)) > 1:
            yield [card_of(rank, (SPADES - at) % len(SUITS)) for at, rank in enumerate(ranks)]
    for ranks in combinations(RANKS, 5):
        yield [card_of(rank, SPADES) for rank in ranks]


def _chart(options: Options) -> Html:
    (odds,) = dealt_odds([(options, 5)], side="low")
    unpaired = [label for label in odds.counts if label not in CLASSES][:_BEST_SHOWN]
    bars = (
        Bar(f"{capital(label)}{' or better' if at else ''}", sum(map(odds.share, unpaired[: at + 1])))
        for at, label in enumerate(unpaired)
    )
    return bar_chart(
        bars, f"Five cards from a pack of 52, with nothing wild: exact, from all {odds.total:,}.", "one-in"
    )
