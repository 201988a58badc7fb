"""Games that are not in the book, for the checker's tests."""

ELEVATOR = {
    "name": "Elevator",
    "deal": "dddd|tt|tt|tt|t|",
    "layout": ["1 . 2", "3 7 4", "5 . 6"],
    "lines": [[1, 7, 2], [3, 7, 4], [5, 7, 6], [1, 7, 6], [5, 7, 2]],
}
# A grid, a kill and three shares.
TRAPDOOR = {
    "name": "Trapdoor <b>",
    "deal": "ddddd|ttt|ttt|t|",
    "layout": ["1 2 3", ". 7 .", "4 5 6"],
    "lines": [[1, 2, 3], [4, 5, 6]],
    "effects": [{"on": "table", "spots": [7], "do": "kill"}],
    "shares": [{"ranking": "high"}, {"ranking": "badugi", "from": "own"}, {"ranking": "card", "of": "spades"}],
}
TRAPDOOR_TABLE, TRAPDOOR_HANDS = "Kh Kd 2c 9h Th Jh 5s", ("Ks 5d 9c 3d 3c", "Ah 2d 4c 7s Qh")
GUTS = {
    "name": "Beat the Deck",
    "deal": "ddd{extra-hand 3}{hold-or-drop}",
    "options": {"hand-size": 3},
    "losers": "match",
    "dummy": True,
}
MEXICAN = {
    "name": "Mexican Stud",
    "deal": "dd{flip 1}|d{flip 1}|d{flip 1}|d{flip 1}|",
    "options": {"wild": ["lowest-hole-rank"]},
}
_VALUES = {"A": [1, 11], "courts": 0.5}
SEVEN_TWENTY_SEVEN = {
    "name": "7/27",
    "deal": "du|{hit}",
    "shares": [
        {"ranking": "points", "id": id, "name": f"the {goal}", "goal": goal, "values": _VALUES}
        for id, goal in (("high", 27), ("low", 7))
    ],
}
STUD = "ddu|u|u|u|d|"
# A seven up spoils the deal, a deuce up earns a card, and the table card puts out whoever shows its rank.
PITFALLS = {
    "name": "Pitfalls",
    "deal": "du|ut|u|u|",
    "lines": [],
    "effects": [
        {"on": "up", "cards": ["7"], "do": "redeal"},
        {"on": "up", "cards": ["2"], "do": "extra-card"},
        {"on": "table", "spots": [1], "do": "fold"},
    ],
}
TWO_TRIGGERS = {"deal": STUD, "effects": [{"on": "up", "cards": [rank], "do": "follow"} for rank in "QK"]}
