"""A worksheet for a lesson of the course: its rules in brief, and one of each of its exercises."""

from itertools import chain, cycle, islice

from generator.computed.course import Lesson, checked_puzzles
from generator.sheets.typeset import Sheet
from generator.sheets.worksheet import MOST_PUZZLES, written
from pokerrules.games.rules import Rules
from pokerrules.puzzles.exercises import Exercise
from pokerrules.puzzles.kinds import KINDS
from pokerrules.puzzles.puzzle import Puzzle
from pokerrules.views.sheet_ladder import in_words, pictured_rungs

# Enough to do the exercises by, for somebody who has had the lesson and has no screen.
REMINDERS = {
    "ladder": (
        "The ace is highest, then the king, queen and jack, then ten down to two.",
        "Cards of one rank make a pair, two pair, three of a kind or four of a kind. Three and two make a full house.",
        "Five in a row are a straight, and five of one suit a flush. Both at once are a straight flush.",
    ),
    "ties": (
        "Compare the cards that make the pattern, the biggest part first.",
        "If those match, compare the odd cards from the highest down. The first difference wins.",
        "In a straight, the ace goes at the top or the bottom, never in the middle.",
        "If all five ranks match, the pot is split. Suits never break a tie.",
    ),
    "betting": (
        "The player on the dealer's left speaks first, and the turn goes clockwise.",
        "If nobody has bet, you may check or bet. If somebody has, you may call or raise. You may always fold.",
        "A raise is on top of the bet so far. To call, bring what you have put in this round up to that total.",
        "Once a round has had all its raises, nobody may raise again.",
    ),
    "draw": (
        "You get five cards and bet. Then you may swap up to three for new ones, and bet again.",
        "Keep the cards that match. Four of one suit, or four in a row, count for nothing until the fifth comes.",
        "A straight, a flush or a full house needs all five cards, so stand pat.",
    ),
    "stud": (
        "Hole cards count just as up cards do.",
        "A hand is always five cards: pick the five that stand highest on the ladder.",
        "The spare cards never break a tie, and there is no such hand as three pair.",
        "The best up cards open each round. Only matching ranks and high cards count for that.",
    ),
    "table-cards": (
        "The table cards belong to every player at once.",
        "In Hold'em, play any five of your seven: both of your own, or one, or neither.",
        "In Omaha, play exactly two of your own with exactly three from the table.",
    ),
    "wild-cards": (
        "A wild card stands for whichever card helps most. It can match a rank, or fill a straight or a flush.",
        "Deuces are twos. The one-eyed jacks are the jack of spades and the jack of hearts.",
        "Five of a kind beats a straight flush. A hand with wild cards ties the same hand without.",
        "In Follow the Queen, the up card dealt next after the latest up queen makes its rank wild. If that queen "
        "was the last up card, nothing is wild.",
    ),
    "lows": (
        "The worst hand wins. Compare the highest cards first, and the lower wins; then the next, and so on.",
        "The ace is a one. Pairs, straights and flushes all count against you, so the best low is 6-4-3-2-A.",
        "A table that plays the wheel ignores straights and flushes, so its best low is 5-4-3-2-A.",
    ),
    "split-pots": (
        "Half goes to the best hand, and half to the best low. The best low of all is 6-4-3-2-A.",
        "In eight or better, a low needs five different ranks, none above eight. With no such low, high takes all.",
        "High gets an odd chip. In a tie, spare chips go first to the dealer's left.",
        "If you declare, you can win only that half. Go both ways, and you must win both outright or get nothing.",
        "A player who is all in can win from each opponent only as much as they put in themselves.",
    ),
    "freaks": (
        "A freak counts only if the dealer names it. A four-flush, four of one suit, beats a pair.",
        "Cats and dogs have no pair, and are known by their ends: big cat, king and eight; little cat, eight and "
        "three; big dog, ace and nine; little dog, seven and two. They rank in that order, between flush and straight.",
        "A blaze, five face cards, beats any ordinary two pair.",
    ),
}


def lesson_sheet(lesson: Lesson, rules: Rules) -> Sheet:
    """`rules` are those of the ladder at its foot."""
    return {
        "layout": "lesson",
        "title": f"Lesson {lesson.number}: {lesson.title}",
        "lede": lesson.idea,
        "reminders": REMINDERS[lesson.id],
        "ladder": f"The ladder, from the top: {in_words(pictured_rungs(rules))}.",
        "puzzles": [written(puzzle, exercise.setting) for exercise, puzzle in lesson_puzzles(lesson)],
    }


def lesson_puzzles(lesson: Lesson) -> list[tuple[Exercise, Puzzle]]:
    """A page of them, in the lesson's order. Every screen has one before any has two, but the easiest may give way."""
    firsts = [screen.exercises[0] for screen in lesson.screens if screen.exercises][-MOST_PUZZLES:]
    extras = sorted(lesson.exercises, key=lambda each: (bool(KINDS[each.kind].made_of), each not in firsts))
    chosen = list(islice(chain(firsts, cycle(reversed(extras))), MOST_PUZZLES))  # pencil work first, then the latest
    return [
        (exercise, puzzle)
        for at, exercise in enumerate(lesson.exercises)
        if exercise in chosen and exercise not in lesson.exercises[:at]
        for puzzle in checked_puzzles(exercise, f"on paper {at}", chosen.count(exercise))
    ]
