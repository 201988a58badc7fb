"""Sheets that teach a rule in a few lines and a picture: hands that are no poker hands, and pots that grow."""

from typing import Any

from generator.prose.claims import in_share_order
from generator.prose.pots import growing_pots
from generator.sheets.typeset import Sheet, picture
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for

# For each heading: its words, and rows of a game, one of its shares and some hands from the best down.
_WAYS_TO_WIN = {
    "The badugi": (
        "Set cards aside until no two share a rank or a suit. More cards beat fewer. Between hands of one size, "
        "compare from the top card down, and the lower wins. Aces are low, and runs do no harm.",
        [("badugi", "badugi", ("4c 3d 2h As", "Ks Qh Jd Tc", "3d 2h As 4s", "2h As 3s 4h"))],
    ),
    "Point counts": (
        "Add up your own cards. One with two values takes whichever suits you, and nothing is wild. In Seven "
        "Twenty-Seven a face card is ½ and an ace 1 or 11: the nearest wins, and under beats over at the same "
        "distance. In Studjack a face card is 10, and over 21 is a bust.",
        [
            ("seven-twenty-seven", "high", ("As Ah 5d", "Ts 9h 7d Kc", "Th 9s 8c Qd", "Td 9c 7s")),
            ("seven-twenty-seven", "low", ("4s 3h", "6c Kd", "7h Js", "4d 2c")),
        ],
    ),
    "The spade in the hole": (
        "Only a real spade that lies face down counts, and your last card is in the hole too. If nobody still in has "
        "one, the high hand takes it all. The ace is high in both games, unless it is called low.",
        [("chicago", "spade", ("As", "Ks", "3s", "2s")), ("low-chicago", "spade", ("2s", "3s", "Ks", "As"))],
    ),
}
GAMES_SHOWN = list(dict.fromkeys(game for _, rows in _WAYS_TO_WIN.values() for game, _, _ in rows))

_POT_RULES = {
    "Matching the pot": "Count the pot before anyone takes it. Each player who held and lost pays that whole amount, "
    "and their money is the next pot. Players who tie for best share, and owe nothing.",
    "A cap": "Agree on one before the first deal. Nobody pays more than that for one hand, and the winner still "
    "takes the whole pot.",
    "A pot that stays": "If nobody holds, nobody qualifies or the deal is called off, leave every chip in the middle "
    "and deal everyone in again.",
}
_TALLY_LINES = 8


def other_hands_sheet(title: str, lede: str) -> Sheet:
    sections = [
        {"title": heading, "words": words, "rows": [_in_order(*row) for row in rows]}
        for heading, (words, rows) in _WAYS_TO_WIN.items()
    ]
    return {"layout": "other-hands", "title": title, "lede": lede, "sections": sections}


def _in_order(game: str, share_id: str, hands: tuple[str, ...]) -> dict[str, Any]:
    rules = rules_for(find_game(game))
    share = rules.share(share_id)
    return {
        "title": f"{rules.game.name}: {share.winner}" * (len(rules.shares) > 1),
        "hands": [{"name": name, "cards": picture(cards)} for name, cards in in_share_order(share, hands)],
    }


def pots_sheet(title: str, lede: str) -> Sheet:
    return {
        "layout": "pots",
        "title": title,
        "lede": lede,
        "rules": list(_POT_RULES.items()),
        "growth": growing_pots(),
        "tally": "In 3-5-7, holding alone earns a leg, and three legs take the pot. In Screw Your Neighbor, the lowest "
        "card loses a life, and the last player with one takes the pot.",
        "lines": _TALLY_LINES,
    }
