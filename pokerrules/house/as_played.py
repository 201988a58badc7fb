"""Rules whose words are true of them, for a game that somebody has changed or invented."""

from dataclasses import replace

from pokerrules.games.call import with_words
from pokerrules.games.game import Game
from pokerrules.games.rules import Rules
from pokerrules.house.house import OwnGame
from pokerrules.house.summary import differences_in_words

_LONGEST_SUMMARY = 200
_UNSAID = "As the call says"


def as_played(rules: Rules) -> Rules:
    """The game's own words, if it has them and the options leave them true; or else its parts'."""
    if changes := "; ".join(differences_in_words(rules)):
        return _reworded(rules, rules.game.name, f"As we play it: {changes}.")
    return with_words(rules)


def as_invented(own: OwnGame) -> Rules:
    """A game in words only has its notes for a call."""
    notes = " ".join(own.notes.split())
    summary = (
        notes
        if len(notes) <= _LONGEST_SUMMARY
        else notes[: _LONGEST_SUMMARY - 1].rsplit(" ", 1)[0].rstrip(".,;:") + "…"
    )
    rules = _reworded(own.rules, own.name, summary)
    game = replace(rules.game, source=Game.source)
    return replace(rules, game=game if own.is_judged else replace(game, call=notes, wild=_UNSAID, wins=_UNSAID))


def _reworded(rules: Rules, name: str, summary: str) -> Rules:
    """The game's trap goes too, since it may be no trap under other options."""
    game = replace(rules.game, name=name, summary=summary, call="", wild="", wins="", trap="")
    return with_words(replace(rules, game=game))
