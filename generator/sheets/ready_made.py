"""The sheets that the site offers, and that `pokerrules sheet --kind` names."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from generator.computed.course import Lesson, lessons
from generator.prose.trouble import troubles
from generator.sheets.course import lesson_sheet
from generator.sheets.games import four_to_a_page, menu_sheet
from generator.sheets.ladders import ladder_sheet, side_by_side
from generator.sheets.lessons import GAMES_SHOWN, other_hands_sheet, pots_sheet
from generator.sheets.lows import lows_sheet
from generator.sheets.primer import primer_sheet
from generator.sheets.typeset import Sheet
from generator.sheets.worksheet import worksheet
from pokerrules.basics.words import capital, counted
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.game import CUSTOM
from pokerrules.games.rules import Rules, rules_for
from pokerrules.parts.option_text import read_options
from pokerrules.puzzles.topics import find_topic

_SHORT_PACKS = ("short-pack-poker", "pinochle-poker")
_EVERY_GAME = [game.id for game in all_games()]


class ReadyMade(NamedTuple):
    title: str
    line: str
    make: Callable[[str, str], list[Sheet]]  # given the title and the line
    games: Sequence[str] = ()  # the ids of those that it shows: it is made again when one of them changes

    def sheets(self) -> list[Sheet]:
        return self.make(self.title, self.line)


def _rules(**options: Any) -> Rules:
    return rules_for(find_game(CUSTOM), read_options(options))


def _ladder(**options: Any) -> Callable[[str, str], list[Sheet]]:
    return lambda title, line: [ladder_sheet(_rules(**options), title, line)]


def _short_packs(title: str, line: str) -> list[Sheet]:
    short_pack, pinochle = (rules_for(find_game(id)) for id in _SHORT_PACKS)
    columns = [[("32 cards, seven to ace", short_pack)], [("Pinochle: two of each, nine to ace", pinochle)]]
    notes = [
        "In a short deck the ace may also sit under the lowest rank to make a run. In the Italian deck the seven and "
        "the jack are neighbors. With twenty cards, straights and flushes don't count."
    ]
    return [side_by_side(title, line, columns, notes)]


def _short_hands(title: str, line: str) -> list[Sheet]:
    columns = [
        [(capital(counted(size, "card")), _rules(hand_size=size)) for size in sizes] for sizes in ((4, 1), (3, 2))
    ]
    return [
        side_by_side(title, line, columns, ["Our ruling puts the flush above the straight; some tables swap them."])
    ]


def _trouble(title: str, line: str) -> list[Sheet]:
    entries = [{"title": each.title, "short": each.short, "alternative": each.alternative} for each in troubles()]
    notes = ["These are our rulings, from custom. Any of them will do, if the table agrees before it matters."]
    return [{"layout": "trouble", "title": title, "lede": line, "entries": entries, "notes": notes}]


def _worksheet(topic: str) -> Callable[[str, str], list[Sheet]]:
    return lambda *_: [worksheet(find_topic(topic), seed=1)]


def _lesson(lesson: Lesson) -> ReadyMade:
    topics = [exercise.topic for exercise in lesson.exercises]
    return ReadyMade(
        f"{lesson.number}. {lesson.title}", lesson.idea, lambda *_: [lesson_sheet(lesson, _rules())], topics
    )


def _every_game() -> list[Rules]:
    return [rules_for(game) for game in all_games()]


CHEAT_SHEETS = {
    "standard": ReadyMade("What beats what", "The standard hands, best at the top.", _ladder()),
    "wild-cards": ReadyMade("With wild cards", "A new best hand, and the odds with deuces wild.", _ladder(wild="2")),
    "freaks": ReadyMade(
        "The whole freak ladder", "Every hand in the book, in its place.", _ladder(freaks="all", jokers=1)
    ),
    "canadian": ReadyMade("Canadian", "Four to a flush or a straight beats a pair.", _ladder(freaks="canadian")),
    "cats-and-dogs": ReadyMade(
        "Cats and dogs", "Four more hands between the straight and the flush.", _ladder(freaks="cats-and-dogs")
    ),
    "short-packs": ReadyMade(
        "Short decks and Pinochle", "Fewer ranks, other odds, another order.", _short_packs, _SHORT_PACKS
    ),
    "short-hands": ReadyMade("Short hands", "What beats what with four cards, or three, two or one.", _short_hands),
    "lows": ReadyMade(
        "The three lows", "The worst hand wins. Agree which low you play.", lambda *words: [lows_sheet(*words)]
    ),
    "other-hands": ReadyMade(
        "Badugis, points and spades",
        "Three ways to win without a poker hand.",
        lambda *words: [other_hands_sheet(*words)],
        GAMES_SHOWN,
    ),
}
FOR_THE_DEALER = {
    "menu": ReadyMade(
        "Dealer's menu",
        "Every game in large type, the best known first.",
        lambda *_: [menu_sheet(_every_game())],
        _EVERY_GAME,
    ),
    "cards": ReadyMade(
        "Game cards", "Every game, four to a page, to cut out.", lambda *_: four_to_a_page(_every_game()), _EVERY_GAME
    ),
    "trouble": ReadyMade("When something goes wrong", "Stop, touch nothing, and look it up.", _trouble),
    "pots": ReadyMade(
        "Pots that grow",
        "Matching, caps, and a tally of legs and lives.",
        lambda *words: [pots_sheet(*words)],
        ["guts"],
    ),
}
WORKSHEETS = {
    f"worksheet-{topic}": ReadyMade(title, line, _worksheet(topic), [topic])
    for topic, title, line in (
        ("five-card-draw", "Who wins? The basics", "Plain hands, for a first lesson."),
        ("follow-the-queen", "Who wins? Follow the Queen", "Find the wild rank first."),
        ("omaha", "Who wins? Omaha", "Two from the hand, three from the table."),
        ("lowball", "Who wins? Lowball", "Reading a hand upside down."),
    )
}
PRIMER = {
    "primer": ReadyMade(
        "Your first night of poker",
        "The one page to hand a newcomer.",
        lambda title, _: [primer_sheet(_rules(), title)],
    )
}
LESSONS = {f"lesson-{lesson.id}": _lesson(lesson) for lesson in lessons()}
READY_MADE = CHEAT_SHEETS | FOR_THE_DEALER | WORKSHEETS | PRIMER | LESSONS
