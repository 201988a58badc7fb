"""How well known the games are at home tables. It is our own estimate, and decides nothing but the order of lists."""

_BEST_KNOWN_FIRST = """
    texas-holdem five-card-draw seven-card-stud follow-the-queen baseball omaha chicago guts anaconda
    seven-twenty-seven criss-cross cincinnati screw-your-neighbour in-between crazy-pineapple razz
    five-card-stud deuces-wild jacks-or-better omaha-high-low pineapple three-five-seven blind-mans-bluff
    black-mariah lowball spit-in-the-ocean stud-eight-or-better blind-baseball pass-the-garbage no-peek
    elevator good-bad-ugly badugi low-chicago low-hole-wild kings-and-little-ones three-card-guts dr-pepper
    double-board-omaha double-board-holdem deuce-to-seven-triple-draw woolworth mexican-stud roll-your-own
    trips-to-win big-o short-deck-holdem five-card-omaha lazy-pineapple auction tic-tac-toe football
    three-card-poker heinz-57 dramaha irish pyramid twin-beds follow-the-king dirty-schultz
    deuces-jacks-and-the-axe four-forty-four do-ya take-it-or-leave-it price-is-right kansas-city-lowball
    california-lowball ace-to-five-triple-draw six-card-stud english-stud shotgun wild-widow straight-poker
    courchevel five-card-guts hurricane
"""

RENOWN = {id: place for place, id in enumerate(_BEST_KNOWN_FIRST.split())}  # a game that is left out comes after these
