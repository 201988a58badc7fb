"""The one page that a host hands to a newcomer."""

from generator.sheets.typeset import Sheet, picture
from pokerrules.basics.cards import card_named
from pokerrules.games.rules import Rules
from pokerrules.views.cards import Shown
from pokerrules.views.definitions import definition
from pokerrules.views.sheet_ladder import pictured_rungs

_CARDS = (
    "Cards rank ace, king, queen, jack, then 10 down to 2. In a straight, the ace may also go below the 2. "
    "No suit is better than another. With wild cards, five of a kind beats everything here."
)
_TIES = (
    "The higher cards win: first those that make the pattern, then the rest from the top down. If all five match, "
    "split the pot."
)
_A_DEAL = (
    ("The game.", "Whoever deals chooses it, and says the rules."),
    ("The ante.", "Everyone puts a small chip in the middle, to start the pot."),
    ("Cards, then bets.", "Turns go to the left, until all who are still in have put in the same."),
    ("More cards, more bets,", "for as many rounds as the game has."),
    ("The showdown.", "The best hand takes the pot. If all but one have folded, that one wins unseen."),
)
_YOUR_TURN = {
    "If nobody has bet": (("Check", "Stay in for nothing, for now."), ("Bet", "Put chips in for the others to match.")),
    "If somebody has": (
        ("Call", "Match the bet, and stay in."),
        ("Raise", "Match it, and add more."),
        ("Fold", "Drop out, as you may on any turn."),
    ),
}
_MANNERS = (
    "Wait for your turn, and say it before you do it. At the showdown, lay all your cards face up: they count for "
    "what they are, even if you misread them."
)
_SORTS_OF_GAME = (
    ("Draw", "?? ?? ?? ?? ??", "Nobody sees your cards. Swap some for new ones."),
    ("Stud", "?? ?? 9c 9d Kh 4s ??", "Some of yours are face up. Your best five play."),
    ("Table cards", "?? ?? | Qd 8c 6h 3s Td", "The cards in the middle are everybody's."),
)
_QUESTIONS = (
    ("How is it dealt?", "And how many rounds of betting?"),
    ("Is anything wild?", "A wild card is any card you like."),
    ("Who wins?", "The best hand, the worst, or half each?"),
    ("What is the best low?", "If the worst hand wins anything."),
    ("Any freak hands?", "They count only if they are named."),
    ("What can it cost me?", "In some games a loser matches the pot."),
)


def primer_sheet(rules: Rules, title: str) -> Sheet:
    return {
        "layout": "primer",
        "title": title,
        "lede": "Make the best five cards, or be the last one in. Keep this beside you: nobody will mind.",
        "cards": _CARDS,
        "rungs": [
            {"name": rung.name, "what": definition(rung, rules.options).what, "cards": picture(cards)}
            for rung, cards in pictured_rungs(rules)
        ],
        "ties": _TIES,
        "steps": _A_DEAL,
        "turn": list(_YOUR_TURN.items()),
        "manners": _MANNERS,
        "sorts": [{"name": name, "cards": picture(_row(cards)), "what": what} for name, cards, what in _SORTS_OF_GAME],
        "questions": _QUESTIONS,
        "stakes": ("The ante", "The biggest bet", "Raises in a round"),
    }


def _row(cards: str) -> list[Shown]:
    groups = [group.split() for group in cards.split("|")]
    return [Shown(card_named(text), apart=not at) for group in groups for at, text in enumerate(group)]
