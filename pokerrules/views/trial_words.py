"""What trial deals say of a game."""

from collections.abc import Iterator

from pokerrules.basics.words import capital, number
from pokerrules.play.trial import Trial

_OFTEN, _RARELY, _SELDOM_TAKEN = 0.4, 0.25, 0.4


def warnings(trial: Trial) -> Iterator[str]:
    """Each names a way in which the game is poor, and what would help."""
    rules = trial.rules
    if trial.taken < _SELDOM_TAKEN * trial.hands:
        yield (
            f"The pot is rarely taken: {_in_ten(trial.taken, trial.hands)}. It will grow large. "
            "Ask less of the winner, or let fewer cards spoil the deal."
        )
    for share in (share for share in rules.shares if trial.shown[share.id]):
        shown, won, tied, fives = (count[share.id] for count in (trial.shown, trial.won, trial.tied, trial.fives))
        name = share.name if len(rules.shares) > 1 else "the pot"
        if won < _RARELY * shown and len(rules.shares) > 1:
            yield f"{capital(name)} is rarely won: {_in_ten(won, shown)}. Ask less of it, or give it more cards."
            continue
        if fives >= _OFTEN * won > 0:
            yield f"Five of a kind wins {name} {_in_ten(fives, won)}. Try fewer wild cards, or a shorter deal."
        if tied >= _OFTEN * won > 0:
            advice = "fewer wild cards" if rules.has_wild_cards and share.ranking.uses_wild else "another way to win it"
            advice = f"fewer table cards, or {advice}" if share.source == "any" and rules.deal.table_size else advice
            yield f"{capital(name)} is tied {_in_ten(tied, won)}. Try {advice}."


def method(trial: Trial) -> str:
    return f"From {trial.hands} trial deals among {number(trial.players)} simple players who never fold."


def _in_ten(count: int, total: int) -> str:
    tenths = round(10 * count / total)
    if tenths in (0, 10):
        return {0: "never", total: "every time"}.get(count, "nearly every time" if tenths else "hardly ever")
    return f"about {number(tenths)} time{'s' * (tenths > 1)} in ten"
