"""How fast a matched pot grows: the table that the page and the printed sheet share."""

from pokerrules.basics.words import money
from pokerrules.showdown.verdict import outcome_of

_FIRST_POT, _CAP, _HANDS = 30, 100, 5
_HOLDERS = ("As Ah", "Ks Kh", "Qs Qh", "Js Jh")
_TABLES = {"Two losers": (2, None), "Three losers": (3, None), f"Three, with a {money(_CAP)} cap": (3, _CAP)}


def growing_pots() -> list[list[str]]:
    """A row of headings, and then the pot at the start of each hand of Guts."""
    columns = [_pots(losers, cap) for losers, cap in _TABLES.values()]
    rows = ([str(hand), *map(money, pots)] for hand, pots in enumerate(zip(*columns, strict=True), 1))
    return [["Hand", *_TABLES], *rows]


def _pots(losers: int, cap: int | None) -> list[int]:
    request = {"game": "guts", "options": {"cap": cap}, "players": [{"cards": each} for each in _HOLDERS[: losers + 1]]}
    pots = [_FIRST_POT]
    while len(pots) < _HANDS:
        pots.append(outcome_of({**request, "pot": pots[-1]}).next_pot)
    return pots
