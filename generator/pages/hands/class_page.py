"""The page of one class of hand."""

from dataclasses import replace

from generator.computed.quizzes import QUIZ_COMING, SCRIPT, quiz_block
from generator.pages.hands.figures import as_written, figure
from generator.pages.hands.lesson import Lesson, hand_of, read_lesson, showdown
from generator.pages.hands.rarity import Rarity, check_no_wild_card_makes, rarity
from generator.site.drafts import Unfinished, coming, when_ready
from generator.site.section import Site, page
from pokerrules.basics.words import capital
from pokerrules.hands.examples import best_example, home_options, worst_example
from pokerrules.hands.hand import HandClass
from pokerrules.hands.ladder import FREAKS, rungs
from pokerrules.options.declared import Options
from pokerrules.views.cards import row
from pokerrules.views.definitions import DEFINITIONS
from pokerrules.views.ladder import example, goes_by_colour, step
from pokerrules.views.markup import Html, tag
from pokerrules.views.verdict import hands_view, reasons


def class_page(site: Site, rung: HandClass) -> str | Unfinished:
    options = home_options(rung.id)
    lesson = read_lesson(site, rung.id, options, rung.id)

    def finished() -> str:
        if lesson.wild.hand.class_id != rung.id:
            check_no_wild_card_makes(rung)
        return _page(site, rung, lesson, quiz_block(rung.id), rarity(rung, conditions(options)))

    return when_ready(finished, lambda: _page(site, rung, lesson, coming(QUIZ_COMING), None))


def _page(site: Site, rung: HandClass, lesson: Lesson, quiz: Html, counted: Rarity | None) -> str:
    options, words = home_options(rung.id), DEFINITIONS[rung.id]
    best, worst = best_example(rung, options), worst_example(rung, options)
    assert best and worst, "a class can be dealt under its home options"
    plain = replace(options, joker="wild")
    body = site.render(
        "hand.md",
        id=rung.id,
        name=rung.name,
        kind=kind_of(rung),
        aliases=rung.aliases,
        words=words,
        by_colour=goes_by_colour(rung),
        picture=row(example(rung, plain), "large"),
        pictured=capital(hand_of(showdown(options, words.example.replace("|", ""))).name),
        prose=lesson.prose,
        quiz=quiz,
        conditions=conditions(options),
        extremes=[figure(best, kicker="The best"), figure(worst, kicker="The worst")],
        near_misses=[as_written(each) for each in lesson.near_misses],
        neighbors=neighbors(rung, options),
        among_freaks=neighbors(rung, replace(options, jokers=1, freaks=tuple(FREAKS), pack="standard")),
        excerpt=_excerpt(rung, plain),
        tie_break=[hands_view(lesson.tie_break), reasons(lesson.tie_break)],
        wild=as_written(lesson.wild),
        rarity=counted,
    )
    description = f"{rung.name} in poker: {words.what} What it beats, how ties are broken, and how often it is dealt."
    return page(body, title=rung.name, description=description, scripts=["folds.js", SCRIPT], tags=list(rung.aliases))


def kind_of(rung: HandClass) -> str:
    return "freak" if rung.id in FREAKS else "standard" if rung in rungs(Options()) else "Pinochle"


def conditions(options: Options) -> str:
    """Home options, in words."""
    pack = "the Pinochle deck" if options.pack == "pinochle" else "a deck of 52"
    joker = "" if not options.jokers else " and a wild joker" if options.joker == "wild" else " and the bug"
    return f"{pack}{joker}{', and no other freak called' if options.freaks else ''}"


def neighbors(rung: HandClass, options: Options) -> tuple[HandClass | None, HandClass | None] | None:
    """The rungs just above and just below, or None where this one is not in play."""
    order = [None, *rungs(options), None]
    return (order[order.index(rung) - 1], order[order.index(rung) + 1]) if rung in order else None


def _excerpt(rung: HandClass, options: Options) -> Html:
    order = rungs(options)
    first = max(order.index(rung) - 1, 0)
    steps = (step(each, options, aria_current=each is rung and "page") for each in order[first : order.index(rung) + 2])
    return tag("ol.ladder", steps, start=first + 1, style=f"--first:{first + 1}")
