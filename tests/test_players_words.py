"""What the book says of its games is in the words of the people who play them."""

import re

from pokerrules.games.call import call
from pokerrules.games.catalogue import all_games
from pokerrules.games.rules import rules_for
from pokerrules.puzzles.misreadings import misreadings
from pokerrules.views.diagram import diagram_svg

FOREIGN = re.compile(
    r"\b(packs?|courts?|(two|three) pairs|centre|colours?|neighbours?|afresh|are level|(two|three|both) own cards)\b"
)


def test_no_game_is_told_in_words_that_its_players_would_not_use(games):
    said = [words for game in all_games() for words in (game.summary, game.call, game.wild, game.wins, game.trap)]
    for rules in map(rules_for, games):
        said += [call(rules), *re.findall(r">([^<]+)<", diagram_svg(rules))]
        said += [words for each in misreadings(rules) for words in (each.mistake, each.rule)]
    assert [words for words in said if FOREIGN.search(words)] == []
