"""What the checker carries from one hand to the next, and what it says of that."""

from collections.abc import Iterator
from typing import Any

from pokerrules.basics.words import listed, money
from pokerrules.games.rules import Rules, rules_for
from pokerrules.options.declaration import POT
from pokerrules.parts.position import Position
from pokerrules.showdown.settle import Outcome
from pokerrules.views.verdict import headline


def next_hand(outcome: Outcome, has_pot: bool, antes: int = 0) -> dict[str, Any]:
    """`antes` is what the players together put in for a new deal, if known. `carry` is None once the pot is won."""
    rules, series, pot = outcome.rules, outcome.rules.series, outcome.next_pot
    if not pot and (has_pot or not rules.takes_turns):  # an unknown pot outlasts any bet
        return {"pot": None, "dealStays": False, "carry": None}
    is_known = has_pot or not (outcome.carried or series or rules.penalty == POT)
    round = len(rules.recipe.rounds) % (len(rules_for(rules.game).recipe.rounds) or 1)
    news = [headline(outcome), *_owed(outcome, is_known)]
    if series and series.antes_again and not round:
        pot += antes
        news.append(f"New antes add {money(antes)}." if antes and is_known else "Everyone antes again.")
    counters = outcome.reckoning.counters if outcome.reckoning else {}
    return {
        "pot": pot if is_known else None,
        "dealStays": outcome.now.void or rules.is_guts,
        "carry": {
            "news": " ".join(news),
            "round": round,
            "counters": list(counters.items()),
            "out": [name for name, count in counters.items() if series and count == series.out_at],
        },
    }


def _owed(outcome: Outcome, is_known: bool) -> Iterator[str]:
    if (owes := outcome.owes) and outcome.rules.is_guts:
        many = len(owes) > 1
        price = money(max(owes.values())) if is_known else "the size of the pot"
        yield f"{listed(owes)} {'each pay' if many else 'pays'} {listed(outcome.collects) or 'in'} {price}."


def at_stake(rules: Rules, position: Position, has_pot: bool) -> str:
    """Before the hand is decided."""
    if rules.penalty and (has_pot or rules.penalty != POT):
        price = rules.options.cents(rules.penalty, position.pot)
        is_capped = rules.penalty == POT and price < position.pot
        return f"Hold and lose, and you pay {money(price)}{', the cap' * is_capped}."
    return rules.series.outlook(position) if rules.series else ""
