"""A puzzle on a page: its question and choices, and the answer folded away beneath. It reads without any script."""

import json
from collections.abc import Iterable, Iterator

from pokerrules.basics.words import capital
from pokerrules.house.as_played import as_invented
from pokerrules.house.house import OwnGame, differences
from pokerrules.puzzles.examples import Example
from pokerrules.puzzles.kinds.one_hand import OneHand, WhatIsWild
from pokerrules.puzzles.links import puzzle_link
from pokerrules.puzzles.misreadings.misreading import Misreading
from pokerrules.puzzles.puzzle import Choice, Puzzle
from pokerrules.puzzles.topics import Topic
from pokerrules.views.cards import felt, prose, row, seat
from pokerrules.views.chips import own_felt
from pokerrules.views.definitions import definition
from pokerrules.views.making import making_view, written
from pokerrules.views.markup import Child, Html, classes, join, tag
from pokerrules.views.played import cards_played
from pokerrules.views.position import by_colour, position_view
from pokerrules.views.verdict import hands_view, verdict_view

_MOST_MISTAKES_NAMED = 2
_FITS_HALF_A_PHONE = 32  # letters, in two lines
_EXAMPLE_TITLES = {"plain": "A plain showdown", "trap": "The trap", "tie": "A tie"}


def puzzle_view(puzzle: Puzzle, *, titled: bool = False) -> Html:
    """`titled` names the game and offers its rules, for a page that isn't the game's own."""
    return tag(
        "div.puzzle",
        _setting(puzzle, titled),
        tag("p.puzzle-question", prose(puzzle.ask), tabindex=-1),
        question_felt(puzzle),
        tag(
            "div.puzzle-choices",
            (_choice(puzzle, choice) for choice in puzzle.choices),
            role="group",
            aria_label="Choices",
            class_=classes(
                pictured=len(puzzle.right.cards) > 1,
                single_cards=len(puzzle.right.cards) == 1,
                wordy=max(len(choice.text) for choice in puzzle.choices) > _FITS_HALF_A_PHONE,
            ),
        ),
        tag("details.puzzle-answer", tag("summary", "Show the answer"), _answer(puzzle)),
        making_view(puzzle, _made_slips(puzzle)) if puzzle.made else None,
        data_id=puzzle.id,
        data_topic=puzzle.topic.id,
        data_kind=puzzle.kind.id,
        data_level=puzzle.level,
        data_rules=json.dumps(puzzle.topic.written) if puzzle.topic.written else None,
    )


def question_felt(puzzle: Puzzle) -> Html:
    if own := own_felt(puzzle.kind, puzzle.scene, is_answered=False):
        return own
    lit = puzzle.kind.lit(puzzle.scene)
    return position_view(puzzle.scene.rules, puzzle.shown, lit=lit, caption=order_of_dealing(puzzle))


def order_of_dealing(puzzle: Puzzle) -> str:
    """Where that decides what is wild."""
    if not any(each.takes_wild_now and each.sees_faces for each in puzzle.scene.rules.effects):
        return ""
    return f"Each round of cards went to {', then '.join(seat.name for seat in puzzle.shown.seats)}."


def _setting(puzzle: Puzzle, titled: bool) -> Iterator[Html]:
    if puzzle.topic.is_a_recipe:
        yield tag("p.puzzle-conditions", prose(puzzle.topic.call))
    elif titled and puzzle.topic.is_game:
        yield _reminder(puzzle.topic)
    if puzzle.conditions:
        yield tag("p.puzzle-conditions", prose(" ".join(puzzle.conditions)))


def _reminder(topic: Topic) -> Html:
    """The game's name, which unfolds to its call."""
    game, changed = topic.rules.game, differences(topic.rules)
    if topic.name != game.name:
        label, words = "the rules", prose(as_invented(OwnGame(topic.name, game, changed)).game.call)
    else:
        label = "the usual rules" if changed else "the rules"
        words = join(prose(game.call), " ", tag("a", "Read them in full", href=f"~/{topic.address}"))
    return tag("details.puzzle-game", tag("summary", tag("b", topic.name), " ", tag("small", label)), tag("p", words))


def _choice(puzzle: Puzzle, choice: Choice) -> Html:
    picture = row(choice.cards, "small", red_and_black=by_colour(puzzle.scene.rules)) if choice.cards else None
    return tag("button.button", picture or tag("span", prose(choice.text)), type="button", data_correct=choice.correct)


