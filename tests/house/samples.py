"""Houses that several tests use."""

from pokerrules.games.catalogue import all_games
from pokerrules.games.rules import rules_for

FRIDAY = {
    "v": 1,
    "name": "Friday at Ann’s",
    "options": {"low": "ace-to-five", "freaks": ["cats-and-dogs"], "natural-beats-wild": True},
    "by_game": {"baseball": {"wild-price": 10, "declare": True}, "lowball": {"low": "deuce-to-seven"}},
    "games": ["five-card-draw", "baseball", "lowball", "follow-the-queen", "three-card-monty"],
    "own_games": [{"name": "Dog’s Dinner", "deal": "seven-card-stud", "options": {"wild": ["2"], "split": "high-low"}}],
    "ante": 5,
    "min_bet": 5,
    "max_bet": 25,
    "raises": 3,
    "chip": 5,
    "notes": "Last hand at midnight.\nBring change.",
}

WINDOW = {
    "name": "Window",
    "recipe": {
        "deal": "dddd|tt|tt|t|",
        "layout": ["1 . 2", ". 5 .", "3 . 4"],
        "lines": [[1, 4, 5], [2, 3, 5]],
        "effects": [{"on": "table", "do": "wild", "spots": [5]}],
        "shares": [{"ranking": "high"}, {"ranking": "low"}, {"ranking": "card", "of": "hearts"}],
    },
    "options": {"natural-beats-wild": True},
    "follows_house": True,
}
SATURDAY = {
    "v": 2,
    "name": "Saturday",
    "options": {"low": "ace-to-five"},
    "games": ["baseball"],
    "own_games": [
        WINDOW,
        {"name": "Old Faithful", "deal": "lowball"},
        {"name": "Matchsticks", "notes": "Everybody hides up to three.\nThe nearest guess takes the pot."},
    ],
}

MARKUP = "<img src=x id=typed> *a* {{b}} &amp;"
TYPED = {
    "name": MARKUP,
    "notes": MARKUP,
    "own_games": [{"name": MARKUP, "deal": "five-card-draw", "notes": MARKUP}],
}
TYPED_RECIPE = {
    "name": MARKUP,
    "notes": MARKUP,
    "recipe": WINDOW["recipe"]
    | {"line-words": MARKUP, "call": MARKUP, "shares": [{"ranking": "high", "name": MARKUP}, {"ranking": "low"}]},
}

CROWDED = {
    "name": "W" * 40,
    "options": {"freaks": ["all"], "jokers": 2, "joker": "bug", "royal-beats-five-of-a-kind": True},
    "by_game": {
        game.id: {"wild": ["K", "one-eyed-jacks"]} for game in all_games() if not rules_for(game).has_own_ranking
    },
    "games": [game.id for game in all_games()],
    "own_games": [{"name": f"Game {n}", "deal": "chameleon", "notes": "Mind the sevens. " * 10} for n in range(12)],
    "notes": "No phones at the table.\n" * 24,
}
