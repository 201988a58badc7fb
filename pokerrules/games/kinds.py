"""The kinds of deal that players look for a game by."""

from pokerrules.games.rules import Rules

KINDS = {"stud": "Stud", "draw": "Draw", "table": "Table cards"}
_EXCHANGES = ("draw", "replace", "pass", "knock", "widow")


def kinds_of(rules: Rules) -> list[str]:
    deal = rules.deal
    found = {
        "stud": "u" in deal.exposures and not rules.is_race,
        "draw": any(map(deal.total, _EXCHANGES)),
        "table": deal.total("table"),
    }
    return [kind for kind in KINDS if found[kind]]
