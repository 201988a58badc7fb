"""The page of one low."""

from generator.computed.lows import BEST_SHOWN, Survey, surveyed
from generator.computed.odds import dealt_odds
from generator.computed.quizzes import QUIZ_COMING, SCRIPT, quiz_block
from generator.pages.hands.figures import as_written, figure
from generator.pages.hands.lesson import Lesson, hand_of, read_lesson, showdown
from generator.site.drafts import Unfinished, coming, when_ready
from generator.site.section import Site, page
from generator.tools.errors import BuildError
from pokerrules.basics.words import capital
from pokerrules.hands.hand import Hand
from pokerrules.hands.ladder import CLASSES
from pokerrules.hands.lows import LOWS, Low
from pokerrules.hands.standard import HIGH_CARD
from pokerrules.options.declared import Options
from pokerrules.views.cards import played, row
from pokerrules.views.charts import Bar, bar_chart
from pokerrules.views.definitions import DEFINITIONS
from pokerrules.views.markup import Html
from pokerrules.views.verdict import hands_view, reasons


def low_page(site: Site, low: Low) -> str | Unfinished:
    options = Options(split="low", low=low.id)
    lesson = read_lesson(site, low.id, options, HIGH_CARD.id)
    counting = coming("Every possible hand is being counted.")
    return when_ready(
        lambda: _page(site, low, lesson, surveyed(low.id), _chart(options), quiz_block(low.id)),
        lambda: _page(site, low, lesson, None, counting, coming(QUIZ_COMING)),
    )


def _page(site: Site, low: Low, lesson: Lesson, found: Survey | None, chart: Html, quiz: Html) -> str:
    options, words = Options(split="low", low=low.id), DEFINITIONS[low.id]

    def hand(cards: str) -> Hand:
        return hand_of(showdown(options, cards))

    best = hand(words.example)
    if found and best.strength != hand(found.best[0]).strength:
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
        best=found and [hand(cards) for cards in found.best],
        classes=found and [hand(cards) for cards in found.best_of_each_class],
        worst=found and figure(hand(found.worst), "Every other hand beats it.", kicker="The worst"),
        near_misses=[as_written(each) for each in lesson.near_misses],
        tie_break=[hands_view(lesson.tie_break), reasons(lesson.tie_break)],
        wild=as_written(lesson.wild),
        chart=chart,
        others=[other for other in LOWS.values() if other is not low],
        cards=lambda each: row(played(each), "small"),
    )
    description = f"{low.name}: {words.what} The best hand is {best.name}."
    return page(
        body, title=low.name, description=description, scripts=["folds.js", SCRIPT], tags=[*low.aliases, best.name]
    )


def _chart(options: Options) -> Html:
    (odds,) = dealt_odds([(options, 5)], side="low")
    unpaired = [label for label in odds.counts if label not in CLASSES][:BEST_SHOWN]
    bars = (
        Bar(f"{capital(label)}{' or better' if at else ''}", sum(map(odds.share, unpaired[: at + 1])))
        for at, label in enumerate(unpaired)
    )
    return bar_chart(
        bars, f"Five cards from a deck of 52, with nothing wild: exact, from all {odds.total:,}.", "one-in"
    )
