"""The deals on a game's page: one to watch, and enough to say what usually wins."""

from typing import NamedTuple

from generator.computed.data_files import data_files
from generator.tools.cache import cached
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.views.walkthrough import walkthrough
from pokerrules.views.winning import usual_winners

DEALS_CHARTED = 400
DEALS_TRIED = 40  # for the one that is shown


class Played(NamedTuple):
    walkthrough: str
    winners: str


def played(game: str) -> Played:
    return cached(_play, game, label="Playing the games", depends=data_files)


def _play(id: str) -> Played:
    rules = rules_for(find_game(id))
    tries = DEALS_TRIED * (4 if rules.options.freaks else 1)  # a freak seldom wins
    return Played(str(walkthrough(rules, id, tries)), str(usual_winners(rules, DEALS_CHARTED)))