def _answer(puzzle: Puzzle) -> Iterator[Child]:
    yield tag("p.puzzle-result", "The answer: ", tag("b", prose(puzzle.right.text)), ".")
    for at, choice in enumerate(puzzle.choices):
        for nth, mistake in enumerate(choice.misreadings[:_MOST_MISTAKES_NAMED]):
            opening = "It also comes from" if nth else join("“", prose(choice.text), "” comes from")
            yield _slip(opening, mistake, data_choice=at, data_mistake=mistake.id)
    yield tag("div.verdict-why", (tag("p", prose(sentence)) for sentence in puzzle.why), _the_class(puzzle))
    yield _answer_felt(puzzle)
    yield tag("p.puzzle-link.no-print", tag("a", "Link to this puzzle", href=f"~/{puzzle_link(puzzle)}"))


def _made_slips(puzzle: Puzzle) -> Iterator[Html]:
    """One for each mistake and opening, naming all the answers that it is for."""
    misled: dict[tuple[int, Misreading], list[Choice]] = {}
    for answer in puzzle.made:
        for key in enumerate(answer.misreadings[:_MOST_MISTAKES_NAMED]):
            misled.setdefault(key, []).append(answer)
    for (nth, mistake), answers in sorted(misled.items(), key=lambda item: item[0][0]):
        opening = "It also comes from" if nth else "Your answer comes from"
        yield _slip(opening, mistake, data_choice=written(puzzle, answers), data_mistake=mistake.id)


def _the_class(puzzle: Puzzle) -> Html | None:
    """What the hand in question takes, since the cards may have just missed it."""
    if not (focus := puzzle.topic.focus) or puzzle.kind.stays_on_the_class:
        return None
    what = definition(focus, puzzle.scene.rules.options).what
    return tag("p", tag("b", focus.name), f": {what[0].lower()}{what[1:]}")


def _slip(opening: Child, mistake: Misreading, **data: str | int) -> Html:
    return tag(
        "div.callout.trap.puzzle-slip",
        tag("p", opening, " ", tag("b", mistake.mistake), "."),
        tag("p", prose(mistake.rule), " ", tag("a", "See the rule", href=f"~/{mistake.address}")),
        **data,
    )


def _answer_felt(puzzle: Puzzle) -> Html:
    scene = puzzle.scene
    if (own := own_felt(puzzle.kind, scene, is_answered=True)) is not None:
        return own
    if isinstance(puzzle.kind, WhatIsWild):
        upshots = scene.outcome.now.upshots
        causes = [card for each in upshots for card in (*each.cards, *(each.trigger or ())[:1])]
        return position_view(scene.rules, puzzle.shown, show_wild=True, lit=causes, caption="")
    if isinstance(puzzle.kind, OneHand) and (hand := scene.hand):
        cards = row(cards_played(scene.seat, hand, as_dealt=False))
        return felt(seat(scene.seat.name, cards, caption=capital(hand.name)), red_and_black=by_colour(scene.rules))
    return hands_view(puzzle.outcome)


def quiz_view(puzzles: Iterable[Puzzle], topic: Topic | None = None, *, single: bool = False) -> Html:
    """`quiz.js` shows them one at a time, keeps the score, and deals more on the page's `topic`.

    A `single` puzzle has no score, and nothing follows it.
    """
    about = {"game" if topic.is_game else "hand": topic.id} if topic else {}
    element = tag("poker-quiz", (puzzle_view(puzzle, titled=not topic) for puzzle in puzzles), single=single, **about)
    return tag("section", element, data_search_exclude=True)


def examples_view(examples: Iterable[Example]) -> Html:
    examples = list(examples)
    roles = [example.role for example in examples]
    titles = ("Another trap" if role in roles[:at] else _EXAMPLE_TITLES[role] for at, role in enumerate(roles))
    shown = map(_example, titles if len(examples) > 1 else [""], examples)
    return tag("section.examples", shown, data_search_exclude=True)


def _example(title: str, example: Example) -> Html:
    mistake, said = example.misreading, example.wrong_answer
    called = example.puzzle.conditions
    return tag(
        "div.example",
        tag("h3", title) if title else None,
        tag("p.puzzle-conditions", prose(" ".join(["As played here:", *called]))) if called else None,
        verdict_view(example.outcome, as_dealt=True),
        _slip(join("It is easy to say “", prose(said), "”. That comes from"), mistake) if mistake else None,
        data_example=example.role,
    )
